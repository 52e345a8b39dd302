"""A document's paragraphs and tables, with marks on them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from matchdesk.gui.theme import colours
from matchdesk.language import tr
from matchdesk.text.document import Block, Document, Part, Span, TableCell

_BLANK = re.compile(r"^\s+$|\s{3,}")  # and not the padding around a value
_RULES = str.maketrans(" \u3000", "_＿")
_NO_DOCUMENT = Document([Block("")])
_MOST_CELLS = 20_000  # a larger grid would freeze the window, so it is shown as lines


class Mark(NamedTuple):
    span: Span
    background: str
    text: str | None = None
    wavy: bool = False


class TextPane(QTextEdit):
    clicked = Signal(int)  # an offset into the document's text
    resized = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(8)
        self._document = _NO_DOCUMENT
        self._positions = [0]  # where each block starts in the shown text

    @property
    def middle(self) -> int:
        """The offset of the text in the middle of the pane."""
        return self._offset(self.cursorForPosition(self.viewport().rect().center()).position())

    @property
    def selection(self) -> Span:
        cursor = self.textCursor()
        return self._offset(cursor.selectionStart()), self._offset(cursor.selectionEnd())

    def show_document(self, document: Document | None) -> None:
        self._document = document or _NO_DOCUMENT
        self.setExtraSelections([])
        self.clear()
        writer = _Writer(QTextCursor(self.document()))
        writer.write(self._document.blocks)
        self._positions = writer.positions
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark(self, marks: Iterable[Mark]) -> None:
        selections = []
        for mark in marks:
            for cursor in self._cursors(mark.span):
                selection = QTextEdit.ExtraSelection()
                selection.cursor = cursor
                selection.format.setBackground(QColor(mark.background))
                if mark.text:
                    selection.format.setForeground(QColor(mark.text))
                if mark.wavy:
                    selection.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                selections.append(selection)
        self.setExtraSelections(selections)

    def centre_on(self, offset: int) -> None:
        cursor, bar = QTextCursor(self.document()), self.verticalScrollBar()
        cursor.setPosition(self._position(offset))
        self.document().documentLayout().documentSize()  # Qt lays a long text out lazily
        below = self.cursorRect(cursor).center().y() - self.viewport().height() // 2
        bar.setValue(bar.value() + below)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.textCursor().hasSelection():
            self.clicked.emit(self._offset(self.textCursor().position()))

    def _cursors(self, span: Span) -> Iterator[QTextCursor]:
        """One for each block, since Qt widens a selection across cells to whole cells."""
        document, last = self._document, self.document().characterCount() - 1
        first = document.line_at(span[0])
        for line, block in enumerate(document.blocks_in(span), first):
            start = self._position(max(span[0], document.starts[line]))
            end = self._position(min(span[1], document.starts[line] + len(block.text)))
            if line == first or start < end:
                cursor = QTextCursor(self.document())
                cursor.setPosition(start)
                # A place with no text is shown on the character after it.
                cursor.setPosition(min(max(end, start + 1), last), QTextCursor.MoveMode.KeepAnchor)
                yield cursor

    def _position(self, offset: int) -> int:
        line = self._document.line_at(offset)
        within = self._document.blocks[line].text[: offset - self._document.starts[line]]
        last = self.document().characterCount() - 1
        return min(self._positions[line] + _units(within), last)

    def _offset(self, position: int) -> int:
        line = max(bisect_right(self._positions, position) - 1, 0)
        units = max(position - self._positions[line], 0)
        text = self._document.blocks[line].text.encode("utf-16-le")[: 2 * units]
        return self._document.starts[line] + len(text.decode("utf-16-le", "ignore"))


class _Writer:
    """Writes blocks character for character, and notes where each one starts."""

    def __init__(self, cursor: QTextCursor) -> None:
        self.positions: list[int] = []
        self._cursor = cursor
        self._fresh = True  # the cursor is in an empty paragraph
        self._after_gap = True
        self._part = Part.BODY
        self._muted = QTextCharFormat()
        self._muted.setForeground(QColor(colours().muted))

    def write(self, blocks: Sequence[Block]) -> None:
        whole = QTextCursor(self._cursor)
        whole.beginEditBlock()
        for run in _runs(blocks):
            cells = {block.cell: block.merged for block in run if block.cell}
            rows = _edges((cell.row, size[0]) for cell, size in cells.items())
            columns = _edges((cell.column, size[1]) for cell, size in cells.items())
            if 0 < len(rows) * len(columns) <= _MOST_CELLS:
                self._table(run, rows, columns)
            else:
                for block in run:
                    self._paragraph(block)
        whole.endEditBlock()

    def _table(self, run: Sequence[Block], rows: dict[int, int], columns: dict[int, int]) -> None:
        table = self._cursor.insertTable(len(rows) - 1, len(columns) - 1, _table_format())
        for cell, (down, across) in {b.cell: b.merged for b in run if b.cell}.items():
            row, column = rows[cell.row], columns[cell.column]
            size = rows[cell.row + down] - row, columns[cell.column + across] - column
            if size != (1, 1):
                table.mergeCells(row, column, *size)
        current: TableCell | None = None
        for block in run:
            if block.cell and block.cell != current:
                current = block.cell
                place = table.cellAt(rows[current.row], columns[current.column])
                self._cursor, self._fresh = place.lastCursorPosition(), True
            self._paragraph(block)
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        self._fresh = self._after_gap = True

    def _paragraph(self, block: Block) -> None:
        gap = not (block.text.strip() or block.underlined or block.number)
        if not (self._fresh or (gap and self._after_gap)):  # a run of blank lines is one
            self._cursor.insertBlock()
        if not gap:
            shape = QTextBlockFormat()
            shape.setAlignment(
                Qt.AlignmentFlag.AlignHCenter if block.centred else Qt.AlignmentFlag.AlignLeft
            )
            self._cursor.setBlockFormat(shape)
        if block.part is not self._part and block.part in (Part.MARGIN, Part.NOTE):
            name = tr("Footnote") if block.part is Part.NOTE else tr("Header or footer")
            self._cursor.insertText(f"[{name}] ", self._muted)
        if block.number:
            self._cursor.insertText(f"{block.number} ", self._muted)
        self.positions.append(self._cursor.position())
        self._cursor.insertText(_shown(block), QTextCharFormat())
        self._fresh, self._after_gap, self._part = False, gap, block.part


def _runs(blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
    """Single paragraphs, and whole tables. What is nested in a cell loses its own grid."""
    ends = {block.cell.table: at + 1 for at, block in enumerate(blocks) if block.cell}
    at = 0
    while at < len(blocks):
        cell = blocks[at].cell
        end = ends[cell.table] if cell else at + 1
        yield [
            b._replace(cell=None) if cell and b.cell and b.cell.table != cell.table else b
            for b in blocks[at:end]
        ]
        at = end


def _edges(cells: Iterable[tuple[int, int]]) -> dict[int, int]:
    """The rows or columns at which cells start or end, each with its place among them."""
    edges = {edge for first, count in cells for edge in (first, first + count)}
    return {edge: place for place, edge in enumerate(sorted(edges))}


def _table_format() -> QTextTableFormat:
    shape = QTextTableFormat()
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderBrush(QColor(colours().muted))
    shape.setCellPadding(3)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))
    return shape


def _units(text: str) -> int:
    """Qt counts a rare character, as some names have, twice."""
    return len(text.encode("utf-16-le")) // 2


def _shown(block: Block) -> str:
    """Character for character, and then a space for marks that stand at the end."""
    text = re.sub("[\t\r\u2029\ufdd0\ufdd1]", "\u3000", block.text)  # Qt would obey these
    for start, end in block.underlined:
        ruled = _BLANK.sub(lambda blank: blank[0].translate(_RULES), text[start:end])
        text = text[:start] + ruled + text[end:]
    return f"{text}\u3000" if text.strip() or block.cell else text
