"""The fields of a library entry."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from matchdesk.gui.widgets.basics import column, label
from matchdesk.language import tr
from matchdesk.tasks.library import LibraryEntry

BLANK = LibraryEntry("", (), "")


class EntryForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.question = QLineEdit()
        self.wordings, self.answer = (QPlainTextEdit(tabChangesFocus=True) for _ in range(2))
        self.wordings.setPlaceholderText(tr("One on each line, if there are any"))
        names = tr("Question"), tr("Answer"), tr("Other wordings")
        layout = column(spacing=4)
        fields = (self.question, self.answer, self.wordings)
        for name, field, share in zip(names, fields, (0, 4, 1), strict=True):
            field.setAccessibleName(name)
            layout.addWidget(label(name, "muted"))
            layout.addWidget(field, share)
        self.setLayout(layout)
        for typed in (
            self.question.textChanged,
            self.answer.textChanged,
            self.wordings.textChanged,
        ):
            typed.connect(self.changed)

    @property
    def entry(self) -> LibraryEntry:
        lines = map(str.strip, self.wordings.toPlainText().splitlines())
        question, answer = self.question.text(), self.answer.toPlainText()
        return LibraryEntry(question.strip(), tuple(filter(None, lines)), answer.strip())

    @property
    def complete(self) -> bool:
        return bool(self.entry.question and self.entry.answer)

    def show_entry(self, entry: LibraryEntry) -> None:
        self.question.setText(entry.question)
        self.question.home(False)
        self.wordings.setPlainText("\n".join(entry.wordings))
        self.answer.setPlainText(entry.answer)
