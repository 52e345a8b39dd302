"""The one small object that long work gets: progress out, partial results out, stopping in."""

import copy
import gc
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, TypeVar

T = TypeVar("T")

_SECONDS_BEFORE_ESTIMATE = 2.0


class Cancelled(Exception):  # noqa: N818 - an outcome, not an error
    """Unwinds a job that the user stopped."""


@dataclass(frozen=True)
class Progress:
    """What a `Job` reports: its `stage` in words, the `fraction` done, and `seconds_left`."""

    stage: str
    fraction: float
    seconds_left: float | None


class Job:
    """Connects work to whoever watches it. The callbacks run on the working thread."""

    def __init__(
        self,
        on_progress: Callable[[Progress], None] = lambda progress: None,
        on_partial: Callable[[object], None] = lambda partial: None,
    ) -> None:
        self._on_progress = on_progress
        self._on_partial = on_partial
        self._stop = threading.Event()
        self._started = time.monotonic()
        self._start, self._width = 0.0, 1.0

    def cancel(self) -> None:
        """Ask the work to stop at its next check. Safe from any thread."""
        self._stop.set()

    def check(self) -> None:
        if self._stop.is_set():
            raise Cancelled

    def report(
        self, stage: str, done: float = 0, total: float = 1, seconds_left: float | None = None
    ) -> None:
        """Say how far the work is, and stop here if it was cancelled.

        Without `seconds_left` that is guessed from the fraction; `math.inf` says it is not known.
        """
        self.check()
        fraction = self._start + self._width * min(done / total if total else 1.0, 1.0)
        elapsed = time.monotonic() - self._started
        if seconds_left is None and fraction > 0 and elapsed > _SECONDS_BEFORE_ESTIMATE:
            seconds_left = elapsed * (1 - fraction) / fraction
        self._on_progress(
            Progress(stage, fraction, None if seconds_left == math.inf else seconds_left)
        )

    def publish(self, partial: object) -> None:
        """Hand over a partial result, such as one point of a loss curve."""
        self._on_partial(partial)

    def part(self, start: float, end: float) -> Self:
        """The same job for one step, whose progress fills `start` to `end` of this one's."""
        part = copy.copy(self)
        part._start = self._start + self._width * start
        part._width = self._width * (end - start)
        return part

    def track(self, stage: str, items: Sequence[T]) -> Iterator[T]:
        """Yield `items`, reporting before each."""
        for done, item in enumerate(items):
            self.report(stage, done, len(items))
            yield item

    def blocks(self, stage: str, count: int, size: int) -> Iterator[slice]:
        """Cut `count` items into slices of `size`, reporting before each."""
        for start in self.track(stage, range(0, count, size)):
            yield slice(start, min(start + size, count))


@contextmanager
def in_bulk() -> Iterator[None]:
    """For work that holds a whole table, whose rows the garbage collector would walk in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


UNWATCHED = Job()
"""The default for callers that neither watch nor cancel."""
