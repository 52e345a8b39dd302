"""Telling a sheet's data from what stands around it, and accounting for every row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.dates import is_date, parse_date, parse_dates
from matchdesk.tables.grid import Grid, filled
from matchdesk.tables.header import column_names, descriptions_below
from matchdesk.tables.table import Doubt, DoubtKind, Skipped, SkipReason
from matchdesk.tables.vocabulary import NUMBER

_FOOT_ROWS = 20
_BLOCK = 2_000
_SHOWN_LENGTH = 200

_TOTAL_WORD = r"(?:本页)?(?:[合总小共累]\s*计|汇\s*总|(?:grand\s*|sub-?)?totals?)"
_COUNT = r"共?\s*\d[\d,.]*\s*(?:[条件项个行人次户元]|万元|条记录|条数据|rows|records)?"
_TOTAL = re.compile(rf"{_TOTAL_WORD}\s*[:：]?\s*(?P<count>{_COUNT})?|(?=共){_COUNT}", re.I)
_FIGURE = re.compile(rf"{NUMBER.pattern}|{_COUNT}|[-—/]+")
_NOTE = re.compile(
    r"(?:备\s*注|附?注|(?:填表|填报)?说\s*明|(?:数据|资料)?来源|单位负责人|负责人|联系人|联系电话|"
    r"(?:制表|填表|填报|审核|复核|导出|打印|统计)(?:人|单位|时间|日期)?|notes?|source|exported)"
    r"\s*\d?\s*[:：]",
    re.I,
)
_NUMBERED = re.compile(r"[(（]?\d\d?[、.．)）]")
# As Excel saves a long id in a CSV file, and as a number cell holds it.
_ROUNDED = re.compile(r"\d\.\d{1,5}E\+1[1-9]|[1-9]\d{14}0{3,5}")


@dataclass(frozen=True)
class Body:
    columns: list[str]
    rows: list[list[str]]
    lines: list[int]
    skipped: list[Skipped]
    doubts: list[Doubt]


def extract_body(sheet: str, grid: Grid, header: range, job: Job) -> Body:
    """The data below `header`. Takes the rows of `grid` over, and may change them."""
    reasons = dict.fromkeys(range(header.start), SkipReason.ABOVE_HEADER)
    reasons |= _not_data(grid, header, job)
    skipped = [
        Skipped(sheet, grid.lines[at], reason, preview(grid.rows[at]))
        for at, reason in reasons.items()
    ]
    skipped += [
        Skipped(sheet, above + 1, SkipReason.BLANK, "", below - above - 1)
        for above, below in pairwise(grid.lines[max(header.stop - 1, header.start) :])
        if below > above + 1
    ]
    _spread_merged_cells(grid, header.stop)
    kept = [at for at in range(header.stop, len(grid.rows)) if at not in reasons]
    rows = [grid.rows[at] for at in kept]
    names = [grid.rows[at] for at in header]
    width = len(grid.rows[0]) if grid.rows else 0
    used = [at for at in range(width) if any(row[at] for part in (names, rows) for row in part)]
    if len(used) < width:
        for block in job.blocks(tr("Reading the table"), len(rows), _BLOCK):
            for row in rows[block]:
                row[:] = [row[at] for at in used]
    columns = column_names(names, width)
    return Body(
        [columns[at] for at in used],
        rows,
        [grid.lines[at] for at in kept],
        sorted(skipped, key=lambda entry: entry.line),
        list(_doubts(sheet, grid, header, kept)),
    )


def preview(row: Sequence[str]) -> str:
    return " ".join(" ".join(row)[: 4 * _SHOWN_LENGTH].split())[:_SHOWN_LENGTH]


def _not_data(grid: Grid, header: range, job: Job) -> dict[int, SkipReason]:
    rows = grid.rows
    names, top = rows[header.start : header.stop], rows[header.stop : header.stop + _FOOT_ROWS]
    reasons = _foot(grid, header.stop, max(map(filled, top), default=0))
    if header:
        reasons |= dict.fromkeys(descriptions_below(grid, header[-1]), SkipReason.FIELD_CODES)
    width = max(map(filled, names + top))
    if width == 1:
        return reasons
    for block in job.blocks(tr("Reading the table"), len(rows), _BLOCK):
        for at in range(max(block.start, header.stop), block.stop):
            row = rows[at]
            if row in names:
                reasons[at] = SkipReason.REPEATED_HEADER
            elif _TOTAL.fullmatch(row[0] or next(filter(None, row))) and _is_subtotal(row, width):
                reasons[at] = SkipReason.TOTALS
    return reasons


def _foot(grid: Grid, start: int, width: int) -> dict[int, SkipReason]:
    """Totals and notes that run unbroken to the end of the sheet."""
    foot: dict[int, SkipReason] = {}
    for at in range(max(start + 1, len(grid.rows) - _FOOT_ROWS), len(grid.rows)):
        cells = list(filter(None, grid.rows[at]))
        # In a single column every row has a note's shape, so it takes a gap to set one apart.
        apart = width > 1 or bool(foot) or grid.lines[at] > grid.lines[at - 1] + 1
        if _is_totals(cells) and (apart or cells[0].endswith("条")):
            foot[at] = SkipReason.TOTALS
        elif apart and _is_note(cells, width, follows_note=SkipReason.NOTE in foot.values()):
            foot[at] = SkipReason.NOTE
        else:
            foot.clear()
    return foot


def _is_totals(cells: Sequence[str]) -> bool:
    return bool(_TOTAL.fullmatch(cells[0])) and all(map(_FIGURE.fullmatch, cells[1:]))


def _is_subtotal(row: Sequence[str], width: int) -> bool:
    """Amid the data it takes figures and more, since a text may well be just the word 合计."""
    cells = list(filter(None, row))
    return _is_totals(cells) and len(cells) > 1 and (len(cells) < width or "小" in cells[0])


def _is_note(cells: Sequence[str], width: int, *, follows_note: bool) -> bool:
    if len(cells) == 1:
        return bool(_NOTE.match(cells[0]) or (follows_note and _NUMBERED.match(cells[0])))
    signed = sum(bool(_NOTE.match(cell)) for cell in cells)
    return bool(_NOTE.match(cells[0])) and (len(cells) < width or signed > 1)


def _spread_merged_cells(grid: Grid, start: int) -> None:
    """A cell merged down several rows of data belongs to each of them."""
    for column, top, bottom in grid.merges:
        first = bisect_left(grid.lines, top)
        if start <= first < len(grid.lines) and grid.lines[first] == top:
            value = grid.rows[first][column] if column < len(grid.rows[first]) else ""
            for row in grid.rows[first + 1 : bisect_right(grid.lines, bottom)] if value else ():
                row[column] = row[column] or value


def _doubts(sheet: str, grid: Grid, header: range, kept: Sequence[int]) -> Iterator[Doubt]:
    if header and grid.lengths:
        named = max(grid.lengths[at] for at in header)
        typed = (at for at in kept if grid.lengths[at] > named)
        if longer := [grid.lines[at] for at in typed]:
            yield Doubt(sheet, longer[0], DoubtKind.EXTRA_CELLS, len(longer))
    if broken := [grid.lines[at] for at in kept if "\ufffd" in "".join(grid.rows[at])]:
        yield Doubt(sheet, broken[0], DoubtKind.BROKEN_CHARACTER, len(broken))
    sample = [grid.rows[at] for at in kept[:_FOOT_ROWS]]
    for column, values in enumerate(zip(*sample, strict=True)):
        if 2 * sum(bool(_ROUNDED.fullmatch(value)) for value in values) > len(values):
            lines = [grid.lines[at] for at in kept if _ROUNDED.fullmatch(grid.rows[at][column])]
            yield Doubt(sheet, lines[0], DoubtKind.ROUNDED_NUMBER, len(lines))
        elif any(is_date(value) and not parse_date(value) for value in values):
            written = [grid.rows[at][column] for at in kept]
            dates = zip(kept, written, parse_dates(written), strict=True)
            if lines := [grid.lines[at] for at, text, date in dates if not date and is_date(text)]:
                yield Doubt(sheet, lines[0], DoubtKind.AMBIGUOUS_DATE, len(lines))
