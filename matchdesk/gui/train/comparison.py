"""What a model would change for the clerk, beside the one in use, for the clerk to choose."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from matchdesk.gui.desk import Change
from matchdesk.gui.matches.regrouping import confirm_regrouping
from matchdesk.gui.page import Page
from matchdesk.gui.widgets.basics import STRETCH, button, column, label, panel, row
from matchdesk.gui.widgets.table import SheetView
from matchdesk.language import tr
from matchdesk.reports.quality import shares_sheet, side_by_side, what_changes
from matchdesk.store.tasks import Task, get_task
from matchdesk.tasks.quality import Comparison
from matchdesk.workflows.models import use_model


class ComparisonCard(QFrame):
    decided = Signal()

    def __init__(
        self, page: Page, task_id: int, comparison: Comparison, remarks: list[str]
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._page, self._task_id, self._model_id = page, task_id, comparison.model_id
        self.changes = label(what_changes(comparison), "heading", wrap=True)
        self.advice = label(comparison.describe(), "strong", wrap=True)
        self.shares, self.figures = SheetView(tr("Of 100 rows")), SheetView(tr("Figures"))
        measured = [one for one in (comparison.new, comparison.in_use) if one]
        self.shares.show_sheet(shares_sheet(comparison))
        self.figures.show_sheet(side_by_side(measured, [tr("This model"), tr("In use")]))
        covers = label(comparison.covers, "muted", wrap=True)
        notes = " ".join([*(one.covers for one in measured[:1]), *remarks])
        details = panel(column(self.figures, label(notes, "muted", wrap=True)))
        self.advanced = button(
            tr("Advanced"), lambda: details.setHidden(details.isVisible()), "link"
        )
        roles = ("primary", "") if comparison.switch else ("", "primary")
        self.use = button(tr("Use this model"), self._use, roles[0])
        self.keep = button(tr("Keep the one in use"), self.decided.emit, roles[1])
        choices = row(self.advanced, STRETCH, self.keep, self.use)
        self.setLayout(
            column(self.changes, self.advice, self.shares, covers, details, choices, margin=12)
        )
        for table in (self.shares, self.figures):
            table.fit_height()
        for part in (self.changes, self.shares, covers):
            part.setHidden(not comparison.shares)
        self.figures.setHidden(not measured)
        details.hide()

    def _use(self) -> None:
        ask_to_use(self._page, get_task(self._page.project, self._task_id), self._model_id)
        self.decided.emit()


def ask_to_use(page: Page, task: Task, model_id: int | None) -> None:
    def use() -> None:
        use_model(page.project, task.id, model_id)
        page.desk.changed.emit(Change.SETTINGS | Change.MODELS)

    confirm_regrouping(page, page.desk, task, model_id, use)
