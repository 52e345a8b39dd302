"""How much is read: more than offices bring, and no more than fits in 4 GB of memory."""

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.tables.cells import column_letters

MEGABYTE = 1 << 20

FILE_BYTES = 300 * MEGABYTE
UNPACKED_BYTES = 1024 * MEGABYTE
ROWS = 1_100_000
COLUMNS = 1_000
CELLS = 15_000_000
CELL_LENGTH = 100_000
# The workbook reader sets aside 32 bytes for every place between the first cell and the last.
SPAN = 30_000_000


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise UserError(
            tr(
                "The file is larger than {limit} MB. Split it into several files.",
                limit=FILE_BYTES // MEGABYTE,
            )
        )


def check_unpacked_size(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise UserError(
            tr(
                "The workbook unpacks to more than {limit} MB. Split it into several files.",
                limit=UNPACKED_BYTES // MEGABYTE,
            )
        )


def check_shape(rows: int, columns: int) -> None:
    if rows > ROWS:
        raise UserError(
            tr("There are more than {limit:,} rows. Split them into several files.", limit=ROWS)
        )
    if columns > COLUMNS:
        raise UserError(
            tr(
                "There are more than {limit:,} columns. Delete those you do not need.",
                limit=COLUMNS,
            )
        )
    check_cell_count(rows * columns)


def check_cell_count(cells: int) -> None:
    if cells > CELLS:
        raise UserError(
            tr(
                "There are more than {limit:,} cells. Delete the columns you do not need, or "
                "split the rows into several files.",
                limit=CELLS,
            )
        )


def check_span(height: int, width: int, in_other_sheets: int = 0) -> None:
    if height * width + in_other_sheets > SPAN:
        raise UserError(
            tr(
                "A sheet reaches as far as cell {cell}, which is too large an area. Delete stray "
                "cells far from the table, or copy the table into a new workbook.",
                cell=f"{column_letters(max(width - 1, 0))}{height}",
            )
        )


def cell_too_long(line: int) -> UserError:
    return UserError(
        tr(
            "A cell in row {line} has more than {limit:,} characters. Shorten or split it.",
            line=line,
            limit=CELL_LENGTH,
        )
    )
