"""Finding the header: the row near the top whose cells are names for what stands below them."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from statistics import median

from matchdesk.tables.cells import column_letters
from matchdesk.tables.dates import is_date
from matchdesk.tables.grid import Grid, filled
from matchdesk.tables.vocabulary import (
    NUMBER,
    ends_as_column_name,
    is_column_name,
    loose,
    parse_label,
)

_SEARCHED_ROWS = 30
_ROWS_BELOW = 100
_MOST_HEADER_ROWS = 3
_USUAL_NAME_LENGTH, _LONGEST_NAME = 6, 20

_CODE = re.compile(r"[A-Za-z#_-]{0,8}\d{3,}[\w-]*", re.ASCII)
_FIELD_CODE = re.compile(
    r"[A-Za-z_$*{#][A-Za-z_.${}*-]*(?: [A-Za-z.]+){0,2}(?:\d{0,2}|_\d+|\([\d,]+\))"
)
_HINT = re.compile(
    r"[(（【*]?(?:非?必[填须]|[选可]填|请(?:填写|输入|选择)|(?:[示样]?例|例如|格式)[:：])|"
    r"(?:[(（\[][^()（）]{1,10}[)）\]]|[-—/]+)$"
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_SENTENCE = re.compile(r"[，。？！?!]|[吗呢吧啊了]$|怎|什么|如何|为啥|为何|[咋哪我你您俺]")
_CAPTION = re.compile(r"#|[^:：]{1,12}(?<!\d)[:：]")
_TITLE = re.compile(r"(?:表|清单|汇总|台账|明细|记录|名单|report|list)\s*(?:[(（].*[)）])?$", re.I)


class _Kind(Enum):
    NUMBER = auto()
    DATE = auto()
    CODE = auto()
    LABEL = auto()
    TEXT = auto()


def find_header(grid: Grid) -> range:
    """Which of `grid.rows` are the header. With none, an empty range where the data begins."""
    rows = grid.rows[: _SEARCHED_ROWS + _ROWS_BELOW]
    if not rows:
        return range(0)
    width = max(map(filled, rows))
    if width == 1 or (filled(rows[0]) == 1 and _is_lone_name(rows)):
        return _header_of_one_column(grid)
    first_full = next(
        (at for at, row in enumerate(rows[:_SEARCHED_ROWS]) if _is_full(row, width)), 0
    )
    scores = {
        at: sum(_evidence(rows, at))
        for at in range(min(first_full + _MOST_HEADER_ROWS, len(rows)))
        if filled(rows[at]) > 1 and (at <= first_full or _is_plainly_names(rows, at))
    }
    best = max(scores, key=scores.__getitem__, default=0)
    if scores.get(best, 0) <= 0:
        start = _count_titles(grid, first_full)
        return range(start, start)
    while best + 1 < len(rows) and _continues_header(grid, best):
        best += 1
    return header_ending_at(grid, best)


def header_ending_at(grid: Grid, last: int) -> range:
    """The header whose lowest row is `last`, with the rows of group names above it."""
    first = last
    while last - first + 1 < _MOST_HEADER_ROWS and first and _names_groups(grid, first - 1):
        first -= 1
    return range(first, last + 1)


def descriptions_below(grid: Grid, last: int) -> range:
    """The rows under the header's `last` that describe its columns: content for 内容, or 必填."""
    rows, at = grid.rows, last + 1
    while at <= last + _MOST_HEADER_ROWS and at + 1 < len(rows):
        below = rows[at : at + _ROWS_BELOW]
        is_hints = filled(rows[at]) > 1 and all(map(_HINT.match, filter(None, rows[at])))
        if not (is_hints or _repeats_in_codes([rows[last], *below])):
            break
        at += 1
    return range(last + 1, at)


