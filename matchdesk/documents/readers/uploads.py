"""Files, folders and archives as one list of uploads."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath

from matchdesk.documents.readers import archives, limits
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr

_LITTER = {"thumbs.db", "desktop.ini", "__macosx"}
_ARCHIVES = {".zip", ".7z", ".rar"}
_DOCUMENTS = {".docx", ".doc", ".wps", ".rtf", ".pdf", ".ofd", ".txt", ".xlsx", ".xls", ".et"}
_DOCUMENTS |= {".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp", ".gif", ".heic"}


@dataclass(frozen=True)
class Upload:
    path: PurePosixPath  # from the file or folder that was given, with an archive as a folder
    origin: Path  # the file on disk
    inside: str  # the path within `origin`, if that is an archive
    load: Callable[[], bytes]  # raises UserError with the cause

    @property
    def case(self) -> str:
        """The folder that the file is in, which stands for one applicant."""
        return "/".join(self.path.parts[:-1])

    @property
    def location(self) -> str:
        return f"{self.origin}/{self.inside}" if self.inside else str(self.origin)


def find_uploads(paths: Iterable[Path]) -> list[Upload]:
    """Every file under `paths`. One that cannot be opened is listed too, and fails on `load`."""
    uploads: list[Upload] = []
    for path in paths:
        with disk_errors(path):
            path.stat()
            files = sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
        for file in files:
            name = PurePosixPath(path.resolve().name, *file.relative_to(path).parts)
            if file == path or not _is_litter(file.relative_to(path).parts):
                uploads += _expand(Upload(name, file, "", partial(_read_file, file)))
    return uploads


def name_to_open(name: str) -> str:
    """A name that is safe on any system. Opening an upload must never start a program."""
    path = PurePosixPath(re.sub(r'[\\/:*?"<>|\0-\x1f]', " ", name))
    if path.suffix.lower() not in _DOCUMENTS:
        raise UserError(tr("A file of this kind is not opened from here. Save a copy of it."))
    return path.stem[-60:] + path.suffix


def _is_litter(parts: Iterable[str]) -> bool:
    return any(part.startswith((".", "~$")) or part.lower() in _LITTER for part in parts)


def _read_file(file: Path) -> bytes:
    with disk_errors(file):
        limits.check_size(file.stat().st_size)
        return file.read_bytes()


def _failing(error: UserError) -> Callable[[], bytes]:
    def load() -> bytes:
        raise error

    return load


def _expand(upload: Upload) -> list[Upload]:
    """An archive that is damaged or past a limit is one upload, which fails with the cause."""
    try:
        with disk_errors(upload.origin), upload.origin.open("rb") as stream:
            packed = archives.is_archive(stream.read(archives.SIGNATURE_BYTES))
        if not packed or (entries := archives.list_entries(upload.origin)) is None:
            return [upload]
        if files := list(_Unpacker().uploads(upload, entries, 1)):
            return files
        raise UserError(tr("The archive holds no files."))
    except UserError as error:
        return [replace(upload, load=_failing(error))]


class _Unpacker:
    """Lists one archive and those inside it, against limits that they all share."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def uploads(self, outer: Upload, entries: list[archives.Entry], depth: int) -> Iterator[Upload]:
        self._count(entries, depth)
        for entry in sorted(entries, key=_parts):
            if not (parts := _parts(entry)) or _is_litter(parts):
                continue
            inside = str(PurePosixPath(outer.inside, *parts))
            upload = Upload(outer.path.joinpath(*parts), outer.origin, inside, entry.load)
            inner = None
            if upload.path.suffix.lower() in _ARCHIVES:
                try:
                    inner = archives.list_entries(partial(_last_loaded, entry.load))
                except UserError as error:
                    upload = replace(upload, load=_failing(error))
            yield from self.uploads(upload, inner, depth + 1) if inner else [upload]

    def _count(self, entries: list[archives.Entry], depth: int) -> None:
        self._files += len(entries)
        self._bytes += sum(entry.size for entry in entries)
        limits.check_size(self._bytes, limits.ARCHIVE_BYTES)
        if self._files > (most := limits.ARCHIVE_FILES):
            raise UserError(
                tr("The archive holds more than the limit of {limit} files.", limit=most)
            )
        if depth > (most := limits.ARCHIVE_DEPTH):
            raise UserError(
                tr("Archives are nested more than {limit} deep in this one.", limit=most)
            )


@lru_cache(maxsize=1)
def _last_loaded(load: Callable[[], bytes]) -> bytes:
    """Files are read in order, so this unpacks an inner archive once for all that it holds."""
    return load()


def _parts(entry: archives.Entry) -> list[str]:
    parts = entry.name.replace("\\", "/").split("/")
    return [part for part in parts if part not in ("", ".", "..")]
