"""Rotating copies of the project's SQLite file, and going back to one."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from matchdesk.files import disk_errors, replacing
from matchdesk.store.project import FILE_NAME, Project, lock_project

_FOLDER = "backups"
_NAME = "%Y%m%d-%H%M%S-%f.sqlite"
_INTERVAL = timedelta(minutes=30)
_NEWEST_KEPT, _DAYS_KEPT = 4, 7


class Backup(NamedTuple):
    file: Path
    made: datetime


def list_backups(folder: Path | str) -> list[Backup]:
    """Of the project in `folder`, the newest first."""
    files = Path(folder, _FOLDER).glob("########-######-######.sqlite".replace("#", "[0-9]"))
    return [
        Backup(file, datetime.strptime(file.name, _NAME)) for file in sorted(files, reverse=True)
    ]


def back_up(project: Project) -> None:
    """A damaged file is refused, or its copies would push the good ones out."""
    project.db.check()
    with replacing(project.subfolder(_FOLDER) / datetime.now().strftime(_NAME)) as draft:
        project.db.run("VACUUM INTO ?", [str(draft)])
    backups = list_backups(project.folder)
    last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
    kept = {*backups[:_NEWEST_KEPT], *list(last_of_day.values())[-_DAYS_KEPT:]}
    for backup in set(backups) - kept:
        with disk_errors(backup.file):
            backup.file.unlink()


def back_up_if_due(project: Project) -> None:
    backups = list_backups(project.folder)
    if not backups or not timedelta() < datetime.now() - backups[0].made < _INTERVAL:
        back_up(project)


def restore_backup(folder: Path, backup: Backup) -> None:
    """The project must be closed. The file that is replaced is set aside, never deleted."""
    lock = lock_project(folder)
    try:
        aside = folder / _FOLDER / datetime.now().strftime("replaced-%Y%m%d-%H%M%S-%f")
        with replacing(folder / FILE_NAME) as draft:
            shutil.copyfile(backup.file, draft)
            aside.mkdir()
            # The old write-ahead log must never meet the restored file.
            for file in folder.glob(f"{FILE_NAME}*"):
                (shutil.copy2 if file.name == FILE_NAME else shutil.move)(file, aside)
    finally:
        lock.release()


def purge_history(project: Project) -> None:
    """After erasing: leave the erased text in no free page, log, cache or backup."""
    project.db.run_script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
    for name in (_FOLDER, "cache"):
        with disk_errors(folder := project.subfolder(name)):
            shutil.rmtree(folder)
    back_up(project)
