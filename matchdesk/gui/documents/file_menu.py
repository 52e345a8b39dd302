"""What a clerk now and then does with one upload."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtWidgets import QComboBox

from matchdesk.documents.casework import filing
from matchdesk.documents.casework.review import CheckedFile
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents.reviewer import Reviewer
from matchdesk.gui.documents.scorer_tools import show_regions
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import form, menu_button
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.workflows.documents import erasing
from matchdesk.workflows.documents.checking import check_as_handed_in
from matchdesk.workflows.documents.exports import export_original
from matchdesk.workflows.documents.review import list_cases, move_upload

_NAMES_SHOWN = 8


class FileMenu:
    def __init__(self, desk: Desk, reviewer: Reviewer) -> None:
        self._desk, self._project, self._reviewer = desk, desk.project, reviewer
        actions = {
            tr("Save a copy of the original…"): self._save_original,
            tr("Move to another applicant…"): self._move,
            tr("Do not join or split this file"): self._separate,
            tr("Show the trained model's heatmap"): self._show_regions,
            tr("Erase for good…"): self._erase,
            tr("Erase all of this applicant's files…"): self._erase_case,
        }
        on_file = {text: partial(self._on_file, action) for text, action in actions.items()}
        self.button = menu_button(tr("This file"), on_file)

    def _on_file(self, action: Callable[[CheckedFile], None]) -> None:
        if self._reviewer.file:
            action(self._reviewer.file)

    def _save_original(self, file: CheckedFile) -> None:
        page = self._reviewer.panes.page.value()
        name = PurePosixPath(filing.source_of(self._project, file.id, page).name)

        def save(path: Path, job: Job) -> None:
            export_original(self._project, file.id, path, page)

        self._desk.export(self._reviewer, name.stem, save, name.suffix.lower() or ".bin")

    def _move(self, file: CheckedFile) -> None:
        cases = QComboBox(editable=True)
        cases.addItems([case.name for case in list_cases(self._project) if case.name])
        cases.setEditText(file.case)
        fields = form({tr("Applicant: choose one, or type a new name"): cases})
        if dialogs.FormDialog(self._reviewer, file.name, tr("OK"), fields).ask():
            move_upload(self._project, file.id, cases.currentText())
            self._desk.changed.emit(Change.DOCUMENTS)

    def _separate(self, file: CheckedFile) -> None:
        self._reviewer.open(None)
        self._desk.run(
            tr("Checking documents"),
            lambda _: check_as_handed_in(self._project, file.id),
            Change.DOCUMENTS,
        )

    def _show_regions(self, file: CheckedFile) -> None:
        if file.result.candidates:
            show_regions(self._reviewer, self._desk, file.id, file.result.candidates[0].template)

    def _erase(self, file: CheckedFile) -> None:
        if self._agreed(file.name, [file.id]):
            self._run_erasing(lambda _: erasing.erase_upload(self._project, file.id))

    def _erase_case(self, file: CheckedFile) -> None:
        (case,) = filing.load_cases(self._project, file.case)
        what = tr("the {count} files of {case}", count=len(case.files), case=case.name or "–")
        if self._agreed(what, [one.id for one in case.files]):
            self._run_erasing(lambda _: erasing.erase_case(self._project, case.name))

    def _agreed(self, what: str, ids: list[int]) -> bool:
        self._desk.refuse_while_training()
        lines = [
            tr("Erase {name} from the project and its backups? This cannot be undone.", name=what)
        ]
        if others := erasing.erased_with(self._project, ids):
            lines += ["", tr("These come from the same file, and are erased too:")]
            lines += others[:_NAMES_SHOWN] + ["…"] * (len(others) > _NAMES_SHOWN)
        return dialogs.confirm(self._reviewer, "\n".join(lines), tr("Erase"))

    def _run_erasing(self, erase: Callable[[Job], bool]) -> None:
        def done(model_had_learnt: bool) -> None:
            if model_had_learnt:
                self._desk.say(tr("The trained model had learnt from it, and was deleted too."))

        self._reviewer.open(None)
        self._desk.run(tr("Erasing"), erase, Change.DOCUMENTS, done)
