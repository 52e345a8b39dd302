"""Erasing rows and texts for good: the one exception to keeping every original and every label.

What goes with a row is read from the schema, so a new table is covered by naming its columns:

- `row_id`, `match_id` or `*_row_id`: the record goes if it names an erased row.
- `text` or `text_*`: the record goes if it holds an erased text.
- `note`: whatever it quotes from an erased row is cut out.

A text or a cell that another row also holds is not erased. Hashes of what went are kept, so that
no undo and no old file brings it back.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from matchdesk.store.arrivals import recognition_keys
from matchdesk.store.backups import note_purge_due
from matchdesk.store.database import to_json
from matchdesk.store.datasets import Dataset, Row, get_dataset, get_rows
from matchdesk.store.groups import forget_rows
from matchdesk.store.imports import imports_holding
from matchdesk.store.keys import text_key
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.tables.cells import plain_text
from matchdesk.tables.vocabulary import loose

_IN = "IN (SELECT value FROM json_each(?))"
_COLUMNS = """SELECT own.name, field.name
              FROM sqlite_master AS own, pragma_table_info(own.name) AS field
              WHERE own.type = 'table' AND own.name != 'rows' AND field.type = ?"""
_NO_TABLE = 0
_TEXT = r"text(_\w+)?"
_JSON = {"outcomes": "value", "runs": "examples"}  # such a record goes if any string in it would
_SHORTEST_NAME, _SHORTEST_CODE, _SHORTEST_SENTENCE = 2, 5, 8


def erase_row_versions(project: Project, dataset_id: int, row_ids: Sequence[int]) -> None:
    """From the database. `purge_history` must follow, for the files."""
    db, ids = project.db, [to_json(row_ids)]
    with db.transaction():
        rows = get_rows(project, row_ids)
        earlier_cells = db.column(f"SELECT value FROM cell_history WHERE row_id {_IN}", ids)
        _remember(project, get_dataset(project, dataset_id), rows)
        drop_originals(project, imports_holding(project, dataset_id, row_ids))
        forget_rows(project, dataset_id, row_ids)
        for table, column in _columns(project, "INTEGER", r"(\w+_)?row_id|match_id"):
            db.run(f"DELETE FROM {table} WHERE {column} {_IN}", ids)
        db.run(f"DELETE FROM rows WHERE id {_IN}", ids)
        cells = [*earlier_cells, *(cell for row in rows for cell in row.cells)]
        _erase_words(project, [row.text for row in rows], cells, dataset_id)


def erase_rowless_texts(project: Project, texts: Sequence[str]) -> None:
    """As `erase_row_versions`, for some of the `rowless_texts`."""
    with project.db.transaction():
        _erase_words(project, texts, [], _NO_TABLE)


def rowless_texts(project: Project) -> list[str]:
    """Those that no table holds: callers' questions, and the texts of imported labels."""
    texts = dict.fromkeys(
        text
        for table, column in _columns(project, "TEXT", _TEXT)
        for text in _values(project, table, column)
    )
    held = _in_rows(project, texts)
    return [text for text in texts if text not in held]


def tables_repeating(project: Project, row_ids: Sequence[int]) -> list[str]:
    """The names of the tables in which other rows have the text of one of these."""
    return project.db.column(
        """SELECT name FROM datasets WHERE id IN (
               SELECT dataset_id FROM rows WHERE text != ''
               AND id NOT IN (SELECT value FROM json_each(?1)) AND text_key IN (
                   SELECT text_key FROM rows WHERE id IN (SELECT value FROM json_each(?1))))""",
        [to_json(row_ids)],
    )


def drop_originals(project: Project, import_ids: Sequence[int]) -> None:
    """A row cannot be cut out of an untouched file, so the project's whole copy is let go."""
    project.db.run(
        f"""UPDATE imports SET original = NULL
            WHERE original IN (SELECT original FROM imports WHERE id {_IN})""",
        [to_json(import_ids)],
    )


def erasures(project: Project, *dataset_ids: int) -> int:
    """How often rows were erased from these tables, or from any, which outdates their results."""
    counts: dict[str, int] = read_setting(project, "erasures_by_table") or {}
    return sum(count for at, count in counts.items() if not dataset_ids or int(at) in dataset_ids)


def erased_texts(project: Project, texts: Iterable[str]) -> set[str]:
    """Those of `texts` that were erased, which an undo or an old file must not bring back."""
    if not erasures(project):
        return set()
    keys = {text: _wording_key(text) for text in texts}
    sql = f"SELECT key FROM erased_rows WHERE key {_IN}"
    known = set(project.db.column(sql, [to_json(list(keys.values()))]))
    erased = {text for text, key in keys.items() if key in known}
    return erased - _in_rows(project, erased)


def erased_rows(project: Project, dataset_id: int) -> dict[int, list[int]]:
    """For each of the `recognition_keys` of a table's erased rows, which of them had it."""
    rows = defaultdict(list)
    sql = "SELECT key, was FROM erased_rows WHERE dataset_id = ?"
    for key, was in project.db.all(sql, [dataset_id]):
        rows[key].append(was)
    return dict(rows)