def _repeats_in_codes(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the second row names the columns of the first again, one of them in field codes."""
    upper, lower = ([cell for cell in row if cell] for row in rows[:2])
    if len(lower) < 0.6 * len(upper):
        return False
    if all(map(_FIELD_CODE.fullmatch, upper)):
        return not "".join(lower).isascii() and _is_plainly_names(rows, 1)
    if "".join(upper).isascii() or not all(map(_FIELD_CODE.fullmatch, lower)):
        return False
    # A first row that is in English like all the others is data.
    unlike = [
        2 * sum(bool(_FIELD_CODE.fullmatch(row[column])) for row in rows[2:]) < len(rows) - 2
        for column, code in enumerate(rows[1])
        if code
    ]
    return 2 * sum(unlike) > len(unlike) if len(lower) > 1 else is_column_name(lower[0])


def column_names(header: Sequence[Sequence[str]], width: int) -> list[str]:
    """A name of its own for every column: its lowest header cell, else Excel's letter."""
    stacks = [[" ".join(row[at].split()) for row in header] for at in range(width)]
    names = [next(filter(None, reversed(stack)), "") for stack in stacks]
    repeats = Counter(map(loose, names))
    group = ""
    taken: dict[str, str] = {}
    for at, (name, stack) in enumerate(zip(names, stacks, strict=True)):
        group = next(filter(None, reversed(stack[:-1])), group)
        if name and repeats[loose(name)] > 1 and group not in ("", name):
            name = f"{group} {name}"
        unique = name = name or column_letters(at)
        copy = 1
        while loose(unique) in taken or (unique != names[at] and loose(unique) in repeats):
            copy += 1
            unique = f"{name} ({copy})"
        taken[loose(unique)] = unique
    return list(taken.values())


def _header_of_one_column(grid: Grid) -> range:
    """With no neighbours to tell a title by, only plain signs may take a row from the data."""
    rows = grid.rows[:_ROWS_BELOW]
    for at, row in enumerate(rows[:_SEARCHED_ROWS]):
        text = "".join(row)
        brief = at == 0 and (_length(text) <= 4 or ends_as_column_name(text) or text.isascii())
        if is_column_name(text) or (brief and min(_evidence(rows, at, weak_signs=False)) > 0):
            return range(at, at + 1)
        if not _looks_like_title(grid, at):
            break
    return range(0)


def _is_lone_name(rows: Sequence[Sequence[str]]) -> bool:
    """A named list with a few remarks beside it."""
    return is_column_name("".join(rows[0])) and not _is_plainly_names(rows, 1)


def _count_titles(grid: Grid, first_full: int) -> int:
    return next((at for at in range(first_full) if not _looks_like_title(grid, at)), first_full)


def _looks_like_title(grid: Grid, at: int) -> bool:
    cells = list(filter(None, grid.rows[at]))
    if len(cells) > 1:
        return len(cells) < len(grid.rows[at]) and all(map(_CAPTION.match, cells))
    gap_below = at + 1 < len(grid.lines) and grid.lines[at + 1] > grid.lines[at] + 1
    return bool(gap_below or _CAPTION.match(cells[0]) or _TITLE.search(cells[0]))


def _is_full(row: Sequence[str], width: int) -> bool:
    return filled(row) > max(width / 2, 1) and not _is_captions(row)


def _is_captions(row: Sequence[str]) -> bool:
    """As in 填报单位：某局 | 日期：3月5日."""
    return 2 * sum(bool(_CAPTION.match(cell)) for cell in row) >= filled(row)


def _is_plainly_names(rows: Sequence[Sequence[str]], at: int) -> bool:
    evidence = _evidence(rows, at, weak_signs=False)
    return len(evidence) > 1 and min(evidence) >= 0 and sum(evidence) > len(evidence)


def _continues_header(grid: Grid, at: int) -> bool:
    """Whether the next row names the columns that this one leaves to a group."""
    upper, lower = grid.rows[at], grid.rows[at + 1]
    evidence = _evidence(grid.rows[: at + 2 + _ROWS_BELOW], at + 1)
    shared = any(
        name and (not upper[column] or upper[column] == upper[column - 1])
        for column, name in enumerate(lower[1:], 1)
    )
    return (
        shared
        and _names_groups(grid, at)
        and len(evidence) > 1
        and min(evidence) >= 0
        and sum(evidence) >= len(evidence)
    )


def _names_groups(grid: Grid, at: int) -> bool:
    upper, lower = grid.rows[at], grid.rows[at + 1]
    names = [cell for cell in upper if cell]
    return (
        grid.lines[at] + 1 == grid.lines[at + 1]
        and (len(names) > 1 or not all(below for a, below in zip(upper, lower, strict=True) if a))
        and len(set(names)) < len(upper)
        and all(map(_could_be_name, names))
        and not _is_captions(upper)
        and not (len(names) == 1 and _TITLE.search(names[0]))
    )


def _evidence(rows: Sequence[Sequence[str]], at: int, *, weak_signs: bool = True) -> list[int]:
    """For each filled cell of a row: above 0 if it seems a name, below 0 if it seems a value."""
    below = [row for row in rows[at + 1 :] if row != rows[at]]
    return [
        _weigh(cell, [row[column] for row in below if row[column]], weak_signs)
        for column, cell in enumerate(rows[at])
        if cell
    ]


def _weigh(cell: str, below: Sequence[str], weak_signs: bool) -> int:
    if is_column_name(cell):
        return 0 if below.count(cell) > 1 else 3
    if cell in below:
        return -2 if parse_label(cell) is None else -4
    kinds = Counter(map(_kind, below))
    usual = next((kind for kind, count in kinds.items() if count > 0.7 * len(below)), _Kind.TEXT)
    if _kind(cell) is not _Kind.TEXT:
        is_period = _YEAR.fullmatch(cell) and not any(map(_YEAR.fullmatch, below[:3]))
        is_question = _kind(cell) is _Kind.LABEL and usual is _Kind.NUMBER and len(cell) > 1
        return 1 if below and (is_period or is_question) else -2
    if not _could_be_name(cell):
        return -1
    if usual is not _Kind.TEXT:
        return 2
    return _weigh_among_texts(cell, below, weak_signs)


def _weigh_among_texts(cell: str, below: Sequence[str], weak_signs: bool) -> int:
    length, lengths = _length(cell), [_length(value) for value in below]
    is_short = length <= _USUAL_NAME_LENGTH
    if not below:
        return int(weak_signs) if is_short else -1
    usual = median(lengths)
    if not is_short and _USUAL_NAME_LENGTH < usual < 2 * length:
        return -2  # a sentence among sentences
    if weak_signs and (ends_as_column_name(cell) or _is_few_values(below)):
        return 1
    return int(length < min(*lengths, usual / 2)) if is_short else -1


def _is_few_values(below: Sequence[str]) -> bool:
    """Whether the column's values repeat so much that a new one would be a surprise."""
    return len(below) >= 8 and min(Counter(below).values()) > 1


def _could_be_name(cell: str) -> bool:
    states_something = _SENTENCE.search(cell) or _CAPTION.match(cell.strip("#:："))
    return _length(cell) <= _LONGEST_NAME and not states_something


def _length(text: str) -> float:
    """In Chinese characters, each of which says about as much as three letters."""
    return len(text) / 3 if text.isascii() else len(text)


@lru_cache(maxsize=4096)
def _kind(cell: str) -> _Kind:
    if len(cell) > 40:
        return _Kind.TEXT
    if NUMBER.fullmatch(cell):
        return _Kind.NUMBER
    if is_date(cell):
        return _Kind.DATE
    if _CODE.fullmatch(cell):
        return _Kind.CODE
    return _Kind.TEXT if parse_label(cell) is None else _Kind.LABEL
