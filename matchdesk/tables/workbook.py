"""Excel, WPS and OpenDocument workbooks, read by calamine."""

import io
import struct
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
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.cells import Shown, as_text
from matchdesk.tables.grid import Grid, Line, Merge, SheetCells, collect
from matchdesk.tables.number_formats import Formats
from matchdesk.tables.package import Package
from matchdesk.tables.survey import survey_open_document, survey_xls, survey_xlsb, survey_xlsx

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_WORD_STREAM = "WordDocument".encode("utf-16-le")
_SURVEYS = {
    "xl/workbook.xml": survey_xlsx,
    "xl/workbook.bin": survey_xlsb,
    "content.xml": survey_open_document,
}
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    struct.error,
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
        if content.startswith(_ZIP):
            content = Package(content).repacked() or content
            formats = _survey(Package(content), job)
        else:
            formats = survey_xls(content)
        # By content, since a file's suffix often lies.
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def read(name: str, job: Job) -> Grid:
        with _naming_damage(path, content):
            return _grid(*_sheet(book, name), formats.get(name, {}), job)

    return [
        SheetCells(sheet.name, partial(read, sheet.name), sheet.visible != SheetVisibleEnum.Visible)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _survey(package: Package, job: Job) -> dict[str, Formats]:
    for part, survey in _SURVEYS.items():
        if part in package:
            return survey(package, job)
    if "word/document.xml" in package:
        raise not_a_spreadsheet("Word")
    if "[Content_Types].xml" not in package:
        raise UserError(tr("This is an archive. Unpack it, and choose the spreadsheet in it."))
    raise damaged()


def _sheet(book: CalamineWorkbook, name: str) -> tuple[CalamineSheet, list[Merge]]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # OpenDocument
        return book.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, [
        Merge(column, top + 1, bottom + 1)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges
        if bottom > top
    ]


def _grid(sheet: CalamineSheet, merges: list[Merge], formats: Formats, job: Job) -> Grid:
    if sheet.start is None or sheet.end is None:
        return Grid([], [])
    grid = collect(_lines(sheet, sheet.start[1], formats), sheet.end[0] + 1, job)
    return replace(grid, merges=merges, lengths=())


def _lines(sheet: CalamineSheet, left: int, formats: Formats) -> Iterator[Line]:
    # calamine gives the empty rows above the first cell, but not the empty columns left of it.
    margin = [""] * left
    for line, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") == len(values):
            yield line, []
            continue
        cells = margin + [value if type(value) is str else as_text(value) for value in values]
        for column, show in formats.get(line, ()):
            value = values[column - left] if left <= column < len(cells) else None
            if isinstance(value, int | float) and not isinstance(value, bool):
                cells[column] = Shown.of(show(value), cells[column])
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
        raise (not_a_spreadsheet("Word") if _WORD_STREAM in content else damaged()) from error


def _has_password(path: Path, content: bytes) -> bool:
    try:
        # Only when it opens a file by name does calamine say why it cannot.
        CalamineWorkbook.from_path(path).close()
    except (CalamineError, OSError) as error:
        return isinstance(error, PasswordError) or _ENCRYPTED_STREAM in content
    return False


def not_a_spreadsheet(kind: str) -> UserError:
    return UserError(
        tr(
            "This is a {kind} file, not a spreadsheet. Copy its table into Excel or WPS, and save "
            "that as .xlsx.",
            kind=kind,
        )
    )


def damaged() -> UserError:
    return UserError(
        tr(
            "The file is damaged, or is not a spreadsheet. If Excel or WPS can open it, save it "
            "from there as .xlsx."
        )
    )
