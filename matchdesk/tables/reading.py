"""Reading a table from a file as an office saved it, or from the clipboard."""

import codecs
import math
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.jobs import UNWATCHED, Job, in_bulk
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.delimited import SEPARATORS, read_delimited
from matchdesk.tables.grid import SheetCells
from matchdesk.tables.markup import is_markup, markup_pages
from matchdesk.tables.sheets import assemble
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tables.workbook import damaged, is_workbook, not_a_spreadsheet, workbook_pages

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".et", ".ods", ".csv", ".tsv", ".txt")
"""For file dialogs and drops. The reader itself goes by a file's content."""

# With more to choose from, short GBK files are often taken for something else.
_ENCODINGS = ["utf_8", "gb18030", "utf_16"]
_MOST_LOST = 0.1  # of the characters beyond ASCII; a wrong encoding loses far more
# Zeros that do not merely pad a field. UTF-16 without its byte-order mark has them too.
_BINARY = re.compile(r"^\0|(?:\0+[^\0,;\t\"\r\n]){3}")
_OTHER_FORMATS = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG"}
_GUESS = ReadOptions()


@in_bulk()
def read_table(path: Path | str, options: ReadOptions = _GUESS, job: Job = UNWATCHED) -> Table:
    """Read a spreadsheet as text. The sheet, header row and encoding are guessed unless given."""
    path = Path(path)
    with disk_errors(path), path.open("rb") as stream:
        size = path.stat().st_size
        content = stream.read() if size <= limits.FILE_BYTES else b""
    try:
        limits.check_file_size(size)
        pages, encoding = _pages(path, content, options.encoding, job.part(0, 0.2))
        del content  # a text file's bytes would stay in memory beside its text and its cells
        return assemble(path.name, pages, replace(options, encoding=encoding), job.part(0.2, 1))
    except UserError as error:
        raise UserError(tr("{file}: {problem}", file=path.name, problem=error)) from error


def read_pasted(text: str, options: ReadOptions = _GUESS) -> Table:
    """Rows copied from Excel or WPS, or typed one to a line. Only tabs part their cells."""
    if not text.strip():
        raise UserError(tr("There is nothing to paste. Copy some rows in Excel or WPS first."))
    limits.check_file_size(len(text))
    page = SheetCells("", partial(read_delimited, text, "\t"))
    return assemble(tr("Pasted rows"), [page], replace(options, encoding=None), UNWATCHED)


def _pages(
    path: Path, content: bytes, encoding: str | None, job: Job
) -> tuple[list[SheetCells], str | None]:
    """The file's sheets, and its encoding if it is text."""
    if is_workbook(content):
        return workbook_pages(path, content, job), None
    if path.name.startswith("~$"):
        raise UserError(
            tr(
                "Excel or WPS keeps this file only while {name} is open. Choose that one instead.",
                name=path.name[2:],
            )
        )
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise not_a_spreadsheet(kind)
    text, encoding = _decode(content, encoding)
    if _BINARY.search(text, 0, 1000):
        raise damaged()
    if not is_markup(text):
        return [SheetCells("", partial(read_delimited, text, SEPARATORS))], encoding
    try:
        return markup_pages(text, job), encoding
    except SyntaxError as error:
        raise damaged() from error


def _decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """A database field that was too short cuts a character in half, which becomes U+FFFD."""
    from charset_normalizer import from_bytes

    # At the usual threshold, a few rare characters get a sound file refused as a mess.
    guess = None if encoding else from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = guess.best() if guess else None
    name = encoding or (best.encoding if best else _least_lossy(content)).replace("_", "-")
    try:
        text = content.decode(name, "replace").removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise UserError(
            tr("There is no encoding “{name}”. Try utf-8, gbk, big5 or utf-16.", name=name)
        ) from error
    if best or not (lost := _lost(content, name)):
        return text, name
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    if lost <= min(max(_MOST_LOST * beyond_ascii, 1), _lost(content, _least_lossy(content))):
        return text, name
    if encoding:
        raise UserError(tr("The text is not in the encoding {name}. Choose another.", name=name))
    raise UserError(
        tr(
            "This is not a spreadsheet, or it is text in an unusual encoding. Choose its "
            "encoding, or save it from Excel or WPS as .xlsx."
        )
    )


def _least_lossy(content: bytes) -> str:
    # Nearly any bytes are valid UTF-16, so only its byte-order mark speaks for it.
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return "utf_16" if marked else min(_ENCODINGS[:2], key=partial(_lost, content))


def _lost(content: bytes, encoding: str) -> int:
    return len(content.decode(encoding, "replace")) - len(content.decode(encoding, "ignore"))
