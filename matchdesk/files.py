"""Writing whole files or none, and naming the cause when the disk refuses."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.language import tr


@contextmanager
def disk_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` while using `path` into a message for the user."""
    try:
        yield
    except OSError as error:
        raise UserError(_cause(error, path)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft file to write, which takes the place of `path` only once it is whole."""
    draft = _draft_beside(path)
    with disk_errors(path):
        try:
            draft.touch()
            yield draft
            _flush(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    """As `replacing`, for a folder. The caller makes sure that an old `path` may go."""
    draft, old = _draft_beside(path), _draft_beside(path)
    with disk_errors(path):
        try:
            draft.mkdir(parents=True)
            yield draft
            for file in filter(Path.is_file, draft.rglob("*")):
                _flush(file)
            if path.exists():
                path.rename(old)
            draft.rename(path)
        finally:
            if old.exists() and not path.exists():
                old.rename(path)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)


def discard_drafts(folder: Path) -> None:
    """Clear away what a crash left half written in a folder that nobody else is using."""
    for draft in [*folder.glob(".draft-*"), *folder.glob("*/.draft-*")]:
        if draft.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
        else:
            with suppress(OSError):
                draft.unlink()


def _draft_beside(path: Path) -> Path:
    return path.absolute().with_name(f".draft-{uuid.uuid4().hex[:12]}{path.suffix}")


def _flush(file: Path) -> None:
    with file.open("rb+") as stream:
        os.fsync(stream.fileno())


def _cause(error: OSError, path: Path) -> str:
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR if not path.parent.is_dir():
            return tr("The folder {folder} does not exist.", folder=path.parent)
        case errno.ENOENT:
            return tr("{path} does not exist.", path=path)
        case errno.EISDIR:
            return tr("{path} is a folder, not a file.", path=path)
        case errno.ENOSPC:
            return tr("The disk is full, so {path} could not be saved.", path=path)
        case errno.EACCES | errno.EPERM | errno.EROFS | errno.EBUSY:
            return tr(
                "{path} is open in another program, such as Excel or WPS, or its folder is "
                "read-only. Close it, or choose another place.",
                path=path,
            )
    return tr("{path} could not be used: {cause}", path=path, cause=error.strerror or error)
