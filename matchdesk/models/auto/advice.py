"""Whether held-out labels support changing to a new model, and if not, what would help."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matchdesk.evaluation.metrics import Z95, Figure, auc_gain
from matchdesk.language import tr

FEWEST_OF_EACH = 5
FEWEST_TEXTS = 20
_STANDARD_ERRORS = 1.28  # a model that is no better gets through one time in ten
_NEGLIGIBLE = 0.01


class Evidence(StrEnum):
    BETTER = "better"
    TOO_FEW_SAME = "too-few-same"
    TOO_FEW_DIFFERENT = "too-few-different"
    TOO_FEW_TEXTS = "too-few-texts"
    UNPROVEN = "unproven"
    NO_BETTER = "no-better"
    WORSE = "worse"


class Advice(NamedTuple):
    finding: Evidence
    gain: Figure | None = None  # of AUC for pairs, of accuracy for types
    missing: int = 0  # held-out labels that a comparison still needs

    @property
    def switch(self) -> bool:
        return self.finding is Evidence.BETTER

    def describe(self) -> str:
        return {
            Evidence.BETTER: tr(
                "The new model does better on labels that it has not seen. Use it."
            ),
            Evidence.TOO_FEW_SAME: tr(
                "The models cannot be compared yet: {count} more “same” pairs are needed among "
                "those held out for measuring. Keep the model in use, and keep labelling.",
                count=self.missing,
            ),
            Evidence.TOO_FEW_DIFFERENT: tr(
                "The models cannot be compared yet: {count} more “different” pairs are needed "
                "among those held out for measuring. Keep the model in use, and keep labelling.",
                count=self.missing,
            ),
            Evidence.TOO_FEW_TEXTS: tr(
                "The models cannot be compared yet: {count} more texts with a type are needed "
                "among those held out for measuring. Keep the model in use, and keep labelling.",
                count=self.missing,
            ),
            Evidence.UNPROVEN: tr(
                "The new model is ahead, but by so little that it may be chance. Keep the model "
                "in use; more labels will settle it."
            ),
            Evidence.NO_BETTER: tr(
                "The new model is no better, so keep the one in use. More labels, or more minutes "
                "of training, may help."
            ),
            Evidence.WORSE: tr(
                "The new model does worse, so keep the one in use. Look over the doubtful labels, "
                "add more, and train again."
            ),
        }[self.finding]


def recommend(labels: ArrayLike, new_scores: ArrayLike, old_scores: ArrayLike) -> Advice:
    """Neither model may have learnt from these labels."""
    same = np.asarray(labels, bool)
    for finding, given in ((Evidence.TOO_FEW_SAME, same), (Evidence.TOO_FEW_DIFFERENT, ~same)):
        if (missing := FEWEST_OF_EACH - int(given.sum())) > 0:
            return Advice(finding, missing=missing)
    return _judge(auc_gain(same, new_scores, old_scores))


def recommend_categories(truth: Sequence[str], new: Sequence[str], old: Sequence[str]) -> Advice:
    """As `recommend`, from the types that two models predict."""
    if len(truth) < FEWEST_TEXTS:
        return Advice(Evidence.TOO_FEW_TEXTS, missing=FEWEST_TEXTS - len(truth))
    wins = np.array([(a == b) - (a == c) for a, b, c in zip(truth, new, old, strict=True)])
    gain, reach = float(wins.mean()), Z95 * float(wins.std(ddof=1)) / len(wins) ** 0.5
    return _judge(Figure(gain, gain - reach, gain + reach))


def _judge(gain: Figure) -> Advice:
    doubt = _STANDARD_ERRORS * (gain.high - gain.value) / Z95
    if gain.value > doubt:
        return Advice(Evidence.BETTER, gain)
    if gain.value < -doubt:
        return Advice(Evidence.WORSE, gain)
    promising = gain.value > 0 and gain.high > _NEGLIGIBLE
    return Advice(Evidence.UNPROVEN if promising else Evidence.NO_BETTER, gain)
