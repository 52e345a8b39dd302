"""Results as sheets: added to the clerk's own rows, or candidate by candidate."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.reports.groups import describe_status
from matchdesk.reports.rows import (
    describe_judge,
    describe_result,
    excel_row,
    reference,
    reference_title,
)
from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.matches import Match
from matchdesk.tables.writing import Sheet, Value
from matchdesk.tasks.incidents import Group
from matchdesk.tasks.results import RowResult
from matchdesk.tasks.types import TypedRow


class Added(NamedTuple):
    """Result columns to put at the right of the clerk's own."""

    columns: list[str]
    cells: Callable[[Row], Sequence[Value]]


def match_sheet(
    matches: Sequence[Match],
    results: Mapping[int, RowResult],
    own: Dataset,
    searched: Dataset,
    *,
    answering: bool,
) -> Sheet:
    """What a reader compares comes first, and then every other column of both rows.

    A row's result, from `results` by its id, stands on the line of the match that it is about.
    """
    answer = [searched.roles.answer] if searched.roles.answer else []
    own_rest, other_rest = (
        [name for name in table.columns if (name,) != table.roles.text and name not in shown]
        for table, shown in ((own, []), (searched, answer))
    )

    def lines() -> Iterator[list[Value]]:
        for row, match, rank, score, verdict in matches:
            result = results[row.id]
            rank = next((one.rank for one in result.matches if one.match.id == match.id), rank)
            yield [
                *(excel_row(row) if row.id else None, row.text, rank, excel_row(match), match.text),
                *(searched.cell(match, name) for name in answer),
                round(score, 4),
                describe_result(result, answering=answering) if rank == 1 else None,
                verdict and verdict.describe(),
                *(own.cell(row, name) for name in own_rest),
                *(searched.cell(match, name) for name in other_rest),
            ]

    columns = [
        *(tr("Row"), tr("Text"), tr("Rank"), tr("Matched row"), tr("Matched text")),
        *(tr("Answer") for _ in answer),
        *(tr("Score"), tr("Result"), tr("Label")),
        *own_rest,
        *(tr("Matched: {column}", column=name) for name in other_rest),
    ]
    return Sheet(tr("Matches"), columns, lines(), count=len(matches))


def own_sheet(
    dataset: Dataset, rows: Sequence[Row], additions: Sequence[Added] = (), name: str = ""
) -> Sheet:
    taken, titles = dataset.columns, (title for added in additions for title in added.columns)
    columns = [*taken, *(f"{one} (MatchDesk)" if one in taken else one for one in titles)]
    lines = (
        [*dataset.cells(row), *(cell for added in additions for cell in added.cells(row))]
        for row in rows
    )
    return Sheet(name or dataset.name, columns, lines, count=len(rows))


def result_columns(
    results: Sequence[RowResult], searched: Dataset, *, answering: bool, within: bool
) -> Added:
    """If matches are `within` the table, "Matched row" is where the match is on this sheet."""
    extra = [name for name in (searched.roles.id, searched.roles.answer) if name]
    columns = [
        *(tr("Result"), tr("Review"), tr("Score"), tr("Matched row"), tr("Matched text")),
        *(tr("Matched: {column}", column=name) for name in extra),
    ]
    by_id = {result.row.id: result for result in results}
    line_of = {row_id: line for line, row_id in enumerate(by_id, 2)}

    def cells(row: Row) -> list[Value]:
        result = by_id[row.id]
        said: list[Value] = [describe_result(result, answering=answering), describe_judge(result)]
        if (best := result.best) is None:
            return said + [None] * (len(columns) - len(said))
        line = line_of.get(best.match.id) if within else excel_row(best.match)
        found = (searched.cell(best.match, name) for name in extra)
        return [*said, round(best.score, 4), line, best.match.text, *found]

    return Added(columns, cells)


def group_columns(results: Sequence[RowResult], groups: Sequence[Group], dataset: Dataset) -> Added:
    """A row repeats the earliest row of its incident."""
    by_number = {group.number: group for group in groups}
    first = {group.number: min(group.rows, key=lambda row: row.number) for group in groups}
    number_of = {result.row.id: result.group or 0 for result in results}
    repeats = tr("Repeats ({column})", column=reference_title(dataset))
    columns = [
        tr("Group"),
        tr("Incident"),
        tr("Incident's status"),
        tr("Rows in the group"),
        repeats,
    ]

    describe = cache(describe_status)

    def cells(row: Row) -> list[Value]:
        if (group := by_number.get(number_of[row.id])) is None:
            return [None] * len(columns)
        earliest = first[group.number]
        repeated = None if earliest.id == row.id else reference(dataset, earliest)
        status = describe(group.status, group.came_back)
        return [group.number, group.name, status, len(group.rows), repeated]

    return Added(columns, cells)


def type_columns(typed: Sequence[TypedRow]) -> Added:
    cells = {
        one.row.id: (
            one.category,
            one.describe_origin(),
            one.confidence and round(one.confidence, 4),
        )
        for one in typed
    }
    return Added([tr("Type"), tr("Type's source"), tr("Confidence")], lambda row: cells[row.id])


def type_sheets(dataset: Dataset, typed: Sequence[TypedRow]) -> list[Sheet]:
    """A sheet for each type, the commonest first, and last one for the rows that have none."""
    rows: dict[str, list[Row]] = {}
    for one in typed:
        rows.setdefault(one.category, []).append(one.row)
    added = [type_columns(typed)]
    return [
        own_sheet(dataset, rows[category], added, category or tr("No type"))
        for category in sorted(rows, key=lambda name: (not name, -len(rows[name]), name))
    ]
