"""What can be done with a table that has just been read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.notice import Notice
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, list_datasets
from matchdesk.store.imports import Import, list_imports
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tables.columns import Roles
from matchdesk.tables.labelled import PairColumns, holds_pairs
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.workflows.colleagues import Incoming, conflicts, import_labels, read_label_file
from matchdesk.workflows.importing import (
    append_table,
    create_task,
    import_table,
    start_answering,
    task_for_pairs,
)
from matchdesk.workflows.labels import LabelEdit


@dataclass(frozen=True)
class Chosen:
    table: Table
    options: ReadOptions
    original: Path | None
    roles: Roles
    pair_columns: PairColumns
    who: str


@dataclass(frozen=True)
class Purpose:
    title: str
    likelihood: int  # the likeliest is offered first
    carry_out: Callable[[Desk, Chosen], None]
    needs: Literal["roles", "pairs", "nothing"] = "roles"


def offer_purposes(
    table: Table, roles: Roles, desk: Desk | None, wanted: TaskKind | None
) -> list[Purpose]:
    titles = {
        TaskKind.DUPLICATES: tr("Find duplicates in it"),
        TaskKind.ANSWERS: tr("Use it as a library of answers"),
        TaskKind.SORTING: tr("Sort its tickets into types"),
    }
    likely = wanted or (TaskKind.ANSWERS if roles.answer else TaskKind.DUPLICATES)
    purposes = [
        Purpose(title, (6 if wanted else 2) * (kind is likely), partial(_new_table, kind, None))
        for kind, title in titles.items()
    ]
    if len(table.columns) > 2 and holds_pairs(table):
        purposes.append(
            Purpose(tr("Start a new task from its labelled pairs"), 3, _new_pairs, "pairs")
        )
    if desk:
        purposes += _with_existing(table, roles, desk)
    return sorted(purposes, key=lambda purpose: -purpose.likelihood)


def _with_existing(table: Table, roles: Roles, desk: Desk) -> list[Purpose]:
    task, purposes = desk.task, []
    for dataset in list_datasets(desk.project):
        if not list_imports(desk.project, dataset.id):
            continue
        current = task is not None and task.dataset_id == dataset.id
        alike = 2 * len(set(table.columns) & set(dataset.columns)) > len(
            {*table.columns, *dataset.columns}
        )
        if table.columns == dataset.columns or (
            alike and bool(roles.answer) == bool(dataset.roles.answer)
        ):
            likelihood = 4 + current
        else:
            likelihood = 4 * (current and len(table.columns) == 1)
        title = tr("Add its rows to “{table}”", table=dataset.name)
        purposes.append(Purpose(title, likelihood, partial(_append, dataset), "nothing"))
        kind, title = (
            TaskKind.DUPLICATES,
            tr("Match its rows against “{table}”", table=dataset.name),
        )
        if dataset.roles.answer:
            kind, title = (
                TaskKind.ANSWERS,
                tr("Find answers to its questions in “{table}”", table=dataset.name),
            )
        asked = task is not None and task.library_id == dataset.id and not roles.answer
        purposes.append(Purpose(title, 3 * asked, partial(_new_table, kind, dataset.id)))
    if task and task.kind is not TaskKind.SORTING and len(table.columns) > 2:
        title = tr("Import it as labelled pairs for “{task}”", task=task.name)
        purposes.append(Purpose(title, 7 * holds_pairs(table), partial(_labels, task), "pairs"))
    return purposes


def _new_table(kind: TaskKind, library_id: int | None, desk: Desk, chosen: Chosen) -> None:
    project = desk.project

    def work(job: Job) -> tuple[Import, Task]:
        with project.db.transaction():
            done = import_table(
                project, chosen.table, chosen.roles, chosen.options, chosen.original, job
            )
            if kind is TaskKind.ANSWERS and library_id is None:
                return done, start_answering(project, done.dataset_id)
            return done, create_task(project, kind, done.dataset_id, library_id)

    def then(result: tuple[Import, Task]) -> None:
        desk.start_task(result[1])
        _report(desk, chosen.table, result[0])

    desk.run(tr("Importing"), work, Change.DATA, then)


def _append(dataset: Dataset, desk: Desk, chosen: Chosen) -> None:
    work = partial(append_table, desk.project, dataset.id, chosen.table, chosen.original)
    desk.run(tr("Importing"), work, Change.DATA, partial(_report, desk, chosen.table))


def _report(desk: Desk, table: Table, done: Import) -> None:
    summary = tr("Read {count} rows from {name}.", count=len(table.rows), name=table.name)
    details = [done.describe()] if done.unchanged or done.changed else []
    more = (
        {tr("Details"): lambda: desk.sent.emit(Destination.DATA)}
        if done.skipped or done.changed
        else {}
    )
    desk.noticed.emit(Notice(" ".join([summary, *details, *table.remarks()]), more))


def _new_pairs(desk: Desk, chosen: Chosen) -> None:
    def then(task: Task) -> None:
        desk.start_task(task)
        _labels(task, desk, chosen)

    work = partial(task_for_pairs, desk.project, chosen.table, chosen.pair_columns)
    desk.run(tr("Importing"), lambda _: work(), Change.DATA, then)


def _labels(task: Task, desk: Desk, chosen: Chosen) -> None:
    def read(_: Job) -> Incoming:
        return read_label_file(desk.project, task.id, chosen.table, chosen.pair_columns, chosen.who)

    def ask_and_store(incoming: Incoming) -> None:
        warnings = incoming.warnings()
        if not incoming.labels:
            desk.noticed.emit(
                Notice(" ".join([tr("The file holds no labels."), *warnings]), tone="error")
            )
            return
        question = "\n\n".join(
            [*warnings, tr("Import the {count} usable labels?", count=len(incoming.labels))]
        )
        if not (incoming.bad_rows or incoming.strangers) or dialogs.confirm(
            QApplication.activeWindow(), question, tr("Import")
        ):
            store_labels(desk, task, lambda: import_labels(desk.project, task.id, incoming.labels))

    desk.run(tr("Importing"), read, then=ask_and_store)


def store_labels(desk: Desk, task: Task, store: Callable[[], LabelEdit]) -> None:
    """Store labels from elsewhere as one undo step, and say how it went."""

    def report(result: tuple[LabelEdit, int]) -> None:
        edit, disputed = result
        desk.record(edit)
        said = [tr("New labels: {count}.", count=edit.count)]
        if disputed:
            said.append(
                tr("Conflicts to settle under Label → Colleagues: {count}.", count=disputed)
            )
        desk.say(" ".join(said))

    desk.run(
        tr("Importing"), lambda _: (store(), len(conflicts(desk.project, task.id))), then=report
    )
