"""A table that holds ids and fetches their rows as they scroll into view."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from matchdesk.gui.widgets.basics import tooltip
from matchdesk.gui.widgets.widths import ChosenWidths
from matchdesk.tables.writing import Sheet, Value, defused

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_ROWS_PER_FETCH = 100
_CHARACTERS_SHOWN = 200
_TOP = QModelIndex()


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], object]
    width: int = 0  # in digits; columns with none share the room that is left
    colour: Callable[[T], str | None] = lambda item: None


class _Model(QAbstractTableModel):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self.columns: Sequence[Column[Any]] = ()
        self.ids: Sequence[Any] = ()
        self.fetch: Callable[[Sequence[Any]], Sequence[Any]] = list
        self.block = lru_cache(maxsize=20)(self._fetch_block)

    def item(self, row: int) -> Any:
        """None if the row has gone since its id was listed."""
        block, at = divmod(row, _ROWS_PER_FETCH)
        items = self.block(block)
        return items[at] if at < len(items) else None

    def cell(self, row: int, column: int) -> str:
        item = self.item(row)
        value = None if item is None else self.columns[column].text(item)
        return "" if value is None else str(value)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            return " ".join(self.cell(index.row(), index.column())[:_CHARACTERS_SHOWN].split())
        if role == Role.ToolTipRole and (text := self.cell(index.row(), index.column())):
            return tooltip(text)
        if role == Role.ForegroundRole and (item := self.item(index.row())) is not None:
            colour = self.columns[index.column()].colour(item)
            return colour and QColor(colour)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title
        return None

    def _fetch_block(self, block: int) -> Sequence[Any]:
        return self.fetch(self.ids[block * _ROWS_PER_FETCH : (block + 1) * _ROWS_PER_FETCH])


class TableView(QTableView, Generic[T]):
    moved = Signal()  # to another current row, or to none

    def __init__(
        self, name: str, columns: Sequence[Column[T]] = (), *, several: bool = True
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.placeholder = ""  # said in the middle while there are no rows
        self._model = _Model(self)
        self.setModel(self._model)
        self._widths = ChosenWidths(self.horizontalHeader())
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        if not several:
            self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.selectionModel().currentRowChanged.connect(self.moved)
        self.show_items([], columns=columns)

    @property
    def count(self) -> int:
        return len(self._model.ids)

    @property
    def ids(self) -> Sequence[Any]:
        return self._model.ids

    @property
    def place(self) -> int:
        """Of the current row; -1 if there is none."""
        return self.currentIndex().row()

    @property
    def current(self) -> T | None:
        row = self.currentIndex().row()
        item: T | None = self._model.item(row) if row >= 0 else None
        return item

    @property
    def selected(self) -> list[T]:
        return [
            item for row in self._selected_rows() if (item := self._model.item(row)) is not None
        ]

    def show_items(
        self,
        items: Sequence[T],
        *,
        columns: Sequence[Column[T]] | None = None,
        keep_place: bool = False,
    ) -> None:
        place = self.currentIndex().row() if keep_place else 0
        self.show_ids(items, list, columns=columns, place=place)

    def show_ids(
        self,
        ids: Sequence[Any],
        fetch: Callable[[Sequence[Any]], Sequence[T]],
        *,
        columns: Sequence[Column[T]] | None = None,
        place: int | None = 0,
    ) -> None:
        """With `place` None, no row is current."""
        model, shape = self._model, self._shape()
        model.beginResetModel()
        model.ids, model.fetch = ids, fetch
        model.columns = model.columns if columns is None else columns
        model.block.cache_clear()
        model.endResetModel()
        if self._shape() != shape:
            self._fit_columns()
        if ids and place is not None:
            self.go_to(min(max(place, 0), len(ids) - 1))
        else:
            self.moved.emit()

    def update_ids(
        self, ids: Sequence[Any], fetch: Callable[[Sequence[Any]], Sequence[T]], stay_on: Any
    ) -> None:
        """As `show_ids`, but the clerk stays on an id, or if that has gone, in its place."""
        if ids and ids == self.ids and self.place >= 0 and stay_on in (None, ids[self.place]):
            self._model.fetch = fetch
            self.reload()
            self.moved.emit()
        else:
            self.show_ids(ids, fetch, place=ids.index(stay_on) if stay_on in ids else self.place)

    def reload(self) -> None:
        """Fetch the same rows again, leaving the selection as it is."""
        self._model.block.cache_clear()
        self.viewport().update()

    def go_to(self, row: int) -> None:
        index = self._model.index(row, 0)
        flags = self.selectionModel().SelectionFlag
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        self.scrollTo(index)

    def step(self, by: int = 1) -> None:
        if self.count:
            self.go_to(min(max(self.place + by, 0), self.count - 1))

    def fit_rows(self, count: int) -> None:
        """Be as high as so many rows, with no header."""
        self.horizontalHeader().hide()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows = count * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(rows + 2 * self.frameWidth() + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
            return
        columns, copied = range(len(self._model.columns)), io.StringIO()
        csv.writer(copied, "excel-tab").writerows(
            [defused(self._model.cell(row, at)) for at in columns] for row in self._selected_rows()
        )
        QApplication.clipboard().setText(copied.getvalue())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.placeholder and not self.count:
            with QPainter(self.viewport()) as painter:
                font = painter.font()
                font.setPointSizeF(font.pointSizeF() * 1.25)
                painter.setFont(font)
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()
            QTimer.singleShot(0, self, self._place_scroll_bars)

    def _place_scroll_bars(self) -> None:
        """Qt was doing so when the columns shrank, and would keep one that is not needed."""
        self.updateGeometries()
        self.setHorizontalScrollBarPolicy(self.horizontalScrollBarPolicy())

    def _shape(self) -> list[tuple[str, int]]:
        return [(one.title, one.width) for one in self._model.columns]

    def _selected_rows(self) -> list[int]:
        ranges = self.selectionModel().selection()
        return sorted(
            {row for one in ranges.toList() for row in range(one.top(), one.bottom() + 1)}
        )

    def _fit_columns(self) -> None:
        metrics, columns = self.fontMetrics(), self._model.columns
        digit = metrics.horizontalAdvance("0")
        chosen = self._widths.recall([self.accessibleName(), *(one.title for one in columns)])
        fixed = [
            chosen.get(at)
            or (one.width and max(one.width * digit, metrics.horizontalAdvance(one.title)) + 16)
            for at, one in enumerate(columns)
        ]
        share = (self.viewport().width() - sum(fixed)) // max(fixed.count(0), 1)
        self._widths.lay_out([width or max(share, 18 * digit) for width in fixed])


def cell_columns(
    names: Sequence[str], sample: Sequence[Sequence[object]], cells: Callable[[T], Sequence[object]]
) -> list[Column[T]]:
    """A column for each name, as wide as its cells in `sample`. Long texts share the spare room."""

    def column(at: int) -> Column[T]:
        texts = (str(row[at]) for row in sample[:50])
        width = max((len(text.encode("gb18030", "replace")) for text in texts), default=0) + 1
        return Column(names[at], lambda item: cells(item)[at], width if width < 24 else 0)

    return [column(at) for at in range(len(names))]


class SheetView(TableView[Sequence[Value]]):
    """Shows a small sheet as it would be exported."""

    def show_sheet(self, sheet: Sheet) -> None:
        rows = list(sheet.rows)
        self.show_items(rows, columns=cell_columns(sheet.columns, rows, lambda row: row))
        self.clearSelection()

    def fit_height(self) -> None:
        rows = self.verticalHeader().length() + self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(rows + 2 * self.frameWidth())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
