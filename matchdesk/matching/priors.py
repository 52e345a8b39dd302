"""The usual weights of the evidence, which hold until a task's labels move them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matchdesk.evaluation.calibration import Doubles, sigmoid
from matchdesk.matching.evidence import TUNED_SHARE, Clue

_ROUNDS = 12

Weight = tuple[float, float]
"""In log odds: the usual value, and how far labels are expected to move it."""


class Prior(NamedTuple):
    weights: Doubles
    spreads: Doubles

    @classmethod
    def of(cls, *each: Weight) -> "Prior":
        return cls(*np.array(each).T)

    def fitted(self, evidence: ArrayLike, answers: ArrayLike, counts: ArrayLike = 1) -> Doubles:
        """The likeliest weights of a logistic regression, by Newton's method in short steps."""
        rows = np.asarray(evidence, np.float64).reshape(-1, len(self.weights)) * self.spreads
        wanted, counts = np.asarray(answers, np.float64), np.asarray(counts, np.float64)
        start, moves = rows @ (self.weights / self.spreads), np.zeros(len(self.weights))
        for _ in range(_ROUNDS):
            chances = sigmoid(start + rows @ moves)
            slope = rows.T @ (counts * (wanted - chances)) - moves
            bend = (rows.T * (counts * (chances * (1 - chances) + 0.01))) @ rows
            moves += np.linalg.solve(bend + np.eye(len(moves)), slope).clip(-1, 1)
        weights: Doubles = self.weights + moves * self.spreads
        return weights


class Priors(NamedTuple):
    """`right` and `alone` weigh a constant, a best candidate's log odds, its lead, and its
    `COVERED` and `REFUSED` clues."""

    clues: Prior
    right: Prior  # that the best candidate is right
    alone: Prior  # that none of the row's candidates is
    one_answer: bool = False  # so that accepting one candidate turns the others down


def _clues(own: Mapping[Clue, Weight]) -> Prior:
    common = {
        Clue.TITLE: (0, 2),
        Clue.DETAILS: (0, 2),
        Clue.ANSWER: (4, 3),
        Clue.MEANING: (0.5, 1.5),
        Clue.COVERED: (0, 0.7),
        Clue.SAME_PLACE: (0.5, 0.4),
        Clue.OTHER_PLACE: (-1.5, 0.6),
        Clue.SAME_NUMBER: (0.5, 0.5),
        Clue.OTHER_NUMBER: (-3, 1),
        Clue.SAME_CROP: (0.5, 0.7),
        Clue.OTHER_CROP: (-3, 1),
        Clue.SAME_DISTRICT: (0.3, 0.5),
        Clue.OTHER_DISTRICT: (-2.5, 1),
        Clue.RECENT: (2, 1),
        Clue.WORDINGS: (0, 0.3),
        Clue.CHOSEN: (0, 0.3),
        Clue.REFUSED: (-1.5, 1),
        Clue.CENTROID: (0, 1),
        Clue.MODEL: (0.2, 0.2),
    }
    return Prior.of(*({**common, **own}[clue] for clue in Clue))


# In a table every true candidate counts, so a close second says nothing against the first.
IN_A_TABLE = Priors(
    _clues(
        {Clue.BASE: (-5.5, 1.5), Clue.LIKENESS: (10, 2), Clue.TUNED: (2, 2), Clue.SHARED: (2.5, 1)}
    ),
    right=Prior.of((0, 0.5), (1, 0.15), (0, 0.1), (0, 0.2), (0, 0.1)),
    alone=Prior.of((0.15, 0.5), (-1, 0.15), (0, 0.1), (0, 0.2), (0, 0.1)),
)


def in_a_library(redundancy: float) -> Priors:
    """A close second is a rival among distinct entries, but a copy in a log of past questions.

    `redundancy` runs from 0 for the one to 1 for the other.
    """

    def mix(distinct: float, redundant: float) -> float:
        return distinct + redundancy * (redundant - distinct)

    clues = {
        Clue.BASE: (-6, 0.01),
        Clue.LIKENESS: (11, 2),
        Clue.TUNED: (11 * TUNED_SHARE, 2),
        Clue.SHARED: (1.8, 1),
        Clue.CHOSEN: (mix(0.3, 0), mix(0.3, 0.05)),
        Clue.CENTROID: (mix(9, 0), mix(2, 0.5)),
        Clue.WORDINGS: (0, mix(0.3, 0.05)),
    }
    return Priors(
        _clues(clues),
        right=Prior.of(
            (mix(-0.7, 2.4), 1),
            (mix(0.3, 0.7), 0.2),
            (mix(0.7, 0), 0.3),
            (mix(1.5, 0), 0.7),
            (-2, 1.5),
        ),
        alone=Prior.of(
            (mix(-0.65, -1.95), 1),
            (mix(-0.5, -0.75), 0.2),
            (mix(-0.3, 0), 0.3),
            (mix(-1, 0), 0.7),
            (1, 1),
        ),
        one_answer=redundancy < 0.5,
    )
