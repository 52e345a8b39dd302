"""Measuring a task's models on labels that they have not seen, and calibrating the one in use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from matchdesk.autotrain.advice import Advice, recommend, recommend_categories
from matchdesk.evaluation.calibration import ABOVE_ALL, BELOW_ALL, Band, calibrate
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.curve import LearningCurve, learning_curve
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet
from matchdesk.reports.assessments import Assessment, Coverage, PairAssessment, TypeAssessment
from matchdesk.reports.quality import quality_sheets
from matchdesk.store.datasets import get_dataset
from matchdesk.store.matches import best_scores
from matchdesk.store.models import get_model, set_figures
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, get_task
from matchdesk.tables.writing import write_sheets
from matchdesk.workflows.asking import learnable_labels
from matchdesk.workflows.engines import named_classifier, named_engine
from matchdesk.workflows.exports import source_files
from matchdesk.workflows.holdout import judging_examples
from matchdesk.workflows.outcomes import describe_model, record_calibration, task_scale
from matchdesk.workflows.snapshots import snapshot
from matchdesk.workflows.sorting import predict


@dataclass(frozen=True)
class Comparison:
    model_id: int | None
    new: Assessment | None  # None where no labels are held out
    in_use: Assessment | None  # also None where nothing sorts the task's tickets yet
    advice: Advice | None  # None where there is nothing in use to compare with

    @property
    def switch(self) -> bool:
        return self.advice is None or self.advice.switch

    def describe(self) -> str:
        return (
            self.advice.describe() if self.advice else tr("This is the task's first model. Use it.")
        )


def assess(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Assessment | None:
    """A model's results; `model_id` None is the built-in matcher. None if there are no labels."""
    task = get_task(project, task_id)
    examples, coverage = judging_examples(project, task)
    covers = coverage.describe(len(examples.held_out), examples.shared)
    return _assess(project, task, model_id, examples.held_out, covers, job)


def compare(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Comparison:
    """A model beside the one in use, on the same held-out labels."""
    task = get_task(project, task_id)
    examples, coverage = judging_examples(project, task)
    covers = coverage.describe(len(examples.held_out), examples.shared)
    new = _assess(project, task, model_id, examples.held_out, covers, job.part(0, 0.5))
    old = _assess(project, task, task.model_id, examples.held_out, covers, job.part(0.5, 1))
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


def calibrate_task(project: Project, task_id: int, job: Job = UNWATCHED) -> bool:
    """Fit the three bands of the model in use, if the labels allow. Returns whether they moved."""
    task = get_task(project, task_id)
    before, (examples, coverage) = task_scale(project, task), judging_examples(project, task)
    now, calibration = snapshot(project, task_id), None
    if coverage in (Coverage.RANDOM, Coverage.IMPORTED):
        pairs = cast(list[LabelledPair], examples.held_out)
        scores = now.engine.matcher.score([pair[:2] for pair in pairs], job)
        calibration = calibrate([pair.same for pair in pairs], scores, task.precision)
    if calibration and (calibration.different_below, calibration.same_from) == (
        BELOW_ALL,
        ABOVE_ALL,
    ):
        calibration = None  # "please check" for every pair says less than a threshold does
    record_calibration(project, task, now.basis, calibration)
    return task_scale(project, task) != before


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
    return learning_curve(labels, judging, snapshot(project, task_id).zero_label.senses, job)


def export_quality(
    project: Project, task_id: int, assessment: Assessment, path: Path | str, job: Job = UNWATCHED
) -> None:
    threshold = assessment.threshold if isinstance(assessment, PairAssessment) else None
    sources = source_files(project, get_task(project, task_id))
    about = about_sheet(assessment.model, threshold, sources, {tr("Labels"): assessment.covers})
    write_sheets(Path(path), [*quality_sheets(assessment), about], job=job)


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
    matcher = now.zero_label.matcher
    if model_id is not None:
        folder, cache = get_model(project, model_id).folder, project.subfolder("cache")
        matcher = named_engine(folder, [], cache=cache).matcher
    categories: dict[str, str] = {}
    for dataset_id, rows in ((task.searched_id, now.searched_rows), (task.dataset_id, now.rows)):
        dataset = get_dataset(project, dataset_id)
        categories |= {
            r.text: kind for r in rows if (kind := dataset.cell(r, dataset.roles.category))
        }
    name, scores = (
        describe_model(project, model_id, now.basis.encoder),
        matcher.score([p[:2] for p in pairs], job),
    )
    assessment = PairAssessment(name, covers, pairs, scores, matcher.threshold, categories)
    if model_id == task.model_id and task.threshold is not None:
        assessment = replace(assessment, threshold=task.threshold)
    if model_id is not None:
        figures = assessment.figures
        ranking = {"auc": figures.auc.value} if figures.auc else {}
        set_figures(
            project,
            model_id,
            {"accuracy": figures.accuracy.value, "f1": figures.f1.value} | ranking,
        )
    return assessment
