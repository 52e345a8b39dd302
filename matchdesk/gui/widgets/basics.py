"""Small builders, so that a page reads as its layout. Text in them is never taken for markup."""

import html
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

T = TypeVar("T")
Action = Callable[[], object]

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout; one with its share of the spare room; or STRETCH."""

_MILLISECONDS_AFTER_TYPING = 300


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def button(text: str, action: Action, role: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: action())
    return made


def menu_button(text: str, actions: Mapping[str, Action]) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", "menu")
    made.setMenu(QMenu(made))
    fill_menu(made.menu(), actions)
    return made


def fill_menu(menu: QMenu, actions: Mapping[str, Action]) -> None:
    menu.clear()
    for text, action in actions.items():
        menu.addAction(literal(text)).triggered.connect(lambda _=False, action=action: action())


def shortcut(page: QWidget, keys: str | QKeySequence.StandardKey, action: Action) -> None:
    """Works while `page` is showing. A text field keeps the keys that it needs for typing."""
    made = QShortcut(QKeySequence(keys), page)
    made.setAutoRepeat(False)
    made.activated.connect(action)


def on_enter(page: QWidget, action: Action, modifier: str = "") -> None:
    """Qt tells the main Enter key from that of the number pad."""
    for key in ("Return", "Enter"):
        shortcut(page, modifier + key, action)


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QVBoxLayout(), items, spacing, margin)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(label(name), field)
    return layout


def panel(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def card(*items: Item) -> QFrame:
    return panel(column(*items, margin=12), "card")


def splitter(orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    """Each part with its share of the room."""
    made = QSplitter(orientation, childrenCollapsible=False, handleWidth=8)
    for widget, _ in parts:
        made.addWidget(widget)
    made.setSizes([share * 1000 for _, share in parts])
    return made


def literal(text: str) -> str:
    """For buttons, menus and tabs, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is always given HTML."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text[:1500])}</p>"


class Choice(QComboBox, Generic[T]):
    """A drop-down of values. `picked` is for the user's choices, not the program's."""

    picked = Signal()

    def __init__(self, name: str, options: Iterable[tuple[str, T]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values: list[T] = []
        self.offer(options)
        self.activated.connect(self.picked)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def offer(self, options: Iterable[tuple[str, T]]) -> None:
        """Replace the options, and keep the chosen value if it is still among them."""
        chosen, listed = self._values[self.currentIndex() :][:1], list(options)
        self._values = [value for _, value in listed]
        self.clear()
        self.addItems([text for text, _ in listed])
        for value in chosen:
            self.choose(value)

    def choose(self, value: T) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def narrow(self, characters: int) -> "Choice[T]":
        """Keep long options, such as file names, from widening the window."""
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(characters)
        return self


class SearchBox(QLineEdit):
    """Says `settled` when typing pauses, or on Enter."""

    settled = Signal()
    stepped = Signal(int)  # by the arrow keys, for the list below it

    def __init__(self, hint: str) -> None:
        super().__init__(placeholderText=hint, clearButtonEnabled=True)
        self.setAccessibleName(hint)
        pause = QTimer(self, singleShot=True)
        pause.timeout.connect(self.settled)
        self.textChanged.connect(lambda: pause.start(_MILLISECONDS_AFTER_TYPING))
        self.returnPressed.connect(lambda: pause.start(0))

    @property
    def value(self) -> str:
        return self.text().strip()

    def event(self, event: QEvent) -> bool:
        """While there is no typing to undo, Ctrl+Z is left to the project."""
        overriding = isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride
        if (
            overriding
            and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Undo)
            and not self.isModified()
        ):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)


def _box(layout: QBoxLayout, items: Iterable[Item], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)
    return layout
