"""Web pages and Excel 2003 XML, which many office systems export under the name .xls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from lxml import etree

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.grid import Grid, Line, Merge, SheetCells, collect

_PAGE_START = re.compile(r"\s*<(?:[!?]|(?:html|head|meta|body|style|table|div|workbook)\b)", re.I)
_TABLE = re.compile(r"<(?:ss:)?table\b|</html>", re.I)
_SPREADSHEET = "urn:schemas-microsoft-com:office:spreadsheet"
_SS = f"{{{_SPREADSHEET}}}"
_EXCEL_XML_START = re.compile(rf"<(?:ss:)?Workbook\b[^>]*{_SPREADSHEET}")
_CHUNK = 1 << 18
_LINE_BREAK = "\ue000"  # stands in for <br> while the page's own line ends are collapsed
_SPACES = re.compile(r"[ \t\r\n]+")


@dataclass
class _Found:
    """A table that is being gathered, row by row."""

    name: str
    rows: list[Line] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    covered_until: dict[int, int] = field(default_factory=dict)  # column: line
    width: int = 0

    def start_row(self, line: int = 0) -> None:
        limits.check_shape(len(self.rows), self.width)
        self.rows.append((line or (self.rows[-1][0] + 1 if self.rows else 1), []))

    def add_cell(self, text: str, across: int, down: int, column: int = 0) -> None:
        line, cells = self.rows[-1]
        start = max(len(cells), column)
        while self.covered_until.get(start, 0) >= line:
            start += 1
        across = min(across, limits.COLUMNS)
        self.width = max(self.width, start + 1)
        limits.check_shape(1, self.width)
        cells += [""] * (start - len(cells)) + [text] + [""] * (across - 1)
        if down > 1:
            self.merges.append(Merge(start, line, line + down - 1))
            self.covered_until |= dict.fromkeys(range(start, start + across), line + down - 1)

    def grid(self, job: Job) -> Grid:
        return replace(collect(self.rows, len(self.rows), job), merges=self.merges, lengths=())


def is_markup(text: str) -> bool:
    return bool(_PAGE_START.match(text) and _TABLE.search(text))


def markup_pages(text: str, job: Job) -> list[SheetCells]:
    """Raises `SyntaxError` for XML that is damaged."""
    read = _excel_xml_tables if _EXCEL_XML_START.search(text, 0, 4096) else _html_tables
    return [SheetCells(table.name, partial(_Found.grid, table)) for table in read(text, job)]


def _html_tables(text: str, job: Job) -> list[_Found]:
    tables: dict[object, _Found] = {}
    parser = etree.HTMLPullParser(tag="tr", encoding="utf-8", huge_tree=True)
    for row in _rows(parser, text, job):
        owner = next(row.iterancestors("table"), None)
        if owner not in tables:
            tables[owner] = _Found(str(len(tables) + 1))
        table = tables[owner]
        table.start_row()
        for cell in row.iterchildren("td", "th"):
            table.add_cell(_shown(cell), _number(cell, "colspan", 1), _number(cell, "rowspan", 1))
    return list(tables.values())


def _shown(cell: Any) -> str:
    if len(cell):
        etree.strip_elements(cell, "script", "style", with_tail=False)
        for element in cell.iter("br", "p", "div", "li"):
            element.tail = _LINE_BREAK + (element.tail or "")
    return _SPACES.sub(" ", "".join(cell.itertext())).replace(_LINE_BREAK, "\n")


def _excel_xml_tables(text: str, job: Job) -> list[_Found]:
    tables: dict[str, _Found] = {}
    parser = etree.XMLPullParser(tag=f"{_SS}Row", encoding="utf-8", resolve_entities=False)
    for row in _rows(parser, text.lstrip(), job):
        names = (sheet.get(f"{_SS}Name", "") for sheet in row.iterancestors(f"{_SS}Worksheet"))
        name = next(names, "")
        table = tables.setdefault(name, _Found(name))
        table.start_row(_number(row, f"{_SS}Index", 0))
        for cell in row.iterchildren(f"{_SS}Cell"):
            table.add_cell(
                _value(cell.find(f"{_SS}Data")),
                across=_number(cell, f"{_SS}MergeAcross", 0) + 1,
                down=_number(cell, f"{_SS}MergeDown", 0) + 1,
                column=_number(cell, f"{_SS}Index", 1) - 1,
            )
    return list(tables.values())


def _value(data: Any) -> str:
    if data is None:
        return ""
    text = "".join(data.itertext())
    if data.get(f"{_SS}Type") == "DateTime":
        return text[:19].replace("T", " ").removesuffix(" 00:00:00")
    return text


def _rows(parser: Any, text: str, job: Job) -> Iterator[Any]:
    """Each row as it is parsed, dropped afterwards so that the whole page is never a tree."""

    def parsed() -> Iterator[Any]:
        for _, row in parser.read_events():
            yield row
            row.clear()

    for block in job.blocks(tr("Reading the table"), len(text), _CHUNK):
        parser.feed(text[block].encode())
        yield from parsed()
    parser.close()
    yield from parsed()


def _number(element: Any, attribute: str, default: int) -> int:
    value = element.get(attribute, "")
    return int(value) if value.isdecimal() and len(value) < 10 else default
