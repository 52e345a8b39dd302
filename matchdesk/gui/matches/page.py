"""The Matches page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.groups import GroupsTab
from matchdesk.gui.matches.pairs import PairsTab
from matchdesk.gui.matches.rules import ask_rules
from matchdesk.gui.matches.unanswered import UnansweredTab
from matchdesk.gui.page import TabbedPage
from matchdesk.gui.weekly import ask_weekly_report
from matchdesk.gui.widgets.basics import Action, button, fill_menu, menu_button, panel, row
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.project import Project
from matchdesk.store.tasks import TaskKind
from matchdesk.workflows import exports


class MatchesPage(TabbedPage):
    watches = Change.SETTINGS

    def __init__(self, desk: Desk) -> None:
        self.pairs, self.groups, self.unanswered = (
            PairsTab(desk),
            GroupsTab(desk),
            UnansweredTab(desk),
        )
        super().__init__(
            desk,
            {tr("Pairs"): self.pairs, tr("Groups"): self.groups, tr("Unanswered"): self.unanswered},
        )
        self.rules = button("", lambda: ask_rules(self, desk, self.task))
        self.export = menu_button(tr("Export to Excel"), {})
        self.questions = button(
            tr("Import questions…"), lambda: desk.import_wanted.emit(None, None)
        )
        self.tabs.setCornerWidget(panel(row(self.questions, self.rules, self.export)))

    def refresh_task(self, change: Change) -> None:
        super().refresh_task(change)
        task = self.task
        rules = (task.same_column is not None) + (task.within_days is not None)
        self.rules.setText(tr("Rules ({count})…", count=rules) if rules else tr("Rules…"))
        self.questions.setVisible(task.kind is TaskKind.ANSWERS)
        offered = {
            tr("The matches shown"): self._export_matches,
            tr("My own sheet, with the results added"): self._exporter(
                tr("Results"), exports.export_own_sheet
            ),
        }
        if task.kind is TaskKind.ANSWERS:
            offered[tr("Unanswered questions")] = self._exporter(
                tr("Unanswered"), exports.export_unanswered
            )
        elif task.library_id is None:
            offered[tr("Groups")] = self._exporter(tr("Groups"), exports.export_groups)
        offered[tr("Weekly report…")] = lambda: ask_weekly_report(self, self.desk, task)
        fill_menu(self.export.menu(), offered)

    def _export_matches(self) -> None:
        task_id, wanted = self.task.id, self.pairs.filters.search.value or self.pairs.filters.wanted
        self.export_as(
            tr("Matches"),
            lambda path, job: exports.export_matches(self.project, task_id, path, wanted, job),
        )

    def _exporter(self, name: str, write: Callable[[Project, int, Path, Job], None]) -> Action:
        return partial(
            self.export_as,
            name,
            partial(write, self.project, self.task.id),
        )
