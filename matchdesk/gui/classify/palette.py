"""The types to choose from, the first nine on the digit keys."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QWidget

from matchdesk.gui.widgets.basics import button, column, label, shortcut
from matchdesk.language import tr

_KEYS = "123456789"


class TypePalette(QFrame):
    chosen = Signal(object)  # a type, or None to take the clerk's own back
    accepted = Signal()  # each row's own prediction

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._types: list[str] = []
        self.list, self.other = (
            QListWidget(),
            QLineEdit(placeholderText=tr("Another type") + "  (Ctrl+E)"),
        )
        self.list.setAccessibleName(tr("Types"))
        self.other.setAccessibleName(self.other.placeholderText())
        self.accept = button(tr("The model is right") + "  (0)", self.accepted.emit, "primary")
        clear = button(tr("Take my type back"), lambda: self.chosen.emit(None))
        heading = label(tr("Give the selected rows a type"), "strong", wrap=True)
        self.setLayout(column(heading, (self.list, 1), self.other, self.accept, clear, margin=10))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("字") * 17)
        self.list.itemClicked.connect(lambda item: self._choose(self.list.row(item)))
        self.other.returnPressed.connect(self._choose_typed)
        shortcut(page, "0", self.accept.click)
        for at, key in enumerate(_KEYS):
            shortcut(page, key, partial(self._choose, at))

    def offer(self, counts: Mapping[str, int]) -> None:
        """A type keeps its key for as long as it is on the list."""
        newcomers = sorted(counts.keys() - self._types, key=lambda name: (-counts[name], name))
        self._types = [name for name in self._types if name in counts] + newcomers
        self.list.clear()
        self.list.addItems(
            [
                f"{_KEYS[at : at + 1] or ' '}   {name}  ({counts[name]})"
                for at, name in enumerate(self._types)
            ]
        )

    def _choose(self, at: int) -> None:
        if at < len(self._types):
            self.chosen.emit(self._types[at])

    def _choose_typed(self) -> None:
        if name := self.other.text().strip():
            self.other.clear()
            self.chosen.emit(name)
