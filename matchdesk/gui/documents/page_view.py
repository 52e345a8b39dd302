"""The picture of a page, with marks where its findings and answers stand."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QGraphicsView

from matchdesk.language import tr
from matchdesk.text.document import Box

if TYPE_CHECKING:
    from PIL import Image

_ENLARGED = 2.0
_PADDING = 0.004  # of the page, so that a place with no text can be seen
_WASH = 40  # of 255


class PageView(QGraphicsView):
    clicked = Signal(float, float)  # fractions of the page
    scrolled_past = Signal(int)  # -1 at the top, 1 at the foot

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Page picture"))
        self.setScene(QGraphicsScene(self))
        self.setDragMode(self.DragMode.ScrollHandDrag)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setToolTip(tr("Double-click to enlarge, and drag to move."))
        self._zoom, self._pressed = 1.0, QPoint()
        self.page = self.scene().addPixmap(QPixmap())
        self.page.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.frames: list[QGraphicsRectItem] = []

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
        self.verticalScrollBar().setValue(0)

    def frame(self, boxes: Iterable[tuple[Box, str, int]]) -> None:
        """Each box with its colour, and the width of its border: none for a plain wash."""
        while self.frames:
            self.scene().removeItem(self.frames.pop())
        for box, colour, border in boxes:
            pen, wash = (
                QPen(QColor(colour), border) if border else QPen(Qt.PenStyle.NoPen),
                QColor(colour),
            )
            pen.setCosmetic(True)
            wash.setAlpha(_WASH)
            self.frames.append(self.scene().addRect(self._area(box), pen, wash))

    def centre_on(self, box: Box) -> None:
        self.centerOn(self._area(box).center())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, page = self.mapToScene(self._pressed), self.sceneRect()
        if event.position().toPoint() == self._pressed and not page.isEmpty():
            self.clicked.emit(point.x() / page.width(), point.y() / page.height())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pointed = self.mapToScene(event.position().toPoint())
        self._zoom, self._pressed = _ENLARGED / self._zoom, QPoint()
        self._fit()
        self.centerOn(pointed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.verticalScrollBar(), event.angleDelta().y()
        if turn and bar.value() == (bar.minimum() if turn > 0 else bar.maximum()):
            self.scrolled_past.emit(-1 if turn > 0 else 1)
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _area(self, box: Box) -> QRectF:
        width, height, area = self.sceneRect().width(), self.sceneRect().height(), QRectF()
        area.setCoords(box.left * width, box.top * height, box.right * width, box.bottom * height)
        padding = _PADDING * width
        return area.adjusted(-padding, -padding, padding, padding)

    def _fit(self) -> None:
        if width := self.page.pixmap().width():
            scale = self._zoom * (self.viewport().width() - 1) / width
            self.setTransform(QTransform.fromScale(scale, scale))
