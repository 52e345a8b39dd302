"""The SQLite file, shared by the window's thread and its workers."""

import json
import shutil
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from matchdesk.errors import UserError
from matchdesk.language import tr

Values = Sequence[object] | Mapping[str, object]

_SECONDS_TO_WAIT_FOR_A_WRITER = 60
_BYTES_LEFT_ON_A_FULL_DISK = 1 << 20
_EMPTY_THE_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"  # its first value says whether it was blocked


class DamagedProjectError(UserError):
    """The project's file cannot be read; a backup may help."""

    def __init__(self, folder: Path, message: str = "") -> None:
        super().__init__(message or tr("The project in {folder} is damaged.", folder=folder))
        self.folder = folder


class Database:
    """One connection per thread. With a write-ahead log, a long job never blocks a reader."""

    def __init__(self, file: Path, *, read_only: bool = False) -> None:
        self.file, self._read_only = file, read_only
        self._identities: dict[Path, tuple[int, int]] = {}
        self._connections: dict[int, sqlite3.Connection] = {}

    def all(self, sql: str, values: Values = ()) -> list[Any]:
        with self._plain_errors():
            return self._connection().execute(sql, values).fetchall()

    def column(self, sql: str, values: Values = ()) -> list[Any]:
        with self._plain_errors():
            return [row[0] for row in self._connection().execute(sql, values)]

    def value(self, sql: str, values: Values = ()) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.column(sql, values)), None)

    def run(self, sql: str, values: Values = ()) -> int:
        """Run one statement, and return the id of the row that it inserted, if any."""
        with self._plain_errors():
            connection = self._connection()
            row_id = connection.execute(sql, values).lastrowid or 0
            if not connection.in_transaction:
                self._check_in_place()
            return row_id

    def run_each(self, sql: str, rows: Iterable[Values]) -> None:
        with self.transaction():
            self._connection().executemany(sql, rows)

    def run_script(self, script: str) -> None:
        with self._plain_errors():
            self._connection().executescript(script)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when it ends. An inner one joins the outer."""
        with self._plain_errors():
            connection = self._connection()
            if connection.in_transaction:
                yield
                return
            self._check_in_place()
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield
            self._check_in_place()

    def check(self, *, thoroughly: bool = False) -> None:
        """Read the whole file, to find damage that no query has met yet."""
        if self.value(f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)") != "ok":
            raise DamagedProjectError(self.file.parent)

    def copy_from(self, source: "Database") -> None:
        """Take over all that `source` holds, in one transaction."""
        with self._plain_errors():
            source._connection().backup(self._connection())

    def compact(self) -> None:
        """Leave nothing that was deleted in a free page or in the log."""
        for statement in (_EMPTY_THE_LOG, "VACUUM", _EMPTY_THE_LOG):
            if self.value(statement):
                raise UserError(tr("Another program is reading {path}. Close it.", path=self.file))

    def close(self) -> None:
        while self._connections:
            self._connections.popitem()[1].close()
        self._identities.clear()

    def _check_in_place(self) -> None:
        """On Linux, SQLite would go on writing to a deleted or replaced file without a word."""
        if not self.file.exists():
            raise UserError(self._unwritable())
        for file in (self.file, self.file.with_name(f"{self.file.name}-wal")):
            identity = None
            with suppress(OSError):
                status = file.stat()
                identity = status.st_dev, status.st_ino
                self._identities.setdefault(file, identity)
            if self._identities.get(file) != identity:
                raise UserError(
                    tr(
                        "Another program, such as a cloud drive, replaced the files in {folder} "
                        "while the project was open, so this was not saved. Close the project and "
                        "open it again, and keep it out of synchronised folders.",
                        folder=self.file.parent,
                    )
                )

    def _has_no_room(self) -> bool:
        """SQLite says "full" only for the file itself, and not for its log or index."""
        with suppress(OSError):
            return shutil.disk_usage(self.file.parent).free < _BYTES_LEFT_ON_A_FULL_DISK
        return False

    def _unwritable(self) -> str:
        return tr(
            "The project in {folder} cannot be written. The folder may be read-only, or its disk "
            "removed.",
            folder=self.file.parent,
        )

    def _connection(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._connections:
            self._check_in_place()
            connection = sqlite3.connect(
                self.file,
                timeout=_SECONDS_TO_WAIT_FOR_A_WRITER,
                isolation_level=None,
                check_same_thread=False,  # only so that `close` can reach every thread's
            )
            self._connections[thread] = connection
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF;"
                f"PRAGMA query_only = {self._read_only}"
            )
        return self._connections[thread]

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            # The low byte is the primary result code.
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                    raise DamagedProjectError(self.file.parent) from error
                case sqlite3.SQLITE_FULL:
                    message = _disk_is_full()
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
                    message = _disk_is_full() if self._has_no_room() else self._unwritable()
                case _:
                    raise
            raise UserError(message) from error


def _disk_is_full() -> str:
    return tr("The disk is full. Free some space, and try again.")


to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
