"""The licences of all that a standalone build holds, gathered from the installed packages."""

import ast
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from matchdesk.models.encoders.catalogue import offer_for
from matchdesk.models.encoders.folder import EncoderFolder

Notice = tuple[str, str]  # what it is about, and its text

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|third.?party)[^/]*$|/licenses/", re.I)
_DEBIAN_TEXTS = Path("/usr/share/common-licenses")
# PySide6's wheels hold no licence text, so these are taken from the packages that quote them.
_QT_LICENCES = {
    "LGPL 3": r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3,.*?that version for the\s+Library\.",
    "GPL 3": r"GNU GENERAL PUBLIC LICENSE\s+Version 3,.*?why-not-lgpl\.html>\.",
}
_OPENING = """MatchDesk is built with the software listed below, each part under its own licence.
Qt and PySide are used under the GNU LGPL 3. They are separate, unchanged libraries in
_internal/PySide6, which you may replace. Their source is at https://download.qt.io/."""


def write_notices(target: Path, contents: Path, encoders: Sequence[EncoderFolder]) -> None:
    """`contents` is PyInstaller's list of the files that it collected, with their sources."""
    sources = [source for _, source, _ in ast.literal_eval(contents.read_text("utf-8"))[0]]
    packages = list(_python_packages(target.parent / "_internal"))
    notices = [
        *_qt_licences(packages),
        *packages,
        ("Python", _python_licence()),
        *_conda_libraries(sources, Path(sys.base_prefix)),
        *_system_libraries(sources),
        *(
            (one.name, offer.licence if (offer := offer_for(one.name)) else "See its publisher.")
            for one in encoders
        ),
    ]
    parts = (f"{'=' * 79}\n{title}\n\n{text}" for title, text in notices)
    target.write_text("\n\n".join([_OPENING, *parts]), encoding="utf-8")


def _qt_licences(packages: Sequence[Notice]) -> Iterator[Notice]:
    """The LGPL is a list of additions to the GPL, and asks that both go along."""
    for name, pattern in _QT_LICENCES.items():
        quoted = (re.search(pattern, text, re.DOTALL) for _, text in packages)
        if not (found := next(filter(None, quoted), None)):
            sys.exit(f"No installed package holds the text of the {name}, which Qt requires.")
        yield f"Qt and PySide6: {name}", found[0]


def _python_packages(bundle: Path) -> Iterator[Notice]:
    names = {one.name for one in metadata.distributions(path=[str(bundle)])} - {"matchdesk"}
    for package in map(metadata.distribution, sorted(names, key=str.lower)):
        fields = ("License-Expression", "License", "Home-page", "Project-URL")
        stated = [line for field in fields for line in package.metadata.get_all(field, [])]
        files = [
            Path(file.locate()).read_text("utf-8", "replace")
            for file in package.files or ()
            if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
        ]
        yield f"{package.name} {package.version}", "\n".join([*stated, "", *dict.fromkeys(files)])


def _python_licence() -> str:
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return min(Path(home).glob("LICENSE*.txt")).read_text("utf-8")


def _conda_libraries(sources: Sequence[str], prefix: Path) -> Iterator[Notice]:
    """A Python from conda brings its own OpenSSL, SQLite and more. The texts are in its cache."""
    collected = set(map(Path, sources))
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        if not collected.isdisjoint(prefix / file for file in package["files"]):
            files = sorted(Path(package["extracted_package_dir"]).glob("info/licenses/**/*"))
            texts = [file.read_text("utf-8", "replace") for file in files if file.is_file()]
            yield f"{package['name']} {package['version']}", "\n".join([package["license"], *texts])


def _system_libraries(sources: Sequence[str]) -> Iterator[Notice]:
    """A build on Debian or Ubuntu takes some of the system's libraries along."""
    if not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{Path(one).name}" for one in sources if one.startswith(("/lib", "/usr/lib"))]
    found = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    for name in sorted(set(re.findall(r"^[\w.+-]+(?=:)", found, re.MULTILINE))):
        if (file := Path("/usr/share/doc", name, "copyright")).exists():
            yield name, file.read_text("utf-8", "replace")
    for file in sorted(_DEBIAN_TEXTS.iterdir()):  # which those notices refer to
        if not file.is_symlink():
            yield str(file), file.read_text("utf-8")
