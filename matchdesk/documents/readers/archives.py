"""Zip, 7z and RAR files behind one interface. Nothing is ever unpacked to disk."""

import copy
import io
import lzma
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, NamedTuple

from matchdesk.documents.readers import limits

ArchiveFile = Path | Callable[[], bytes]
"""A file on disk, or a way to load one that is inside another archive."""

SIGNATURE_BYTES = 6
_ZIP, _SEVEN_ZIP, _RAR = b"PK", b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07"
_DOCUMENT_MARKS = {"[content_types].xml", "word/document.xml", "ofd.xml", "mimetype"}
_DEFLATE_64 = 9  # what Windows' own zip uses for large files
_CHUNK = 1 << 12
# A broken directory can also send a reader to a negative offset, or to an unknown method.
ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    NotImplementedError,
    OSError,
)


class Entry(NamedTuple):
    name: str
    size: int
    load: Callable[[], bytes]  # raises UserError with the cause


def is_archive(start: bytes) -> bool:
    """By the first `SIGNATURE_BYTES`. A docx or OFD is a zip too."""
    return start.startswith((_ZIP, _SEVEN_ZIP, _RAR))


def list_entries(source: ArchiveFile) -> list[Entry] | None:
    """The files in an archive, or None if `source` is a single document."""
    with _explained(), _stream(source) as stream:
        start = stream.read(SIGNATURE_BYTES)
        stream.seek(0)
        if start.startswith(_SEVEN_ZIP):
            return _list_7z(source, stream)
        if start.startswith(_RAR):
            return _list_rar(source, stream)
        if not start.startswith(_ZIP) or is_document(archive := open_zip(stream)):
            return None
        return [
            Entry(entry.filename, entry.file_size, partial(_read_zip, source, entry))
            for entry in archive.infolist()
            if not entry.filename.endswith(("/", "\\"))
        ]


def open_zip(stream: IO[bytes]) -> zipfile.ZipFile:
    # macOS writes names in UTF-8 and Chinese Windows in GBK, and neither says so.
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(stream, metadata_encoding=encoding)
    return zipfile.ZipFile(stream)


def is_document(archive: zipfile.ZipFile) -> bool:
    """Whether this is a document in zip form, and not a zip of documents."""
    names = (name.replace("\\", "/").lstrip("/").lower() for name in archive.namelist())
    return not _DOCUMENT_MARKS.isdisjoint(names)


def read_zip_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise limits.encrypted()
    limits.check_size(entry.file_size)
    if entry.compress_type == _DEFLATE_64:
        return _inflate_64(archive, entry)
    with archive.open(entry) as stream:
        return stream.read(entry.file_size)


@contextmanager
def _explained(
    *errors: type[Exception], locked: tuple[type[Exception], ...] = ()
) -> Iterator[None]:
    damage: tuple[type[Exception], ...] = (*ERRORS, *errors)
    try:
        yield
    except locked as error:
        raise limits.encrypted() from error
    except damage as error:
        raise limits.damaged() from error


def _stream(source: ArchiveFile) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source())


def _read_zip(source: ArchiveFile, entry: zipfile.ZipInfo) -> bytes:
    with _explained(), _stream(source) as stream:
        return read_zip_entry(open_zip(stream), entry)


def _inflate_64(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    import inflate64

    packed = copy.copy(entry)
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, entry.compress_size
    del packed.CRC  # which is that of the unpacked bytes
    inflater, data = inflate64.Inflater(), bytearray()
    with archive.open(packed) as stream:
        while len(data) <= entry.file_size and (chunk := stream.read(_CHUNK)):
            data += inflater.inflate(chunk)
    if zlib.crc32(data) != entry.CRC:
        raise limits.damaged()
    return bytes(data)


# 7z and RAR files are often solid: a file can be unpacked only after all those before it. So
# they are unpacked a batch at a time, and the last batch is kept.

_Unpack = Callable[[ArchiveFile, tuple[str, ...]], dict[str, bytes]]


class _Batch:
    def __init__(self, source: ArchiveFile, unpack: _Unpack) -> None:
        self.source, self.unpack = source, unpack
        self.names: list[str] = []
        self.size = 0


def _in_batches(source: ArchiveFile, unpack: _Unpack, sizes: dict[str, int]) -> list[Entry]:
    entries, batch = [], _Batch(source, unpack)
    for name, size in sorted(sizes.items()):
        if batch.size + size > limits.FILE_BYTES:
            batch = _Batch(source, unpack)
        batch.names.append(name)
        batch.size += size
        entries.append(Entry(name, size, partial(_read_batched, batch, name)))
    return entries


def _read_batched(batch: _Batch, name: str) -> bytes:
    limits.check_size(batch.size)
    if name not in (files := _unpacked(batch)):
        raise limits.damaged()
    return files[name]


@lru_cache(maxsize=1)
def _unpacked(batch: _Batch) -> dict[str, bytes]:
    return batch.unpack(batch.source, tuple(batch.names))


def _list_7z(source: ArchiveFile, stream: IO[bytes]) -> list[Entry]:
    import py7zr
    from py7zr.exceptions import ArchiveError, PasswordRequired

    with _explained(ArchiveError, locked=(PasswordRequired,)), py7zr.SevenZipFile(stream) as file:
        if file.needs_password():
            raise limits.encrypted()
        sizes = {entry.filename: entry.uncompressed for entry in file.list() if entry.is_file}
    return _in_batches(source, _unpack_7z, sizes)


def _unpack_7z(source: ArchiveFile, names: tuple[str, ...]) -> dict[str, bytes]:
    import py7zr
    from py7zr.exceptions import ArchiveError
    from py7zr.io import BytesIOFactory

    files = BytesIOFactory(limits.FILE_BYTES)
    with _explained(ArchiveError), _stream(source) as stream, py7zr.SevenZipFile(stream) as file:
        file.extract(targets=list(names), factory=files)
    for product in files.products.values():
        product.seek(0)
    return {name: product.read() for name, product in files.products.items()}


def _list_rar(source: ArchiveFile, stream: IO[bytes]) -> list[Entry]:
    import rars  # type: ignore[import-untyped]

    limits.check_size(stream.seek(0, io.SEEK_END), limits.ARCHIVE_BYTES)
    stream.seek(0)
    with _explained(rars.Error, locked=(rars.PasswordRequired,)):
        archive = rars.RarFile.from_bytes(stream.read(), options=_rar_options())
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    if any(entry.is_encrypted for entry in entries):
        raise limits.encrypted()
    return _in_batches(source, _unpack_rar, {entry.filename: entry.file_size for entry in entries})


def _unpack_rar(source: ArchiveFile, names: tuple[str, ...]) -> dict[str, bytes]:
    import rars

    with _explained(rars.Error), _stream(source) as stream:
        archive = rars.RarFile.from_bytes(stream.read(), options=_rar_options())
        return dict(zip(names, archive.read_many(names, options=_rar_options()), strict=True))


def _rar_options() -> object:
    import rars

    return rars.ReadOptions(max_total_output_bytes=limits.ARCHIVE_BYTES)
