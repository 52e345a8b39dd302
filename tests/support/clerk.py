"""Drives the real window by mouse and keyboard. Only the system's file dialogs are replaced."""

from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QMenu,
    QMessageBox,
    QTabWidget,
)

from matchdesk.gui.data.import_dialog import ImportDialog
from matchdesk.gui.desk import Destination
from matchdesk.gui.window import Window
from matchdesk.gui.workers import Lane

PATIENCE = 180_000


class Clerk:
    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot, self.folder, self._picked = qtbot, folder, []
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (self._picked.pop(0), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: self._picked.pop(0))
        self._answering = 0
        for dialog in (QDialog, QMessageBox):
            monkeypatch.setattr(dialog, "exec", self._only_if_answered(dialog.exec))
        self.start()

    def _only_if_answered(self, show):
        """A dialog that nobody answers would block the test for ever."""

        def shown(dialog):
            assert self._answering, f"an unexpected dialog: {dialog.windowTitle()}"
            return show(dialog)

        return shown

    def start(self):
        self.window = Window()
        self.window.resize(1366, 768)
        self.window.show()
        self.activate()

    def quit(self):
        self.window.workers.cancel_all()
        assert self.window.close()
        self.window.deleteLater()

    def restart(self):
        """Close the program, start it again, and pick the project from the recent ones."""
        name = self.project.name
        self.quit()
        self.start()
        self.click(name)
        self.wait()

    @property
    def project(self):
        return self.window.desk.project

    @property
    def task(self):
        return self.window.desk.task

    @property
    def notice(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def wait(self, *, for_training=True):
        """Until the jobs have ended, and those that they started."""

        def busy():
            return any(
                for_training or job.lane is not Lane.TRAINING for job in self.window.workers.running
            )

        self.qtbot.wait(5)
        while busy():
            self.qtbot.waitUntil(lambda: not busy(), timeout=PATIENCE)
            self.qtbot.wait(5)

    def settle(self):
        """As `wait`, and until the refresh that the last labels made due has run."""
        self.wait()
        while self.window.view.upkeep.waiting:
            self.window.view.upkeep.refresh()
            self.wait()

    def will_pick(self, path):
        self._picked.append(str(path))
        return path

    def go(self, place, tab=None):
        places = self.window.view.places
        item = places.item(self.window.view.PLACES.index(Destination(place)))
        self.click(places.viewport(), places.visualItemRect(item).center())
        page = self.window.view.pages[Destination(place)]
        if tab:
            bar = page.findChild(QTabWidget).tabBar()
            at = [bar.tabText(at) for at in range(bar.count())].index(tab)
            self.click(bar, bar.tabRect(at).center())
        self.wait(for_training=False)
        return page

    def click(self, target, place=None, within=None):
        """A widget, or the visible button with this text or accessible name."""
        if isinstance(target, str):
            buttons = (within or self.window).findChildren(QAbstractButton)
            (target,) = (
                b for b in buttons if b.isVisible() and target in (b.text(), b.accessibleName())
            )
        assert target.isVisible()
        assert target.isEnabled()
        self.qtbot.mouseClick(
            target, Qt.MouseButton.LeftButton, pos=place or target.rect().center()
        )

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.activate()
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def type(self, text, field=None):
        """As an input method hands its text to the field that has the focus."""
        if field is None:
            self.activate()
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(field or QApplication.focusWidget(), event)

    def search(self, box, text):
        box.setFocus()
        box.selectAll()
        self.type(text, box)
        self.qtbot.keyClick(box, Qt.Key.Key_Return)
        self.wait()

    def choose(self, choice, text):
        at = choice.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert at >= 0, [choice.itemText(at) for at in range(choice.count())]
        choice.setCurrentIndex(at)
        choice.activated.emit(at)
        self.wait(for_training=False)

    def menu(self, owner, text, then=None):
        """Trigger an entry of a button's menu, or of any menu of the window.

        Of an entry that opens a menu, the one that starts with `then`, or else the first.
        """
        top = owner.menu() if owner else self.window.menuBar()
        menus = [top]
        while menus:
            menu = menus.pop()
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            # Not QAction.menu(), whose result PySide 6.9 and earlier drop along with the action.
            opened_by = {one.menuAction(): one for one in top.findChildren(QMenu)}
            for action in menu.actions():
                if action.text() == text:
                    inner = opened_by[action].actions() if action in opened_by else [action]
                    return next(one for one in inner if one.text().startswith(then or "")).trigger()
                menus += filter(None, [opened_by.get(action)])
        raise LookupError(text)

    def preview(self):
        self.wait(for_training=False)
        (dialog,) = (one for one in self.window.findChildren(ImportDialog) if one.isVisible())
        return dialog

    def import_file(self, path, purpose=None):
        self.will_pick(path)
        self.menu(None, "Import a spreadsheet…")
        dialog = self.preview()
        if purpose:
            self.choose(dialog.purpose, purpose)
        self.click(dialog.ok)
        self.wait()

    def export(self, button, entry, name, rows=None):
        path = self.will_pick(self.folder / name)
        self.menu(button, entry, rows) if entry else self.click(button)
        self.wait()
        return path

    @contextmanager
    def answering(self, button, fill=lambda dialog: None):
        """Fill in and close the modal dialog that the block opens. Yields the dialogs seen."""
        seen, watch = [], QTimer(interval=10)

        def answer():
            if dialog := QApplication.activeModalWidget():
                if isinstance(dialog, ImportDialog):
                    return
                watch.stop()
                try:
                    seen.append(fill(dialog))
                    self.click(button, within=dialog)
                except BaseException:
                    dialog.reject()
                    raise

        watch.timeout.connect(answer)
        watch.start()
        self._answering += 1
        try:
            yield seen
            self.qtbot.waitUntil(lambda: bool(seen), timeout=10_000)
        finally:
            self._answering -= 1
            watch.stop()


def records(table):
    """As `cells`, with each row keyed by the column titles."""
    model = table.model()
    titles = [
        model.headerData(at, Qt.Orientation.Horizontal, 0) for at in range(model.columnCount())
    ]
    return [dict(zip(titles, row, strict=True)) for row in cells(table)]


def cells(table):
    """What a table shows, row by row."""
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]
