"""Files past each stated limit, given to the command line under a cap of 4 GB of memory.

python -m benchmarks.limits
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, repeat
from pathlib import Path

import openpyxl
import pypdfium2
from PIL import Image

from matchdesk.documents.readers import limits as documents
from matchdesk.paths import RESOURCES
from matchdesk.tables import limits as tables

CAP, MEGABYTE = 4 << 30, 1 << 20
TEMPLATES = RESOURCES / "samples" / "documents" / "templates"
SHEET, BODY = "xl/worksheets/sheet1.xml", "word/document.xml"


def text(rows: int, cells: int, cell: str, path: Path) -> None:
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(repeat(",".join([cell] * cells) + "\n", rows))


def workbook(cell: str, path: Path) -> None:
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[cell] = "停电"
    book.save(path)


def padded(source: Callable[[Path], object], member: str, size: int, path: Path) -> None:
    """A zip in which one member unpacks to more than `size`."""
    source(whole := path.with_name("whole.zip"))
    with (
        zipfile.ZipFile(whole) as old,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, True, 1) as new,
    ):
        for name in old.namelist():
            with new.open(name, "w", force_zip64=True) as stream:
                spaces = repeat(b" " * MEGABYTE, (name == member) * (size // MEGABYTE + 1))
                stream.writelines(chain([old.read(name)], spaces))


def template(path: Path) -> None:
    path.write_bytes(min(TEMPLATES.iterdir()).read_bytes())


def archive(members: Iterable[tuple[str, bytes]], path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in members:
            packed.writestr(name, content)


def nested(path: Path) -> None:
    archive([("a.txt", b"a")], path)
    for _ in range(documents.ARCHIVE_DEPTH + 1):
        archive([("inner.zip", path.read_bytes())], path)


def pages(path: Path) -> None:
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(documents.PAGES + 1):
        pdf.new_page(595, 842)
    pdf.save(path)


TABLES = {
    "size.csv": partial(text, tables.FILE_BYTES // 900, 1, "a" * 1000),
    "unpacked.xlsx": partial(padded, partial(workbook, "A2"), SHEET, tables.UNPACKED_BYTES),
    "rows.csv": partial(text, 20 * tables.ROWS, 2, "停电"),
    "columns.csv": partial(text, 10, 100 * tables.COLUMNS, "停电"),
    "cells.csv": partial(text, tables.CELLS // 400, 500, "停电"),
    "cell.csv": partial(text, 2, 1, "长" * 100 * tables.CELL_LENGTH),
    "area.xlsx": partial(workbook, "XFD1048576"),
}
UPLOADS = {
    "size.txt": partial(text, documents.FILE_BYTES // 900, 1, "a" * 1000),
    "characters.txt": partial(text, documents.CHARACTERS, 1, "合同" * 10),
    "unpacked.docx": partial(padded, template, BODY, 8 * documents.XML_BYTES),
    "pages.pdf": pages,
    "pixels.png": lambda path: Image.new("1", (12_000, 12_000)).save(path),
    "files.zip": partial(archive, ((f"{n}.txt", b"a") for n in range(documents.ARCHIVE_FILES + 1))),
    "unpacked.zip": partial(archive, ((f"{n}.txt", b"a" * 150 * MEGABYTE) for n in range(15))),
    "nested.zip": nested,
}


def capped(*arguments: object) -> tuple[subprocess.CompletedProcess[str], float]:
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "matchdesk", *map(str, arguments)],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    return done, time.perf_counter() - started


def main() -> None:
    for name, write in (TABLES | UPLOADS).items():
        with tempfile.TemporaryDirectory() as scratch:
            write(file := Path(scratch) / name)
            if name in TABLES:
                done, seconds = capped("inspect", file)
                assert done.returncode == 2, done.stderr
                cause = done.stderr.splitlines()[-1]
            else:
                done, seconds = capped("check", file, "--templates", TEMPLATES, "--json")
                (result,) = json.loads(done.stdout)
                assert result["verdict"] == "unreadable", result
                cause = result["cause"]
        print(f"{name:15} {seconds:5.1f} s  {cause}", flush=True)


if __name__ == "__main__":
    main()
