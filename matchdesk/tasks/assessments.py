"""How a model did on held-out labels."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from matchdesk.evaluation.metrics import (
    CategoryFigures,
    Figure,
    PairFigures,
    measure_categories,
    measure_pairs,
)
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.language import tr
from matchdesk.models.protocols import Floats
from matchdesk.store.labels import Verdict
from matchdesk.store.types import Prediction

Named = dict[str, Figure | float | None]


class Coverage(StrEnum):
    RANDOM = "random"
    IMPORTED = "imported"
    CHOSEN = "chosen"
    TYPES = "types"

    def describe(self, count: int, shared: int) -> str:
        covers = {
            Coverage.RANDOM: tr(
                "Measured on {count} pairs drawn at random from the candidates and never trained "
                "on. Matches that the search did not propose are not covered.",
                count=count,
            ),
            Coverage.IMPORTED: tr(
                "Measured on {count} imported or randomly drawn pairs that were never trained on. "
                "The figures hold for pairs like those.",
                count=count,
            ),
            Coverage.CHOSEN: tr(
                "Measured on {count} pairs that were never trained on. Too few were drawn at "
                "random, so they can compare models but do not stand for all your rows.",
                count=count,
            ),
            Coverage.TYPES: tr(
                "Measured on {count} texts that were never trained on.", count=count
            ),
        }[self]
        overlap = tr("{count} of them share a text with the training labels.", count=shared)
        return f"{covers} {overlap}" if shared else covers


class Mistake(NamedTuple):
    example: LabelledPair | LabelledText
    labelled: str
    predicted: str
    score: float


@dataclass(frozen=True)
class PairAssessment:
    """A matcher's scores on labelled pairs, and their figures at its threshold."""

    model: str
    covers: str
    examples: Sequence[LabelledPair]
    scores: Floats
    threshold: float
    categories: Mapping[str, str]  # by text, where the table has them

    @property
    def labels(self) -> list[bool]:
        return [example.same for example in self.examples]

    @cached_property
    def figures(self) -> PairFigures:
        return measure_pairs(self.labels, self.scores, self.threshold)

    def headline(self) -> Named:
        return _named(self.figures)

    def confusion(self) -> tuple[list[str], list[list[int]]]:
        """The answers' names, and counts by (labelled, predicted)."""
        found, false_alarms, missed, rejected = self.figures.confusion
        names = [Verdict.SAME.describe(), Verdict.DIFFERENT.describe()]
        return names, [[found, missed], [false_alarms, rejected]]

    def by_category(self) -> dict[str, tuple[int, Named]]:
        places = defaultdict(list)
        for at, (text_a, text_b, _) in enumerate(self.examples):
            if category := self.categories.get(text_a) or self.categories.get(text_b):
                places[category].append(at)
        labels = np.array(self.labels)
        return {
            category: (
                len(own),
                _named(measure_pairs(labels[own], self.scores[own], self.threshold)),
            )
            for category, own in sorted(places.items(), key=lambda item: -len(item[1]))
        }

    def mistakes(self) -> list[Mistake]:
        """The surest first."""
        wrong = [
            Mistake(
                one, Verdict.of(one.same).describe(), Verdict.of(not one.same).describe(), score
            )
            for one, score in zip(self.examples, self.scores.tolist(), strict=True)
            if one.same != (score >= self.threshold)
        ]
        return sorted(wrong, key=lambda mistake: -abs(mistake.score - self.threshold))


@dataclass(frozen=True)
class TypeAssessment:
    """A classifier's predictions for texts whose type is known, and their figures."""

    model: str
    covers: str
    examples: Sequence[LabelledText]
    predictions: Sequence[Prediction]

    @property
    def labels(self) -> list[str]:
        return [example.category for example in self.examples]

    @property
    def predicted(self) -> list[str]:
        return [prediction.category for prediction in self.predictions]

    @cached_property
    def figures(self) -> CategoryFigures:
        return measure_categories(self.labels, self.predicted)

    def headline(self) -> Named:
        return {
            tr("Accuracy"): self.figures.accuracy,
            tr("Precision, averaged over types"): self.figures.macro_precision,
            tr("Recall, averaged over types"): self.figures.macro_recall,
            tr("F1, averaged over types"): self.figures.macro_f1,
        }

    def confusion(self) -> tuple[list[str], list[list[int]]]:
        return list(self.figures.per_class), self.figures.confusion.tolist()

    def by_category(self) -> dict[str, tuple[int, Named]]:
        return {
            name: (
                one.support,
                {tr("Precision"): one.precision, tr("Recall"): one.recall, "F1": one.f1},
            )
            for name, one in self.figures.per_class.items()
        }

    def mistakes(self) -> list[Mistake]:
        wrong = [
            Mistake(example, example.category, *prediction)
            for example, prediction in zip(self.examples, self.predictions, strict=True)
            if example.category != prediction.category
        ]
        return sorted(wrong, key=lambda mistake: -mistake.score)


Assessment = PairAssessment | TypeAssessment


def _named(figures: PairFigures) -> Named:
    return {
        tr("Precision"): figures.precision,
        tr("Recall"): figures.recall,
        "F1": figures.f1,
        tr("Accuracy"): figures.accuracy,
        tr("Ranking (AUC)"): figures.auc,
    }