def _remember(project: Project, dataset: Dataset, rows: Sequence[Row]) -> None:
    one_id = {row.number: row.id for row in rows}
    project.db.run_each(
        "INSERT OR IGNORE INTO erased_rows VALUES (?, ?, ?)",
        (
            (key, dataset.id, one_id[row.number])
            for row in rows
            for by_id in (True, False)
            for key in recognition_keys(dataset, dataset.cells(row), by_id)
        ),
    )


def _wording_key(text: str) -> int:
    """The same after a trip through Excel or a colleague's hands. Stored: never change it."""
    return text_key(loose(plain_text(text)))


def _in_rows(project: Project, texts: Iterable[str]) -> set[str]:
    sql = f"SELECT text FROM rows WHERE text_key {_IN}"
    return set(project.db.column(sql, [to_json(list(map(text_key, texts)))]))


class _ErasedWords:
    """Finds, in any text, what only the erased rows said."""

    def __init__(self, project: Project, texts: Sequence[str], cells: Iterable[str]) -> None:
        self._project = project
        self.texts = set(texts) - _in_rows(project, texts) - {""}
        words = {*self.texts, *cells}
        self._words = {
            word
            for word in words
            if len(word) >= (_SHORTEST_CODE if word.isascii() else _SHORTEST_NAME)
        }
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for word in self._words:
            self._lengths[word[:_SHORTEST_NAME]].add(len(word))
        self._is_gone: dict[str, bool] = {}

    def are_in(self, text: str) -> bool:
        """Whether `text` is an erased one, or holds a sentence or a long number of one."""
        return text in self.texts or any(self._quoted_in(text, _SHORTEST_SENTENCE))

    def cut_from(self, note: str) -> str:
        for word in sorted(self._quoted_in(note, _SHORTEST_NAME), key=len, reverse=True):
            note = note.replace(word, "…")
        return note

    def _quoted_in(self, text: str, shortest: int) -> Iterator[str]:
        for at in range(len(text)):
            for length in self._lengths.get(text[at : at + _SHORTEST_NAME], ()):
                word = text[at : at + length]
                if len(word) >= shortest and word in self._words and self._in_no_row(word):
                    yield word

    def _in_no_row(self, word: str) -> bool:
        if word not in self._is_gone:
            self._is_gone[word] = to_json(word)[1:-1] not in self._remaining
        return self._is_gone[word]

    @cached_property
    def _remaining(self) -> str:
        return "".join(self._project.db.column("SELECT json_quote(text) || cells FROM rows"))


def _erase_words(
    project: Project, texts: Sequence[str], cells: Iterable[str], dataset_id: int
) -> None:
    db, erased = project.db, _ErasedWords(project, texts, cells)
    gone = set(erased.texts)
    for table, column in _columns(project, "TEXT", _TEXT):
        found = set(filter(erased.are_in, _values(project, table, column)))
        db.run(f"DELETE FROM {table} WHERE {column} {_IN}", [to_json(list(found))])
        gone |= found
    for table, column in [*_columns(project, "TEXT", "note"), ("incidents", "name")]:
        notes = _values(project, table, column)
        cuts = {note: cut for note in notes if (cut := erased.cut_from(note)) != note}
        db.run_each(f"UPDATE {table} SET {column} = ?2 WHERE {column} = ?1", cuts.items())
        gone |= cuts.keys()
    for table, column in _JSON.items():
        for rowid, value in db.all(f"SELECT rowid, coalesce({column}, 'null') FROM {table}"):
            if any(map(erased.are_in, _strings(json.loads(value)))):
                db.run(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
    for import_id, skipped in db.all("SELECT id, skipped FROM imports WHERE skipped != '[]'"):
        lines = [[*line[:3], erased.cut_from(line[3]), *line[4:]] for line in json.loads(skipped)]
        db.run("UPDATE imports SET skipped = ? WHERE id = ?", [to_json(lines), import_id])
    sql = f"INSERT OR IGNORE INTO erased_rows VALUES (?, {_NO_TABLE}, 0)"
    db.run_each(sql, ([_wording_key(text)] for text in gone))
    counts = read_setting(project, "erasures_by_table") or {}
    counts[str(dataset_id)] = counts.get(str(dataset_id), 0) + 1
    write_setting(project, "erasures_by_table", counts)
    note_purge_due(project)


def _columns(project: Project, kind: str, names: str) -> list[tuple[str, str]]:
    """Each table and column of that SQL type whose name fits, quoted for a statement."""
    found = project.db.all(_COLUMNS, [kind])
    return [
        (f'"{table}"', f'"{column}"')
        for table, column in found
        if table.isidentifier() and re.fullmatch(names, column)
    ]


def _values(project: Project, table: str, column: str) -> list[str]:
    return project.db.column(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != ''")


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(part)
