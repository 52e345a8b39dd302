"""Telling which rows of tomorrow's export are already in the table, and which have changed.

In doubt a row is new. A double is easy to see, but a row that was overwritten is gone from view.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from datetime import time

from rapidfuzz.fuzz import ratio

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.store.database import to_json
from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.imports import Arrivals, NewRow
from matchdesk.store.keys import text_key
from matchdesk.tables.cells import literal
from matchdesk.tables.columns import find_column, guess_roles, is_row_number
from matchdesk.tables.dates import parse_date
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose
from matchdesk.text.normalise import join_texts

Cells = Sequence[str | None]  # in the table's column order; None where the file lacks a column

_DISTINCT_IDS = 0.9
_EDITED_TEXT = 85  # out of 100: how alike a text stays when it is only corrected


def aligned(dataset: Dataset, table: Table) -> tuple[Dataset, Sequence[Cells]]:
    """The table widened by the file's new columns, and the file's rows in that order."""
    if table.columns == dataset.columns:
        return dataset, table.rows
    if table.options.header_row == 0 and len(table.columns) == len(dataset.columns):
        return dataset, table.rows
    known = {loose(column): column for column in dataset.columns}
    names = [
        name if name in dataset.columns else known.get(loose(name), name) for name in table.columns
    ]
    if lacking := [column for column in dataset.roles.text if column not in names]:
        # A plain list of texts, or of questions under another heading, can mean only one thing.
        if 1 not in (len(table.columns), len(dataset.columns)):
            find_column(table, lacking[0])
        names[names.index(guess_roles(table).text[-1])] = lacking[-1]
    columns = list(dict.fromkeys([*dataset.columns, *names]))
    places = [names.index(column) if column in names else None for column in columns]
    rows = [[None if at is None else row[at] for at in places] for row in table.rows]
    return replace(dataset, columns=columns), rows


def check_has_text(dataset: Dataset, incoming: Sequence[Cells], name: str) -> None:
    """An export that went wrong must not blank the texts of the rows that it holds again."""
    if not any(_text(dataset, cells) for cells in incoming):
        column = " + ".join(dataset.roles.text)
        raise UserError(
            tr("The column “{name}” of {table} is empty. Export it again.", name=column, table=name)
        )


def as_first_read(incoming: Sequence[Cells], literal_rows: Sequence[Row]) -> Sequence[Cells]:
    """Projects of the first format hold cells as their files stored them, and labels on those.

    A cell that such a row holds is read that way again, or the row would seem changed.
    """
    known = {cell for row in literal_rows for cell in enumerate(row.cells)}
    if not known:
        return incoming
    return [
        [
            literal(cell) if cell is not None and (at, literal(cell)) in known else cell
            for at, cell in enumerate(cells)
        ]
        for cells in incoming
    ]


def sort_arrivals(
    dataset: Dataset,
    incoming: Sequence[Cells],
    current: Sequence[Row],
    past: Sequence[Row],
    erased: Mapping[int, Sequence[int]],
) -> Arrivals:
    """`past` holds replaced and removed rows. One that returns gets its old number back.

    `erased` has the rows that must not return, by their `recognition_keys`.
    """
    stored = sorted(
        {row.number: row for row in (*past, *current)}.values(), key=lambda row: row.number
    )
    if not (stored or erased) or not incoming:
        return Arrivals([_new(dataset, n, cells) for n, cells in enumerate(incoming, 1)], [], [])

    by_id = _ids_hold(dataset, incoming, stored)
    # An id that starts again in each export is no more than a line number.
    telling = [
        at
        for at, name in enumerate(dataset.columns)
        if not is_row_number(name) and (by_id or name != dataset.roles.id)
    ]
    # A column that either side lacks cannot tell an old row from a new one.
    known = min((len(row.cells) for row in stored), default=0)
    identify = _identity(
        dataset, by_id, [at for at in telling if at < known and incoming[0][at] is not None]
    )
    waiting: dict[Hashable, list[Row]] = defaultdict(list)
    for row in reversed(stored):
        waiting[identify(dataset.cells(row))].append(row)

    arrivals, shown, met = Arrivals([], [], []), {row.id for row in current}, set[int]()
    last_number = stored[-1].number if stored else 0
    for place, cells in enumerate(incoming):
        same, text = waiting.get(identify(cells), []), _text(dataset, cells)
        if erased and all(row.text != text for row in same):
            keys = recognition_keys(dataset, cells, by_id)
            # Each erased row keeps out one row only: the next with its words is someone else's.
            if returning := [at for key in keys for at in erased.get(key, ()) if at not in met]:
                met.add(returning[0])
                arrivals.erased.append(place)
                continue
        if not same:
            last_number += 1
            arrivals.added.append(_new(dataset, last_number, cells))
            continue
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


def recognition_keys(dataset: Dataset, cells: Cells, by_id: bool) -> list[int]:
    """Hashes that know a row again: any two of its id, text and date. Stored: never change them."""
    own, text = _cell(dataset, cells, dataset.roles.id), _text(dataset, cells)
    written = _cell(dataset, cells, dataset.roles.date)
    date = when.isoformat() if (when := parse_date(written)) else written
    if not (by_id and own):
        return [text_key(to_json([None, text, date]))]
    keys = [text_key(to_json([own, text, None]))]
    return [*keys, text_key(to_json([own, None, date]))] if date else keys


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
