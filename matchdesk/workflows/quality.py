"""Measuring a task's models on labels that they have not seen, and calibrating the one in use."""

from collections import Counter
from pathlib import Path
from typing import cast

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.curve import LearningCurve, learning_curve
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.models.auto.advice import Advice, recommend, recommend_categories
from matchdesk.reports.about import about_sheet, source_files
from matchdesk.reports.quality import quality_sheets
from matchdesk.store.matches import best_scores
from matchdesk.store.project import Project
from matchdesk.store.tasks import TaskKind, get_task
from matchdesk.tables.writing import write_sheets
from matchdesk.tasks.assessments import Assessment, Coverage, PairAssessment, TypeAssessment
from matchdesk.tasks.basis import task_scale
from matchdesk.tasks.holdout import judging_examples
from matchdesk.tasks.quality import Comparison, assess_examples
from matchdesk.tasks.snapshot import snapshot
from matchdesk.workflows.asking import learnable_labels


def assess(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Assessment | None:
    """A model's results; `model_id` None is the built-in matcher. None if there are no labels."""
    task = get_task(project, task_id)
    examples, coverage = judging_examples(project, task)
    covers = coverage.describe(len(examples.held_out), examples.shared)
    return assess_examples(project, task, model_id, examples.held_out, covers, job)


def compare(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Comparison:
    """A model beside the one in use, on the same held-out labels."""
    task = get_task(project, task_id)
    examples, coverage = judging_examples(project, task)
    covers = coverage.describe(len(examples.held_out), examples.shared)
    new = assess_examples(project, task, model_id, examples.held_out, covers, job.part(0, 0.5))
    old = assess_examples(project, task, task.model_id, examples.held_out, covers, job.part(0.5, 1))
    advice: Advice | None
    if isinstance(new, PairAssessment) and isinstance(old, PairAssessment):
        advice = recommend(new.labels, new.scores, old.scores)
    elif isinstance(new, TypeAssessment) and isinstance(old, TypeAssessment):
        advice = recommend_categories(new.labels, new.predicted, old.predicted)
    elif task.kind is not TaskKind.SORTING:
        advice = recommend([], [], [])
    else:
        advice = recommend_categories([], [], []) if task.model_id else None
    return Comparison(model_id, new, old, advice)


def rows_by_band(project: Project, task_id: int) -> Counter[Band]:
    """How many rows' best matches fall in each band, apart from those already judged."""
    scale = task_scale(project, get_task(project, task_id))
    return Counter(map(scale.band, best_scores(project, task_id)))


def label_curve(project: Project, task_id: int, job: Job = UNWATCHED) -> LearningCurve:
    """Quality against the number of labels, which shows whether more are worth giving."""
    examples, coverage = judging_examples(project, get_task(project, task_id))
    fair = coverage in (Coverage.RANDOM, Coverage.IMPORTED)
    judging = cast(list[LabelledPair], examples.held_out) if fair else []
    if coverage is Coverage.IMPORTED and not examples.training:
        judging = judging[::4]  # nothing has been held out yet, so any fixed part will do
    apart = set(judging)
    labels = [label for label in learnable_labels(project, task_id) if label not in apart]
    return learning_curve(labels, judging, snapshot(project, task_id).zero_label.vectorizer, job)


def export_quality(
    project: Project, task_id: int, assessment: Assessment, path: Path | str, job: Job = UNWATCHED
) -> None:
    threshold = assessment.threshold if isinstance(assessment, PairAssessment) else None
    sources = source_files(project, get_task(project, task_id))
    about = about_sheet(assessment.model, threshold, sources, {tr("Labels"): assessment.covers})
    write_sheets(Path(path), [*quality_sheets(assessment), about], job=job)
