"""The one dialog for what nobody expected. Its details hold none of the user's text."""

import contextlib
import platform
import traceback
from pathlib import Path

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from matchdesk import __version__
from matchdesk.gui.widgets.basics import label
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.paths import home_folder
from matchdesk.store.database import now


def log_file() -> Path:
    return home_folder("logs") / "errors.log"


def details(error: BaseException) -> str:
    """Where it happened and of what kind. The message may quote a cell, so it is left out."""
    lines = [f"MatchDesk {__version__}, Python {platform.python_version()}, {platform.platform()}"]
    cause: BaseException | None = error
    while cause:
        lines.append(f"{type(cause).__module__}.{type(cause).__qualname__}")
        lines += [
            f"  {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} {frame.name}"
            for frame in traceback.extract_tb(cause.__traceback__)
        ]
        cause = cause.__cause__
    return "\n".join(lines)


def show_failure(parent: QWidget, error: BaseException) -> None:
    report = details(error)
    with contextlib.suppress(OSError), log_file().open("a", encoding="utf-8") as log:
        log.write(f"{now()} {report}\n\n")
    if parent.findChild(QPlainTextEdit, "failure"):
        return  # one is open already, and a fault while painting would open hundreds
    text = QPlainTextEdit(report, readOnly=True)
    text.setObjectName("failure")
    apology = tr(
        "Something went wrong that should not have. Your labels are saved. The details below hold "
        "none of your data, so you can pass them on to whoever looks after MatchDesk."
    )
    dialog = FormDialog(parent, "MatchDesk", tr("Copy details"), label(apology, wrap=True), text)
    dialog.accepted.connect(lambda: QApplication.clipboard().setText(report))
    dialog.open()
