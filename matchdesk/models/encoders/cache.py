"""Sentence vectors kept on disk, so that a text is encoded once."""

import contextlib
import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from matchdesk.models.protocols import Floats

_KEYS_AT_ONCE = 900  # older SQLite takes 999 parameters
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class VectorCache:
    """One SQLite file for each set of weights. It holds digests, never the texts.

    A cache only saves time, so a full, locked or read-only one is passed over, and a damaged one
    is started again.
    """

    def __init__(self, folder: Path, weights: str) -> None:
        self._file = folder / f"vectors-{weights}.sqlite"

    def read(self, texts: Sequence[str]) -> dict[str, Floats]:
        """The vectors of those `texts` that are here."""
        found = {}
        with self._database() as database:
            for start in range(0, len(texts), _KEYS_AT_ONCE):
                wanted = {_key(text): text for text in texts[start : start + _KEYS_AT_ONCE]}
                marks = ",".join("?" * len(wanted))
                query = f"SELECT key, vector, checksum FROM vectors WHERE key IN ({marks})"
                for key, vector, checksum in database.execute(query, list(wanted)):
                    if isinstance(vector, bytes) and zlib.crc32(key + vector) == checksum:
                        found[wanted[key]] = np.frombuffer(vector, np.float32)
        return found

    def write(self, texts: Sequence[str], vectors: Floats) -> None:
        rows = zip(map(_key, texts), map(np.ndarray.tobytes, vectors), strict=True)
        with self._database() as database, database:
            database.executemany(
                "INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)",
                ((key, vector, zlib.crc32(key + vector)) for key, vector in rows),
            )

    @contextlib.contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            database = _connect(self._file)
        except (OSError, sqlite3.Error) as error:
            self._discard_if_damaged(error)
            database = _connect(":memory:")
        try:
            with contextlib.closing(database):
                yield database
        except sqlite3.Error as error:
            self._discard_if_damaged(error)

    def _discard_if_damaged(self, error: Exception) -> None:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            with contextlib.suppress(OSError):
                self._file.unlink()


def _connect(file: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(file, timeout=1)
    try:
        database.executescript(
            "PRAGMA page_size = 16384; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, checksum INT)"
        )
    except sqlite3.Error:
        database.close()
        raise
    return database


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()
