"""Labelling one pair at a time, from the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import PairCards, shown_in_task
from matchdesk.gui.verdicts import verdict_buttons
from matchdesk.gui.widgets.basics import STRETCH, button, column, label, row, shortcut
from matchdesk.gui.workers import Lane, Latest
from matchdesk.labelling.queue import Queue
from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.store.labels import Verdict
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.basis import Basis, results_are_current, results_basis
from matchdesk.workflows.asking import build_queue, refit_queue
from matchdesk.workflows.pair_labeller import PairLabeller


class AskingTab(TaskPage):
    watches = Change.RESULTS | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.labeller: PairLabeller | None = None
        self._shown: Pair | None = None
        self._queued_from: Basis | None = None
        self.prompt, self.reason, self.counts = label("", "heading"), label("", "muted"), label()
        self.cards = PairCards(desk, text_scale=1.6)
        self.note = QLineEdit(placeholderText=tr("A note on this pair, if you like  (4)"))
        self.note.setAccessibleName(tr("Note"))
        self.verdicts = verdict_buttons(self, self._answer, "answer")
        self.back = button(tr("← Back  (Backspace)"), partial(self._move, PairLabeller.back))
        self.forward = button(tr("Forward →"), partial(self._move, PairLabeller.forward))
        self._building, self._fitting = (
            Latest(desk.workers, self, Lane.WORK),
            Latest(desk.workers, self),
        )
        history = (
            row(self.back, self.forward, STRETCH),
            row(STRETCH, button(tr("Undo"), desk.undo), button(tr("Redo"), desk.redo)),
        )
        self.set_body(
            column(
                row(self.prompt, STRETCH, self.counts),
                self.reason,
                (self.cards, 1),
                self.note,
                row((history[0], 1), *self.verdicts.values(), (history[1], 1), spacing=12),
                margin=12,
            )
        )
        for one in self.verdicts.values():
            one.setCheckable(True)
        self.resting = self
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.note.returnPressed.connect(self.setFocus)
        shortcut(self, "Esc", self.setFocus)
        shortcut(self, "4", self.note.setFocus)
        shortcut(self, "Backspace", self.back.click)

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self._building.cancel()
            self.labeller = self._queued_from = None
        basis = results_basis(self.project, self.task)
        due = basis != self._queued_from or not (self.labeller or self._building.busy)
        if due and results_are_current(self.project, self.task):
            self._queued_from = basis
            work = partial(build_queue, self.project, self.task.id)
            self._building.start(work, self._take_queue, title=tr("Choosing pairs to ask"))
        # The old queue serves until the new one is ready, so that labelling never has to wait.
        if self.labeller:
            self.labeller.catch_up()
            self._show()
        elif not self.wait_for_results():
            self.show_empty(tr("Choosing pairs to ask"), tr("This takes a moment."))

    def _take_queue(self, queue: Queue) -> None:
        if self.labeller is None:
            self.labeller = PairLabeller(self.project, self.task.id, queue)
        self.labeller.queue = queue
        self.refresh(Change.LABELS)

    def _show(self) -> None:
        if (labeller := self.labeller) is None:
            return
        if labeller.take_refit():
            work = partial(refit_queue, self.project, self.task.id, labeller.queue)
            self._fitting.start(work, lambda _: None)
        if (pair := labeller.pair) is None:
            train = {tr("Go to Train"): lambda: self.desk.sent.emit(Destination.TRAIN)}
            self.show_empty(
                tr("No pairs are left to label"), tr("Import more rows, or train a model."), train
            )
            return
        old, question = labeller.revisited, labeller.question
        if pair != self._shown:
            self._shown = pair
            self.cards.show_pair(*shown_in_task(self.project, self.task, pair))
            self.note.setText(old.note if old else "")
        answering = self.task.kind is TaskKind.ANSWERS
        self.prompt.setText(
            tr("Do these two ask the same?")
            if answering
            else tr("Are these two about the same incident?")
        )
        self.reason.setText(
            question.reason.describe()
            if question and not old
            else tr("You labelled this pair before. Answer again to change it.")
        )
        self.forward.setVisible(old is not None)
        for verdict, one in self.verdicts.items():
            one.setChecked(old is not None and old.verdict is verdict)
        counts = labeller.counts
        self.counts.setText(
            "    ".join(f"{verdict.describe()} {count}" for verdict, count in counts.items())
        )

    def _answer(self, verdict: Verdict) -> None:
        if self.labeller and (edit := self.labeller.answer(verdict, self.note.text().strip())):
            self.setFocus()
            self.desk.record(edit)

    def _move(self, step: Callable[[PairLabeller], None]) -> None:
        if self.labeller:
            step(self.labeller)
            self._show()
