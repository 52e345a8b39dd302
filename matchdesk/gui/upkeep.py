"""Keeping results up to date and the project backed up, so that the clerk never has to ask."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.workers import Lane, Latest, Running
from matchdesk.language import tr
from matchdesk.store.backups import back_up_if_due
from matchdesk.store.tasks import TaskKind
from matchdesk.workflows.matching import find_matches
from matchdesk.workflows.outcomes import results_are_current
from matchdesk.workflows.quality import calibrate_task
from matchdesk.workflows.sorting import predict_types

_MILLISECONDS_AFTER_LABELLING = 1500
_SECONDS_BETWEEN_BACKUP_CHECKS = 300


class Upkeep(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._next_backup = 0.0
        self._computing: Running | None = None
        self._calibrating = Latest(desk.workers, self, Lane.WORK)
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_LABELLING)
        self._pause.timeout.connect(self._calibrate)
        desk.changed.connect(self._note)
        self._back_up()

    def _note(self, change: Change) -> None:
        if change & (Change.TASK | Change.DATA | Change.SETTINGS):
            self._compute()
        if change & Change.LABELS:
            self._pause.start()
        if change & (Change.LABELS | Change.DATA | Change.DOCUMENTS):
            self._back_up()

    def _back_up(self) -> None:
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + _SECONDS_BETWEEN_BACKUP_CHECKS
            project = self._desk.project
            self._desk.workers.start("", lambda _: back_up_if_due(project), lane=Lane.ERRAND)

    def _compute(self) -> None:
        desk, task = self._desk, self._desk.task
        if self._computing:
            self._computing.cancel()
        if task is None or results_are_current(desk.project, task):
            return
        if task.kind is not TaskKind.SORTING:
            title, work = tr("Finding matches"), find_matches
        elif task.model_id:
            title, work = tr("Sorting tickets"), predict_types
        else:
            return
        running = self._computing = desk.workers.start(title, partial(work, desk.project, task.id))
        running.ended.connect(self._ended)
        desk.computing = True
        desk.changed.emit(Change.RESULTS)

    def _ended(self) -> None:
        if self.sender() is self._computing:
            self._computing, self._desk.computing = None, False
            self._desk.changed.emit(Change.RESULTS)
            self._calibrate()

    def _calibrate(self) -> None:
        desk, task = self._desk, self._desk.task
        if task and task.kind is not TaskKind.SORTING and results_are_current(desk.project, task):
            self._calibrating.start(
                partial(calibrate_task, desk.project, task.id),
                lambda moved: desk.changed.emit(Change.SCALE if moved else Change.NOTHING),
            )
