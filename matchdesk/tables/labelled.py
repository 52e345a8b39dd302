"""Labelled data in tables: pairs of texts that are the same or not, and texts with their type."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.language import tr
from matchdesk.tables.columns import category_column, find_column, guess_roles
from matchdesk.tables.profiles import Profile, profile_columns
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose
from matchdesk.tables.vocabulary import parse_label as parse_label

_FIRST = re.compile(r"(.*?)(?:1|a|一|甲|left)")
_TEXT = re.compile(r"text|sentence|question|文本|句子|问题")
_SECOND = ("2", "b", "二", "乙", "right")
_COUNTERPART = ("match", "匹配", "相似", "候选", "标准")
_LABEL = re.compile(r"label|标签|标注|是否|判[断定]|结论|duplicate|same|gold|^(?:相似|相同|重复)$")
_WHOLE_NUMBER = re.compile(r"(\d+)\.0+")
_ROWS_NAMED = 5
_WIDEST_UNNAMED_PAIRS = 6  # a wide export has two texts and a yes/no column by chance


@dataclass(frozen=True)
class PairColumns:
    """The names of the columns that hold two texts and their label."""

    text_a: str
    text_b: str
    label: str | None


class BadReason(StrEnum):
    EMPTY_TEXT = "empty_text"
    MISSING_LABEL = "missing_label"
    UNKNOWN_LABEL = "unknown_label"
    MISSING_CATEGORY = "missing_category"

    def describe(self) -> str:
        return {
            BadReason.EMPTY_TEXT: tr("a text is empty"),
            BadReason.MISSING_LABEL: tr("no label"),
            BadReason.UNKNOWN_LABEL: tr("the label is not one of 1/0, yes/no or same/different"),
            BadReason.MISSING_CATEGORY: tr("no type"),
        }[self]


@dataclass(frozen=True)
class BadRow:
    row: int  # among the data rows, from 1
    line: int  # as Excel shows it
    reason: BadReason
    value: str


def holds_pairs(table: Table) -> bool:
    """Whether the rows are pairs of texts, rather than texts with a type."""
    columns = profile_columns(table)
    if _named_pair(columns):
        return True
    label = _label_column(columns)
    texts = [column for column in columns if column.is_text and column is not label]
    if len(texts) < 2 or len(columns) > _WIDEST_UNNAMED_PAIRS:
        return False
    category = category_column(columns)
    second, first = sorted(texts, key=lambda column: column.richness)[-2:]
    if label and label.share(_is_label) >= 0.5:
        return second.richness > first.richness / 4 and second.name != category
    alike = second.variety > 0.8 and second.richness > first.richness / 2
    return len(columns) == 2 and category is None and alike


def guess_pair_columns(
    table: Table, text_a: str | None = None, text_b: str | None = None, label: str | None = None
) -> PairColumns:
    """The columns that are named, and a guess for the others. There may be no label."""
    text_a, text_b, label = (_spelt(table, name) for name in (text_a, text_b, label))
    columns = profile_columns(table)
    pair = _named_pair(columns)
    if label is None:
        free = [column for column in columns if column.name not in (text_a, text_b, *pair)]
        label = found.name if (found := _label_column(free)) else None
    free = [column for column in columns if column.name not in (text_a, text_b, label)]
    texts = [column for column in free if column.name in pair or column.is_text]
    texts.sort(key=lambda column: (column.name in pair, column.richness), reverse=True)
    wanted = [text_a, text_b].count(None)
    guesses = sorted((column.name for column in texts[:wanted]), key=table.columns.index)
    if len(guesses) < wanted:
        raise UserError(
            tr(
                "{table} needs two columns of text, such as text_a and text_b. Its columns are: "
                "{columns}.",
                table=table.name,
                columns=", ".join(table.columns),
            )
        )
    if set(guesses) == set(pair):
        guesses = list(pair)
    return PairColumns(text_a or guesses[0], text_b or guesses[-1], label)


def read_pairs(table: Table, columns: PairColumns) -> list[tuple[str, str]]:
    """One pair for every row, even where a text is empty."""
    a, b = find_column(table, columns.text_a), find_column(table, columns.text_b)
    return [(row[a], row[b]) for row in table.rows]


def read_labelled_pairs(
    table: Table, columns: PairColumns
) -> tuple[list[LabelledPair], list[BadRow]]:
    if columns.label is None:
        raise UserError(
            tr(
                "{table} has no column of labels, such as 1/0 or yes/no. Its columns are: "
                "{columns}.",
                table=table.name,
                columns=", ".join(table.columns),
            )
        )
    at = find_column(table, columns.label)
    pairs, bad = [], []
    for index, (text_a, text_b) in enumerate(read_pairs(table, columns)):
        written = table.rows[index][at]
        same = parse_label(written)
        if not (text_a and text_b):
            bad.append(_bad(table, index, BadReason.EMPTY_TEXT))
        elif same is None:
            reason = BadReason.UNKNOWN_LABEL if written else BadReason.MISSING_LABEL
            bad.append(_bad(table, index, reason, written))
        else:
            pairs.append(LabelledPair(text_a, text_b, same))
    return pairs, bad


def read_labelled_texts(
    table: Table, text: str | None = None, category: str | None = None
) -> tuple[list[LabelledText], list[BadRow]]:
    text_at, category_at = (find_column(table, n) for n in _text_and_type(table, text, category))
    unified = unify_categories(row[category_at] for row in table.rows)
    examples, bad = [], []
    for index, row in enumerate(table.rows):
        if not row[text_at]:
            bad.append(_bad(table, index, BadReason.EMPTY_TEXT))
        elif not row[category_at]:
            bad.append(_bad(table, index, BadReason.MISSING_CATEGORY))
        else:
            examples.append(LabelledText(row[text_at], unified[row[category_at]]))
    return examples, bad


def unify_categories(values: Iterable[str]) -> dict[str, str]:
    """For each value, the commonest of those that differ from it only in spaces, width or case."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for value, _ in Counter(values).most_common():
        key = loose(value)
        spellings[number[1] if (number := _WHOLE_NUMBER.fullmatch(key)) else key].append(value)
    return {value: alike[0].strip() for alike in spellings.values() for value in alike}


