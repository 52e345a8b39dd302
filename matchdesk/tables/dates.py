"""Dates in the spellings that offices use."""

import re
import unicodedata
from datetime import datetime

_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_MONTHS = {
    spelling: number for number, name in enumerate(_MONTH_NAMES, 1) for spelling in (name, name[:3])
} | {"sept": 9}
_DIGITS = "〇一二三四五六七八九"
_CHINESE_NUMBER = re.compile(f"[{_DIGITS}零○十]+(?=[年月日号时点分秒])")
_WEEKDAY = re.compile(r"\(?(?:星期|周)[一二三四五六日天]\)?")
_YEAR = r"(?P<year>(?:19|2[01])\d\d)"
_DAYS = [
    re.compile(pattern)
    for pattern in (
        _YEAR + r" ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d)(?: ?[日号])?",
        _YEAR + r"(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.](?P<either_order>)" + _YEAR,
        r"(?P<day>\d\d?)(?:st|nd|rd|th)?[- ](?P<month>[a-z]+)\.?[-, ]+" + _YEAR,
        r"(?P<month>[a-z]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? " + _YEAR,
    )
]
_TIME = re.compile(
    r"[t, ]*(?P<before>凌晨|早上|上午|中午|下午|晚上)? ?"
    r"(?:(?P<packed>\d{6})|(?P<hour>\d\d?)(?=[:时点]| ?[ap]m)[:时点]?"
    r"(?:(?P<minute>\d\d?)[:分]?(?:(?P<second>\d\d?)(?:\.\d+)?秒?)?)?)"
    r" ?(?P<after>[ap]m)? ?(?:z|utc|[-+]\d\d(?::?\d\d)?)?"
)
_LONGEST = 48


def parse_date(text: str) -> datetime | None:
    """The moment that `text` names, or None if it is no date or could be two, like 03/04/2024.

    The time is the one written: a time zone after it is ignored.
    """
    if len(text) > _LONGEST:
        return None
    if not text.isascii():
        text = _WEEKDAY.sub(" ", unicodedata.normalize("NFKC", text))
        text = _CHINESE_NUMBER.sub(_in_digits, text)
    text = " ".join(text.lower().split())
    for pattern in _DAYS:
        if found := pattern.match(text):
            try:
                return datetime(*_day(found), *_time(text[found.end() :]))
            except ValueError:
                return None
    return None


def _day(found: re.Match[str]) -> tuple[int, int, int]:
    month, day = _MONTHS.get(found["month"]) or int(found["month"]), int(found["day"])
    if "either_order" in found.re.groupindex:
        month, day = sorted((month, day))
        if month != day <= 12:
            raise ValueError("the day and the month could be either way round")
    return int(found["year"]), month, day


def _time(text: str) -> tuple[int, int, int]:
    if not text:
        return 0, 0, 0
    found = _TIME.fullmatch(text)
    if not found:
        raise ValueError("not a time of day")
    if packed := found["packed"]:
        return int(packed[:2]), int(packed[2:4]), int(packed[4:])
    hour, half = int(found["hour"]), found["before"] or found["after"]
    if (half in ("下午", "晚上", "pm") and hour < 12) or (half == "中午" and hour < 3):
        hour += 12
    elif half in ("凌晨", "上午", "am") and hour == 12:
        hour = 0
    return hour, int(found["minute"] or 0), int(found["second"] or 0)


def _in_digits(found: re.Match[str]) -> str:
    """二〇二四 as 2024, and 二十五 as 25."""
    tens, ten, units = found[0].partition("十")
    spelt = (tens or "一") + (units or "〇") if ten else tens
    return "".join(str(max(_DIGITS.find(digit), 0)) for digit in spelt)
