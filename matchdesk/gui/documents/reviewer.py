"""One upload: its template, the two texts, the findings, and the clerk's say on them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from matchdesk.documents.casework.review import CheckedFile
from matchdesk.documents.findings import Dismissal, DocumentVerdict, Finding, not_verified
from matchdesk.gui.desk import Change, Desk, reveal
from matchdesk.gui.documents.looks import verdict_text
from matchdesk.gui.documents.panes import Panes
from matchdesk.gui.documents.result_tabs import ResultTabs
from matchdesk.gui.documents.template_list import ask_template
from matchdesk.gui.widgets.basics import (
    Action,
    Choice,
    button,
    column,
    label,
    panel,
    row,
    shortcut,
    splitter,
    tooltip,
)
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.workflows.documents.checking import choose_template
from matchdesk.workflows.documents.review import (
    SideBySide,
    copy_to_open,
    decide,
    dismiss_for_template,
    give_verdict,
    side_by_side,
)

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
        self.result_tabs, self.summary = ResultTabs(), label("", "muted", wrap=True)
        self._dismissed: tuple[int, str] | None = None  # the upload and the key of the finding
        self.always = button(tr("Always dismiss that for this template (R)"), self._learn, "link")
        self.always.hide()
        self.result_tabs.setCornerWidget(self.always)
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
        self.heading = row(
            label(tr("Follows")),
            (self.template, 1),
            button(tr("Open the original (O)"), self._open_original),
        )
        actions = row(
            button(tr("Next (N)"), self.step),
            *self._deciding,
            label(tr("My verdict (P/F)")),
            self.verdict,
            (self.note, 1),
        )
        lower = column((self.result_tabs, 1), actions, self.summary, spacing=4)
        parts = splitter(Qt.Orientation.Vertical, (self.panes, 4), (panel(lower), 3))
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
        table = self.result_tabs.table
        if self.result_tabs.decidable and table.currentIndex().row() + 1 < table.count:
            table.step()
        else:
            self.finished.emit()

    def decide(self, accepted: bool | None) -> None:
        # While the next file loads, a quick second key must not land on the last one.
        if self.file and (finding := self.result_tabs.decidable) and not self._loading.busy:
            self.file = decide(self._desk.project, self.file.id, finding.key, accepted)
            self.result_tabs.update_decisions(self.file)
            learnable = isinstance(finding, Finding) and Dismissal.of(finding)
            offered = accepted is False and learnable and self.file.result.template
            self._offer((self.file.id, finding.key) if offered else None)
            self.always.setToolTip(tooltip(learnable.describe()) if learnable else "")
            self._mark()
            if accepted is not None:
                self.step()
            self.decided.emit()

    def _connect(self) -> None:
        self.result_tabs.moved.connect(self._mark)
        self.panes.clicked.connect(self.result_tabs.go_to_finding_at)
        self.template.picked.connect(self._choose_template)
        self.verdict.picked.connect(self._save_verdict)
        self.note.editingFinished.connect(self._save_verdict)
        self.note.returnPressed.connect(lambda: self.result_tabs.table.setFocus())
        keys: dict[str, Action] = {
            "N": self.step,
            "A": partial(self.decide, True),
            "D": partial(self.decide, False),
            "U": partial(self.decide, None),
            "P": partial(self._give, DocumentVerdict.PASS),
            "F": partial(self._give, DocumentVerdict.FAIL),
            "O": self._open_original,
            "R": self._learn,
            "M": self.note.setFocus,
        }
        for key, action in keys.items():
            shortcut(self, key, action)

    def _show(self, shown: SideBySide | None) -> None:
        self._save_verdict()
        self.file = file = shown.file if shown else None
        self.setEnabled(file is not None)
        self.panes.show_pair(shown)
        self.notice.say(_notice(shown) if shown else None)
        credential = file and file.credential and file.credential.describe()
        candidates = file.result.candidates if file else ()
        self.template.setEnabled(bool(shown and shown.document))
        self.template.offer(
            [
                *((f"{name}   {score:.0%}", name) for name, score in candidates),
                (tr("Another template…"), _ANOTHER),
                (credential or DocumentVerdict.NO_TEMPLATE.describe(), None),
            ]
        )
        self.template.choose(file.result.template if file else None)
        self.verdict.choose(file.own_verdict if file else None)
        self.note.setText(file.note if file else "")
        checked = file.result.describe_checked() if file else ""
        self.summary.setText(f"{checked} {not_verified()}".strip())
        self.result_tabs.show_file(file)

    def _mark(self) -> None:
        for one in self._deciding:
            one.setEnabled(self.result_tabs.decidable is not None)
        if self.file:
            self.panes.mark(self.file, self.result_tabs.spot)

    def _open_original(self) -> None:
        if self.file and not self._loading.busy:
            reveal(copy_to_open(self._desk.project, self.file.id, self.panes.page.value()))

    def _offer(self, dismissed: tuple[int, str] | None) -> None:
        self._dismissed = dismissed
        self.always.setVisible(dismissed is not None)

    def _learn(self) -> None:
        if dismissed := self._dismissed:
            self._offer(None)
            dismiss_for_template(self._desk.project, *dismissed)
            self._desk.changed.emit(Change.DOCUMENTS)
            self._desk.say(tr("It is now a rule of the template. Remove it under Templates."))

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
    if shown.file.mending:
        return Notice(shown.file.mending.describe())
    if shown.file.kind is None:
        return Notice(tr("No template fits this file. Choose one above, or add its template."))
    if shown.document and shown.document.scanned:
        return Notice(tr("This is a scan, and its text may be misread. Compare with the picture."))
    return None
