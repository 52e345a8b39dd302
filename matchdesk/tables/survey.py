"""A quick pass over a workbook, for two things that calamine does not tell.

One is its true size: calamine sets aside the whole rectangle around a sheet's cells, and ends the
process if that does not fit. The size that a file declares is often wrong, so cells are counted.
The other is the format of each number.
"""

import html
import io
import re
import struct
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from xml.etree import ElementTree

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.cells import column_index
from matchdesk.tables.number_formats import Format, Formats, number_format
from matchdesk.tables.package import Package

_FILLED_CELL = re.compile(rb"""r=["']([A-Z]{1,3})(\d{1,9})["'][^>]*+(?<!/)>(?!</)""")
_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)(\s[^>]*|/?)>")
_ADDRESS = re.compile(rb"""\sr=["']([A-Z]{0,3})(\d{1,9})""")
_OPEN_DOCUMENT_TAG = re.compile(
    rb"<table:(?:covered-)?table(-row|-cell|)([\s/][^>]*|)>(?:\s*<text:p>([^<]*)<)?"
)
_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")
_SHEET_NAME = re.compile(rb'table:name="([^"]*)')
_SHOWN_WITH_A_SIGN = re.compile(rb'value-type="(?:percentage|currency)')
_SHARED_TEXTS = "xl/sharedStrings.xml"
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s>/]")
_SHARED_CELL = re.compile(rb't="s"[^>]*>\s*<(?:\w+:)?v>(\d{1,9})')

# The kinds of record in Microsoft's [MS-XLSB].
_ROW, _SHARED, _TEXT, _FORMAT, _STYLE, _SHEET, _CELL_STYLES = 0, 7, 19, 44, 47, 156, 617
_FILLED_CELLS = range(2, 12)
_ROWS_BETWEEN_CHECKS = 1_000


def survey_xlsx(package: Package, job: Job) -> dict[str, Formats]:
    """Refuse a workbook that is too large. Otherwise, each sheet's formats by its name."""
    book = ElementTree.fromstring(package.read("xl/workbook.xml"))
    links = package.links("xl/workbook.xml")
    parts = {
        sheet.get("name", ""): links[link]
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and link in links
    }
    cells = 0
    for part in parts.values():
        cells = _measure(package.chunks(part, job), cells)
    _measure_shared_texts(package, parts.values(), cells, job)
    if not (styles := _styles(package)):
        return {}
    return {name: _formats(package.chunks(part, job), styles) for name, part in parts.items()}


def survey_open_document(package: Package, job: Job) -> dict[str, Formats]:
    """Here one tag may stand for a million rows, and calamine loads every sheet at once."""
    sheets: dict[str, Formats] = {}
    formats: Formats = defaultdict(list)
    cells = earlier_sheets = height = width = line = column = row_repeats = 0
    for chunk in package.chunks("content.xml", job):
        for tag, attributes, text in _OPEN_DOCUMENT_TAG.findall(chunk):
            repeats = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
            if not tag:
                earlier_sheets += height * width
                height = width = line = 0
                name = html.unescape(b"".join(_SHEET_NAME.findall(attributes)).decode())
                formats = sheets.setdefault(name, defaultdict(list))
            elif tag == b"-row":
                line, column, row_repeats = line + repeats, 0, repeats
            else:
                column += repeats
                if b"value-type" in attributes:
                    height, width = line, max(width, column)
                    cells += repeats * row_repeats
                if text and _SHOWN_WITH_A_SIGN.search(attributes):
                    limits.check_cell_count(cells)
                    shown = _always(html.unescape(text.decode()))
                    for at in range(line - row_repeats + 1, line + 1):
                        formats[at] += [(one, shown) for one in range(column - repeats, column)]
        limits.check_cell_count(cells)
        limits.check_span(height, width, earlier_sheets)
    return sheets


def survey_xls(content: bytes) -> dict[str, Formats]:
    """The format has room for 65,536 rows of 256 cells, so only its formats are needed."""
    import xlrd

    try:
        with xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        ) as book:
            codes = {number: entry.format_str for number, entry in book.format_map.items()}
            styles = [number_format(style.format_key, codes) for style in book.xf_list]
            sheets = book.sheets() if any(styles) else []
            return {
                sheet.name: {
                    at + 1: [
                        (column, shown)
                        for column, kind in enumerate(sheet.row_types(at))
                        if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
                        and (shown := styles[sheet.cell_xf_index(at, column)])
                    ]
                    for at in range(sheet.nrows)
                }
                for sheet in sheets
            }
    except Exception:  # whether the file is damaged is for calamine to say, which reads more
        return {}


def _always(text: str) -> Format:
    return lambda _: text


def _measure(chunks: Iterator[bytes], cells: int) -> int:
    """Check one sheet's size, and add the number of its filled cells to `cells`."""
    height = width = 0
    for chunk in chunks:
        if found := _FILLED_CELL.findall(chunk):
            columns, lines = zip(*found, strict=True)
            width = max(width, *(column_index(letters.decode()) + 1 for letters in set(columns)))
            height = max(height, *map(int, set(lines)))
            cells += len(found)
            limits.check_span(height, width)
            limits.check_cell_count(cells)
    return cells


