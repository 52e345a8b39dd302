"""The questions that the library cannot answer, and giving them an answer."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, form, label, row
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.store.datasets import Row
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.workflows.answers import add_answer, unanswered


class UnansweredTab(TaskPage):
    watches = Change.RESULTS | Change.SCALE | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.questions: TableView[list[Row]] = TableView(
            tr("Unanswered"),
            [
                Column(tr("Times asked"), len, 4),
                Column(tr("Question"), lambda rows: rows[0].text),
                Column(tr("Also asked as"), lambda rows: " / ".join(_wordings(rows)[1:])),
            ],
            several=False,
        )
        self.question, self.answer = QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        self.add = button(tr("Add to the library"), self._add, "primary")
        self.summary = label("", "muted")
        self._finding = Latest(desk.workers, self, Lane.WORK)
        fields = form({tr("Question"): self.question, tr("Answer"): self.answer})
        body = column(self.summary, (self.questions, 5), (card(fields, row(STRETCH, self.add)), 2))
        self.set_body(body)
        self.questions.moved.connect(self._show_question)
        for changed in (self.question.textChanged, self.answer.textChanged):
            changed.connect(self._enable)
        self._enable()

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.ANSWERS

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self.answer.clear()
        if not self.wait_for_results():
            work = partial(unanswered, self.project, self.task.id)
            self._finding.start(work, self._show_questions, title=tr("Gathering groups"))

    def _show_questions(self, groups: list[list[Row]]) -> None:
        if not self._answer():  # an answer that is being typed keeps its question
            self.questions.show_items(groups, keep_place=True)
        count = sum(map(len, groups))
        self.summary.setText(
            tr(
                "{count} questions have no match. Those that ask the same are listed together.",
                count=count,
            )
        )

    def _show_question(self) -> None:
        self.question.setText(self.questions.current[0].text if self.questions.current else "")
        self.question.home(False)

    def _answer(self) -> str:
        return self.answer.toPlainText().strip()

    def _enable(self) -> None:
        self.add.setEnabled(bool(self.question.text().strip() and self._answer()))

    def _add(self) -> None:
        task_id, question, answer = self.task.id, self.question.text(), self._answer()
        asked = _wordings(self.questions.current or [])
        self.desk.run(
            tr("Updating the table"),
            lambda _: add_answer(self.project, task_id, question, answer, asked),
            Change.DATA | Change.LABELS,
            lambda _: self.answer.clear(),
        )


def _wordings(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(row.text for row in rows))
