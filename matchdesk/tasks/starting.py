"""Starting a task: what a table that has just been read is likely for, and the task's name."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, get_dataset, list_datasets
from matchdesk.store.imports import has_imports
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, list_tasks
from matchdesk.tables.columns import Roles
from matchdesk.tables.labelled import holds_pairs
from matchdesk.tables.table import Table


class NewTable(NamedTuple):
    """With a task of this kind on it, or on its rows against a table that is there already."""

    kind: TaskKind
    against: Dataset | None = None


class MoreRows(NamedTuple):
    dataset: Dataset


class Labels(NamedTuple):
    task: Task | None  # None: for a new task on the texts of the pairs


Purpose = NewTable | MoreRows | Labels


class _Sign(Enum):
    """What speaks for a purpose, the strongest first."""

    PAIRS_FOR_THE_TASK = auto()
    ASKED_FOR = auto()
    COLUMNS_OF_THE_TASK = auto()
    COLUMNS_OF_A_TABLE = auto()
    FITS_ITS_CONTENT = auto()
    THE_USUAL = auto()
    NOTHING = auto()


def likely_purposes(
    table: Table,
    roles: Roles,
    wanted: TaskKind | None = None,
    project: Project | None = None,
    task: Task | None = None,
) -> list[Purpose]:
    """All that can be done with `table`, the likeliest first. `task` is the one being worked on."""
    # Tickets often have a column of replies too, but they are numbered and dated.
    is_library = roles.answer and (roles.wordings or not (roles.id and roles.date))
    usual = wanted or (TaskKind.ANSWERS if is_library else TaskKind.DUPLICATES)
    sign = _Sign.ASKED_FOR if wanted else _Sign.THE_USUAL
    signs: list[tuple[Purpose, _Sign]] = [
        (NewTable(kind), sign if kind is usual else _Sign.NOTHING) for kind in TaskKind
    ]
    has_room_for_labels = len(table.columns) > 2
    is_pairs = has_room_for_labels and holds_pairs(table)
    if is_pairs:
        signs.append((Labels(None), _Sign.FITS_ITS_CONTENT))
    for dataset in list_datasets(project) if project else ():
        if project and has_imports(project, dataset.id):
            signs += _with_dataset(table, roles, dataset, task)
    if task and task.kind is not TaskKind.SORTING and has_room_for_labels:
        signs.append((Labels(task), _Sign.PAIRS_FOR_THE_TASK if is_pairs else _Sign.NOTHING))
    return [purpose for purpose, _ in sorted(signs, key=lambda one: one[1].value)]


def describe_purpose(purpose: Purpose) -> str:
    match purpose:
        case MoreRows(dataset):
            return tr("Add its rows to “{table}”", table=dataset.name)
        case Labels(None):
            return tr("Start a new task from its labelled pairs")
        case Labels(Task(name=name)):
            return tr("Import it as labelled pairs for “{task}”", task=name)
        case NewTable(TaskKind.ANSWERS, Dataset(name=name)):
            return tr("Find answers to its questions in “{table}”", table=name)
        case NewTable(_, Dataset(name=name)):
            return tr("Match its rows against “{table}”", table=name)
        case NewTable(TaskKind.ANSWERS):
            return tr("Use it as a library of answers")
        case NewTable(TaskKind.SORTING):
            return tr("Sort its tickets into types")
    return tr("Find duplicates in it")


def waiting_task(project: Project, library_id: int | None) -> Task | None:
    """One that was started on a library alone, and has had no table of questions yet."""
    for task in list_tasks(project):
        answers_from_it = (task.kind, task.library_id) == (TaskKind.ANSWERS, library_id)
        if answers_from_it and not has_imports(project, task.dataset_id):
            return task
    return None


def unused_task_name(project: Project, kind: TaskKind, dataset_id: int, wanted: str = "") -> str:
    """Unless another is `wanted`, a task is named after its job and a table."""
    wanted = wanted or f"{kind.describe()} · {get_dataset(project, dataset_id).name}"
    taken = {task.name for task in list_tasks(project)}
    names = (wanted if number == 1 else f"{wanted} ({number})" for number in count(1))
    return next(name for name in names if name not in taken)


def lasting_task_name(project: Project, kind: TaskKind) -> str:
    """The job's own, if it is free. A table's name, such as "Monday", goes stale tomorrow."""
    is_taken = any(task.name == kind.describe() for task in list_tasks(project))
    return "" if is_taken else kind.describe()


def _with_dataset(
    table: Table, roles: Roles, dataset: Dataset, task: Task | None
) -> Iterator[tuple[Purpose, _Sign]]:
    is_the_tasks = task is not None and task.dataset_id == dataset.id
    ours, theirs = set(table.columns), set(dataset.columns)
    alike = 2 * len(ours & theirs) > len(ours | theirs)
    if ours == theirs or (alike and bool(roles.answer) == bool(dataset.roles.answer)):
        sign = _Sign.COLUMNS_OF_THE_TASK if is_the_tasks else _Sign.COLUMNS_OF_A_TABLE
    else:  # a plain list goes to the table at hand
        sign = _Sign.COLUMNS_OF_A_TABLE if is_the_tasks and len(ours) == 1 else _Sign.NOTHING
    yield MoreRows(dataset), sign
    asks_it = task is not None and task.library_id == dataset.id and not roles.answer
    kind = TaskKind.ANSWERS if dataset.roles.answer else TaskKind.DUPLICATES
    yield NewTable(kind, dataset), _Sign.FITS_ITS_CONTENT if asks_it else _Sign.NOTHING
