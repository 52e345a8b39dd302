"""The second stage of matching: weighing the evidence, as usual at first and then as labels show.

Both steps are logistic regressions that start from the usual weights. The first orders a row's
candidates. The second judges the row by its best candidate and that one's lead over the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.evaluation.calibration import Doubles, sigmoid
from matchdesk.examples import LabelledPair
from matchdesk.jobs import Job
from matchdesk.matching.candidates import TableSearch, pair_numbers, ranks
from matchdesk.matching.evidence import Clue, Items
from matchdesk.matching.verdicts import Scale, fit_scale
from matchdesk.models.protocols import Indices

Flags = NDArray[np.bool_]

ENOUGH_REJECTED = 3
"""Of a row's candidates, for the clerk to have said that it has no match."""

_IDENTICAL_ODDS = 20
_FEWEST_FOR_A_RATE = 20
_CLASHES = [Clue.OTHER_DISTRICT, Clue.OTHER_PLACE, Clue.OTHER_NUMBER, Clue.OTHER_CROP]
_CLASH_MATTERS_BELOW, _ODDS_WITH_A_CLASH = -0.7, -0.9
_ODDS_OF_A_TIE, _ODDS_OF_A_RIVAL = 0.6, -2


class Judgement(NamedTuple):
    """A label, as matching takes it."""

    text_a: str
    text_b: str
    same: bool | None
    teaches: bool = True  # not if given to a whole group, which is picked for its answer
    trained_on: bool = False  # the model in use has learnt it, and is too sure of it
    merges: bool = False  # it joins the two texts' whole groups


class Said(IntEnum):
    """What the clerk has said of a candidate."""

    REJECTED = -2
    UNSURE = -1
    NOTHING = 0
    ACCEPTED = 1


@dataclass(frozen=True)
class LearntWeights:
    """What the labels have taught."""

    clues: Doubles
    right: Doubles
    alone: Doubles
    scale: Scale
    judged: int = 0  # rows whose best match is labelled
    rightly: float | None = None  # how often the score alone settles such rows as the clerk did


