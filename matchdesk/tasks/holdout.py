"""Which of a task's labels models learn from, and which they are judged on.

An example keeps its side for good, so any two of the task's models can be compared fairly. The
pairs of one row's question go to one side together.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Self

from matchdesk.evaluation.calibration import FEWEST_OF_EACH
from matchdesk.models.training.prerequisites import missing_labels
from matchdesk.models.training.splits import Example, Split, example_key, split, texts_of
from matchdesk.store.datasets import list_rows
from matchdesk.store.keys import text_key
from matchdesk.store.labels import Source, decided, list_labels, random_sample_keys
from matchdesk.store.models import add_sides, sides
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.assessments import Coverage
from matchdesk.tasks.types import known_types

_HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Sides:
    kind: TaskKind
    examples: Sequence[Example]
    is_held_out: dict[int, bool]  # by key, for the examples that have a side
    random_keys: set[int]
    searched: set[str]  # the texts of the rows that can be a match

    @classmethod
    def stored(cls, project: Project, task: Task) -> Self:
        if task.kind is TaskKind.SORTING:
            return cls(
                task.kind, known_types(project, task.id), sides(project, task.id), set(), set()
            )
        drawn = random_sample_keys(project, task.id)
        return cls(
            task.kind,
            decided(list_labels(project, task.id)),
            dict.fromkeys(drawn, True) | sides(project, task.id),
            drawn,
            {row.text for row in list_rows(project, task.searched_id)},
        )

    @classmethod
    def planned(cls, project: Project, task: Task) -> Self:
        """As a run that starts now would settle them: every example has a side."""
        now = cls.stored(project, task)
        fresh = [one for one in now.examples if example_key(one) not in now.is_held_out]
        learnt = dict.fromkeys(map(example_key, fresh), False) | now.is_held_out
        held = learnt | dict.fromkeys(map(example_key, now._to_hold_out(fresh)), True)
        planned = replace(now, is_held_out=held)
        return replace(now, is_held_out=learnt) if missing_labels(planned.learnable()) else planned

    def held_out(self) -> list[Example]:
        return [one for one in self.examples if self.is_held_out.get(example_key(one))]

    def trained(self) -> list[Example]:
        return [one for one in self.examples if self.is_held_out.get(example_key(one)) is False]

    def unseen(self) -> list[Example]:
        """Held out, or given since the last run."""
        return [one for one in self.examples if self.is_held_out.get(example_key(one), True)]

    def drawn_at_random(self) -> list[Example]:
        return [one for one in self.held_out() if example_key(one) in self.random_keys]

    def learnable(self) -> list[Example]:
        """Without those that name a held-out row as their candidate, if they can be spared."""
        judged, trained = set(self.rows(self.held_out())), self.trained()
        apart = [one for one in trained if judged.isdisjoint(texts_of(one))]
        return trained if missing_labels(apart) else apart

    def rows(self, examples: Sequence[Example]) -> list[str]:
        """The texts that `examples` were asked about."""
        return list(dict.fromkeys(map(self._row, examples)))

    def _row(self, example: Example) -> str:
        first, last = texts_of(example)[0], texts_of(example)[-1]
        turned = self.kind is TaskKind.ANSWERS and first in self.searched
        return last if turned and last not in self.searched else first

    def _to_hold_out(self, fresh: Sequence[Example]) -> list[Example]:
        judging = self.held_out()
        enough = len(judging) >= 0.75 * _HELD_OUT_SHARE * len(self.examples)
        if self.kind is TaskKind.SORTING:
            return [] if enough else split(fresh, _HELD_OUT_SHARE).held_out
        by_row = defaultdict(list)
        for example in fresh:
            by_row[self._row(example)].append(example)
        chosen = [one for row in self.rows(judging) for one in by_row.pop(row, ())]
        if not (enough and _has_both_answers(judging)):
            seen = {text for example in self.trained() for text in texts_of(example)}
            for row in sorted(by_row.keys() - seen, key=text_key):
                if len(chosen) < _HELD_OUT_SHARE * len(fresh):
                    chosen += by_row[row]
        return chosen


def settle_sides(project: Project, task: Task) -> None:
    """Give every new example its side, for good."""
    add_sides(project, task.id, Sides.planned(project, task).is_held_out)


def judging_examples(
    project: Project, task: Task, seen: Collection[int] = ()
) -> tuple[Split[Example], Coverage]:
    """What was trained on, beside the best labels that no model has seen, and what those cover.
    `seen` holds the keys of what an imported model learnt from."""
    now = Sides.stored(project, task)
    trained, unseen = now.trained(), [one for one in now.unseen() if example_key(one) not in seen]
    if task.kind is TaskKind.SORTING:
        return Split(trained, unseen), Coverage.TYPES
    drawn = now.random_keys
    imported = {label.key for label in list_labels(project, task.id) if label.source is Source.FILE}
    for keys, coverage in ((drawn, Coverage.RANDOM), (drawn | imported, Coverage.IMPORTED)):
        if _has_both_answers(fair := [one for one in unseen if example_key(one) in keys]):
            return Split(trained, fair), coverage
    return Split(trained, unseen), Coverage.CHOSEN


def _has_both_answers(examples: Sequence[Example]) -> bool:
    counts = Counter(example[-1] for example in examples)
    return min(counts[True], counts[False]) >= FEWEST_OF_EACH
