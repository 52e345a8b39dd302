"""Several clerks on one task: whose label stands, where they conflict, and how far they agree."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import combinations
from typing import NamedTuple

from matchdesk.labelling.questions import in_order
from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.store.labels import Label, Verdict

_FEWEST_TO_JUDGE = 10


class LabelConflict(NamedTuple):
    """A pair's `standing` label, and an `other` clerk's against it."""

    standing: Label
    other: Label


class Agreement(NamedTuple):
    """How `clerk_a` and `clerk_b` labelled their `shared` pairs: the `conflicts`, and `kappa`."""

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


def new_labels(
    offered: Iterable[Label], history: Iterable[Label], present: Iterable[Label]
) -> list[Label]:
    """Those of `offered` that say something new. Against another clerk's, one does not stand."""
    said, standing, new = _last_words(history), {label.key: label for label in present}, []
    for clerk_and_pair, label in _last_words(offered).items():
        before, rival = said.get(clerk_and_pair), standing.get(label.key)
        if label.verdict is None or (before and _supersedes(before, label)):
            continue
        stands = rival is None or rival.who == label.who or rival.verdict is Verdict.UNSURE
        new.append(replace(label, stands=stands))
        if stands:
            standing[label.key] = label
    return new


def find_conflicts(history: Iterable[Label]) -> list[LabelConflict]:
    standing: dict[int, Label] = {}
    since: dict[int, dict[str, Label]] = defaultdict(dict)
    for label in history:
        if label.stands:
            standing[label.key] = label
            since.pop(label.key, None)
        else:
            since[label.key][label.who] = label
    found = {
        key: LabelConflict(standing[key], other)
        for key, others in since.items()
        for other in others.values()
        if {other.verdict, standing[key].verdict} == {Verdict.SAME, Verdict.DIFFERENT}
    }
    return list(found.values())


def answers_by_clerk(history: Iterable[Label]) -> dict[str, dict[Pair, bool]]:
    by_clerk: dict[str, dict[Pair, bool]] = defaultdict(dict)
    for (who, _), label in _last_words(history).items():
        if label.verdict and label.verdict.same is not None:
            by_clerk[who][in_order(*label.pair)] = label.verdict.same
    return by_clerk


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


def _last_words(labels: Iterable[Label]) -> dict[tuple[str, int], Label]:
    """Each clerk's last word on each pair."""
    return {(label.who, label.key): label for label in labels}


def _supersedes(before: Label, label: Label) -> bool:
    later = datetime.fromisoformat(before.at) > datetime.fromisoformat(label.at)
    return before.verdict is label.verdict or (before.verdict is not None and later)
