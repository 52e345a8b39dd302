"""A pandas DataFrame as a table. pandas itself is never imported: whoever has a frame has it."""

from datetime import datetime, time
from typing import TYPE_CHECKING, Any

import numpy as np

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.cells import as_text, read_cell
from matchdesk.tables.header import column_names
from matchdesk.tables.table import ReadOptions, Table

if TYPE_CHECKING:
    from pandas import DataFrame

_NAME = "DataFrame"


def table_of(frame: "DataFrame") -> Table:
    """Row n of the table is `frame.iloc[n - 1]`: none is skipped. A named index is a column."""
    if named := [name for name in frame.index.names if name is not None]:
        frame = frame.reset_index(named, allow_duplicates=True)
    height, width = frame.shape
    if frame.empty:
        problem = tr("There is nothing in it to read.")
        raise UserError(tr("{file}: {problem}", file=_NAME, problem=problem))
    limits.check_shape(height, width)
    # pandas numbers the columns that it was given no names for.
    levels = 0 if list(frame.columns) == list(range(width)) else frame.columns.nlevels
    header = [list(map(_text, frame.columns.get_level_values(at))) for at in range(levels)]
    columns = [_texts(frame.iloc[:, at]) for at in range(width)]
    rows = list(map(list, zip(*columns, strict=True)))
    lines = list(range(levels + 1, levels + height + 1))
    options = ReadOptions(header_row=levels)
    return Table(_NAME, column_names(header, width), rows, lines, [], [], options)


def _texts(column: Any) -> list[str]:
    cells = zip(column.array, column.isna(), strict=True)
    return ["" if missing else _text(value) for value, missing in cells]


def _text(value: object) -> str:
    if isinstance(value, np.generic):
        # By way of its digits, or a float32 of 0.7 would read 0.699999988079071.
        value = float(str(value)) if isinstance(value, np.floating) else value.item()
    if isinstance(value, datetime):
        value = value.date() if value.time() == time() else value.replace(tzinfo=None)
    return read_cell(as_text(value))
