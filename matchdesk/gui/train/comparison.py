"""A model beside the one in use, on the same labels, for the clerk to choose."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets.basics import STRETCH, button, column, label, row
from matchdesk.gui.widgets.table import SheetView
from matchdesk.language import tr
from matchdesk.reports.quality import side_by_side
from matchdesk.tasks.quality import Comparison
from matchdesk.workflows.models import use_model


class ComparisonCard(QFrame):
    decided = Signal()

    def __init__(
        self, desk: Desk, task_id: int, comparison: Comparison, remarks: list[str]
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._desk, self._task_id, self._model_id = desk, task_id, comparison.model_id
        self.figures = SheetView(tr("Figures"))
        measured = [one for one in (comparison.new, comparison.in_use) if one]
        self.figures.show_sheet(side_by_side(measured, [tr("This model"), tr("In use")]))
        self.figures.fit_height()
        self.figures.setVisible(bool(measured))
        roles = ("primary", "") if comparison.switch else ("", "primary")
        self.use = button(tr("Use this model"), self._use, roles[0])
        self.keep = button(tr("Keep the one in use"), self.decided.emit, roles[1])
        self.advice = label(comparison.describe(), "strong", wrap=True)
        notes = label(
            " ".join([*(one.covers for one in measured[:1]), *remarks]), "muted", wrap=True
        )
        self.setLayout(
            column(self.advice, self.figures, notes, row(STRETCH, self.keep, self.use), margin=12)
        )

    def _use(self) -> None:
        use_model(self._desk.project, self._task_id, self._model_id)
        self._desk.changed.emit(Change.SETTINGS | Change.MODELS)
        self.decided.emit()
