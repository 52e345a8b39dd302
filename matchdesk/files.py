"""Writing whole files or none, and naming the cause when the disk refuses."""

import errno
import os
import shutil
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.language import tr

_DRAFTS = ".draft-" + "[0-9a-f]" * 12 + "*"
_SECONDS_UNTIL_ABANDONED = 3600
# Virus scanners, sync programs and Excel hold a file for a moment, and Windows then refuses it.
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


@contextmanager
def disk_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` while using `path` into a message for the user."""
    try:
        yield
    except OSError as error:
        raise UserError(_cause(error, path)) from error


def check_writable(path: Path) -> None:
    """Refuse at once a place where `path` cannot be made.

    `tempfile` must not be asked: on Windows it takes a refusal for a name in use, for hours.
    """
    with disk_errors(path):
        draft = _draft_beside(path)
        draft.touch()
        remove(draft)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft file to write, which takes the place of `path` only once it is whole."""
    draft = _draft_beside(path)
    with disk_errors(path):
        try:
            draft.touch()
            yield draft
            _flush(draft)
            rename(draft, path)
        finally:
            with suppress(OSError):
                remove(draft)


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
                rename(path, old)
            rename(draft, path)
        finally:
            if old.exists() and not path.exists():
                rename(old, path)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """An empty folder in `parent`, which is gone afterwards."""
    folder = _draft_beside(parent / "scratch")
    with disk_errors(parent):
        folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def save_bytes(path: Path, content: bytes | memoryview) -> None:
    """For a file among the user's own, where a draft should exist for a moment only."""
    for draft in path.absolute().parent.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                draft.unlink()
    with replacing(path) as draft:
        draft.write_bytes(content)


def rename(source: Path, target: Path) -> None:
    """Over `target` if that is a file, waiting a little for a program that holds either."""
    _patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    """A file or a folder, if it is there, waiting a little for a program that holds it."""
    if path.is_dir() and not path.is_symlink():
        _patiently(lambda: shutil.rmtree(path))
    else:
        _patiently(lambda: path.unlink(missing_ok=True))


def discard_drafts(folder: Path) -> None:
    """Clear away what a crash left half written in a folder that nobody else is using."""
    for draft in [*folder.glob(".draft-*"), *folder.glob("*/.draft-*")]:
        with suppress(OSError):
            remove(draft)


def _patiently(action: Callable[[], object]) -> None:
    for seconds in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            action()
            return
        time.sleep(seconds)
    action()


def _draft_beside(path: Path) -> Path:
    return path.absolute().with_name(f".draft-{uuid.uuid4().hex[:12]}{path.suffix}")


def _flush(file: Path) -> None:
    def flush() -> None:
        with file.open("rb+") as stream:
            os.fsync(stream.fileno())

    _patiently(flush)


def _cause(error: OSError, path: Path) -> str:
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR if not path.parent.is_dir():
            return tr("The folder {folder} does not exist.", folder=path.parent)
        case errno.ENOENT:
            return tr("{path} does not exist.", path=path)
        case errno.EISDIR:
            return tr("{path} is a folder, not a file.", path=path)
        case errno.ENOSPC | errno.EDQUOT:
            return tr("The disk is full, so {path} could not be saved.", path=path)
        case errno.EACCES | errno.EPERM | errno.EROFS if not os.path.lexists(path):
            return tr(
                "Nothing can be saved in the folder {folder}. Choose another place.",
                folder=path.absolute().parent,
            )
        case errno.EACCES | errno.EPERM | errno.EROFS | errno.EBUSY:
            return tr(
                "{path} is open in another program, such as Excel, WPS or a virus scanner, or you "
                "have no right to it. Close that program, or choose another place.",
                path=path,
            )
    return tr("{path} could not be used: {cause}", path=path, cause=error.strerror or error)
