"""How far clerks who labelled the same pairs agree."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.models.protocols import Pair

_FEWEST_TO_JUDGE = 10


class Agreement(NamedTuple):
    clerk_a: str
    clerk_b: str
    shared: int  # pairs that both labelled
    conflicts: list[Pair]
    kappa: float | None  # Cohen's; None where both only ever gave one and the same answer

    def describe(self) -> str:
        if self.kappa is None or self.shared < _FEWEST_TO_JUDGE:
            return tr("Too few shared pairs with both answers to judge")
        if self.kappa >= 0.8:
            return tr("They agree very well")
        if self.kappa >= 0.6:
            return tr("They mostly agree")
        return tr("They often disagree: settle together what counts as the same")


def measure_agreement(answers: Mapping[str, Mapping[Pair, bool]]) -> list[Agreement]:
    """One entry for each two clerks who have a pair in common."""
    found = []
    for clerk_a, clerk_b in combinations(sorted(answers), 2):
        ours, theirs = answers[clerk_a], answers[clerk_b]
        if shared := [pair for pair in ours if pair in theirs]:
            conflicts = [pair for pair in shared if ours[pair] != theirs[pair]]
            yes_a, yes_b = (sum(one[pair] for pair in shared) for one in (ours, theirs))
            by_chance = (yes_a * (len(shared) - yes_b) + yes_b * (len(shared) - yes_a)) / len(
                shared
            )
            kappa = 1 - len(conflicts) / by_chance if by_chance else None
            found.append(Agreement(clerk_a, clerk_b, len(shared), conflicts, kappa))
    return found
