"""Running work off the window's thread, and handing its outcome back to it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from matchdesk.jobs import Cancelled, Job, Progress

T = TypeVar("T")

_SECONDS_BETWEEN_REPORTS = 0.1


class Lane(Enum):
    """Each lane is one thread, so its jobs run in the order in which they were started."""

    WORK = auto()
    TRAINING = auto()  # apart, so that ten minutes of training hold up no export
    ERRAND = auto()  # downloads and backups
    QUICK = auto()  # what a view needs at once, such as its list
    ASKING = auto()  # heatmaps and look-ups, the first of which waits for the model to load


class Running(QObject):
    """One job. Its signals arrive on the window's thread, and `ended` always comes last."""

    progressed = Signal(object)
    published = Signal(object)
    succeeded = Signal(object)
    failed = Signal(object)
    ended = Signal()

    def __init__(self, title: str, lane: Lane, post: Callable[[Callable[[], None]], None]) -> None:
        super().__init__()
        self.title, self.lane = title, lane
        self.progress: Progress | None = None  # None while it waits its turn
        self.cancelled = False
        self._post, self._reported_at = post, 0.0
        self.job = Job(self._report, lambda value: post(partial(self.published.emit, value)))

    def cancel(self) -> None:
        self.cancelled = True
        self.job.cancel()

    def _report(self, progress: Progress) -> None:
        self.progress = progress
        if time.monotonic() - self._reported_at > _SECONDS_BETWEEN_REPORTS:
            self._reported_at = time.monotonic()
            self._post(partial(self.progressed.emit, progress))


class Workers(QObject):
    changed = Signal()  # a job started or ended
    failed = Signal(object)  # an error that no page asked to handle
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.running: list[Running] = []
        self._threads = {lane: ThreadPoolExecutor(1, lane.name) for lane in Lane}
        self._stopped = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        title: str,
        work: Callable[[Job], T],
        then: Callable[[T], object] | None = None,
        *,
        otherwise: Callable[[Exception], object] | None = None,
        lane: Lane = Lane.WORK,
    ) -> Running:
        """A job with a `title` shows in the status bar. A cancelled one calls neither callback."""
        running = Running(title, lane, self._posted.emit)
        if self._stopped:  # a page on its way out may still ask
            return running
        if then:
            running.succeeded.connect(then)
        running.failed.connect(otherwise or self.failed)
        self.running.append(running)
        self._threads[lane].submit(self._work, running, work)
        self.changed.emit()
        return running

    def cancel_all(self) -> None:
        for running in self.running:
            running.cancel()

    def stop(self) -> None:
        """Cancel everything, wait for the threads, and deliver nothing more."""
        self._stopped = True
        self.cancel_all()
        for thread in self._threads.values():
            thread.shutdown()
        self.running.clear()

    def _work(self, running: Running, work: Callable[[Job], Any]) -> None:
        outcome: Callable[[], None] | None = None
        try:
            running.job.report(running.title)
            outcome = partial(running.succeeded.emit, work(running.job))
        except Cancelled:
            pass
        except Exception as error:
            outcome = partial(running.failed.emit, error)
        self._posted.emit(partial(self._finish, running, outcome))

    def _finish(self, running: Running, outcome: Callable[[], None] | None) -> None:
        self.running.remove(running)
        if outcome:
            outcome()
        running.ended.emit()
        running.deleteLater()
        self.changed.emit()

    def _deliver(self, call: Callable[[], None]) -> None:
        if not self._stopped:
            call()


class Latest(QObject):
    """For a view that only wants the answer to its newest request, and none once it is gone."""

    def __init__(self, workers: Workers, view: QObject, lane: Lane = Lane.QUICK) -> None:
        super().__init__(view)
        self._workers, self._lane = workers, lane
        self._running: Running | None = None

    @property
    def busy(self) -> bool:
        return self._running in self._workers.running

    def start(
        self,
        work: Callable[[Job], T],
        then: Callable[[T], object],
        *,
        title: str = "",
        otherwise: Callable[[Exception], object] | None = None,
    ) -> Running:
        self.cancel()

        def if_wanted(callback: Callable[[Any], object], value: object) -> None:
            if not running.cancelled and isValid(self):
                callback(value)

        running = self._running = self._workers.start(
            title,
            work,
            partial(if_wanted, then),
            otherwise=partial(if_wanted, otherwise or self._workers.failed.emit),
            lane=self._lane,
        )
        return running

    def cancel(self) -> None:
        if self._running:
            self._running.cancel()
