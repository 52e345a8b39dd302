"""A tab that takes files, folders and archives, dropped on it or picked in a dialog."""

from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import Page
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.notice import Notice
from matchdesk.language import tr
from matchdesk.workflows.documents.templates import add_templates

_SKIPPED_SHOWN = 5


class DropTab(Page):
    """Unless a tab says otherwise, what it is given are templates."""

    watches = Change.DOCUMENTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setAcceptDrops(True)

    def take(self, paths: list[Path]) -> None:
        self.desk.run(
            tr("Reading templates"),
            lambda job: add_templates(self.project, paths, job),
            Change.DOCUMENTS,
            self._say_skipped,
        )

    def pick_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Choose files or an archive"))
        if names:
            self.take([Path(name) for name in names])

    def pick_folder(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Choose a folder")):
            self.take([folder])

    def ask_for_templates(self) -> None:
        self.show_empty(
            tr("First add the blank templates"),
            tr(
                "Drop the official blank forms and model contracts here. MatchDesk learns their "
                "wording and where they are filled in."
            ),
            {tr("Add templates…"): self.pick_files, tr("Add a folder…"): self.pick_folder},
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.take([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _say_skipped(self, skipped: list[str]) -> None:
        if skipped:
            heading = tr("Files that could not be added: {count}", count=len(skipped))
            lines = "\n".join([heading, *skipped[:_SKIPPED_SHOWN]])
            self.desk.noticed.emit(Notice(lines, tone="warning"))
