"""Training the networks one after another, within the time that is left."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.evaluation.calibration import Doubles
from matchdesk.jobs import Job, Progress
from matchdesk.language import tr
from matchdesk.models.auto import plan
from matchdesk.models.auto.loading import load_member
from matchdesk.models.auto.models import margins_of
from matchdesk.models.auto.selection import member_title
from matchdesk.models.protocols import Pair
from matchdesk.models.training.card import CARD, CurvePoint, Ending, ModelCard, read_card
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import Example, Split
from matchdesk.models.training.train import train

_TRAINING_PART = 0.93  # of a network's time; the rest is for its margins on the held-out labels


def inputs_of(examples: Sequence[Example]) -> list[Pair | str]:
    return [example[0] if len(example) == 2 else (example[0], example[1]) for example in examples]


@dataclass(frozen=True)
class Tried:
    folder: Path
    card: ModelCard
    margins: Doubles  # on the held-out examples


@dataclass
class Trials:
    recipe: Recipe
    divided: Split[Example]
    unlabelled: Sequence[str]
    scratch: Path  # where the networks and their checkpoints are kept meanwhile
    tried: dict[str, Tried] = field(default_factory=dict)
    failed: list[str] = field(default_factory=list)
    curve: list[CurvePoint] = field(default_factory=list)
    short_of_time: bool = False

    def run(self, trials: Sequence[plan.Trial], deadline: float, job: Job) -> None:
        """A network that a cancelled run finished is taken as it is."""
        training, done = self.divided.training, 0.0
        wishes = [plan.seconds_wanted(trial, training) for trial in trials]
        for at, trial in enumerate(trials):
            left = deadline - time.monotonic()
            seconds = plan.seconds_for(trials[at:], training, left)
            if seconds <= 0 and not (self._folder(trial.kind) / CARD).is_file():
                self.short_of_time |= not trial.spare_time_only
                continue
            own, ahead = min(wishes[at], max(seconds, 1)), max(min(sum(wishes[at:]), left), 1)
            end = min(done + (1 - done) * own / ahead, 1)
            member_job = _MemberJob(
                job.part(done, end), trial.kind, self.curve, max(ahead - own, 0)
            )
            try:
                self._try(trial.kind, max(seconds, 1), member_job)
            except UserError:  # such as too little memory, which another member may not need
                self.failed.append(trial.kind)
            done = end

    def unseen(self, examples: list[Example]) -> list[Example]:
        """Those of `examples` that no network has learnt from. The held-out ones come first."""
        return examples[: len(self.divided.held_out) if self.tried else None]

    def _try(self, kind: str, seconds: float, job: Job) -> None:
        folder, held_out = self._folder(kind), self.divided.held_out
        if not (folder / CARD).is_file():
            minutes = seconds * _TRAINING_PART / 60
            train(
                replace(plan.member_recipe(self.recipe, kind), minutes=minutes),
                self.divided.training,
                folder,
                validation=held_out,
                unlabelled=self.unlabelled,
                checkpoints=self.scratch / f"{kind}-checkpoints",
                job=job.part(0, _TRAINING_PART),
            )
        member, card = load_member(folder, self.recipe.words, self.recipe.device), read_card(folder)
        margins = margins_of(member, inputs_of(held_out), job.part(_TRAINING_PART, 1))
        self.tried[kind] = Tried(folder, card, margins)
        self.short_of_time |= card.ending is Ending.OUT_OF_TIME

    def _folder(self, kind: str) -> Path:
        identity = repr(
            (self.recipe.settings, self.recipe.seed, self.recipe.words, self.divided)
        ).encode()
        return self.scratch / f"{kind}-{hashlib.sha256(identity).hexdigest()[:12]}"


class _MemberJob(Job):
    """One network's job. It names the network, and joins its curve on to those before it."""

    def __init__(
        self, whole: Job, kind: str, curve: list[CurvePoint], seconds_after: float
    ) -> None:
        super().__init__(self._pass_progress, self._pass_point)
        self._whole, self._title, self._seconds_after = whole, member_title(kind), seconds_after
        self._curve, self._before = curve, curve[-1] if curve else CurvePoint(0, 0, 0)

    def check(self) -> None:
        self._whole.check()

    def _pass_progress(self, progress: Progress) -> None:
        left = progress.seconds_left and progress.seconds_left + self._seconds_after
        stage = tr("{model}: {stage}", model=self._title, stage=progress.stage)
        self._whole.report(stage, progress.fraction, 1, left)

    def _pass_point(self, point: object) -> None:
        if isinstance(point, CurvePoint):
            step, epoch = point.step + self._before.step, point.epoch + self._before.epoch
            self._curve.append(point._replace(step=step, epoch=epoch))
            self._whole.publish(self._curve[-1])
