"""Text files and pasted rows: cells between commas, semicolons or tabs."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits
from matchdesk.tables.cells import Shown
from matchdesk.tables.grid import Grid, Line, collect
from matchdesk.tables.vocabulary import is_column_name
from matchdesk.tables.writing import defused

SEPARATORS = "\t,;"

_SAMPLE_ROWS = 200
_NO_SEPARATOR = "\uffff"
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
# Systems write ="00123" so that Excel keeps the zeros.
_GUARDED_ID = re.compile(r'="([^"]*)"')
_BACKSLASH_PAIR = re.compile(r'\\[\\"]')


def read_delimited(text: str, separators: str, job: Job) -> Grid:
    """Read `text`, whose cells are parted by one of `separators`, or by none."""
    text = text.rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # A row may be several lines, but a list of lines without end would itself fill the memory.
    limits.check_shape(text.count("\n") // 10, 1)
    lines = text.split("\n")
    if hint := _SEPARATOR_HINT.fullmatch(lines[0]):
        lines, separator = lines[1:], hint[1]
    elif len(separators) == 1:
        separator = separators
    else:
        separator = _find_separator(lines, separators)
    if '\\"' in text:
        lines = min(lines, list(map(_double_quotes, lines)), key=partial(_faults, separator))
    records = _records(lines, separator)
    guarded = '="' in text or "'" in text
    return collect(map(_unguard, records) if guarded else records, len(lines), job)


def _double_quotes(line: str) -> str:
    """MySQL and PHP write \\" for a quotation mark. `escapechar` would also eat a path's \\."""
    return _BACKSLASH_PAIR.sub(lambda pair: '""' if pair[0][1] == '"' else "\\", line)


def _faults(separator: str, lines: Sequence[str]) -> int:
    """How many rows are badly quoted, or not as long as most."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    widths: Counter[int] = Counter()
    errors = 0
    while True:
        try:
            widths[len(next(reader))] += 1
        except csv.Error:
            errors += 1
        except StopIteration:
            del widths[0]
            return errors + widths.total() - max(widths.values(), default=0)


def _find_separator(lines: Sequence[str], separators: str) -> str:
    """The one that cuts most rows into the same number of cells. Earlier ones win ties."""
    best, best_rank = _NO_SEPARATOR, (False, 0.0)
    for separator in separators:
        records = islice(_records(lines, separator, forgiving=True), _SAMPLE_ROWS)
        rows = [cells for _, cells in records if any(map(str.strip, cells))]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if not widths:
            continue
        names = max(sum(map(is_column_name, row[:20])) * (len(row) > 1) for row in rows[:10])
        if len(rows[0]) == 1 and is_column_name(rows[0][0]) and names < 2:
            continue  # one column, whose texts have commas of their own
        named = names > 0
        titles = next(at for at, row in enumerate(rows) if len(row) > 1)
        regular = max(widths.values())
        share = regular / (len(rows) - (titles if titles < regular else 0))
        # Sentences often hold one comma, but seldom the same several, and seldom a tab.
        needed = 0.7 if separator != "\t" and widths[2] == regular else 0.4
        if (named or share > needed) and (named, share) > best_rank:
            best, best_rank = separator, (named, share)
    return best


def _records(lines: Sequence[str], separator: str, *, forgiving: bool = False) -> Iterator[Line]:
    """Rows as Excel reads them, except that a stray quotation mark never swallows any."""
    # Only between commas and semicolons are texts with quotation marks always quoted.
    forgiving = forgiving or separator in ("\t", _NO_SEPARATOR)
    number = done = 0
    while done < len(lines):
        start = done
        rest = (lines[at] + "\n" for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                number, done = number + 1, start + reader.line_num
                yield number, cells
        except csv.Error as error:
            number += 1
            if start + reader.line_num > done + 1 and not forgiving:
                raise _unclosed_quote(number, error) from error
            yield number, _split_as_typed(lines[done], separator)
            done += 1


def _split_as_typed(line: str, separator: str) -> list[str]:
    mark = re.escape(separator)
    cell = rf'{mark}(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))'
    found = re.findall(cell, separator + line)
    return [quoted.replace('""', '"') or plain for quoted, plain in found]


def _unguard(record: Line) -> Line:
    number, cells = record
    return number, [_unguarded(cell) if cell.startswith(("=", "'")) else cell for cell in cells]


def _unguarded(cell: str) -> str:
    """Without what was put there to keep Excel from taking it for a number or a formula."""
    if found := _GUARDED_ID.fullmatch(cell):
        return found[1]
    return Shown.of(cell[1:].strip(), cell.strip()) if defused(cell[1:]) == cell else cell


def _unclosed_quote(line: int, error: csv.Error) -> UserError:
    if "field limit" in str(error):
        return UserError(
            tr(
                "A quotation mark in row {line} is never closed, or its cell has more than "
                "{limit:,} characters. Correct that row, or export the file again.",
                line=line,
                limit=limits.CELL_LENGTH,
            )
        )
    return UserError(
        tr(
            "A quotation mark in row {line} is never closed, or one within its text is not "
            "doubled. Correct that row, or export the file as .xlsx.",
            line=line,
        )
    )
