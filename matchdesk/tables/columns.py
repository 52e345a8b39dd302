"""What each column is for, guessed from its name and from what it holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.tables.dates import is_date, parse_dates
from matchdesk.tables.profiles import CATEGORY, ID, Profile, profile_columns
from matchdesk.tables.table import Table
from matchdesk.tables.text_columns import guess_texts
from matchdesk.tables.vocabulary import NUMBER, loose, name_key

_WHOLE_ID = re.compile(r"[\w#/-]*\d[\w#/-]*", re.ASCII)

_ROW_NUMBER = re.compile(r"^(?:序号|行号|row|index)$")
_DATE = re.compile(r"时间|日期|date|time|created")
_LATER_DATE = re.compile(r"办结|答复|回复|完成|截止|更新|修改|处理|closed|due|updated|resolved")


@dataclass(frozen=True)
class Roles:
    """What a table's columns are for, by their names. The `text` columns are compared."""

    text: tuple[str, ...]
    id: str | None = None
    answer: str | None = None
    category: str | None = None
    date: str | None = None
    wordings: tuple[str, ...] = ()  # in a library: other ways to ask each entry's question

    @property
    def columns(self) -> list[str]:
        """All that have a role."""
        single = (self.id, self.answer, self.category, self.date)
        return [*self.text, *self.wordings, *filter(None, single)]


def find_column(table: Table, name: str) -> int:
    """The place of the column called `name`, whatever its case, width and spaces."""
    spellings: list[Callable[[str], str]] = [str, loose, name_key]
    for spell in spellings:
        places = [at for at, column in enumerate(table.columns) if spell(column) == spell(name)]
        if len(places) == 1 and spell(name):
            return places[0]
    raise UserError(
        tr(
            "{table} has no column “{name}”. Its columns are: {columns}.",
            table=table.name,
            name=name,
            columns=", ".join(table.columns),
        )
    )


def as_spelt(table: Table, roles: Roles) -> Roles:
    def spelt(name: str) -> str:
        return table.columns[find_column(table, name)]

    if not roles.text:
        raise UserError(tr("Choose at least one column of text."))
    others = (roles.id, roles.answer, roles.category, roles.date)
    id_, answer, category, date = (name and spelt(name) for name in others)
    texts, wordings = (tuple(map(spelt, names)) for names in (roles.text, roles.wordings))
    return Roles(texts, id_, answer, category, date, wordings)


@cache
def is_row_number(name: str) -> bool:
    """Whether a column of this name only counts the lines of one export, as 序号 does."""
    return bool(_ROW_NUMBER.search(name_key(name)))


def guess_roles(table: Table, *, must_have_text: bool = True) -> Roles:
    """If no column can be taken for the text, a `UserError` asks for it, or it is left empty."""
    columns = profile_columns(table)
    try:
        text, answer, wordings = guess_texts(table, columns)
    except UserError:
        if must_have_text:
            raise
        text, answer, wordings = [], None, []
    others = [column for column in columns if column not in (*text, *wordings, answer)]
    date = _date_column(others)
    others = [column for column in others if column.name != date]
    return Roles(
        text=tuple(column.name for column in text),
        id=_id_column(table, others),
        answer=answer.name if answer else None,
        category=category_column(others),
        date=date,
        wordings=tuple(column.name for column in wordings),
    )


def category_column(columns: Sequence[Profile]) -> str | None:
    """The one named as a type; in a table without names, the one with a few repeating words."""
    for column in columns:
        if CATEGORY.search(column.key) and column.values and not ID.search(column.key):
            return column.name
    few = (c for c in columns if not c.key and c.is_text and c.variety <= 0.5 and c.words <= 10)
    return next((column.name for column in few), None)


def _date_column(columns: Sequence[Profile]) -> str | None:
    dated = [column for column in columns if _holds_dates(column)]
    dated.sort(key=lambda column: (bool(_LATER_DATE.search(column.key)), column.filled < 0.5))
    return dated[0].name if dated else None


def _holds_dates(column: Profile) -> bool:
    # 20240305 and 45356 may as well be tickets' numbers, so it takes a name to tell.
    if column.share(NUMBER.fullmatch) > 0.5:
        dates = sum(map(bool, parse_dates(column.values)))
        return bool(_DATE.search(column.key)) and dates >= 0.6 * len(column.values)
    return column.share(is_date) >= 0.6


def _id_column(table: Table, columns: Sequence[Profile]) -> str | None:
    """A column that tells rows apart. 序号 does not: tomorrow's export starts from 1 again."""
    candidates = [column for column in columns if ID.search(column.key)]
    candidates += [
        column
        for column in columns
        if column.name == table.columns[0]
        and not _ROW_NUMBER.search(column.key)
        and column.share(_WHOLE_ID.fullmatch) == 1
        and min(map(len, column.values)) > 3
    ]
    for column in candidates:
        at = table.columns.index(column.name)
        if len({row[at] for row in table.rows}) >= 0.9 * len(table.rows):
            return column.name
    return None
