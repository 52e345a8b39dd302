"""A document's text with marks on it. A table row is one line, and runs of blank lines are one."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from matchdesk.text.document import Block, Document, Span

_CELL_BORDER = "│ "
_EMPTY_CELL = "\u3000\u3000"
_BLANK = re.compile(r"^\s+$|\s{3,}")  # and not the padding around a value
_RULES = str.maketrans(" \u3000", "_＿")
_NO_DOCUMENT = Document([Block("")])


class Mark(NamedTuple):
    span: Span
    background: str
    text: str | None = None
    wavy: bool = False


class TextPane(QPlainTextEdit):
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
        self._document, self._positions = document or _NO_DOCUMENT, []
        pieces, position, previous = [], 0, Block("")
        for block in self._document.blocks:
            lead, text = _lead(previous, block), _shown(block)
            self._positions.append(position + len(lead))
            pieces += [lead, text]
            position += len(lead) + _units(text)
            previous = block
        self.setExtraSelections([])
        self.setPlainText("".join(pieces))

    def mark(self, marks: Iterable[Mark]) -> None:
        selections = []
        for mark in marks:
            selection = QTextEdit.ExtraSelection()
            selection.cursor = self._cursor(mark.span)
            selection.format.setBackground(QColor(mark.background))
            if mark.text:
                selection.format.setForeground(QColor(mark.text))
            if mark.wavy:
                selection.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            selections.append(selection)
        self.setExtraSelections(selections)

    def centre_on(self, offset: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(self._position(offset))
        self.setTextCursor(cursor)
        self.centerCursor()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.textCursor().hasSelection():
            self.clicked.emit(self._offset(self.textCursor().position()))

    def _cursor(self, span: Span) -> QTextCursor:
        start, end = map(self._position, span)
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(min(start, last))
        # A place with no text is shown on the character after it.
        cursor.setPosition(min(max(end, start + 1), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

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


def _units(text: str) -> int:
    """Qt counts a rare character, as some names have, twice."""
    return len(text.encode("utf-16-le")) // 2


def _lead(previous: Block, block: Block) -> str:
    if block.cell and previous.cell and block.cell[:2] == previous.cell[:2]:
        return "" if block.cell == previous.cell else _CELL_BORDER
    if not (previous.text.strip() or previous.cell or previous.underlined or block.cell):
        return ""
    return f"\n{_CELL_BORDER}" if block.cell else "\n"


def _shown(block: Block) -> str:
    """Character for character, and then a space for marks that stand at the end."""
    text = block.text.replace("\t", "\u3000")
    for start, end in block.underlined:
        ruled = _BLANK.sub(lambda blank: blank[0].translate(_RULES), text[start:end])
        text = text[:start] + ruled + text[end:]
    if block.cell:
        return f"{text or _EMPTY_CELL} "
    return f"{text}\u3000" if text.strip() else text
