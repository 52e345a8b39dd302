"""The numbers that Word prints before the paragraphs of an automatic list, such as 第三条."""

import re
from collections import defaultdict
from typing import NamedTuple

from lxml import etree

_DIGITS = "零一二三四五六七八九"


class _Level(NamedTuple):
    start: int
    style: str
    pattern: str  # such as 第%1条


class Numbering:
    """Counts the paragraphs of each list, so it must see them in order."""

    def __init__(self, root: etree._Element | None = None) -> None:
        self._levels: dict[str, dict[int, _Level]] = {}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        if root is not None:
            shared = {
                _attribute(one, "abstractNumId"): _levels(one)
                for one in root.iterchildren("{*}abstractNum")
            }
            for one in root.iterchildren("{*}num"):
                inherited = shared.get(_value(one, "abstractNumId"), {})
                self._levels[_attribute(one, "numId")] = inherited | _levels(one)

    def next(self, name: str, depth: int) -> str:
        """Empty for a bullet, and for a list that the file does not describe."""
        levels, counts = self._levels.get(name, {}), self._counts[name]
        if depth not in levels or levels[depth].style == "bullet":
            return ""
        counts[depth] = counts.get(depth, levels[depth].start - 1) + 1
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def number(field: re.Match[str]) -> str:
            level = levels.get(at := int(field[1]) - 1, levels[depth])
            return _written(counts.get(at, level.start), level.style)

        return re.sub(r"%(\d)", number, levels[depth].pattern)


def _levels(parent: etree._Element) -> dict[int, _Level]:
    return {
        int(_attribute(level, "ilvl") or 0): _Level(
            int(_value(level, "start") or 1), _value(level, "numFmt"), _value(level, "lvlText")
        )
        for level in parent.iter("{*}lvl")
    }


def _attribute(element: etree._Element, name: str) -> str:
    return str(element.get(f"{{{etree.QName(element).namespace}}}{name}", ""))


def _value(parent: etree._Element, name: str) -> str:
    child = parent.find(f"{{*}}{name}")
    return "" if child is None else _attribute(child, "val")


def _written(number: int, style: str) -> str:
    if style.endswith("Counting") or style == "chineseCountingThousand":
        if 0 < number < 100:
            tens, units = divmod(number, 10)
            return _DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + _DIGITS[units] * (units > 0)
    elif style.endswith("Letter") and 0 < number <= 26:
        return chr(ord("a" if style.startswith("lower") else "A") + number - 1)
    elif style.startswith("decimalEnclosedCircle") and 0 < number <= 20:
        return chr(ord("①") + number - 1)
    return str(number)
