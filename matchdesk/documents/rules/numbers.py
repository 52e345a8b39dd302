"""Whether a written number can be right. All take squeezed text."""

import re
from datetime import date

_CREDIT_CODE_DIGITS = "0123456789abcdefghjklmnpqrtuwxy"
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
