"""A project: one folder, used by one program at a time."""

from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from matchdesk.errors import UserError
from matchdesk.files import discard_drafts, disk_errors, replacing
from matchdesk.language import tr
from matchdesk.store.database import DamagedProjectError, Database
from matchdesk.store.migrations import migrate, newest_format

FILE_NAME = "project.sqlite"

_APPLICATION_ID = 0x4D44534B  # "MDSK"
_SCHEMA = Path(__file__).with_name("schema")


class Project:
    """An open project. Close it, or use it in a `with` block."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        if not is_project(self.folder):
            raise UserError(tr("There is no MatchDesk project in {folder}.", folder=folder))
        self._lock = lock_project(self.folder)
        self.db = Database(self.folder / FILE_NAME)
        try:
            self._bring_up_to_date()
            self.db.value("PRAGMA journal_mode = WAL")
            discard_drafts(self.folder)
        except BaseException:
            self.close()
            raise

    @property
    def name(self) -> str:
        return self.folder.name

    def subfolder(self, name: str) -> Path:
        """One of the project's own folders, made if it is missing."""
        folder = self.folder / name
        with disk_errors(folder):
            folder.mkdir(exist_ok=True)
        return folder

    def close(self) -> None:
        self.db.close()
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _bring_up_to_date(self) -> None:
        if self.db.value("PRAGMA application_id") != _APPLICATION_ID:
            raise DamagedProjectError(self.folder)
        stored = self.db.value("PRAGMA user_version")
        if stored > newest_format():
            raise UserError(
                tr("This project was made by a newer MatchDesk. Update MatchDesk to open it.")
            )
        if stored < newest_format():
            migrate(self.db, stored)


def is_project(folder: Path) -> bool:
    return (folder / FILE_NAME).is_file()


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
