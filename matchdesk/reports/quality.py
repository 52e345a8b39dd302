"""An assessment or a comparison in plain words, as sheets and as JSON."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from matchdesk.evaluation.metrics import (
    CategoryFigures,
    Figure,
    OneCategory,
    PairFigures,
    precision_recall,
)
from matchdesk.language import tr
from matchdesk.models.auto.selection import listed
from matchdesk.tables.writing import Sheet, SheetChart, Value
from matchdesk.tasks.assessments import Assessment, PairAssessment
from matchdesk.tasks.quality import Comparison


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


def in_plain_words(assessment: Assessment) -> str:
    figures = assessment.figures
    if isinstance(figures, CategoryFigures):
        return tr(
            "Of 100 tickets, about {count} get the right type.",
            count=round(100 * figures.accuracy.value),
        )
    return tr(
        "Of 100 pairs that it calls the same, about {right} are. Of 100 that are the same, it "
        "finds about {found}.",
        right=round(100 * figures.precision.value),
        found=round(100 * figures.recall.value),
    )


def what_changes(comparison: Comparison) -> str:
    """Such as "Of 100 rows, 9 more are settled rightly, 2 fewer are settled wrongly"."""
    sorts = bool(comparison.shares) and "right" not in comparison.shares[0]
    if len(comparison.shares) < 2:
        return in_plain_words(comparison.new) if comparison.new and sorts else ""
    new, old = comparison.shares
    changes = []
    for key in ("best", "right", "wrong"):
        step = round(100 * new.get(key, 0)) - round(100 * old.get(key, 0))
        change = tr("{count} more", count=step) if step > 0 else tr("{count} fewer", count=-step)
        phrases = {
            "type": tr("{change} get the right type", change=change),
            "best": tr("{change} get the right best match", change=change),
            "right": tr("{change} are settled rightly", change=change),
            "wrong": tr("{change} are settled wrongly", change=change),
        }
        if step:
            changes.append(phrases["type" if sorts else key])
    if not changes:
        return tr("With this model, nothing would change.")
    return tr("With this model, of 100 rows {changes}.", changes=listed(changes))


def share_names() -> dict[str, str]:
    """Of the keys of `Comparison.shares`."""
    return {
        "best": tr("Best match right"),
        "right": tr("Settled rightly"),
        "wrong": tr("Settled wrongly"),
        "check": tr("Left to check"),
    }


def shares_sheet(comparison: Comparison) -> Sheet:
    names = share_names()
    if any("right" not in one for one in comparison.shares):
        names = {"best": tr("Type right")}
    lines: list[Sequence[Value]] = [
        (role, *(round(100 * shares[key]) for key in names))
        for role, shares in zip((tr("This model"), tr("In use")), comparison.shares, strict=False)
    ]
    return Sheet(tr("Figures"), [tr("Of 100 rows"), *names.values()], lines)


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
        chart = SheetChart("line", names[0], names[1:], title)
        sheets.append(Sheet(title, names, curve[::-1].round(4).tolist(), chart=chart))
    return sheets
