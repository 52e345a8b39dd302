"""Showing what another model would do to the incidents, before it is put in use."""

from PySide6.QtWidgets import QWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.widgets.basics import Action, label
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.groups import NO_REMARKS, present_numbers
from matchdesk.store.tasks import Task
from matchdesk.tasks.incidents import Incident, Incidents
from matchdesk.tasks.regrouping import Regrouping
from matchdesk.workflows.groups import preview_regrouping


def confirm_regrouping(
    parent: QWidget, desk: Desk, task: Task, model_id: int | None, then: Action
) -> None:
    """Call `then` if the clerk agrees, or at once if the task has no incidents."""

    def work(job: Job) -> tuple[Incidents, Regrouping]:
        return Incidents(desk.project, task.id), preview_regrouping(
            desk.project, task.id, model_id, job
        )

    if present_numbers(desk.project, task.id):
        title = tr("Working out what would change")
        desk.run(title, work, then=lambda found: _ask(parent, *found) and then())
    else:
        then()


def _ask(parent: QWidget, incidents: Incidents, change: Regrouping) -> bool:
    def fate(one: Incident) -> str:
        sizes = change.changed[one.number]
        return " + ".join(map(str, sizes)) if sizes else tr("Falls apart")

    summary = tr(
        "Now {before} incidents hold {rows_before} rows. With this model, about {after} would hold "
        "{rows_after}. These {changed} would change:",
        changed=len(change.changed),
        before=change.before,
        after=change.after,
        rows_before=change.rows_before,
        rows_after=change.rows_after,
    )
    columns: list[Column[Incident]] = [
        Column(tr("Group"), lambda one: one.number, 5),
        Column(tr("Incident"), lambda one: incidents.name(one.number)),
        Column(tr("Status"), lambda one: one.remarks.status.describe(), 11),
        Column(tr("Rows now"), lambda one: len(one.members), 5),
        Column(tr("Rows then"), fate, 20),
    ]
    table = TableView(tr("Incidents"), columns, several=False)
    changed = [one for one in incidents.find() if one.number in change.changed]
    table.show_items(sorted(changed, key=lambda one: one.remarks == NO_REMARKS))
    kept = label(
        tr("Numbers, names, notes and statuses are kept, and you can switch back."), "muted"
    )
    items = label(summary, wrap=True), (table, 1), kept
    dialog = FormDialog(parent, tr("What would change"), tr("Use it"), *items)
    dialog.resize(760, 440)
    return dialog.ask()
