"""Choosing a backup to go back to."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from matchdesk.errors import UserError
from matchdesk.gui.widgets.basics import Choice, form, label
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.store.backups import Backup, list_backups


def ask_backup(parent: QWidget, folder: Path) -> Backup | None:
    if not (backups := list_backups(folder)):
        raise UserError(tr("This project has no backup yet."))
    choice = Choice(tr("Backup"), [(_describe(backup), backup) for backup in backups])
    warning = tr(
        "Labels and imports from after that time will no longer show. The present state becomes a "
        "backup itself, so you can return to it."
    )
    fields = form({tr("Go back to"): choice}), label(warning, "muted", wrap=True)
    return choice.value if FormDialog(parent, folder.name, tr("Restore"), *fields).ask() else None


def _describe(backup: Backup) -> str:
    time = f"{backup.made:%Y-%m-%d %H:%M}"
    return tr("{time}, just before a restore", time=time) if backup.replaced else time
