"""Chinese numerals: everyday (一百二十), digit by digit (二〇二四) and in capitals (壹佰贰拾).

All take folded text (see `normalise.fold`), which turns the traditional 參 into 参.
"""

import re
from decimal import Decimal

_DIGITS = {
    digit: value
    for row in ("0123456789", "〇一二三四五六七八九", "零壹贰叁肆伍陆柒捌玖")
    for value, digit in enumerate(row)
} | {"○": 0, "两": 2, "参": 3, "叄": 3, "弍": 2}
_PLACES = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_MYRIADS = {"亿": 10**8, "万": 10**4}

NUMERALS = "".join([*_DIGITS, *_PLACES, *_MYRIADS])
"""Every character that `whole_number` reads, for use in a character class."""


def whole_number(text: str) -> int:
    """12, 十二, 二〇二四, 壹万贰仟 or 3万. Other characters are passed over."""
    for unit, size in _MYRIADS.items():
        high, found, low = text.rpartition(unit)
        if found:
            return whole_number(high) * size + whole_number(low)
    total, pending = 0, None
    for character in text:
        if character in _PLACES:
            total, pending = total + (1 if pending is None else pending) * _PLACES[character], None
        elif character in _DIGITS:
            pending = (pending or 0) * 10 + _DIGITS[character]
    return total + (pending or 0)


def amount_in_capitals(text: str) -> Decimal:
    """壹万贰仟元伍角 as yuan. A place that is struck out, as in `/万`, counts for nothing."""
    text = re.sub(r"[/×x\\-]+", "零", text)
    cents = 0
    for unit, size in (("角", 10), ("分", 1)):
        if match := re.search(f"(.){unit}", text):
            cents += size * _DIGITS.get(match[1], 0)
    yuan = re.split("[元圆]|.[角分]", text)[0]
    return whole_number(yuan) + Decimal(cents) / 100
