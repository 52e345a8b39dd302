"""Excel, WPS and OpenDocument workbooks, read by calamine."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.cells import as_text
from matchdesk.tables.grid import Grid, Line, Merge, SheetCells, collect
from matchdesk.tables.survey import Padding, survey

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    OSError,
    OverflowError,
    RuntimeError,
    SyntaxError,
    ValueError,
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def workbook_pages(path: Path, content: bytes, job: Job) -> list[SheetCells]:
    """The sheets of the file at `path`, whose bytes are `content`."""
    with _naming_damage(path, content):
        paddings = survey(content, job) if content.startswith(_ZIP) else {}
        # By content, since a file's suffix often lies.
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def read(name: str, job: Job) -> Grid:
        with _naming_damage(path, content):
            return _grid(book.get_sheet_by_name(name), paddings.get(name, {}), job)

    return [
        SheetCells(sheet.name, partial(read, sheet.name), sheet.visible != SheetVisibleEnum.Visible)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _grid(sheet: CalamineSheet, padding: Padding, job: Job) -> Grid:
    if sheet.start is None or sheet.end is None:
        return Grid([], [])
    left = sheet.start[1]
    merges = [
        Merge(column, top + 1, bottom + 1)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
        if bottom > top
    ]
    grid = collect(_lines(sheet, left, padding), sheet.end[0] + 1, job)
    return replace(grid, merges=merges, lengths=())


def _lines(sheet: CalamineSheet, left: int, padding: Padding) -> Iterator[Line]:
    # calamine gives the empty rows above the first cell, but not the empty columns left of it.
    margin = [""] * left
    for line, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") == len(values):
            yield line, []
            continue
        cells = margin + [value if type(value) is str else as_text(value) for value in values]
        for column, digits in padding.get(line, ()):
            if column < len(cells) and cells[column].isdecimal():
                cells[column] = cells[column].zfill(digits)
        yield line, cells


@contextmanager
def _naming_damage(path: Path, content: bytes) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in calamine arrives as a BaseException of a class that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        if isinstance(error, CalamineError) and _has_password(path, content):
            raise UserError(
                tr("The file has a password. Open it in Excel or WPS and save a copy without one.")
            ) from error
        raise damaged() from error


def _has_password(path: Path, content: bytes) -> bool:
    try:
        # Only when it opens a file by name does calamine say why it cannot.
        CalamineWorkbook.from_path(path).close()
    except (CalamineError, OSError) as error:
        return isinstance(error, PasswordError) or _ENCRYPTED_STREAM in content
    return False


def damaged() -> UserError:
    return UserError(
        tr(
            "The file is damaged, or is not a spreadsheet. If Excel or WPS can open it, save it "
            "from there as .xlsx."
        )
    )
