"""Which file brought which rows. Removing an import hides what it brought and destroys nothing."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.store import cell_history
from matchdesk.store.cell_history import CellValue
from matchdesk.store.database import now, to_json
from matchdesk.store.datasets import Dataset, get_dataset, get_rows, set_columns
from matchdesk.store.keys import text_key
from matchdesk.store.project import Project
from matchdesk.tables.table import Skipped, SkipReason

_FIELDS = "id, dataset_id, name, imported_at, added, unchanged, changed, skipped, removed"


class NewRow(NamedTuple):
    number: int
    text: str
    cells: list[str]


@dataclass(frozen=True)
class Arrivals:
    """A file's rows, sorted by what they are to the table that they join."""

    added: list[NewRow]
    changed: list[NewRow]
    known_ids: list[int]  # stored rows that the file holds again
    erased: list[int] = field(default_factory=list)  # places in the file of rows that were erased


@dataclass(frozen=True)
class Import:
    """What one file did to a table: the rows that it added, held again, changed and skipped."""

    id: int
    dataset_id: int
    name: str
    imported_at: str
    added: int
    unchanged: int
    changed: list[int]  # row numbers
    skipped: list[Skipped]
    removed: bool

    @property
    def erased(self) -> int:
        """How many of the file's rows were left out because they had been erased before."""
        return sum(line.count for line in self.skipped if line.reason is SkipReason.ERASED)

    def describe(self) -> str:
        counts = tr(
            "New: {added}. Already there: {unchanged}. Changed: {changed}.",
            added=self.added,
            unchanged=self.unchanged,
            changed=len(self.changed),
        )
        erased = tr("Left out because they were erased before: {count}.", count=self.erased)
        return f"{counts} {erased}" if self.erased else counts


def add_import(
    project: Project,
    dataset_id: int,
    name: str,
    original: str | None,
    arrivals: Arrivals,
    skipped: Sequence[Skipped],
    columns: Sequence[str] = (),
) -> Import:
    """`columns` are those that the file has. They show for as long as an import has them."""
    db = project.db
    lines = [(line.sheet, line.line, line.reason, line.text, line.count) for line in skipped]
    changed = [row.number for row in arrivals.changed]
    counts = [len(arrivals.added), len(arrivals.known_ids), to_json(changed), to_json(lines)]
    with db.transaction():
        import_id = db.run(
            "INSERT INTO imports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, '[]', 0, ?)",
            [dataset_id, name, original, now(), *counts, to_json(columns)],
        )
        dataset = get_dataset(project, dataset_id)
        kept_ids, new_versions = _change_rows(project, dataset, import_id, arrivals.changed)
        kept_ids += arrivals.known_ids
        _overrule_removed_imports(project, dataset, import_id, kept_ids)
        newest_before = db.value("SELECT coalesce(max(id), 0) FROM rows")
        db.run_each(
            "INSERT INTO rows VALUES (NULL, ?, ?, ?, 1, ?, ?, ?)",
            (
                (dataset_id, import_id, number, text_key(text), text, to_json(cells))
                for number, text, cells in (*arrivals.added, *new_versions)
            ),
        )
        new_ids = db.column("SELECT id FROM rows WHERE id > ?", [newest_before])
        ranges = to_json(_ranges([*kept_ids, *new_ids]))
        db.run("UPDATE imports SET row_ranges = ? WHERE id = ?", [ranges, import_id])
        return _import(*db.all(f"SELECT {_FIELDS} FROM imports WHERE id = ?", [import_id])[0])


def list_imports(project: Project, dataset_id: int) -> list[Import]:
    """A table's imports, oldest first, with those that were removed."""
    sql = f"SELECT {_FIELDS} FROM imports WHERE dataset_id = ? ORDER BY id"
    return [_import(*found) for found in project.db.all(sql, [dataset_id])]


def has_imports(project: Project, dataset_id: int) -> bool:
    """Whether anything was ever imported into the table, even if it was removed again."""
    return bool(project.db.value("SELECT count(*) FROM imports WHERE dataset_id = ?", [dataset_id]))


