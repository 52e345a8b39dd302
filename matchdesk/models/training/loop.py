"""The one training loop: steps, checks on the validation labels, the best epoch and the clock."""

import math
import random
import statistics
import time
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor

from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.language import tr
from matchdesk.models.training import checkpoints
from matchdesk.models.training.card import CurvePoint, Ending
from matchdesk.models.training.checkpoints import Checkpoint, TrainingState, prefixed, under
from matchdesk.models.training.losses import judge
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.progress import RunJob
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.runner import Runner, Scores
from matchdesk.models.training.stepping import CHUNKS_PER_INSTANCE, Stepper

SECONDS_BETWEEN_CHECKPOINTS = 60
_MOST_EXAMPLES_BETWEEN_CHECKS = 40_000
_POINTS_PER_CHECK = 10
_TEXTS_PER_COMPONENT = 20  # for whitening; more hardly move the covariance
_REFIT_TIME = 0.2  # of the time limit, for a pass of training over as many characters
_WARM_UP = 0.06  # of the steps
_COOL_DOWN = 0.5  # of the time


@dataclass(frozen=True)
class Outcome:
    validation: Scores  # of the best epoch, which the network now holds
    best_epoch: float
    ending: Ending
    as_run: dict[str, float]  # settings that few labels or little time may have changed


def scheduled_rate(step: int, steps: int, time_left: float) -> float:
    """Up, and then down to 0. The clock lowers it only when it is going to end the run.
    Otherwise it plays no part, so the same seed gives the same model."""
    planned = min((step + 1) / min(steps * _WARM_UP, 50), 1 - step / steps)
    return min(planned, max(time_left / _COOL_DOWN, 0.02))


