"""Bringing spreadsheets into a project, today and again tomorrow."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.store.arrivals import Cells, sort_arrivals
from matchdesk.store.datasets import Dataset, add_dataset, get_dataset, list_rows, set_columns
from matchdesk.store.imports import Import, add_import, list_imports
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, add_task, list_tasks, replace_empty_table
from matchdesk.tables.columns import Roles, find_column, guess_roles
from matchdesk.tables.labelled import PairColumns, read_pairs
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tables.vocabulary import loose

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
    project: Project, dataset_id: int, path: Path | str, job: Job = UNWATCHED
) -> Import:
    """Add a later export to a table, read with the settings of the first."""
    table = read_table(Path(path), get_dataset(project, dataset_id).options, job.part(0, 0.5))
    return append_table(project, dataset_id, table, Path(path), job.part(0.5, 1))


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
    roles = _as_spelt(table, roles)
    name = original.stem if original else table.name
    with project.db.transaction():
        dataset = add_dataset(project, name, table.columns, roles, options)
        return append_table(project, dataset.id, table, original, job)


def append_table(
    project: Project,
    dataset_id: int,
    table: Table,
    original: Path | None = None,
    job: Job = UNWATCHED,
) -> Import:
    stage = tr("Storing the rows")
    job.report(stage)
    dataset, incoming = _aligned(get_dataset(project, dataset_id), table)
    stored = (list_rows(project, dataset_id, current=current) for current in (True, False))
    arrivals = sort_arrivals(dataset, incoming, *stored)
    job.report(stage, 1, 2)
    kept_as = _keep_original(project, original) if original else None
    with project.db.transaction():
        set_columns(project, dataset_id, dataset.columns)
        return add_import(project, dataset_id, table.name, kept_as, arrivals, table.skipped)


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
    with project.db.transaction():
        # `start_answering` may have left a task waiting for just these questions.
        for task in list_tasks(project):
            waiting = kind is TaskKind.ANSWERS and not list_imports(project, task.dataset_id)
            if waiting and (task.kind, task.library_id) == (kind, library_id):
                return (
                    task
                    if task.dataset_id == dataset_id
                    else replace_empty_table(project, task, dataset_id)
                )
        named_after = library_id if library_id and kind is TaskKind.ANSWERS else dataset_id
        wanted = name or f"{kind.describe()} · {get_dataset(project, named_after).name}"
        taken = {task.name for task in list_tasks(project)}
        names = (wanted, *(f"{wanted} ({number})" for number in range(2, len(taken) + 2)))
        unused = next(one for one in names if one not in taken)
        return add_task(
            project, unused, kind, dataset_id, None if library_id == dataset_id else library_id
        )


def task_for_pairs(project: Project, table: Table, columns: PairColumns) -> Task:
    """For a file of pairs that comes on its own: a task on a new table of its texts."""
    texts = [[text] for text in dict.fromkeys(chain(*read_pairs(table, columns))) if text]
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


def _as_spelt(table: Table, roles: Roles) -> Roles:
    def spelt(name: str) -> str:
        return table.columns[find_column(table, name)]

    if not roles.text:
        raise UserError(tr("Choose at least one column of text."))
    others = (roles.id, roles.answer, roles.category, roles.date)
    id_, answer, category, date = (name and spelt(name) for name in others)
    texts, wordings = (tuple(map(spelt, names)) for names in (roles.text, roles.wordings))
    return Roles(texts, id_, answer, category, date, wordings)


def _aligned(dataset: Dataset, table: Table) -> tuple[Dataset, Sequence[Cells]]:
    """The table widened by the file's new columns, and the file's rows in that order."""
    if table.columns == dataset.columns:
        return dataset, table.rows
    if table.options.header_row == 0 and len(table.columns) == len(dataset.columns):
        return dataset, table.rows
    known = {loose(column): column for column in dataset.columns}
    names = [
        name if name in dataset.columns else known.get(loose(name), name) for name in table.columns
    ]
    if lacking := [column for column in dataset.roles.text if column not in names]:
        # A plain list of texts, or of questions under another heading, can mean only one thing.
        if 1 not in (len(table.columns), len(dataset.columns)):
            find_column(table, lacking[0])
        names[names.index(guess_roles(table).text[-1])] = lacking[-1]
    columns = list(dict.fromkeys([*dataset.columns, *names]))
    places = [names.index(column) if column in names else None for column in columns]
    rows = [[None if at is None else row[at] for at in places] for row in table.rows]
    return replace(dataset, columns=columns), rows


def _keep_original(project: Project, path: Path) -> str:
    with disk_errors(path), path.open("rb") as stream:
        name = f"{hashlib.file_digest(stream, 'sha256').hexdigest()[:12]}-{path.name}"
    with replacing(project.subfolder("originals") / name) as draft:
        shutil.copyfile(path, draft)
    return name
