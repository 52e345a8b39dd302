"""Starting the window."""

import gc
import os
import sys

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from matchdesk.errors import UserError
from matchdesk.gui.theme import apply_preferences
from matchdesk.gui.window import Window
from matchdesk.language import tr
from matchdesk.models.encoders.child_process import second_process
from matchdesk.paths import RESOURCES
from matchdesk.store.project import Project

# The window lets go of the GIL at each query and each painted cell, and waits this long for it.
_SECONDS_A_JOB_MAY_HOLD_THE_GIL = 0.0003
# A full collection walks every loaded row while the window waits, so it is made rare.
_GARBAGE_THRESHOLDS = (5_000, 10, 10_000)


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
        window.show()
        app.exec()


def application(*, offscreen: bool = False) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        if offscreen:
            qInstallMessageHandler(lambda *_: None)  # it warns of each window that it cannot size
        app = QApplication(["matchdesk", *(["-platform", "offscreen"] if offscreen else [])])
        sys.setswitchinterval(_SECONDS_A_JOB_MAY_HOLD_THE_GIL)
        gc.set_threshold(*_GARBAGE_THRESHOLDS)
        app.setDesktopFileName("matchdesk")
        app.setApplicationName("MatchDesk")
        app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "matchdesk.svg")))
        apply_preferences(app)
    return app
