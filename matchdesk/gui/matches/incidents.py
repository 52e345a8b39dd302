"""Incidents: to find, name, follow up and correct."""

from functools import partial

from PySide6.QtCore import Qt

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.incident_details import IncidentDetails
from matchdesk.gui.page import TaskPage
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import (
    Choice,
    SearchBox,
    column,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.reports.groups import describe_status
from matchdesk.store.groups import IncidentStatus
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.incidents import Incident, IncidentOrder, Incidents, IncidentView


class IncidentsTab(TaskPage):
    watches = Change.RESULTS | Change.INCIDENTS
    _incidents: Incidents

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.search = SearchBox(tr("Find an incident by its number or words"))
        self.view = Choice(tr("Show"), [(one.describe(), one) for one in IncidentView])
        self.order = Choice(tr("Order"), [(one.describe(), one) for one in IncidentOrder])
        self.table: TableView[Incident] = TableView(tr("Incidents"), self._columns(), several=False)
        self.details = IncidentDetails(self)
        self.view.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.table.placeholder = tr("No incident is on this list.")
        self.resting, self._listing = self.table, Latest(desk.workers, self)
        self._read: Incidents | None = None  # while it holds for the results
        self._wanted: int | None = None  # the incident to go to when the list next comes
        body = splitter(Qt.Orientation.Vertical, (self.table, 1), (self.details, 1))
        self.set_body(column(row((self.search, 1), self.view, self.order), (body, 1)))
        for signal in (self.search.settled, self.view.picked, self.order.picked):
            signal.connect(partial(self._list, from_top=True))
        self.search.stepped.connect(lambda: self.table.setFocus())
        self.table.moved.connect(lambda: self.details.show_incident(self.table.current))
        self.table.activated.connect(self.details.enter_rows)
        shortcut(self, "F6", self._next_view)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        shortcut(self, "Esc", self.table.setFocus)

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.DUPLICATES and task.library_id is None

    def open(self, number: int | None, view: IncidentView) -> None:
        self._wanted = number
        self.view.choose(view)
        if self.search.text():
            self.search.clear()
        self._note(Change.INCIDENTS)

    def shown_row_ids(self) -> list[int] | None:
        if self.view.value is IncidentView.ALL and not self.search.value:
            return None
        by_number = self._incidents.by_number
        return [one.row_id for number in self.table.ids for one in by_number[number].members]

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self._listing.cancel()
            self.table.show_items([])
        self._read = None
        if not self.wait_for_results(older_will_do=True):
            self._list()

    def _list(self, *, from_top: bool = False) -> None:
        project, task_id, kept = self.project, self.task.id, self._read
        wanted = self.search.value, self.view.value, self.order.value

        def find(_: Job) -> tuple[Incidents, list[int], dict[IncidentView, int]]:
            incidents = kept or Incidents(project, task_id)
            counts = {view: incidents.count(view) for view in IncidentView}
            return incidents, [one.number for one in incidents.find(*wanted)], counts

        self._listing.start(find, lambda found: self._show(*found, from_top=from_top))

    def _show(
        self,
        incidents: Incidents,
        numbers: list[int],
        counts: dict[IncidentView, int],
        *,
        from_top: bool,
    ) -> None:
        """Stay with the incident that the clerk is on, or with the one that it went into."""
        current, wanted, self._wanted = self.table.current, self._wanted, None
        self._read = self._incidents = self.details.incidents = incidents
        if wanted is None and from_top:
            wanted = next(iter(numbers), None)
        elif wanted is None and current:
            gone = current.members and current.number not in incidents.by_number
            wanted = incidents.number_of.get(current.members[0].row_id) if gone else current.number
        self.table.update_ids(numbers, lambda ns: [incidents.by_number[n] for n in ns], wanted)
        self.view.offer((f"{one.describe()} ({counts[one]})", one) for one in IncidentView)

    def _next_view(self) -> None:
        self.view.setCurrentIndex((self.view.currentIndex() + 1) % self.view.count())
        self._list(from_top=True)

    def _columns(self) -> list[Column[Incident]]:
        def status_colour(one: Incident) -> str | None:
            closed = one.remarks.status is IncidentStatus.CLOSED
            return colours().bad if one.came_back else colours().good if closed else None

        return [
            Column(tr("Group"), lambda one: one.number, 5),
            Column(tr("Incident"), lambda one: self._incidents.name(one.number)),
            Column(tr("Rows"), lambda one: len(one.members), 5),
            Column(tr("New rows"), lambda one: f"+{one.new}" if one.new else "", 5),
            Column(tr("Last reported"), lambda one: self._incidents.last_reported(one), 10),
            Column(
                tr("Status"),
                lambda one: describe_status(one.remarks.status, one.came_back),
                16,
                status_colour,
            ),
            Column(tr("Note"), Incident.describe_notes, 38),
        ]
