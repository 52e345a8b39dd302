"""Telling which rows of tomorrow's export are already in the table, and which have changed."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.imports import Arrivals, NewRow
from matchdesk.tables.columns import is_row_number
from matchdesk.tables.dates import parse_date
from matchdesk.text.normalise import join_texts

Cells = Sequence[str | None]  # in the table's column order; None where the file lacks a column
_Identity = Callable[[Cells], Hashable]


def sort_arrivals(
    dataset: Dataset, incoming: Sequence[Cells], current: Sequence[Row], past: Sequence[Row]
) -> Arrivals:
    """`past` holds replaced and removed rows. One that returns gets its old number back."""
    newest = {row.number: row for row in (*past, *current)}
    arrivals = Arrivals([], [], [])
    if not newest:
        arrivals.added.extend(_new(dataset, n, cells) for n, cells in enumerate(incoming, 1))
        return arrivals

    identify = _identity(dataset, incoming, list(newest.values()))
    waiting: dict[Hashable, deque[Row]] = defaultdict(deque)
    for number in sorted(newest):
        waiting[identify(dataset.cells(newest[number]))].append(newest[number])
    shown, last_number = {row.id for row in current}, max(newest)
    for cells in incoming:
        if not (same := waiting.get(identify(cells))):
            last_number += 1
            arrivals.added.append(_new(dataset, last_number, cells))
            continue
        old = same.popleft()
        old_cells = dataset.cells(old)
        merged = [was if now is None else now for was, now in zip(old_cells, cells, strict=True)]
        if old.id not in shown:
            arrivals.added.append(_new(dataset, old.number, merged))
        elif merged == old_cells or _comparable(dataset, merged) == _comparable(dataset, old_cells):
            arrivals.known_ids.append(old.id)
        else:
            arrivals.changed.append(_new(dataset, old.number, merged))
    return arrivals


def _identity(dataset: Dataset, incoming: Sequence[Cells], stored: Sequence[Row]) -> _Identity:
    """The id column if it can be trusted; else the text with its time; else all the cells."""
    roles, place = dataset.roles, dataset.columns.index
    given = [at for at, cell in enumerate(incoming[0]) if cell is not None] if incoming else []
    names = dataset.columns
    compared = [at for at in given if names[at] != roles.id and not is_row_number(names[at])]
    # Columns that this file brings for the first time cannot tell an old row from a new one.
    compared = [at for at in compared if at < min(len(row.cells) for row in stored)]

    def by_content(cells: Cells) -> Hashable:
        if roles.date and place(roles.date) in given and (when := cells[place(roles.date)]):
            return _text(dataset, cells), parse_date(when) or when
        return tuple(cells[at] for at in compared)

    if not roles.id or place(roles.id) not in given or _ids_restart(dataset, incoming, stored):
        return by_content
    id_place = place(roles.id)
    return lambda cells: cells[id_place] or by_content(cells)


def _ids_restart(dataset: Dataset, incoming: Sequence[Cells], stored: Sequence[Row]) -> bool:
    """A 序号 that starts again in every export would make new rows overwrite old ones."""
    id_place = dataset.columns.index(dataset.roles.id or "")
    texts = {row.cells[id_place]: row.text for row in stored}
    agree = [
        texts[cells[id_place] or ""] == _text(dataset, cells)
        for cells in incoming
        if cells[id_place] and cells[id_place] in texts
    ]
    counts_from_one = any(cells[id_place] == "1" for cells in incoming)
    return counts_from_one and sum(agree) * 2 < len(agree)


def _comparable(dataset: Dataset, cells: Sequence[str]) -> list[object]:
    """Another spelling of the same date is no change, and nor is another line number."""
    return [
        (parse_date(cell) or cell) if column == dataset.roles.date else cell
        for column, cell in zip(dataset.columns, cells, strict=True)
        if not is_row_number(column)
    ]


def _text(dataset: Dataset, cells: Cells) -> str:
    return join_texts(cells[dataset.columns.index(column)] or "" for column in dataset.roles.text)


def _new(dataset: Dataset, number: int, cells: Cells) -> NewRow:
    return NewRow(number, _text(dataset, cells), [cell or "" for cell in cells])
