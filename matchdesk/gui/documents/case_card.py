"""The applicant whose file is open: the matter, what is missing, and what does not agree."""

from pathlib import PurePosixPath

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from matchdesk.documents.casework.office import NoticeKind
from matchdesk.documents.casework.review import Case
from matchdesk.gui.desk import Desk
from matchdesk.gui.documents.looks import verdict_text
from matchdesk.gui.widgets.basics import Choice, button, column, label, row
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.language import tr
from matchdesk.reports.documents.notice import kind_of_notice, notice_name
from matchdesk.workflows.documents.exports import export_notice
from matchdesk.workflows.documents.review import choose_matter, set_case_number
from matchdesk.workflows.documents.templates import matters


class CaseCard(QFrame):
    edited = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._desk, self._case = desk, Case("", [])
        self.heading, self.problems = label("", "strong"), MarkedText(tr("Case"))
        self.heading.setMinimumWidth(1)
        self.matter: Choice[str | None] = Choice(tr("Matter")).narrow(8)
        self.write = button(tr("Write the notice to this applicant…"), self._write)
        self.number = QLineEdit(placeholderText=tr("Case number"))
        self.number.setToolTip(tr("Case number"))
        self.number.setAccessibleName(tr("Case number"))
        self.number.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 15))
        self.number.textEdited.connect(self._renumber)
        self.number.editingFinished.connect(self.edited)
        heading = row((self.heading, 1), self.number)
        matter = row(label(tr("Matter")), (self.matter, 1))
        self.setLayout(
            column(heading, matter, (self.problems, 1), self.write, spacing=6, margin=10)
        )
        self.matter.picked.connect(self._choose_matter)

    def show_case(self, case: Case | None) -> None:
        self.setVisible(bool(case and case.name))
        if not case:
            return
        self._case = case
        self.number.setText(case.number)
        self.heading.setText(f"{PurePosixPath(case.name).name}   {verdict_text(case.verdict)}")
        self.matter.offer([(tr("No matter"), None), *((m, m) for m in matters(self._desk.project))])
        self.matter.choose(case.matter)
        lines = [tr("Not handed in: {template}", template=name) for name in case.missing]
        lines += (conflict.describe() for conflict in case.conflicts)
        fine = tr("Names and numbers agree between the files.")
        if case.matter:
            fine = tr("All required documents are here.") + "\n" + fine
        news = f"{case.mending.describe()}\n" if case.mending else ""
        if case.doubts:
            news += tr("Doubts left, which no notice will list: {count}", count=case.doubts) + "\n"
        self.problems.show_text(news + ("\n".join(f"• {line}" for line in lines) or fine))
        kind = kind_of_notice(case)
        self.write.setEnabled(kind is not None)
        if kind is NoticeKind.ACCEPTANCE:
            self.write.setText(tr("Write the notice of acceptance…"))
        else:
            self.write.setText(tr("Write the notice to this applicant…"))

    def _renumber(self, number: str) -> None:
        set_case_number(self._desk.project, self._case.name, number)

    def _choose_matter(self) -> None:
        choose_matter(self._desk.project, self._case.name, self.matter.value)
        self.edited.emit()

    def _write(self) -> None:
        project, case = self._desk.project, self._case.name
        name = notice_name(self._case).removesuffix(".docx")
        self._desk.export(
            self, name, lambda to, job: export_notice(project, case, to, job), ".docx"
        )
