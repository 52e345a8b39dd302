"""Starting the window."""

import ctypes
import gc
import logging
import os
import sys

from PySide6.QtCore import QObject, Signal, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from matchdesk.errors import UserError
from matchdesk.gui.theme import apply_preferences
from matchdesk.gui.widgets.notice import Notice
from matchdesk.gui.window import Window
from matchdesk.language import tr
from matchdesk.models.encoders.child_process import second_process
from matchdesk.paths import RESOURCES
from matchdesk.store.project import Project

# The window lets go of the GIL at each query and each painted cell, and waits this long for it.
# Windows waits in whole milliseconds: less would be rounded down to a loop that never sleeps.
_SECONDS_A_JOB_MAY_HOLD_THE_GIL = 0.001 if sys.platform == "win32" else 0.0003
# A full collection walks every loaded row while the window waits, so it is made rare.
_GARBAGE_THRESHOLDS = (5_000, 10, 10_000)


class WarningNotices(QObject):
    """Shows what any thread logs as a warning. The command line prints it instead."""

    _logged = Signal(str)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._logged.connect(self._show)
        self.handler = logging.StreamHandler(self)

    def write(self, text: str) -> None:
        self._logged.emit(text.strip())

    def _show(self, text: str) -> None:
        self._window.notice.say(Notice(text, tone="warning"))


def run_window(project: Project | None = None) -> None:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        raise UserError(
            tr("There is no display for the window. For the command line, see: matchdesk --help")
        )
    app = application()
    with second_process():
        window = Window()
        if project:
            window.open(project)
        sys.excepthook = lambda _, error, __: window.report(error)
        logging.getLogger("matchdesk").addHandler(WarningNotices(window).handler)
        if sys.platform == "linux":
            from matchdesk.gui.fcitx import connect_fcitx

            connect_fcitx(app)
        window.show()
        app.exec()


def application(*, offscreen: bool = False) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        # Windows always has a display, and Qt finds none of its fonts without it.
        offscreen = offscreen and sys.platform != "win32"
        if offscreen:
            qInstallMessageHandler(lambda *_: None)  # it warns of each window that it cannot size
        app = QApplication(["matchdesk", *(["-platform", "offscreen"] if offscreen else [])])
        _share_the_gil()
        gc.set_threshold(*_GARBAGE_THRESHOLDS)
        app.setDesktopFileName("matchdesk")
        app.setApplicationName("MatchDesk")
        app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "matchdesk.svg")))
        apply_preferences(app)
    return app


def _share_the_gil() -> None:
    sys.setswitchinterval(_SECONDS_A_JOB_MAY_HOLD_THE_GIL)
    if sys.platform == "win32":
        ctypes.WinDLL("winmm").timeBeginPeriod(1)  # or a wait of 1 ms would last 15.6
