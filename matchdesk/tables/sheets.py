"""Choosing among a workbook's sheets, and joining those that have the same columns."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.body import Body, extract_body, preview
from matchdesk.tables.cells import column_letters
from matchdesk.tables.grid import Grid, SheetCells
from matchdesk.tables.header import column_names, find_header, header_ending_at
from matchdesk.tables.table import ReadOptions, Skipped, SkipReason, Table
from matchdesk.tables.vocabulary import loose

_COVER_NAME = re.compile(r"封面|封皮|说明|目录|须知|cover|readme|notes|instructions|about|contents")
_COVER_ROWS = 30
_SHORTEST_SENTENCE = 8


@dataclass(frozen=True)
class _Sheet:
    name: str
    hidden: bool
    grid: Grid
    header: range

    @property
    def height(self) -> int:
        return len(self.grid.rows) - self.header.stop

    @property
    def header_row(self) -> int:
        return self.grid.lines[self.header[-1]] if self.header else 0

    def column_keys(self) -> set[str]:
        """The names that the header gives; none without one."""
        header = [self.grid.rows[at] for at in self.header]
        names = column_names(header, len(self.grid.rows[0]))
        return {loose(name) for at, name in enumerate(names) if name != column_letters(at)}


def assemble(name: str, pages: Sequence[SheetCells], options: ReadOptions, job: Job) -> Table:
    """The table that `options` ask for, or else the one that the file is about."""
    names = [page.name for page in pages if page.name]
    if options.sheet is not None and names:
        pages = [pages[_find_sheet(names, options.sheet)]]
    sheets = _read(pages, job.part(0, 0.9))
    if not sheets:
        raise UserError(tr("There is nothing in it to read."))
    main = _main_sheet(sheets)
    chosen = [_with_header(main, options.header_row)]
    if keys := chosen[0].column_keys():
        visible = [sheet for sheet in sheets if sheet is main or not sheet.hidden]
        headed = [
            _with_header(sheet, options.header_row)
            for sheet in visible
            if options.header_row is None or options.header_row in sheet.grid.lines
        ]
        chosen = [sheet for sheet in headed if sheet.column_keys() == keys]
    bodies = {
        sheet.name: extract_body(sheet.name, sheet.grid, sheet.header, job.part(0.9, 1))
        for sheet in chosen
    }
    header_rows = {sheet.header_row for sheet in chosen}
    used = replace(
        options,
        sheet=main.name if names and len(chosen) == 1 else None,
        header_row=header_rows.pop() if len(header_rows) == 1 else None,
    )
    table = _join(name, bodies, names, used)
    table.skipped.extend(_left_out(sheet) for sheet in sheets if sheet.name not in bodies)
    return table


def _read(pages: Sequence[SheetCells], job: Job) -> list[_Sheet]:
    sheets, cells = [], 0
    for at, page in enumerate(pages):
        grid = page.read(job.part(at / len(pages), (at + 1) / len(pages)))
        if grid.rows:
            sheets.append(_Sheet(page.name, page.hidden, grid, find_header(grid)))
            cells += len(grid.rows) * len(grid.rows[0])
            limits.check_cell_count(cells)
    return sheets


def _find_sheet(names: Sequence[str], wanted: str) -> int:
    if wanted in names:
        return names.index(wanted)
    keys = [loose(name) for name in names]
    for spellings in (keys, [str(number) for number in range(1, len(names) + 1)]):
        if loose(wanted) in spellings:
            return spellings.index(loose(wanted))
    raise UserError(
        tr(
            "There is no sheet “{sheet}”. The sheets are: {sheets}.",
            sheet=wanted,
            sheets=", ".join(names),
        )
    )


def _main_sheet(sheets: Sequence[_Sheet]) -> _Sheet:
    """The first that is not a cover; failing that, the longest."""
    visible = [sheet for sheet in sheets if not sheet.hidden] or sheets
    longest = max(visible, key=lambda sheet: (bool(sheet.header and sheet.height), sheet.height))
    return next((sheet for sheet in visible if not _is_cover(sheet, longest)), longest)


def _is_cover(sheet: _Sheet, longest: _Sheet) -> bool:
    """A short sheet of notes, or of figures that sum up a longer one."""
    if sheet.height > _COVER_ROWS:
        return False
    if not sheet.height or not sheet.header or _COVER_NAME.search(loose(sheet.name)):
        return True
    cells = (cell for row in sheet.grid.rows[sheet.header.stop :] for cell in row)
    return sheet.height < longest.height and max(map(len, cells)) < _SHORTEST_SENTENCE


def _with_header(sheet: _Sheet, header_row: int | None) -> _Sheet:
    if header_row is None or header_row == sheet.header_row > 0:
        return sheet
    if header_row == 0:
        return replace(sheet, header=range(0)) if sheet.header else sheet
    at = bisect_left(sheet.grid.lines, header_row)
    if sheet.grid.lines[at : at + 1] != [header_row]:
        raise UserError(
            tr(
                "Row {line} is empty, so it cannot be the header. Give the number of the row with "
                "the column names, or 0 if there is none.",
                line=header_row,
            )
        )
    return replace(sheet, header=header_ending_at(sheet.grid, at))


def _join(name: str, bodies: dict[str, Body], sheets: list[str], options: ReadOptions) -> Table:
    columns: dict[str, str] = {}
    for body in bodies.values():
        for column in body.columns:
            columns.setdefault(loose(column), column)
    limits.check_shape(sum(len(body.rows) for body in bodies.values()), len(columns))
    table = Table(name, list(columns.values()), [], [], [], sheets, options)
    for sheet, body in bodies.items():
        if sheet:
            table.sheets_read.append(sheet)
        places = {loose(column): at for at, column in enumerate(body.columns)}
        if list(places) != list(columns):
            for row in body.rows:
                row[:] = [row[places[key]] if key in places else "" for key in columns]
        table.rows.extend(body.rows)
        table.lines.extend(body.lines)
        table.skipped.extend(body.skipped)
        table.doubts.extend(body.doubts)
    if not table.rows:
        raise UserError(tr("There are column names, but no rows below them."))
    return table


def _left_out(sheet: _Sheet) -> Skipped:
    rows, lines = sheet.grid.rows, sheet.grid.lines
    return Skipped(sheet.name, lines[0], SkipReason.OTHER_SHEET, preview(rows[0]), len(rows))
