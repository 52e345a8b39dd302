"""The cells of one sheet as text, which is all that the reader of each format has to deliver."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.cells import MAY_NOT_BE_PLAIN, Shown, read_cell

Line = tuple[int, list[str]]
"""A row's number as Excel shows it, and its cells."""

_CELLS_BETWEEN_REPORTS = 10_000


class Merge(NamedTuple):
    """One cell that covers several rows, from line `top` to line `bottom`."""

    column: int
    top: int
    bottom: int


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]  # equally long, trimmed, and none of them empty
    lines: list[int]
    merges: Sequence[Merge] = ()
    lengths: Sequence[int] = ()  # of the rows as typed, in a delimited file


class SheetCells(NamedTuple):
    """A sheet that can be read when it is wanted."""

    name: str
    read: Callable[[Job], Grid]
    hidden: bool = False


def collect(numbered: Iterable[Line], expected: int, job: Job) -> Grid:
    """Gather about `expected` rows, stopping as soon as they pass a limit."""
    rows: list[list[str]] = []
    lines: list[int] = []
    stage, width, unreported = tr("Reading the table"), 0, _CELLS_BETWEEN_REPORTS
    for line, cells in numbered:
        unreported += len(cells) + 1
        if unreported > _CELLS_BETWEEN_REPORTS:
            limits.check_shape(len(rows), width)
            job.report(stage, line, expected)
            unreported = 0
        row = list(map(str.strip, cells))
        if len(whole := "".join(row)) > limits.CELL_LENGTH < max(map(len, row), default=0):
            raise limits.cell_too_long(line)
        if MAY_NOT_BE_PLAIN.search(whole) or Shown in map(type, cells):
            row = list(map(read_cell, cells))
        if not any(row):
            continue
        if len(row) > width:
            width = max(width, max(at for at, cell in enumerate(row, 1) if cell))
            del row[width:]
        rows.append(row)
        lines.append(line)
    limits.check_shape(len(rows), width)
    lengths = list(map(len, rows))
    for row in rows:
        if len(row) < width:
            row += [""] * (width - len(row))
    return Grid(rows, lines, lengths=lengths)


def filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")
