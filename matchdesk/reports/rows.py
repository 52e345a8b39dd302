"""How a row and its result are put into words, alike on the screen and in workbooks."""

from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.store.datasets import Dataset, Row
from matchdesk.store.labels import Verdict
from matchdesk.tasks.results import RowResult

_SHORT_CELL, _MOST_CELLS = 30, 3


def excel_row(row: Row) -> int:
    """As Excel numbers the row under one line of headers."""
    return row.number + 1


def reference(dataset: Dataset, row: Row) -> str:
    """What the office calls a row: its own number, if the table has a column of those."""
    return dataset.cell(row, dataset.roles.id) if dataset.roles.id else str(excel_row(row))


def reference_title(dataset: Dataset) -> str:
    return dataset.roles.id or tr("Row")


def telling_cells(dataset: Dataset, row: Row) -> list[str]:
    """To judge a row at a glance: its date, short cells such as a place, its answer."""
    roles = dataset.roles
    taken = {*roles.text, *roles.wordings, roles.id, roles.date, roles.answer}
    others = (dataset.cell(row, name) for name in dataset.columns if name not in taken)
    short = [cell for cell in others if 0 < len(cell) <= _SHORT_CELL and not cell.isdigit()]
    cells = (dataset.cell(row, roles.date), *short[:_MOST_CELLS], dataset.cell(row, roles.answer))
    return [" ".join(cell.split()) for cell in cells if cell]


def describe_result(result: RowResult, *, answering: bool) -> str:
    if result.band is Band.DIFFERENT:
        return tr("No match")
    return tr("Answer found") if answering and result.band is Band.SAME else result.band.describe()


def describe_judge(result: RowResult) -> str:
    """Whose verdict it is; empty while it is the model's."""
    verdict = result.matches[0].verdict if result.matches else None
    if verdict is None:
        return ""
    return tr("Unsure") if verdict is Verdict.UNSURE else tr("Checked")
