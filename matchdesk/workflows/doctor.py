"""Checking this computer, and saying what to do about each problem."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

from matchdesk import __version__
from matchdesk.language import tr
from matchdesk.paths import home_folder
from matchdesk.workflows.encoders import list_encoders

_LIBRARIES = ("PySide6-Essentials", "torch", "transformers", "onnxruntime")
_GIGABYTES_WANTED = 3


class Check(NamedTuple):
    subject: str
    found: str
    advice: str = ""  # empty if all is well

    def describe(self) -> str:
        return f"⚠ {self.found} {self.advice}" if self.advice else f"✓ {self.found}"


def examine() -> list[Check]:
    libraries = ", ".join(f"{name} {metadata.version(name)}" for name in _LIBRARIES)
    own = f"MatchDesk {__version__}, Python {platform.python_version()}, {platform.platform()}"
    checks = [Check(tr("Versions"), f"{own}; {libraries}"), _devices(), _encoders(), _disk()]
    return [*checks, *_linux_desktop()] if sys.platform == "linux" else checks


def _devices() -> Check:
    import torch

    from matchdesk.models.encoders.devices import choose_device, matrix_precision

    device = choose_device()
    precision = str(matrix_precision(device)).removeprefix("torch.")
    found = tr("Training runs on {device} in {precision}.", device=device.type, precision=precision)
    unused = shutil.which("nvidia-smi") and not torch.cuda.is_available()
    return Check(
        tr("Device"), found, tr("To use the GPU, start with: python run.py --gpu") if unused else ""
    )


def _encoders() -> Check:
    listed = list_encoders()
    found = ", ".join(one.name for one in listed if one.installed) or tr("None yet.")
    advice = tr("Matching goes by wording alone until you get one under Settings → Encoders.")
    return Check(tr("Encoders"), found, "" if any(one.in_use for one in listed) else advice)


def _disk() -> Check:
    free = shutil.disk_usage(home_folder()).free / 1e9
    found = tr("{free:.1f} GB free in {folder}.", free=free, folder=home_folder())
    advice = tr("Each trained model can take 0.5 GB or more. Free some space.")
    return Check(tr("Disk"), found, advice if free < _GIGABYTES_WANTED else "")


def _linux_desktop() -> Iterator[Check]:
    """Other systems bring a Chinese font and an input method that Qt can use."""
    command = ["fc-list", ":lang=zh-cn", "--format", "%{family[0]}\n"]
    fonts = (
        subprocess.run(command, capture_output=True, text=True).stdout
        if shutil.which("fc-list")
        else ""
    )
    families = sorted(fonts.splitlines(), key=lambda name: (not name.endswith("SC"), name))
    found = families[0] if families else tr("None yet.")
    yield Check(
        tr("Chinese font"), found, "" if fonts else tr("Install the package fonts-noto-cjk.")
    )

    module = os.environ.get("QT_IM_MODULE", "")
    usable = module in ("ibus", "wayland") or (not module and "WAYLAND_DISPLAY" in os.environ)
    advice = tr(
        "If you cannot type Chinese, start with QT_IM_MODULE=ibus set. Fcitx 5 answers to that too."
    )
    yield Check(tr("Input method"), f"QT_IM_MODULE={module!r}.", "" if usable else advice)
