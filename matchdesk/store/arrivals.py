"""Telling which rows of tomorrow's export are already in the table, and which have changed.

In doubt a row is new. A double is easy to see, but a row that was overwritten is gone from view.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import time

from rapidfuzz.fuzz import ratio

from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.imports import Arrivals, NewRow
from matchdesk.tables.columns import is_row_number
from matchdesk.tables.dates import parse_date
from matchdesk.text.normalise import join_texts

Cells = Sequence[str | None]  # in the table's column order; None where the file lacks a column

_DISTINCT_IDS = 0.9
_EDITED_TEXT = 85  # out of 100: how alike a text stays when it is only corrected


def sort_arrivals(
    dataset: Dataset, incoming: Sequence[Cells], current: Sequence[Row], past: Sequence[Row]
) -> Arrivals:
    """`past` holds replaced and removed rows. One that returns gets its old number back."""
    stored = sorted(
        {row.number: row for row in (*past, *current)}.values(), key=lambda row: row.number
    )
    if not stored or not incoming:
        return Arrivals([_new(dataset, n, cells) for n, cells in enumerate(incoming, 1)], [], [])

    by_id = _ids_hold(dataset, incoming, stored)
    # An id that starts again in each export is no more than a line number.
    telling = [
        at
        for at, name in enumerate(dataset.columns)
        if not is_row_number(name) and (by_id or name != dataset.roles.id)
    ]
    # A column that either side lacks cannot tell an old row from a new one.
    known = min(len(row.cells) for row in stored)
    identify = _identity(
        dataset, by_id, [at for at in telling if at < known and incoming[0][at] is not None]
    )
    waiting: dict[Hashable, list[Row]] = defaultdict(list)
    for row in reversed(stored):
        waiting[identify(dataset.cells(row))].append(row)

    arrivals, shown, last_number = (
        Arrivals([], [], []),
        {row.id for row in current},
        stored[-1].number,
    )
    for cells in incoming:
        if not (same := waiting.get(identify(cells))):
            last_number += 1
            arrivals.added.append(_new(dataset, last_number, cells))
            continue
        text = _text(dataset, cells)
        old = same.pop(next((at for at in reversed(range(len(same))) if same[at].text == text), -1))
        was = dataset.cells(old)
        merged = [before if now is None else now for before, now in zip(was, cells, strict=True)]
        if old.id not in shown:
            arrivals.added.append(_new(dataset, old.number, merged))
        elif all(_same_cell(merged[at], was[at]) for at in telling):
            arrivals.known_ids.append(old.id)
        else:
            arrivals.changed.append(_new(dataset, old.number, merged))
    return arrivals


def _identity(dataset: Dataset, by_id: bool, compared: list[int]) -> Callable[[Cells], Hashable]:
    """The id if it holds; else the text with its time of day; else all the cells."""
    date_at = dataset.columns.index(dataset.roles.date) if dataset.roles.date else None

    def identify(cells: Cells) -> Hashable:
        if by_id and (own := _cell(dataset, cells, dataset.roles.id)):
            return own
        when = (
            parse_date(cells[date_at] or "")
            if date_at in compared and date_at is not None
            else None
        )
        if when and when.time() != time():
            return _text(dataset, cells), when
        return tuple((when if at == date_at else None) or cells[at] for at in compared)

    return identify


def _ids_hold(dataset: Dataset, incoming: Sequence[Cells], stored: Sequence[Row]) -> bool:
    """Whether an id means the same row in every export. A number such as 001 may not."""
    name, date = dataset.roles.id, dataset.roles.date
    if name is None or incoming[0][dataset.columns.index(name)] is None:
        return False
    with_id = [(own, row) for row in stored if (own := dataset.cell(row, name))]
    rows = dict(with_id)

    def agrees(cells: Cells, row: Row) -> bool:
        alike = ratio(row.text, _text(dataset, cells)) >= _EDITED_TEXT
        days = _cell(dataset, cells, date), dataset.cell(row, date)
        return alike and (not all(days) or _same_cell(*days))

    shared = [
        agrees(cells, rows[own])
        for cells in incoming
        if (own := _cell(dataset, cells, name)) in rows
    ]
    return len(rows) >= _DISTINCT_IDS * len(with_id) and 2 * sum(shared) >= len(shared)


def _same_cell(one: str, other: str) -> bool:
    """Another spelling of the same date is no change."""
    return one == other or ((date := parse_date(one)) is not None and date == parse_date(other))


def _cell(dataset: Dataset, cells: Cells, column: str | None) -> str:
    return (cells[dataset.columns.index(column)] if column else None) or ""


def _text(dataset: Dataset, cells: Cells) -> str:
    return join_texts(_cell(dataset, cells, column) for column in dataset.roles.text)


def _new(dataset: Dataset, number: int, cells: Cells) -> NewRow:
    return NewRow(number, _text(dataset, cells), [cell or "" for cell in cells])
