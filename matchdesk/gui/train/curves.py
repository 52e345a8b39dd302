"""The live curves of a run."""

from PySide6.QtWidgets import QFrame

from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import column, label, row
from matchdesk.gui.widgets.chart import Chart, set_points
from matchdesk.language import tr
from matchdesk.models.training.card import CurvePoint


class Curves(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.points: list[CurvePoint] = []
        errors, quality = Chart(tr("Steps")), Chart(tr("Steps"))
        self._loss = errors.line(tr("While learning"), colours().accent)
        self._validation_loss = errors.line(
            tr("On the check"), colours().warning, dashed=True, dots=True
        )
        self._quality = quality.line(None, colours().good, dots=True)
        self._charts = errors, quality
        errors.setLimits(xMin=0, yMin=0)
        quality.setLimits(xMin=0, yMin=0, yMax=1)
        quality.setYRange(0, 1, padding=0)
        titles = tr("Mistakes: lower is better"), tr("Quality on the check: higher is better")
        charts = (
            column(label(title, "muted"), chart)
            for title, chart in zip(titles, (errors, quality), strict=True)
        )
        self.setLayout(row(*((chart, 1) for chart in charts), margin=10))

    def show_points(self, points: list[CurvePoint]) -> None:
        self.points = points
        for chart in self._charts:
            chart.setXRange(0, max([10, *(point.step for point in points)]), padding=0.02)
        set_points(self._loss, [(point.step, point.loss) for point in points])
        set_points(
            self._validation_loss,
            [(p.step, p.validation_loss) for p in points if p.validation_loss is not None],
        )
        set_points(self._quality, [(p.step, p.quality) for p in points if p.quality is not None])
