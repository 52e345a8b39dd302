"""What a figure was measured on."""

import os
import platform
import re
from pathlib import Path

import torch

from matchdesk.models.encoders.devices import CPU, matrix_precision

BF16 = matrix_precision(CPU) is torch.bfloat16
MINUTES = 10 if BF16 else 20  # that a training run may take


def describe() -> str:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    name = named[1] if named else platform.processor()
    return f"{name}, {os.cpu_count()} cores, {'with' if BF16 else 'no'} bf16"
