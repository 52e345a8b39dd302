"""Finding one incident or one row by typing a few of its words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from matchdesk.gui.widgets.basics import SearchBox
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.reports.groups import describe_status
from matchdesk.reports.rows import reference, reference_title
from matchdesk.store.datasets import Row, find_row_ids, get_rows
from matchdesk.store.project import Project
from matchdesk.tasks.incidents import Group, Incident, Incidents

T = TypeVar("T")


class Picker(FormDialog, Generic[T]):
    """The focus stays in the search box: the arrow keys choose, and Enter takes."""

    def __init__(
        self,
        parent: QWidget,
        hint: str,
        ok: str,
        table: TableView[T],
        find: Callable[[str], Sequence[Any]],
        fetch: Callable[[Sequence[Any]], Sequence[T]] = list,
    ) -> None:
        search = SearchBox(hint)
        super().__init__(parent, hint, ok, search, (table, 1))
        self.search, self.table, self._find, self._fetch = search, table, find, fetch
        self._listed: str | None = None
        self.resize(760, 440)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.doubleClicked.connect(self.accept)
        search.settled.connect(self._list)
        search.stepped.connect(table.step)
        self._list()

    def pick(self) -> T | None:
        return self.table.current if self.ask() else None

    def accept(self) -> None:
        """Never with a choice that the clerk has not seen yet."""
        if self._listed != self.search.value:
            self._list()
        elif self.table.current is not None:
            super().accept()

    def _list(self) -> None:
        if self._listed != self.search.value:
            self._listed = self.search.value
            self.table.show_ids(self._find(self._listed), self._fetch)


def pick_incident(parent: QWidget, incidents: Incidents, ok: str, but: int | None) -> Group | None:
    columns: list[Column[Incident]] = [
        Column(tr("Group"), lambda one: one.number, 5),
        Column(tr("Incident"), lambda one: incidents.name(one.number)),
        Column(tr("Rows"), lambda one: len(one.members), 5),
        Column(tr("Status"), lambda one: describe_status(one.remarks.status, one.came_back), 16),
    ]

    def find(typed: str) -> list[Incident]:
        return [one for one in incidents.find(typed) if one.members and one.number != but]

    table = TableView(tr("Incidents"), columns, several=False)
    picked = Picker(parent, tr("Find an incident by its number or words"), ok, table, find).pick()
    return picked and incidents.group(picked.number)


def pick_row(parent: QWidget, project: Project, incidents: Incidents, but: int) -> Row | None:
    """One that is not in the incident `but`."""
    dataset, number_of = incidents.dataset, incidents.number_of
    columns: list[Column[Row]] = [
        Column(reference_title(dataset), partial(reference, dataset), 10),
        Column(tr("Text"), lambda one: one.text),
        Column(tr("Group"), lambda one: number_of.get(one.id), 5),
    ]

    def find(typed: str) -> list[int]:
        found = find_row_ids(project, dataset.id, typed)
        return [row_id for row_id in reversed(found) if number_of.get(row_id) != but]

    table, hint = TableView(tr("Rows"), columns, several=False), tr("Find in the rows")
    return Picker(parent, hint, tr("Add it"), table, find, partial(get_rows, project)).pick()
