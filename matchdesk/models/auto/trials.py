"""Training the networks one after another, within the time that is left."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.evaluation.calibration import Doubles
from matchdesk.examples import Cluster
from matchdesk.jobs import Job
from matchdesk.models.auto import plan
from matchdesk.models.auto.loading import load_member
from matchdesk.models.auto.models import margins_of
from matchdesk.models.auto.selection import member_title
from matchdesk.models.protocols import Pair
from matchdesk.models.training.card import CARD, Ending, ModelCard, read_card
from matchdesk.models.training.progress import RunJob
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
    clusters: Sequence[Cluster]
    scratch: Path  # where the networks and their checkpoints are kept meanwhile
    tried: dict[str, Tried] = field(default_factory=dict)
    failed: list[str] = field(default_factory=list)
    short_of_time: bool = False

    def run(self, trials: Sequence[plan.Trial], deadline: float, job: RunJob) -> None:
        """A network that a cancelled run finished is taken as it is."""
        training, done = plan.workload(self.divided.training, self.clusters), 0.0
        wishes = [plan.seconds_wanted(trial, training) for trial in trials]
        for at, trial in enumerate(trials):
            left = deadline - time.monotonic()
            seconds = plan.seconds_for(trials[at:], training, left)
            stopped = job.stop.is_set() and not self._checkpoints(trial.kind).exists()
            if (seconds <= 0 or stopped) and not (self._folder(trial.kind) / CARD).is_file():
                self.short_of_time |= not trial.spare_time_only
                continue
            own, ahead = min(wishes[at], max(seconds, 1)), max(min(sum(wishes[at:]), left), 1)
            end, title = min(done + (1 - done) * own / ahead, 1), member_title(trial.kind)
            part = RunJob(job.part(done, end), title=title, followed_by=max(ahead / own - 1, 0))
            try:
                self._try(trial.kind, max(seconds, 1), part)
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
                clusters=self.clusters,
                checkpoints=self._checkpoints(kind),
                job=job.part(0, _TRAINING_PART),
            )
        member, card = load_member(folder, self.recipe.words, self.recipe.device), read_card(folder)
        margins = margins_of(member, inputs_of(held_out), job.part(_TRAINING_PART, 1))
        self.tried[kind] = Tried(folder, card, margins)
        self.short_of_time |= card.ending is Ending.OUT_OF_TIME

    def _checkpoints(self, kind: str) -> Path:
        return self.scratch / f"{kind}-checkpoints"

    def _folder(self, kind: str) -> Path:
        identity = repr(
            (self.recipe.settings, self.recipe.seed, self.recipe.words, self.divided, self.clusters)
        ).encode()
        return self.scratch / f"{kind}-{hashlib.sha256(identity).hexdigest()[:12]}"
