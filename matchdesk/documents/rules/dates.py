"""Dates that do not exist, or that cannot both be true."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from matchdesk.documents.alignment.filled import Dated, FilledText
from matchdesk.documents.findings import Finding, Reason
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.text.numerals import NUMERALS, whole_number

_UNTIL = re.compile(r"[\d:时分点\n]*(?:(?:起|开始|始)?[,\n]*(?:至|到|-+)|起)\n?")
_BEGINS = re.compile("开工|开始|起[始租算]|出生|入[学职住伍]|出发")
_ENDS = re.compile("[竣完]工|结束|[终截]止|到期|届满|死亡|毕业|[离退][职伍房]|返[回程]")
_SIGNED = re.compile(
    r"(?:签[订约署字发]|订立|[开出]具|填[表报写]|申[请报]|提供|[核协]查|查询|证明|落款)(?:日期|时间)|^日期|章\)?:?$"
)
_PAST = re.compile("出生|生于|[成设]立|登记|注册|截至|核准|死亡|毕业|[颁签]发|发证|购[买置]")
_AHEAD = re.compile(
    "有效|期限|[截终]止|[至到]|计划|拟|预|报废|将|[开竣完]工|交[^通警]|退休|届满|应[^急]"
)
_DUE = re.compile(r"交(?:\(提\))?[货付房车]|[付还]款|支付|[开竣完]工|应当?[于在]$")
_LENGTH = rf"([{NUMERALS}]{{1,4}})(年|个月)"
_STATED_BEFORE = re.compile(rf"(?:期限?|共计?)[为是:]*{_LENGTH}[,(.\n]*即?[自从由]?$")
_STATED_AFTER = re.compile(
    rf"[为截]?止?[,(.\n]*(?:(连续)|共计?|合计|为期|\w{{0,2}}期限?为?){_LENGTH}(?![另零又]?\d)"
)
_LONGEST = re.compile(rf"[^\d]{{0,24}}?(?:不得?超过|最长\w{{0,3}}?){_LENGTH}")
_DAYS = r"(?:工期|期限|共计?|天数)[为是:]*(\d{1,4})个?(?:日历)?天"
_DAYS_BEFORE = re.compile(rf"{_DAYS}[,(.\n]*[^\d,.\n]{{0,6}}$")
_DAYS_AFTER = re.compile(rf"[为截]?止?[,;(.\n]*\w{{0,6}}?{_DAYS}")
_SLACK = 1.1  # months


def wrong_dates(template: Template, filled: FilledText) -> Iterator[Finding]:
    for one in filled.dates:
        if not one.day:
            sure = one.in_words or one.answer.slot.type is ValueType.DATE
            yield filled.invalid(one.answer, Reason.DATE, sure, one[:2])
    for first, last in pairwise(filled.dates):
        if not (first.day and last.day):
            continue
        if _is_period(filled, first, last):
            yield from _period_faults(filled, first, last, months_between(first.day, last.day))
        elif not (
            _BEGINS.search(filled.lead(first.start)) and _ENDS.search(filled.lead(last.start))
        ):
            continue
        elif _is_before(last, first):
            yield _out_of_order(filled, first, last, last)
        if first.exact and last.exact and first.day <= last.day:
            yield from _wrong_days(filled, first, last, (last.day - first.day).days)
    if not template.lenient:
        yield from _against_the_signing(template, filled)


def periods(filled: FilledText) -> list[float]:
    """The months of each 自……至…… that is filled in."""
    return [
        months_between(first.day, last.day)
        for first, last in pairwise(filled.dates)
        if first.day and last.day and _is_period(filled, first, last)
    ]


def months_between(first: date, last: date) -> float:
    return ((last - first).days + 1) / 365.25 * 12


def _is_period(filled: FilledText, first: Dated, last: Dated) -> bool:
    return bool(_UNTIL.fullmatch(filled.text, first.end, last.start))


def _is_before(one: Dated, other: Dated) -> bool:
    if not (one.day and other.day):
        return False
    parts = 3 if one.exact and other.exact else 2
    return one.day.timetuple()[:parts] < other.day.timetuple()[:parts]


def _period_faults(
    filled: FilledText, first: Dated, last: Dated, months: float
) -> Iterator[Finding]:
    span, text = (first.start, last.end), filled.text
    if _is_before(last, first):
        yield filled.invalid(last.answer, Reason.DATE_ORDER, True, span)
        return
    before = _STATED_BEFORE.search(text, max(first.start - 30, 0), first.start)
    after = _STATED_AFTER.match(text, last.end)
    if stated := before or after:
        at_least = stated is after and stated[1]
        excess = months - _months(stated)
        if excess < -_SLACK or (excess > _SLACK and not at_least):
            found = f"{filled.written(span)} ≠ {''.join(stated.groups()[-2:])}"
            yield filled.invalid(last.answer, Reason.DURATION, False, span, found)
    if (longest := _LONGEST.match(text, last.end)) and months > _months(longest) + 0.1:
        found = f"{filled.written(span)} > {''.join(longest.groups())}"
        yield filled.invalid(last.answer, Reason.LIMIT, False, span, found)


def _wrong_days(filled: FilledText, first: Dated, last: Dated, days: int) -> Iterator[Finding]:
    """工期__天, just before the two dates or just after."""
    before = _DAYS_BEFORE.search(filled.text, max(first.start - 30, 0), first.start)
    stated = before or _DAYS_AFTER.match(filled.text, last.end)
    if stated and abs(int(stated[1]) - days) > 1:
        span = first.start, last.end
        found = f"{filled.written(span)} ≠ {stated[1]}天"
        yield filled.invalid(last.answer, Reason.DURATION, False, span, found)


def _months(stated: re.Match[str]) -> int:
    number, unit = stated.groups()[-2:]
    return whole_number(number) * (12 if unit == "年" else 1)


def _against_the_signing(template: Template, filled: FilledText) -> Iterator[Finding]:
    """What is certified has happened, and what is promised has not."""
    real = [one for one in filled.dates if one.day]
    signed = [one for one in real if _is_signing(filled, one)]
    if not signed:
        return
    earliest, latest = (pick(signed, key=lambda one: one.day or date.min) for pick in (min, max))
    ends = {last for first, last in pairwise(real) if _is_period(filled, first, last)}
    for one in (one for one in real if one not in signed):
        lead, after = _label(filled, one), filled.text[one.end : one.end + 3]
        ahead = _AHEAD.search(lead.replace("截至", "")) or re.match("[以之]?前|止", after)
        past = _PAST.search(lead) or after.startswith(("生", "出生"))
        certified = template.is_certificate and not _opens_a_term(filled, one, real)
        if (past or certified) and not ahead and one not in ends and _is_before(latest, one):
            yield _out_of_order(filled, one, latest, one)
        due = (
            (one in ends and "期" in filled.lead(one.start, 50))
            or _DUE.search(lead)
            or lead.endswith("起至")
            or re.match("[以之]?前", after)
        )
        if template.is_contract and due and not past and _is_before(one, earliest):
            yield _out_of_order(filled, earliest, one, one)


def _opens_a_term(filled: FilledText, one: Dated, dates: Sequence[Dated]) -> bool:
    return any(_is_period(filled, one, last) for last in dates if last.start > one.start)


def _label(filled: FilledText, one: Dated) -> str:
    """In a list, a date is named by its column, and not by the cell before."""
    return (
        one.answer.slot.label
        if one.answer.slot.only_if and one.answer.slot.shape is Shape.CELL
        else filled.lead(one.start)
    )


def _is_signing(filled: FilledText, one: Dated) -> bool:
    """Labelled as such, or standing by itself under the text."""
    line = filled.text[filled.text.rfind("\n", 0, one.start) + 1 : one.start]
    rest = filled.text[one.end : one.end + 1]
    alone = (
        not re.sub(r"[\d年月日 ]", "", line)
        and rest in ("", "\n", "(", *"12")
        and one.answer.slot.unit
    )
    return bool(
        one.exact
        and (alone or _SIGNED.search(filled.lead(one.start, 10)) or re.search(r"章\):", line))
    )


def _out_of_order(filled: FilledText, first: Dated, last: Dated, blamed: Dated) -> Finding:
    found = f"{filled.written(first[:2])} > {filled.written(last[:2])}"
    return filled.invalid(blamed.answer, Reason.DATE_ORDER, False, blamed[:2], found)
