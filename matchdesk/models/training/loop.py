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
from matchdesk.models.training.checkpoints import Checkpoint, TrainingState, prefixed, under
from matchdesk.models.training.losses import judge
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.runner import Runner, Scores
from matchdesk.models.training.stepping import CHUNKS_PER_INSTANCE, Stepper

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
        training: Sequence[Instance],
        validation: Sequence[Instance],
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
        self._state = TrainingState()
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
        state = self._state
        return Outcome(scores, state.curve, state.best_step / self._per_epoch, ending)

    def _train(self, deadline: float, job: Job) -> Ending:
        state, saved = self._state, time.monotonic()
        started = saved
        while True:
            spare = deadline - time.monotonic() - self._seconds_to_finish()
            out_of_time = spare <= 0 and state.step > 0
            due = state.step % self._per_check == 0 or state.step == self._steps
            if (due or out_of_time) and state.checked_step < state.step:
                self._check(job)
                continue
            if state.step >= self._steps:
                return Ending.ALL_EPOCHS
            if state.checks_since_best >= self._settings["patience"]:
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
        state, began = self._state, time.monotonic()
        self._losses.append(self._stepper.learn(state.step, self._rate(time_left), job))
        state.step += 1
        self._step_seconds = [*self._step_seconds[-30:], time.monotonic() - began]
        if state.step % math.ceil(self._per_check / _POINTS_PER_CHECK) == 0:
            self._publish(job)

    def _rate(self, time_left: float) -> float:
        """The clock lowers the rate only when it is going to end the run. Otherwise it plays no
        part, so the same seed gives the same model."""
        if not self._settings["schedule"]:
            return 1.0
        step, warm_up = self._state.step, min(self._steps * _WARM_UP, 50)
        planned = min((step + 1) / warm_up, 1 - step / self._steps)
        return float(min(planned, max(time_left / _COOL_DOWN, 0.02)))

    def _check(self, job: Job) -> None:
        state, began = self._state, time.monotonic()
        self._refit(job)
        here = state.step / self._steps
        scores = self._runner.score(self._validation, self._stage(), job.part(here, here))
        state.checked_step = state.step
        state.checks_since_best += 1
        if scores.logits.isfinite().all():
            verdict = judge(scores, self._validation)
            self._publish(job, verdict.loss, verdict.quality)
            if verdict.merit > state.best_merit:
                state.best_merit, state.best_step = verdict.merit, state.step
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
        size = sum(instance.size for instance in self._stepper.instances[:200]) / len(
            self._stepper.instances[:200]
        )
        trained = min(size, 2 * CHUNKS_PER_INSTANCE * self._settings["passage_length"]) + 1
        checked = sum(instance.size for instance in self._validation) + sum(
            map(len, self._refit_passages)
        )
        return float(step * (1 + 0.7 * checked / (trained * self._stepper.batch_size)))

    def _report(self, job: Job, time_left: float, deadline: float) -> None:
        steps_left = self._steps - self._state.step
        seconds = None
        if len(self._step_seconds) > 2:
            checks = math.ceil(steps_left / self._per_check) * self._seconds_to_finish()
            seconds = steps_left * statistics.median(self._step_seconds) + checks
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


def _some_passages(instances: Sequence[Instance], seed: int) -> list[str]:
    passages: dict[str, None] = {}
    characters = 0
    for instance in random.Random(seed).sample(instances, len(instances)):
        for passage in instance.chunks[0].passages:
            characters += 0 if passage in passages else len(passage)
            passages[passage] = None
        if characters > _REFIT_CHARACTERS:
            break
    return list(passages)
