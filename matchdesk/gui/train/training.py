"""Starting, watching and resuming runs, and choosing afterwards."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.page import TaskPage
from matchdesk.gui.status import describe_progress, duration
from matchdesk.gui.train.comparison import ComparisonCard
from matchdesk.gui.train.curves import Curves
from matchdesk.gui.train.recipe_form import RecipeForm
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, label, panel, row
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Running
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.auto.plan import estimate_seconds
from matchdesk.models.training import registry
from matchdesk.models.training.card import CurvePoint, read_card
from matchdesk.models.training.prerequisites import missing_encoder, needs_download
from matchdesk.models.training.splits import Example
from matchdesk.reports.models import card_remarks
from matchdesk.store.models import Run, StoredModel, list_models, list_runs
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.basis import describe_model, present_basis
from matchdesk.tasks.holdout import learnable_examples
from matchdesk.tasks.quality import Comparison
from matchdesk.workflows.quality import compare
from matchdesk.workflows.training import (
    carry_out_run,
    discard_run,
    labels_lacking,
    queue_run,
    suitable_kinds,
)


class TrainingTab(TaskPage):
    watches = Change.LABELS | Change.DATA | Change.SETTINGS | Change.MODELS
    wanted = Signal()  # the clerk asked to see this tab

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._examples: list[Example] = []
        self._running: dict[int, Running] = {}  # by run
        self._offered: StoredModel | None = None
        self._points: dict[int, list[CurvePoint]] = {}  # of each task's latest run
        self.comparison: ComparisonCard | None = None
        self.form, self.curves, self.obstacle = RecipeForm(), Curves(), NoticeBar()
        self.labels, self.in_use, self.estimate = (
            label(wrap=True),
            label(wrap=True),
            label("", "muted", wrap=True),
        )
        self.start = button(tr("Start training"), self._start, "primary")
        self.status = label(tr("You can go on labelling while a model trains."), "muted")
        self.runs: TableView[Run] = TableView(
            tr("Runs"),
            [
                Column(tr("Model"), lambda run: registry.kind(run.recipe["kind"]).title),
                Column(tr("State"), self._state, 9),
            ],
            several=False,
        )
        self.resume, self.stop = button(tr("Go on"), self._resume), button(tr("Cancel"), self._stop)
        self.discard = button(tr("Discard"), self._discard)
        self._queue = card(self.runs, row(STRETCH, self.stop, self.resume, self.discard))
        start = card(self.labels, self.in_use, self.form, self.obstacle, self.start, self.estimate)
        left = panel(column(start, (self._queue, 9), STRETCH))
        left.setFixedWidth(self.fontMetrics().horizontalAdvance("字") * 26)
        self._right = column(self.status, (self.curves, 1))
        body = row(left, (self._right, 1), spacing=12)
        self.set_body(body)
        self.form.changed.connect(self._check_recipe)
        self.runs.moved.connect(self._enable)

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        task, self._examples = self.task, learnable_examples(self.project, self.task)
        counts = Counter(example[-1] for example in self._examples)
        if task.kind is TaskKind.SORTING:
            text = tr(
                "To learn from: {count} texts of {types} types.",
                count=counts.total(),
                types=len(counts),
            )
        else:
            text = tr(
                "To learn from: {same} “same” and {different} “different”.",
                same=counts[True],
                different=counts[False],
            )
        self.labels.setText(text)
        model = describe_model(
            self.project, task.model_id, present_basis(self.project, task).encoder
        )
        self.in_use.setText(tr("In use: {model}", model=model))
        self.in_use.setVisible(task.kind is not TaskKind.SORTING or task.model_id is not None)
        self.form.offer(suitable_kinds(task.kind))
        if self._offered and self._offered.id not in (
            one.id for one in list_models(self.project, self._offered.task_id)
        ):
            self._drop_comparison()
        self._show_own()
        self._list_runs()

    def _check_recipe(self) -> None:
        recipe, obstacle = self.form.recipe, None
        if lacking := labels_lacking(self.task, self._examples):
            place = (
                Destination.CLASSIFY if self.task.kind is TaskKind.SORTING else Destination.LABEL
            )
            obstacle = Notice(
                lacking, {tr("Label"): partial(self.desk.sent.emit, place)}, "warning"
            )
        elif needs_download(recipe) and (encoder := missing_encoder(recipe)):
            get = {
                tr("Get one…"): lambda: EncoderDialog(
                    self, self.desk.workers, self.desk, encoder
                ).open()
            }
            obstacle = Notice(
                tr("This model needs an encoder that is not installed."), get, "warning"
            )
        self.obstacle.say(obstacle)
        self.start.setEnabled(obstacle is None)
        time = duration(estimate_seconds(recipe, self._examples))
        self.estimate.setText("" if obstacle else tr("It should take about {time}.", time=time))

    def _start(self) -> None:
        self._carry_out(queue_run(self.project, self.task.id, self.form.recipe))

    def _carry_out(self, run_id: int) -> None:
        def work(job: Job) -> tuple[StoredModel, Comparison]:
            model = carry_out_run(self.project, run_id, job.part(0, 0.95))
            return model, compare(self.project, model.task_id, model.id, job.part(0.95, 1))

        task_id, points = self.task.id, list[CurvePoint]()
        running = self.desk.workers.start(
            tr("Training"), work, self._offer_model, lane=Lane.TRAINING
        )
        self._running[run_id] = running
        running.published.connect(lambda point: self._plot(task_id, points, point))
        running.progressed.connect(lambda: self._show_progress(running))
        running.ended.connect(partial(self._ended, run_id))
        if len(self._running) == 1:
            self._drop_comparison()
            self._points.pop(task_id, None)
            self._show_own()
        self._list_runs()

    def _plot(self, task_id: int, points: list[CurvePoint], point: CurvePoint) -> None:
        points.append(point)
        self._points[task_id] = points
        self._show_own()

    def _show_progress(self, running: Running) -> None:
        self.status.setText(describe_progress(running))
        self.runs.reload()

    def _ended(self, run_id: int) -> None:
        cancelled = self._running.pop(run_id).cancelled
        self.status.setText(tr("Stopped. It can go on from where it was.") if cancelled else "")
        self.desk.changed.emit(Change.MODELS)

    def _offer_model(self, result: tuple[StoredModel, Comparison]) -> None:
        model, comparison = result
        self._drop_comparison()
        self._offered = model
        self.comparison = ComparisonCard(
            self.desk, model.task_id, comparison, card_remarks(read_card(model.folder))
        )
        self.comparison.decided.connect(self._drop_comparison)
        self._right.addWidget(self.comparison)
        self._show_own()
        if not self.comparison.isVisible():
            look = {tr("See how it did"): partial(self._come_back, model.task_id)}
            self.desk.noticed.emit(
                Notice(tr("“{name}” has finished training.", name=model.name), look)
            )

    def _come_back(self, task_id: int) -> None:
        if (task := self.desk.task) and task.id != task_id:
            self.desk.choose_task(task_id)
        self.desk.sent.emit(Destination.TRAIN)
        self.wanted.emit()

    def _show_own(self) -> None:
        """Curves and a comparison show only under the task that they are of."""
        task_id = self.desk.task.id if self.desk.task else 0
        self.curves.show_points(self._points.get(task_id, []))
        if self.comparison and self._offered:
            self.comparison.setVisible(self._offered.task_id == task_id)

    def _drop_comparison(self) -> None:
        if self.comparison:
            self.comparison.hide()
            self.comparison.deleteLater()
        self.comparison = self._offered = None

    def _list_runs(self) -> None:
        runs = [run for run in list_runs(self.project) if run.task_id == self.task.id]
        self.runs.show_items(runs, keep_place=True)
        self._queue.setVisible(bool(runs))

    def _state(self, run: Run) -> str:
        if running := self._running.get(run.id):
            return tr("Running") if running.progress else tr("Waiting")
        return tr("Stopped")

    def _enable(self) -> None:
        active = self.runs.current is not None and self.runs.current.id in self._running
        self.stop.setVisible(active)
        self.resume.setVisible(not active)
        self.discard.setVisible(not active)

    def _stop(self) -> None:
        if (run := self.runs.current) and run.id in self._running:
            self._running[run.id].cancel()

    def _resume(self) -> None:
        if run := self.runs.current:
            self._carry_out(run.id)

    def _discard(self) -> None:
        if run := self.runs.current:
            discard_run(self.project, run.id)
            self._list_runs()
