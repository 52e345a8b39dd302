"""Pictures of every page, made without a display."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QTabWidget

from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.gui.app import application
from matchdesk.gui.desk import Destination
from matchdesk.gui.matches.page import MatchesPage
from matchdesk.gui.window import Window
from matchdesk.gui.workspace import Workspace
from matchdesk.language import tr
from matchdesk.store.datasets import list_rows
from matchdesk.store.tasks import TaskKind, list_tasks
from matchdesk.workflows.projects import create_project
from matchdesk.workflows.sample import fill_sample

SIZE = (1366, 768)


def save_screenshots(folder: Path) -> list[Path]:
    """Of a fresh sample project, so that the clerk's own copy is left as it is."""
    with disk_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    application(offscreen=True)
    window = Window()
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.resize(*SIZE)
    window.show()
    saved = [_save(window, folder / "welcome.png")]
    with tempfile.TemporaryDirectory() as scratch:
        project = create_project(Path(scratch) / tr("Sample (model-written)"))
        try:
            fill_sample(project)
            window.open(project, remember=False)
            saved += [_save(window, folder / f"{name}.png") for name in tour(window)]
        finally:
            window.open(None)
    window.hide()
    window.deleteLater()
    return saved


def tour(window: Window) -> Iterator[str]:
    """Show each page and tab in turn, for the first task that it suits, and yield a name for it."""
    workspace = window.view
    assert isinstance(workspace, Workspace)
    desk, seen = workspace.desk, set()
    for task in list_tasks(desk.project):
        desk.choose_task(task.id)
        sorting = task.kind is TaskKind.SORTING
        for place in workspace.PLACES:
            if place in (
                (Destination.MATCHES, Destination.LABEL) if sorting else (Destination.CLASSIFY,)
            ):
                continue
            name = (
                "answers"
                if (place, task.kind) == (Destination.MATCHES, TaskKind.ANSWERS)
                else place.value
            )
            if name in seen:
                continue
            seen.add(name)
            workspace.go(place)
            if name == "answers" and isinstance(page := workspace.pages[place], MatchesPage):
                page.lookup.search.setText(list_rows(desk.project, task.dataset_id)[0].text)
                page.lookup.search.returnPressed.emit()
            tabs = workspace.pages[place].findChild(QTabWidget) or QTabWidget()
            shown = [at for at in range(tabs.count()) if tabs.isTabVisible(at)] or [0]
            for number, at in enumerate(shown, 1):
                tabs.setCurrentIndex(at)
                yield name if number == 1 else f"{name}-{number}"
            tabs.setCurrentIndex(0)


def settle(window: Window) -> None:
    """Let the jobs that a page started finish, and those that their results start."""
    while True:
        pause = QEventLoop()
        QTimer.singleShot(50, pause.quit)
        pause.exec()
        if not window.workers.running:
            return


def _save(window: Window, path: Path) -> Path:
    settle(window)
    window.grab()  # the first painting settles the charts' axes
    settle(window)
    if not window.grab().save(str(path)):
        raise UserError(tr("The picture could not be saved as {path}.", path=path))
    return path
