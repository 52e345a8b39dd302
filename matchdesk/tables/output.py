"""What goes into an exported file, apart from how it is written."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from typing import Literal

from matchdesk.jobs import Job
from matchdesk.language import tr

Value = str | int | float | None

_ROWS_BETWEEN_REPORTS = 200


@dataclass(frozen=True)
class SheetChart:
    """Drawn beside the table, or below one that has a title: a bar or a point for each row."""

    kind: Literal["bar", "line"]
    labels: str  # the column that names the rows
    values: Sequence[str]  # a series for each of these columns
    title: str = ""
    rows: int | None = None  # only so many from the top


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Value]]  # read once, so a generator will do
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a drop-down, by column
    hidden: Sequence[str] = ()
    chart: SheetChart | None = None
    formats: Mapping[str, str] = field(default_factory=dict)  # for numbers, by column: "0.0%"
    count: int | None = None  # how many rows a generator will give, for the progress bar
    title: str = ""  # in large letters above the table, which then has no filters
    intro: Sequence[str] = ()  # sentences between the title and the table

    def tracked_rows(self, job: Job) -> Iterator[Sequence[Value]]:
        stage = tr("Writing the file")
        total = len(self.rows) if isinstance(self.rows, Sized) else self.count
        for done, row in enumerate(self.rows):
            if done % _ROWS_BETWEEN_REPORTS == 0:
                job.report(stage, done if total else 0, total or 1)
            yield row
