"""The Matches page."""

from functools import partial

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.exporting import Export, ExportButton
from matchdesk.gui.matches.incidents import IncidentsTab
from matchdesk.gui.matches.library import LibraryTab
from matchdesk.gui.matches.lookup import LookupTab
from matchdesk.gui.matches.rows import RowsTab
from matchdesk.gui.matches.rules import ask_rules
from matchdesk.gui.matches.unanswered import UnansweredTab
from matchdesk.gui.page import TabbedPage
from matchdesk.gui.weekly import ask_weekly_report
from matchdesk.gui.widgets.basics import Action, button, panel, row
from matchdesk.language import tr
from matchdesk.store.datasets import get_dataset
from matchdesk.store.imports import import_ids
from matchdesk.store.matches import MatchFilter, Order
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.incidents import IncidentView
from matchdesk.workflows import exports


class MatchesPage(TabbedPage):
    watches = Change.SETTINGS | Change.DATA | Change.RESULTS

    def __init__(self, desk: Desk) -> None:
        self.rows, self.incidents, self.lookup = RowsTab(desk), IncidentsTab(desk), LookupTab(desk)
        self.unanswered, self.library = UnansweredTab(desk), LibraryTab(desk)
        tabs = {
            tr("Row by row"): self.rows,
            tr("Incidents"): self.incidents,
            tr("Look up"): self.lookup,
            tr("Unanswered"): self.unanswered,
            tr("Library"): self.library,
        }
        super().__init__(desk, tabs)
        self._task_id, self._imports = 0, list[int]()
        self.append = button("", lambda: desk.import_wanted.emit(None, None))
        self.rules = button("", lambda: ask_rules(self, desk, self.task))
        self.export = ExportButton(self, self._exports, self._shown_row_ids)
        self.tabs.setCornerWidget(panel(row(self.append, self.rules, self.export)))
        for tab in (self.rows, self.lookup):
            tab.incident_wanted.connect(self._open_incidents)
        self.rows.piles.came_back.clicked.connect(
            lambda: self._open_incidents(None, IncidentView.CAME_BACK)
        )

    def refresh_task(self, change: Change) -> None:
        super().refresh_task(change)
        self.news.say(self.news_of_results())
        task, answering = self.task, self.task.kind is TaskKind.ANSWERS
        rules = (task.same_column is not None) + (task.within_days is not None)
        self.rules.setText(tr("Rules ({count})…", count=rules) if rules else tr("Rules…"))
        self.append.setText(tr("Import questions…") if answering else tr("Add today's file…"))
        known, self._imports = self._imports, import_ids(self.project, task.dataset_id)
        same_task, self._task_id = task.id == self._task_id, task.id
        if same_task and set(self._imports) - set(known):
            self.tabs.setCurrentWidget(self.rows)
        elif not same_task:
            self.tabs.setCurrentWidget(self.lookup if answering else self.rows)

    def _open_incidents(self, number: int | None, view: IncidentView = IncidentView.ALL) -> None:
        self.incidents.open(number, view)
        self.tabs.setCurrentWidget(self.incidents)

    def _shown_row_ids(self) -> list[int] | None:
        shown = self.tabs.currentWidget()
        return shown.shown_row_ids() if isinstance(shown, RowsTab | IncidentsTab) else None

    def _exports(self) -> dict[str, Export | Action]:
        task = self.task
        own = Export(tr("Results"), exports.export_own_sheet)
        offered: dict[str, Export | Action] = {tr("My own sheet, with the results added"): own}
        if task.kind is TaskKind.ANSWERS:
            library = partial(exports.export_library, self.project, task.id)
            offered[tr("Unanswered questions")] = Export(
                tr("Unanswered"), exports.export_unanswered
            )
            offered[tr("The library")] = partial(self.export_as, tr("Library"), library)
        elif task.library_id is None:
            offered[tr("Incidents")] = Export(tr("Incidents"), exports.export_groups)
        by_row = partial(exports.export_matches, wanted=MatchFilter(order=Order.BY_ROW))
        offered[tr("Every candidate of each row")] = Export(tr("Matches"), by_row)
        if get_dataset(self.project, task.dataset_id).roles.date:
            offered[tr("Weekly report…")] = lambda: ask_weekly_report(self, self.desk, task)
        return offered
