"""A small line chart in the window's colours."""

from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt

from matchdesk.gui.theme import colours


class Chart(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, across: str, upwards: str = "") -> None:
        super().__init__(background=colours().card, enableMenu=False)
        self.setAccessibleName(upwards or across)
        self.setMouseEnabled(False, False)
        self.setAntialiasing(True)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)
        for side, title in (("bottom", across), ("left", upwards)):
            axis = self.getAxis(side)
            axis.setPen(colours().line)
            axis.setTextPen(colours().muted)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1, maxTextLevel=1)
            if title:
                axis.setLabel(title, color=colours().muted)
        if upwards:
            self.getAxis("left").setWidth(4 * self.fontMetrics().height())

    def line(
        self, name: str | None, colour: str, *, dashed: bool = False, dots: bool = False
    ) -> Any:
        """A named line goes into the legend. Dashes and dots tell lines apart without colour."""
        if name and self.plotItem.legend is None:
            self.addLegend(offset=(-6, 4), labelTextColor=colours().text, brush=colours().card)
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        symbols = (
            {"symbol": "o", "symbolSize": 6, "symbolBrush": colour, "symbolPen": None}
            if dots
            else {}
        )
        return self.plot([], [], name=name, pen=pg.mkPen(colour, width=2, style=style), **symbols)


def set_points(line: Any, points: Sequence[tuple[float, float]]) -> None:
    line.setData([x for x, _ in points], [y for _, y in points])