def import_ids(project: Project, dataset_id: int) -> list[int]:
    """Oldest first, without those that were removed."""
    sql = "SELECT id FROM imports WHERE dataset_id = ? AND NOT removed ORDER BY id"
    return project.db.column(sql, [dataset_id])


def set_import_removed(project: Project, import_id: int, removed: bool) -> None:
    """Remove an import, or bring it back. Rows and columns that another import also has stay."""
    with project.db.transaction():
        project.db.run("UPDATE imports SET removed = ? WHERE id = ?", [removed, import_id])
        dataset_id = project.db.value("SELECT dataset_id FROM imports WHERE id = ?", [import_id])
        if dataset_id is None:
            raise UserError(tr("That import is no longer in the project."))
        _show_imports(project, get_dataset(project, dataset_id))


def imports_holding(project: Project, dataset_id: int, row_ids: Iterable[int]) -> list[int]:
    wanted = set(row_ids)
    return [
        at for at, held in _held_rows(project, dataset_id).items() if not wanted.isdisjoint(held)
    ]


def rows_only_in(project: Project, dataset_id: int, import_id: int) -> list[int]:
    held = _held_rows(project, dataset_id)
    return sorted(set(held.pop(import_id)).difference(*held.values()))


def forget_import(project: Project, dataset_id: int, import_id: int) -> None:
    """Once `rows_only_in` it are gone. Its other rows pass to the next import that holds them."""
    with project.db.transaction():
        set_import_removed(project, import_id, True)
        later = [one for one in _held_rows(project, dataset_id).items() if one[0] > import_id]
        heirs = {row_id: heir for heir, held in reversed(later) for row_id in held}
        cell_history.pass_on_values(project, import_id, heirs)
        sql = "UPDATE rows SET import_id = ? WHERE id = ? AND import_id = ?"
        project.db.run_each(sql, ((heir, row_id, import_id) for row_id, heir in heirs.items()))
        project.db.run("DELETE FROM imports WHERE id = ?", [import_id])
        dataset = get_dataset(project, dataset_id)
        known = [*dataset.columns, *_columns_brought(project, dataset_id)]
        cell_history.forget_other_columns(project, dataset_id, known)
        _show_imports(project, dataset)


def _change_rows(
    project: Project, dataset: Dataset, import_id: int, changed: Sequence[NewRow]
) -> tuple[list[int], list[NewRow]]:
    """The ids of the rows that were changed in place, and the rows that need a new version.

    Results are keyed to a row's id, so it takes a new one only if what matching reads is changed.
    """
    db, roles = project.db, dataset.roles
    sql = "SELECT same_column FROM tasks WHERE ? IN (dataset_id, library_id)"
    matched = {*roles.text, *roles.wordings, roles.date, *db.column(sql, [dataset.id])}
    ids = db.column(
        """SELECT id FROM rows WHERE dataset_id = ? AND current = 1
           AND number IN (SELECT value FROM json_each(?))""",
        [dataset.id, to_json([row.number for row in changed])],
    )
    shown = {row.number: row for row in get_rows(project, ids)}
    in_place: dict[int, NewRow] = {}
    new_versions, before, after = [], [], []
    for new in changed:
        old = shown.get(new.number)
        cells = zip(dataset.columns, dataset.cells(old) if old else (), new.cells, strict=False)
        changes = [(name, was, value) for name, was, value in cells if was != value]
        if old and old.text == new.text and matched.isdisjoint(name for name, _, _ in changes):
            in_place[old.id] = new
            before += [CellValue(old.id, name, was) for name, was, _ in changes]
            after += [CellValue(old.id, name, value) for name, _, value in changes]
        else:
            new_versions.append(new)
    cell_history.keep_first_values(project, before)
    cell_history.record_values(project, import_id, after)
    _set_cells(project, ((row_id, new.cells) for row_id, new in in_place.items()))
    db.run_each(
        "UPDATE rows SET current = 0 WHERE id = ?", ([at] for at in ids if at not in in_place)
    )
    return list(in_place), new_versions