class Loop:
    def __init__(
        self,
        runner: Runner,
        training: Sequence[Instance],
        validation: Sequence[Instance],
        recipe: Recipe,
        checkpoint: Checkpoint | None,
    ) -> None:
        self._runner, self._network, self._settings = (
            runner,
            runner.network,
            runner.network.settings,
        )
        self._stepper = Stepper(runner, training, recipe.seed)
        self._validation, self._checkpoint = validation, checkpoint
        self._per_epoch = self._stepper.steps_per_epoch
        self._steps = self._per_epoch * self._settings["epochs"]
        checks_per_epoch = math.ceil(len(training) / _MOST_EXAMPLES_BETWEEN_CHECKS)
        self._per_check = math.ceil(self._per_epoch / checks_per_epoch)
        self._refit_passages = (
            _some_passages(training, recipe) if self._network.fits_statistics else []
        )
        self._state = TrainingState()
        self._best: dict[str, Tensor] = {}
        self._losses: list[float] = []
        self._step_seconds: list[float] = []
        self._reading_seconds: list[float] = []  # the part of a step that later epochs are spared
        self._check_seconds: float | None = None

    def run(self, deadline: float, job: RunJob) -> Outcome:
        """Train until `deadline` (on the monotonic clock) at the latest, but at least one step."""
        if not self._resume(job):
            self._refit(job)
        try:
            ending = self._train(deadline, job)
        except Cancelled:
            self._save()
            raise
        if not self._best:
            raise UserError(tr("Training broke down. Try a lower learning rate."))
        self._network.load_state_dict(under("network", self._best), strict=False)
        scores = Scores(self._best["logits"], self._best.get("cosines"))
        as_run: dict[str, float] = {"batch_size": self._stepper.batch_size}
        if ending in (Ending.OUT_OF_TIME, Ending.STOPPED):
            as_run["epochs"] = round(self._state.step / self._per_epoch, 2)
        return Outcome(scores, self._state.best_step / self._per_epoch, ending, as_run)

    def _train(self, deadline: float, job: RunJob) -> Ending:
        state, saved = self._state, time.monotonic()
        started = saved
        while True:
            spare = deadline - time.monotonic() - self._seconds_to_finish()
            out_of_time = (spare <= 0 or job.stop.is_set()) and state.step > 0
            due = state.step % self._per_check == 0 or state.step == self._steps
            if (due or out_of_time) and state.checked_step < state.step:
                self._check(job)
                continue
            if state.step >= self._steps:
                return Ending.ALL_EPOCHS
            if state.checks_since_best >= self._settings["patience"]:
                return Ending.NO_IMPROVEMENT
            if out_of_time:
                return Ending.STOPPED if job.stop.is_set() else Ending.OUT_OF_TIME
            if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                saved = time.monotonic()
            time_left = max(spare, 0) / max(spare + time.monotonic() - started, 1e-9)
            self._report(job, time_left, deadline)
            self._step(time_left, job)

    def _step(self, time_left: float, job: Job) -> None:
        state, began = self._state, time.monotonic()
        read_for, rate = self._runner.seconds_reading, 1.0
        if self._settings["schedule"]:
            rate = scheduled_rate(state.step, self._steps, time_left)
        self._losses.append(self._stepper.learn(state.step, rate, job))
        read_for = self._runner.seconds_reading - read_for
        self._reading_seconds = [*self._reading_seconds[-30:], read_for]
        state.step += 1
        self._step_seconds = [*self._step_seconds[-30:], time.monotonic() - began]
        if state.step % math.ceil(self._per_check / _POINTS_PER_CHECK) == 0:
            self._publish(job)

    def _check(self, job: Job) -> None:
        state, began = self._state, time.monotonic()
        self._refit(job)
        here = state.step / self._steps
        scores = self._runner.score(self._validation, self._stage(), job.part(here, here))
        state.checked_step = state.step
        state.checks_since_best += 1
        if scores.logits.isfinite().all():
            validation = judge(scores, self._validation)
            self._publish(job, validation.loss, validation.quality)
            if validation.merit > state.best_merit:
                state.best_merit, state.best_step = validation.merit, state.step
                state.checks_since_best = 0
                self._keep_as_best(scores)
        self._check_seconds = time.monotonic() - began

    def _keep_as_best(self, scores: Scores) -> None:
        changing = {key: value.to("cpu", copy=True) for key, value in self._changing().items()}
        self._best = prefixed("network", changing) | {"logits": scores.logits}
        if scores.cosines is not None:
            self._best["cosines"] = scores.cosines

    @torch.no_grad()
    def _refit(self, job: Job) -> None:
        readings = []
        for at in range(0, len(self._refit_passages), 64):
            job.check()
            readings += self._runner.read(self._refit_passages[at : at + 64])
        self._network.eval().refit(readings, job)

    def _changing(self) -> dict[str, Tensor]:
        learnt = {k: v.detach() for k, v in self._network.named_parameters() if v.requires_grad}
        return self._network.own_state() | learnt

    def _seconds_to_finish(self) -> float:
        """One more step and one more check. Until one is timed, a check is guessed generously."""
        step = statistics.fmean(self._step_seconds or [0])
        if self._check_seconds is not None:
            return step + self._check_seconds
        size = statistics.fmean(one.size for one in self._stepper.instances[:200])
        trained = min(size, 2 * CHUNKS_PER_INSTANCE * self._settings["passage_length"]) + 1
        checked = sum(one.size for one in self._validation) + sum(map(len, self._refit_passages))
        return float(step * (1 + 0.7 * checked / (trained * self._stepper.batch_size)))

    def _report(self, job: Job, time_left: float, deadline: float) -> None:
        steps_left = self._steps - self._state.step
        seconds = None
        if len(self._step_seconds) > 2:
            checks = math.ceil(steps_left / self._per_check) * self._seconds_to_finish()
            step, reading = (
                statistics.fmean(of[1:]) for of in (self._step_seconds, self._reading_seconds)
            )
            unread = max(self._per_epoch - self._state.step, 0) or steps_left
            seconds = steps_left * (step - reading) + unread * reading + checks
            seconds = max(min(seconds, deadline - time.monotonic()), 0)
        job.report(self._stage(), 1 - min(steps_left / self._steps, time_left), 1, seconds)

    def _stage(self) -> str:
        epoch = max(math.ceil(self._state.step / self._per_epoch), 1)
        return tr("Training, round {at} of {most}", at=epoch, most=self._settings["epochs"])

    def _publish(self, job: Job, *checked: float) -> None:
        state = self._state
        loss = statistics.fmean(self._losses) if self._losses else state.curve[-1].loss
        point = CurvePoint(state.step, state.step / self._per_epoch, loss, *checked)
        state.curve.append(point)
        self._losses = []
        job.publish(point)

    def _save(self) -> None:
        if self._checkpoint and self._state.curve:
            optimiser = checkpoints.optimiser_tensors(self._stepper.optimiser)
            tensors = prefixed("network", self._changing()) | prefixed("best", self._best)
            self._checkpoint.save(self._state, tensors | prefixed("optimiser", optimiser))

    def _resume(self, job: Job) -> bool:
        if not self._checkpoint or not (stored := self._checkpoint.load()):
            return False
        self._state, tensors = stored
        self._network.load_state_dict(under("network", tensors), strict=False)
        checkpoints.restore_optimiser(self._stepper.optimiser, under("optimiser", tensors))
        self._best = under("best", tensors)
        for point in self._state.curve:
            job.publish(point)
        return True


def _some_passages(instances: Sequence[Instance], recipe: Recipe) -> list[str]:
    """Drawn from all over the training texts: enough for a covariance, if the time allows."""
    every = {text: None for one in instances for chunk in one.chunks for text in chunk.passages}
    count = min(len(every), _TEXTS_PER_COMPONENT * recipe.settings["components"])
    drawn = random.Random(recipe.seed).sample(list(every), count)
    room = recipe.minutes * 60 * _REFIT_TIME / recipe.seconds_per_character(passes=1)
    return drawn[: bisect(list(accumulate(map(len, drawn))), room) + 2]
