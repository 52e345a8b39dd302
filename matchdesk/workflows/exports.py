"""A task's results as Excel or CSV files. A CSV holds the first sheet only.

Each export brings the task up to date first. `row_ids` narrows one to some of the table's rows,
such as today's batch or what a filter shows.
"""

from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job, in_bulk
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet, source_files
from matchdesk.reports.groups import group_sheets, unanswered_sheet
from matchdesk.reports.labels import label_sheet
from matchdesk.reports.matches import (
    group_columns,
    match_sheet,
    own_sheet,
    result_columns,
    type_columns,
    type_sheets,
)
from matchdesk.reports.weekly import Period, weekly_sheets
from matchdesk.store.datasets import get_dataset, list_rows
from matchdesk.store.labels import list_labels
from matchdesk.store.matches import ALL_MATCHES, MatchFilter, list_matches
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, get_task, list_tasks
from matchdesk.tables.dates import parse_dates
from matchdesk.tables.writing import Sheet, Value, write_sheets
from matchdesk.tasks.basis import describe_model, results_basis, task_scale
from matchdesk.tasks.batches import caption
from matchdesk.tasks.incidents import Group
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.results import find_result_ids, get_results
from matchdesk.tasks.types import TypedRow, typed_rows
from matchdesk.workflows.answers import unanswered
from matchdesk.workflows.groups import group_rows
from matchdesk.workflows.matching import search, search_result

RowIds = Collection[int] | None


@in_bulk()
def export_matches(
    project: Project,
    task_id: int,
    path: Path | str,
    wanted: MatchFilter | str = ALL_MATCHES,
    job: Job = UNWATCHED,
    *,
    row_ids: RowIds = None,
) -> None:
    """The matches that pass a filter, or those of a typed text; and all the labels."""
    task = _up_to_date(project, task_id, job.part(0, 0.4))
    own, searched = (get_dataset(project, at) for at in (task.dataset_id, task.searched_id))
    if isinstance(wanted, str):
        found, results = search(project, task_id, wanted), [search_result(project, task_id, wanted)]
    else:
        found = list_matches(project, task_id, wanted)
        if row_ids is not None:
            kept = set(row_ids)
            found = [one for one in found if one.row.id in kept]
        listed = sorted({one.row.id for one in found})
        results = get_results(project, task_id, listed, best_only=True)
    by_row, answering = {one.row.id: one for one in results}, task.kind is TaskKind.ANSWERS
    matches = match_sheet(found, by_row, own, searched, answering=answering)
    sheets = [matches, label_sheet(list_labels(project, task_id))]
    _write_report(project, task, path, sheets, job.part(0.4, 1))


def export_labels(project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED) -> None:
    """The task's labels, in a form that can be imported again."""
    sheet = label_sheet(list_labels(project, task_id))
    _write_report(project, get_task(project, task_id), path, [sheet], job)


@in_bulk()
def export_groups(
    project: Project,
    task_id: int,
    path: Path | str,
    job: Job = UNWATCHED,
    *,
    row_ids: RowIds = None,
) -> None:
    """The rows by incident, and the incidents with their names, statuses and notes."""
    task = get_task(project, task_id)
    groups = group_rows(project, task_id, job.part(0, 0.5))
    dataset = get_dataset(project, task.dataset_id)
    sheets = group_sheets(groups, dataset, None if row_ids is None else set(row_ids))
    _write_report(project, task, path, sheets, job.part(0.5, 1))


def export_unanswered(
    project: Project,
    task_id: int,
    path: Path | str,
    job: Job = UNWATCHED,
    *,
    row_ids: RowIds = None,
) -> None:
    """The questions that `unanswered` lists."""
    task, groups = get_task(project, task_id), unanswered(project, task_id, job.part(0, 0.7))
    if row_ids is not None:
        wanted = set(row_ids)
        groups = [kept for rows in groups if (kept := [row for row in rows if row.id in wanted])]
    sheet = unanswered_sheet(groups, get_dataset(project, task.dataset_id))
    _write_report(project, task, path, [sheet], job.part(0.7, 1))


def export_library(project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED) -> None:
    """The task's library with the clerk's edits, in its own columns."""
    library = get_dataset(project, get_task(project, task_id).searched_id)
    rows = [row for row in list_rows(project, library.id) if row.text]
    write_sheets(Path(path), [own_sheet(library, rows)], job=job)


@in_bulk()
def export_own_sheet(
    project: Project,
    task_id: int,
    path: Path | str,
    job: Job = UNWATCHED,
    *,
    row_ids: RowIds = None,
) -> None:
    """The clerk's rows and columns in their order, with the task's results at the right."""
    task = _up_to_date(project, task_id, job.part(0, 0.4))
    dataset, searched = (get_dataset(project, at) for at in (task.dataset_id, task.searched_id))
    if task.kind is TaskKind.SORTING:
        typed = _typed(project, task_id, row_ids)
        rows, additions = [one.row for one in typed], [type_columns(typed)]
    else:
        chosen = _chosen(project, task_id, row_ids)
        results = get_results(project, task_id, chosen, best_only=True)
        answering, within = task.kind is TaskKind.ANSWERS, task.library_id is None
        rows = [one.row for one in results]
        additions = [result_columns(results, searched, answering=answering, within=within)]
        if within:
            additions.insert(0, group_columns(results, group_rows(project, task_id), dataset))
    sheet = own_sheet(dataset, rows, additions, caption(project, dataset, row_ids))
    _write_report(project, task, path, [sheet], job.part(0.4, 1))


def export_by_type(
    project: Project,
    task_id: int,
    path: Path | str,
    job: Job = UNWATCHED,
    *,
    row_ids: RowIds = None,
) -> None:
    """A sorting task's rows as a workbook with one sheet for each type."""
    if Path(path).suffix.lower() == ".csv":
        raise UserError(tr("A CSV file holds one sheet only. Save this as .xlsx."))
    task = _up_to_date(project, task_id, job.part(0, 0.4))
    sheets = type_sheets(get_dataset(project, task.dataset_id), _typed(project, task_id, row_ids))
    _write_report(project, task, path, sheets, job.part(0.4, 1))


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
    model = describe_model(project, basis.model_id, basis.encoder) if basis else ""
    about = about_sheet(
        model, scale.threshold if scored else None, source_files(project, task), more
    )
    write_sheets(Path(path), [*sheets, about], job=job)


def _up_to_date(project: Project, task_id: int, job: Job) -> Task:
    refresh_task(project, task_id, job)
    return get_task(project, task_id)


def _chosen(project: Project, task_id: int, row_ids: RowIds) -> list[int]:
    """In the table's order."""
    every, wanted = find_result_ids(project, task_id), set(row_ids or ())
    return every if row_ids is None else [row_id for row_id in every if row_id in wanted]


def _typed(project: Project, task_id: int, row_ids: RowIds) -> list[TypedRow]:
    wanted = set(row_ids or ())
    return [one for one in typed_rows(project, task_id) if row_ids is None or one.row.id in wanted]


def _sibling(project: Project, task: Task, kind: TaskKind) -> Task | None:
    """The task itself if it is of this kind, or else the first such task on the same table."""
    fitting = (
        other
        for other in (task, *list_tasks(project))
        if (other.kind, other.dataset_id, other.library_id) == (kind, task.dataset_id, None)
    )
    return next(fitting, None)
