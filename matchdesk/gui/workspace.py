"""An open project: the side bar, and the pages that it leads to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from matchdesk.gui.classify.page import ClassifyPage
from matchdesk.gui.data.page import DataPage
from matchdesk.gui.data.task_dialog import ask_new_task
from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.documents.page import DocumentsPage
from matchdesk.gui.label.page import LabelPage
from matchdesk.gui.matches.page import MatchesPage
from matchdesk.gui.page import Page
from matchdesk.gui.theme import icon
from matchdesk.gui.train.page import TrainPage
from matchdesk.gui.upkeep import Upkeep
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Choice,
    column,
    label,
    menu_button,
    panel,
    row,
    shortcut,
    tooltip,
)
from matchdesk.language import tr
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.store.tasks import TaskKind, list_tasks
from matchdesk.workflows.projects import delete_task, rename_task

_PAGES: dict[Destination, Callable[[Desk], Page]] = {
    Destination.DATA: DataPage,
    Destination.MATCHES: MatchesPage,
    Destination.LABEL: LabelPage,
    Destination.TRAIN: TrainPage,
    Destination.CLASSIFY: ClassifyPage,
    Destination.DOCUMENTS: DocumentsPage,
}


class Workspace(QWidget):
    PLACES = tuple(_PAGES)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.pages: dict[Destination, Page] = {}  # each is built when it is first opened
        self.tasks: Choice[int] = Choice(tr("Task")).narrow(10)
        self.tasks.setPlaceholderText(tr("None yet"))
        self.places, self._stack = QListWidget(), QStackedWidget()
        self.places.setProperty("role", "pages")
        self.places.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the page
        self.places.setAccessibleName(tr("Pages"))
        self.places.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.places.setIconSize(QSize(1, 1) * self.fontMetrics().horizontalAdvance("字") * 1.5)
        for place in self.PLACES:
            self.places.addItem(QListWidgetItem(icon(place), place.describe()))
        self.setLayout(row(self._side_bar(), (column(self._stack, margin=10), 1), spacing=0))

        self.tasks.picked.connect(self._task_picked)
        self.places.currentRowChanged.connect(self._show_page)
        for number, place in enumerate(self.PLACES, 1):
            shortcut(self, f"Ctrl+{number}", partial(self.go, place))
        desk.sent.connect(self.go)
        desk.changed.connect(self._list_tasks)
        self.upkeep = Upkeep(desk, self)
        desk.changed.emit(Change.TASK)
        last = read_setting(desk.project, "place")
        self.go(Destination(last) if last in self.PLACES else self._first_place())

    def go(self, place: Destination) -> None:
        self.places.setCurrentRow(self.PLACES.index(place))

    def _side_bar(self) -> QWidget:
        actions = {
            tr("New task…"): lambda: ask_new_task(self, self.desk),
            tr("Rename this task…"): self._rename_task,
            tr("Delete this task…"): self._delete_task,
        }
        self.task_menu = menu_button(tr("Edit"), actions)
        heading = row(label(tr("Task"), "muted"), STRETCH, self.task_menu)
        side = panel(column(heading, self.tasks, (self.places, 1), margin=10), "side")
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("字") * 14)
        return side

    def _show_page(self, at: int) -> None:
        place = self.PLACES[at]
        if place not in self.pages:
            self.pages[place] = _PAGES[place](self.desk)
            self._stack.addWidget(self.pages[place])
        self._stack.setCurrentWidget(self.pages[place])
        write_setting(self.desk.project, "place", place)

    def _first_place(self) -> Destination:
        task = self.desk.task
        return Destination.of(task.kind) if task else Destination.DATA

    def _list_tasks(self, change: Change) -> None:
        if Change.TASK in change:
            self.tasks.offer((task.name, task.id) for task in list_tasks(self.desk.project))
            if task := self.desk.task:
                self.tasks.choose(task.id)
                self.tasks.setToolTip(tooltip(task.name))

    def _task_picked(self) -> None:
        self.desk.choose_task(self.tasks.value)
        here = self.PLACES[self.places.currentRow()]
        sorting = self.desk.task is not None and self.desk.task.kind is TaskKind.SORTING
        if here in (
            (Destination.MATCHES, Destination.LABEL) if sorting else (Destination.CLASSIFY,)
        ):
            self.go(self._first_place())

    def _rename_task(self) -> None:
        task = self.desk.task
        if task and (name := dialogs.ask_text(self, tr("Rename this task"), tr("Name"), task.name)):
            rename_task(self.desk.project, task.id, name)
            self._list_tasks(Change.TASK)

    def _delete_task(self) -> None:
        if (task := self.desk.task) is None:
            return
        self.desk.refuse_while_training()
        question = tr(
            "Delete “{name}” with its labels and models? Its table stays.", name=task.name
        )
        if dialogs.confirm(self, question, tr("Delete")):
            self.desk.forget_history()
            self.desk.run(
                tr("Erasing"), lambda _: delete_task(self.desk.project, task.id), Change.TASK
            )
