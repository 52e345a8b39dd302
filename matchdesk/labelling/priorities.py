"""Which open pairs are most worth a label, for each reason to ask."""

import numpy as np
from numpy.typing import NDArray

from matchdesk.evaluation.calibration import Doubles
from matchdesk.labelling.questions import Strategy
from matchdesk.models.gaussian_process import Fit, chance_of_same, on_one_core
from matchdesk.models.pair_features import Features
from matchdesk.models.protocols import Indices

_SAMPLED, _SHORTLISTED = 700, 100
_ROUNDS = 12
_ROUND = (
    Strategy.VARIETY,
    Strategy.DOUBTFUL,
    Strategy.VARIETY,
    Strategy.DISPUTED,
    Strategy.DOUBTFUL,
)
_OBVIOUS = 0.97  # from this zero-label score on, two texts hardly differ


@on_one_core()
def prioritise(
    fit: Fit, pairs: Features, margins: Doubles, open_places: Indices, random: np.random.Generator
) -> dict[Strategy, Indices]:
    """For each reason, all of `open_places`, the most useful first."""
    margins = margins[open_places]
    obvious = pairs.zero_label[open_places] >= _OBVIOUS
    orders = {
        Strategy.LIKELY: np.lexsort((-margins, obvious)),
        Strategy.UNLIKELY: np.argsort(margins, kind="stable"),
        Strategy.DOUBTFUL: np.argsort(np.abs(margins), kind="stable"),
        Strategy.DISPUTED: np.argsort(-_dispute(pairs, open_places) * _density(margins / 2)),
        Strategy.VARIETY: random.permutation(len(open_places)),
    }
    shortlists = {
        reason: orders[reason][: _SAMPLED if reason is Strategy.VARIETY else _SHORTLISTED]
        for reason in _ROUND
    }
    listed = np.unique(np.concatenate(list(shortlists.values())))
    members = {reason: np.isin(listed, places) for reason, places in shortlists.items()}
    picks = _plan(fit.doubts(pairs[open_places[listed]]), margins[listed], members)
    for reason, picked in picks.items():
        first = listed[picked]
        orders[reason] = np.r_[first, orders[reason][~np.isin(orders[reason], first)]]
    return {reason: open_places[order] for reason, order in orders.items()}


def _plan(
    doubts: Doubles, margins: Doubles, members: dict[Strategy, NDArray[np.bool_]]
) -> dict[Strategy, list[int]]:
    """Picks the pairs whose labels would remove the most doubt about a random sample of pairs.

    Each pick is counted as answered, so that the next few questions do not ask the same thing.
    """
    z = margins / np.sqrt(1 + doubts.diagonal())
    chance = 0.02 + 0.96 * chance_of_same(z)
    telling = _density(z) ** 2 / (chance * (1 - chance))  # an expected answer tells little
    doubts, sample = doubts.astype(np.float32), members[Strategy.VARIETY].astype(np.float32)
    picks: dict[Strategy, list[int]] = {reason: [] for reason in members}
    free = np.ones(len(margins), bool)
    for reason in _ROUND * _ROUNDS:
        if (allowed := np.flatnonzero(members[reason] & free)).size:
            rates = (telling / (1 + doubts.diagonal())).astype(np.float32)
            gains = rates * (np.square(doubts) @ sample)
            best = int(allowed[gains[allowed].argmax()])
            doubts -= np.outer(rates[best] * doubts[best], doubts[best])
            picks[reason].append(best)
            free[best] = False
    return picks


def _dispute(pairs: Features, places: Indices) -> Doubles:
    ranks = pairs.two_opinions[places].argsort(axis=0, kind="stable").argsort(axis=0)
    dispute: Doubles = np.abs(ranks[:, 0] - ranks[:, 1]) / len(places)
    return dispute


def _density(z: Doubles) -> Doubles:
    density: Doubles = np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
    return density
