"""Which file brought which rows. Removing an import hides its rows and destroys nothing."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.store.database import now, to_json
from matchdesk.store.keys import text_key
from matchdesk.store.project import Project
from matchdesk.tables.table import Skipped, SkipReason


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


@dataclass(frozen=True)
class Import:
    id: int
    dataset_id: int
    name: str
    imported_at: str
    added: int
    unchanged: int
    changed: list[int]  # row numbers
    skipped: list[Skipped]
    removed: bool

    def describe(self) -> str:
        return tr(
            "New: {added}. Already there: {unchanged}. Changed: {changed}.",
            added=self.added,
            unchanged=self.unchanged,
            changed=len(self.changed),
        )


def add_import(
    project: Project,
    dataset_id: int,
    name: str,
    original: str | None,
    arrivals: Arrivals,
    skipped: Sequence[Skipped],
) -> Import:
    db = project.db
    lines = [(line.sheet, line.line, line.reason, line.text, line.count) for line in skipped]
    changed = [row.number for row in arrivals.changed]
    counts = [len(arrivals.added), len(arrivals.known_ids), to_json(changed), to_json(lines)]
    with db.transaction():
        import_id = db.run(
            "INSERT INTO imports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, '[]', 0)",
            [dataset_id, name, original, now(), *counts],
        )
        newest_before = db.value("SELECT coalesce(max(id), 0) FROM rows")
        db.run_each(
            "INSERT INTO rows VALUES (NULL, ?, ?, ?, 1, ?, ?, ?)",
            (
                (
                    dataset_id,
                    import_id,
                    row.number,
                    text_key(row.text),
                    row.text,
                    to_json(row.cells),
                )
                for row in (*arrivals.added, *arrivals.changed)
            ),
        )
        new_ids = db.column("SELECT id FROM rows WHERE id > ?", [newest_before])
        ranges = to_json(_ranges([*arrivals.known_ids, *new_ids]))
        db.run("UPDATE imports SET row_ranges = ? WHERE id = ?", [ranges, import_id])
        if arrivals.changed or arrivals.known_ids:
            choose_current_rows(project, dataset_id)
    return list_imports(project, dataset_id)[-1]


def list_imports(project: Project, dataset_id: int) -> list[Import]:
    found = project.db.all(
        """SELECT id, name, imported_at, added, unchanged, changed, skipped, removed
           FROM imports WHERE dataset_id = ? ORDER BY id""",
        [dataset_id],
    )
    return [
        Import(
            import_id,
            dataset_id,
            name,
            at,
            added,
            same,
            json.loads(changed),
            _skipped(lines),
            bool(gone),
        )
        for import_id, name, at, added, same, changed, lines, gone in found
    ]


def import_ids(project: Project, dataset_id: int) -> list[int]:
    """Oldest first, without those that were removed."""
    sql = "SELECT id FROM imports WHERE dataset_id = ? AND NOT removed ORDER BY id"
    return project.db.column(sql, [dataset_id])


def set_import_removed(project: Project, import_id: int, removed: bool) -> None:
    """Remove an import, or bring it back. Rows that another import also holds stay."""
    with project.db.transaction():
        project.db.run("UPDATE imports SET removed = ? WHERE id = ?", [removed, import_id])
        dataset_id = project.db.value("SELECT dataset_id FROM imports WHERE id = ?", [import_id])
        choose_current_rows(project, dataset_id)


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
        sql = "UPDATE rows SET import_id = ? WHERE id = ? AND import_id = ?"
        for heir, held in _held_rows(project, dataset_id).items():
            if heir != import_id:
                project.db.run_each(sql, ((heir, row_id, import_id) for row_id in held))
        project.db.run("DELETE FROM imports WHERE id = ?", [import_id])
        choose_current_rows(project, dataset_id)


def choose_current_rows(project: Project, dataset_id: int) -> None:
    db = project.db
    rows = db.all("SELECT id, number, current FROM rows WHERE dataset_id = ?", [dataset_id])
    number_of = {row_id: number for row_id, number, _ in rows}
    held, chosen = _held_rows(project, dataset_id), dict[int, int]()
    for import_id in import_ids(project, dataset_id):
        chosen.update((number_of[at], at) for at in held[import_id] if at in number_of)
    db.run_each(
        "UPDATE rows SET current = NOT current WHERE id = ?",
        ([row_id] for row_id, number, current in rows if current != (chosen.get(number) == row_id)),
    )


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


def _skipped(stored: str) -> list[Skipped]:
    return [
        Skipped(sheet, line, SkipReason(reason), *rest)
        for sheet, line, reason, *rest in json.loads(stored)
    ]
