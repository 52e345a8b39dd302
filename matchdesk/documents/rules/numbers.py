"""Whether a written number can be right. All take squeezed text."""

import re
from datetime import date
from decimal import Decimal

_CREDIT_CODE_DIGITS = "0123456789abcdefghjklmnpqrtuwxy"
_DIGITS = {
    digit: value
    for row in ("零壹贰叁肆伍陆柒捌玖", "〇一二三四五六七八九")
    for value, digit in enumerate(row)
}
_DIGITS |= {"两": 2, "○": 0, "o": 0, "参": 3} | {str(value): value for value in range(10)}
_PLACES = {"拾": 10, "十": 10, "佰": 100, "百": 100, "仟": 1000, "千": 1000}
_PHONE = re.compile(
    r"(?:(?:00)?86)?(?:1[3-9]\d{9}|(?:0[12]\d|0[3-9]\d\d)?[2-9]\d{6,7})"
    r"|[48]00\d{7}|(?:0\d{2,3})?[19]\d{4}|(?:00)?(?:85[23]\d{8}|886\d{9})"
)


def is_identity_number(number: str) -> bool:
    """GB 11643: a real birth date and an ISO 7064 check character. Old cards have 15 digits."""
    if re.fullmatch(r"[1-9]\d{14}", number):
        return is_date(1900 + int(number[6:8]), int(number[8:10]), int(number[10:12]))
    if not re.fullmatch(r"[1-9]\d{16}[\dx×]", number):
        return False
    total = sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(number[:17]))
    born = is_date(int(number[6:10]), int(number[10:12]), int(number[12:14]))
    return born and number[17].replace("×", "x") == "10x98765432"[total % 11]


def is_credit_code(code: str) -> bool:
    """GB 32100: 18 characters of base 31, the last of which checks the others."""
    if not re.fullmatch(f"[{_CREDIT_CODE_DIGITS}]{{18}}", code):
        return False
    total = sum(
        _CREDIT_CODE_DIGITS.index(digit) * 3**place for place, digit in enumerate(code[:17])
    )
    return code[17] == _CREDIT_CODE_DIGITS[-total % 31]


def is_phone_number(text: str) -> bool:
    """One or several mainland, Hong Kong, Macao or Taiwan numbers. Others need their +."""
    if re.match(r"\(?(?:\+|00)(?!86)", text):
        return True
    text = re.sub(r"(?:转|分机|ext\W*)\d+|(?<=\d{7})-\d{1,4}(?!\d)", "", text)
    numbers = re.findall(r"\d+", re.sub(r"[-()+]", "", text))
    return all(re.fullmatch(f"(?:{_PHONE.pattern})", n) or _are_several(n) for n in numbers)


def _are_several(digits: str) -> bool:
    """Two numbers that only a space kept apart."""
    cuts = range(8, len(digits) - 7)
    return any(_PHONE.fullmatch(digits[:at]) and _PHONE.fullmatch(digits[at:]) for at in cuts)


def is_date(year: int, month: int, day: int) -> bool:
    try:
        return date(year, month, day).year in range(1900, 2200)
    except (ValueError, OverflowError):
        return False


def whole_number(text: str) -> int:
    """12, 十二, 二〇二四 or 壹万贰仟."""
    for unit, size in (("亿", 10**8), ("万", 10**4)):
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
