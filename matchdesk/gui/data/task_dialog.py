"""Starting another task on tables that are already in the project."""

from PySide6.QtWidgets import QWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.widgets.basics import Choice, form
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.store.datasets import list_datasets
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.batches import caption
from matchdesk.workflows.importing import create_task


def ask_new_task(parent: QWidget, desk: Desk, wanted: TaskKind = TaskKind.DUPLICATES) -> None:
    datasets = list_datasets(desk.project)
    if not datasets:
        desk.import_wanted.emit(wanted, None)
        return
    tables = [(caption(desk.project, dataset), dataset.id) for dataset in datasets]
    kind: Choice[TaskKind] = Choice(tr("Job"), [(one.describe(), one) for one in TaskKind])
    table: Choice[int] = Choice(tr("Table"), tables)
    against: Choice[int | None] = Choice(
        tr("Match against"), [(tr("The same table"), None), *tables]
    )
    fields = form({tr("Job"): kind, tr("Table"): table, tr("Match against"): against})

    def fit_to_job() -> None:
        fields.setRowVisible(against, kind.value is not TaskKind.SORTING)
        libraries = (dataset.id for dataset in datasets if dataset.roles.answer)
        against.choose(next(libraries, None) if kind.value is TaskKind.ANSWERS else None)

    dialog = FormDialog(parent, tr("New task"), tr("Start"), fields)
    kind.choose(wanted)
    kind.picked.connect(fit_to_job)
    fit_to_job()
    if dialog.ask():
        desk.start_task(create_task(desk.project, kind.value, table.value, against.value))
