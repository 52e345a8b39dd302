"""One incident: its name, status and note, and its rows."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QLineEdit

from matchdesk.gui.desk import Change
from matchdesk.gui.matches.pickers import pick_incident, pick_row
from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import button, column, label, row, shortcut
from matchdesk.gui.widgets.table import Column, TableView, cell_columns
from matchdesk.language import tr
from matchdesk.store.datasets import Row
from matchdesk.store.groups import IncidentStatus
from matchdesk.tasks.incidents import Group, Incident, Incidents
from matchdesk.workflows.groups import (
    describe_group,
    join_rows,
    merge_groups,
    move_rows,
    split_rows,
)
from matchdesk.workflows.labels import Edit


class IncidentDetails(QFrame):
    incidents: Incidents  # as its page last read them

    def __init__(self, page: TaskPage) -> None:
        super().__init__()
        self._page, self._project = page, page.project
        self._group: Group | None = None
        self._task_id = 0
        self.setProperty("role", "card")
        self.name, self.note = QLineEdit(), QLineEdit()
        self.statuses = {
            status: button(
                f"{status.describe()}  ({key})", partial(self._set, status=status), "pile"
            )
            for key, status in enumerate(IncidentStatus, 1)
        }
        self.rows: TableView[Row] = TableView(tr("Rows in the group"))
        self.facts = label("", "muted", wrap=True)
        self.add = button(tr("Add a row…") + "  (5)", self._add)
        self.merge = button(tr("Merge with…") + "  (6)", self._merge)
        self.move_to = button(tr("Move to…") + "  (7)", self._move)
        self.take_out = button(tr("Take out") + "  (8)", self._take_out)
        self.confirm = button(tr("All these rows belong"), self._confirm)
        actions = (self.add, self.merge, self.move_to, self.take_out)
        fields = row((self.name, 1), (self.note, 1), *self.statuses.values(), spacing=6)
        self.setLayout(
            column(fields, self.rows, row((self.facts, 1), *actions, self.confirm), margin=8)
        )

        for field, what, key in ((self.name, tr("Name"), "F2"), (self.note, tr("Note"), "4")):
            field.setAccessibleName(what)
            field.setPlaceholderText(f"{what}  ({key})")
            field.editingFinished.connect(self._save)
            field.returnPressed.connect(lambda: page.resting and page.resting.setFocus())
            shortcut(page, key, partial(_start_typing, field))
        for key, one in zip("1235678", (*self.statuses.values(), *actions), strict=True):
            shortcut(page, key, one.click)
        for one in self.statuses.values():
            one.setCheckable(True)
        self.rows.selectionModel().selectionChanged.connect(self._enable)
        self.setEnabled(False)

    def show_incident(self, incident: Incident | None) -> None:
        before = self._group
        same = before and incident and incident.number == before.number
        if not same:
            self._save()  # what was typed goes to the incident that it was typed for
        self._task_id = self._page.task.id
        self._group = group = incident and self.incidents.group(incident.number)
        self.setEnabled(group is not None)
        texts = (group.name, incident.remarks.note) if group and incident else ("", "")
        for field, text in zip((self.name, self.note), texts, strict=True):
            if not field.isModified() and field.text() != text:
                field.setText(text)
                field.home(False)
        for status, one in self.statuses.items():
            one.setChecked(bool(group and not group.came_back and group.status is status))
        if not (before and group and before.rows == group.rows):
            self._show_rows(group.rows if group else [])
        self.rows.reload()
        said = [group.describe_dates(), incident.describe_merged()] if group and incident else []
        if group and group.confirmed:
            said.append(tr("✓ Confirmed"))
        self.facts.setText("    ".join(filter(None, said)))
        self._enable()

    def enter_rows(self) -> None:
        self.rows.setFocus()
        self.rows.step(0)

    def _show_rows(self, rows: list[Row]) -> None:
        """The newest first."""
        if not rows:
            self.rows.show_items([])
            return
        dataset = self.incidents.dataset
        sample = [dataset.cells(one) for one in rows[:50]]
        mark: Column[Row] = Column(
            tr("New rows"), lambda one: "●" * (one.id in self.incidents.new_row_ids), 3
        )
        columns = [mark, *cell_columns(dataset.columns, sample, dataset.cells)]
        newest_first = sorted(rows, key=lambda one: -one.number)
        self.rows.show_ids(newest_first, list, columns=columns, place=None)

    def _enable(self) -> None:
        group, chosen = self._group, self.rows.selectionModel().hasSelection()
        for one in (self.add, self.merge):
            one.setEnabled(bool(group and group.rows))
        self.move_to.setEnabled(chosen)
        self.take_out.setEnabled(chosen)
        self.confirm.setEnabled(bool(group and group.rows and not group.confirmed))

    def _save(self) -> None:
        fields = {"name": self.name, "note": self.note}
        typed = {what: field.text() for what, field in fields.items() if field.isModified()}
        for field in fields.values():
            field.setModified(False)
        if typed:
            self._set(**typed)

    def _set(self, **remarks: Any) -> None:
        if self._group:
            edit = describe_group(self._project, self._task_id, self._group.number, **remarks)
            self._page.desk.record(edit, Change.INCIDENTS)

    def _add(self) -> None:
        group, incidents = self._group, self.incidents
        if group and (added := pick_row(self, self._project, incidents, but=group.number)):
            number = incidents.number_of.get(added.id)
            source = incidents.group(number) if number else None
            self._record(move_rows(self._project, self._task_id, [added], source, group))

    def _merge(self) -> None:
        group = self._group
        if group and (other := pick_incident(self, self.incidents, tr("Merge"), group.number)):
            self._record(merge_groups(self._project, self._task_id, group, other))

    def _move(self) -> None:
        group, rows = self._group, self.rows.selected
        if group and (target := pick_incident(self, self.incidents, tr("Move"), group.number)):
            self._record(move_rows(self._project, self._task_id, rows, group, target))

    def _take_out(self) -> None:
        if self._group:
            self._record(split_rows(self._project, self._task_id, self._group, self.rows.selected))

    def _confirm(self) -> None:
        if self._group:
            self._record(join_rows(self._project, self._task_id, self._group.rows))

    def _record(self, edit: Edit) -> None:
        self._page.desk.record(edit)
        self._page.desk.hinted.emit(tr("Saved. The incidents follow in a moment."))


def _start_typing(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
