"""The sheets that list incidents, and unanswered questions."""

from collections.abc import Container, Iterable, Sequence

from matchdesk.language import tr
from matchdesk.reports.rows import excel_row
from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.groups import IncidentStatus
from matchdesk.tables.writing import Sheet, Value
from matchdesk.tasks.incidents import Group


def describe_status(status: IncidentStatus, came_back: bool) -> str:
    return tr("Back after closing") if came_back else status.describe()


def group_sheets(
    groups: Sequence[Group], dataset: Dataset, row_ids: Container[int] | None = None
) -> list[Sheet]:
    """With `row_ids`, only those rows, and the incidents that have any of them."""
    listed = [
        (group, rows)
        for group in groups
        if (rows := [row for row in group.rows if row_ids is None or row.id in row_ids])
    ]
    summary = (
        (
            *(
                one.number,
                one.name,
                len(one.rows),
                describe_status(one.status, one.came_back),
                one.note,
            ),
            *(one.describe_dates(), one.rows[0].text),
        )
        for one, _ in listed
    )
    members: Iterable[Sequence[Value]] = (
        (one.number, one.name, excel_row(row), *dataset.cells(row))
        for one, rows in listed
        for row in sorted(rows, key=lambda row: row.number)
    )
    named = [tr("Group"), tr("Incident")]
    details = [tr("Rows"), tr("Status"), tr("Note"), tr("Dates"), tr("Typical row")]
    return [
        Sheet(tr("Rows by group"), [*named, tr("Row"), *dataset.columns], members),
        Sheet(tr("Groups"), [*named, *details], summary),
    ]


def unanswered_sheet(groups: Sequence[Sequence[Row]], dataset: Dataset) -> Sheet:
    def cells(row: Row) -> list[Value]:
        if row.id:
            return [excel_row(row), *dataset.cells(row)]
        question = dataset.roles.text[-1]
        return [tr("Typed in"), *(row.text if name == question else "" for name in dataset.columns)]

    lines: Iterable[Sequence[Value]] = (
        (number, len(rows), *cells(row)) for number, rows in enumerate(groups, 1) for row in rows
    )
    return Sheet(
        tr("Unanswered"), [tr("Group"), tr("Times asked"), tr("Row"), *dataset.columns], lines
    )
