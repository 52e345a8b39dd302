"""The standard questions: which file, which folder, are you sure."""

import re
from pathlib import Path

import platformdirs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from matchdesk.gui.widgets.basics import Item, column, form, literal
from matchdesk.language import tr

_last_folder = platformdirs.user_documents_path()


class FormDialog(QDialog):
    """Some fields above `ok` and Cancel, or above Close alone. It deletes itself once closed."""

    def __init__(self, parent: QWidget, title: str, ok: str | None, *items: Item) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.finished.connect(self.deleteLater)
        buttons = QDialogButtonBox()
        self.ok = buttons.addButton(
            literal(ok or tr("Close")), QDialogButtonBox.ButtonRole.AcceptRole
        )
        if ok:
            self.ok.setProperty("role", "primary")
            buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(*items, buttons, margin=16, spacing=10))
        self.setMinimumWidth(440)

    def ask(self) -> bool:
        """The fields can still be read when this returns, until the event loop next runs."""
        self.finished.disconnect(self.deleteLater)
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def ask_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    every = tr("All files") + " (*)"
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_last_folder), f"{kinds};;{every}")
    return _remembered(name)


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _remembered(QFileDialog.getExistingDirectory(parent, title, str(_last_folder)))


def ask_save(parent: QWidget, name: str, *suffixes: str) -> Path | None:
    """The first of `suffixes` is the default."""
    stem = re.sub(r'[\\/:*?"<>|]', " ", name)
    kinds = {f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in suffixes}
    proposed = str(_last_folder / f"{stem}{suffixes[0]}")
    chosen, kind = QFileDialog.getSaveFileName(parent, tr("Save as"), proposed, ";;".join(kinds))
    path = _remembered(chosen)
    if path is None or path.suffix.lower() in suffixes:
        return path
    # The dialog only asked about the name as it was typed.
    path = path.with_name(path.name + kinds.get(kind, suffixes[0]))
    question = tr("{name} already exists. Replace it?", name=path.name)
    return path if not path.exists() or confirm(parent, question, tr("Replace")) else None


def ask_text(parent: QWidget, title: str, name: str, text: str = "") -> str | None:
    field = QLineEdit(text)
    field.selectAll()
    accepted = FormDialog(parent, title, tr("OK"), form({name: field})).ask()
    return field.text().strip() if accepted else None


def confirm(parent: QWidget | None, question: str, yes: str) -> bool:
    box = QMessageBox(QMessageBox.Icon.Question, "MatchDesk", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    agree = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is agree


def _remembered(name: str) -> Path | None:
    global _last_folder
    if not name:
        return None
    _last_folder = Path(name).parent
    return Path(name)
