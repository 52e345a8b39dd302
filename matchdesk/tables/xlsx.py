"""Workbooks that are ready to read: frozen header, filters, widths and wrapped text."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.grid import column_letters
from matchdesk.tables.output import Sheet, SheetChart, Value
from matchdesk.tables.xlsx_text import CELL_UNITS, cut, escape, sheet_name, shown_width, units

SHEET_ROWS = 1_048_576

_MEASURED_ROWS = 200
_NARROWEST, _WIDEST = 8, 60
_MOST_LINES, _LINE_POINTS = 8, 15
_INLINE_LIST_LENGTH = 255
_EXACT_BELOW = 10**15

_TOP = Alignment(vertical="top")
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_HEADER = {
    "font": Font(name="Calibri", size=11, bold=True),
    "fill": PatternFill("solid", fgColor="DDE6F0"),
    "alignment": Alignment(vertical="center", wrap_text=True),
}


def write_workbook(path: Path, sheets: Sequence[Sheet], job: Job) -> None:
    book = _Book()
    try:
        for at, sheet in enumerate(sheets):
            book.add(sheet, job.part(0.95 * at / len(sheets), 0.95 * (at + 1) / len(sheets)))
        book.add_appendices(job.part(0.95, 1))
        # Workbook.save would leave the zip open on a full disk.
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(book.workbook, archive).write_data()
    except BaseException:
        book.discard()
        raise


class _Book:
    def __init__(self) -> None:
        self.workbook: Any = Workbook(write_only=True)
        self.workbook.properties.creator = "MatchDesk"
        self._long_texts: list[list[Value]] = []
        self._lists: list[tuple[DataValidation, Sequence[str]]] = []

    def add(self, sheet: Sheet, job: Job) -> None:
        """Write `sheet`, going on in further sheets when one is full."""
        rows = sheet.tracked_rows(job)
        top = list(islice(rows, _MEASURED_ROWS))
        widths = [_column_width(name, top, at) for at, name in enumerate(sheet.columns)]
        rows = chain(top, rows)
        page = self._add_page(sheet, widths, rows)
        if sheet.chart and page.height > 1:
            page.draw(sheet.chart)
        for first in rows:
            self._add_page(sheet, widths, chain([first], rows))

    def add_appendices(self, job: Job) -> None:
        if self._long_texts:
            columns = [tr("Sheet"), tr("Cell"), tr("Part"), tr("Text")]
            self.add(Sheet(tr("Long texts"), columns, self._long_texts), job)
        if self._lists:
            page = _Page(self._create(tr("Choices")), Sheet("", [""], []), [_WIDEST], [])
            page.worksheet.sheet_state = "hidden"
            name = quote_sheetname(page.worksheet.title)
            for rule, choices in self._lists:
                rule.formula1 = f"{name}!$A${page.height + 1}:$A${page.height + len(choices)}"
                for choice in choices:
                    page.append([choice])

    def discard(self) -> None:
        """openpyxl streams rows into temporary files, which must not outlive a failed export."""
        for worksheet in self.workbook.worksheets:
            with suppress(Exception):
                worksheet.close()
            with suppress(Exception):
                worksheet._writer.cleanup()

    def _create(self, name: str) -> Any:
        return self.workbook.create_sheet(sheet_name(name, self.workbook.sheetnames))

    def _add_page(
        self, sheet: Sheet, widths: Sequence[int], rows: Iterator[Sequence[Value]]
    ) -> "_Page":
        page = _Page(self._create(sheet.name), sheet, widths, self._long_texts)
        page.append_header()
        for row in islice(rows, SHEET_ROWS - 1):
            page.append(row)
        last_column = column_letters(max(len(sheet.columns) - 1, 0))
        page.worksheet.auto_filter.ref = f"A1:{last_column}{page.height}"
        for column, choices in sheet.choices.items():
            if choices:
                letters = column_letters(sheet.columns.index(column))
                rule = self._drop_down(choices)
                rule.add(f"{letters}2:{letters}{max(page.height, 2)}")
                page.worksheet.data_validations.append(rule)
        return page

    def _drop_down(self, choices: Sequence[str]) -> DataValidation:
        # A warning, not a refusal: the user may know a better answer than those on offer.
        rule = DataValidation("list", allow_blank=True, showErrorMessage=True, errorStyle="warning")
        inline = ",".join(choices)
        plain = all(choice.replace(" ", "").isalnum() for choice in choices)
        if plain and units(inline) <= _INLINE_LIST_LENGTH:
            rule.formula1 = f'"{inline}"'
        else:
            self._lists.append((rule, choices))
        return rule


class _Page:
    """One worksheet, written from the top down."""

    def __init__(
        self, worksheet: Any, sheet: Sheet, widths: Sequence[int], long_texts: list[list[Value]]
    ) -> None:
        self.worksheet = worksheet
        self.height = 0
        self._sheet, self._widths, self._long_texts = sheet, widths, long_texts
        # A cell formatted as text stays text when it is edited, but old Excel shows a long one
        # as ####. There, the apostrophe that Excel hides does the same.
        self._short = self._style(alignment=_TOP, number_format="@")
        self._long = self._style(alignment=_WRAPPED, quotePrefix=True)
        self._numbers = [
            self._style(alignment=_TOP, number_format=sheet.formats.get(name, "General"))
            for name in sheet.columns
        ]
        for at, (name, width) in enumerate(zip(sheet.columns, widths, strict=True)):
            dimension = worksheet.column_dimensions[column_letters(at)]
            dimension.width, dimension.hidden = width, name in sheet.hidden

    def append_header(self) -> None:
        self.worksheet.freeze_panes = "A2"
        self.worksheet.print_title_rows = "1:1"
        self.height += 1
        style = self._style(**_HEADER, number_format="@")
        names = enumerate(self._sheet.columns)
        self.worksheet.append([self._text_cell(name, at, style) for at, name in names])

    def append(self, row: Sequence[Value]) -> None:
        self.height += 1
        cells: list[Cell | None] = []
        most_lines = 1
        for at, value in enumerate(row):
            if isinstance(value, int) and abs(value) >= _EXACT_BELOW:
                value = str(value)
            if isinstance(value, str) and value:
                lines = shown_width(value) // self._widths[at] + value.count("\n") + 1
                most_lines = max(most_lines, lines)
                cells.append(self._text_cell(value, at, self._long if lines > 1 else self._short))
            elif value is None or isinstance(value, str) or not math.isfinite(value):
                cells.append(None)
            else:
                cells.append(Cell(self.worksheet, 1, 1, value, self._numbers[at]))
        # Left to itself, Excel lets one long answer fill the screen.
        if most_lines > _MOST_LINES:
            self.worksheet.row_dimensions[self.height].height = _MOST_LINES * _LINE_POINTS
        self.worksheet.append(cells)
        self.worksheet.row_dimensions.pop(self.height, None)

    def draw(self, chart: SheetChart) -> None:
        columns = self._sheet.columns
        last = min(self.height, (chart.rows or self.height) + 1)
        drawing: Any = BarChart() if chart.kind == "bar" else LineChart()
        for name in chart.values:
            at = columns.index(name) + 1
            drawing.add_data(Reference(self.worksheet, at, 1, at, last), titles_from_data=True)
        at = columns.index(chart.labels) + 1
        drawing.set_categories(Reference(self.worksheet, at, 2, at, last))
        if chart.title:
            drawing.title = escape(chart.title)
            drawing.title.overlay = False
        for series in drawing.series:
            series.smooth = False
        # Unless told, Excel hides the axes and gives each bar of a lone series its own colour.
        drawing.x_axis.delete = drawing.y_axis.delete = drawing.varyColors = False
        if len(chart.values) == 1:
            drawing.legend = None
        drawing.width, drawing.height = 20, 10
        self.worksheet.add_chart(drawing, f"{column_letters(len(columns) + 1)}2")

    def _text_cell(self, text: str, column: int, style: Any) -> Cell:
        written = escape(text)
        if len(written) > CELL_UNITS // 2 and units(written) > CELL_UNITS:
            first, *rest = cut(text)
            place = f"{column_letters(column)}{self.height}"
            title = self.worksheet.title
            self._long_texts += [[title, place, part, piece] for part, piece in enumerate(rest, 2)]
            written = escape(first) + tr("… [goes on in the sheet “Long texts”]")
        cell = Cell(self.worksheet, 1, 1, written, style)
        cell.data_type = "s"  # openpyxl takes =… for a formula and #N/A for an error
        return cell

    def _style(self, **settings: object) -> Any:
        """A style to share among cells: setting it on each takes longer than writing them."""
        model: Any = WriteOnlyCell(self.worksheet)
        for name, value in settings.items():
            setattr(model, name, value)
        return model._style


def _column_width(name: str, rows: Sequence[Sequence[Value]], at: int) -> int:
    values = (value for row in rows for value in row[at : at + 1] if value is not None)
    texts = (f"{value:.4f}" if isinstance(value, float) else str(value) for value in values)
    longest = max(map(shown_width, texts), default=0)
    # The filter button takes room from the name.
    return min(max(longest + 2, shown_width(name) + 4, _NARROWEST), _WIDEST)
