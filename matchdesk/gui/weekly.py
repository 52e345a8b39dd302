"""Asking which days and which column the weekly report covers."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.widgets.basics import Choice, form, label
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.reports.weekly import Period, countable_columns
from matchdesk.store.datasets import get_dataset
from matchdesk.store.tasks import Task
from matchdesk.workflows.exports import export_weekly_report, row_days


def ask_weekly_report(parent: QWidget, desk: Desk, task: Task) -> None:
    """It proposes the seven days up to the newest row."""
    desk.run(
        "",
        lambda _: max(filter(None, row_days(desk.project, task.dataset_id).values())),
        then=lambda newest: _ask(parent, desk, task, newest),
    )


def _ask(parent: QWidget, desk: Desk, task: Task, newest: date) -> None:
    dataset, week = get_dataset(desk.project, task.dataset_id), Period.week_to(newest)
    names: list[tuple[str, str | None]] = [(name, name) for name in countable_columns(dataset)]
    column = Choice(tr("Also count by"), [*names, (tr("(none)"), None)])
    ends = [_day_field(day) for day in (week.first, week.last)]
    fields = form({tr("First day"): ends[0], tr("Last day"): ends[1], tr("Also count by"): column})
    hint = label(tr("The report compares these days with as many days before them."), "muted")
    if FormDialog(parent, tr("Weekly report"), tr("Export…"), fields, hint).ask():
        (first, last), by = (cast(date, end.date().toPython()) for end in ends), column.value
        desk.export(
            parent,
            tr("Weekly report") + f" {first} ~ {last}",
            lambda path, job: export_weekly_report(
                desk.project, task.id, path, first, last, by, job
            ),
            ".xlsx",
        )


def _day_field(day: date) -> QDateEdit:
    field = QDateEdit(QDate(day.year, day.month, day.day))
    field.setCalendarPopup(True)
    field.setDisplayFormat("yyyy-MM-dd")
    return field
