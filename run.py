"""Start MatchDesk from a checkout, installing it into .venv first if need be.

    python run.py [ARGUMENTS]   the window, or a `matchdesk` command
    python run.py test [...]    the tests; further arguments go to pytest
    python run.py --gpu [...]   the same, after installing the torch that suits the graphics card

This file runs before anything is installed, so it uses the standard library alone. It keeps
to the syntax of Python 3.7, which UOS 20 has, so that an old Python can hand over to a newer one.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
INSTALLED = VENV / "matchdesk-installed"

TORCH_INDEX = "https://download.pytorch.org/whl/"
VC_RUNTIME = "https://aka.ms/vs/17/release/vc_redist.x64.exe"
PYTHONS = ("3.13", "3.12", "3.11")  # those that every dependency has wheels for

# Each library that Qt loads on Linux, with its Debian and its Fedora package.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL"),
    "libGL.so.1": ("libgl1", "mesa-libGL"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}
CHINESE_FONT = ("fonts-noto-cjk", "google-noto-sans-cjk-ttc-fonts")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: list[str], **environment: str) -> bool:
    """Installers write to standard error, which keeps a command's own output clean."""
    return subprocess.run(command, stdout=sys.stderr, env=os.environ | environment).returncode == 0


def pip(*arguments: str) -> bool:
    """An older wheel is preferred to a newer source, which a clerk's PC could not compile."""
    options = ["--disable-pip-version-check", "--prefer-binary"]
    return succeeds([str(PYTHON), "-m", "pip", "install", *options, *arguments])


def cuda_build() -> str:
    """The tag of the build that suits the graphics card, or "" after saying why none does."""
    from matchdesk.models.encoders.cuda_builds import graphics_card

    card = graphics_card()
    if card is None:
        say("No NVIDIA card with a working driver was found, so no CUDA build is installed.")
    elif card.build:
        return card.build.tag
    elif card.driver_needed:
        say(f"{card.name} needs driver {card.driver_needed} or later. The CPU will be used.")
    else:
        say(f"{card.name} is too old for torch. The CPU will be used.")
    return ""


def install_torch(cuda: str) -> bool:
    """PyPI's torch is a CUDA build of several GB on Linux, and has no CUDA on Windows."""
    pinned = re.findall(r"^torch==\S+", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE)[0]
    if cuda:
        return pip(f"{pinned}+{cuda}", "--extra-index-url", TORCH_INDEX + cuda)
    if platform.system() == "Linux":
        # An office's own mirror may carry the CPU build, so the configured index is asked first.
        cpu_build = ["--no-deps", f"{pinned}+cpu"]
        if not (pip(*cpu_build) or pip(*cpu_build, "--index-url", TORCH_INDEX + "cpu")):
            say("torch's CPU build is out of reach. The usual one works too, but takes 5 GB.")
    return True


def install_project(gpu: bool, dev: bool) -> None:
    """Do nothing if the same requirements were installed before, with at least these parts."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    version = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    had = set(INSTALLED.read_text(encoding="utf-8").split()) if INSTALLED.exists() else set()
    former = next((part for part in had if part.startswith("cu")), "")
    # 0.1.0 noted only "gpu".
    cuda = (cuda_build() if gpu or "gpu" in had else "") or former
    dev = dev or "dev" in had
    wanted = {version, cuda, "dev" * dev} - {""}
    if wanted <= had:
        return
    say("Installing MatchDesk into .venv. This happens once, and takes a few minutes.")
    if not PYTHON.exists():
        create_venv()
    project = f"{ROOT}[dev]" if dev else str(ROOT)
    link_by_relative_path()
    installed = install_torch(cuda) and pip("-c", str(CONSTRAINTS), "-e", project)
    link_by_relative_path()
    if not installed:
        sys.exit(
            "MatchDesk could not be installed; pip's message is above. Check the network, or "
            "name a mirror of PyPI in PIP_INDEX_URL."
        )
    INSTALLED.write_text(" ".join(sorted(wanted)), encoding="utf-8")


def link_by_relative_path() -> None:
    """The checkout's path is written as UTF-8, which Chinese Windows reads as GBK."""
    for site in (VENV / "Lib" / "site-packages", *VENV.glob("lib/*/site-packages")):
        for link in site.glob("*matchdesk.pth"):
            link.write_text(os.path.relpath(ROOT, site) + "\n", encoding="ascii")


def suitable_python() -> list[str]:
    """The command of a Python that MatchDesk can be installed with."""
    sought = [[str(PYTHON)]]
    for version in PYTHONS:
        sought += [["py", f"-{version}"], [f"python{version}"]]
    test = f"import sys; sys.exit('%d.%d' % sys.version_info[:2] not in {PYTHONS})"
    for command in sought:
        if shutil.which(command[0]):
            trial = subprocess.run([*command, "-c", test], capture_output=True)
            if trial.returncode == 0:
                return command
    sys.exit(
        f"MatchDesk needs Python {PYTHONS[-1]} to {PYTHONS[0]}, and this is "
        f"{platform.python_version()}. Install {PYTHONS[0]} beside it, and start this again."
    )


def create_venv() -> None:
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("This Python cannot make a virtual environment. Install python3-venv.")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_system_packages() -> list[tuple[str, str]]:
    missing = [packages for library, packages in QT_LIBRARIES.items() if not loads(library)]
    if not shutil.which("fc-list"):
        return [*missing, ("fontconfig", "fontconfig"), CHINESE_FONT]
    fonts = subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True).stdout
    return missing if fonts.strip() else [*missing, CHINESE_FONT]


def provide_system_packages() -> None:
    """Install what the window needs when root; otherwise print the command that does."""
    if platform.system() == "Windows" and not loads("msvcp140.dll"):
        say(f"torch and ONNX Runtime need Microsoft's C++ runtime. Install {VC_RUNTIME}")
    missing = missing_system_packages() if platform.system() == "Linux" else []
    if not missing:
        return
    debian, fedora = (sorted(set(names)) for names in zip(*missing, strict=True))
    if shutil.which("apt-get"):
        commands = [["apt-get", "update"], ["apt-get", "install", "-y", *debian]]
    else:
        commands = [["dnf", "install", "-y", *fedora]]
    if os.geteuid() == 0 and shutil.which(commands[0][0]):
        # An update that fails for one source does not doom the install.
        outcomes = [succeeds(command, DEBIAN_FRONTEND="noninteractive") for command in commands]
        if outcomes[-1]:
            return
    say("The window needs Qt's system libraries and a Chinese font. To install what is missing:")
    say("    " + " && ".join("sudo " + " ".join(command) for command in commands))


def hand_over(command: list[str], folder: Path | None = None) -> int:
    try:
        return subprocess.run(command, cwd=folder).returncode
    except KeyboardInterrupt:
        return 130


def main(arguments: list[str]) -> int:
    if ".".join(platform.python_version_tuple()[:2]) not in PYTHONS:
        return hand_over([*suitable_python(), __file__, *arguments])
    gpu = arguments[:1] == ["--gpu"]
    arguments = arguments[gpu:]
    testing = arguments[:1] == ["test"]
    install_project(gpu, dev=testing)
    provide_system_packages()
    module = ["pytest", *arguments[1:]] if testing else ["matchdesk", *arguments]
    return hand_over([str(PYTHON), "-m", *module], ROOT if testing else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
