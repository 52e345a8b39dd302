"""Saying which column is which."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from matchdesk.errors import UserError
from matchdesk.gui.widgets.basics import Choice, form, row
from matchdesk.language import tr
from matchdesk.tables.columns import Roles, guess_roles
from matchdesk.tables.labelled import PairColumns, guess_pair_columns
from matchdesk.tables.table import Table


class RolesForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wordings: tuple[str, ...] = ()
        self.text = QListWidget()
        self.text.setFixedHeight(4 * self.fontMetrics().height() + 20)
        names = tr("Id"), tr("Answer"), tr("Type"), tr("Date")
        self.optional = [Choice[str | None](name, [("", None)]).narrow(10) for name in names]
        fields = list(zip(names, self.optional, strict=True))
        texts = form({tr("Text to compare"): self.text})
        self.setLayout(
            row((texts, 4), (form(dict(fields[:2])), 3), (form(dict(fields[2:])), 3), spacing=16)
        )
        self.text.itemChanged.connect(self.changed)

    @property
    def value(self) -> Roles:
        items = map(self.text.item, range(self.text.count()))
        text = tuple(item.text() for item in items if item.checkState() is Qt.CheckState.Checked)
        id_, answer, category, date = (choice.value for choice in self.optional)
        wordings = tuple(name for name in self._wordings if name not in text)
        return Roles(text, id_, answer, category, date, wordings)

    def guess(self, table: Table) -> None:
        try:
            roles = guess_roles(table)
        except UserError:  # the clerk may know better
            roles = Roles(())
        self._wordings = roles.wordings
        self.text.clear()
        for name in table.columns:
            item = QListWidgetItem(name)
            item.setCheckState(
                Qt.CheckState.Checked if name in roles.text else Qt.CheckState.Unchecked
            )
            self.text.addItem(item)
            if roles.text[:1] == (name,):
                self.text.scrollToItem(item)
        guesses = roles.id, roles.answer, roles.category, roles.date
        for choice, guessed in zip(self.optional, guesses, strict=True):
            choice.offer([(tr("(none)"), None), *((name, name) for name in table.columns)])
            choice.choose(guessed)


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
            choice.offer((column, column) for column in table.columns)
            choice.choose(name or table.columns[-1])