def _measure_shared_texts(package: Package, parts: Iterable[str], cells: int, job: Job) -> None:
    """The file holds a repeated text once, but calamine copies it into each of its cells."""
    if _SHARED_TEXTS not in package:
        return
    starts, offset = array("q"), 0
    for chunk in package.chunks(_SHARED_TEXTS, job):
        starts.extend(offset + found.start() for found in _SHARED_TEXT.finditer(chunk))
        offset += len(chunk)
    starts.append(offset)
    sizes = array("q", (end - start for start, end in pairwise(starts)))
    if max(sizes, default=0) * cells <= limits.UNPACKED_BYTES:
        return
    total = 0
    for part in parts:
        for chunk in package.chunks(part, job):
            used = map(int, _SHARED_CELL.findall(chunk))
            total += sum(sizes[number] for number in used if number < len(sizes))
            limits.check_unpacked_size(total)


def _styles(package: Package) -> dict[int, Format]:
    """Those of the cell styles that change how a number reads."""
    if "xl/styles.xml" not in package:
        return {}
    styles = ElementTree.fromstring(package.read("xl/styles.xml"))
    codes = {
        int(entry.get("numFmtId", 0)): entry.get("formatCode", "")
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        number: shown
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if (shown := number_format(int(style.get("numFmtId", 0)), codes))
    }


def _formats(chunks: Iterator[bytes], styles: dict[int, Format]) -> Formats:
    """A writer may leave addresses out, and then each row and cell follows the one before."""
    styled = re.compile(rf"""\ss=["']({"|".join(map(str, styles))})["']""".encode())
    formats: Formats = defaultdict(list)
    line = column = 0
    for chunk in chunks:
        for tag, attributes in _ROW_OR_CELL.findall(chunk):
            column += 1
            if tag == b"row":
                line = int(address[2]) if (address := _ADDRESS.search(attributes)) else line + 1
                column = -1
            elif style := styled.search(attributes):
                if address := _ADDRESS.search(attributes):
                    column, line = column_index(address[1].decode()), int(address[2])
                formats[line].append((column, styles[int(style[1])]))
    return formats


def survey_xlsb(package: Package, job: Job) -> dict[str, Formats]:
    """As `survey_xlsx`, for a binary workbook."""
    links, styles = package.links("xl/workbook.bin"), _binary_styles(package)
    shared = _records(package, "xl/sharedStrings.bin")
    sizes = [len(body) for kind, body in shared if kind == _TEXT]
    sheets: dict[str, Formats] = {}
    cells = texts = 0
    for name, link in _binary_sheets(package):
        formats = sheets[name] = defaultdict(list)
        line = height = width = 0
        for kind, body in _records(package, links.get(link, "")):
            if kind == _ROW:
                line = int.from_bytes(body[:4], "little") + 1
                if line % _ROWS_BETWEEN_CHECKS == 0:
                    job.report(tr("Opening the workbook"))
                    limits.check_cell_count(cells)
            elif kind in _FILLED_CELLS:
                column, style = struct.unpack_from("<IH", body)
                cells, height, width = cells + 1, max(height, line), max(width, column + 1)
                if kind == _SHARED:
                    texts += sizes[struct.unpack_from("<I", body, 8)[0]]
                elif style in styles:
                    formats[line].append((column, styles[style]))
        limits.check_span(height, width)
    limits.check_cell_count(cells)
    limits.check_unpacked_size(texts)
    return sheets


def _binary_sheets(package: Package) -> Iterator[tuple[str, str]]:
    """Each one's name, and the id of the link to its part."""
    for kind, body in _records(package, "xl/workbook.bin"):
        if kind == _SHEET:
            link = _text(body, 8)
            yield _text(body, 12 + 2 * len(link)), link


def _binary_styles(package: Package) -> dict[int, Format]:
    codes: dict[int, str] = {}
    numbers: list[int] = []
    for kind, body in _records(package, "xl/styles.bin"):
        if kind == _FORMAT:
            codes[struct.unpack_from("<H", body)[0]] = _text(body, 2)
        elif kind == _CELL_STYLES:
            numbers.clear()  # those before it were the named styles
        elif kind == _STYLE:
            numbers.append(struct.unpack_from("<H", body, 2)[0])
    return {at: shown for at, one in enumerate(numbers) if (shown := number_format(one, codes))}


def _records(package: Package, part: str) -> Iterator[tuple[int, bytes]]:
    """Each is its kind, its size and that many bytes."""
    content, at = package.read(part) if part in package else b"", 0
    while at < len(content):
        kind, at = _number(content, at)
        size, at = _number(content, at)
        yield kind, content[at : at + size]
        at += size


def _number(content: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte, the lowest first. Also returns where it ends."""
    number = 0
    for shift in range(0, 28, 7):
        number, at = number | (content[at] & 0x7F) << shift, at + 1
        if content[at - 1] < 0x80:
            break
    return number, at


def _text(body: bytes, at: int) -> str:
    (length,) = struct.unpack_from("<I", body, at)
    return body[at + 4 : at + 4 + 2 * length].decode("utf-16-le", "replace")
