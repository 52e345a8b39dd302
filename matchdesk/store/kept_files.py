"""The files that a project keeps beside its database, and clearing away those it has lost."""

import hashlib
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import discard_drafts, disk_errors, remove, replacing
from matchdesk.store.database import Database
from matchdesk.store.project import BACKUPS, Project, stored_format

# For each folder: how MatchDesk names what it puts there, and the columns that hold those names.
_FOLDERS = {
    "originals": (r"[0-9a-f]{12}-.*", {"imports": "original"}),
    "models": (r"[0-9a-f]{12}", {"models": "folder"}),
    "documents": (
        r"[0-9a-f]{64}",
        dict.fromkeys(["uploads", "upload_pages", "templates"], "digest"),
    ),
    "runs": (r"\d+", {"runs": "id"}),
}


@contextmanager
def keeping_original(project: Project, path: Path | None) -> Iterator[str | None]:
    """Copy an imported file into the project and yield its name there, to be recorded."""
    if path is None:
        yield None
        return
    with disk_errors(path), path.open("rb") as stream:
        name = f"{hashlib.file_digest(stream, 'sha256').hexdigest()[:12]}-{path.name}"
    copy = project.subfolder("originals") / name
    is_new = not copy.exists()
    with replacing(copy) as draft:
        shutil.copyfile(path, draft)
    try:
        yield name
    except BaseException:
        if is_new:
            with suppress(OSError):
                remove(copy)
        raise


def discard_leftovers(project: Project) -> None:
    """Delete what a crash, a restore or an erasure left, and neither a record nor a backup names.

    No job may be writing to the project.
    """
    discard_drafts(project.folder)
    for name, (pattern, columns) in _FOLDERS.items():
        folder = project.folder / name
        ours = {path.name for path in folder.glob("*") if re.fullmatch(pattern, path.name)}
        unused = ours - _named_in(project.db, columns)
        # A run's number is given out again after a restore, and must not find old checkpoints.
        for backup in () if name == "runs" else (project.folder / BACKUPS).glob("*"):
            unused = _not_named_in(backup, columns, unused)
        for leftover in unused:
            with disk_errors(folder / leftover):
                remove(folder / leftover)


def _not_named_in(backup: Path, columns: Mapping[str, str], names: set[str]) -> set[str]:
    """A backup that cannot be read may name any of them."""
    if not names or not backup.is_file():
        return set()
    try:
        with closing(Database(backup, read_only=True)) as db:
            stored_format(db)
            return names - _named_in(db, columns)
    except UserError:
        return set()


def _named_in(db: Database, columns: Mapping[str, str]) -> set[str]:
    """A backup of an older format lacks some tables."""
    tables = columns.keys() & db.column("SELECT name FROM sqlite_master")
    return {str(name) for one in tables for name in db.column(f"SELECT {columns[one]} FROM {one}")}
