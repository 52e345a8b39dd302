"""Dividing labels so that no text is on both sides, where the labels allow it."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.language import tr
from matchdesk.store.keys import pair_key, text_key
from matchdesk.text.normalise import fold

Example = LabelledPair | LabelledText
E = TypeVar("E", bound=Example)


@dataclass(frozen=True)
class Split(Generic[E]):
    training: list[E]
    held_out: list[E]

    @property
    def shared(self) -> int:
        """How many held-out examples have a text that is also trained on."""
        seen = {key for example in self.training for key in _keys(example)}
        return sum(not seen.isdisjoint(_keys(example)) for example in self.held_out)


def texts_of(example: Example) -> tuple[str, ...]:
    return example[:-1]


def example_key(example: Example) -> int:
    return pair_key(*example[:2]) if isinstance(example, LabelledPair) else text_key(example.text)


def split(examples: Sequence[E], share: float, seed: int = 0) -> Split[E]:
    """Hold out about `share` of each answer. An answer with one example keeps it for training."""
    return _divide(examples, _hold_out(examples, share, random.Random(seed)))


def folds(examples: Sequence[E], count: int, seed: int = 0) -> list[Split[E]]:
    """`count` splits, whose held-out parts together hold each example once."""
    if not 2 <= count <= len(examples) // 2:
        raise UserError(
            tr("The number of folds must lie between 2 and {high}.", high=len(examples) // 2)
        )
    chance, left, parts = random.Random(seed), list(range(len(examples))), []
    for to_go in range(count, 1, -1):
        chosen = _hold_out([examples[at] for at in left], 1 / to_go, chance)
        parts.append({left[at] for at in chosen})
        left = [at for at in left if at not in parts[-1]]
    return [_divide(examples, part) for part in [*parts, set(left)]]


def _divide(examples: Sequence[E], held_out: set[int]) -> Split[E]:
    return Split(
        [example for at, example in enumerate(examples) if at not in held_out],
        [examples[at] for at in sorted(held_out)],
    )


def _hold_out(examples: Sequence[Example], share: float, chance: random.Random) -> set[int]:
    answers: list[Hashable] = [example[-1] for example in examples]
    totals = Counter(answers)
    quota = {answer: min(max(round(n * share), 1), n - 1) for answer, n in totals.items()}
    most = {answer: min(n + n // 10, totals[answer] - 1) for answer, n in quota.items()}
    groups = _linked_groups(examples)
    chance.shuffle(groups)
    chosen: set[int] = set()
    taken: Counter[Hashable] = Counter()
    for group in groups:
        adds = Counter(answers[at] for at in group)
        wanted = any(taken[answer] < quota[answer] for answer in adds)
        if wanted and all(taken[answer] + n <= most[answer] for answer, n in adds.items()):
            chosen.update(group)
            taken += adds
    # Where the texts are too entangled for that, a shared text is better than no check at all.
    short = {answer for answer in totals if taken[answer] < quota[answer] / 2}
    for at in chance.sample(range(len(examples)), len(examples)) if short else ():
        if at not in chosen and answers[at] in short and taken[answers[at]] < quota[answers[at]]:
            chosen.add(at)
            taken[answers[at]] += 1
    return chosen


def _linked_groups(examples: Sequence[Example]) -> list[list[int]]:
    """The examples that are joined, however indirectly, by texts in common."""
    leaders = list(range(len(examples)))

    def leader(at: int) -> int:
        while leaders[at] != at:
            leaders[at] = leaders[leaders[at]]
            at = leaders[at]
        return at

    first_seen: dict[str, int] = {}
    for at, example in enumerate(examples):
        for key in _keys(example):
            leaders[leader(at)] = leader(first_seen.setdefault(key, at))
    groups: dict[int, list[int]] = {}
    for at in range(len(examples)):
        groups.setdefault(leader(at), []).append(at)
    return list(groups.values())


def _keys(example: Example) -> list[str]:
    return [fold(text).strip() for text in texts_of(example)]
