"""The questions that the library cannot answer, and giving them an answer."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.entry_form import BLANK, EntryForm
from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import (
    STRETCH,
    button,
    card,
    column,
    label,
    on_enter,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.store.datasets import Row
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.library import LibraryEntry
from matchdesk.workflows.answers import add_entry, drop_typed_questions, unanswered


class UnansweredTab(TaskPage):
    watches = Change.RESULTS | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        columns: list[Column[list[Row]]] = [
            Column(tr("Times asked"), len, 4),
            Column(tr("Question"), lambda rows: rows[0].text),
        ]
        self.questions = TableView(tr("Unanswered"), columns, several=False)
        self.form, self.settles, self.summary = EntryForm(), QListWidget(), label("", "muted")
        self.add = button(tr("Add to the library") + "  (Ctrl+Enter)", self._add, "primary")
        self.drop = button(tr("Take it off the list"), self._drop)
        self.resting, self._finding = self.questions, Latest(desk.workers, self, Lane.WORK)
        self._asked: list[Row] = []  # the questions that the form is about
        self._drafts: dict[str, LibraryEntry] = {}  # by the question that each was begun for
        self.settles.setAccessibleName(tr("It answers the questions that are ticked:"))
        self.settles.setWordWrap(True)
        self.settles.setMaximumHeight(5 * self.fontMetrics().height())
        self._editor = card(
            (self.form, 1),
            label(self.settles.accessibleName(), "muted"),
            self.settles,
            row(self.drop, STRETCH, self.add),
        )
        body = splitter(Qt.Orientation.Horizontal, (self.questions, 6), (self._editor, 5))
        self.set_body(column((body, 1), self.summary))
        self.questions.moved.connect(self._show_question)
        self.questions.activated.connect(lambda: self.form.answer.setFocus())
        self.form.question.textChanged.connect(self._question_changed)
        self.form.changed.connect(lambda: self.add.setEnabled(self.form.complete))
        on_enter(self, self.add.click, "Ctrl+")
        shortcut(self, "Esc", self.questions.setFocus)
        self.add.setEnabled(False)

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.ANSWERS

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self._finding.cancel()
            self.questions.show_items([])
            self._drafts.clear()
        if not self.wait_for_results(older_will_do=True):
            self._finding.start(partial(unanswered, self.project, self.task.id), self._show_list)

    def _show_list(self, groups: list[list[Row]]) -> None:
        shown = set(_wordings(self._asked))
        places = (at for at, rows in enumerate(groups) if any(one.text in shown for one in rows))
        self.questions.show_ids(groups, list, place=next(places, self.questions.place))
        self.questions.placeholder = tr("✓ No question is waiting for an answer.")
        for part in (self._editor, self.summary):
            part.setVisible(bool(groups))
        self.summary.setText(
            tr(
                "{count} questions have no match. Those that ask the same are listed together.",
                count=sum(map(len, groups)),
            )
        )

    def _show_question(self) -> None:
        """A draft stays with its own question."""
        before, self._asked = _wordings(self._asked), self.questions.current or []
        asked = _wordings(self._asked)
        if not set(before) & set(asked):
            if before:
                self._drafts[before[0]] = self.form.entry
            drafts = (self._drafts.pop(text) for text in asked if text in self._drafts)
            self.form.show_entry(next(drafts, BLANK._replace(question="".join(asked[:1]))))
        if before != asked:
            self.settles.clear()
            self.settles.addItems(asked)
            self._question_changed()
        self.drop.setVisible(any(not one.id for one in self._asked))

    def _question_changed(self) -> None:
        """Any other question than the entry's own is answered only if the clerk ticks it."""
        for item in self._offered():
            own = item.text() == self.form.entry.question
            item.setCheckState(Qt.CheckState.Checked if own else Qt.CheckState.Unchecked)

    def _offered(self) -> list[QListWidgetItem]:
        return [self.settles.item(at) for at in range(self.settles.count())]

    def _add(self) -> None:
        asked = [one.text() for one in self._offered() if one.checkState() is Qt.CheckState.Checked]
        edit = add_entry(self.project, self.task.id, self.form.entry, asked)
        self.form.show_entry(BLANK._replace(question="".join(_wordings(self._asked)[:1])))
        self.desk.record(edit, Change.DATA | Change.LABELS)
        if asked and len(asked) == self.settles.count():
            self.questions.step()
        self.questions.setFocus()

    def _drop(self) -> None:
        self.desk.record(drop_typed_questions(self.project, self.task.id, _wordings(self._asked)))


def _wordings(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(row.text for row in rows))
