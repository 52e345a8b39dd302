"""Keeping results up to date and the project backed up, so that the clerk never has to ask."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets.notice import Notice
from matchdesk.gui.workers import Lane, Running
from matchdesk.language import tr
from matchdesk.store.backups import back_up_if_due
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.basis import lapsed_threshold, results_are_current
from matchdesk.tasks.refresh import is_up_to_date, refresh_task
from matchdesk.workflows.rules import acknowledge_lapsed_threshold

_MILLISECONDS_AFTER_LABELLING = 400
_SECONDS_BETWEEN_BACKUP_CHECKS = 300


class Upkeep(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._next_backup = 0.0
        self._refreshing: Running | None = None
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_LABELLING)
        self._pause.timeout.connect(self.refresh)
        desk.changed.connect(self._note)
        self._back_up()

    @property
    def waiting(self) -> bool:
        """Whether a refresh is due, and is held back in case another label follows."""
        task = self._desk.task
        return self._pause.isActive() and bool(task and not is_up_to_date(self._desk.project, task))

    def _note(self, change: Change) -> None:
        if change & (Change.TASK | Change.DATA | Change.SETTINGS):
            if self._refreshing:
                self._refreshing.cancel()
            was_computing, self._refreshing, self._desk.computing = (
                self._desk.computing,
                None,
                False,
            )
            self.refresh()
            if was_computing and not self._desk.computing:
                self._desk.changed.emit(Change.RESULTS)
        if change & (Change.LABELS | Change.SCALE):
            self._pause.start()
        if change & (Change.LABELS | Change.DATA | Change.DOCUMENTS | Change.INCIDENTS):
            self._back_up()
        if change & (Change.TASK | Change.RESULTS):
            self._tell_of_lapsed_threshold()

    def _tell_of_lapsed_threshold(self) -> None:
        desk, task = self._desk, self._desk.task
        if task and (threshold := lapsed_threshold(desk.project, task.id)) is not None:
            text = tr(
                "You had set a threshold of {threshold:.2f}. Scores are now worked out "
                "differently, so it no longer applies. Your labels all count.",
                threshold=threshold,
            )
            desk.noticed.emit(Notice(text, tone="warning"))
            acknowledge_lapsed_threshold(desk.project, task.id)

    def _back_up(self) -> None:
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + _SECONDS_BETWEEN_BACKUP_CHECKS
            project = self._desk.project
            self._desk.workers.start("", lambda _: back_up_if_due(project), lane=Lane.ERRAND)

    def refresh(self) -> None:
        """In the background, if anything is out of date."""
        desk, task = self._desk, self._desk.task
        if task is None or self._refreshing or is_up_to_date(desk.project, task):
            return
        desk.computing = not results_are_current(desk.project, task)
        title = tr("Sorting tickets") if task.kind is TaskKind.SORTING else tr("Finding matches")
        work = partial(refresh_task, desk.project, task.id)
        self._refreshing = desk.workers.start(
            title if desk.computing else "", work, self._refreshed
        )
        self._refreshing.published.connect(lambda _: desk.changed.emit(Change.RESULTS))
        self._refreshing.ended.connect(self._ended)
        if desk.computing:
            desk.changed.emit(Change.RESULTS)

    def _refreshed(self, _: object) -> None:
        self._pause.start()  # labels may have come meanwhile

    def _ended(self) -> None:
        if self.sender() is self._refreshing:
            self._refreshing, self._desk.computing = None, False
            self._desk.changed.emit(Change.RESULTS)
