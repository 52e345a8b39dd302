"""A worksheet's rows as XML, in which text is always text."""

import math
from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape as escape_xml

from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.cell_range import CellRange

from matchdesk.language import tr
from matchdesk.tables.cells import column_letters
from matchdesk.tables.output import Sheet, Value
from matchdesk.tables.xlsx_text import CELL_UNITS, cut, escape, shown_width, units

_MOST_LINES, _LINE_POINTS, _TITLE_POINTS = 8, 15, 26
_EXACT_BELOW = 10**15
_REMEMBERED_TEXTS = 8_000

_TOP = Alignment(vertical="top")
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_TITLE = Font(name="Calibri", size=16, bold=True)
_HEADER = {
    "font": Font(name="Calibri", size=11, bold=True),
    "fill": PatternFill("solid", fgColor="DDE6F0"),
    "alignment": Alignment(vertical="center", wrap_text=True),
}


class RowWriter:
    """Gives the rows of `page` from the top down. What no cell can hold goes to `long_texts`."""

    def __init__(
        self, page: Any, sheet: Sheet, widths: Sequence[int], long_texts: list[list[Value]]
    ) -> None:
        self.height = 0
        self._page, self._sheet, self._widths, self._long_texts = page, sheet, widths, long_texts
        self._letters = list(map(column_letters, range(len(widths))))
        self.last_column = self._letters[-1]
        # A cell formatted as text stays text when it is edited, but old Excel shows a long one
        # as ####. There, the apostrophe that Excel hides does the same.
        self._short = self._style(alignment=_TOP, number_format="@")
        self._long = self._style(alignment=_WRAPPED, quotePrefix=True)
        # In a report's wide columns, a figure at the right would stand under the next name.
        figures = Alignment("left", "top") if sheet.title else _TOP
        self._numbers = [
            self._style(alignment=figures, number_format=sheet.formats.get(name, "General"))
            for name in sheet.columns
        ]
        # Most columns repeat themselves, so each keeps the XML of its latest short texts.
        self._known: list[dict[Value, str]] = [{} for _ in widths]
        self._is_tall = False

    def heading(self) -> str:
        """The title, the sentences below it and the names of the columns."""
        sheet, rows = self._sheet, []
        if sheet.title:
            style = self._style(font=_TITLE, alignment=_WRAPPED, quotePrefix=True)
            rows.append(self._across(sheet.title, style, _TITLE_POINTS))
        rows += [self._across(sentence, self._long, _LINE_POINTS) for sentence in sheet.intro]
        self.height += 2 if rows else 1
        style = self._style(**_HEADER, number_format="@")
        names = "".join(
            f'<c r="{self._letters[at]}{self.height}"{self._text(name, at, style)}'
            for at, name in enumerate(sheet.columns)
        )
        return "".join([*rows, _row(self.height, names)])

    def row(self, values: Sequence[Value]) -> str:
        self.height += 1
        self._is_tall = False
        contents = list(map(dict.get, self._known, values))
        for at, content in enumerate(contents):
            if content is None:
                contents[at] = self._content(values[at], at)
        line = str(self.height)
        cells = [
            f'<c r="{letters}{line}"{content}'
            for letters, content in zip(self._letters, contents, strict=False)
            if content
        ]
        # Left to itself, Excel lets one long answer fill the screen.
        return _row(self.height, "".join(cells), self._is_tall * _MOST_LINES * _LINE_POINTS)

    def _content(self, value: Value, at: int) -> str:
        """What follows a cell's address; nothing for an empty one."""
        if isinstance(value, int) and abs(value) >= _EXACT_BELOW:
            value = str(value)
        if not isinstance(value, str):
            if value is None or not math.isfinite(value):
                return ""
            kind = ' t="b"' if isinstance(value, bool) else ""
            return f' s="{self._numbers[at]}"{kind}><v>{value:.16g}</v></c>'
        if not value:
            return ""
        lines = shown_width(value) // self._widths[at] + value.count("\n") + 1
        content = self._text(value, at, self._long if lines > 1 else self._short)
        if lines > _MOST_LINES:
            self._is_tall = True
        else:
            if len(known := self._known[at]) >= _REMEMBERED_TEXTS:
                known.clear()
            known[value] = content
        return content

    def _text(self, text: str, at: int, style: int) -> str:
        written = escape(text)
        if len(written) > CELL_UNITS // 2 and units(written) > CELL_UNITS:
            first, *rest = cut(text)
            place = [self._page.title, f"{self._letters[at]}{self.height}"]
            self._long_texts += [[*place, part, piece] for part, piece in enumerate(rest, 2)]
            written = escape(first) + tr("… [goes on in the sheet “Long texts”]")
        keep = ' xml:space="preserve"' if "\n" in written or written != written.strip() else ""
        return f' s="{style}" t="inlineStr"><is><t{keep}>{escape_xml(written)}</t></is></c>'

    def _across(self, text: str, style: int, points: int) -> str:
        """One cell as wide as the table. Excel does not work out the height of such a row."""
        self.height += 1
        if len(self._widths) > 1:
            self._page.merged_cells.add(
                CellRange(f"A{self.height}:{self.last_column}{self.height}")
            )
        lines = shown_width(text) * points // _LINE_POINTS // (sum(self._widths) - 6) + 1
        cell = f'<c r="A{self.height}"{self._text(text, 0, style)}'
        return _row(self.height, cell, lines * points + 4)

    def _style(self, **settings: object) -> int:
        model: Any = Cell(self._page, 1, 1)
        for name, value in settings.items():
            setattr(model, name, value)
        return int(model.style_id)


def _row(line: int, cells: str, points: int = 0) -> str:
    height = f' ht="{points}" customHeight="1"' if points else ""
    return f'<row r="{line}"{height}>{cells}</row>'
