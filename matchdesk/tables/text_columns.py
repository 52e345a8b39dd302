"""Which columns hold a row's text, its answer and its other wordings, by names and by cells."""

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.tables.profiles import CATEGORY, ID, SHORT, Profile, profile_columns
from matchdesk.tables.table import Table

_ANSWER = re.compile(
    r"答案|回答|答复|回复|解答|应答|话术|口径|(?:解决|处理)(?:方[案法]|办法)|处理(?:意见|结果|措施)|"
    r"^答$|^a$|answer|reply|response|solution|^output$|^completion$"
)
_QUESTION = re.compile(
    r"(?:问题|问句|问法|提问|问|question|query)s?(?:名称|标题|\d*)$|^(?:q|prompt|instruction)$"
)
_TITLE = re.compile(r"标题|主题|题目|(?:项目|课题|知识)名称|知识点$|title|subject|^summary$")
_NAME = re.compile(r"(?:[名全]称|name)$")
_CONTENT = re.compile(
    r"内容|问题|诉求|文本|句子|正文|原文|描述|详情|摘要|简介|现象|事由|留言$|"
    r"text|content|sentence|description|detail|summary|abstract|body|message"
)
# In a knowledge base, the content of an entry is its answer.
_ENTRY = re.compile(r"^(?:分段|段落|切片|知识|条目|faq|chunk|segment|paragraph|knowledge)")
_WORDINGS = re.compile(
    r"(?:相似|类似|扩展|拓展|扩充|泛化|同义|近义|其[他它]|更多)(?:问[题法句]?|说法|表述|句)"
    r"(?!.*[数量]$)|^问法\d+$|^用户说法$|例句|utterance|paraphrase|"
    r"(?:similar|other|alternate|alternative|extended)(?:question|wording|phrasing)"
)
_NOT_TEXT = re.compile(
    r"地址|地点|位置|备注|单位|部门|姓名|人$|(?:区县|地区|区域|街道|乡镇|状态|来源|渠道|等级|级别)$|"
    r"^(?:关联|相关|推荐)问|address|remark|note|url|district|status|source|^related"
)

# What cells look like, for columns whose names say nothing.
_ASKS = re.compile(
    r"[?？吗呢]\W*$|(?:怎[么样]|如何|什么|为[何啥]|[哪咋]|多[少久]|是否|能否|几[天点个号])[^，。,]*\W*$|"
    r"^(?:how|what|why|when|where|can|is|do)\b",
    re.I,
)
_REPLIES = re.compile(
    r"经(?:核实|核?查|调查|了解)|您所?(?:反映|咨询|的留言|的来信)|收悉|[答回]复如下|"
    r"^已(?:转|交|安排|责令|联系)|告知(?:来电人|市民|诉求人)"
)
_PLACE_OR_BODY = re.compile(
    r"[^，。,？！]*(?:[\d一二三四五六七八九十](?:号楼?|室|栋|幢|单元|层|组)|局|委员会|办事处|公司|政府)"
    r"|(?:\w{1,8}?[省市区县镇乡村路街道]){2}\w*(?:[旁东南西北][边侧门]?|对面|附近|[门路叉]口|后门|米|站)"
)
_SENTENCE = 8  # in words
_CLOSE_CALL = 0.7


class Texts(NamedTuple):
    text: list[Profile]
    answer: Profile | None
    wordings: list[Profile]


def guess_texts(table: Table, columns: Sequence[Profile]) -> Texts:
    texts = [column for column in columns if column.is_text]
    answers = [column for column in texts if _is_named(column, _ANSWER)]
    wordings = _wordings(columns, has_answers=bool(answers))
    asking = [column for column in texts if column not in (*answers, *wordings)]
    plain = [column for column in asking if not _is_something_else(column)]
    if not plain and (first := next((one for one in wordings if one in texts), None)):
        asking, plain, wordings = [first], [first], [one for one in wordings if one is not first]
    answer = _richest(answers) or _unnamed_answer(plain)
    plain = [column for column in plain if column is not answer]
    if text := _named_texts(plain):
        return Texts([column for column in columns if column in text], answer, wordings)
    best = _richest([column for column in plain if not column.is_code] or plain or asking or texts)
    _check_is_usable(table, columns, best, is_plain=best in plain)
    assert best
    return Texts([best], None if best is answer else answer, wordings)


def doubt_about_text(table: Table) -> str | None:
    """Why the user should look at the guess of the text column, if there is reason to."""
    try:
        guessed = guess_texts(table, profile_columns(table))
    except UserError as error:
        return str(error)
    return close_call(table, [column.name for column in guessed.text])


