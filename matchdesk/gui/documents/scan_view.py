"""The picture of a scanned page, with boxes around the lines of a finding."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPen, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QGraphicsView

from matchdesk.gui.theme import LIGHT
from matchdesk.language import tr
from matchdesk.text.document import Box

if TYPE_CHECKING:
    from PIL import Image

_ENLARGED = 2.5


class ScanView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Page picture"))
        self.setScene(QGraphicsScene(self))
        self.setDragMode(self.DragMode.ScrollHandDrag)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setToolTip(tr("Double-click to enlarge, and drag to move."))
        self._zoom = 1.0
        self.page = self.scene().addPixmap(QPixmap())
        self.page.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._frames: list[QGraphicsRectItem] = []

    def show_page(self, picture: "Image.Image | None") -> None:
        self.frame([])
        pixmap = QPixmap()
        if picture:
            width, height, pixels = *picture.size, picture.convert("RGB").tobytes()
            image = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
            pixmap = QPixmap.fromImage(image.copy())
        self.page.setPixmap(pixmap)
        self.setSceneRect(self.page.boundingRect())
        self._fit()

    def frame(self, boxes: Sequence[Box]) -> None:
        while self._frames:
            self.scene().removeItem(self._frames.pop())
        pen = QPen(QColor(LIGHT.bad), 2)  # paper is white in either theme
        pen.setCosmetic(True)
        width, height = self.sceneRect().width(), self.sceneRect().height()
        for box in boxes:
            area = QRectF()
            area.setCoords(
                box.left * width, box.top * height, box.right * width, box.bottom * height
            )
            self._frames.append(self.scene().addRect(area, pen))
        if self._frames:
            self.centerOn(self._frames[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pointed = self.mapToScene(event.position().toPoint())
        self._zoom = _ENLARGED / self._zoom
        self._fit()
        self.centerOn(pointed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if width := self.page.pixmap().width():
            scale = self._zoom * (self.viewport().width() - 1) / width
            self.setTransform(QTransform.fromScale(scale, scale))
