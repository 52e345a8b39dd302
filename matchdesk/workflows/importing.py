"""Bringing spreadsheets into a project, today and again tomorrow."""

from contextlib import suppress
from itertools import chain
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job, in_bulk
from matchdesk.language import tr
from matchdesk.store.arrivals import aligned, as_first_read, check_has_text, sort_arrivals
from matchdesk.store.datasets import Dataset, add_dataset, get_dataset, list_rows, set_columns
from matchdesk.store.erasing import erased_rows, erased_texts
from matchdesk.store.imports import Import, add_import
from matchdesk.store.kept_files import keeping_original
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting
from matchdesk.store.tasks import Task, TaskKind, add_task, replace_empty_table
from matchdesk.tables.columns import Roles, as_spelt, guess_roles
from matchdesk.tables.labelled import PairColumns, read_pairs
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions, Skipped, SkipReason, Table
from matchdesk.tasks.starting import NewTable, lasting_task_name, unused_task_name, waiting_task

_GUESS = ReadOptions()


def import_file(
    project: Project,
    path: Path | str,
    roles: Roles | None = None,
    options: ReadOptions = _GUESS,
    job: Job = UNWATCHED,
) -> Import:
    """Make a new table of the project from a spreadsheet. What is not given is guessed."""
    table = read_table(Path(path), options, job.part(0, 0.6))
    return import_table(
        project, table, roles or guess_roles(table), options, Path(path), job.part(0.6, 1)
    )


def append_file(
    project: Project,
    dataset_id: int,
    path: Path | str,
    job: Job = UNWATCHED,
    *,
    with_erased: bool = False,
) -> Import:
    """Add a later export to a table, read with the settings of the first.

    Rows that were erased from the table are left out and listed as skipped, unless `with_erased`.
    """
    table = read_table(Path(path), get_dataset(project, dataset_id).options, job.part(0, 0.5))
    return append_table(
        project, dataset_id, table, Path(path), job.part(0.5, 1), with_erased=with_erased
    )


def read_as_before(dataset: Dataset, path: Path, job: Job = UNWATCHED) -> Table | None:
    """The file read with the table's own settings, if it has some and they give its columns."""
    if dataset.options != _GUESS:
        with suppress(UserError):
            table = read_table(path, dataset.options, job)
            if set(dataset.roles.text) <= set(table.columns):
                return table
    return None


def import_table(
    project: Project,
    table: Table,
    roles: Roles,
    options: ReadOptions = _GUESS,
    original: Path | None = None,
    job: Job = UNWATCHED,
) -> Import:
    """As `import_file`, for a table that is already read. `options` are remembered."""
    roles = as_spelt(table, roles)
    name = original.stem if original else table.name
    with project.db.transaction():
        dataset = add_dataset(project, name, table.columns, roles, options)
        return append_table(project, dataset.id, table, original, job)


@in_bulk()
def append_table(
    project: Project,
    dataset_id: int,
    table: Table,
    original: Path | None = None,
    job: Job = UNWATCHED,
    *,
    with_erased: bool = False,
) -> Import:
    """As `append_file`, for a table that is already read."""
    stage = tr("Storing the rows")
    job.report(stage)
    dataset, incoming = aligned(get_dataset(project, dataset_id), table)
    check_has_text(dataset, incoming, table.name)
    current, past = (list_rows(project, dataset_id, current=now) for now in (True, False))
    last_literal = read_setting(project, "last_literal_row") or 0
    incoming = as_first_read(incoming, [row for row in (*current, *past) if row.id <= last_literal])
    erased = {} if with_erased else erased_rows(project, dataset_id)
    arrivals = sort_arrivals(dataset, incoming, current, past, erased)
    job.report(stage, 1, 2)
    skipped = [Skipped("", table.lines[at], SkipReason.ERASED, "") for at in arrivals.erased]
    columns = [
        name for name, cell in zip(dataset.columns, incoming[0], strict=True) if cell is not None
    ]
    # A copy of a file with an erased row in it would undo the erasing.
    with (
        keeping_original(project, None if skipped else original) as kept_as,
        project.db.transaction(),
    ):
        set_columns(project, dataset_id, dataset.columns)
        skipped = [*table.skipped, *skipped]
        return add_import(project, dataset_id, table.name, kept_as, arrivals, skipped, columns)


def create_task(
    project: Project, kind: TaskKind, dataset_id: int, library_id: int | None = None, name: str = ""
) -> Task:
    """Start a job on a table. With `library_id`, its rows are matched against that other table."""
    kind = TaskKind(kind)
    if kind is TaskKind.ANSWERS and library_id in (None, dataset_id):
        raise UserError(
            tr(
                "Finding answers needs two tables: the new questions, and a library to match "
                "against."
            )
        )
    answering = kind is TaskKind.ANSWERS
    with project.db.transaction():
        if answering and (task := waiting_task(project, library_id)):
            is_its_own = task.dataset_id == dataset_id
            return task if is_its_own else replace_empty_table(project, task, dataset_id)
        named_after = library_id if library_id and answering else dataset_id
        name = unused_task_name(project, kind, named_after, name)
        against = None if library_id == dataset_id else library_id
        return add_task(project, name, kind, dataset_id, against)


def import_with_task(
    project: Project,
    table: Table,
    roles: Roles,
    purpose: NewTable,
    options: ReadOptions = _GUESS,
    original: Path | None = None,
    job: Job = UNWATCHED,
) -> tuple[Import, Task]:
    """As `import_table`, with the task that the table is for."""
    kind, against = purpose
    with project.db.transaction():
        done = import_table(project, table, roles, options, original, job)
        if against:
            return done, create_task(project, kind, done.dataset_id, against.id)
        if kind is TaskKind.ANSWERS:
            return done, start_answering(project, done.dataset_id)
        return done, create_task(
            project, kind, done.dataset_id, name=lasting_task_name(project, kind)
        )


def task_for_pairs(project: Project, table: Table, columns: PairColumns) -> Task:
    """For a file of pairs that comes on its own: a task on a new table of its texts."""
    given = dict.fromkeys(chain(*read_pairs(table, columns)))
    erased = erased_texts(project, given)
    texts = [[text] for text in given if text and text not in erased]
    name = tr("Text")
    own = Table(table.name, [name], texts, list(range(1, len(texts) + 1)), [], [], _GUESS)
    with project.db.transaction():
        dataset_id = import_table(project, own, Roles((name,))).dataset_id
        return create_task(project, TaskKind.DUPLICATES, dataset_id)


def start_answering(project: Project, library_id: int, name: str = "") -> Task:
    """A task for a library, with an empty table for the questions that are still to come."""
    question = tr("Question")
    with project.db.transaction():
        asked = add_dataset(project, tr("New questions"), [question], Roles((question,)), _GUESS)
        return create_task(project, TaskKind.ANSWERS, asked.id, library_id, name)
