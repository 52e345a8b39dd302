"""The template beside the upload, scrolling together."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QStackedWidget, QWidget

from matchdesk.documents.casework.review import CheckedFile
from matchdesk.gui.desk import Desk
from matchdesk.gui.documents.page_view import PageView
from matchdesk.gui.documents.text_pane import Mark, TextPane
from matchdesk.gui.theme import LIGHT, colours
from matchdesk.gui.widgets.basics import STRETCH, column, label, panel, row, splitter
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.text.document import Span
from matchdesk.workflows.documents.review import SideBySide, picture_of_page

if TYPE_CHECKING:
    from PIL import Image


class Spot(NamedTuple):
    """What the clerk is looking at. It may stand in only one of the two texts."""

    in_template: Span | None
    in_upload: Span | None


class Panes(QWidget):
    clicked = Signal(int)  # an offset into the upload

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._project, self._pictures = desk.project, Latest(desk.workers, self)
        self._shown: SideBySide | None = None
        self._file: CheckedFile | None = None
        self._spot: Spot | None = None
        self._following = False
        self.template, self.upload = TextPane(tr("Template")), TextPane(tr("Uploaded file"))
        self.pages, self._right = PageView(), QStackedWidget()
        self._right.addWidget(self.upload)
        self._right.addWidget(self.pages)
        self.picture = QCheckBox(tr("Page picture"))
        self.picture.setChecked(True)
        self.page = QSpinBox(minimum=1, prefix=tr("Page no.") + " ")
        headings = [label(tr("Template"), "muted"), label(tr("Uploaded file"), "muted")]
        for heading in headings:
            heading.setMinimumHeight(self.page.sizeHint().height())
        self._left = panel(column(headings[0], (self.template, 1), spacing=2))
        tools = row(headings[1], STRETCH, self.picture, self.page)
        right = panel(column(tools, (self._right, 1), spacing=2))
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, (self._left, 1), (right, 1))))
        self.upload.clicked.connect(self.clicked)
        self.pages.clicked.connect(self._click_on_page)
        self.pages.scrolled_past.connect(self._turn_page)
        self.picture.toggled.connect(self._show_picture)
        self.page.valueChanged.connect(self._show_picture)
        for leader, follower in (self.template, self.upload), (self.upload, self.template):
            leader.resized.connect(self._centre)
            leader.verticalScrollBar().valueChanged.connect(partial(self._follow, leader, follower))

    def show_pair(self, shown: SideBySide | None) -> None:
        self._shown, self._file, self._spot = shown, shown.file if shown else None, None
        document, template = (shown.document, shown.template) if shown else (None, None)
        with self._apart():
            self.template.show_document(template.document if template else None)
            self.upload.show_document(document)
        self._left.setVisible(bool(template or not document))
        count = len(document.turns) if document else 0
        self.picture.setVisible(count > 0)
        self.page.blockSignals(True)
        self.page.setRange(1, max(count, 1))
        self.page.setSuffix(f" / {count}")
        self.page.setValue(1)
        self.page.blockSignals(False)
        self.pages.show_page(None)
        self._show_picture()

    def mark(self, file: CheckedFile, spot: Spot | None) -> None:
        """Mark the answers and the findings that stand, and bring `spot` into view."""
        shown, theme = self._shown, colours()
        if not (shown and shown.document):
            return
        self._file, self._spot = file, spot
        left = [Mark(span, theme.accent_wash) for span in shown.blanks]
        right = [Mark(value.in_upload, theme.accent_wash) for value in file.result.values]
        for finding in file.standing:
            wash, ink = (
                (theme.bad_wash, theme.bad) if finding.sure else (theme.warning_wash, theme.warning)
            )
            left.append(Mark(finding.in_template, wash, ink, wavy=True))
            right.append(Mark(finding.in_upload, wash, ink, wavy=True))
        for marks, span in zip((left, right), spot or (), strict=False):
            if span:
                marks.append(Mark(span, theme.accent, theme.on_accent))
        self.template.mark(left)
        self.upload.mark(right)
        self._centre()
        if spot and spot.in_upload:
            self.page.setValue(shown.document.block_at(spot.in_upload[0]).page)
        self._frame()

    def _centre(self) -> None:
        if self._spot:
            ours, theirs = (span and span[0] for span in self._spot)
            with self._apart():
                self.template.centre_on(
                    self._across(self.upload, theirs or 0) if ours is None else ours
                )
                self.upload.centre_on(
                    self._across(self.template, ours or 0) if theirs is None else theirs
                )

    def _across(self, pane: TextPane, offset: int) -> int:
        """The offset in the other pane's text that corresponds."""
        if not (self._shown and self._shown.landmarks):
            return 0
        ours, theirs = np.array(self._shown.landmarks).T[:: 1 if pane is self.template else -1]
        return round(np.interp(offset, ours, theirs))

    @contextmanager
    def _apart(self) -> Iterator[None]:
        self._following = True
        try:
            yield
        finally:
            self._following = False

    def _follow(self, leader: TextPane, follower: TextPane, value: int) -> None:
        if self._following or not (self._shown and self._shown.landmarks):
            return
        bar, other = leader.verticalScrollBar(), follower.verticalScrollBar()
        with self._apart():
            if value in (0, bar.maximum()):
                other.setValue(value and other.maximum())
            else:
                follower.centre_on(self._across(leader, leader.middle))

    def _show_picture(self) -> None:
        shown = self._shown
        wanted = bool(
            shown and shown.document and shown.document.turns and self.picture.isChecked()
        )
        self._right.setCurrentWidget(self.pages if wanted else self.upload)
        self.page.setVisible(wanted and self.page.maximum() > 1)
        self._pictures.cancel()
        if wanted and shown:
            load = partial(picture_of_page, self._project, shown.file.id, self.page.value())
            self._pictures.start(lambda _: load(), self._show_page)

    def _show_page(self, picture: "Image.Image") -> None:
        self.pages.show_page(picture)
        self._frame()

    def _turn_page(self, step: int) -> None:
        if self._shown and self._shown.document and not self._pictures.busy:
            self.page.stepBy(step)
            on_page = zip(self._shown.document.blocks, self._shown.document.starts, strict=True)
            start = next((at for block, at in on_page if block.page == self.page.value()), 0)
            with self._apart():
                self.template.centre_on(self._across(self.upload, start))

    def _frame(self) -> None:
        if not (self._file and self._shown and (document := self._shown.document)):
            return
        page, file = self.page.value(), self._file
        # Paper is white in either theme.
        marked = [(value.in_upload, LIGHT.accent, 0) for value in file.result.values]
        marked += [(f.in_upload, LIGHT.bad if f.sure else LIGHT.warning, 1) for f in file.standing]
        current = (
            document.boxes(self._spot.in_upload, page)
            if self._spot and self._spot.in_upload
            else []
        )
        self.pages.frame(
            [
                *(
                    (box, ink, pen)
                    for span, ink, pen in marked
                    for box in document.boxes(span, page)
                ),
                *((box, LIGHT.accent, 3) for box in current),
            ]
        )
        if current:
            self.pages.centre_on(current[0])

    def _click_on_page(self, x: float, y: float) -> None:
        if self._file and self._shown and (document := self._shown.document):
            for start, end in (finding.in_upload for finding in self._file.standing):
                boxes = document.boxes((start - 1, end + 1), self.page.value())
                if any(box.left <= x <= box.right and box.top <= y <= box.bottom for box in boxes):
                    self.clicked.emit(start)
                    return
