"""A worksheet's rows as XML, in which any text is text and fits what the format allows."""

import math
import re
from collections.abc import Collection, Sequence
from typing import Any
from xml.sax.saxutils import escape as escape_xml

from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.cell_range import CellRange

from matchdesk.language import tr
from matchdesk.tables.cells import column_letters
from matchdesk.tables.output import Sheet, Value

_CELL_UNITS = 32_767
_NAME_UNITS = 31
_PIECE = 32_000  # leaves room for the words that say where a text goes on

# Characters that XML cannot hold, and an underscore that would be read as the start of an escape.
_UNWRITABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
    r"|_(?=x[0-9A-Fa-f]{4}[_\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff])"
)
_NEEDS_CARE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff_&<>]")
_NOT_IN_NAMES = re.compile(r"[\\/?*\[\]:\x00-\x1f\ud800-\udfff\ufffe\uffff]")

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
        # A figure at the right would touch the next column's text, far from its own name.
        figures = Alignment("left", "top")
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
        if len(text) < _CELL_UNITS // 2 and not _NEEDS_CARE.search(text) and text == text.strip():
            return f' s="{style}" t="inlineStr"><is><t>{text}</t></is></c>'
        written = escape(text)
        if len(written) > _CELL_UNITS // 2 and units(written) > _CELL_UNITS:
            first, *rest = _cut(text)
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


def escape(text: str) -> str:
    """`text` with Excel's own escapes (_x000B_), which it turns back when it opens the file."""
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def units(text: str) -> int:
    """Length as Excel counts it, with two for a rare character or an emoji."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _cut(text: str) -> list[str]:
    """`text` in pieces that each fit a cell once escaped."""
    pieces = []
    while text:
        size = _PIECE
        while (used := units(escape(text[:size]))) > _PIECE:
            size = min(size, len(text)) * _PIECE // used
        pieces.append(text[:size])
        text = text[size:]
    return pieces


def shown_width(text: str) -> int:
    """In Excel's column widths, of which a Chinese character takes two."""
    return (len(text) + len(text.encode("utf-8", "replace"))) // 2


def sheet_name(wanted: str, taken: Collection[str]) -> str:
    """The nearest name that Excel accepts and no other sheet has."""
    base = _NOT_IN_NAMES.sub(" ", wanted).strip("' ") or "Sheet"
    # Excel keeps the name History for itself.
    refused = {name.casefold() for name in taken} | {"history"}
    ending, copy = "", 1
    while True:
        stem = base[:_NAME_UNITS]
        while units(stem + ending) > _NAME_UNITS:
            stem = stem[:-1]
        name = stem.rstrip("' ") + ending
        if name.casefold() not in refused:
            return name
        copy += 1
        ending = f" ({copy})"
