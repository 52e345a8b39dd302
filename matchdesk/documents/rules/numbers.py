"""Whether a written number can be right. All take squeezed text."""

import re
from datetime import date

from matchdesk.documents.alignment.filled import real_date

LIKE_IDENTITY = re.compile(r"(?<![\da-z])[1-9]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx](?![\da-z])")
_CREDIT_CODE_DIGITS = "0123456789abcdefghjklmnpqrtuwxy"
_PHONE = re.compile(
    r"(?:(?:00)?86)?(?:0?1[3-9]\d{9}|(?:0[12]\d|0[3-9]\d\d)?[2-9]\d{6,7})"
    r"|(?:00)?86(?:10|2\d|[3-9]\d\d)[2-9]\d{6,7}"  # from abroad, the area code loses its 0
    r"|[48]00\d{7}|(?:0\d{2,3})?(?:1[012]\d(?:\d\d)?|9[56]\d{3,4}|95\d{6}|1010\d{4})"
    r"|(?:00)?(?:85[23]\d{8}|886\d{9})"
)
_PERMIT = re.compile(
    r"[hm]\d{8}(?:\d\d)?"  # travel permits of Hong Kong and Macao residents
    r"|\d{8}|\d{10}\([a-z]\)"  # of Taiwan residents
    r"|[a-z]{1,2}\d{6}\([\da]\)|[157]\d{6}\(\d\)|[a-z][12]\d{8}"  # the three places' own cards
)


def is_identity_number(number: str) -> bool:
    """GB 11643: a real birth date and an ISO 7064 check character. Old cards have 15 digits.

    The residence permits of Hong Kong, Macao and Taiwan (81, 82, 83) are numbered in the same way.
    """
    if not re.fullmatch(r"[1-9]\d{14}(?:\d\d[\dx×])?", number) or not birth_date(number):
        return False
    total = sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(number[:17]))
    return len(number) == 15 or number[17].replace("×", "x") == "10x98765432"[total % 11]


def birth_date(number: str) -> date | None:
    digits = number[6:14] if len(number) == 18 else f"19{number[6:12]}"
    return real_date(int(digits[:4]), int(digits[4:6]), int(digits[6:]))


def sex_of(number: str) -> str:
    return "女男"[int(number[16 if len(number) == 18 else 14]) % 2]


def is_permit_number(number: str) -> bool:
    """A paper of Hong Kong, Macao or Taiwan. Only its shape can be checked."""
    return bool(_PERMIT.fullmatch(number))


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
    text = re.sub(r"(?<=\d{7})(?:/\d{1,4}(?![\d-]))+", "", text)  # further lines: 88886666/67
    numbers = re.findall(r"\d+", re.sub(r"[-()+]", "", text))
    return all(re.fullmatch(f"(?:{_PHONE.pattern})", n) or _are_several(n) for n in numbers)


def _are_several(digits: str) -> bool:
    """Two numbers that only a space kept apart."""
    cuts = range(8, len(digits) - 7)
    return any(_PHONE.fullmatch(digits[:at]) and _PHONE.fullmatch(digits[at:]) for at in cuts)
