"""Where the arithmetic runs, and in what precision."""

import os

import torch

from matchdesk.errors import UserError
from matchdesk.language import tr

CPU = torch.device("cpu")

# torch and oneDNN each keep the CPU kernels of 1,024 matrix shapes. Packed batches seldom repeat a
# shape, so that only fills gigabytes. Both read their limit at the first matrix product.
os.environ.setdefault("LRU_CACHE_CAPACITY", "192")
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "192")


def choose_device(name: str = "auto") -> torch.device:
    """`auto`, `cpu`, `cuda` or `mps`."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    usable = [device for device, there in present.items() if there] + ["cpu"]
    if name == "auto":
        return torch.device(usable[0])
    if name not in usable:
        raise UserError(
            tr(
                "The device {name} cannot be used on this PC. Choose from: {devices}.",
                name=name,
                devices=", ".join(["auto", *usable]),
            )
        )
    return torch.device(name)


def matrix_precision(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it, unless `MATCHDESK_BF16=0`. Emulating it is slower."""
    if os.environ.get("MATCHDESK_BF16") == "0":
        return torch.float32
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32
