"""Read-only text, shown as typed, with some stretches marked."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from matchdesk.gui.theme import colours

Span = tuple[int, int]

_GAP = "    "


class MarkedText(QTextEdit):
    def __init__(self, name: str, scale: float = 1.0, *, compact: bool = False) -> None:
        """If `compact`, details share a line where they fit."""
        super().__init__(readOnly=True)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        # An input method would swallow the page's keys if this ever asked for it.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setMinimumHeight(2 * self.fontMetrics().height())
        self.document().setDocumentMargin(0)
        self._text, self._scale, self._compact = "", scale, compact

    def show_text(
        self, text: str, differing: Iterable[Span] = (), details: Iterable[tuple[str, str]] = ()
    ) -> None:
        """`details` follow the text, as names with their values."""
        self._text = text
        self.setExtraSelections([])
        self.clear()
        cursor, large, muted = self.textCursor(), QTextCharFormat(), QTextCharFormat()
        large.setFontPointSize(self.font().pointSizeF() * self._scale)
        muted.setForeground(QColor(colours().muted))
        # Qt would make one line break of \r\n, and every later offset would be off by one.
        cursor.insertText(text.replace("\r", " "), large)
        spaced, room = cursor.blockFormat(), 0
        for at, (name, value) in enumerate(details):
            width = self.fontMetrics().horizontalAdvance(f"{_GAP}{name}  {value[:100]}")
            if self._compact and width < room and "\n" not in value:
                cursor.insertText(_GAP)
            else:
                spaced.setTopMargin(2 if at else 10)
                cursor.insertBlock(spaced)
                room = self.viewport().width()
            room -= width
            cursor.insertText(f"{name}  ", muted)
            cursor.insertText(value.replace("\n", "\u2028"), QTextCharFormat())
        marked = QTextCharFormat()
        marked.setBackground(QColor(colours().mark))
        marked.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
        for span in differing:
            self._cursor(span).mergeCharFormat(marked)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def turn_page(self, by: int = 1) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + by * (bar.pageStep() - 2 * self.fontMetrics().height()))

    def light(self, spans: Iterable[Span]) -> None:
        """Light up the place that a heatmap points at, and bring it into view."""
        lit = QTextCharFormat()
        lit.setBackground(QColor(colours().accent))
        lit.setForeground(QColor(colours().on_accent))
        self._overlay([(span, lit) for span in spans], scroll=True)

    def shade(self, weights: Iterable[tuple[Span, float]]) -> None:
        """Tint each stretch by its weight, from 0 to 1."""
        tints = []
        for span, weight in weights:
            colour, tint = QColor(colours().accent), QTextCharFormat()
            colour.setAlphaF(0.55 * weight)
            tint.setBackground(colour)
            tints.append((span, tint))
        self._overlay(tints, scroll=False)

    def _overlay(self, formats: list[tuple[Span, QTextCharFormat]], scroll: bool) -> None:
        selections = []
        for span, text_format in formats:
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self._cursor(span), text_format
            selections.append(selection)
        self.setExtraSelections(selections)
        if scroll and formats:
            start = formats[0][0][0]
            self.setTextCursor(self._cursor((start, start)))

    def _cursor(self, span: Span) -> QTextCursor:
        # Qt counts UTF-16 units, and Python code points.
        start, end = (len(self._text[:at].encode("utf-16-le")) // 2 for at in span)
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor
