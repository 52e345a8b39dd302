"""Where two texts differ, and which differences tend to change what they are about."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.paths import RESOURCES
from matchdesk.text.normalise import Traced
from matchdesk.text.numerals import whole_number
from matchdesk.text.wordlists import NO_WORDS, WordLists

Span = tuple[int, int]

_NUMBER = re.compile(
    r"(?<![a-z\d.])(?P<name>\d+(?:\.\d+)?|[一二两三四五六七八九十]{1,3}(?=号楼|号线|栋|幢|单元|期))\s?"
    r"(?P<kind>kva|kv|kw|v|千伏|号楼|号线|单元|[号栋幢期层楼室路元度亩月日])?"
)
_ORDINARY = "的了在们个这那本该我你他全整是和与到于从有家住老旧及对市区县镇村路街一等把被向给"
_PLACE = re.compile(
    r"(?P<name>(?<![a-z])[a-z]\d*|"
    rf"(?:(?![{_ORDINARY}])[\u4e00-\u9fff]){{2}}(?<![线电短道马公铁回断农地城园]))"
    r"(?P<kind>小区|社区|街道|花园|雅苑|家园|新城|大道|变电站|水库|公园|广场|市场|大厦|医院|"
    r"幼儿园|[小中]学|学[校院]|公司|[区县镇乡村苑路街巷河溪江湖港渠桥厂])"
)
_NEGATION = re.compile(r"没有|无法|不(?![过仅但断久少错良])|没|未(?!来)|无(?![线人论])|非(?!常)")
_ASKED_BOTH_WAYS = re.compile(r"(.)[不没]\1")  # 是不是, 有没有
_PASSING = {"", "元", "度", "亩", "月", "日"}  # reports of one incident differ in such numbers
_SAME_KIND = {
    "千伏": "kv",
    "幢": "号楼",
    "栋": "号楼",
    "大道": "路",
    "街": "路",
    "巷": "路",
    "县": "区",
    "乡": "镇",
    **dict.fromkeys("溪江湖港渠", "河"),
    **dict.fromkeys(("花园", "雅苑", "家园", "新城", "苑"), "小区"),
}


_PLACE_SORTS = "路 小区 社区 街道 变电站 水库 公园 广场 市场 大厦 医院 幼儿园 小学 中学 学校 学院"
SORTS = (
    "",
    *f"{_PLACE_SORTS} 公司 区 镇 村 河 桥 厂 kva kv kw v 号楼 号线 单元 号 期 层 楼 室".split(),
)
"""Every sort that `particulars` gives."""


class ClashKind(StrEnum):
    NUMBER = "number"
    PLACE = "place"
    CROP = "crop"
    NEGATION = "negation"


class Clash(NamedTuple):
    kind: ClashKind
    in_a: str
    in_b: str

    def describe(self) -> str:
        words = {"a": self.in_a, "b": self.in_b}
        return {
            ClashKind.NUMBER: tr("Numbers differ: {a} / {b}", **words),
            ClashKind.PLACE: tr("Places differ: {a} / {b}", **words),
            ClashKind.CROP: tr("Crops or animals differ: {a} / {b}", **words),
            ClashKind.NEGATION: tr("Only one is negated: {word}", word=self.in_a or self.in_b),
        }[self.kind]


def differing_spans(text_a: str, text_b: str) -> tuple[list[Span], list[Span]]:
    """The stretches of each text that the other lacks, apart from case, width and script."""
    a, b = NO_WORDS.prepare_traced(text_a), NO_WORDS.prepare_traced(text_b)
    return _unshared(a, b.text), _unshared(b, a.text)


def find_clashes(text_a: str, text_b: str, words: WordLists = NO_WORDS) -> list[Clash]:
    """Numbers, places and crops that the texts both give, but differently; and a lone negation."""
    a, b = words.prepare_traced(text_a), words.prepare_traced(text_b)
    return [
        *_clashes(ClashKind.NUMBER, _mentions(_NUMBER, a), _mentions(_NUMBER, b)),
        *_clashes(ClashKind.PLACE, _mentions(_PLACE, a), _mentions(_PLACE, b)),
        *_clashes(ClashKind.CROP, _crops(a), _crops(b)),
        *_lone_negation(a, b),
    ]


def particulars(prepared: str) -> dict[ClashKind, set[tuple[str, str]]]:
    """The places, numbers and crops that a text names, each as its sort and its name."""
    pattern, first_name = _crop_names()
    numbers = (one for one in map(_meant, _NUMBER.finditer(prepared)) if one[0] not in _PASSING)
    return {
        ClashKind.PLACE: set(map(_meant, _PLACE.finditer(prepared))),
        ClashKind.NUMBER: set(numbers),
        ClashKind.CROP: {("", first_name[name]) for name in pattern.findall(prepared)},
    }


def names_a_place(prepared: str) -> bool:
    return bool(_PLACE.search(prepared))


def _unshared(own: Traced, other: str) -> list[Span]:
    """Shared means part of a character pair that both hold, so word order does not matter."""
    pairs = {other[at : at + 2] for at in range(len(other) - 1)}
    shared = [not character.isalnum() for character in own.text]
    for at in range(len(own.text) - 1):
        if own.text[at : at + 2] in pairs:
            shared[at] = shared[at + 1] = True
    marks = "".join(" " if is_shared or own.text == other else "x" for is_shared in shared)
    return [own.span(*run.span()) for run in re.finditer("x+", marks)]


_Mentions = Mapping[str, Mapping[str, str]]  # by kind: what is meant, and how it was typed


def _mentions(pattern: re.Pattern[str], traced: Traced) -> _Mentions:
    found: dict[str, dict[str, str]] = {}
    for match in pattern.finditer(traced.text):
        kind, name = _meant(match)
        found.setdefault(kind, {})[name] = _typed(traced, match)
    return found


def _meant(match: re.Match[str]) -> tuple[str, str]:
    kind, name = match["kind"] or "", match["name"]
    if match.re is _NUMBER and not name.isascii():
        name = str(whole_number(name))
    return _SAME_KIND.get(kind, kind), name


def _crops(traced: Traced) -> _Mentions:
    pattern, first_name = _crop_names()
    return {"": {first_name[hit[0]]: _typed(traced, hit) for hit in pattern.finditer(traced.text)}}


def _clashes(kind: ClashKind, in_a: _Mentions, in_b: _Mentions) -> Iterator[Clash]:
    for sort, own in in_a.items():
        other = in_b.get(sort, {})
        only_a = [typed for meant, typed in own.items() if meant not in other]
        only_b = [typed for meant, typed in other.items() if meant not in own]
        if only_a and only_b:
            yield Clash(kind, only_a[0], only_b[0])


def _lone_negation(a: Traced, b: Traced) -> Iterator[Clash]:
    """Only where both texts hold the words that follow it: 能用 against 不能用."""
    a, b = (text.replace(_ASKED_BOTH_WAYS, lambda match: match[1]) for text in (a, b))
    for own, other in ((a, b), (b, a)):
        for match in _NEGATION.finditer(own.text):
            negated = own.text[match.end() : match.end() + 2]
            pattern = rf"(?:{_NEGATION.pattern}).?{re.escape(negated)}"
            if negated.isalnum() and negated in other.text and not re.search(pattern, other.text):
                typed = own.original[slice(*own.span(match.start(), match.end() + len(negated)))]
                yield Clash(ClashKind.NEGATION, *((typed, "") if own is a else ("", typed)))
                return


def _typed(traced: Traced, match: re.Match[str]) -> str:
    return traced.original[slice(*traced.span(*match.span()))].strip()


@cache
def _crop_names() -> tuple[re.Pattern[str], dict[str, str]]:
    lines = (RESOURCES / "crops.txt").read_text(encoding="utf-8").splitlines()
    first_name = {
        name: line.split()[0] for line in lines if line[0] != "#" for name in line.split()
    }
    return re.compile("|".join(sorted(first_name, key=len, reverse=True))), first_name
