"""The uploads with their verdicts, and the review of the chosen one."""

from collections import Counter
from pathlib import Path, PurePosixPath

from PySide6.QtCore import Qt

from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents.case_card import CaseCard
from matchdesk.gui.documents.dropping import DropTab
from matchdesk.gui.documents.file_menu import FileMenu
from matchdesk.gui.documents.looks import verdict_colour, verdict_text
from matchdesk.gui.documents.reviewer import Reviewer
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    panel,
    row,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.workflows.documents import exports
from matchdesk.workflows.documents.checking import check_uploads, outdated, recheck
from matchdesk.workflows.documents.review import list_cases
from matchdesk.workflows.documents.templates import template_names


class CheckTab(DropTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listing = Latest(desk.workers, self)
        self._cases: dict[str, Case] = {}
        self._files: dict[int, CheckedFile] = {}
        self._ids: list[int] = []
        self.shown: Choice[DocumentVerdict | None] = Choice(tr("Show")).narrow(16)
        self.files = TableView(tr("Files"), _columns(), several=False)
        self.case, self.reviewer = CaseCard(desk), Reviewer(desk)
        self._menu = FileMenu(desk, self.reviewer)
        self.reviewer.heading.addWidget(self._menu.button)
        tools = row(
            button(tr("Check a folder…"), self.pick_folder, "primary"),
            button(tr("Check files or an archive…"), self.pick_files),
            self.shown,
            STRETCH,
            button(tr("Write all notices…"), self._write_notices),
            button(tr("Export to Excel…"), self._export),
        )
        left = panel(column((self.files, 3), (self.case, 2)))
        halves = splitter(Qt.Orientation.Horizontal, (left, 3), (self.reviewer, 7))
        self.set_body(column(tools, (halves, 1), margin=8))
        self.shown.picked.connect(self._filter)
        self.files.moved.connect(self._open)
        self.reviewer.finished.connect(self._next_to_review)
        self.reviewer.decided.connect(self._update)
        self.case.edited.connect(self._update)

    def refresh(self, change: Change) -> None:
        def look(job: Job) -> tuple[list[Case], bool]:
            return list_cases(self.project), bool(outdated(self.project))

        self._listing.start(look, lambda found: self._show(*found))

    def take(self, paths: list[Path]) -> None:
        if not template_names(self.project):
            super().take(paths)
            return
        title = tr("Checking documents")
        running = self.desk.run(title, lambda job: check_uploads(self.project, paths, job))
        # The files that were finished are kept even if the rest is cancelled.
        running.ended.connect(lambda: self.desk.changed.emit(Change.DOCUMENTS))

    def _show(self, cases: list[Case], stale: bool) -> None:
        self._remember(cases)
        if cases:
            self.show_body()
            self._filter()
        elif template_names(self.project):
            self.show_empty(
                tr("Drop the uploads here"),
                tr(
                    "Word, WPS, PDF, OFD, text, scans, photos and archives are all read. Put each "
                    "applicant's files in a folder of their own."
                ),
                {
                    tr("Check a folder…"): self.pick_folder,
                    tr("Check files or an archive…"): self.pick_files,
                },
            )
        else:
            self.ask_for_templates()
        if stale:
            title = tr("Checking documents")
            self.desk.run(title, lambda job: recheck(self.project, job), Change.DOCUMENTS)

    def _remember(self, cases: list[Case]) -> None:
        self._cases = {case.name: case for case in cases}
        self._files = {file.id: file for case in cases for file in case.files}
        counts = Counter(file.verdict for file in self._files.values())
        options = [(f"{verdict_text(one)} ({counts[one]})", one) for one in DocumentVerdict]
        self.shown.offer([(tr("All files ({count})", count=counts.total()), None), *options])

    def _update(self) -> None:
        """New verdicts, in the same rows: a file does not vanish while it is being reviewed."""

        def show(cases: list[Case]) -> None:
            self._remember(cases)
            self.files.reload()
            self._show_case()

        self._listing.start(lambda _: list_cases(self.project), show)

    def _filter(self) -> None:
        was_open = self.reviewer.file.id if self.reviewer.file else None
        self._ids = [f.id for f in self._files.values() if self.shown.value in (None, f.verdict)]
        self.files.show_ids(
            self._ids, lambda ids: [self._files[i] for i in ids if i in self._files]
        )
        if was_open in self._ids:
            self.files.go_to(self._ids.index(was_open))
        else:
            self._next_to_review(first=0)

    def _open(self) -> None:
        file = self.files.current
        self.reviewer.open(file.id if file else None)
        self._show_case()

    def _show_case(self) -> None:
        file = self.files.current
        self.case.show_case(self._cases[file.case] if file else None)

    def _next_to_review(self, first: int | None = None) -> None:
        start = self.files.currentIndex().row() + 1 if first is None else first
        for at in range(start, len(self._ids)):
            if (
                file := self._files.get(self._ids[at])
            ) and file.verdict is not DocumentVerdict.PASS:
                self.files.go_to(at)
                return

    def _export(self) -> None:
        name = tr("Document check")
        self.desk.export(
            self, name, lambda path, job: exports.export_checks(self.project, path, job)
        )

    def _write_notices(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Choose a folder for the notices")):
            self.desk.run(
                tr("Writing notices"),
                lambda job: exports.export_notices(self.project, folder, job, acceptances=True),
                then=lambda _: self.desk.say_saved(folder),
            )


def _columns() -> list[Column[CheckedFile]]:
    def name(file: CheckedFile) -> str:
        return " / ".join(filter(None, [PurePosixPath(file.case).name, file.name]))

    return [
        Column(tr("Applicant / file"), name),
        Column(
            tr("Verdict"),
            lambda file: verdict_text(file.verdict),
            14,
            lambda file: verdict_colour(file.verdict),
        ),
    ]
