"""The SQLite file, shared by the window's thread and its workers."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from matchdesk.errors import UserError
from matchdesk.language import tr

Values = Sequence[object] | Mapping[str, object]

_SECONDS_TO_WAIT_FOR_A_WRITER = 60


class DamagedProjectError(UserError):
    """The project's file cannot be read; a backup may help."""

    def __init__(self, folder: Path) -> None:
        super().__init__(tr("The project in {folder} is damaged.", folder=folder))
        self.folder = folder


class Database:
    """One connection per thread. With a write-ahead log, a long job never blocks a reader."""

    def __init__(self, file: Path) -> None:
        self.file = file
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
            return self._connection().execute(sql, values).lastrowid or 0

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
            self._check_present()
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    def check(self) -> None:
        """Read the whole file, to find damage that no query has met yet."""
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise DamagedProjectError(self.file.parent)

    def close(self) -> None:
        while self._connections:
            self._connections.popitem()[1].close()

    def _check_present(self) -> None:
        """On Linux, SQLite would go on writing to a deleted file as if all were well."""
        if not self.file.exists():
            raise UserError(self._unwritable())

    def _unwritable(self) -> str:
        return tr(
            "The project in {folder} cannot be written. The folder may be read-only, or its disk "
            "removed.",
            folder=self.file.parent,
        )

    def _connection(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._connections:
            self._check_present()
            connection = sqlite3.connect(
                self.file,
                timeout=_SECONDS_TO_WAIT_FOR_A_WRITER,
                isolation_level=None,
                check_same_thread=False,  # only so that `close` can reach every thread's
            )
            self._connections[thread] = connection
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF"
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
                    message = tr("The disk is full. Free some space, and try again.")
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
                    message = self._unwritable()
                case _:
                    raise
            raise UserError(message) from error


to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
