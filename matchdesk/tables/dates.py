"""Dates in the spellings that offices use."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta

from matchdesk.text.numerals import whole_number

_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_MONTHS = {
    spelling: number for number, name in enumerate(_MONTH_NAMES, 1) for spelling in (name, name[:3])
} | {"sept": 9}
_CHINESE_NUMBER = re.compile("[〇一二三四五六七八九零○十]+(?=[年月日号时点分秒])")
_WEEKDAY = re.compile(r"\(?(?:星期|周)[一二三四五六日天]\)?")
_YEAR = r"(?P<year>(?:19|2[01])\d\d)"
_DAYS = [
    re.compile(pattern)
    for pattern in (
        _YEAR + r" ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d)(?: ?[日号])?",
        _YEAR + r"(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)?[- ](?P<month>[a-z]+)\.?[-, ]+" + _YEAR,
        r"(?P<month>[a-z]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? " + _YEAR,
    )
]
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]" + _YEAR)
_SERIAL = re.compile(r"[345]\d{4}(?:\.\d+)?")  # 1982 to 2064
_EXCEL_DAY_ZERO = datetime(1899, 12, 30)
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
    readings = set(_readings(text)) - {None}
    return readings.pop() if len(readings) == 1 else None


def parse_dates(texts: Iterable[str]) -> list[datetime | None]:
    """As `parse_date`, for a whole column that is known to hold dates, which settles more.

    One 25/04/2024 shows that 03/04/2024 is in April too, and 45356 is Excel's count of days.
    """
    texts = list(texts)
    readings = {text: _readings(text) for text in set(texts)}
    day_first = any(first and not second for first, second in readings.values())
    month_first = any(second and not first for first, second in readings.values())

    def settle(text: str, first: datetime | None, second: datetime | None) -> datetime | None:
        if first and second and first != second:
            return None if day_first == month_first else first if day_first else second
        return first or second or _from_serial(text)

    dates = {text: settle(text, *both) for text, both in readings.items()}
    return [dates[text] for text in texts]


def is_date(text: str) -> bool:
    """Whether `text` is written as a date, even one that could be two."""
    return any(_readings(text))


def _readings(text: str) -> tuple[datetime | None, datetime | None]:
    """With the day first and with the month first. They differ only when the year is last."""
    if len(text) > _LONGEST:
        return None, None
    if not text.isascii():
        text = _WEEKDAY.sub(" ", unicodedata.normalize("NFKC", text))
        text = _CHINESE_NUMBER.sub(lambda found: str(whole_number(found[0])), text)
    text = " ".join(text.lower().split())
    if found := _YEAR_LAST.match(text):
        return _moment(found, found[2], found[1]), _moment(found, found[1], found[2])
    for pattern in _DAYS:
        if found := pattern.match(text):
            moment = _moment(found, found["month"], found["day"])
            return moment, moment
    return None, None


def _moment(found: re.Match[str], month: str, day: str) -> datetime | None:
    try:
        time = _time(found.string[found.end() :])
        return datetime(int(found["year"]), _MONTHS.get(month) or int(month), int(day), *time)
    except ValueError:
        return None


def _from_serial(text: str) -> datetime | None:
    if not _SERIAL.fullmatch(text):
        return None
    return _EXCEL_DAY_ZERO + timedelta(seconds=round(float(text) * 86_400))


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
