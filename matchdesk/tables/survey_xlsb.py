"""As `survey`, for a binary workbook. The records are those of Microsoft's [MS-XLSB]."""

import struct
from collections import defaultdict
from collections.abc import Iterator

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.number_formats import Format, Formats, number_format
from matchdesk.tables.package import Package

_ROW, _SHARED_CELL, _SHARED_TEXT, _FORMAT, _STYLE, _SHEET, _CELL_STYLES = 0, 7, 19, 44, 47, 156, 617
_FILLED_CELLS = range(2, 12)
_ROWS_BETWEEN_CHECKS = 1_000


def survey_xlsb(package: Package, job: Job) -> dict[str, Formats]:
    """Refuse a workbook that is too large. Otherwise, each sheet's formats by its name."""
    links, styles = package.links("xl/workbook.bin"), _styles(package)
    shared = _records(package, "xl/sharedStrings.bin")
    sizes = [len(body) for kind, body in shared if kind == _SHARED_TEXT]
    sheets: dict[str, Formats] = {}
    cells = texts = 0
    for name, link in _sheets(package):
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
                if kind == _SHARED_CELL:
                    texts += sizes[struct.unpack_from("<I", body, 8)[0]]
                elif style in styles:
                    formats[line].append((column, styles[style]))
        limits.check_span(height, width)
    limits.check_cell_count(cells)
    limits.check_unpacked_size(texts)
    return sheets


def _sheets(package: Package) -> Iterator[tuple[str, str]]:
    """Each one's name, and the id of the link to its part."""
    for kind, body in _records(package, "xl/workbook.bin"):
        if kind == _SHEET:
            link = _text(body, 8)
            yield _text(body, 12 + 2 * len(link)), link


def _styles(package: Package) -> dict[int, Format]:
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
