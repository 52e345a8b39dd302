"""The files that a project keeps beside its database, and clearing away those it has lost."""

import hashlib
import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import discard_drafts, disk_errors, remove, replacing
from matchdesk.store.database import Database
from matchdesk.store.project import BACKUPS, Project

# For each folder: how MatchDesk names what it puts there, and which of those names are in use.
_FOLDERS = {
    "originals": (r"[0-9a-f]{12}-.*", "SELECT original FROM imports"),
    "models": (r"[0-9a-f]{12}", "SELECT folder FROM models"),
    "documents": (r"[0-9a-f]{64}", "SELECT digest FROM uploads UNION SELECT digest FROM templates"),
    "runs": (r"\d+", "SELECT CAST(id AS TEXT) FROM runs"),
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
    for name, (pattern, in_use) in _FOLDERS.items():
        folder = project.folder / name
        ours = {path.name for path in folder.glob("*") if re.fullmatch(pattern, path.name)}
        unused = ours.difference(project.db.column(in_use))
        # A run's number is given out again after a restore, and must not find old checkpoints.
        for backup in () if name == "runs" else (project.folder / BACKUPS).glob("*"):
            unused = _not_named_in(backup, in_use, unused)
        for leftover in unused:
            with disk_errors(folder / leftover):
                remove(folder / leftover)


def _not_named_in(backup: Path, in_use: str, names: set[str]) -> set[str]:
    """A backup that cannot be read may name any of them."""
    if not names or not backup.is_file():
        return set()
    try:
        with closing(Database(backup, read_only=True)) as db:
            return names.difference(db.column(in_use)) if db.value("PRAGMA user_version") else set()
    except UserError:
        return set()
