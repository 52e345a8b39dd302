"""The job of a run: one estimate of the time left, one curve, and stopping with what there is."""

import math
import threading
import time
from dataclasses import dataclass

from matchdesk.jobs import Job, Progress
from matchdesk.language import tr
from matchdesk.models.training.card import CurvePoint


@dataclass
class _Forecast:
    started: float
    end: float | None = None  # None until some steps are timed


class RunJob(Job):
    """Wraps the job of a run, or of one phase of it.

    Only timed steps give and move the estimate. Between them it counts down, where a plain job
    would guess anew from each stage's share of the bar.
    """

    def __init__(
        self,
        whole: Job,
        *,
        stop: threading.Event | None = None,
        title: str = "",
        deadline: float = math.inf,
        followed_by: float = 0.0,
    ) -> None:
        """`followed_by` is the work after this phase, as a multiple of the phase's own."""
        super().__init__(self._pass_progress, self._pass_point)
        outer = whole if isinstance(whole, RunJob) else None
        self.stop: threading.Event = stop or (outer.stop if outer else threading.Event())
        self.curve: list[CurvePoint] = []
        self._whole, self._title, self._followed_by = whole, title, followed_by
        self._deadline: float = min(deadline, outer._deadline) if outer else deadline
        self._before = outer.curve[-1] if outer and outer.curve else CurvePoint(0, 0, 0)
        self._forecast = _Forecast(time.monotonic())

    def check(self) -> None:
        self._whole.check()

    def report(
        self, stage: str, done: float = 0, total: float = 1, seconds_left: float | None = None
    ) -> None:
        if seconds_left is not None and seconds_left < math.inf:
            end = time.monotonic() + seconds_left
            self._forecast.end = end + self._followed_by * (end - self._forecast.started)
        super().report(stage, done, total)

    def _pass_progress(self, progress: Progress) -> None:
        stage, end = progress.stage, self._forecast.end
        if self._title:
            stage = tr("{model}: {stage}", model=self._title, stage=stage)
        left = math.inf if end is None else max(min(end, self._deadline) - time.monotonic(), 0)
        self._whole.report(stage, progress.fraction, 1, left)

    def _pass_point(self, point: object) -> None:
        if isinstance(point, CurvePoint):
            self.curve.append(point)
            step, epoch = point.step + self._before.step, point.epoch + self._before.epoch
            self._whole.publish(point._replace(step=step, epoch=epoch))
