"""Build dist/MatchDesk, a folder that runs with no Python and no network, and its archive.

.venv/bin/pip install pyinstaller
.venv/bin/python packaging/build.py [--encoder minilm]
"""

import argparse
import platform
import shutil
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__
from notices import write_notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from matchdesk import __version__
from matchdesk.models.encoders import library

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, FOLDER = ROOT / "build", ROOT / "dist" / "MatchDesk"
ICON = ROOT / "resources" / "icons" / "matchdesk.svg"


def draw_windows_icon() -> None:
    WORK.mkdir(exist_ok=True)
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(256, 256))
    if not reader.read().save(str(WORK / "matchdesk.ico")):
        sys.exit("The icon could not be drawn.")


def pack() -> Path:
    """In the format that the system opens with a double click. Only tar keeps links."""
    name = f"MatchDesk-{__version__}-{platform.system()}-{platform.machine()}"
    if sys.platform == "win32":
        return Path(
            shutil.make_archive(str(FOLDER.parent / name), "zip", FOLDER.parent, FOLDER.name)
        )
    archive = FOLDER.parent / f"{name}.tar.xz"
    with tarfile.open(archive, "w:xz", preset=1) as packed:  # higher ones take far longer
        packed.add(FOLDER, FOLDER.name)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", action="append", default=[], help="one to put inside")
    encoders = [library.obtain(name, allow_download=True) for name in parser.parse_args().encoder]

    draw_windows_icon()
    places = ["--workpath", str(WORK), "--distpath", str(FOLDER.parent)]
    PyInstaller.__main__.run([str(HERE / "matchdesk.spec"), "--noconfirm", *places])
    bundled = FOLDER / "_internal" / "matchdesk" / "bundled"
    for name in ("resources", "models"):
        shutil.copytree(ROOT / name, bundled / name)
    for encoder in encoders:
        shutil.copytree(encoder.path, bundled / "encoders" / encoder.path.name)
    if sys.platform == "linux":
        for file in (ICON, HERE / "matchdesk.desktop", HERE / "add-to-menu.sh"):
            shutil.copy(file, FOLDER)
    write_notices(FOLDER / "NOTICES.txt", WORK / "matchdesk" / "COLLECT-00.toc", encoders)
    size = sum(file.lstat().st_size for file in FOLDER.rglob("*"))
    packed = pack().stat().st_size
    print(f"The folder has {size / 1e6:,.0f} MB, and its archive {packed / 1e6:,.0f} MB.")


if __name__ == "__main__":
    main()
