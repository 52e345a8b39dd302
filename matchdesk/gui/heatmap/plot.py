"""One heatmap: tokens on both axes, a colour bar, and zoom."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Signal
from PySide6.QtGui import QFontInfo, QFontMetrics
from PySide6.QtWidgets import QApplication

from matchdesk.gui.theme import colours
from matchdesk.models.protocols import Heatmap, MapKind
from matchdesk.text.tokens import Token

_LONGEST_LABEL = 6
_ON_A_FIXED_SCALE = (MapKind.SIMILARITY, MapKind.PASSAGES, MapKind.REGIONS)


class _TokenAxis(pg.AxisItem):  # type: ignore[misc]
    """Labels every cell that there is room for. Crowded columns are written downwards."""

    def __init__(self, orientation: str) -> None:
        super().__init__(orientation, pen=colours().line, textPen=colours().text, maxTickLength=0)
        self.setStyle(hideOverlappingLabels=False, textFillLimits=[(0, math.inf)])
        self._metrics = QFontMetrics(QApplication.font())
        self._labels: list[str] = []

    def set_tokens(self, tokens: Sequence[Token]) -> None:
        texts = ("".join(token.text.split()) for token in tokens)
        self._labels = [
            t if len(t) <= _LONGEST_LABEL else t[: _LONGEST_LABEL - 1] + "…" for t in texts
        ]
        self.fit()

    def fit(self) -> None:
        """The letters shrink a little before any label is left out."""
        font = QApplication.font()
        usual = QFontInfo(font).pixelSize()
        font.setPixelSize(int(np.clip(self._cell() - 1, 0.77 * usual, 0.95 * usual)))
        self._metrics = QFontMetrics(font)
        self.setTickFont(font)
        if self.orientation == "left":
            widths = map(QFontMetrics(QApplication.font()).horizontalAdvance, self._labels)
            self.setWidth(max(widths, default=0) + 12)
        else:
            lines = max((self._written(text).count("\n") + 1 for text in self._labels), default=1)
            self.setHeight(lines * self._metrics.lineSpacing() + 10)

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        needed = self._metrics.horizontalAdvance("字") * (high - low) / max(pixels, 1)
        step = max(math.ceil(needed), 1)
        return [
            (1, [at + 0.5 for at in range(0, len(self._labels), step) if low <= at + 0.5 <= high])
        ]

    def tickStrings(self, values: list[float], *_: Any) -> list[str]:
        return [self._written(self._labels[int(value)]) for value in values]

    def _cell(self) -> float:
        """In pixels."""
        length = self.height() if self.orientation == "left" else self.width()
        return float(length / max(abs(self.range[1] - self.range[0]), 1))

    def _written(self, text: str) -> str:
        cell = self._cell()
        if self.orientation == "left" or self._metrics.horizontalAdvance(text) < cell - 2:
            return text
        # As many characters to a line as the cell takes, on three lines at most.
        lines = [""]
        for character in text:
            if lines[-1] and self._metrics.horizontalAdvance(lines[-1] + character) > cell - 2:
                lines.append("")
            lines[-1] += character
        return "\n".join(lines if len(lines) <= 3 else [*lines[:2], "…"])


class HeatmapPlot(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    pointed = Signal(object)  # the (row, column) under the mouse, or None
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setBackground(colours().card)
        self.ci.setContentsMargins(0, 4, 0, 0)
        self._axes = {side: _TokenAxis(side) for side in ("left", "bottom")}
        self._plot = self.addPlot(axisItems=self._axes, enableMenu=False)
        self._plot.hideButtons()
        self._plot.invertY()
        self._image = pg.ImageItem(axisOrder="row-major")
        self._marks = pg.ScatterPlotItem(symbol="o", size=9, pen=pg.mkPen("w", width=2), brush="k")
        self._plot.addItem(self._image)
        self._plot.addItem(self._marks)
        self._bar = pg.ColorBarItem(
            colorMap=pg.ColorMap(None, colours().heat),
            interactive=False,
            width=10,
            colorMapMenu=False,
        )
        self._bar.axis.setTextPen(colours().muted)
        self._bar.axis.setWidth(34)
        self._bar.getAxis("left").setWidth(2)
        self._bar.setImageItem(self._image, insert_in=self._plot)
        self._shape = (0, 0)
        self._plot.vb.sigRangeChanged.connect(self._fit_labels)
        self._plot.vb.sigResized.connect(self._fit_labels)
        self.scene().sigMouseMoved.connect(self._on_move)
        self.scene().sigMouseClicked.connect(self._on_click)

    def draw(self, heatmap: Heatmap) -> None:
        weights = heatmap.weights
        rows, columns = self._shape = weights.shape
        top = 1.0 if heatmap.kind in _ON_A_FIXED_SCALE else float(weights.max())
        self._image.setImage(weights, autoLevels=False)
        self._bar.setLevels((min(float(weights.min()), 0.0), max(top, 1e-6)))
        cells = np.array(heatmap.marked, float).reshape(-1, 2) + 0.5
        self._marks.setData(cells[:, 1], cells[:, 0])
        self._plot.setLimits(
            xMin=0,
            xMax=columns,
            yMin=0,
            yMax=rows,
            minXRange=min(columns, 3),
            minYRange=min(rows, 3),
        )
        self._axes["left"].set_tokens(heatmap.rows)
        self._axes["bottom"].set_tokens(heatmap.columns)
        self.show_all()

    def show_all(self) -> None:
        self._plot.setRange(xRange=(0, self._shape[1]), yRange=(0, self._shape[0]), padding=0)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(None)

    def _fit_labels(self) -> None:
        for axis in self._axes.values():
            axis.fit()

    def _on_move(self, place: QPointF) -> None:
        self.pointed.emit(self._cell_at(place))

    def _on_click(self, event: Any) -> None:
        if event.double():
            self.show_all()
        elif cell := self._cell_at(event.scenePos()):
            self.clicked.emit(cell)

    def _cell_at(self, place: QPointF) -> tuple[int, int] | None:
        point = self._plot.vb.mapSceneToView(place)
        row, column = math.floor(point.y()), math.floor(point.x())
        inside = 0 <= row < self._shape[0] and 0 <= column < self._shape[1]
        return (
            (row, column) if inside and self._plot.vb.sceneBoundingRect().contains(place) else None
        )