def _overrule_removed_imports(
    project: Project, dataset: Dataset, import_id: int, row_ids: Sequence[int]
) -> None:
    """An import that is brought back must not undo what a later one said of its rows."""
    if project.db.value("SELECT max(removed) FROM imports WHERE dataset_id = ?", [dataset.id]):
        newest = cell_history.values_as_of(project, dataset.id, lambda _: math.inf)
        differing = (
            CellValue(row.id, name, value)
            for row in get_rows(project, [at for at in row_ids if at in newest])
            for name, value in zip(dataset.columns, dataset.cells(row), strict=True)
            if newest[row.id].get(name, value) != value
        )
        cell_history.record_values(project, import_id, differing)


def _show_imports(project: Project, dataset: Dataset) -> None:
    """Give the table the rows, columns and cells of the imports that are not removed."""
    db, held = project.db, _held_rows(project, dataset.id)
    holder = {row_id: at for at in import_ids(project, dataset.id) for row_id in held[at]}
    versions = db.all("SELECT id, number, current FROM rows WHERE dataset_id = ?", [dataset.id])
    by_age = sorted(versions, key=lambda version: holder.get(version[0], 0))
    chosen = {number: row_id for row_id, number, _ in by_age if row_id in holder}
    db.run_each(
        "UPDATE rows SET current = NOT current WHERE id = ?",
        ([at] for at, number, current in versions if current != (chosen.get(number) == at)),
    )
    columns = _columns_to_show(project, dataset)
    reshaped = get_rows(project, [at for at, _, _ in versions] * (columns != dataset.columns))
    hidden = (
        CellValue(row.id, name, value)
        for row in reshaped
        for name, value in zip(dataset.columns, row.cells, strict=False)
        if name not in columns
    )
    cell_history.keep_first_values(project, hidden)
    values = cell_history.values_as_of(project, dataset.id, lambda at: holder.get(at, math.inf))
    _set_cells(
        project,
        (
            (row.id, cells)
            for row in reshaped or get_rows(project, list(values))
            if (cells := dataset.laid_out(row, values.get(row.id, {}), columns)) != row.cells
        ),
    )
    set_columns(project, dataset.id, columns)


def _columns_to_show(project: Project, dataset: Dataset) -> list[str]:
    brought = _columns_brought(project, dataset.id)
    names = dict.fromkeys([*brought, *dataset.columns])
    if not import_ids(project, dataset.id):
        return list(names)
    return [name for name in names if brought.get(name, True) or name in dataset.roles.columns]


def _columns_brought(project: Project, dataset_id: int) -> dict[str, bool]:
    """In the order that they came, with whether an import that is not removed has them."""
    sql = "SELECT columns, removed FROM imports WHERE dataset_id = ? ORDER BY id"
    brought: dict[str, bool] = {}
    for columns, removed in project.db.all(sql, [dataset_id]):
        for name in json.loads(columns):
            brought[name] = brought.get(name, False) or not removed
    return brought


def _set_cells(project: Project, rows: Iterable[tuple[int, list[str]]]) -> None:
    sql = "UPDATE rows SET cells = ? WHERE id = ?"
    project.db.run_each(sql, ((to_json(cells), row_id) for row_id, cells in rows))


def _held_rows(project: Project, dataset_id: int) -> dict[int, Iterator[int]]:
    """For each import, oldest first, the ids of the rows that its file held, erased ones too."""
    sql = "SELECT id, row_ranges FROM imports WHERE dataset_id = ? ORDER BY id"
    return {
        import_id: (at for first, last in json.loads(ranges) for at in range(first, last + 1))
        for import_id, ranges in project.db.all(sql, [dataset_id])
    }


def _ranges(ids: Iterable[int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for row_id in sorted(ids):
        if ranges and ranges[-1][1] == row_id - 1:
            ranges[-1][1] = row_id
        else:
            ranges.append([row_id, row_id])
    return ranges


def _import(*fields: Any) -> Import:
    import_id, dataset_id, name, at, added, unchanged, changed, lines, removed = fields
    skipped = [
        Skipped(sheet, line, SkipReason(reason), *rest)
        for sheet, line, reason, *rest in json.loads(lines)
    ]
    numbers = json.loads(changed)
    return Import(
        import_id, dataset_id, name, at, added, unchanged, numbers, skipped, bool(removed)
    )
