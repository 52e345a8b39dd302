"""What goes into the standalone folder, beyond and short of what PyInstaller finds."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

Entry = tuple[str, str, str]  # PyInstaller's: the place in the folder, the source and the kind

# Libraries import these if they can, and MatchDesk never makes them. readline is under the GPL.
UNUSED_MODULES = [
    *("readline", "tkinter", "hf_xet", "kernels", "pandas", "sentence_transformers"),
    *("hypothesis", "mypy", "pytest", "_pytest", "uv"),
    *("gensim.test", "jieba.analyse", "jieba.lac_small", "jieba.posseg"),
    *(f"PySide6.Qt{part}" for part in ("DBus", "Network", "Qml", "Quick", "Test")),
]
_UNUSED_FILES = re.compile(
    r"""
    torch/(include|share|test)/ | torch/bin/(?!torch_shm_manager) | torch/.*\.(lib|h|hpp|cuh|cpp)$
    | torch/lib/[^/]*(test|backend_with_compiler|aoti_custom_ops)
    | (onnx/backend|gensim)/test/ | cv2/(data/.*\.xml|opencv_videoio_ffmpeg)
    | PySide6/(Qt/)?translations/(?!qt(base)?_zh_CN)
    | (.*/)?(opengl32sw | (lib)?Qt6(Qml|Quick|Pdf|VirtualKeyboard|EglF[Ss]))[^/]*$
    | .*/plugins/(egldeviceintegrations/ | generic/ | platformthemes/libqgtk3)
    | .*/plugins/.*(virtualkeyboard|qpdf|qeglfs|qlinuxfb|qvnc|qminimalegl|qvkkhrdisplay)
    """,
    re.VERBOSE,
)
_CPP_RUNTIME = re.compile(r"(msvcp|vcruntime|vcomp|concrt)140(_[a-z_]+|_\d)?\.dll", re.IGNORECASE)


def used(entries: list[Entry]) -> list[Entry]:
    return [one for one in entries if not _UNUSED_FILES.match(PurePath(one[0]).as_posix())]


def with_pythons_own_libraries(binaries: list[Entry]) -> list[Entry]:
    """A Python with a library of its own, as conda's has expat, fails with the system's."""
    own = Path(sys.base_prefix, "lib")
    return [
        (name, str(own / name), kind)
        if kind == "BINARY" and (own / name).is_file()
        else (name, source, kind)
        for name, source, kind in binaries
    ]


def with_cpp_runtime(binaries: list[Entry]) -> list[Entry]:
    """Microsoft's C++ runtime, once, in the newest version on this PC.

    A fresh Windows has none. Packages bring parts of older ones, and whichever loads first serves
    the whole process, which crashes libraries that were built with a newer one.
    """
    brought = [one for one in binaries if _CPP_RUNTIME.fullmatch(PurePath(one[0]).name)]
    others = [one for one in binaries if one not in brought]
    folders = {Path(source).parent for _, source, _ in brought}
    folders |= {Path(sys.base_prefix), Path(os.environ["SYSTEMROOT"], "System32")}
    newest = {file.name.lower(): file for file in sorted(_runtime_files(folders), key=_version)}
    needed = set().union(*(runtime_needed_by(Path(source)) for _, source, _ in others))
    if missing := needed - set(newest):
        sys.exit(f"Install Microsoft's Visual C++ Redistributable, for: {sorted(missing)}")
    needed |= set().union(*(runtime_needed_by(newest[name]) for name in needed))
    return [*others, *((name, str(newest[name]), "BINARY") for name in sorted(needed))]


def runtime_needed_by(binary: Path) -> set[str]:
    from PyInstaller.depend.bindepend import get_imports

    if binary.suffix.lower() not in (".dll", ".pyd", ".exe"):
        return set()
    return {name.lower() for name, _ in get_imports(str(binary)) if _CPP_RUNTIME.fullmatch(name)}


def _runtime_files(folders: set[Path]) -> Iterator[Path]:
    for file in (file for folder in folders for file in folder.glob("*140*.dll")):
        if _CPP_RUNTIME.fullmatch(file.name) and b"Wine builtin" not in file.read_bytes()[:128]:
            yield file


def _version(file: Path) -> tuple[int, int]:
    import pefile

    with pefile.PE(str(file)) as image:
        (info,) = image.VS_FIXEDFILEINFO
        return info.FileVersionMS, info.FileVersionLS
