"""What the pages of one open project share. They meet here, and never call each other."""

from collections.abc import Callable
from enum import Flag, StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from matchdesk.errors import UserError
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.notice import Notice
from matchdesk.gui.workers import Lane, Running, Workers
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.store.tasks import Task, TaskKind, list_tasks
from matchdesk.workflows.labels import Edit, undo

T = TypeVar("T")


class Change(Flag):
    NOTHING = 0
    TASK = auto()  # another task is chosen
    DATA = auto()
    SETTINGS = auto()  # rules, word lists, the encoder, the model in use
    SCALE = auto()  # the threshold or the bands
    RESULTS = auto()  # matches or predictions, or whether they are being computed
    LABELS = auto()
    MODELS = auto()
    DOCUMENTS = auto()
    INCIDENTS = auto()  # a name, a note or a status


class Destination(StrEnum):
    DATA = "data"
    MATCHES = "matches"
    LABEL = "label"
    TRAIN = "train"
    CLASSIFY = "classify"
    DOCUMENTS = "documents"

    @classmethod
    def of(cls, kind: TaskKind) -> "Destination":
        """Where a task's results are."""
        return cls.CLASSIFY if kind is TaskKind.SORTING else cls.MATCHES

    def describe(self) -> str:
        return {
            Destination.DATA: tr("Data"),
            Destination.MATCHES: tr("Matches"),
            Destination.LABEL: tr("Label"),
            Destination.TRAIN: tr("Train"),
            Destination.CLASSIFY: tr("Classify"),
            Destination.DOCUMENTS: tr("Documents"),
        }[self]


class UndoStep(NamedTuple):
    edit: Edit
    changes: Change
    go_back: Callable[[], object] | None  # shows the clerk what an undo has brought back


class Desk(QObject):
    changed = Signal(object)  # a Change
    noticed = Signal(object)  # a Notice for the top of the window
    hinted = Signal(str)  # a few words for the status bar
    import_wanted = Signal(object, object)  # the TaskKind and the file or pasted text, or None
    sent = Signal(object)  # the Place that a page sends the clerk to

    def __init__(self, project: Project, workers: Workers) -> None:
        super().__init__(workers)
        self.project, self.workers = project, workers
        self.computing = False  # whether the results of the chosen task are being computed
        self.undone: list[UndoStep] = []
        self.done: list[UndoStep] = []
        self._task_id: int | None = read_setting(project, "task")

    @property
    def task(self) -> Task | None:
        tasks = list_tasks(self.project)
        return next(
            (task for task in tasks if task.id == self._task_id), tasks[0] if tasks else None
        )

    def choose_task(self, task_id: int) -> None:
        self._task_id = task_id
        write_setting(self.project, "task", task_id)
        self.forget_history()
        self.changed.emit(Change.TASK)

    def forget_history(self) -> None:
        self.done.clear()
        self.undone.clear()

    def take_history(self, earlier: "Desk") -> None:
        """From the desk of the same project, whose pages have just been replaced."""
        self.done, self.undone = (
            [step._replace(go_back=None) for step in steps]
            for steps in (earlier.done, earlier.undone)
        )

    def start_task(self, task: Task) -> None:
        self.choose_task(task.id)
        self.sent.emit(Destination.of(task.kind))

    def run(
        self,
        title: str,
        work: Callable[[Job], T],
        changes: Change = Change.NOTHING,
        then: Callable[[T], object] | None = None,
        lane: Lane = Lane.WORK,
    ) -> Running:
        """Do `work` in the background; afterwards announce `changes`, and call `then`."""

        def succeeded(result: T) -> None:
            self.changed.emit(changes)
            if then:
                then(result)

        return self.workers.start(title, work, succeeded, lane=lane)

    def export(
        self, page: QWidget, name: str, write: Callable[[Path, Job], object], *suffixes: str
    ) -> None:
        """Ask where to save, `write` there in the background, and offer to open the result."""
        if path := dialogs.ask_save(page, name, *(suffixes or (".xlsx", ".csv"))):
            self.run(tr("Exporting"), partial(write, path), then=lambda _: self.say_saved(path))

    def refuse_while_training(self) -> None:
        """Before deleting what a run may be about to write to."""
        if any(running.lane is Lane.TRAINING for running in self.workers.running):
            raise UserError(tr("Wait for the training to end, or cancel it, before erasing."))

    def say(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def say_saved(self, path: Path) -> None:
        actions = {
            tr("Open"): partial(reveal, path),
            tr("Open folder"): partial(reveal, path.parent),
        }
        self.noticed.emit(Notice(tr("Saved {name}.", name=path.name), actions))

    def record(
        self,
        edit: Edit,
        changes: Change = Change.LABELS,
        go_back: Callable[[], object] | None = None,
    ) -> None:
        """Make an edit that has just been stored the next one to undo."""
        self.done.append(UndoStep(edit, changes, go_back))
        self.undone.clear()
        self.changed.emit(changes)

    def undo(self) -> None:
        step = self._reverse(self.done, self.undone, tr("The last change is undone."))
        if step and step.go_back:
            step.go_back()

    def redo(self) -> None:
        self._reverse(self.undone, self.done, tr("The change is made again."))

    def _reverse(
        self, source: list[UndoStep], target: list[UndoStep], news: str
    ) -> UndoStep | None:
        if not source:
            return None
        target.append(source[-1]._replace(edit=undo(self.project, source[-1].edit)))
        step = source.pop()
        self.hinted.emit(news)
        self.changed.emit(step.changes)
        return step


def reveal(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
