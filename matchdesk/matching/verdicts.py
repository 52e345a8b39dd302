"""What counts as a match: the verdict on a row's best candidate."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from matchdesk.evaluation.calibration import Doubles
from matchdesk.language import tr

_GUESSED_THRESHOLD = 0.7
_GUESSED_PRECISION = 0.9
_FEWEST_JUDGED = 30  # labelled rows, below which the threshold stays a guess
_FEWEST_ABOVE = 10  # a cut with fewer labelled rows above it is judged by the surest so many
_TRUST_IN_THE_CURVE = 20  # as much as in this many labelled rows
_CAUTION = 0.6  # standard errors


class Band(StrEnum):
    """The verdict on a row's best match. `DIFFERENT` says that the row has no match."""

    SAME = "same"
    CHECK = "check"
    DIFFERENT = "different"

    def describe(self) -> str:
        return {
            Band.SAME: tr("Same"),
            Band.CHECK: tr("Please check"),
            Band.DIFFERENT: tr("Different"),
        }[self]


@dataclass(frozen=True)
class Scale:
    """How to read a task's scores."""

    threshold: float  # from this score on, a best match is called the same
    precision: float | None = None  # how often that should be right, where labels stand behind it
    by_hand: bool = False

    @property
    def alone_from(self) -> float:
        """The chance that none of a row's candidates is right, from which it has no match.

        It is a little below the precision, since most such rows are surer than the least sure.
        """
        return 1 - 1.2 * (1 - (self.precision or _GUESSED_PRECISION))

    def band_of_other(self, score: float) -> Band:
        """For a candidate that is not its row's best."""
        if score >= self.threshold:
            return Band.SAME
        return Band.DIFFERENT if score <= 1 - self.alone_from else Band.CHECK

    def explain(self) -> str:
        if self.by_hand:
            return tr("Scores from {threshold:.2f} count as the same.", threshold=self.threshold)
        if self.precision and self.threshold == 1:
            return tr(
                "Your labels cannot yet show {precision:.0%} certainty, so only identical texts "
                "are marked “Same”. Label more rows.",
                precision=self.precision,
            )
        if self.precision:
            return tr(
                "Calibrated on your labels: “Same” should be right {precision:.0%} of the time.",
                precision=self.precision,
            )
        return tr(
            "Scores from {threshold:.2f} count as the same: a guess, until labels calibrate it. "
            "A score is not a probability.",
            threshold=self.threshold,
        )


def fit_scale(
    scores: Doubles,
    judged: Doubles,
    right: NDArray[np.bool_],
    precision: float,
    threshold: float | None,
) -> Scale:
    """The lowest score from which the rows' best matches should be right as often as asked.

    `scores` are every row's, and `judged` those of the labelled rows. Where these were right less
    often than their scores said, the expectation is lowered to match. No row gets in that is much
    less sure than `precision`, however many certain ones would make up for it.
    """
    if threshold is not None:
        return Scale(threshold, by_hand=True)
    if len(judged) < _FEWEST_JUDGED:
        return Scale(_GUESSED_THRESHOLD)
    cuts = np.arange(max(0.5, 1 - 3 * (1 - precision)), 1, 0.005)
    counts, sums = _from_each(cuts, scores, scores)
    labelled, surplus = _from_each(cuts, judged, right - judged)
    # A clerk who only works through "Please check" labels nothing above the threshold.
    surest = judged.argsort()[-_FEWEST_ABOVE:]
    # The same error in log odds moves a sure score less than a doubtful one.
    bearing = min(precision * (1 - precision) / ((judged * (1 - judged))[surest].mean() + 1e-9), 1)
    surplus[labelled < _FEWEST_ABOVE] = bearing * (right - judged)[surest].sum()
    labelled = labelled.clip(_FEWEST_ABOVE)
    expected = (sums + cuts) / (counts + 1) + surplus / (labelled + _TRUST_IN_THE_CURVE)
    expected -= _CAUTION * np.sqrt(precision * (1 - precision) / (labelled + _TRUST_IN_THE_CURVE))
    return Scale(round(float(min(cuts[expected >= precision], default=1.0)), 3), precision)


def _from_each(cuts: Doubles, scores: Doubles, values: Doubles) -> tuple[Doubles, Doubles]:
    """For each cut: how many scores reach it, and the sum of their values."""
    bins = cuts.searchsorted(scores, "right")
    counts, sums = (
        np.bincount(bins, own, len(cuts) + 1)[:0:-1].cumsum()[::-1] for own in (None, values)
    )
    return counts.astype(np.float64), sums.astype(np.float64)
