"""A task's results as Excel or CSV files. A CSV holds the first sheet only."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet, source_files
from matchdesk.reports.groups import group_sheets, unanswered_sheet
from matchdesk.reports.labels import label_sheet
from matchdesk.reports.matches import (
    best_match_columns,
    group_columns,
    match_sheet,
    own_sheet,
    type_columns,
)
from matchdesk.reports.weekly import Period, weekly_sheets
from matchdesk.store.datasets import get_dataset, list_rows
from matchdesk.store.labels import list_labels
from matchdesk.store.matches import ALL_MATCHES, MatchFilter, list_matches
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, get_task, list_tasks
from matchdesk.tables.dates import parse_dates
from matchdesk.tables.writing import Sheet, Value, write_sheets
from matchdesk.tasks.basis import (
    describe_model,
    results_basis,
    task_scale,
)
from matchdesk.tasks.incidents import Group
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.types import typed_rows
from matchdesk.workflows.answers import best_matches, unanswered
from matchdesk.workflows.groups import group_rows
from matchdesk.workflows.matching import search


def export_matches(
    project: Project,
    task_id: int,
    path: Path | str,
    wanted: MatchFilter | str = ALL_MATCHES,
    job: Job = UNWATCHED,
) -> None:
    """The matches that pass a filter, or those of a typed text; and all the labels."""
    task = _up_to_date(project, task_id, job)
    own, searched = (get_dataset(project, at) for at in (task.dataset_id, task.searched_id))
    found = (
        search(project, task_id, wanted)
        if isinstance(wanted, str)
        else list_matches(project, task_id, wanted)
    )
    matches = match_sheet(found, own, searched, task_scale(project, task))
    _write_report(project, task, path, [matches, label_sheet(list_labels(project, task_id))], job)


def export_labels(project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED) -> None:
    sheet = label_sheet(list_labels(project, task_id))
    _write_report(project, get_task(project, task_id), path, [sheet], job)


def export_groups(project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED) -> None:
    task = get_task(project, task_id)
    groups = group_rows(project, task_id, job.part(0, 0.5))
    sheets = group_sheets(groups, get_dataset(project, task.dataset_id))
    _write_report(project, task, path, sheets, job.part(0.5, 1))


def export_unanswered(
    project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED
) -> None:
    task = _up_to_date(project, task_id, job)
    sheet = unanswered_sheet(
        unanswered(project, task_id, job), get_dataset(project, task.dataset_id)
    )
    _write_report(project, task, path, [sheet], job)


def export_own_sheet(
    project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED
) -> None:
    """The clerk's rows and columns in their order, with the task's results at the right."""
    task = _up_to_date(project, task_id, job)
    if task.kind is TaskKind.SORTING:
        additions = [type_columns(typed_rows(project, task_id))]
    else:
        searched, scale = get_dataset(project, task.searched_id), task_scale(project, task)
        additions = [best_match_columns(best_matches(project, task_id), searched, scale)]
        if task.library_id is None:
            additions.insert(0, group_columns(group_rows(project, task_id, job.part(0, 0.4))))
    dataset = get_dataset(project, task.dataset_id)
    sheet = own_sheet(dataset, list_rows(project, dataset.id), additions)
    _write_report(project, task, path, [sheet], job.part(0.4, 1))


def export_weekly_report(
    project: Project,
    task_id: int,
    path: Path | str,
    first: date,
    last: date,
    column: str | None = None,
    job: Job = UNWATCHED,
) -> None:
    """Counts by type and by `column` from `first` to `last`, beside the period before.

    Types and incidents come from whichever of the table's tasks sorts and groups it.
    """
    task = get_task(project, task_id)
    dataset, days = get_dataset(project, task.dataset_id), row_days(project, task.dataset_id)
    if last < first:
        raise UserError(tr("The last day is before the first."))
    rows = list_rows(project, dataset.id)
    breakdowns = {
        name: {row.id: dataset.cell(row, name) for row in rows}
        for name in (dataset.roles.category, column)
        if name
    }
    groups: list[Group] = []
    if sorting := _sibling(project, task, TaskKind.SORTING):
        _up_to_date(project, sorting.id, job.part(0, 0.4))
        types = {one.row.id: one.category for one in typed_rows(project, sorting.id)}
        breakdowns[dataset.roles.category or tr("Type")] = types
    if duplicates := _sibling(project, task, TaskKind.DUPLICATES):
        groups = group_rows(project, duplicates.id, job.part(0.4, 0.8))
    sheets = weekly_sheets(Period(first, last), days, breakdowns, groups)
    _write_report(project, task, path, sheets, job.part(0.8, 1))


def row_days(project: Project, dataset_id: int) -> dict[int, date | None]:
    dataset, rows = get_dataset(project, dataset_id), list_rows(project, dataset_id)
    times = parse_dates(dataset.cell(row, dataset.roles.date) for row in rows)
    if not any(times):
        raise UserError(
            tr("{table} has no column of dates, which a report needs.", table=dataset.name)
        )
    return {row.id: time.date() if time else None for row, time in zip(rows, times, strict=True)}


def _write_report(
    project: Project, task: Task, path: Path | str, sheets: Sequence[Sheet], job: Job = UNWATCHED
) -> None:
    """Write `sheets`, and after them the one that says which model and files made them."""
    basis, scale = results_basis(project, task), task_scale(project, task)
    more: dict[str, Value] = {tr("Project"): project.name, tr("Task"): task.name}
    scored = basis is not None and task.kind is not TaskKind.SORTING
    if scored:
        more[tr("Reading the scores")] = scale.explain()
    if bands := scale.calibration:
        more[tr("“Different” below")] = round(bands.different_below, 4)
    model = describe_model(project, basis.model_id, basis.encoder) if basis else ""
    about = about_sheet(
        model, scale.threshold if scored else None, source_files(project, task), more
    )
    write_sheets(Path(path), [*sheets, about], job=job)


def _up_to_date(project: Project, task_id: int, job: Job) -> Task:
    refresh_task(project, task_id, job)
    return get_task(project, task_id)


def _sibling(project: Project, task: Task, kind: TaskKind) -> Task | None:
    """The task itself if it is of this kind, or else the first such task on the same table."""
    fitting = (
        other
        for other in (task, *list_tasks(project))
        if (other.kind, other.dataset_id, other.library_id) == (kind, task.dataset_id, None)
    )
    return next(fitting, None)
