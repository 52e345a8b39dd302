"""Labelling one row at a time: which of its candidates, if any, are right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import telling_differences
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Action,
    button,
    card,
    column,
    label,
    on_enter,
    row,
    shortcut,
    tooltip,
)
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.workers import Latest
from matchdesk.labelling.progress import LabelProgress
from matchdesk.labelling.questions import Question
from matchdesk.language import tr
from matchdesk.reports.rows import telling_cells
from matchdesk.store.datasets import Dataset, Row, get_dataset
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Verdict, labels_of
from matchdesk.store.tasks import TaskKind
from matchdesk.workflows.asking import answer_question, label_progress, next_question

_MOST_CANDIDATES = 5
_CHARACTERS_OF_CELLS = 80


class Candidate(QFrame):
    def __init__(self, key: int, toggled: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.pick = button(str(key), lambda: None, "pick")
        self.pick.setCheckable(True)
        self.pick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pick.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.text, self.cells = MarkedText(tr("Matched text"), 1.2), label("", "muted", wrap=True)
        self.cells.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.cells.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(row(self.pick, (self.text, 3), (self.cells, 2), spacing=12, margin=8))
        self.pick.toggled.connect(lambda on: self.pick.setText(f"✓ {key}" if on else str(key)))
        self.pick.toggled.connect(lambda: toggled())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pick.click()

    def show_row(self, asked: Row, dataset: Dataset, shown: Row) -> None:
        self.pick.setChecked(False)
        self.text.show_text(shown.text, telling_differences(asked.text, shown.text)[1])
        self.cells.setText(_cells(dataset, shown))
        self.cells.setToolTip(tooltip("\n".join(telling_cells(dataset, shown))))


class QuestionTab(TaskPage):
    watches = Change.DATA | Change.RESULTS | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.question: Question | None = None
        self.prompt, self.progress = label("", "heading"), label(wrap=True)
        self.settled = QProgressBar(textVisible=False)
        self.settled.setFixedWidth(160)
        self.text, self.cells = MarkedText(tr("Text"), 1.45), label("", "muted", wrap=True)
        self.candidates = [Candidate(n, self._enable) for n in range(1, _MOST_CANDIDATES + 1)]
        self.save = button(tr("These are right") + "  (Enter)", self._save, "primary")
        self.none = button(tr("None of these") + "  (0)", partial(self._all, Verdict.DIFFERENT))
        self.unsure = button(tr("Unsure") + "  (9)", partial(self._all, Verdict.UNSURE))
        undo = button(tr("Undo") + "  (Backspace)", desk.undo)
        self._measuring = Latest(desk.workers, self)
        asked = card((self.text, 1), self.cells)
        asked.setProperty("role", "asked")
        body = column(
            self.prompt,
            (asked, 4),
            *((one, 3) for one in self.candidates),
            row(undo, STRETCH, self.unsure, self.none, self.save),
            row(self.settled, (self.progress, 1)),
            spacing=6,
        )
        self.set_body(body)
        self.resting = self
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for key, one in enumerate(self.candidates, 1):
            policy = one.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            one.setSizePolicy(policy)
            shortcut(self, str(key), one.pick.click)
        on_enter(self, self.save.click)
        shortcut(self, "0", self.none.click)
        shortcut(self, "9", self.unsure.click)
        shortcut(self, "Backspace", desk.undo)

    def refresh_task(self, change: Change) -> None:
        if change & (Change.TASK | Change.DATA):
            self.question = None
        if self.wait_for_results(older_will_do=True):
            return
        # A refresh never takes away a question that the clerk is reading.
        if self.question is None or self._labels_of(self.question) != self._labels:
            self._ask(next_question(self.project, self.task.id))
        if change is not Change.LABELS:
            work = partial(label_progress, self.project, self.task.id)
            self._measuring.start(lambda _: work(), self._show_progress)

    def _show_progress(self, progress: LabelProgress) -> None:
        self.settled.setMaximum(max(progress.rows, 1))
        self.settled.setValue(progress.settled)
        self.progress.setText(progress.describe())

    def _labels_of(self, question: Question) -> object:
        keys = [pair_key(question.row.text, one.text) for one in question.candidates]
        return labels_of(self.project, self.task.id, keys)

    def _ask(self, question: Question | None) -> None:
        self.question, task = question, self.task
        if question is None:
            results = {tr("Go to Matches"): lambda: self.desk.sent.emit(Destination.MATCHES)}
            self.show_empty(
                tr("No rows are left to label"), tr("Every label already counts."), results
            )
            return
        self.show_body()
        self._labels = self._labels_of(question)
        own, searched = (
            get_dataset(self.project, at) for at in (task.dataset_id, task.searched_id)
        )
        self.prompt.setText(
            tr("Which of these answer this question? Press their numbers.")
            if task.kind is TaskKind.ANSWERS
            else tr("Which of these are about the same incident? Press their numbers.")
        )
        self.text.show_text(question.row.text)
        self.cells.setText(_cells(own, question.row))
        for at, one in enumerate(self.candidates):
            one.setEnabled(at < len(question.candidates))
            one.setVisible(one.isEnabled())
            if one.isEnabled():
                one.show_row(question.row, searched, question.candidates[at])
        self._enable()

    def _picked(self) -> list[bool]:
        return [one.pick.isChecked() for one in self.candidates if one.isEnabled()]

    def _enable(self) -> None:
        self.save.setEnabled(any(self._picked()))

    def _save(self) -> None:
        self._answer([Verdict.of(picked) for picked in self._picked()])

    def _all(self, verdict: Verdict) -> None:
        self._answer([verdict] * len(self._picked()))

    def _answer(self, verdicts: list[Verdict]) -> None:
        if question := self.question:
            edit = answer_question(self.project, self.task.id, question, verdicts)
            self.question = None
            self.setFocus()
            self.desk.record(edit, go_back=partial(self._ask, question))


def _cells(dataset: Dataset, shown: Row) -> str:
    text = "  ·  ".join(telling_cells(dataset, shown))
    return text if len(text) <= _CHARACTERS_OF_CELLS else text[:_CHARACTERS_OF_CELLS] + "…"
