"""Rules from other columns, which keep alike texts apart, and how sure "Same" must be."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets.basics import STRETCH, Choice, label, row
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.store.tasks import Task
from matchdesk.tasks.basis import task_scale
from matchdesk.workflows.rules import has_dates, rule_columns, set_precision, set_rules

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
    need, percent = (
        tr("When the result is “Same”, I need it to be right"),
        round(100 * task.precision),
    )
    precision = QSpinBox(minimum=50, maximum=99, suffix="%", value=percent)
    precision.setAccessibleName(need)
    sureness = (
        row(label(need), STRETCH, precision),
        label(tr("The higher this is, the more rows are left for you to check."), "muted"),
        label(task_scale(desk.project, task).explain(), "muted", wrap=True),
    )
    if FormDialog(parent, tr("Rules"), tr("Match again"), *rules, hint, *sureness).ask():
        if precision.value() != percent:
            set_precision(desk.project, task.id, precision.value() / 100)
        same_column = column.value if by_column.isChecked() else None
        set_rules(desk.project, task.id, same_column, days.value() if by_date.isChecked() else None)
        desk.changed.emit(Change.SETTINGS | Change.SCALE)
