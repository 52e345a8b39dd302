"""Excel's number formats: 0.7 under 0% is 70%, and 123 under 000000 is 000123."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import partial

from matchdesk.tables.cells import as_text

Format = Callable[[float], str]
Formats = dict[int, list[tuple[int, Format]]]
"""Of a sheet, by line: the columns whose number has a format, and that format."""

_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    **dict.fromkeys((5, 6, 42), "¥#,##0"),
    **dict.fromkeys((7, 8, 44), "¥#,##0.00"),
    **dict.fromkeys((37, 38, 41), "#,##0"),
    **dict.fromkeys((39, 40, 43), "#,##0.00"),
}
# A Chinese Excel stores 2024年3月5日 and 8时30分 by these numbers, which calamine does not know.
_CHINESE_DATES = {*range(27, 37), *range(50, 59)}
_DAY_ZERO, _LAST_DAY = datetime(1899, 12, 30), 2_958_465

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|.', re.S)
_DIGITS = ("0", "#", "?")
# Dates, fractions, exponents, General, conditions and Chinese numerals are read as plain numbers.
_NOT_READ = re.compile(r"[A-Za-z/@]|\[(?:[<>=]|DBNum).*")
_CURRENCY = re.compile(r"\[\$([^-\]]*)")


def number_format(number: int, custom: Mapping[int, str]) -> Format | None:
    """The format with that number, among a workbook's `custom` ones or Excel's own."""
    if number in _CHINESE_DATES:
        return _as_date
    code = custom.get(number) or _BUILT_IN.get(number, "")
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sections = [section for section in sections[:3] if "@" not in section] or [[]]
    unread = any(_NOT_READ.fullmatch(token) for section in sections for token in section)
    return None if unread or not set(sections[0]) & set(_DIGITS) else partial(_show, sections)


def _show(sections: list[list[str]], value: float) -> str:
    """The sections are for positive numbers, negative ones and zero."""
    if not abs(value) < 1e15:
        return as_text(value)
    at = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[at if at < len(sections) else 0]
    sign = "-" if value < 0 and len(sections) == 1 else ""
    number = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    point = tokens.index(".") if "." in tokens else len(tokens)
    places = [token for token in tokens[point:] if token in _DIGITS]
    commas = "".join(token for token in tokens if token in (*_DIGITS, ","))
    number /= 1000 ** (len(commas) - len(commas.rstrip(",")))
    rounded = (number * 10 ** len(places)).to_integral_value(ROUND_HALF_UP)
    whole, fraction = divmod(int(rounded), 10 ** len(places))
    digits = f"{whole:,}" if "," in commas.rstrip(",") else str(whole)
    decimals = f"{fraction:0{len(places)}}".rstrip("0")
    before = _fill(tokens[:point][::-1], digits[::-1] if whole else "", takes_the_rest=True)
    shown = "".join(before[::-1]) + "".join(_fill(tokens[point:], decimals))
    return sign * bool(rounded) + shown.strip()


def _fill(tokens: list[str], digits: str, *, takes_the_rest: bool = False) -> list[str]:
    """Give each place its digit, from the decimal point outwards."""
    last = max((at for at, token in enumerate(tokens) if token in _DIGITS), default=-1)
    shown = []
    for at, token in enumerate(tokens):
        if token not in _DIGITS:
            shown.append(_literal(token))
            continue
        count = len(digits) if takes_the_rest and at == last else 1 + digits.startswith(",")
        shown.append(digits[:count][::-1] or "0" * (token == "0"))
        digits = digits[count:]
    return shown


def _literal(token: str) -> str:
    if token[0] in '"\\':
        return token[1:].removesuffix('"')
    if currency := _CURRENCY.match(token):
        return currency[1]
    return "" if token[0] in "[_*," else token


def _as_date(days: float) -> str:
    if not 0 <= days <= _LAST_DAY:
        return as_text(days)
    moment = _DAY_ZERO + timedelta(seconds=round(days * 86_400))
    return as_text(
        moment.time() if days < 1 else moment.date() if moment.time() == time() else moment
    )
