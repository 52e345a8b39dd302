"""How good some scores are against labels, each figure with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z95 = 1.96


class Figure(NamedTuple):
    value: float
    low: float
    high: float


class Confusion(NamedTuple):
    found: int  # same, and called so
    false_alarms: int  # different, but called the same
    missed: int  # same, but called different
    rejected: int  # different, and called so


@dataclass(frozen=True)
class PairFigures:
    accuracy: Figure
    precision: Figure
    recall: Figure
    f1: Figure
    auc: Figure | None  # None where the labels hold only one answer
    threshold: float
    confusion: Confusion


@dataclass(frozen=True)
class OneCategory:
    precision: Figure
    recall: Figure
    f1: Figure
    support: int


@dataclass(frozen=True)
class CategoryFigures:
    accuracy: Figure
    macro_precision: float
    macro_recall: float
    macro_f1: float
    per_class: dict[str, OneCategory]
    confusion: NDArray[np.int64]  # (true, predicted), in the order of `per_class`


class Curve(NamedTuple):
    """Precision and recall at each distinct score, from the highest down."""

    thresholds: NDArray[np.float64]
    precision: NDArray[np.float64]
    recall: NDArray[np.float64]


def proportion(hits: float, tries: float) -> Figure:
    """A share with Wilson's interval, which stays honest for few tries and near 0 or 1."""
    if not tries:
        return Figure(0.0, 0.0, 1.0)
    share, pull = hits / tries, Z95**2 / tries
    middle = (share + pull / 2) / (1 + pull)
    reach = (pull * share * (1 - share) + pull**2 / 4) ** 0.5 / (1 + pull)
    return Figure(share, max(middle - reach, 0.0), min(middle + reach, 1.0))


def auc(labels: ArrayLike, scores: ArrayLike) -> float:
    """The chance that a "same" pair outscores a "different" one. Needs both answers."""
    return float(_placements(labels, scores)[0].mean())


def auc_gain(labels: ArrayLike, scores: ArrayLike, baseline: ArrayLike) -> Figure:
    """How much higher the AUC of `scores` is than that of `baseline` on the same pairs (DeLong)."""
    ours, theirs = _placements(labels, scores), _placements(labels, baseline)
    same, different = ours[0] - theirs[0], ours[1] - theirs[1]
    gain = float(same.mean())
    if min(len(same), len(different)) < 2:
        return Figure(gain, -1.0, 1.0)
    reach = Z95 * _variance(same, different) ** 0.5
    return Figure(gain, gain - reach, gain + reach)


def precision_recall(labels: ArrayLike, scores: ArrayLike) -> Curve:
    negated, place = np.unique(-np.asarray(scores, np.float64), return_inverse=True)
    found = np.bincount(place, np.asarray(labels, np.float64)).cumsum()
    return Curve(-negated, found / np.bincount(place).cumsum(), found / max(found[-1], 1))


def best_threshold(labels: ArrayLike, scores: ArrayLike) -> float:
    """The threshold with the best F1, halfway down to the next score."""
    thresholds, precision, recall = precision_recall(labels, scores)
    best = int(np.argmax(precision * recall / np.maximum(precision + recall, 1e-12)))
    return float(thresholds[best : best + 2].mean())


def measure_pairs(labels: ArrayLike, scores: ArrayLike, threshold: float) -> PairFigures:
    same, called = np.asarray(labels, bool), np.asarray(scores) >= threshold
    cells = (same & called, ~same & called, same & ~called, ~same & ~called)
    confusion = Confusion(*(int(cell.sum()) for cell in cells))
    positive = _one_category(confusion.found, int(called.sum()), int(same.sum()))
    return PairFigures(
        accuracy=proportion(confusion.found + confusion.rejected, len(same)),
        precision=positive.precision,
        recall=positive.recall,
        f1=positive.f1,
        auc=_auc_figure(same, scores) if 0 < same.sum() < len(same) else None,
        threshold=threshold,
        confusion=confusion,
    )


def measure_categories(truth: Sequence[str], predicted: Sequence[str]) -> CategoryFigures:
    """The macro figures average over every type that is either true or predicted."""
    names = sorted({*truth, *predicted})
    place = {name: at for at, name in enumerate(names)}
    confusion = np.zeros((len(names), len(names)), np.int64)
    np.add.at(confusion, ([place[name] for name in truth], [place[name] for name in predicted]), 1)
    per_class = {
        name: _one_category(
            int(confusion[at, at]), int(confusion[:, at].sum()), int(confusion[at].sum())
        )
        for name, at in place.items()
    }
    each = per_class.values()
    return CategoryFigures(
        accuracy=proportion(int(confusion.trace()), len(truth)),
        macro_precision=float(np.mean([one.precision.value for one in each])),
        macro_recall=float(np.mean([one.recall.value for one in each])),
        macro_f1=float(np.mean([one.f1.value for one in each])),
        per_class=per_class,
        confusion=confusion,
    )


def _one_category(found: int, called: int, support: int) -> OneCategory:
    # F1 is a rising function of the Jaccard index, which is a plain proportion.
    f1 = Figure(*(2 * end / (1 + end) for end in proportion(found, called + support - found)))
    return OneCategory(proportion(found, called), proportion(found, support), f1, support)


def _auc_figure(same: NDArray[np.bool_], scores: ArrayLike) -> Figure:
    """A Wilson interval with DeLong's variance, so that it stays between 0 and 1."""
    above, below = _placements(same, scores)
    value = float(above.mean())
    fewest = min(len(above), len(below))
    variance = _variance(above, below) if fewest > 1 else 0.0
    tries = value * (1 - value) / variance if variance else fewest
    return proportion(value * tries, tries)._replace(value=value)


def _variance(same: NDArray[np.float64], different: NDArray[np.float64]) -> float:
    return float(same.var(ddof=1) / len(same) + different.var(ddof=1) / len(different))


def _placements(
    labels: ArrayLike, scores: ArrayLike
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each pair, the share of the other answer's pairs that it is rightly ordered against."""
    same, values = np.asarray(labels, bool), np.asarray(scores, np.float64)

    def share_below(these: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
        ordered = np.sort(others)
        ranks = ordered.searchsorted(these, "left") + ordered.searchsorted(these, "right")
        return ranks / (2 * len(ordered))

    return share_below(values[same], values[~same]), 1 - share_below(values[~same], values[same])