class Ranking:
    """Every query's candidates, with the clerk's word on each."""

    def __init__(
        self, search: TableSearch, queries: Items, labels: Sequence[Judgement], pool: int, job: Job
    ) -> None:
        self._search, self._count = search, len(queries)
        resolved = search.resolve(queries, [label[:2] for label in labels])
        decided = [LabelledPair(a, b, same) for a, b, same, *_ in labels if same is not None]
        self.pairs = pairs = search.candidates(queries, resolved[:, :2], decided, pool, job)
        order = pairs.keys.argsort()
        self.labelled = order[pairs.keys[order].searchsorted(pair_numbers(*resolved.T[:2]))]
        self.label_of = resolved[:, 2]
        codes = {True: Said.ACCEPTED, None: Said.UNSURE, False: Said.REJECTED}
        given = np.array([(codes[one.same], *one[3:]) for one in labels], np.intp).reshape(-1, 4)
        marks = np.zeros((len(order), 4), np.intp)
        last = given[self.label_of, 0].argsort()  # an entry is accepted if any of its wordings is
        marks[self.labelled[last]] = given[self.label_of[last]]
        self.said, (self._teaches, trained_on, self.merges) = marks[:, 0], marks[:, 1:].T > 0
        seen = self.per_query(trained_on)[pairs.queries] > 0
        pairs.clues[seen, Clue.MODEL] = pairs.clues[seen, Clue.TUNED] = 0
        self.identical = search.identical(queries, pairs)

    def per_query(self, flags: Flags) -> Indices:
        return np.bincount(self.pairs.queries[flags], minlength=self._count)

    def log_odds(self, weights: Doubles) -> Doubles:
        clues = self.pairs.clues
        odds: Doubles = (clues @ weights.astype(np.float32)).astype(np.float64)
        # Until labels show that a clash means little, no shared wording makes up for it.
        telling = [clash for clash in _CLASHES if weights[clash] < _CLASH_MATTERS_BELOW]
        clashing = clues[:, telling].any(axis=1)
        odds[clashing] = -np.logaddexp(-_ODDS_WITH_A_CLASH, -odds[clashing])
        odds[self.identical] = _IDENTICAL_ODDS
        return odds

    def leaders(self, odds: Doubles, order: Indices) -> tuple[Indices, Doubles]:
        """The first of each query's pairs in `order`, and what it is judged by."""
        first = ranks(self.pairs.queries[order]) == 0
        best, others, owners = order[first], order[~first], np.cumsum(first)[~first] - 1
        against = np.exp((odds[others] - odds[best][owners]).clip(max=0))
        # The only entry of a small library has beaten nothing, so it is given a usual rival.
        imagined = self._search.smallness * np.exp((_ODDS_OF_A_RIVAL - odds[best]).clip(max=0))
        lead = -np.log(np.bincount(owners, against, len(best)) + imagined + 0.02)
        clues = self.pairs.clues[best][:, [Clue.COVERED, Clue.REFUSED]]
        return best, np.column_stack([np.ones(len(best)), odds[best], lead, clues])

    def sureness(self, standing: Doubles, weights: Doubles) -> Doubles:
        """The log odds of each best candidate being right. A tie for one answer is never sure."""
        odds: Doubles = standing @ weights
        tied = standing[:, 2] + _ODDS_OF_A_TIE if self._search.priors.one_answer else np.inf
        return np.minimum(odds, tied)

    def learn(self, precision: float, threshold: float | None) -> LearntWeights:
        priors, queries, same = self._search.priors, self.pairs.queries, self.said == Said.ACCEPTED
        taught = self._teaches & (same | (self.said == Said.REJECTED))
        if priors.one_answer:
            taught |= (self.per_query(taught & same)[queries] > 0) & (self.said == Said.NOTHING)
        taught &= ~self.identical
        if self._search.is_library:
            winners, losers = _choices(queries, taught & same, taught & ~same)
            # One row's comparisons are far from independent.
            counts = np.bincount(queries[winners])[queries[winners]] ** -0.5
            clues = priors.clues.fitted(
                self.pairs.clues[winners] - self.pairs.clues[losers], 1, counts
            )
        else:  # each pair is there from both ends
            clues = priors.clues.fitted(self.pairs.clues[taught], same[taught], 0.5)
        odds = self.log_odds(clues)
        best, standing = self.leaders(odds, np.lexsort((-odds, queries)))
        judged, unmatched = taught[best], self.per_query(same)[queries[best]] == 0
        searched = judged
        if self._search.is_library:
            looked_through = self.per_query(taught)[queries[best]] >= ENOUGH_REJECTED
            searched = (judged & looked_through) | (
                self.per_query(taught & same)[queries[best]] > 0
            )
        right = priors.right.fitted(standing[judged], same[best][judged])
        alone = priors.alone.fitted(standing[searched], unmatched[searched])
        scores = sigmoid(self.sureness(standing, right))
        scale = fit_scale(
            scores[~self.identical[best]], scores[judged], same[best][judged], precision, threshold
        )
        settled = np.r_[
            same[best][judged & (scores >= scale.threshold)],
            unmatched[searched & (sigmoid(standing @ alone) >= scale.alone_from)],
        ]
        rightly = float(settled.mean()) if len(settled) >= _FEWEST_FOR_A_RATE else None
        return LearntWeights(clues, right, alone, scale, int(judged.sum()), rightly)


def _choices(queries: Indices, accepted: Flags, rejected: Flags) -> tuple[Indices, Indices]:
    """Each accepted candidate against each rejected one of the same query."""
    losers: dict[int, list[int]] = {}
    for at in np.flatnonzero(rejected).tolist():
        losers.setdefault(queries[at], []).append(at)
    ends = [(at, loser) for at in np.flatnonzero(accepted) for loser in losers.get(queries[at], ())]
    winners, beaten = np.array(ends, np.intp).reshape(-1, 2).T
    return winners, beaten
