"""The options and the output that several commands have in common."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer
from rich import progress
from rich.console import Console
from rich.table import Column
from rich.table import Table as RichTable
from rich.text import Text

from matchdesk.errors import UserError
from matchdesk.jobs import Job, Progress
from matchdesk.language import tr
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tables.writing import Sheet, check_output

_SECONDS_BETWEEN_LOG_LINES = 60
_TABLE = "Reading the table"
_COLUMNS = "Naming columns"

TableFile = Annotated[Path, typer.Argument(metavar="TABLE", help="An Excel, WPS or CSV file.")]
SheetName = Annotated[
    str | None, typer.Option("--sheet", help="Its name or number.", rich_help_panel=_TABLE)
]
HeaderRow = Annotated[
    int | None, typer.Option("--header-row", min=0, help="0 for no header.", rich_help_panel=_TABLE)
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", help="Of a text file.", rich_help_panel=_TABLE)
]
TextColumns = Annotated[
    list[str] | None, typer.Option("--column", help="The text. Repeat it to join several.")
]
TextA = Annotated[
    str | None, typer.Option("--text-a", help="The first text.", rich_help_panel=_COLUMNS)
]
TextB = Annotated[
    str | None, typer.Option("--text-b", help="The second text.", rich_help_panel=_COLUMNS)
]
LabelColumn = Annotated[
    str | None, typer.Option("--label", help="Same or different.", rich_help_panel=_COLUMNS)
]
TextColumn = Annotated[
    str | None,
    typer.Option("--text", "--column", help="The text that has a type.", rich_help_panel=_COLUMNS),
]
CategoryColumn = Annotated[
    str | None, typer.Option("--category", help="Its type.", rich_help_panel=_COLUMNS)
]
Model = Annotated[
    str | None,
    typer.Option(
        "--model",
        help="A model's folder, an encoder's name, or lexical. By default, the best installed.",
    ),
]
Output = Annotated[Path, typer.Option("--output", "-o", help="An .xlsx or .csv file.")]
Verbatim = Annotated[
    bool,
    typer.Option(
        "--verbatim", help="In a CSV, put no apostrophe before text that looks like a formula."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


remarks: list[str] = []
"""Printed on standard error once the command has succeeded, so that a mistake stays one line."""


@contextmanager
def watched() -> Iterator[Job]:
    """A job whose progress goes to standard error: a bar in a terminal, a rare line in a log."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield Job(_log_now_and_then())
        return
    stage = progress.TextColumn("{task.description}", markup=False)
    columns = stage, progress.BarColumn(), progress.TextColumn("{task.fields[left]}")
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=1, left="")
        yield Job(
            lambda now: bar.update(
                task, description=now.stage, completed=now.fraction, left=_time_left(now)
            )
        )


def _time_left(now: Progress) -> str:
    return "" if now.seconds_left is None else f"-{timedelta(seconds=round(now.seconds_left))}"


def _log_now_and_then() -> Callable[[Progress], None]:
    logged_at = time.monotonic()

    def log(now: Progress) -> None:
        nonlocal logged_at
        if time.monotonic() - logged_at > _SECONDS_BETWEEN_LOG_LINES:
            logged_at = time.monotonic()
            print(f"{now.fraction:.0%} {now.stage} {_time_left(now)}", file=sys.stderr, flush=True)

    return log


def load_table(
    path: Path, sheet: str | None, header_row: int | None, encoding: str | None
) -> Table:
    table = read_table(path, ReadOptions(sheet, header_row, encoding))
    remarks.extend(f"{table.name}: {remark}" for remark in table.remarks())
    return table


def check_target(output: Path | None, *inputs: Path | None) -> None:
    """Refuse, before any work, a place that cannot be written or that is one of the inputs."""
    if output is None:
        return
    check_output(output)
    if output.exists() and any(one and one.exists() and output.samefile(one) for one in inputs):
        raise UserError(
            tr("{name} is being read. Save the results under another name.", name=output.name)
        )


def name_model(name: str) -> None:
    remarks.append(tr("Model: {name}", name=name))


def print_json(value: object) -> None:
    # Escapes are safe in any console's encoding, but only UTF-8 lets people read the Chinese.
    print(json.dumps(value, ensure_ascii="utf" not in (sys.stdout.encoding or "").lower()))


def print_sheet(sheet: Sheet) -> None:
    table = RichTable(*(Column(Text(name)) for name in sheet.columns), box=None)
    for row in sheet.rows:
        table.add_row(*(Text("" if cell is None else str(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)
