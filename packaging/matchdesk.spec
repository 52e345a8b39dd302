# PyInstaller's recipe. build.py runs it, and then adds MatchDesk's own data and the notices.
import os

from contents import UNUSED_MODULES, used, with_cpp_runtime, with_pythons_own_libraries
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

analysis = Analysis(
    ["launcher.py"],
    pathex=[os.path.dirname(SPECPATH)],
    # Networks are named by their presets, and rapidocr imports its parts by name.
    hiddenimports=collect_submodules("matchdesk") + collect_submodules("rapidocr"),
    datas=[
        *collect_data_files("matchdesk"),
        *collect_data_files("jieba", includes=["dict.txt"]),
        *collect_data_files("ofdkit"),
        *collect_data_files("opencc"),
        *collect_data_files("rapidocr"),
        *copy_metadata("matchdesk", recursive=True),  # doctor and transformers ask for versions
    ],
    excludes=UNUSED_MODULES,
)
code = PYZ(analysis.pure)
programs = [
    EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=os.path.join(workpath, os.pardir, "matchdesk.ico") if os.name == "nt" else None,
    )
    for name, console in (("matchdesk", True), ("matchdesk-window", False))
    if console or os.name == "nt"  # elsewhere a program needs no console to have one
]
binaries = used(analysis.binaries)
if os.name == "nt":
    binaries = with_cpp_runtime(binaries)
else:
    binaries = with_pythons_own_libraries(binaries)
COLLECT(*programs, binaries, used(analysis.datas), name="MatchDesk")
