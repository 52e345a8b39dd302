"""Cells that later imports changed, such as a ticket's status, while its row stayed the same.

A row holds the values that show. Each value that one of its cells has had is kept here once,
under the import that brought it, so that removing an import can bring the earlier one back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from matchdesk.store.database import to_json
from matchdesk.store.project import Project


class CellValue(NamedTuple):
    row_id: int
    column: str
    value: str


def keep_first_values(project: Project, cells: Iterable[CellValue]) -> None:
    """Before cells change or are hidden. One that has a history already is left alone."""
    project.db.run_each(
        "INSERT OR IGNORE INTO cell_history SELECT import_id, id, ?2, ?3 FROM rows WHERE id = ?1",
        cells,
    )


def record_values(project: Project, import_id: int, cells: Iterable[CellValue]) -> None:
    sql = "INSERT OR REPLACE INTO cell_history VALUES (?, ?, ?, ?)"
    project.db.run_each(sql, ((import_id, *cell) for cell in cells))


def values_as_of(
    project: Project, dataset_id: int, last_import: Callable[[int], float]
) -> dict[int, dict[str, str]]:
    """By row id and column: the cells with a history, as they were after `last_import(row id)`."""
    values: dict[int, dict[str, str]] = defaultdict(dict)
    for import_id, row_id, column, value in project.db.all(
        """SELECT import_id, row_id, column_name, value FROM cell_history
           WHERE import_id IN (SELECT id FROM imports WHERE dataset_id = ?) ORDER BY import_id""",
        [dataset_id],
    ):
        if import_id <= last_import(row_id):
            values[row_id][column] = value
    return dict(values)


def pass_on_values(project: Project, import_id: int, heirs: Mapping[int, int]) -> None:
    """Forget an import's values, but for those that the next import of each row held again."""
    project.db.run_each(
        """INSERT OR IGNORE INTO cell_history SELECT ?, row_id, column_name, value
           FROM cell_history WHERE import_id = ? AND row_id = ?""",
        ((heir, import_id, row_id) for row_id, heir in heirs.items()),
    )
    project.db.run("DELETE FROM cell_history WHERE import_id = ?", [import_id])


def forget_other_columns(project: Project, dataset_id: int, columns: Sequence[str]) -> None:
    project.db.run(
        """DELETE FROM cell_history WHERE import_id IN (SELECT id FROM imports WHERE dataset_id = ?)
           AND column_name NOT IN (SELECT value FROM json_each(?))""",
        [dataset_id, to_json(columns)],
    )
