"""What each column is for, guessed from its name and from what it holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.tables.dates import is_date, parse_dates
from matchdesk.tables.grid import column_letters
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import NUMBER, loose, name_key

_SAMPLE_ROWS = 300
_WORDS = re.compile(r"[\u3400-\u9fff]|[^\W\d_]{2,}(?![\w-]*\d)")
_WHOLE_ID = re.compile(r"[\w#/-]*\d[\w#/-]*", re.ASCII)

_ID = re.compile(r"(?:编号|单号|流水号|编码|代码|id)$|^(?:no|number|code|key)$")
_ROW_NUMBER = re.compile(r"^(?:序号|行号|row|index)$")
_DATE = re.compile(r"时间|日期|date|time|created")
_LATER_DATE = re.compile(r"办结|答复|回复|完成|截止|更新|修改|处理|closed|due|updated|resolved")
_ANSWER = re.compile(
    r"答案|回答|答复|回复|解答|解决方[案法]|处理(?:意见|结果|措施)|^答$|^a$|answer|reply"
)
_CATEGORY = re.compile(r"类别|类型|分类|[大小]类|种类|标签|category|class|type|label|topic|intent")
_TITLE = re.compile(r"标题|主题|题目|(?:项目|课题)名称|title|subject")
_CONTENT = re.compile(
    r"内容|问题|问句|问法|提问|诉求|文本|句子|正文|描述|详情|摘要|简介|现象|留言$|^问$|^q$|"
    r"text|content|question|query|sentence|description|detail|summary|abstract|body|message"
)
_WORDINGS = re.compile(
    r"(?:相似|类似|扩展|拓展|同义|近义|其[他它])(?:问[题法句]?|说法|表述)(?!.*[数量]$)|^问法\d+$|"
    r"(?:similar|other|alternate|alternative)_?(?:question|wording|phrasing)|paraphrase"
)
_NOT_TEXT = re.compile(r"地址|地点|备注|单位|部门|姓名|人$|address|remark|note|url")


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


@dataclass(frozen=True)
class Profile:
    """A column, with a sample of its filled cells from all over the table."""

    name: str
    key: str  # the name as patterns see it; empty if the column had none
    values: Sequence[str]
    filled: float

    def share(self, test: Callable[[str], object]) -> float:
        return fmean(bool(test(value)) for value in self.values) if self.values else 0.0

    @property
    def variety(self) -> float:
        return len(set(self.values)) / len(self.values) if self.values else 0.0

    @property
    def words(self) -> float:
        """How much wording a cell holds, in Chinese characters or English words."""
        lengths = [len(_WORDS.findall(value[:200])) for value in self.values]
        return fmean(lengths) if lengths else 0.0

    @property
    def is_text(self) -> bool:
        return self.share(_WORDS.search) >= 0.5 and self.share(is_date) < 0.5

    @property
    def richness(self) -> float:
        """High for the column that a reader would call the text."""
        return self.words * self.variety * self.filled


def profile_columns(table: Table) -> list[Profile]:
    sample = table.rows[:: max(len(table.rows) // _SAMPLE_ROWS, 1)]
    unnamed = table.options.header_row == 0
    profiles = []
    for at, name in enumerate(table.columns):
        values = [row[at] for row in sample if row[at]]
        key = "" if unnamed or name == column_letters(at) else name_key(name)
        profiles.append(Profile(name, key, values, len(values) / max(len(sample), 1)))
    return profiles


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


def guess_roles(table: Table) -> Roles:
    columns = profile_columns(table)
    texts = [column for column in columns if column.is_text]
    if not texts:
        raise UserError(
            tr(
                "{table} has no column of text to work on. Its columns are: {columns}.",
                table=table.name,
                columns=", ".join(table.columns),
            )
        )
    answers = [c for c in texts if _ANSWER.search(c.key) and not _NOT_TEXT.search(c.key)]
    answer = max(answers, key=lambda column: column.richness) if answers else None
    if len(answers) == len(texts):
        answers, answer = [], None
    asking = [column for column in texts if column not in answers]
    wordings = [column for column in columns if _WORDINGS.search(column.key)]
    if all(column in wordings for column in asking):
        wordings = [column for column in wordings if column is not asking[0]]
    text = _text_columns([column for column in asking if column not in wordings])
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
        if _CATEGORY.search(column.key) and column.values and not _ID.search(column.key):
            return column.name
    few = (c for c in columns if not c.key and c.is_text and c.variety <= 0.5 and c.words <= 10)
    return next((column.name for column in few), None)


def _text_columns(columns: Sequence[Profile]) -> list[Profile]:
    """A title and its content where there are both; else the one with the most to say."""
    plain = [
        column
        for column in columns
        if not any(pattern.search(column.key) for pattern in (_CATEGORY, _ID, _NOT_TEXT))
    ]
    most = max(column.richness for column in plain or columns)
    named = [
        max(found, key=lambda column: column.richness)
        for pattern in (_TITLE, _CONTENT)
        if (found := [c for c in plain if pattern.search(c.key) and c.richness >= most / 50])
    ]
    chosen = named or [max(plain or columns, key=lambda column: column.richness)]
    return [column for column in columns if column in chosen]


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
    candidates = [column for column in columns if _ID.search(column.key)]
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
