"""Rules from other columns, which keep alike texts apart."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets.basics import STRETCH, Choice, label, row
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.store.tasks import Task
from matchdesk.workflows.rules import has_dates, rule_columns, set_rules

_USUAL_DAYS = 7


def ask_rules(parent: QWidget, desk: Desk, task: Task) -> None:
    names = rule_columns(desk.project, task.id)
    by_column = QCheckBox(tr("Match only rows that agree in the column"))
    column: Choice[str] = Choice(tr("Column"), [(name, name) for name in names]).narrow(12)
    by_column.setEnabled(bool(names))
    by_column.setChecked(task.same_column is not None)
    column.choose(task.same_column or "")
    by_date = QCheckBox(tr("Match only rows at most this many days apart"))
    days = QSpinBox(
        maximum=3650, value=_USUAL_DAYS if task.within_days is None else task.within_days
    )
    days.setAccessibleName(by_date.text())
    by_date.setEnabled(has_dates(desk.project, task.id))
    by_date.setChecked(task.within_days is not None)
    for box, field in ((by_column, column), (by_date, days)):
        field.setEnabled(box.isChecked())
        box.toggled.connect(field.setEnabled)
    hint = label(tr("A row whose cell is empty is not held back by a rule."), "muted", wrap=True)
    rules = row(by_column, STRETCH, column), row(by_date, STRETCH, days)
    if FormDialog(parent, tr("Rules"), tr("Match again"), *rules, hint).ask():
        same_column = column.value if by_column.isChecked() else None
        set_rules(desk.project, task.id, same_column, days.value() if by_date.isChecked() else None)
        desk.changed.emit(Change.SETTINGS)
