"""Exporting to Excel or CSV: a whole file or none, in which text stays text."""

import codecs
import csv
import io
import math
from collections.abc import Sequence
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import check_writable, disk_errors, save_bytes
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.tables.output import Sheet, SheetChart, Value

__all__ = ["Sheet", "SheetChart", "Value", "check_output", "write_sheets"]

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def check_output(path: Path) -> None:
    """Refuse a place that cannot be written to, before the work that would fill it."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise UserError(tr("The name {name} must end in .xlsx or .csv.", name=path.name))
    with disk_errors(path):
        if path.exists():
            path.open("rb+").close()  # on Windows this fails while Excel has it open
    check_writable(path)


def write_sheets(
    path: Path, sheets: Sequence[Sheet], *, verbatim: bool = False, job: Job = UNWATCHED
) -> None:
    """Write a workbook, or the first sheet as CSV, as the suffix of `path` says.

    In a CSV file, text that Excel would run as a formula gets an apostrophe unless `verbatim`.
    """
    check_output(path)
    # In memory, so that an export that is killed leaves nothing among the user's files.
    content = io.BytesIO()
    if path.suffix.lower() == ".csv":
        _write_csv(content, sheets[0], verbatim, job)
    else:
        from matchdesk.tables.xlsx import write_workbook

        write_workbook(content, sheets, job)
    job.check()
    save_bytes(path, content.getbuffer())


def _write_csv(content: io.BytesIO, sheet: Sheet, verbatim: bool, job: Job) -> None:
    # Without the byte-order mark, Excel on a Chinese Windows reads UTF-8 as GBK.
    content.write(codecs.BOM_UTF8)
    text = io.TextIOWrapper(content, encoding="utf-8", errors="backslashreplace", newline="")
    writer = csv.writer(text)
    writer.writerow(_csv_value(name, verbatim) for name in sheet.columns)
    for row in sheet.tracked_rows(job):
        writer.writerow([_csv_value(value, verbatim) for value in row])
    text.detach()


def defused(text: str) -> str:
    """`text` with a leading apostrophe, if Excel would otherwise run it as a formula.

    One that only looks defused gets another, since reading takes the first away again.
    """
    bare = text.lstrip("'")
    runs = bare.startswith(("\t", "\r")) or bare.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{text}" if runs else text


def _csv_value(value: Value, verbatim: bool) -> Value:
    if isinstance(value, str):
        return value if verbatim or value[:1].isalnum() else defused(value)
    return value if value is None or math.isfinite(value) else None
