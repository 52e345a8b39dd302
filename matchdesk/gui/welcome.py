"""The first screen: the four jobs, recent projects and the sample."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Action,
    Item,
    button,
    card,
    column,
    form,
    label,
    row,
    tooltip,
)
from matchdesk.language import tr
from matchdesk.store.tasks import TaskKind
from matchdesk.workflows.projects import recent_projects, unused_folder

_RECENT_SHOWN = 6


class Welcome(QWidget):
    table_wanted = Signal(object)  # the TaskKind that it is for
    documents_wanted = Signal()
    sample_wanted = Signal()
    new_wanted = Signal()
    open_wanted = Signal(object)  # a folder, or None to ask for one

    def __init__(self) -> None:
        super().__init__()
        purposes = {
            TaskKind.DUPLICATES: tr(
                "See which tickets or project abstracts are about the same thing."
            ),
            TaskKind.ANSWERS: tr("Look up new questions in your library of questions and answers."),
            TaskKind.SORTING: tr("Learn ticket types from those you have, and fill in the rest."),
        }
        choose = tr("Choose a spreadsheet…")
        jobs = [
            _job(kind.describe(), purpose, choose, partial(self.table_wanted.emit, kind))
            for kind, purpose in purposes.items()
        ]
        purpose = tr("See what is blank or changed in uploads, against their templates.")
        jobs.append(_job(tr("Check documents"), purpose, tr("Start…"), self.documents_wanted.emit))
        sample = card(
            label(tr("New here?"), "heading"),
            label(
                tr(
                    "The sample project has power-grid tickets and farming questions, with labels "
                    "to train on. All of it is model-written."
                ),
                "muted",
                wrap=True,
            ),
            STRETCH,
            row(button(tr("Open the sample project"), self.sample_wanted.emit), STRETCH),
        )
        promise = tr(
            "Pick a job, or drop a spreadsheet here. Your data never leaves this computer."
        )
        middle = column(
            STRETCH,
            label("MatchDesk", "title"),
            label(promise, "muted"),
            row(*((job, 1) for job in jobs), spacing=14),
            row((self._recent(), 1), (sample, 1), spacing=14),
            STRETCH,
            spacing=14,
        )
        self.setLayout(row(STRETCH, (middle, 8), STRETCH))

    def _recent(self) -> QWidget:
        links: list[Item] = []
        for folder in recent_projects()[:_RECENT_SHOWN]:
            name = self.fontMetrics().elidedText(folder.name, Qt.TextElideMode.ElideMiddle, 400)
            link = button(name, partial(self.open_wanted.emit, folder), "link")
            link.setToolTip(tooltip(str(folder)))
            links.append(row(link, STRETCH))
        return card(
            label(tr("Recent projects"), "heading"),
            column(*links or [label(tr("None yet."), "muted")], spacing=0),
            STRETCH,
            row(
                button(tr("Open a project…"), partial(self.open_wanted.emit, None)),
                button(tr("New project…"), self.new_wanted.emit),
                STRETCH,
            ),
        )


def ask_new_project(parent: QWidget, name: str) -> Path | None:
    """The folder for a new project; one called `name` is proposed."""
    folder = QLineEdit(str(unused_folder(name)))

    def browse() -> None:
        if chosen := dialogs.ask_folder(folder, tr("Choose an empty folder for the new project")):
            folder.setText(str(chosen))

    hint = label(tr("Your work is kept in a project: one folder, saved as you go."), wrap=True)
    place = row((form({tr("Folder"): folder}), 1), button(tr("Browse…"), browse))
    dialog = dialogs.FormDialog(parent, tr("New project"), tr("Create"), hint, place)
    dialog.setMinimumWidth(600)
    folder.textChanged.connect(lambda text: dialog.ok.setEnabled(Path(text).is_absolute()))
    return Path(folder.text()) if dialog.ask() else None


def _job(title: str, purpose: str, start: str, action: Action) -> QWidget:
    begin = button(start, action, "primary")
    begin.setAccessibleName(title)
    return card(label(title, "heading"), label(purpose, "muted", wrap=True), STRETCH, begin)
