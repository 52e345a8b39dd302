"""Rotating copies of the project's SQLite file, and going back to one."""

import shutil
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from matchdesk.errors import UserError
from matchdesk.files import disk_errors, remove, rename, replacing
from matchdesk.language import tr
from matchdesk.store.database import DamagedProjectError, Database
from matchdesk.store.kept_files import discard_leftovers
from matchdesk.store.project import BACKUPS, FILE_NAME, Project, lock_project, stored_format
from matchdesk.store.settings import read_setting, write_setting

_TIME = "%Y%m%d-%H%M%S-%f"
_PATTERN = "########-######-######".replace("#", "[0-9]")
_REPLACED = ".replaced"
_INTERVAL = timedelta(minutes=30)
_NEWEST_KEPT, _DAYS_KEPT = 4, 7


class Backup(NamedTuple):
    """A copy of a project's tables, labels and results, and when it was made."""

    file: Path
    made: datetime

    @property
    def replaced(self) -> bool:
        """Whether it is the state that a restore replaced. Such a backup is never rotated out."""
        return _REPLACED in self.file.suffixes


def list_backups(folder: Path | str) -> list[Backup]:
    """The backups of the project in `folder`, the newest first."""
    endings = (".sqlite", f"{_REPLACED}.sqlite")
    files = (file for end in endings for file in Path(folder, BACKUPS).glob(_PATTERN + end))
    return [
        Backup(file, datetime.strptime(file.name.partition(".")[0], _TIME))
        for file in sorted(files, reverse=True)
    ]


def back_up(project: Project) -> None:
    """Make a backup now. A damaged project is refused, or it would push the good ones out."""
    _copy(project.db, project.subfolder(BACKUPS) / f"{datetime.now():{_TIME}}.sqlite")
    backups = [backup for backup in list_backups(project.folder) if not backup.replaced]
    last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
    kept = {*backups[:_NEWEST_KEPT], *list(last_of_day.values())[-_DAYS_KEPT:]}
    for backup in set(backups) - kept:
        with disk_errors(backup.file):
            remove(backup.file)


def back_up_if_due(project: Project) -> None:
    backups = list_backups(project.folder)
    if not backups or not timedelta() < datetime.now() - backups[0].made < _INTERVAL:
        back_up(project)


def restore_backup(folder: Path, backup: Backup) -> None:
    """All or nothing, on a closed project. What is replaced is kept."""
    lock = lock_project(folder)
    try:
        with closing(Database(backup.file, read_only=True)) as source:
            _check_backup(source, backup)
            with disk_errors(folder):
                (folder / BACKUPS).mkdir(exist_ok=True)
            if not (folder / FILE_NAME).exists() or not _restore_into(folder, source):
                _replace_damaged(folder, backup)
    finally:
        lock.release()


def purge_history(project: Project) -> None:
    """After erasing: leave what was erased in no backup, cache, stray file, log or free page.

    If the disk refuses, the next opening of the project tries again.
    """
    with suppress(UserError):
        note_purge_due(project)
    try:
        project.db.check()  # or the backups would be all that is left
        # Files first, which makes the room that the rest needs.
        for name in (BACKUPS, "cache"):
            with disk_errors(project.folder / name):
                remove(project.folder / name)
        discard_leftovers(project)
        project.db.compact()
        write_setting(project, "purge_due", False)
    except UserError as error:
        raise UserError(tr("{news} {cause}", news=describe_purge_due(), cause=error)) from error
    with suppress(UserError):  # the erasure is whole without it, and backups are made unasked
        back_up(project)


def note_purge_due(project: Project) -> None:
    """In the transaction that erases, so that not even a crash leaves the rest undone."""
    write_setting(project, "purge_due", True)


def is_purge_due(project: Project) -> bool:
    return bool(read_setting(project, "purge_due"))


def describe_purge_due() -> str:
    return tr(
        "The erasing is not finished: the project's files or backups may still hold the text. It "
        "is tried again whenever the project is opened."
    )


def _copy(db: Database, file: Path) -> None:
    db.check()
    with replacing(file) as draft:
        db.run("VACUUM INTO ?", [str(draft)])


def _check_backup(source: Database, backup: Backup) -> None:
    made = f"{backup.made:%Y-%m-%d %H:%M}"
    try:
        if not backup.file.is_file():
            raise DamagedProjectError(backup.file.parent)
        stored_format(source)
        source.check(thoroughly=True)
        # SQLite fills up a last page that was cut short with zeros, and may find no fault in it.
        if backup.file.stat().st_size % source.value("PRAGMA page_size"):
            raise DamagedProjectError(backup.file.parent)
    except DamagedProjectError as error:
        raise UserError(
            tr(
                "The backup of {time} is damaged or missing, so nothing was changed. Choose "
                "another.",
                time=made,
            )
        ) from error


def _restore_into(folder: Path, source: Database) -> bool:
    """In one transaction, which a crash or a full disk undoes. False if the project is damaged."""
    with closing(Database(folder / FILE_NAME)) as db:
        try:
            stored_format(db)
            _copy(db, folder / BACKUPS / f"{datetime.now():{_TIME}}{_REPLACED}.sqlite")
        except DamagedProjectError:
            return False
        db.copy_from(source)
    return True


def _replace_damaged(folder: Path, backup: Backup) -> None:
    """The damaged files are set aside, in case someone can still get something out of them."""
    aside = folder / BACKUPS / f"damaged-{datetime.now():{_TIME}}"
    with replacing(folder / FILE_NAME) as draft:
        shutil.copyfile(backup.file, draft)
        # The old write-ahead log must never meet the restored file.
        for file in sorted(folder.glob(f"{FILE_NAME}*")):
            aside.mkdir(exist_ok=True)
            rename(file, aside / file.name)
