"""Quality against the number of labels, and whether more labelling is worth it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from matchdesk.evaluation.metrics import Figure, auc_gain, measure_pairs
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.gaussian_process import MOST_LABELS, fit_labels
from matchdesk.models.pair_features import describe_pairs, remembering
from matchdesk.models.vectors import Vectorizer

_FEWEST_OF_EACH = 5
_FIRST_STEP = 10
_EARLY_LABELS = 100  # until then a flat curve says nothing
_WORTHWHILE_GAIN = 0.01  # of AUC, for doubling the labels
_NEARLY_PERFECT = 0.97


class Outlook(StrEnum):
    UNKNOWN = "unknown"
    RISING = "rising"
    UNCLEAR = "unclear"
    LEVEL = "level"

    def describe(self) -> str:
        return {
            Outlook.UNKNOWN: tr(
                "Too early to tell: too few pairs of each answer have been held out for measuring. "
                "Keep labelling."
            ),
            Outlook.RISING: tr("Quality is still rising, so more labels are likely to pay."),
            Outlook.UNCLEAR: tr(
                "The latest labels may or may not have helped. More labels will show which."
            ),
            Outlook.LEVEL: tr(
                "The latest labels changed little. Train a model and look over the doubtful labels "
                "before you label more."
            ),
        }[self]


class Point(NamedTuple):
    labels: int
    auc: Figure


class LearningCurve(NamedTuple):
    points: list[Point]
    outlook: Outlook


def learning_curve(
    labels: Sequence[LabelledPair],
    held_out: Sequence[LabelledPair],
    vectorizer: Vectorizer,
    job: Job = UNWATCHED,
) -> LearningCurve:
    """The light learner on none of `labels`, ..., their first quarter, their first half and all."""
    truth = np.array([label.same for label in held_out], bool)
    if min(truth.sum(), (~truth).sum()) < _FEWEST_OF_EACH:
        return LearningCurve([], Outlook.UNKNOWN)
    vectorizer, sizes = remembering(vectorizer), _sizes(min(len(labels), MOST_LABELS))
    pairs = describe_pairs([label[:2] for label in held_out], vectorizer, job.part(0, 0.2))
    edges = 0.2 + 0.8 * np.cumsum([0, *sizes]) / max(sum(sizes), 1)
    margins = [
        fit_labels(labels[:size], vectorizer, job.part(start, end)).learner.margins(pairs)
        for size, start, end in zip(sizes, edges[:-1], edges[1:], strict=True)
    ]
    points = [
        Point(size, figure)
        for size, scores in zip(sizes, margins, strict=True)
        if (figure := measure_pairs(truth, scores, 0).auc)
    ]
    if len(points) < 2:
        return LearningCurve(points, Outlook.UNKNOWN)
    return LearningCurve(points, _outlook(points[-1], auc_gain(truth, margins[-1], margins[-2])))


def _sizes(most: int) -> list[int]:
    halved = (most >> times for times in range(most.bit_length()))
    return sorted({0, most, *(size for size in halved if size >= _FIRST_STEP)})


def _outlook(last: Point, gain: Figure) -> Outlook:
    """`gain` is what the second half of the labels added."""
    if last.auc.low >= _NEARLY_PERFECT:
        return Outlook.LEVEL
    if gain.value >= _WORTHWHILE_GAIN and gain.value + gain.low > 0:  # one standard error clear
        return Outlook.RISING
    if last.labels >= _EARLY_LABELS and (gain.value + gain.high) / 2 < _WORTHWHILE_GAIN:
        return Outlook.LEVEL
    return Outlook.UNCLEAR
