"""Incidents, and the sheets that list them."""

from collections.abc import Iterable, Sequence

from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, Row
from matchdesk.tables.writing import Sheet, Value
from matchdesk.tasks.incidents import Group


def group_sheets(groups: Sequence[Group], dataset: Dataset) -> list[Sheet]:
    summary = (
        (
            one.number,
            len(one.rows),
            " · ".join(one.key_words),
            one.rows[0].text,
            one.describe_dates(),
        )
        for one in groups
    )
    members: Iterable[Sequence[Value]] = (
        (one.number, row.number, *dataset.cells(row)) for one in groups for row in one.rows
    )
    columns = [tr("Group"), tr("Rows"), tr("Key words"), tr("Typical row"), tr("Dates")]
    return [
        Sheet(tr("Rows by group"), [tr("Group"), tr("Row"), *dataset.columns], members),
        Sheet(tr("Groups"), columns, summary),
    ]


def unanswered_sheet(groups: Sequence[Sequence[Row]], dataset: Dataset) -> Sheet:
    lines: Iterable[Sequence[Value]] = (
        (number, len(rows), row.number, *dataset.cells(row))
        for number, rows in enumerate(groups, 1)
        for row in rows
    )
    return Sheet(
        tr("Unanswered"), [tr("Group"), tr("Times asked"), tr("Row"), *dataset.columns], lines
    )
