"""Where the arithmetic runs, and in what precision."""

import logging
import os
from functools import cache

import torch

from matchdesk.errors import UserError
from matchdesk.language import tr

CPU = torch.device("cpu")

# Only CUDA's own allocator raises `torch.OutOfMemoryError`. The others raise `RuntimeError`.
_OUT_OF_MEMORY = (
    "out of memory",  # the CUDA driver, and MPS
    "alloc_failed",  # cuBLAS
    "allocation_failed",  # cuDNN
    "can't allocate memory",  # the CPU
    "not enough memory",  # the CPU on Windows
    "bad_alloc",
    "bad allocation",
)

# torch and oneDNN each keep the CPU kernels of 1,024 matrix shapes. Packed batches seldom repeat a
# shape, so that only fills gigabytes. Both read their limit at the first matrix product.
os.environ.setdefault("LRU_CACHE_CAPACITY", "192")
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "192")


def choose_device(name: str = "auto") -> torch.device:
    """`auto`, `cpu`, `cuda` or `mps`. A GPU that fails a trial gives way to the CPU."""
    if name == "cpu":
        return CPU
    present = [*present_gpus(), "cpu"]
    if name not in ("auto", *present):
        raise UserError(
            tr(
                "The device {name} cannot be used on this PC. Choose from: {devices}.",
                name=name,
                devices=", ".join(["auto", *present]),
            )
        )
    device = torch.device(present[0] if name == "auto" else name)
    return CPU if device == CPU or trial_failure(device) else device


def present_gpus() -> list[str]:
    """Those that torch sees, which says nothing of whether it has kernels for them."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    return [name for name, there in present.items() if there]


@cache
def trial_failure(device: torch.device) -> str:
    """Why `device` cannot take a step of training, or "". The reason is logged, once."""
    try:
        _take_a_step(device)
    except Exception as error:  # drivers, cuBLAS and cuDNN fail in every way
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        reason = tr("The graphics card failed a trial, so the CPU is used: {cause}", cause=cause)
        logging.getLogger(__name__).warning(reason)
        return reason
    return ""


@torch.inference_mode(False)
@torch.enable_grad()
def _take_a_step(device: torch.device) -> None:
    """Through each library that the networks use, with no random numbers drawn."""
    lstm = torch.nn.LSTM(8, 8, device="meta").to_empty(device=device)
    for parameter in lstm.parameters():
        torch.nn.init.ones_(parameter)
    states = lstm(torch.ones(2, 1, 8, device=device))[0][:, 0].to(matrix_precision(device))
    loss = (states @ states.T).sum()
    loss.backward()
    if not loss.item() > 0:  # reading it waits for the kernels, and so for their errors
        raise ArithmeticError(f"{loss.item()} is not the right result")


def is_out_of_memory(error: BaseException) -> bool:
    kinds = MemoryError | torch.OutOfMemoryError
    return isinstance(error, kinds) or any(sign in str(error).lower() for sign in _OUT_OF_MEMORY)


def matrix_precision(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it, unless `MATCHDESK_BF16=0`. Emulating it is slower."""
    if os.environ.get("MATCHDESK_BF16") == "0":
        return torch.float32
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32
