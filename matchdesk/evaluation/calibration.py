"""From scores to chances, and to three bands: same, please check, different."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from matchdesk.evaluation.metrics import auc

FEWEST_OF_EACH = 10
"""Calibration needs this many "same" labels, and as many "different" ones."""

ABOVE_ALL, BELOW_ALL = 2.0, -1.0
"""The edges of a band that holds nothing, as the labels do not show the precision asked for."""

_LEAST_AUC = 0.6
_NEAREST_END = 0.005

Doubles = NDArray[np.float64]


@dataclass(frozen=True)
class Calibration:
    """Holds for one model, on pairs like those that the labels were drawn from."""

    precision: float
    slope: float
    intercept: float
    same_from: float
    different_below: float

    def probability(self, scores: ArrayLike) -> Doubles:
        return sigmoid(self.slope * logit(scores) + self.intercept)


def calibrate(labels: ArrayLike, scores: ArrayLike, precision: float) -> Calibration | None:
    """None while the labels are too few, or the scores say next to nothing about them.

    The labels must be a random draw from the pairs to be banded, and new to the model. Pairs
    that were picked for being doubtful or likely have another share of true ones at each score.
    """
    same, values = np.asarray(labels, bool), np.asarray(scores, np.float64)
    if min(same.sum(), (~same).sum()) < FEWEST_OF_EACH or auc(same, values) < _LEAST_AUC:
        return None
    slope, intercept = fit_sigmoid(same, logit(values))
    if slope <= 0:
        return None
    chances = sigmoid(slope * logit(values) + intercept)
    top = _lowest_safe(same, values, chances, precision)
    bottom = _lowest_safe(~same, -values, 1 - chances, precision)
    same_from = ABOVE_ALL if top is None else top
    # Where true pairs are rare, calling everything different is precise, and loses them all.
    keeps_true_pairs = float(np.quantile(values[same], 1 - precision, method="lower"))
    different_below = BELOW_ALL if bottom is None else min(-bottom, keeps_true_pairs, same_from)
    return Calibration(precision, slope, intercept, same_from, different_below)


def fit_sigmoid(labels: ArrayLike, values: ArrayLike) -> tuple[float, float]:
    """Slope and intercept by Platt's method, whose softened targets keep both finite."""
    from sklearn.linear_model import LogisticRegression

    same, column = np.asarray(labels, bool), np.asarray(values, np.float64)[:, None]
    targets = np.where(same, 1 - 1 / (same.sum() + 2), 1 / ((~same).sum() + 2))
    fitted = LogisticRegression(C=1e4).fit(
        np.vstack([column, column]), np.repeat([1, 0], len(same)), np.r_[targets, 1 - targets]
    )
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])


def sigmoid(values: ArrayLike) -> Doubles:
    chances: Doubles = (1 + np.tanh(np.asarray(values, np.float64) / 2)) / 2
    return chances


def logit(scores: ArrayLike) -> Doubles:
    """Finite at 0 and 1, and still strictly rising."""
    inside = _NEAREST_END + (1 - 2 * _NEAREST_END) * np.asarray(scores, np.float64).clip(0, 1)
    odds: Doubles = np.log(inside / (1 - inside))
    return odds


def _lowest_safe(
    right: NDArray[np.bool_], values: Doubles, chances: Doubles, precision: float
) -> float | None:
    """The lowest value from which both the labels and the fitted curve show `precision`.

    The labels alone would stop at a lucky run, and the curve alone may have the wrong shape.
    """
    negated, place = np.unique(-values, return_inverse=True)
    counts = np.bincount(place).cumsum()
    seen = np.bincount(place, right).cumsum() / (counts + 1)  # as if the next one were wrong
    expected = np.bincount(place, chances).cumsum() / counts
    safe = np.flatnonzero(np.minimum(seen, expected) >= precision)
    return float(-negated[safe[-1]]) if len(safe) else None
