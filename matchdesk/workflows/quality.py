"""Measuring a task's models on what they have not seen."""

from pathlib import Path

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet, source_files
from matchdesk.reports.quality import quality_sheets
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tables.writing import write_sheets
from matchdesk.tasks.assessments import Assessment, PairAssessment
from matchdesk.tasks.quality import Comparison, assess_models, compare_models


def assess(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Assessment | None:
    """A model's figures on held-out labels, or None if there are none. `model_id` None is the
    built-in matcher."""
    return assess_models(project, get_task(project, task_id), [model_id], job)[0]


def compare(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Comparison:
    """Whether a model would give better best matches, verdicts or types than the one in use."""
    return compare_models(project, get_task(project, task_id), model_id, job)


def export_quality(
    project: Project, task_id: int, assessment: Assessment, path: Path | str, job: Job = UNWATCHED
) -> None:
    """Write what `assess` found as a workbook: figures, mistakes and what they were measured on."""
    threshold = assessment.threshold if isinstance(assessment, PairAssessment) else None
    sources = source_files(project, get_task(project, task_id))
    about = about_sheet(assessment.model, threshold, sources, {tr("Labels"): assessment.covers})
    write_sheets(Path(path), [*quality_sheets(assessment), about], job=job)
