"""A quick pass over a zipped workbook, for two things that calamine does not tell.

One is its true size: calamine sets aside the whole rectangle around a sheet's cells, and ends the
process if that does not fit. The size that a file declares is often wrong, so cells are counted.
The other is which numbers are shown with leading zeros, as ids and postal codes are.
"""

import io
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.grid import column_index, column_letters

Padding = dict[int, list[tuple[int, int]]]
"""By line: the columns whose number is filled up with zeros, and to how many digits."""

_CHUNK = 1 << 19
_FILLED_CELL = re.compile(rb"""r=["']([A-Z]{1,3})(\d{1,9})["'][^>]*+(?<!/)>(?!</)""")
_STYLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"(?![^>]* t="[^n])[^>]* s="(\d+)"')
_OPEN_DOCUMENT_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)([\s/][^>]*|)>")
_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")
_SHARED_TEXTS = "xl/sharedStrings.xml"
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s>/]")
_SHARED_CELL = re.compile(rb't="s"[^>]*>\s*<(?:\w+:)?v>(\d{1,9})')
_ZEROS = re.compile(r"(0{2,30})(?:_.|;@)?")


def survey(content: bytes, job: Job) -> dict[str, Padding]:
    """Refuse a workbook that is too large. Otherwise, the padded numbers of each sheet."""
    with ZipFile(io.BytesIO(content)) as archive:
        limits.check_unpacked_size(sum(part.file_size for part in archive.infolist()))
        if "xl/workbook.bin" in archive.namelist():
            raise UserError(tr("Binary workbooks (.xlsb) are not read. Save it as .xlsx."))
        if "content.xml" in archive.namelist():
            _measure_open_document(_chunks(archive, "content.xml", job))
        if "xl/workbook.xml" not in archive.namelist():
            return {}
        digits = _padding_styles(archive)
        paddings: dict[str, Padding] = {}
        cells = 0
        parts = _sheet_parts(archive)
        for name, part in parts.items():
            cells = _measure(_chunks(archive, part, job), cells)
            if digits:
                paddings[name] = _padded_cells(_chunks(archive, part, job), digits)
        _measure_shared_texts(archive, parts.values(), cells, job)
        return paddings


def _measure(chunks: Iterator[bytes], cells: int) -> int:
    """Check one sheet's size, and add the number of its filled cells to `cells`."""
    height = width = 0
    for chunk in chunks:
        if found := _FILLED_CELL.findall(chunk):
            columns, lines = zip(*found, strict=True)
            width = max(width, *(column_index(letters.decode()) + 1 for letters in set(columns)))
            height = max(height, *map(int, set(lines)))
            cells += len(found)
            limits.check_span(height * width, _cell_name(height, width))
            limits.check_cell_count(cells)
    return cells


def _measure_shared_texts(archive: ZipFile, parts: Iterable[str], cells: int, job: Job) -> None:
    """The file holds a repeated text once, but calamine copies it into each of its cells."""
    if _SHARED_TEXTS not in archive.namelist():
        return
    starts, offset = array("q"), 0
    for chunk in _chunks(archive, _SHARED_TEXTS, job):
        starts.extend(offset + found.start() for found in _SHARED_TEXT.finditer(chunk))
        offset += len(chunk)
    starts.append(offset)
    sizes = array("q", (end - start for start, end in pairwise(starts)))
    if max(sizes, default=0) * cells <= limits.UNPACKED_BYTES:
        return
    total = 0
    for part in parts:
        for chunk in _chunks(archive, part, job):
            used = map(int, _SHARED_CELL.findall(chunk))
            total += sum(sizes[number] for number in used if number < len(sizes))
            limits.check_unpacked_size(total)


def _measure_open_document(chunks: Iterator[bytes]) -> None:
    """Here one tag may stand for a million rows, and calamine loads every sheet at once."""
    cells = earlier_sheets = height = width = line = column = row_repeats = 0
    for chunk in chunks:
        for tag, attributes in _OPEN_DOCUMENT_TAG.findall(chunk):
            repeats = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
            if not tag:
                earlier_sheets += height * width
                height = width = line = 0
            elif tag == b"-row":
                line, column, row_repeats = line + repeats, 0, repeats
            else:
                column += repeats
                if b"value-type" in attributes:
                    height, width = line, max(width, column)
                    cells += repeats * row_repeats
        limits.check_cell_count(cells)
        limits.check_span(earlier_sheets + height * width, _cell_name(height, width))


def _cell_name(line: int, width: int) -> str:
    return f"{column_letters(max(width - 1, 0))}{line}"


def _padded_cells(chunks: Iterator[bytes], digits: dict[int, int]) -> Padding:
    padding: Padding = defaultdict(list)
    for chunk in chunks:
        for letters, line, style in _STYLED_CELL.findall(chunk):
            if int(style) in digits:
                padding[int(line)].append((column_index(letters.decode()), digits[int(style)]))
    return padding


def _padding_styles(archive: ZipFile) -> dict[int, int]:
    """The number of digits for each cell style with a format such as 000000."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = {
        entry.get("numFmtId"): len(zeros[1])
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
        if (zeros := _ZEROS.fullmatch(entry.get("formatCode", "")))
    }
    return {
        number: formats[style.get("numFmtId")]
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if style.get("numFmtId") in formats
    }


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Where in the archive each sheet is. Writers differ in case, slashes and how paths begin."""
    parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
    links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {
        link.get("Id"): str(PurePosixPath("xl", re.sub("^/?xl/", "", link.get("Target", ""))))
        for link in links
    }
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    return {
        sheet.get("name", ""): parts[targets[link].lower()]
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and targets.get(link, "").lower() in parts
    }


def _chunks(archive: ZipFile, part: str, job: Job) -> Iterator[bytes]:
    """The XML of `part` in pieces that end after a closing tag, so that no cell is cut."""
    size, rest = archive.getinfo(part).file_size, b""
    with archive.open(part) as stream:
        while fresh := stream.read(_CHUNK):
            job.report(tr("Opening the workbook"), stream.tell(), size)
            whole = rest + fresh
            cut = max(whole.rfind(b"</"), 0)
            cut = cut + 2 if len(whole) - cut < _CHUNK else len(whole)
            yield whole[:cut]
            rest = whole[cut:]
    yield rest
