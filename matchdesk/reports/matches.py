"""Matches as sheets: pair by pair, or added to the clerk's own rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.matching.verdicts import Scale
from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.matches import Match
from matchdesk.tables.writing import Sheet, Value
from matchdesk.tasks.incidents import Group
from matchdesk.tasks.types import TypedRow


class Added(NamedTuple):
    """Result columns to put at the right of the clerk's own."""

    columns: list[str]
    cells: Callable[[Row], Sequence[Value]]


def match_sheet(matches: Sequence[Match], own: Dataset, searched: Dataset, scale: Scale) -> Sheet:
    """What a reader compares comes first, and then every other column of both rows."""
    answer = [searched.roles.answer] if searched.roles.answer else []
    own_rest, other_rest = (
        [name for name in table.columns if (name,) != table.roles.text and name not in shown]
        for table, shown in ((own, []), (searched, answer))
    )

    def lines() -> Iterator[list[Value]]:
        for row, match, rank, score, verdict in matches:
            yield [
                *(row.number, row.text, rank, match.number, match.text),
                *(searched.cell(match, name) for name in answer),
                round(score, 4),
                *([scale.chance(score)] if scale.calibration else []),
                *(scale.describe(score), verdict and verdict.describe()),
                *(own.cell(row, name) for name in own_rest),
                *(searched.cell(match, name) for name in other_rest),
            ]

    columns = [
        *(tr("Row"), tr("Text"), tr("Rank"), tr("Matched row"), tr("Matched text")),
        *(tr("Answer") for _ in answer),
        tr("Score"),
        *([tr("Chance")] if scale.calibration else []),
        *(tr("Model's view"), tr("Label")),
        *own_rest,
        *(tr("Matched: {column}", column=name) for name in other_rest),
    ]
    return Sheet(tr("Matches"), columns, lines(), count=len(matches))


def own_sheet(dataset: Dataset, rows: Sequence[Row], additions: Sequence[Added]) -> Sheet:
    columns = [*dataset.columns, *(name for added in additions for name in added.columns)]
    lines = (
        [*dataset.cells(row), *(cell for added in additions for cell in added.cells(row))]
        for row in rows
    )
    return Sheet(dataset.name, columns, lines, count=len(rows))


def best_match_columns(best: Mapping[int, Match], searched: Dataset, scale: Scale) -> Added:
    extra = [name for name in (searched.roles.id, searched.roles.answer) if name]
    columns = [
        *(tr("Result"), tr("Score"), tr("Matched row"), tr("Matched text")),
        *(tr("Matched: {column}", column=name) for name in extra),
    ]

    def cells(row: Row) -> list[Value]:
        if row.id not in best:
            return [tr("No match"), *[None] * (len(columns) - 1)]
        _, match, _, score, verdict = best[row.id]
        found: list[Value] = [
            scale.describe(score, verdict),
            round(score, 4),
            match.number,
            match.text,
        ]
        return [*found, *(searched.cell(match, name) for name in extra)]

    return Added(columns, cells)


def group_columns(groups: Sequence[Group]) -> Added:
    cells = {row.id: (group.number, len(group.rows)) for group in groups for row in group.rows}
    return Added(
        [tr("Group"), tr("Rows in the group")], lambda row: cells.get(row.id, (None, None))
    )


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
