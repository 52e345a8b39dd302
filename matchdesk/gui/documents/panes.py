"""The template beside the upload, scrolling together."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QStackedWidget, QWidget

from matchdesk.documents.findings import Finding
from matchdesk.documents.review import CheckedFile
from matchdesk.gui.desk import Desk
from matchdesk.gui.documents.scan_view import ScanView
from matchdesk.gui.documents.text_pane import Mark, TextPane
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import STRETCH, column, label, panel, row, splitter
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.workflows.documents.review import SideBySide, scanned_page


class Panes(QWidget):
    clicked = Signal(int)  # an offset into the upload

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._project, self._pictures = desk.project, Latest(desk.workers, self)
        self._shown: SideBySide | None = None
        self._finding: Finding | None = None
        self._following = False
        self.template, self.upload = TextPane(tr("Template")), TextPane(tr("Uploaded file"))
        self.scan, self._right = ScanView(), QStackedWidget()
        self._right.addWidget(self.upload)
        self._right.addWidget(self.scan)
        self.picture = QCheckBox(tr("Page picture"))
        self.picture.setChecked(True)
        self.page = QSpinBox(minimum=1, prefix=tr("Page no.") + " ")
        headings = [label(tr("Template"), "muted"), label(tr("Uploaded file"), "muted")]
        for heading in headings:
            heading.setMinimumHeight(self.page.sizeHint().height())
        left = column(headings[0], (self.template, 1), spacing=2)
        tools = row(headings[1], STRETCH, self.picture, self.page)
        right = column(tools, (self._right, 1), spacing=2)
        self.setLayout(
            column(splitter(Qt.Orientation.Horizontal, (panel(left), 1), (panel(right), 1)))
        )
        self.upload.clicked.connect(self.clicked)
        self.picture.toggled.connect(self._show_picture)
        self.page.valueChanged.connect(self._show_picture)
        for leader, follower in (self.template, self.upload), (self.upload, self.template):
            leader.resized.connect(self._centre)
            leader.verticalScrollBar().valueChanged.connect(partial(self._follow, leader, follower))

    def show_pair(self, shown: SideBySide | None) -> None:
        self._shown, self._finding = shown, None
        document = shown.document if shown else None
        with self._apart():
            self.template.show_document(
                shown.template.document if shown and shown.template else None
            )
            self.upload.show_document(document)
        self.picture.setVisible(bool(document and document.scanned))
        self.page.blockSignals(True)
        self.page.setRange(1, max(len(document.turns), 1) if document else 1)
        self.page.setValue(1)
        self.page.blockSignals(False)
        self.scan.show_page(None)
        self._show_picture()

    def mark(self, file: CheckedFile, current: Finding | None) -> None:
        """Mark the values and the findings that stand, and bring the current one into view."""
        shown, theme = self._shown, colours()
        if not (shown and shown.document):
            return
        left = [Mark(span, theme.accent_wash) for span in shown.blanks]
        right = [Mark(value.in_upload, theme.accent_wash) for value in file.result.values]
        for finding in [*file.standing, *filter(None, [current])]:
            wash, ink = (
                (theme.bad_wash, theme.bad) if finding.sure else (theme.warning_wash, theme.warning)
            )
            look = (theme.accent, theme.on_accent) if finding == current else (wash, ink)
            left.append(Mark(finding.in_template, *look, wavy=True))
            right.append(Mark(finding.in_upload, *look, wavy=True))
        self.template.mark(left)
        self.upload.mark(right)
        self._finding = current
        self._centre()
        if current:
            self.page.setValue(shown.document.block_at(current.in_upload[0]).page)
        self._frame()

    def _centre(self) -> None:
        if self._finding:
            with self._apart():
                self.template.centre_on(self._finding.in_template[0])
                self.upload.centre_on(self._finding.in_upload[0])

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
        ours, theirs = np.array(self._shown.landmarks).T[:: 1 if leader is self.template else -1]
        bar, other = leader.verticalScrollBar(), follower.verticalScrollBar()
        with self._apart():
            if value in (0, bar.maximum()):
                other.setValue(value and other.maximum())
            else:
                follower.centre_on(round(np.interp(leader.middle, ours, theirs)))

    def _show_picture(self) -> None:
        shown = self._shown
        wanted = bool(
            shown and shown.document and shown.document.scanned and self.picture.isChecked()
        )
        self._right.setCurrentWidget(self.scan if wanted else self.upload)
        self.page.setVisible(wanted and self.page.maximum() > 1)
        self._pictures.cancel()
        if wanted and shown:
            load = partial(scanned_page, self._project, shown.file.id, self.page.value())
            self._pictures.start(lambda _: load(), self.scan.show_page).ended.connect(self._frame)

    def _frame(self) -> None:
        document = self._shown.document if self._shown else None
        lines = document.blocks_in(self._finding.in_upload) if document and self._finding else ()
        self.scan.frame([line.box for line in lines if line.box and line.page == self.page.value()])
