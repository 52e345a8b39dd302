"""What every page and tab does: catch up when it is looked at, and say what to do when empty."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QLayout,
    QListWidget,
    QStackedLayout,
    QTabBar,
    QTabWidget,
    QWidget,
)

from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.widgets.basics import STRETCH, Action, button, column, label, panel, row
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.basis import present_basis, results_are_current, results_basis

EVERYTHING = ~Change.NOTHING


class Page(QWidget):
    watches: ClassVar[Change] = Change.NOTHING
    resting: QWidget | None = None  # where the focus is when the clerk arrives

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.project = desk, desk.project
        self._missed = EVERYTHING
        self._stack = QStackedLayout(self)
        desk.changed.connect(self._note)

    def set_body(self, layout: QLayout) -> None:
        self._stack.insertWidget(0, panel(layout))

    def refresh(self, change: Change) -> None:
        """Called while the page is showing, with what changed since it was last called."""

    def show_body(self) -> None:
        if self._stack.currentIndex():
            self._stack.setCurrentIndex(0)
            self._enable_keys(True)
            self._rest_focus()

    def show_empty(
        self, heading: str, text: str, actions: Mapping[str, Action] | None = None
    ) -> None:
        self._enable_keys(False)
        if (old := self._stack.takeAt(1)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        texts = label(heading, "heading", wrap=True), label(text, "muted", wrap=True)
        for one in texts:
            one.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [
            button(name, action, "" if at else "primary")
            for at, (name, action) in enumerate((actions or {}).items())
        ]
        middle = column(STRETCH, *texts, row(STRETCH, *buttons, STRETCH), STRETCH, spacing=14)
        self._stack.setCurrentIndex(
            self._stack.addWidget(panel(row(STRETCH, (middle, 3), STRETCH)))
        )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._rest_focus)

    def _enable_keys(self, enabled: bool) -> None:
        for key in self.findChildren(QShortcut, options=Qt.FindChildOption.FindDirectChildrenOnly):
            key.setEnabled(enabled)

    def _rest_focus(self) -> None:
        """Qt would hand the focus to the first field, where the page's keys would be typed in."""
        focused = QApplication.focusWidget()
        # Someone who walks the side bar or the tabs by arrow keys is left there.
        walking = isinstance(focused, QTabBar | QListWidget) and not self.isAncestorOf(focused)
        if self.resting and self.isVisible() and not walking:
            self.resting.setFocus()

    def _note(self, change: Change) -> None:
        self._missed |= change & self.watches
        if self.isVisible():
            self._catch_up()

    def _catch_up(self) -> None:
        missed, self._missed = self._missed, Change.NOTHING
        if missed:
            self.refresh(missed)


class TaskPage(Page):
    """A page about the chosen task. It is only refreshed when that is of a kind it can show."""

    task: Task

    def suits(self, task: Task) -> bool:
        return task.kind is not TaskKind.SORTING

    def refresh(self, change: Change) -> None:
        task = self.desk.task
        if task and self.suits(task):
            self.task = task
            self.show_body()
            self.refresh_task(change)
        else:
            self.explain_absence(task)

    def refresh_task(self, change: Change) -> None:
        """As `refresh`, with `self.task` set."""

    def wait_for_results(self, *, older_will_do: bool = False) -> bool:
        """If the task's results are not up to date, say so in place of the page."""
        if results_are_current(self.project, self.task):
            return False
        if older_will_do and self.desk.computing and results_basis(self.project, self.task):
            return False
        if self.desk.computing:
            self.show_empty(tr("Working on it…"), tr("The bar at the bottom shows how far it is."))
        else:
            again = {tr("Start again"): lambda: self.desk.changed.emit(Change.SETTINGS)}
            self.show_empty(
                tr("The results are not ready"), tr("The last run did not finish."), again
            )
        return True

    def news_of_results(self) -> Notice | None:
        """That those on show are about to be replaced."""
        if not (self.desk.computing and (basis := results_basis(self.project, self.task))):
            return None
        if basis.encoder is None and present_basis(self.project, self.task).encoder:
            text = tr("These results go by wording alone. Better ones are on their way.")
        else:
            text = tr("These are the earlier results. New ones are on their way.")
        return Notice(text, tone="warning")

    def export_as(self, what: str, write: Callable[[Path, Job], object], *suffixes: str) -> None:
        """As `Desk.export`, proposing a file that is named after the task."""
        self.desk.export(self, f"{self.task.name} {what}", write, *suffixes)

    def explain_absence(self, task: Task | None) -> None:
        if task is None:
            self.show_empty(
                tr("Nothing to work on yet"),
                tr("Import a spreadsheet of tickets or questions to begin."),
                {tr("Go to Data"): lambda: self.desk.sent.emit(Destination.DATA)},
            )
        else:
            self.show_empty(
                tr("This task sorts tickets"),
                tr("To find duplicates or answers, choose or add another task at the top left."),
                {tr("Go to Classify"): lambda: self.desk.sent.emit(Destination.CLASSIFY)},
            )

    def _note(self, change: Change) -> None:
        self._missed |= change & Change.TASK
        super()._note(change)


class TabbedPage(TaskPage):
    """Tabs, each offered only for the tasks that it suits."""

    def __init__(self, desk: Desk, tabs: Mapping[str, TaskPage]) -> None:
        super().__init__(desk)
        self.tabs, self._pages = QTabWidget(), list(tabs.values())
        for title, page in tabs.items():
            self.tabs.addTab(page, title)
        self.news = NoticeBar()
        self.set_body(column(self.news, (self.tabs, 1), spacing=4))

    def refresh_task(self, change: Change) -> None:
        for at, page in enumerate(self._pages):
            self.tabs.setTabVisible(at, page.suits(self.task))