def close_call(table: Table, text: Sequence[str]) -> str | None:
    """What to say if another column might as well be the text, and no name tells which."""
    texts = [column for column in profile_columns(table) if column.is_text]
    chosen = [column for column in texts if column.name in text]
    if len(chosen) != 1:
        return None
    if not chosen[0].is_code:
        if _named_texts(chosen) or chosen[0].share(_ASKS.search) >= 0.5:
            return None
        texts = [column for column in texts if not _is_something_else(column)]
    rival = _richest([one for one in texts if one not in chosen and not _is_named(one, _ANSWER)])
    if rival is None or rival.richness < _CLOSE_CALL * chosen[0].richness:
        return None
    return tr(
        "“{chosen}” was taken as the text, but “{rival}” might be it as well. Please check.",
        chosen=chosen[0].name,
        rival=rival.name,
    )


def _wordings(columns: Sequence[Profile], *, has_answers: bool) -> list[Profile]:
    """Also the unnamed columns that they run on into, and in a library 问题2 after 问题1."""
    found: list[Profile] = []
    for before, column in zip([None, *columns], columns, strict=False):
        runs_on = not column.key and before in found and column.is_text
        numbered = has_answers and re.fullmatch(r"(?:问题|question|q)(?!1$)\d+", column.key)
        if _WORDINGS.search(column.key) or runs_on or numbered:
            found.append(column)
    return found


def _unnamed_answer(columns: Sequence[Profile]) -> Profile | None:
    """A knowledge base's content, an office's replies, or statements beside questions."""
    for column in sorted(columns, key=attrgetter("richness"), reverse=True):
        others = [other for other in columns if other is not column and not other.is_code]
        if not others or _is_named(column, _QUESTION, _TITLE):
            continue
        if _ENTRY.search(column.key) and _CONTENT.search(column.key):
            return column
        named = _is_named(column, _CONTENT)
        if not named and column.share(_REPLIES.search) >= 0.5:
            return column
        # Under a name such as 问题描述, and beside a title, a statement is the details.
        asked = [
            other
            for other in others
            if other.share(_ASKS.search) >= 0.5 and not _is_named(other, _TITLE)
        ]
        is_statement = column.words >= _SENTENCE and column.share(_ASKS.search) < 0.25
        if asked and is_statement and (not named or column.key in ("内容", "content")):
            return column
    return None


def _named_texts(columns: Sequence[Profile]) -> list[Profile]:
    """A title or a question, and its details, as far as their cells bear their names out."""
    most = max((column.richness for column in columns), default=0)
    fullest = max((one.filled for one in columns if one.words >= _SENTENCE), default=0)
    usable = [
        column
        for column in columns
        if column.richness >= most / (3 if column.is_code else 50) and column.filled >= fullest / 10
    ]
    title, question = (
        _richest([column for column in usable if _is_named(column, pattern)])
        for pattern in (_TITLE, _QUESTION)
    )
    # A section's title only says where a question is filed, unless some have no question.
    if title and question and _ENTRY.search(title.key) and question.filled >= 0.9:
        title = None
    head = title or question
    rest = [one for one in usable if one is not head and _is_named(one, _CONTENT, _QUESTION)]
    if head and head is question:  # another question is a rival, and not its details
        rest = [column for column in rest if not _QUESTION.search(column.key)]
    return list(filter(None, (head, _richest(rest))))


def _check_is_usable(
    table: Table, columns: Sequence[Profile], best: Profile | None, *, is_plain: bool
) -> None:
    """With no name to go by, the cells must read as text. Else the user is asked."""
    reads_as_text = best is not None and is_plain and not best.is_code
    names = ", ".join(table.columns)
    for column in columns:
        asks = _is_named(column, _CONTENT, _QUESTION, _TITLE) and not _is_named(column, _ANSWER)
        if asks and column.is_empty:
            raise UserError(
                tr(
                    "The column “{name}” of {table} is empty. Export the table again, or say "
                    "which column holds the text. Its columns are: {columns}.",
                    name=column.name,
                    table=table.name,
                    columns=names,
                )
            )
    if best is None:
        raise UserError(
            tr(
                "{table} has no column of text to work on. Its columns are: {columns}.",
                table=table.name,
                columns=names,
            )
        )
    if not (reads_as_text or best.words > SHORT or len(columns) == 1):
        raise UserError(
            tr(
                "No column of {table} reads like the text to compare, so please say which one "
                "it is. Its columns are: {columns}.",
                table=table.name,
                columns=names,
            )
        )


def _is_named(column: Profile, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.search(column.key) for pattern in patterns) and not _has_other_name(column)


def _has_other_name(column: Profile) -> bool:
    return any(pattern.search(column.key) for pattern in (CATEGORY, ID, _NOT_TEXT))


def _is_something_else(column: Profile) -> bool:
    if _is_named(column, _CONTENT, _QUESTION, _TITLE):
        return False
    if _has_other_name(column):
        return True
    # A list of firms or places is itself what is compared.
    return not _NAME.search(column.key) and column.share(_PLACE_OR_BODY.fullmatch) >= 0.6


def _richest(columns: Sequence[Profile]) -> Profile | None:
    return max(columns, key=attrgetter("richness"), default=None)
