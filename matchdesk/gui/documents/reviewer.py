"""One upload: its template, the two texts, the findings, and the clerk's say on them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from matchdesk.documents.findings import DocumentVerdict, Finding, not_verified
from matchdesk.documents.review import CheckedFile
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents.looks import verdict_text
from matchdesk.gui.documents.panes import Panes
from matchdesk.gui.documents.template_list import ask_template
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Action,
    Choice,
    button,
    column,
    label,
    panel,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.workflows.documents.checking import choose_template
from matchdesk.workflows.documents.review import SideBySide, decide, give_verdict, side_by_side

_ANOTHER = ""  # stands in the list for the templates that are not in it


class Reviewer(QWidget):
    decided = Signal()
    finished = Signal()  # the clerk stepped past the last finding

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._loading = desk, Latest(desk.workers, self)
        self.file: CheckedFile | None = None
        self.template: Choice[str | None] = Choice(tr("Template")).narrow(20)
        self.notice, self.panes = NoticeBar(), Panes(desk)
        self.findings = TableView(tr("Findings"), self._columns(), several=False)
        self.verdict: Choice[DocumentVerdict | None] = Choice(tr("My verdict"))
        own = [
            (verdict_text(verdict), verdict)
            for verdict in (DocumentVerdict.PASS, DocumentVerdict.FAIL)
        ]
        self.verdict.offer([(tr("As the findings say"), None), *own])
        self.note = QLineEdit(placeholderText=tr("Note (M)"))
        self.note.setAccessibleName(tr("Note"))
        self._deciding = [
            button(tr("Accept (A)"), partial(self.decide, True)),
            button(tr("Dismiss (D)"), partial(self.decide, False)),
        ]
        self.heading = row(label(tr("Follows")), (self.template, 1))
        actions = row(
            button(tr("Next (N)"), self.step),
            *self._deciding,
            label(tr("My verdict (P/F)")),
            self.verdict,
            (self.note, 1),
        )
        lower = column(
            (self.findings, 1), actions, row(label(not_verified(), "muted"), STRETCH), spacing=6
        )
        parts = splitter(Qt.Orientation.Vertical, (self.panes, 5), (panel(lower), 3))
        self.setLayout(column(self.heading, self.notice, (parts, 1), spacing=4))
        self._connect()

    def open(self, upload_id: int | None) -> None:
        self._save_verdict()
        self._loading.cancel()
        if upload_id is None:
            self._show(None)
        else:
            project = self._desk.project
            self._loading.start(lambda _: side_by_side(project, upload_id), self._show)

    def step(self) -> None:
        if self._loading.busy:
            return
        if self.findings.currentIndex().row() + 1 < self.findings.count:
            self.findings.step()
        else:
            self.finished.emit()

    def decide(self, accepted: bool | None) -> None:
        # While the next file loads, a quick second key must not land on the last one.
        if self.file and (finding := self.findings.current) and not self._loading.busy:
            self.file = decide(self._desk.project, self.file.id, finding.key, accepted)
            self.findings.reload()
            self._mark()
            if accepted is not None:
                self.step()
            self.decided.emit()

    def _connect(self) -> None:
        self.findings.moved.connect(self._mark)
        self.panes.clicked.connect(self._go_to_finding_at)
        self.template.picked.connect(self._choose_template)
        self.verdict.picked.connect(self._save_verdict)
        self.note.editingFinished.connect(self._save_verdict)
        self.note.returnPressed.connect(self.findings.setFocus)
        keys: dict[str, Action] = {
            "N": self.step,
            "A": partial(self.decide, True),
            "D": partial(self.decide, False),
            "U": partial(self.decide, None),
            "P": partial(self._give, DocumentVerdict.PASS),
            "F": partial(self._give, DocumentVerdict.FAIL),
            "M": self.note.setFocus,
        }
        for key, action in keys.items():
            shortcut(self, key, action)

    def _columns(self) -> list[Column[Finding]]:
        return [
            Column(tr("Status"), lambda f: self.file and self.file.status(f), 9, self._colour),
            Column(tr("Finding"), Finding.describe),
            Column(tr("In the template"), lambda finding: finding.expected),
            Column(tr("In the file"), lambda finding: finding.found),
            Column(tr("Where"), lambda finding: finding.where.describe(), 17),
        ]

    def _colour(self, finding: Finding) -> str:
        decision = self.file.decisions.get(finding.key) if self.file else None
        if decision is False:
            return colours().muted
        return colours().bad if decision or finding.sure else colours().warning

    def _show(self, shown: SideBySide | None) -> None:
        self._save_verdict()
        same = bool(shown and self.file and shown.file.id == self.file.id)
        self.file = file = shown.file if shown else None
        self.setEnabled(file is not None)
        self.panes.show_pair(shown)
        self.notice.say(_notice(shown) if shown else None)
        candidates = file.result.candidates if file else ()
        self.template.setEnabled(bool(shown and shown.document))
        self.template.offer(
            [
                *((f"{name}   {score:.0%}", name) for name, score in candidates),
                (tr("Another template…"), _ANOTHER),
                (DocumentVerdict.NO_TEMPLATE.describe(), None),
            ]
        )
        self.template.choose(file.result.template if file else None)
        self.verdict.choose(file.own_verdict if file else None)
        self.note.setText(file.note if file else "")
        self.findings.show_items(file.result.findings if file else (), keep_place=same)

    def _mark(self) -> None:
        for one in self._deciding:
            one.setEnabled(self.findings.current is not None)
        if self.file:
            self.panes.mark(self.file, self.findings.current)

    def _go_to_finding_at(self, offset: int) -> None:
        for at, finding in enumerate(self.file.result.findings if self.file else ()):
            if finding.in_upload[0] <= offset <= finding.in_upload[1] + 1:
                self.findings.go_to(at)
                return

    def _choose_template(self) -> None:
        if not (file := self.file):
            return
        name, project = self.template.value, self._desk.project
        if name == _ANOTHER and not (name := ask_template(self, project)):
            self.template.choose(file.result.template)
            return
        title = tr("Checking documents")
        self._desk.run(title, lambda _: choose_template(project, file.id, name), Change.DOCUMENTS)

    def _give(self, verdict: DocumentVerdict) -> None:
        """The same key again takes the verdict back."""
        if not self._loading.busy:
            self.verdict.choose(None if self.verdict.value is verdict else verdict)
            self._save_verdict()

    def _save_verdict(self) -> None:
        said = self.verdict.value, self.note.text().strip()
        if self.file and said != (self.file.own_verdict, self.file.note):
            self.file = give_verdict(self._desk.project, self.file.id, *said)
            self.decided.emit()


def _notice(shown: SideBySide) -> Notice | None:
    result = shown.file.result
    if result.cause:
        return Notice(result.cause, tone="error")
    if result.template is None:
        return Notice(tr("No template fits this file. Choose one above, or add its template."))
    if shown.document and shown.document.scanned:
        return Notice(tr("This is a scan, and its text may be misread. Compare with the picture."))
    return None
