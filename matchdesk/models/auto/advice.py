"""Whether a new model would give the clerk better results, judged on rows that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.evaluation.metrics import Z95, Figure
from matchdesk.language import tr

FEWEST_TEXTS = 20
_FEWEST_WITH_A_MATCH = 5
_STANDARD_ERRORS = 1.28  # a model that is no better gets through about one time in ten
_COST_OF_A_WRONG_VERDICT = 2  # in rows that are settled rightly
_NEGLIGIBLE = 0.01

Flags = NDArray[np.bool_]


class Evidence(StrEnum):
    BETTER = "better"
    TOO_FEW_SAME = "too-few-same"
    TOO_FEW_DIFFERENT = "too-few-different"  # a released name, which rows never give
    TOO_FEW_TEXTS = "too-few-texts"
    UNPROVEN = "unproven"
    NO_BETTER = "no-better"
    WORSE = "worse"


class Advice(NamedTuple):
    """Whether to change to a new model, and if not, what would help."""

    finding: Evidence
    gain: Figure | None = None  # in the share of rows whose best match, or type, is right
    missing: int = 0  # held-out rows that a comparison still needs

    @property
    def switch(self) -> bool:
        return self.finding is Evidence.BETTER

    def describe(self) -> str:
        match self.finding:
            case Evidence.BETTER:
                return tr("The new model does better on rows that it has not seen. Use it.")
            case Evidence.UNPROVEN:
                return tr(
                    "The new model is ahead, but by so little that it may be chance. Keep the "
                    "model in use; more labels will settle it."
                )
            case Evidence.NO_BETTER:
                return tr(
                    "The new model is no better, so keep the one in use. More labels, or more "
                    "minutes of training, may help."
                )
            case Evidence.WORSE:
                return tr(
                    "The new model does worse, so keep the one in use. Look over the doubtful "
                    "labels, add more, and train again."
                )
            case Evidence.TOO_FEW_SAME:
                return tr(
                    "The models cannot be compared yet. Label {count} more rows that have a "
                    "match, and compare again.",
                    count=self.missing,
                )
        return tr(
            "The models cannot be compared yet. Label {count} more rows, and compare again.",
            count=self.missing,
        )


@dataclass(frozen=True)
class RowOutcomes:
    """What one model made of some rows."""

    has_match: Flags
    best_is_right: Flags
    fully_known: Flags  # otherwise a best match that nobody labelled may be right too
    called_same: Flags
    called_different: Flags

    @property
    def settled_rightly(self) -> Flags:
        return (self.called_same & self.best_is_right) | (self.called_different & ~self.has_match)

    @property
    def settled_wrongly(self) -> Flags:
        judged = (self.called_same & self.fully_known) | self.called_different
        return judged & ~self.settled_rightly

    def shares(self) -> dict[str, float]:
        """Each of all the rows."""
        return {
            "best": float(self.best_is_right.mean()),
            "right": float(self.settled_rightly.mean()),
            "wrong": float(self.settled_wrongly.mean()),
            "check": float(1 - (self.called_same | self.called_different).mean()),
        }


def pair_worth(same: Flags, called_same: Flags) -> NDArray[np.int_]:
    """Of a model's verdict on each labelled pair, in rows that are settled rightly."""
    return np.where(called_same, np.where(same, 1, -_COST_OF_A_WRONG_VERDICT), 0)


def recommend(new: RowOutcomes, old: RowOutcomes, pair_gains: Sequence[int] = ()) -> Advice:
    """Better in its best matches or in its verdicts, and worse in neither, nor on labelled pairs:
    `pair_gains` is the change in their `pair_worth`."""
    if (missing := FEWEST_TEXTS - len(new.has_match)) > 0:
        return Advice(Evidence.TOO_FEW_TEXTS, missing=missing)
    if (missing := _FEWEST_WITH_A_MATCH - int(new.has_match.sum())) > 0:
        return Advice(Evidence.TOO_FEW_SAME, missing=missing)
    after, before = (
        one.settled_rightly - _COST_OF_A_WRONG_VERDICT * one.settled_wrongly.astype(int)
        for one in (new, old)
    )
    best = _judge(new.best_is_right.astype(int) - old.best_is_right)
    on_pairs = _judge(np.array([*pair_gains, 0, 0]), Z95)
    if Evidence.WORSE in (best.finding, _judge(after - before).finding, on_pairs.finding):
        return best._replace(finding=Evidence.WORSE)
    # A second way to pass would let more luck through, so it asks for more.
    if _judge(after - before, Z95).switch and new.best_is_right.sum() >= old.best_is_right.sum():
        return best._replace(finding=Evidence.BETTER)
    if best.finding is Evidence.NO_BETTER and after.sum() > before.sum():
        return best._replace(finding=Evidence.UNPROVEN)
    return best


def recommend_categories(truth: Sequence[str], new: Sequence[str], old: Sequence[str]) -> Advice:
    """As `recommend`, from the types that two models predict."""
    if len(truth) < FEWEST_TEXTS:
        return Advice(Evidence.TOO_FEW_TEXTS, missing=FEWEST_TEXTS - len(truth))
    return _judge(np.array([(a == b) - (a == c) for a, b, c in zip(truth, new, old, strict=True)]))


def _judge(gains: NDArray[np.int_], standard_errors: float = _STANDARD_ERRORS) -> Advice:
    """McNemar's test with its continuity correction, on each row's gain."""
    total, spread = int(gains.sum()), float(np.square(gains).sum()) ** 0.5
    mean, reach = total / len(gains), Z95 * float(gains.std(ddof=1)) / len(gains) ** 0.5
    gain = Figure(mean, mean - reach, mean + reach)
    if abs(total) - 1 > standard_errors * spread:
        return Advice(Evidence.BETTER if total > 0 else Evidence.WORSE, gain)
    promising = total > 0 and gain.high > _NEGLIGIBLE
    return Advice(Evidence.UNPROVEN if promising else Evidence.NO_BETTER, gain)
