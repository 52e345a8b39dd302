"""Files, folders and zips as one list of uploads. A zip is never unpacked to disk."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath

from matchdesk.documents.readers import limits
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr

_LITTER = {"thumbs.db", "desktop.ini", "__macosx"}
_DOCUMENT_MARKS = {"[Content_Types].xml", "word/document.xml", "OFD.xml", "mimetype"}
_UTF8_NAME = 0x800
# A broken directory can also send zipfile to a negative offset, or to an unknown method.
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    ValueError,
    NotImplementedError,
    OSError,
)


@dataclass(frozen=True)
class Upload:
    path: PurePosixPath  # from the file or folder that was given, with a zip as a folder
    origin: Path  # the file on disk
    inside: str  # the path within `origin`, if that is a zip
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


def is_document(archive: zipfile.ZipFile) -> bool:
    """Whether this is a document in zip form, and not a zip of documents."""
    return not _DOCUMENT_MARKS.isdisjoint(archive.namelist())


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
    try:
        with disk_errors(upload.origin), upload.origin.open("rb") as stream:
            if stream.read(2) != b"PK" or is_document(zipfile.ZipFile(stream)):
                return [upload]
        files = list(_Unpacker().entries(upload, partial(zipfile.ZipFile, upload.origin), 1))
        if not files:
            raise UserError(tr("The zip holds no files."))
    except ZIP_ERRORS:
        return [upload]  # the reader will say what is wrong with it
    except UserError as error:
        return [Upload(upload.path, upload.origin, "", _failing(error))]
    return files


class _Unpacker:
    """Lists one zip and the zips inside it, against limits that they all share."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def entries(
        self, outer: Upload, open_zip: Callable[[], zipfile.ZipFile], depth: int
    ) -> Iterator[Upload]:
        with open_zip() as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        self._count(entries, depth)
        for parts, entry in sorted(((_parts(e), e) for e in entries), key=lambda named: named[0]):
            if not parts or _is_litter(parts):
                continue
            upload = Upload(
                outer.path.joinpath(*parts),
                outer.origin,
                str(PurePosixPath(outer.inside, *parts)),
                partial(_read_entry, open_zip, entry),
            )
            if upload.path.suffix.lower() == ".zip" and _opens(upload):
                yield from self.entries(upload, partial(_open_inner, upload.load), depth + 1)
            else:
                yield upload

    def _count(self, entries: list[zipfile.ZipInfo], depth: int) -> None:
        self._files += len(entries)
        self._bytes += sum(entry.file_size for entry in entries)
        limits.check_size(self._bytes, limits.ZIP_BYTES)
        if self._files > limits.ZIP_FILES:
            raise UserError(
                tr("The zip holds more than the limit of {limit} files.", limit=limits.ZIP_FILES)
            )
        if depth > limits.ZIP_DEPTH:
            raise UserError(
                tr("Zips are nested more than {limit} deep in this one.", limit=limits.ZIP_DEPTH)
            )


def _opens(upload: Upload) -> bool:
    try:
        return not is_document(_open_inner(upload.load))
    except (UserError, *ZIP_ERRORS):
        return False


def _open_inner(load: Callable[[], bytes]) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(_last_loaded(load)))


@lru_cache(maxsize=1)
def _last_loaded(load: Callable[[], bytes]) -> bytes:
    """Files are read in order, so this unpacks an inner zip once for all that it holds."""
    return load()


def _parts(entry: zipfile.ZipInfo) -> list[str]:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # Windows writes names in GBK and macOS in UTF-8, and neither says so.
        stored = entry.orig_filename.encode("cp437")
        try:
            name = stored.decode("utf-8")
        except UnicodeDecodeError:
            name = stored.decode("gb18030", "replace")
    return [part for part in name.replace("\\", "/").split("/") if part not in ("", ".", "..")]


def _read_entry(open_zip: Callable[[], zipfile.ZipFile], entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise limits.encrypted()
    limits.check_size(entry.file_size)
    try:
        with open_zip() as archive, archive.open(entry) as stream:
            return stream.read(entry.file_size)
    except ZIP_ERRORS as error:
        raise limits.damaged() from error
