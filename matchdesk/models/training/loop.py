"""The one training loop: steps, checks on the validation labels, the best epoch and the clock."""

import math
import random
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.language import tr
from matchdesk.models.training import checkpoints
from matchdesk.models.training.card import CurvePoint, Ending
from matchdesk.models.training.checkpoints import Checkpoint, Standing, prefixed, under
from matchdesk.models.training.passages import PassageSet
from matchdesk.models.training.runner import Runner, Scores
from matchdesk.models.training.stepping import CELLS_PER_CASE, Stepper
from matchdesk.models.training.validation import judge

SECONDS_BETWEEN_CHECKPOINTS = 60
_MOST_EXAMPLES_BETWEEN_CHECKS = 40_000
_POINTS_PER_CHECK = 10
_REFIT_CHARACTERS = 16_000
_WARM_UP = 0.06  # of the steps
_COOL_DOWN = 0.5  # of the time


@dataclass(frozen=True)
class Outcome:
    validation: Scores  # of the best epoch, which the network now holds
    curve: list[CurvePoint]
    best_epoch: float
    ending: Ending


class Loop:
    def __init__(
        self,
        runner: Runner,
        training: Sequence[PassageSet],
        validation: Sequence[PassageSet],
        seed: int,
        checkpoint: Checkpoint | None,
    ) -> None:
        self._runner, self._network, self._settings = (
            runner,
            runner.network,
            runner.network.settings,
        )
        self._stepper = Stepper(runner, training, seed)
        self._validation, self._checkpoint = validation, checkpoint
        self._per_epoch = self._stepper.steps_per_epoch
        self._steps = self._per_epoch * self._settings["epochs"]
        checks_per_epoch = math.ceil(len(training) / _MOST_EXAMPLES_BETWEEN_CHECKS)
        self._per_check = math.ceil(self._per_epoch / checks_per_epoch)
        self._refit_passages = (
            _some_passages(training, seed) if self._network.fits_statistics else []
        )
        self._standing = Standing()
        self._best: dict[str, Tensor] = {}
        self._losses: list[float] = []
        self._step_seconds: list[float] = []
        self._check_seconds: float | None = None

    def run(self, deadline: float, job: Job) -> Outcome:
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
        standing = self._standing
        return Outcome(scores, standing.curve, standing.best_step / self._per_epoch, ending)

    def _train(self, deadline: float, job: Job) -> Ending:
        standing, saved = self._standing, time.monotonic()
        started = saved
        while True:
            spare = deadline - time.monotonic() - self._seconds_to_finish()
            out_of_time = spare <= 0 and standing.step > 0
            due = standing.step % self._per_check == 0 or standing.step == self._steps
            if (due or out_of_time) and standing.checked_step < standing.step:
                self._check(job)
                continue
            if standing.step >= self._steps:
                return Ending.ALL_EPOCHS
            if standing.checks_since_best >= self._settings["patience"]:
                return Ending.NO_IMPROVEMENT
            if out_of_time:
                return Ending.OUT_OF_TIME
            if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                saved = time.monotonic()
            time_left = max(spare, 0) / max(spare + time.monotonic() - started, 1e-9)
            self._report(job, time_left, deadline)
            self._step(time_left, job)

    def _step(self, time_left: float, job: Job) -> None:
        standing, began = self._standing, time.monotonic()
        self._losses.append(self._stepper.learn(standing.step, self._rate(time_left), job))
        standing.step += 1
        self._step_seconds = [*self._step_seconds[-30:], time.monotonic() - began]
        if standing.step % math.ceil(self._per_check / _POINTS_PER_CHECK) == 0:
            self._publish(job)

    def _rate(self, time_left: float) -> float:
        """The clock lowers the rate only when it is going to end the run. Otherwise it plays no
        part, so the same seed gives the same model."""
        if not self._settings["schedule"]:
            return 1.0
        step, warm_up = self._standing.step, min(self._steps * _WARM_UP, 50)
        planned = min((step + 1) / warm_up, 1 - step / self._steps)
        return float(min(planned, max(time_left / _COOL_DOWN, 0.02)))

    def _check(self, job: Job) -> None:
        standing, began = self._standing, time.monotonic()
        self._refit(job)
        here = standing.step / self._steps
        scores = self._runner.score(self._validation, self._stage(), job.part(here, here))
        standing.checked_step = standing.step
        standing.checks_since_best += 1
        if scores.logits.isfinite().all():
            verdict = judge(scores, self._validation)
            self._publish(job, verdict.loss, verdict.quality)
            if verdict.merit > standing.best_merit:
                standing.best_merit, standing.best_step = verdict.merit, standing.step
                standing.checks_since_best = 0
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
        size = sum(case.size for case in self._stepper.cases[:200]) / len(self._stepper.cases[:200])
        trained = min(size, 2 * CELLS_PER_CASE * self._settings["passage_length"]) + 1
        checked = sum(case.size for case in self._validation) + sum(map(len, self._refit_passages))
        return float(step * (1 + 0.7 * checked / (trained * self._stepper.batch_size)))

    def _report(self, job: Job, time_left: float, deadline: float) -> None:
        steps_left = self._steps - self._standing.step
        seconds = None
        if len(self._step_seconds) > 2:
            checks = math.ceil(steps_left / self._per_check) * self._seconds_to_finish()
            seconds = steps_left * statistics.median(self._step_seconds) + checks
            seconds = max(min(seconds, deadline - time.monotonic()), 0)
        job.report(self._stage(), 1 - min(steps_left / self._steps, time_left), 1, seconds)

    def _stage(self) -> str:
        epoch = max(math.ceil(self._standing.step / self._per_epoch), 1)
        return tr("Training, round {at} of {most}", at=epoch, most=self._settings["epochs"])

    def _publish(self, job: Job, *checked: float) -> None:
        standing = self._standing
        loss = statistics.fmean(self._losses) if self._losses else standing.curve[-1].loss
        point = CurvePoint(standing.step, standing.step / self._per_epoch, loss, *checked)
        standing.curve.append(point)
        self._losses = []
        job.publish(point)

    def _save(self) -> None:
        if self._checkpoint and self._standing.curve:
            optimiser = checkpoints.optimiser_tensors(self._stepper.optimiser)
            tensors = prefixed("network", self._changing()) | prefixed("best", self._best)
            self._checkpoint.save(self._standing, tensors | prefixed("optimiser", optimiser))

    def _resume(self, job: Job) -> bool:
        if not self._checkpoint or not (stored := self._checkpoint.load()):
            return False
        self._standing, tensors = stored
        self._network.load_state_dict(under("network", tensors), strict=False)
        checkpoints.restore_optimiser(self._stepper.optimiser, under("optimiser", tensors))
        self._best = under("best", tensors)
        for point in self._standing.curve:
            job.publish(point)
        return True


def _some_passages(cases: Sequence[PassageSet], seed: int) -> list[str]:
    passages: dict[str, None] = {}
    characters = 0
    for case in random.Random(seed).sample(cases, len(cases)):
        for passage in case.cells[0].passages:
            characters += 0 if passage in passages else len(passage)
            passages[passage] = None
        if characters > _REFIT_CHARACTERS:
            break
    return list(passages)
