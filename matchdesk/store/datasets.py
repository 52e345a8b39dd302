"""The project's tables and their rows."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from matchdesk.store.database import to_json
from matchdesk.store.keys import text_key
from matchdesk.store.project import Project
from matchdesk.tables.columns import Roles
from matchdesk.tables.table import ReadOptions


class Row(NamedTuple):
    id: int
    number: int  # counts from 1, and stays when the row is changed by a later import
    text: str
    cells: list[str]


@dataclass(frozen=True)
class Dataset:
    """One of the project's tables: a first file, and all that was appended to it."""

    id: int
    name: str
    columns: list[str]
    roles: Roles
    options: ReadOptions

    def cell(self, row: Row, column: str | None) -> str:
        """Empty for no column, and for one that came after the row did."""
        at = self._places[column] if column else len(row.cells)
        return row.cells[at] if at < len(row.cells) else ""

    def cells(self, row: Row) -> list[str]:
        return row.cells + [""] * (len(self.columns) - len(row.cells))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.columns)}


def add_dataset(
    project: Project, name: str, columns: list[str], roles: Roles, options: ReadOptions
) -> Dataset:
    values = [name, to_json(columns), to_json(asdict(roles)), to_json(asdict(options))]
    dataset_id = project.db.run("INSERT INTO datasets VALUES (NULL, ?, ?, ?, ?)", values)
    return Dataset(dataset_id, name, columns, roles, options)


def rename_dataset(project: Project, dataset_id: int, name: str) -> None:
    project.db.run("UPDATE datasets SET name = ? WHERE id = ?", [name, dataset_id])


def set_roles(project: Project, dataset_id: int, roles: Roles) -> None:
    project.db.run(
        "UPDATE datasets SET roles = ? WHERE id = ?", [to_json(asdict(roles)), dataset_id]
    )


def set_columns(project: Project, dataset_id: int, columns: list[str]) -> None:
    project.db.run("UPDATE datasets SET columns = ? WHERE id = ?", [to_json(columns), dataset_id])


def list_datasets(project: Project) -> list[Dataset]:
    return [_dataset(*row) for row in project.db.all("SELECT * FROM datasets ORDER BY id")]


def get_dataset(project: Project, dataset_id: int) -> Dataset:
    return _dataset(*project.db.all("SELECT * FROM datasets WHERE id = ?", [dataset_id])[0])


def list_rows(project: Project, dataset_id: int, *, current: bool = True) -> list[Row]:
    """The rows in order; or, with `current=False`, the versions that are changed or removed."""
    sql = """SELECT id, number, text, cells FROM rows WHERE dataset_id = ? AND current = ?
             ORDER BY number, id"""
    return [_row(*found) for found in project.db.all(sql, [dataset_id, current])]


def find_row_ids(
    project: Project, dataset_id: int, containing: str = "", import_id: int | None = None
) -> list[int]:
    """`import_id` keeps the rows that this import added or changed."""
    return project.db.column(
        """SELECT id FROM rows WHERE dataset_id = :dataset AND current = 1
           AND (:import IS NULL OR import_id = :import)
           AND (:text = '' OR instr(lower(cells), lower(:text))) ORDER BY number""",
        {"dataset": dataset_id, "import": import_id, "text": to_json(containing)[1:-1]},
    )


def rows_with_texts(project: Project, dataset_id: int, texts: Sequence[str]) -> dict[str, Row]:
    """The first row that has each text, where there is one."""
    sql = """SELECT id, number, text, cells FROM rows INDEXED BY rows_by_text
             WHERE text_key = ? AND dataset_id = ? AND current ORDER BY number LIMIT 1"""
    found = (row for text in texts for row in project.db.all(sql, [text_key(text), dataset_id]))
    return {row[2]: _row(*row) for row in found}


def get_rows(project: Project, row_ids: Sequence[int]) -> list[Row]:
    sql = """SELECT rows.id, number, text, cells FROM json_each(?) AS wanted
             JOIN rows ON rows.id = wanted.value ORDER BY wanted.key"""
    return [_row(*found) for found in project.db.all(sql, [to_json(list(row_ids))])]


def changed_rows(project: Project, import_id: int, numbers: Sequence[int]) -> list[tuple[Row, Row]]:
    """The rows with these numbers before an import changed them, and after."""
    found = project.db.all(
        """SELECT max(old.id), new.id FROM rows AS new JOIN rows AS old
           ON old.dataset_id = new.dataset_id AND old.current IN (0, 1) AND old.number = new.number
           WHERE new.import_id = ? AND old.id < new.id
           AND new.number IN (SELECT value FROM json_each(?)) GROUP BY new.id""",
        [import_id, to_json(numbers)],
    )
    before, after = (get_rows(project, [pair[side] for pair in found]) for side in (0, 1))
    return list(zip(before, after, strict=True))


def _row(row_id: int, number: int, text: str, cells: str) -> Row:
    return Row(row_id, number, text, json.loads(cells))


def _dataset(dataset_id: int, name: str, columns: str, roles: str, options: str) -> Dataset:
    named: dict[str, Any] = json.loads(roles)
    named |= {role: tuple(named.get(role, ())) for role in ("text", "wordings")}
    return Dataset(
        dataset_id, name, json.loads(columns), Roles(**named), ReadOptions(**json.loads(options))
    )
