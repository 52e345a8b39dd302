"""The project's tables and their rows."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from matchdesk.store.cell_history import values_as_of
from matchdesk.store.database import to_json
from matchdesk.store.keys import text_key
from matchdesk.store.project import Project
from matchdesk.tables.columns import Roles
from matchdesk.tables.table import ReadOptions

_ROWS_AT_ONCE = 1_000


class Row(NamedTuple):
    """A row of a table: its text columns joined as `text`, and all its `cells`."""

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
        """One for each of the table's columns."""
        return row.cells + [""] * (len(self.columns) - len(row.cells))

    def laid_out(self, row: Row, changes: Mapping[str, str], columns: Sequence[str]) -> list[str]:
        """The row's cells with `changes`, under other columns, up to the last that it has."""
        cells = {**dict(zip(self.columns, row.cells, strict=False)), **changes}
        width = max((at for at, name in enumerate(columns, 1) if name in cells), default=0)
        return [cells.get(name, "") for name in columns[:width]]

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
    """The project's tables, oldest first."""
    return [_dataset(*row) for row in project.db.all("SELECT * FROM datasets ORDER BY id")]


def get_dataset(project: Project, dataset_id: int) -> Dataset:
    return _dataset(*project.db.all("SELECT * FROM datasets WHERE id = ?", [dataset_id])[0])


def list_rows(project: Project, dataset_id: int, *, current: bool = True) -> list[Row]:
    """The rows in order; or, with `current=False`, the versions that are changed or removed."""
    sql = """SELECT id, number, text, cells FROM rows WHERE dataset_id = ? AND current = ?
             ORDER BY number, id"""
    return _rows(project.db.all(sql, [dataset_id, current]))


def find_row_ids(
    project: Project, dataset_id: int, containing: str = "", import_id: int | None = None
) -> list[int]:
    """`import_id` keeps the rows that this import added, or whose text it changed."""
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
    found = [row for text in texts for row in project.db.all(sql, [text_key(text), dataset_id])]
    return {row.text: row for row in _rows(found)}


def get_rows(project: Project, row_ids: Sequence[int]) -> list[Row]:
    sql = """SELECT rows.id, number, text, cells FROM json_each(?) AS wanted
             JOIN rows ON rows.id = wanted.value ORDER BY wanted.key"""
    return _rows(project.db.all(sql, [to_json(list(row_ids))]))


def version_ids(project: Project, dataset_id: int, numbers: Sequence[int]) -> list[int]:
    """Of the rows with these numbers, and of their earlier and removed versions."""
    sql = "SELECT id FROM rows WHERE dataset_id = ? AND number IN (SELECT value FROM json_each(?))"
    return project.db.column(sql, [dataset_id, to_json(list(map(int, numbers)))])


def changed_rows(project: Project, import_id: int, numbers: Sequence[int]) -> list[tuple[Row, Row]]:
    """The rows with these numbers before an import changed them, and after."""
    db = project.db
    dataset_id = db.value("SELECT dataset_id FROM imports WHERE id = ?", [import_id])
    dataset = get_dataset(project, dataset_id)

    def as_of(last: int) -> dict[int, Row]:
        ids = db.column(
            """SELECT max(id) FROM rows WHERE dataset_id = ? AND import_id <= ?
               AND number IN (SELECT value FROM json_each(?)) GROUP BY number""",
            [dataset_id, last, to_json(numbers)],
        )
        values = values_as_of(project, dataset_id, lambda _: last)
        return {
            row.number: row._replace(
                cells=dataset.laid_out(row, values.get(row.id, {}), dataset.columns)
            )
            for row in get_rows(project, ids)
        }

    before, after = as_of(import_id - 1), as_of(import_id)
    return [(row, after[number]) for number, row in before.items()]


def _rows(found: Sequence[tuple[int, int, str, str]]) -> list[Row]:
    """Parsing many rows' cells in one call is quicker, but holds the GIL for as long."""
    rows: list[Row] = []
    for start in range(0, len(found), _ROWS_AT_ONCE):
        ids, numbers, texts, cells = zip(*found[start : start + _ROWS_AT_ONCE], strict=True)
        rows += map(Row, ids, numbers, texts, json.loads(f"[{','.join(cells)}]"))
    return rows


def _dataset(dataset_id: int, name: str, columns: str, roles: str, options: str) -> Dataset:
    named: dict[str, Any] = json.loads(roles)
    named |= {role: tuple(named.get(role, ())) for role in ("text", "wordings")}
    return Dataset(
        dataset_id, name, json.loads(columns), Roles(**named), ReadOptions(**json.loads(options))
    )
