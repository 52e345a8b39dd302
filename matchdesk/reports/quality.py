"""How a model did on held-out labels, and the sheets that say so."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from matchdesk.evaluation.metrics import (
    CategoryFigures,
    Figure,
    OneCategory,
    PairFigures,
    measure_categories,
    measure_pairs,
    precision_recall,
)
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.language import tr
from matchdesk.scoring import Floats
from matchdesk.store.labels import Verdict
from matchdesk.store.types import Prediction
from matchdesk.tables.writing import Chart, Sheet, Value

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


def figures_json(figures: PairFigures | CategoryFigures | OneCategory) -> dict[str, object]:
    """Each figure as a plain fraction, with the 95% intervals apart under `intervals`."""
    fields: dict[str, Any] = dict(vars(figures))
    intervals = {name: value[1:] for name, value in fields.items() if isinstance(value, Figure)}
    fields |= {name: fields[name].value for name in intervals}
    if isinstance(figures, PairFigures):
        fields["confusion"] = figures.confusion._asdict()
    elif isinstance(figures, CategoryFigures):
        fields["confusion"] = figures.confusion.tolist()
        fields["per_class"] = {name: figures_json(one) for name, one in figures.per_class.items()}
    return fields | {"intervals": intervals}


def percent(figure: Figure | float | None) -> str:
    """Such as 91% (84–95)."""
    if isinstance(figure, Figure):
        return f"{figure.value:.0%} ({100 * figure.low:.0f}–{100 * figure.high:.0f})"
    return "–" if figure is None else f"{figure:.0%}"


def side_by_side(assessments: Sequence[Assessment], roles: Sequence[str]) -> Sheet:
    """One line of headline figures for each model."""
    names = list(assessments[0].headline()) if assessments else []
    lines = [
        (f"{role}: {one.model}", *map(percent, one.headline().values()))
        for role, one in zip(roles, assessments, strict=False)
    ]
    return Sheet(tr("Figures"), [tr("Model"), *names], lines)


def confusion_sheet(assessment: Assessment) -> Sheet:
    names, counts = assessment.confusion()
    columns = [tr("Labelled"), *(tr("Model: {answer}", answer=name) for name in names)]
    lines: list[Sequence[Value]] = [(name, *own) for name, own in zip(names, counts, strict=True)]
    return Sheet(tr("Right and wrong"), columns, lines)


def category_sheet(assessment: Assessment) -> Sheet:
    found = assessment.by_category()
    names = next((list(figures) for _, figures in found.values()), [])
    lines: list[Sequence[Value]] = [
        (name, count, *map(percent, own.values())) for name, (count, own) in found.items()
    ]
    return Sheet(tr("By type"), [tr("Type"), tr("Examples"), *names], lines)


def quality_sheets(assessment: Assessment) -> list[Sheet]:
    figures: list[Sequence[Value]] = [
        (name, *(figure if isinstance(figure, Figure) else (figure, None, None)))
        for name, figure in assessment.headline().items()
    ]
    columns = [tr("Measure"), tr("Value"), tr("95% interval: from"), tr("95% interval: to")]
    texts = [tr("Text A"), tr("Text B")] if isinstance(assessment, PairAssessment) else [tr("Text")]
    mistakes = [(*one.example[:-1], *one[1:]) for one in assessment.mistakes()]
    sheets = [
        Sheet(tr("Figures"), columns, figures, formats=dict.fromkeys(columns[1:], "0.0%")),
        confusion_sheet(assessment),
        category_sheet(assessment),
        Sheet(tr("Mistakes"), [*texts, tr("Labelled"), tr("Model's view"), tr("Score")], mistakes),
    ]
    if isinstance(assessment, PairAssessment):
        curve = np.column_stack(precision_recall(assessment.labels, assessment.scores))
        names, title = [tr("Threshold"), tr("Precision"), tr("Recall")], tr("Precision and recall")
        chart = Chart("line", names[0], names[1:], title)
        sheets.append(Sheet(title, names, curve[::-1].round(4).tolist(), chart=chart))
    return sheets


def _named(figures: PairFigures) -> Named:
    return {
        tr("Precision"): figures.precision,
        tr("Recall"): figures.recall,
        "F1": figures.f1,
        tr("Accuracy"): figures.accuracy,
        tr("Ranking (AUC)"): figures.auc,
    }
