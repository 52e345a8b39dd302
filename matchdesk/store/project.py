"""A project: one folder, used by one program at a time."""

from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing
from matchdesk.language import tr
from matchdesk.store.database import DamagedProjectError, Database
from matchdesk.store.migrations import migrate, newest_format

FILE_NAME = "project.sqlite"
BACKUPS = "backups"

_APPLICATION_ID = 0x4D44534B  # "MDSK"
_SCHEMA = Path(__file__).with_name("schema")


class Project:
    """An open project. Close it, or use it in a `with` block."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        if not is_project(self.folder):
            raise UserError(tr("There is no MatchDesk project in {folder}.", folder=folder))
        if not (self.folder / FILE_NAME).is_file():
            missing = tr(
                "The project in {folder} has lost its file {name}. Restore one of its backups.",
                folder=folder,
                name=FILE_NAME,
            )
            raise DamagedProjectError(self.folder, missing)
        self._lock = lock_project(self.folder)
        self.db = Database(self.folder / FILE_NAME)
        try:
            if (stored := stored_format(self.db)) < newest_format():
                migrate(self.db, stored)
            self.db.value("PRAGMA journal_mode = WAL")
            with self.db.transaction():
                pass  # makes the log, so that it is noticed if another takes its place
        except BaseException:
            self.close()
            raise

    @property
    def name(self) -> str:
        """That of its folder."""
        return self.folder.name

    def subfolder(self, name: str) -> Path:
        """One of the project's own folders, made if it is missing."""
        folder = self.folder / name
        with disk_errors(folder):
            folder.mkdir(exist_ok=True)
        return folder

    def close(self) -> None:
        """Let go of the folder, so that it can be moved or opened again."""
        self.db.close()
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def is_project(folder: Path) -> bool:
    """Also if only its backups are left."""
    return (folder / FILE_NAME).is_file() or any(folder.glob(f"{BACKUPS}/[0-9]*.sqlite"))


def stored_format(db: Database) -> int:
    """Of a project's file or a backup. Any other file is refused, and so is a newer format."""
    if db.value("PRAGMA application_id") != _APPLICATION_ID:
        raise DamagedProjectError(db.file.parent)
    stored: int = db.value("PRAGMA user_version")
    if stored > newest_format():
        raise UserError(
            tr("This project was made by a newer MatchDesk. Update MatchDesk to open it.")
        )
    return stored


def lock_project(folder: Path) -> FileLock:
    """The operating system holds this lock, so a crash clears it."""
    lock = FileLock(folder / "project.lock", thread_local=False)
    with disk_errors(folder):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UserError(
                tr("The project {name} is already open in another window.", name=folder.name)
            ) from None
    return lock


def make_project(folder: Path) -> None:
    """Lay out an empty project in a new or empty folder."""
    with disk_errors(folder):
        if folder.exists() and any(folder.iterdir()):
            raise UserError(
                tr("{folder} is not empty. Choose an empty or a new folder.", folder=folder)
            )
        folder.mkdir(parents=True, exist_ok=True)
    schema = "".join(file.read_text(encoding="utf-8") for file in sorted(_SCHEMA.glob("*.sql")))
    with replacing(folder / FILE_NAME) as draft:
        db = Database(draft)
        try:
            db.run_script(
                f"BEGIN; {schema}; PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {newest_format()}; COMMIT"
            )
        finally:
            db.close()
