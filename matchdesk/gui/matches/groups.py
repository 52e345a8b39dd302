"""Incidents, the largest first, to confirm, split and merge."""

from functools import partial

from PySide6.QtCore import Qt

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import STRETCH, button, column, label, panel, row, splitter
from matchdesk.gui.widgets.table import Column, TableView, cell_columns
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.store.datasets import Row, get_dataset
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.incidents import Group
from matchdesk.workflows.groups import group_rows, join_rows, split_rows


class GroupsTab(TaskPage):
    watches = Change.RESULTS | Change.SCALE | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.groups: TableView[Group] = TableView(tr("Groups"), _group_columns())
        self.rows: TableView[Row] = TableView(tr("Rows in the group"))
        self.summary = label("", "muted")
        self.confirm = button(tr("Confirm this group"), self._join)
        self.merge = button(tr("Merge the selected groups"), self._join)
        self.split = button(tr("Take the selected rows out"), self._split)
        self._grouping = Latest(desk.workers, self, Lane.WORK)
        hint = label(
            tr("Ctrl+click selects several. What you decide here is saved as labels."), "muted"
        )
        above = column(row(self.summary, STRETCH, self.confirm, self.merge), self.groups, spacing=6)
        below = column(row(hint, STRETCH, self.split), self.rows, spacing=6)
        self.set_body(
            column(splitter(Qt.Orientation.Vertical, (panel(above), 1), (panel(below), 1)))
        )
        self.groups.moved.connect(self._show_rows)
        for table in (self.groups, self.rows):
            table.selectionModel().selectionChanged.connect(self._enable)

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.DUPLICATES and task.library_id is None

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self.groups.show_items([])
        if not self.wait_for_results():
            work = partial(group_rows, self.project, self.task.id)
            self._grouping.start(work, self._show_groups, title=tr("Gathering groups"))

    def _show_groups(self, groups: list[Group]) -> None:
        """Stay with the incident that the clerk is on, wherever it now stands."""
        looked_at = {row.id for row in self.groups.current.rows} if self.groups.current else set()
        shared = [sum(row.id in looked_at for row in group.rows) for group in groups]
        self.groups.show_items(groups)
        if any(shared):
            self.groups.go_to(shared.index(max(shared)))
        rows = sum(len(group.rows) for group in groups)
        self.summary.setText(
            tr("{groups} groups, with {rows} rows in all.", groups=len(groups), rows=rows)
        )

    def _show_rows(self) -> None:
        dataset = get_dataset(self.project, self.task.dataset_id)
        rows = self.groups.current.rows if self.groups.current else []
        cells = cell_columns(dataset.columns, [dataset.cells(one) for one in rows], dataset.cells)
        self.rows.show_items(rows, columns=[Column(tr("Row"), lambda one: one.number, 6), *cells])
        self.rows.clearSelection()
        self._enable()

    def _enable(self) -> None:
        chosen = self.groups.selected
        self.confirm.setEnabled(len(chosen) == 1 and not chosen[0].confirmed)
        self.merge.setEnabled(len(chosen) > 1)
        self.split.setEnabled(0 < len(self.rows.selected) < self.rows.count)

    def _join(self) -> None:
        rows = [row for group in self.groups.selected for row in group.rows]
        self.desk.record(join_rows(self.project, self.task.id, rows))

    def _split(self) -> None:
        if group := self.groups.current:
            edit = split_rows(self.project, self.task.id, group, self.rows.selected)
            self.desk.record(edit)


def _group_columns() -> list[Column[Group]]:
    return [
        Column(tr("Rows"), lambda group: len(group.rows), 4),
        Column(tr("Key words"), lambda group: " · ".join(group.key_words), 38),
        Column(tr("Typical row"), lambda group: group.rows[0].text),
        Column(tr("Dates"), Group.describe_dates, 22),
        Column(
            tr("State"),
            lambda group: tr("✓ Confirmed") if group.confirmed else "",
            12,
            lambda _: colours().good,
        ),
    ]
