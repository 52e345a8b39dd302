"""Starting, watching and resuming runs, and choosing afterwards."""

import threading
from functools import partial

from PySide6.QtCore import Signal

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.page import TaskPage
from matchdesk.gui.train.comparison import ComparisonCard
from matchdesk.gui.train.curves import Curves
from matchdesk.gui.train.recipe_form import RecipeForm
from matchdesk.gui.train.sources import SourcesCard
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, label, panel, row
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Latest, Running
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.card import CurvePoint, read_card
from matchdesk.models.training.prerequisites import missing_encoder, needs_download
from matchdesk.reports.models import card_remarks
from matchdesk.store.models import Run, StoredModel, list_models, list_runs, model_name
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.quality import Comparison
from matchdesk.tasks.supervision import Supervision, suitable_kinds, supervision, too_little
from matchdesk.workflows.quality import compare
from matchdesk.workflows.training import carry_out_run, discard_run, queue_run


class TrainingTab(TaskPage):
    watches = Change.LABELS | Change.DATA | Change.SETTINGS | Change.MODELS
    wanted = Signal()  # the clerk asked to see this tab

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._lacking: str | None = None
        self._running: dict[int, Running] = {}  # by run
        self._stops: dict[int, threading.Event] = {}
        self._offered: StoredModel | None = None
        self._points: dict[int, list[CurvePoint]] = {}  # of each task's latest run
        self.comparison: ComparisonCard | None = None
        self.form, self.curves, self.obstacle = RecipeForm(), Curves(), NoticeBar()
        self.sources, self.in_use = SourcesCard(), label(wrap=True)
        self.start = button(tr("Start training"), self._start, "primary")
        self._hint = tr(
            "You can go on labelling while a model trains. Afterwards you see it beside the one in "
            "use, and choose."
        )
        self.status = label(self._hint, "muted", wrap=True)
        self.runs: TableView[Run] = TableView(
            tr("Runs"),
            [
                Column(tr("Model"), lambda run: registry.kind(run.recipe["kind"]).title),
                Column(tr("State"), self._state, 9),
            ],
            several=False,
        )
        self.resume, self.cancel = (
            button(tr("Go on"), self._resume),
            button(tr("Pause"), self._cancel),
        )
        self.finish = button(tr("Stop and keep the best"), self._finish)
        self.discard = button(tr("Discard"), self._discard)
        self._queue = card(
            self.runs, row(STRETCH, self.cancel, self.resume, self.discard), self.finish
        )
        start = card(self.in_use, self.form, self.obstacle, self.start, self.status)
        left = panel(column(start, (self._queue, 9), STRETCH))
        left.setFixedWidth(self.fontMetrics().horizontalAdvance("字") * 26)
        self._right = column((self.sources, 1), (self.curves, 1))
        body = row(left, (self._right, 1), spacing=12)
        self.set_body(body)
        self._counting = Latest(desk.workers, self)
        self.form.changed.connect(self._check_recipe)
        self.runs.moved.connect(self._enable)

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        task = self.task
        self._counting.start(lambda _: supervision(self.project, task), self._show_sources)
        model = model_name(self.project, task.model_id) if task.model_id else tr("Built-in matcher")
        self.in_use.setText(tr("In use: {model}", model=model))
        self.in_use.setVisible(task.kind is not TaskKind.SORTING or task.model_id is not None)
        self.form.offer(suitable_kinds(task.kind))
        if self._offered and self._offered.id not in (
            one.id for one in list_models(self.project, self._offered.task_id)
        ):
            self._drop_comparison()
        self._show_own()
        self._list_runs()

    def _show_sources(self, given: Supervision) -> None:
        self._lacking = too_little(self.task, given)
        self.sources.show_sources(self.task.kind, given)
        self._check_recipe()

    def _check_recipe(self) -> None:
        recipe, obstacle = self.form.recipe, None
        if lacking := self._lacking:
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

    def _start(self) -> None:
        self._carry_out(queue_run(self.project, self.task.id, self.form.recipe))

    def _carry_out(self, run_id: int) -> None:
        stop = self._stops[run_id] = threading.Event()

        def work(job: Job) -> tuple[StoredModel, Comparison]:
            model = carry_out_run(self.project, run_id, job.part(0, 0.95), stop=stop)
            return model, compare(self.project, model.task_id, model.id, job.part(0.95, 1))

        task_id, points = self.task.id, list[CurvePoint]()
        running = self.desk.workers.start(
            tr("Training"), work, self._offer_model, lane=Lane.TRAINING
        )
        self._running[run_id] = running
        running.published.connect(lambda point: self._plot(task_id, points, point))
        running.progressed.connect(self.runs.reload)
        running.ended.connect(partial(self._ended, run_id))
        if len(self._running) == 1:
            self._points.pop(task_id, None)
            self._drop_comparison()
        self._list_runs()

    def _plot(self, task_id: int, points: list[CurvePoint], point: CurvePoint) -> None:
        points.append(point)
        self._points[task_id] = points
        self._show_own()

    def _ended(self, run_id: int) -> None:
        cancelled = self._running.pop(run_id).cancelled
        del self._stops[run_id]
        self.status.setText(
            tr("Paused. It can go on from where it was.") if cancelled else self._hint
        )
        self.desk.changed.emit(Change.MODELS)

    def _offer_model(self, result: tuple[StoredModel, Comparison]) -> None:
        model, comparison = result
        self._drop_comparison()
        self._offered = model
        self.comparison = ComparisonCard(
            self, model.task_id, comparison, card_remarks(read_card(model.folder))
        )
        self.comparison.decided.connect(self._drop_comparison)
        self._right.insertWidget(0, self.comparison)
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
        offering = self._offered is not None and self._offered.task_id == task_id
        self.curves.setVisible(plotted := len(self.curves.points) > 1)
        self.sources.setHidden(offering and plotted)

    def _drop_comparison(self) -> None:
        if self.comparison:
            self.comparison.hide()
            self.comparison.deleteLater()
        self.comparison = self._offered = None
        self._show_own()

    def _list_runs(self) -> None:
        runs = [run for run in list_runs(self.project) if run.task_id == self.task.id]
        self.runs.show_items(runs, keep_place=True)
        self._queue.setVisible(bool(runs))

    def _state(self, run: Run) -> str:
        if running := self._running.get(run.id):
            return tr("Running") if running.progress else tr("Waiting")
        return tr("Paused")

    def _enable(self) -> None:
        run = self.runs.current
        active = run is not None and run.id in self._running
        self.cancel.setVisible(active)
        self.resume.setVisible(not active)
        self.discard.setVisible(not active)
        self.finish.setEnabled(run is not None and not (active and self._stops[run.id].is_set()))

    def _cancel(self) -> None:
        if (run := self.runs.current) and run.id in self._running:
            self._running[run.id].cancel()

    def _resume(self) -> None:
        if run := self.runs.current:
            self._carry_out(run.id)

    def _finish(self) -> None:
        if run := self.runs.current:
            if run.id not in self._running:
                self._carry_out(run.id)
            self._stops[run.id].set()
            self._enable()

    def _discard(self) -> None:
        if run := self.runs.current:
            discard_run(self.project, run.id)
            self._list_runs()
