"""Workbooks that are ready to read and to print.

openpyxl writes everything around the cells. The cells come from `xlsx_rows`, straight into the
archive: openpyxl would take several times as long, and put them in the temporary folder first.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain, islice
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.cells import column_letters
from matchdesk.tables.output import Sheet, SheetChart, Value
from matchdesk.tables.xlsx_rows import RowWriter, escape, sheet_name, shown_width, units

SHEET_ROWS = 1_048_576

_SHEET_BYTES = 1_900_000_000  # past 2 GB it takes zip64, which older programs cannot open
_COMPRESSION = 2  # the usual 6 takes three times as long, for a fifth less
_ROWS_AT_ONCE = 200
_NARROWEST, _WIDEST, _WIDEST_IN_A_CROWD = 8, 60, 36
_PORTRAIT_WIDTH = 90  # an A4 page, in column widths
_WIDEST_FITTED = 3 * _PORTRAIT_WIDTH  # a wider table would shrink to specks on one page
_INLINE_LIST_LENGTH = 255

Rows = Iterator[Sequence[Value]]


def write_workbook(stream: BinaryIO, sheets: Sequence[Sheet], job: Job) -> None:
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=_COMPRESSION) as archive:
        book = _Book(archive)
        for at, sheet in enumerate(sheets):
            book.add(sheet, job.part(0.95 * at / len(sheets), 0.95 * (at + 1) / len(sheets)))
        book.finish(job.part(0.95, 1))


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._workbook: Any = Workbook()
        self._workbook.remove(self._workbook.worksheets[0])
        self._workbook.properties.creator = "MatchDesk"
        self._long_texts: list[list[Value]] = []
        self._choices: list[str] = []
        self._choices_name = sheet_name(tr("Choices"), [])

    def add(self, sheet: Sheet, job: Job) -> None:
        """Write `sheet`, going on in further sheets when one is full."""
        rows = sheet.tracked_rows(job)
        top = list(islice(rows, _ROWS_AT_ONCE))
        widths = _widths(sheet, top)
        rows = chain(top, rows)
        self._add_page(sheet, widths, rows, sheet.chart)
        for first in rows:
            self._add_page(sheet, widths, chain([first], rows), None)

    def finish(self, job: Job) -> None:
        if self._long_texts:
            columns = [tr("Sheet"), tr("Cell"), tr("Part"), tr("Text")]
            self.add(Sheet(tr("Long texts"), columns, self._long_texts), job)
        if self._choices:
            page = self._workbook.create_sheet(self._choices_name)
            page.sheet_state, page.column_dimensions["A"].width = "hidden", _WIDEST
            writer = RowWriter(page, Sheet("", [""], []), [_WIDEST], [])
            cells = "".join(writer.row([choice]) for choice in self._choices)
            self._archive.writestr(self._part(), _opening(page) + cells.encode() + _closing(page))
        _Packager(self._workbook, self._archive).write_data()

    def _add_page(
        self, sheet: Sheet, widths: Sequence[int], rows: Rows, chart: SheetChart | None
    ) -> None:
        taken = [*self._workbook.sheetnames, self._choices_name]
        page = self._workbook.create_sheet(sheet_name(sheet.name, taken))
        writer = RowWriter(page, sheet, widths, self._long_texts)
        heading = writer.heading()
        header = writer.height
        _lay_out(page, sheet, widths, header)
        with self._archive.open(self._part(), "w") as part:
            size = part.write(_opening(page) + heading.encode())
            while size < _SHEET_BYTES:
                some = islice(rows, min(_ROWS_AT_ONCE, SHEET_ROWS - writer.height))
                if not (cells := "".join(map(writer.row, some))):
                    break
                size += part.write(cells.encode())
            if header == 1:
                page.auto_filter.ref = f"A1:{writer.last_column}{writer.height}"
            self._add_drop_downs(page, sheet, header + 1, max(writer.height, header + 1))
            if chart and writer.height > header:
                _draw(page, sheet.columns, chart, header, writer.height)
            part.write(_closing(page))

    def _part(self) -> str:
        """Where openpyxl will say that the newest sheet is."""
        return f"xl/worksheets/sheet{len(self._workbook.worksheets)}.xml"

    def _add_drop_downs(self, page: Any, sheet: Sheet, first: int, last: int) -> None:
        for column, choices in sheet.choices.items():
            if choices:
                letters = column_letters(sheet.columns.index(column))
                # A warning, not a refusal: the user may know a better answer than those on offer.
                rule = DataValidation(
                    "list", allow_blank=True, showErrorMessage=True, errorStyle="warning"
                )
                rule.formula1 = self._list_of(choices)
                rule.add(f"{letters}{first}:{letters}{last}")
                page.data_validations.append(rule)

    def _list_of(self, choices: Sequence[str]) -> str:
        inline = ",".join(choices)
        plain = all(choice.replace(" ", "").isalnum() for choice in choices)
        if plain and units(inline) <= _INLINE_LIST_LENGTH:
            return f'"{inline}"'
        first = len(self._choices) + 1
        self._choices += choices
        return f"{quote_sheetname(self._choices_name)}!$A${first}:$A${len(self._choices)}"


class _Packager(ExcelWriter):
    """Adds the styles, charts and lists of parts, around sheets that are in the archive already."""

    def write_worksheet(self, ws: Any) -> None:
        ws._drawing = SpreadsheetDrawing()
        ws._drawing.charts = ws._charts
        self.manifest.append(ws)


def _opening(page: Any) -> bytes:
    return _without_cells(page)[0] + b"<sheetData>"


def _closing(page: Any) -> bytes:
    return b"</sheetData>" + _without_cells(page)[1]


def _without_cells(page: Any) -> list[bytes]:
    """The sheet's XML before its cells and after them."""
    writer: Any = WorksheetWriter(page, BytesIO())
    # All of the top but the sheet's size, which is not known yet and may be left out.
    writer.write_properties()
    writer.write_views()
    writer.write_format()
    writer.write_cols()
    writer.write_tail()
    page._rels = writer._rels
    xml: bytes = writer.read()
    end = xml.index(b"</cols>") + len(b"</cols>")
    return [xml[:end], xml[end:]]


