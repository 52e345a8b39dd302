"""Saying which column is which."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from matchdesk.errors import UserError
from matchdesk.gui.widgets.basics import Choice, column, form, panel, row
from matchdesk.language import tr
from matchdesk.tables.columns import Roles, guess_roles
from matchdesk.tables.labelled import PairColumns, guess_pair_columns
from matchdesk.tables.table import Table

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ColumnList(QListWidget):
    """Columns to tick."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(4 * self.fontMetrics().height() + 20)

    @property
    def value(self) -> tuple[str, ...]:
        items = map(self.item, range(self.count()))
        return tuple(item.text() for item in items if item.checkState() is _TICKED)

    def offer(self, columns: Sequence[str], ticked: Sequence[str]) -> None:
        self.clear()
        for name in columns:
            item = QListWidgetItem(name)
            item.setCheckState(_TICKED if name in ticked else _UNTICKED)
            self.addItem(item)
        if ticked:
            self.scrollToItem(self.item(columns.index(ticked[0])), self.ScrollHint.PositionAtTop)

    def give_up(self, taken: QListWidgetItem) -> None:
        """A column that is ticked in another list cannot be ticked here too."""
        if taken.checkState() is _TICKED:
            self.item(taken.listWidget().row(taken)).setCheckState(_UNTICKED)


class RolesForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text, self.wordings = ColumnList(), ColumnList()
        self.wordings.setToolTip(
            tr("Columns with other ways to ask the same question, one or several to a cell.")
        )
        names = tr("Id"), tr("Answer"), tr("Type"), tr("Date")
        self.optional = [Choice[str | None](name, [("", None)]).narrow(10) for name in names]
        fields = list(zip(names, self.optional, strict=True))
        texts = form({tr("Text to compare"): self.text})
        self._library_part = panel(column(form({tr("Other wordings"): self.wordings})))
        singles = ((form(dict(some)), 3) for some in (fields[:2], fields[2:]))
        self.setLayout(row((texts, 4), (self._library_part, 4), *singles, spacing=16))
        self.text.itemChanged.connect(self.wordings.give_up)
        self.wordings.itemChanged.connect(self.text.give_up)
        self.text.itemChanged.connect(self.changed)

    @property
    def value(self) -> Roles:
        id_, answer, category, date = (choice.value for choice in self.optional)
        return Roles(self.text.value, id_, answer, category, date, self.wordings.value)

    def guess(self, table: Table) -> None:
        roles = guess_roles(table, must_have_text=False)
        self.text.offer(table.columns, roles.text)
        self.wordings.offer(table.columns, roles.wordings)
        guesses = roles.id, roles.answer, roles.category, roles.date
        for choice, guessed in zip(self.optional, guesses, strict=True):
            choice.offer([(tr("(none)"), None), *((name, name) for name in table.columns)])
            choice.choose(guessed)

    def set_for_library(self, is_library: bool) -> None:
        """Other wordings are offered for a library, and wherever some are ticked."""
        self._library_part.setVisible(is_library or bool(self.wordings.value))


class PairForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        names = tr("Text A"), tr("Text B"), tr("Label")
        self.columns: list[Choice[str]] = [Choice(name).narrow(10) for name in names]
        self.who = QLineEdit(placeholderText=tr("If the file does not say"))
        fields = [*zip(names, self.columns, strict=True), (tr("Labelled by"), self.who)]
        self.setLayout(row(*((form({name: field}), 1) for name, field in fields), spacing=16))

    @property
    def value(self) -> PairColumns:
        return PairColumns(*(choice.value for choice in self.columns))

    def guess(self, table: Table) -> None:
        try:
            guessed = guess_pair_columns(table)
        except UserError:
            guessed = PairColumns(table.columns[0], table.columns[-1], None)
        for choice, name in zip(
            self.columns, (guessed.text_a, guessed.text_b, guessed.label), strict=True
        ):
            choice.offer((one, one) for one in table.columns)
            choice.choose(name or table.columns[-1])
