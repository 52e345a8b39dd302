"""All that is said about one upload, in tabs. Each row leads to its place in the texts."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from matchdesk.documents.casework.review import CheckedFile
from matchdesk.documents.casework.seals import Presence, SealPlace
from matchdesk.documents.findings import Excused, Finding, Value
from matchdesk.gui.documents.panes import Spot
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr


class ResultTabs(QTabWidget):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet("QTabWidget::pane { padding-top: 2px; }")
        self._file: CheckedFile | None = None
        self._tables: list[TableView[Any]] = []
        texts: list[Column[Any]] = [
            Column(tr("In the template"), lambda one: one.expected),
            Column(tr("In the file"), lambda one: one.found),
        ]
        what = Column(tr("Finding"), Finding.describe)
        self.findings: TableView[Finding] = self._add(
            tr("Findings"),
            Column(tr("Status"), self._status, 12, self._colour),
            what,
            *texts,
            Column(tr("Where"), lambda f: self._file and self._file.place(f), 19),
        )
        self.answers: TableView[Value] = self._add(
            tr("Answers"),
            Column(tr("Field"), lambda value: value.label, 30),
            Column(tr("What was written"), lambda value: value.text),
        )
        self.seals: TableView[SealPlace] = self._add(
            tr("Seals"),
            Column(tr("Where"), lambda seal: seal.label, 30),
            Column(tr("Seals"), self._presence, 0, _seal_colour),
        )
        self.excused: TableView[Excused] = self._add(
            tr("Excused"), Column(tr("Rule"), lambda one: one.rule.describe()), *texts
        )
        self.mended: TableView[Finding] = self._add(
            tr("Mended"), what, texts[0], Column(tr("In the earlier file"), lambda f: f.found)
        )
        self.currentChanged.connect(self.moved)

    @property
    def table(self) -> TableView[Any]:
        return self._tables[self.currentIndex()]

    @property
    def decidable(self) -> Finding | SealPlace | None:
        """The current row, if it is one that the clerk can accept or dismiss."""
        return self.table.current if self.table in (self.findings, self.seals) else None

    @property
    def spot(self) -> Spot | None:
        if (current := self.table.current) is None:
            return None
        if self.table is self.answers:
            return Spot(None, current.in_upload)
        return Spot(current.in_template, None if self.table is self.mended else current.in_upload)

    def show_file(self, file: CheckedFile | None) -> None:
        """A file with nothing to decide opens on its answers, which the clerk then reads."""
        same = bool(file and self._file and file.id == self._file.id)
        self._file, focused = file, self.table.hasFocus()
        rows: list[Sequence[Any]] = [()] * self.count()
        if file:
            result, mended = file.result, file.mending.mended if file.mending else ()
            rows = [result.findings, result.values, file.seals, result.excused, mended]
        self.blockSignals(True)
        for at, (table, items) in enumerate(zip(self._tables, rows, strict=True)):
            table.show_items(items, keep_place=same)
            self.setTabText(at, f"{table.accessibleName()} {len(items)}")
            self.setTabVisible(at, bool(items) or at < 2)
        if not (same and self.table.count):
            self.setCurrentWidget(self.answers if rows[1] and not rows[0] else self.findings)
        self.blockSignals(False)
        if focused:
            self.table.setFocus()
        self.moved.emit()

    def update_decisions(self, file: CheckedFile) -> None:
        self._file = file
        self.table.reload()

    def go_to_finding_at(self, offset: int) -> None:
        for at, finding in enumerate(self._file.result.findings if self._file else ()):
            if finding.in_upload[0] <= offset <= finding.in_upload[1] + 1:
                self.setCurrentWidget(self.findings)
                self.findings.go_to(at)
                return

    def _add(self, name: str, *columns: Column[Any]) -> TableView[Any]:
        table = TableView(name, columns, several=False)
        table.moved.connect(self.moved)
        self._tables.append(table)
        self.addTab(table, name)
        return table

    def _status(self, finding: Finding) -> str:
        if not (file := self._file):
            return ""
        if not file.mending or finding.key in file.decisions:
            return file.status(finding)
        since = tr("new") if finding in file.mending.new else tr("remains")
        return since if finding.sure else f"{since} ?"

    def _colour(self, finding: Finding) -> str:
        decision = self._file.decisions.get(finding.key) if self._file else None
        if decision is False:
            return colours().muted
        return colours().bad if decision or finding.sure else colours().warning

    def _presence(self, seal: SealPlace) -> str:
        wanted = self._file and seal in self._file.seals_wanted
        return tr("The applicant must add this seal") if wanted else seal.describe()


def _seal_colour(seal: SealPlace) -> str:
    return colours().good if seal.presence is Presence.PRESENT else colours().warning