def _lay_out(page: Any, sheet: Sheet, widths: Sequence[int], header: int) -> None:
    for at, width in enumerate(widths):
        dimension = page.column_dimensions[column_letters(at)]
        dimension.width = width
        dimension.hidden = at < len(sheet.columns) and sheet.columns[at] in sheet.hidden
    if header == 1:
        page.freeze_panes = "A2"
    page.print_title_rows = f"{header}:{header}"
    page.page_setup.paperSize = page.PAPERSIZE_A4
    page.page_setup.orientation = "landscape" if sum(widths) > _PORTRAIT_WIDTH else "portrait"
    page.sheet_properties.pageSetUpPr.fitToPage = sum(widths) <= _WIDEST_FITTED
    page.page_setup.fitToHeight = 0
    page.oddFooter.left.text, page.oddFooter.right.text = "&A", "&P / &N"


def _draw(page: Any, columns: Sequence[str], chart: SheetChart, header: int, height: int) -> None:
    last = min(height, header + (chart.rows or height))
    drawing: Any = BarChart() if chart.kind == "bar" else LineChart()
    for name in chart.values:
        at = columns.index(name) + 1
        drawing.add_data(Reference(page, at, header, at, last), titles_from_data=True)
    at = columns.index(chart.labels) + 1
    drawing.set_categories(Reference(page, at, header + 1, at, last))
    if chart.title:
        drawing.title = escape(chart.title)
        drawing.title.overlay = False
    for series in drawing.series:
        series.smooth = False
    # Unless told, Excel hides the axes and gives each bar of a lone series its own colour.
    drawing.x_axis.delete = drawing.y_axis.delete = drawing.varyColors = False
    if len(chart.values) == 1:
        drawing.legend = None
    if header == 1:
        drawing.width, drawing.height = 20, 10
        page.add_chart(drawing, f"{column_letters(len(columns) + 1)}2")
    else:
        drawing.width, drawing.height = 15.5, 8
        page.add_chart(drawing, f"A{height + 2}")


def _widths(sheet: Sheet, rows: Sequence[Sequence[Value]]) -> list[int]:
    """A table under a title is stretched to the width of the page."""
    widths = [_column_width(name, rows, at) for at, name in enumerate(sheet.columns or [""])]
    if sum(widths) > _WIDEST_FITTED:
        widths = [min(width, _WIDEST_IN_A_CROWD) for width in widths]
    stretch = max(_PORTRAIT_WIDTH / sum(widths), 1) if sheet.title or sheet.intro else 1
    return [int(width * stretch) for width in widths]


def _column_width(name: str, rows: Sequence[Sequence[Value]], at: int) -> int:
    values = (value for row in rows for value in row[at : at + 1] if value is not None)
    texts = (f"{value:.4f}" if isinstance(value, float) else str(value) for value in values)
    longest = max(map(shown_width, texts), default=0)
    # The filter button takes room from the name.
    return min(max(longest + 2, shown_width(name) + 4, _NARROWEST), _WIDEST)
