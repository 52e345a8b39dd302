"""Measuring a task's models on labels that they have not seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.auto.advice import Advice
from matchdesk.models.loading import named_classifier, named_engine
from matchdesk.store.datasets import get_dataset
from matchdesk.store.models import get_model, set_figures
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.assessments import Assessment, PairAssessment, TypeAssessment
from matchdesk.tasks.basis import describe_model, task_scale
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.snapshot import snapshot
from matchdesk.tasks.types import predict


def assess_examples(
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
    if model_id == task.model_id:
        refresh_task(project, task.id, job)
        assessment = replace(assessment, threshold=task_scale(project, task).threshold)
    if model_id is not None:
        figures = assessment.figures
        ranking = {"auc": figures.auc.value} if figures.auc else {}
        set_figures(
            project,
            model_id,
            {"accuracy": figures.accuracy.value, "f1": figures.f1.value} | ranking,
        )
    return assessment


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
