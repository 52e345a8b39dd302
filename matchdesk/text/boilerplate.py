"""Wording that says nothing about a row: placeholders, form labels, and set openings."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from matchdesk.text.differences import names_a_place

_PLACEHOLDER = re.compile(
    r"(?:暂?[无没]有?(?:内容|信息|描述|数据|问题)?|空白?|略|同上|不详|未知|未填写?|待定|待补充|其[他它]|"
    r"[详参]?见(?:附件|正文|内容|详情|上)|如题|(?:测试|test|ceshi)(?:工单|数据|内容|一下|勿回)?\d*|"
    r"null|none|nil|nan|na|undefined|unknown|tbd|x{2,}|0|1{3,}|123)*"
)
_SYMBOLS = re.compile(r"[\W_]+")
_AFTER_CLAUSE = re.compile(r"(?<=[,，。;；:：!！?？\n】\]])")
_LONGEST_PLACEHOLDER = 20
_FEWEST_HOLDERS = 3
_FORM_SHARE, _FEWEST_FOR_A_FORM = 0.5, 8
_SHORTEST_PASSAGE, _SHORTEST_REST = 30, 15
_TEXTS_SAMPLED, _CHARACTERS_SAMPLED = 5_000, 3_000_000


def is_placeholder(prepared: str) -> bool:
    """Whether a cell only fills its place, as 无, /, NULL and 测试 do."""
    short = len(prepared) <= _LONGEST_PLACEHOLDER
    return short and bool(_PLACEHOLDER.fullmatch(_SYMBOLS.sub("", prepared)))


class Boilerplate:
    """The clauses that one column's texts share whatever they are about."""

    def __init__(self, prepared: Iterable[str]) -> None:
        texts = [text for text in dict.fromkeys(prepared) if text]
        step = max(len(texts) // _TEXTS_SAMPLED, sum(map(len, texts)) // _CHARACTERS_SAMPLED) + 1
        clauses = [_AFTER_CLAUSE.split(text) for text in texts[::step]]
        holders = Counter(clause for own in clauses for clause in set(own))
        most = max(_FORM_SHARE * len(clauses), _FEWEST_FOR_A_FORM)
        self._clauses = {clause for clause, count in holders.items() if count >= most}
        votes = Counter(clause for own in clauses for clause in _set_passage(own, holders))
        self._clauses |= {clause for clause, count in votes.items() if 2 * count > holders[clause]}
        self._clauses.discard("")

    def strip(self, prepared: str) -> str:
        """A text that is nothing but boilerplate stays as it is."""
        if not self._clauses:
            return prepared
        own = "".join(one for one in _AFTER_CLAUSE.split(prepared) if one not in self._clauses)
        return own if _SYMBOLS.sub("", own) else prepared


def _set_passage(clauses: Sequence[str], holders: Counter[str]) -> set[str]:
    """The clauses that a text shares with others, if they are long and it has more to say.

    A complaint that neighbours copy from each other is shared too, but it names its place.
    """
    shared = [clause for clause in clauses if holders[clause] >= _FEWEST_HOLDERS]
    length = sum(map(len, shared))
    if length < _SHORTEST_PASSAGE or sum(map(len, clauses)) - length < _SHORTEST_REST:
        return set()
    return set() if names_a_place("".join(shared)) else set(shared)
