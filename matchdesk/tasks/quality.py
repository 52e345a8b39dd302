"""Measuring a task's models on what they have not seen, and comparing two."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.models.auto.advice import (
    Advice,
    RowOutcomes,
    pair_worth,
    recommend,
    recommend_categories,
)
from matchdesk.models.loading import named_classifier
from matchdesk.models.training.card import Seen, read_seen
from matchdesk.store.datasets import get_dataset
from matchdesk.store.models import get_model, set_figures
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.assessments import Assessment, PairAssessment, TypeAssessment
from matchdesk.tasks.basis import describe_model, task_scale
from matchdesk.tasks.holdout import judging_examples
from matchdesk.tasks.matches import judge_model, score_held_out
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.snapshot import snapshot
from matchdesk.tasks.supervision import JudgingRows, judging_rows
from matchdesk.tasks.types import predict


@dataclass(frozen=True)
class Comparison:
    """A model beside the one in use. `switch` is the advice, and `describe` gives its reason."""

    model_id: int | None
    new: Assessment | None  # None where no labels are held out
    in_use: Assessment | None  # also None where nothing sorts the task's tickets yet
    advice: Advice | None  # None where there is nothing in use to compare with
    # For the new model and then the one in use, the shares of rows whose "best" match or type is
    # right; and for a matcher, that are settled "right", settled "wrong" or left to "check".
    shares: Sequence[Mapping[str, float]] = ()
    covers: str = ""  # which rows those are

    @property
    def switch(self) -> bool:
        return self.advice is None or self.advice.switch

    def describe(self) -> str:
        return (
            self.advice.describe() if self.advice else tr("This is the task's first model. Use it.")
        )


def assess_models(
    project: Project, task: Task, model_ids: Sequence[int | None], job: Job
) -> list[Assessment | None]:
    """On the same held-out labels, less those that any of the models has seen."""
    seen, warning = _seen_by(project, *model_ids)
    examples, coverage = judging_examples(project, task, seen.examples)
    covers = coverage.describe(len(examples.held_out), examples.shared) + warning
    parts = (
        job.part(at / len(model_ids), (at + 1) / len(model_ids)) for at in range(len(model_ids))
    )
    return [
        _assess(project, task, one, examples.held_out, covers, next(parts)) for one in model_ids
    ]


def compare_models(project: Project, task: Task, model_id: int | None, job: Job) -> Comparison:
    both = model_id, task.model_id
    new, old = assess_models(project, task, both, job.part(0, 0.3))
    if task.kind is TaskKind.SORTING:
        typed = [one for one in (new, old) if isinstance(one, TypeAssessment)]
        advice = recommend_categories([], [], []) if task.model_id else None
        if len(typed) == 2:
            advice = recommend_categories(typed[0].labels, typed[0].predicted, typed[1].predicted)
        shares = [{"best": one.figures.accuracy.value} for one in typed]
        return Comparison(model_id, new, old, advice, shares, typed[0].covers if typed else "")
    seen, warning = _seen_by(project, *both)
    rows = judging_rows(project, task, seen.texts)
    after = _outcomes(project, task, model_id, rows, job.part(0.3, 0.8))
    before = _outcomes(project, task, task.model_id, rows, job.part(0.8, 1))
    worth = [
        pair_worth(np.array(one.labels), one.scores >= one.threshold)
        for one in (new, old)
        if isinstance(one, PairAssessment)
    ]
    pair_gains = (worth[0] - worth[1]).tolist() if worth else []
    if (advice := recommend(after, before, pair_gains)).missing:
        return Comparison(model_id, new, old, advice)
    return Comparison(
        model_id, new, old, advice, [after.shares(), before.shares()], rows.covers + warning
    )


def _assess(
    project: Project,
    task: Task,
    model_id: int | None,
    examples: Sequence[object],
    covers: str,
    job: Job,
) -> Assessment | None:
    if not examples:
        return None
    job.report(tr("Measuring the model"))
    if task.kind is not TaskKind.SORTING:
        return _assess_pairs(
            project, task, model_id, cast(list[LabelledPair], examples), covers, job
        )
    if model_id is None:
        return None
    model, texts = get_model(project, model_id), cast(list[LabelledText], examples)
    predictions = predict(
        named_classifier(model.folder, project.subfolder("cache")), [text for text, _ in texts], job
    )
    assessment = TypeAssessment(model.name, covers, texts, predictions)
    figures = assessment.figures
    set_figures(project, model_id, {"accuracy": figures.accuracy.value, "f1": figures.macro_f1})
    return assessment


def _assess_pairs(
    project: Project,
    task: Task,
    model_id: int | None,
    pairs: list[LabelledPair],
    covers: str,
    job: Job,
) -> PairAssessment:
    now = snapshot(project, task.id)
    categories: dict[str, str] = {}
    for dataset_id, rows in ((task.searched_id, now.searched_rows), (task.dataset_id, now.rows)):
        dataset = get_dataset(project, dataset_id)
        categories |= {
            r.text: kind for r in rows if (kind := dataset.cell(r, dataset.roles.category))
        }
    name = describe_model(project, model_id, now.basis.encoder)
    scores, threshold = score_held_out(project, task.id, model_id, [p[:2] for p in pairs], job)
    if model_id == task.model_id:
        refresh_task(project, task.id, job)
        threshold = task_scale(project, task).threshold
    assessment = PairAssessment(
        name, covers, pairs, scores.astype(np.float32), threshold, categories
    )
    if model_id is not None:
        figures = assessment.figures
        ranking = {"auc": figures.auc.value} if figures.auc else {}
        set_figures(
            project,
            model_id,
            {"accuracy": figures.accuracy.value, "f1": figures.f1.value} | ranking,
        )
    return assessment


def _outcomes(
    project: Project, task: Task, model_id: int | None, rows: JudgingRows, job: Job
) -> RowOutcomes:
    answers = rows.answers
    judged = judge_model(project, task.id, model_id, answers, job) if answers else {}
    outcomes = RowOutcomes(
        np.array([bool(right) for right in answers.values()], bool),
        np.array([judged[text].right for text in answers], bool),
        np.array([text not in rows.partly_known for text in answers], bool),
        np.array([judged[text].band is Band.SAME for text in answers], bool),
        np.array([judged[text].band is Band.DIFFERENT for text in answers], bool),
    )
    if answers and model_id is not None:
        set_figures(project, model_id, outcomes.shares())
    return outcomes


def _seen_by(project: Project, *model_ids: int | None) -> tuple[Seen, str]:
    """What any of the models has seen, and a warning if one of them cannot tell."""
    records = [read_seen(get_model(project, one).folder) for one in model_ids if one is not None]
    known = [one for one in records if one]
    seen = Seen(
        frozenset(key for one in known for key in one.examples),
        frozenset(key for one in known for key in one.texts),
    )
    warning = tr(
        "A model of an earlier version keeps no record of what it learnt from. If it was imported, "
        "its figures may be too high."
    )
    return seen, f" {warning}" if None in records else ""
