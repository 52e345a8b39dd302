"""The column widths that the clerk has dragged, kept from one day to the next."""

import zlib
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QHeaderView

from matchdesk.preferences import change_preferences, preferences

_MILLISECONDS_AFTER_DRAGGING = 200


class ChosenWidths(QObject):
    def __init__(self, header: QHeaderView) -> None:
        super().__init__(header)
        self._header, self._table, self._laying_out = header, "", False
        self._chosen: dict[int, int] = {}
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_DRAGGING)
        self._pause.timeout.connect(self._save)
        header.sectionResized.connect(self._note)

    def recall(self, names: Sequence[str]) -> dict[int, int]:
        """By column, for the table that is known by `names`."""
        table = f"{zlib.crc32(repr(names).encode()):08x}"  # the names are the user's text
        if table != self._table:
            stored = preferences().column_widths.get(table, {})
            self._table, self._chosen = table, {int(at): width for at, width in stored.items()}
        return self._chosen

    def lay_out(self, widths: Sequence[int]) -> None:
        """Resize the columns without taking that for the clerk's choice."""
        self._laying_out = True
        for at, width in enumerate(widths):
            self._header.resizeSection(at, width)
        self._laying_out = False

    def _note(self, at: int, _before: int, width: int) -> None:
        if not self._laying_out:
            self._chosen[at] = width
            self._pause.start()

    def _save(self) -> None:
        change_preferences(column_widths=preferences().column_widths | {self._table: self._chosen})
