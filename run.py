"""Start MatchDesk from a checkout, installing it into .venv first if need be.

    python run.py [ARGUMENTS]   the window, or a `matchdesk` command
    python run.py test [...]    the tests; further arguments go to pytest
    python run.py --gpu [...]   the same, after switching to torch's CUDA build

This file runs before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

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
CUDA_BUILD = "cu130"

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
    return succeeds(
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *arguments]
    )


def install_torch(gpu: bool) -> bool:
    """PyPI's torch is a CUDA build of several GB on Linux, and has no CUDA on Windows."""
    pinned = re.findall(r"^torch==\S+", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE)[0]
    if gpu and sys.platform != "darwin":
        return pip(f"{pinned}+{CUDA_BUILD}", "--extra-index-url", TORCH_INDEX + CUDA_BUILD)
    if platform.system() != "Linux":
        return True
    # An office's own mirror may carry the CPU build, so the configured index is asked first.
    cpu_build = ["--no-deps", f"{pinned}+cpu"]
    return pip(*cpu_build) or pip(*cpu_build, "--index-url", TORCH_INDEX + "cpu")


def install_project(gpu: bool, dev: bool) -> None:
    """Do nothing if the same requirements were installed before, with at least these parts."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    version = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    had = set(INSTALLED.read_text(encoding="utf-8").split()) if INSTALLED.exists() else set()
    gpu, dev = gpu or "gpu" in had, dev or "dev" in had
    wanted = {version, *["gpu"] * gpu, *["dev"] * dev}
    if wanted <= had:
        return
    say("Installing MatchDesk into .venv. This happens once, and takes a few minutes.")
    if not PYTHON.exists():
        create_venv()
    project = f"{ROOT}[dev]" if dev else str(ROOT)
    if not (install_torch(gpu) and pip("-c", str(CONSTRAINTS), "-e", project)):
        sys.exit("MatchDesk could not be installed; pip's message is above. Check the network.")
    INSTALLED.write_text(" ".join(sorted(wanted)), encoding="utf-8")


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
    if platform.system() != "Linux" or not (missing := missing_system_packages()):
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


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file may be started by any Python
        sys.exit("MatchDesk needs Python 3.11 or later.")
    gpu = arguments[:1] == ["--gpu"]
    arguments = arguments[gpu:]
    testing = arguments[:1] == ["test"]
    install_project(gpu, dev=testing)
    provide_system_packages()
    module = ["pytest", *arguments[1:]] if testing else ["matchdesk", *arguments]
    try:
        return subprocess.run([PYTHON, "-m", *module], cwd=ROOT if testing else None).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
