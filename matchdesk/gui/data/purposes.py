"""Doing with a table what the clerk chose in the preview, and saying how it went."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.notice import Notice
from matchdesk.jobs import Job
from matchdesk.labelling.label_files import Incoming
from matchdesk.language import tr
from matchdesk.store.datasets import Dataset
from matchdesk.store.imports import Import
from matchdesk.store.tasks import Task
from matchdesk.tables.columns import Roles
from matchdesk.tables.labelled import PairColumns
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tasks.starting import MoreRows, NewTable, Purpose
from matchdesk.workflows.colleagues import conflicts, import_labels, read_label_file
from matchdesk.workflows.importing import (
    append_table,
    import_with_task,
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


def carry_out(purpose: Purpose, desk: Desk, chosen: Chosen) -> None:
    if isinstance(purpose, NewTable):
        _new_table(purpose, desk, chosen)
    elif isinstance(purpose, MoreRows):
        _append(purpose.dataset, desk, chosen)
    elif purpose.task:
        _labels(purpose.task, desk, chosen)
    else:
        _new_pairs(desk, chosen)


def _new_table(purpose: NewTable, desk: Desk, chosen: Chosen) -> None:
    def work(job: Job) -> tuple[Import, Task]:
        return import_with_task(
            desk.project, chosen.table, chosen.roles, purpose, chosen.options, chosen.original, job
        )

    def then(result: tuple[Import, Task]) -> None:
        desk.start_task(result[1])
        desk.noticed.emit(_news(desk, chosen.table, result[0]))

    desk.run(tr("Importing"), work, Change.DATA, then)


def _append(dataset: Dataset, desk: Desk, chosen: Chosen, *, with_erased: bool = False) -> None:
    def work(job: Job) -> Import:
        return append_table(
            desk.project, dataset.id, chosen.table, chosen.original, job, with_erased=with_erased
        )

    def then(done: Import) -> None:
        if (task := desk.task) and task.dataset_id == dataset.id:
            desk.sent.emit(Destination.of(task.kind))
        news = _news(desk, chosen.table, done)
        if done.erased:
            again = partial(_append, dataset, desk, chosen, with_erased=True)
            news = Notice(news.text, {**news.actions, tr("Import those too"): again}, "warning")
        desk.noticed.emit(news)

    desk.run(tr("Importing"), work, Change.DATA, then)


def _news(desk: Desk, table: Table, done: Import) -> Notice:
    summary = tr("Read {count} rows from {name}.", count=len(table.rows), name=table.name)
    counts = [done.describe()] if done.added < len(table.rows) else []
    details = {tr("Details"): partial(desk.sent.emit, Destination.DATA)}
    return Notice(
        " ".join([summary, *counts, *table.remarks()]),
        details if done.skipped or done.changed else {},
    )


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
