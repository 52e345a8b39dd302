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
from matchdesk.models.encoders.cuda_builds import GraphicsCard, graphics_card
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
    try:
        import torch
    except (ImportError, OSError) as error:
        remedy = tr("Install MatchDesk again. Windows also needs Microsoft's Visual C++ runtime.")
        return Check(tr("Device"), tr("Training cannot start: {cause}", cause=error), remedy)
    from matchdesk.models.encoders import devices

    device, card = devices.choose_device(), graphics_card()
    precision = str(devices.matrix_precision(device)).removeprefix("torch.")
    found = [
        tr("Training runs on {device} in {precision}.", device=device.type, precision=precision)
    ]
    if card:
        found.append(tr("{card} has driver {driver}.", card=card.name, driver=card.driver))
    advice = [devices.trial_failure(torch.device(name)) for name in devices.present_gpus()]
    if card and device == devices.CPU:
        advice.append(_advice_on(card, torch.__version__))
    return Check(tr("Device"), " ".join(found), " ".join(filter(None, advice)))


def _advice_on(card: GraphicsCard, torch_version: str) -> str:
    """For a card that is not being used."""
    if card.driver_needed is None:
        return tr("The card is too old for training.")
    if getattr(sys, "frozen", False):
        return tr("The standalone folder uses the CPU only.")
    if card.build is None:
        return tr(
            "To use the card, update its driver to {driver} or later.", driver=card.driver_needed
        )
    if torch_version.endswith(card.build.tag):
        return tr("torch is the right build for the card. Install its driver again.")
    return tr(
        "To use the card, start with `python run.py --gpu`, which installs torch's {build} build.",
        build=card.build.tag,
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
        subprocess.run(command, capture_output=True, encoding="utf-8").stdout
        if shutil.which("fc-list")
        else ""
    )
    families = sorted(fonts.splitlines(), key=lambda name: (not name.endswith("SC"), name))
    found = families[0] if families else tr("None yet.")
    yield Check(
        tr("Chinese font"), found, "" if fonts else tr("Install the package fonts-noto-cjk.")
    )

    yield _input_method()


def _input_method() -> Check:
    """Qt speaks to IBus and to Wayland's input method, and the window to Fcitx."""
    settings = {name: os.environ.get(name, "") for name in ("QT_IM_MODULE", "XMODIFIERS")}
    module = settings["QT_IM_MODULE"]
    usable = (
        "fcitx" in "".join(settings.values())
        or module in ("ibus", "wayland")
        or (not module and "WAYLAND_DISPLAY" in os.environ)
    )
    found = ", ".join(f"{name}={value!r}" for name, value in settings.items())
    advice = tr("If you cannot type Chinese, set QT_IM_MODULE to fcitx or ibus, whichever you use.")
    return Check(tr("Input method"), f"{found}.", "" if usable else advice)
