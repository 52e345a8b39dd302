"""Writing tensors to disk while other threads go on."""

import errno
import re
from collections.abc import Mapping
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import save_file
from torch import Tensor


def write_tensors(
    path: Path, tensors: Mapping[str, Tensor], notes: dict[str, str] | None = None
) -> None:
    """Like any other write, it raises `OSError` and leaves a file that colleagues can read.

    `safetensors.torch.save` would hold the GIL, and so the window, for a second.
    """
    path.touch()
    usual_mode = path.stat().st_mode
    try:
        save_file(
            {key: one.detach().cpu().contiguous() for key, one in tensors.items()}, path, notes
        )
    except SafetensorError as error:
        number = re.search(r"os error (\d+)", str(error))
        raise OSError(int(number[1]) if number else errno.EIO, str(error)) from error
    path.chmod(usual_mode)
