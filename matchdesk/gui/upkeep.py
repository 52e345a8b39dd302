"""Keeping results up to date and the project backed up, so that the clerk never has to ask."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.workers import Lane, Running
from matchdesk.language import tr
from matchdesk.store.backups import back_up_if_due
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.basis import results_are_current
from matchdesk.tasks.refresh import is_up_to_date, refresh_task

_MILLISECONDS_AFTER_LABELLING = 400
_SECONDS_BETWEEN_BACKUP_CHECKS = 300


class Upkeep(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._next_backup = 0.0
        self._refreshing: Running | None = None
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_LABELLING)
        self._pause.timeout.connect(self._refresh)
        desk.changed.connect(self._note)
        self._back_up()

    def _note(self, change: Change) -> None:
        if change & (Change.TASK | Change.DATA | Change.SETTINGS):
            if self._refreshing:
                self._refreshing.cancel()
            self._refreshing = None
            self._refresh()
        if change & (Change.LABELS | Change.SCALE):
            self._pause.start()
        if change & (Change.LABELS | Change.DATA | Change.DOCUMENTS):
            self._back_up()

    def _back_up(self) -> None:
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + _SECONDS_BETWEEN_BACKUP_CHECKS
            project = self._desk.project
            self._desk.workers.start("", lambda _: back_up_if_due(project), lane=Lane.ERRAND)

    def _refresh(self) -> None:
        desk, task = self._desk, self._desk.task
        if task is None or self._refreshing or is_up_to_date(desk.project, task):
            return
        desk.computing = not results_are_current(desk.project, task)
        title = tr("Sorting tickets") if task.kind is TaskKind.SORTING else tr("Finding matches")
        work = partial(refresh_task, desk.project, task.id)
        self._refreshing = desk.workers.start(
            title if desk.computing else "", work, self._refreshed
        )
        self._refreshing.ended.connect(self._ended)
        if desk.computing:
            desk.changed.emit(Change.RESULTS)

    def _refreshed(self, _: object) -> None:
        self._pause.start()  # labels may have come meanwhile

    def _ended(self) -> None:
        if self.sender() is self._refreshing:
            self._refreshing, self._desk.computing = None, False
            self._desk.changed.emit(Change.RESULTS)