def describe_bad_rows(bad: Sequence[BadRow]) -> str:
    """One line that names the rows, by the numbers that Excel shows."""
    parts = []
    for reason in BadReason:
        rows = [row for row in bad if row.reason is reason]
        named = [
            f"{row.line} “{' '.join(row.value.split())[:20]}”" if row.value else str(row.line)
            for row in rows[:_ROWS_NAMED]
        ]
        if rows:
            lines = ", ".join(named + ["…"] * (len(rows) > _ROWS_NAMED))
            parts.append(tr("{reason} (row {lines})", reason=reason.describe(), lines=lines))
    return tr("Rows that cannot be used: {count}; {why}.", count=len(bad), why="; ".join(parts))


def _named_pair(columns: Sequence[Profile]) -> tuple[str, ...]:
    """Two columns whose names go together: text_a and text_b, 问题1 and 问题2."""
    worded = {c.key: c for c in columns if c.key and (c.is_text or _TEXT.match(c.key))}
    pairs = []
    for key, first in worded.items():
        stem = _FIRST.fullmatch(key)
        partners = [stem[1] + ending for ending in _SECOND] if stem else []
        partners += [prefix + key for prefix in _COUNTERPART]
        pairs += [(first, worded[partner]) for partner in partners if partner in worded]
    best = max(pairs, key=lambda pair: pair[0].richness + pair[1].richness, default=())
    return tuple(column.name for column in best)


def _label_column(columns: Sequence[Profile]) -> Profile | None:
    def rank(column: Profile) -> tuple[bool, bool, float]:
        share = column.share(_is_label)
        named = bool(_LABEL.search(column.key))
        return named and (share > 0 or not column.values), share >= 0.6 or named, share

    # Row numbers begin with 1 too, so the later column wins a tie.
    best = max(reversed(columns), key=rank, default=None)
    return best if best and rank(best)[1] else None


def _text_and_type(table: Table, text: str | None, category: str | None) -> tuple[str, str]:
    text, category = _spelt(table, text), _spelt(table, category)
    columns = [column for column in profile_columns(table) if column.name not in (text, category)]
    if text is None:
        texts = guess_roles(table).text
        guessed = [column for column in columns if column.name in texts]
        richest = max(guessed or columns, key=lambda column: column.richness, default=None)
        text = richest.name if richest else None
    others = [column for column in columns if column.name != text and column.values]
    category = category or category_column(others)
    if category is None and len(table.columns) == 2 and others:
        category = others[0].name
    if text is None or category is None:
        raise UserError(
            tr(
                "{table} needs a column of text and a column of types, such as text and category. "
                "Its columns are: {columns}.",
                table=table.name,
                columns=", ".join(table.columns),
            )
        )
    return text, category


def _is_label(text: str) -> bool:
    return len(text) < 16 and parse_label(text) is not None


def _spelt(table: Table, name: str | None) -> str | None:
    return None if name is None else table.columns[find_column(table, name)]


def _bad(table: Table, index: int, reason: BadReason, value: str = "") -> BadRow:
    return BadRow(index + 1, table.lines[index], reason, value)
