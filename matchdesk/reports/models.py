"""A model's card in words, and a study's runs as a sheet."""

import statistics
from collections.abc import Mapping, Sequence

from matchdesk.language import tr
from matchdesk.models.auto.selection import describe_choice
from matchdesk.models.training import registry
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.registry import AUTO
from matchdesk.models.training.studies import StudyRun
from matchdesk.reports.labels import local_time
from matchdesk.store.labels import Verdict
from matchdesk.tables.writing import Sheet, Value


def card_summary(card: ModelCard) -> str:
    """In a clerk's words."""
    learnt = tr("It learnt from {count} examples.", count=sum(card.training.values()))
    if card.wordings:
        learnt = tr("It learnt from {count} known matches.", count=card.wordings)
    return f"{registry.kind(card.kind).summary} {learnt} {card.ending.describe()}"


def card_remarks(card: ModelCard) -> list[str]:
    """What `auto` chose, and what to know before trusting the figures."""
    return [*([describe_choice(card)] if card.kind == AUTO else []), *card.notes()]


def card_lines(card: ModelCard) -> list[tuple[str, str]]:
    results = [
        f"{measure_name(name)} {value:.1%}"
        for name, value in card.results.items()
        if name in _measures()
    ]
    lines = [
        (tr("Kind"), f"{card.kind} ({card.preset})"),
        (tr("Encoder"), card.encoder or tr("(none)")),
        (tr("Learned from"), _counts(card, card.training)),
        (tr("Other wordings or linked tickets"), str(card.wordings or "–")),
        (tr("Checked on"), _counts(card, card.validation)),
        (tr("Results of that check"), ", ".join(results) or "–"),
        (tr("Threshold"), "–" if card.threshold is None else f"{card.threshold:.3f}"),
        (
            tr("Training"),
            tr(
                "{seconds:.0f} s on {device}, seed {seed}.",
                seconds=card.seconds,
                device=card.device,
                seed=card.seed,
            )
            + f" {card.ending.describe()}",
        ),
        (tr("When"), local_time(card.created)),
    ]
    if card.kind != AUTO:
        settings = registry.kind(card.kind).settings
        lines += [
            (settings[key].label, "✕✓"[value] if isinstance(value, bool) else str(value))
            for key, value in card.settings.items()
            if key in settings
        ]
    return lines


def study_sheet(runs: Sequence[StudyRun], *, averaged: bool = False) -> Sheet:
    """`averaged` adds the mean and the standard deviation, as folds want."""
    names = list(dict.fromkeys(name for run in runs for name in run.figures))
    lines: list[list[Value]] = [
        [
            *(run.name, run.trained_on, run.tested_on, run.shared),
            *(round(run.figures[name], 4) if name in run.figures else None for name in names),
            round(run.seconds),
        ]
        for run in runs
    ]
    if averaged and len(runs) > 1:
        series = [[run.figures[name] for run in runs if name in run.figures] for name in names]
        for title, summary in (
            (tr("Mean"), statistics.fmean),
            (tr("Standard deviation"), statistics.pstdev),
        ):
            lines.append(
                [title, None, None, None, *(round(summary(one), 4) for one in series), None]
            )
    counts = [tr("Trained on"), tr("Tested on"), tr("Sharing a text")]
    return Sheet(tr("Study"), [tr("Run"), *counts, *map(measure_name, names), tr("Seconds")], lines)


def measure_name(code: str) -> str:
    return _measures().get(code, code)


def _measures() -> dict[str, str]:
    return {
        "accuracy": tr("Accuracy"),
        "precision": tr("Precision"),
        "recall": tr("Recall"),
        "f1": "F1",
        "macro_f1": tr("F1, averaged over types"),
        "auc": tr("Ranking (AUC)"),
    }


def _counts(card: ModelCard, counts: Mapping[str, int]) -> str:
    named = (
        (name if card.categories else Verdict(name).describe(), count)
        for name, count in counts.items()
    )
    return ", ".join(f"{name} {count}" for name, count in named) or "–"
