"""Findings about values that cannot be right."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.rules import numbers
from matchdesk.documents.templates.slots import Need
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import Wording, squeeze
from matchdesk.text.numerals import amount_in_capitals, whole_number

_NUMERAL = r"[\d〇○零一二三四五六七八九十]"
_DATE = re.compile(rf"({_NUMERAL}{{1,4}})年({_NUMERAL}{{1,9}})月(?:({_NUMERAL}{{1,9}})日)?")
_SHORT_DATE = re.compile(r"(?<![\d.\-/])(\d{4})([-./])(\d{1,2})\2(\d{1,2})(?![\d.\-/])")
_LIKE_IDENTITY = re.compile(r"(?<![\da-z])[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx](?![\da-z])")
_LIKE_CREDIT_CODE = re.compile(r"9[123]\d{6}[\da-z]{10}")
_CAPITALS = re.compile(
    r"(?:[/×][亿万仟佰拾]){0,9}[零壹贰叁肆伍陆柒捌玖拾][零壹贰叁肆伍陆柒捌玖拾佰仟万亿元圆角分/×]{0,40}"
)
_FIGURES = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)(万?)")
_BETWEEN_AMOUNTS = re.compile(r"(?:[\W¥]|[元圆整正即]|人民币|[大小]写|金额|为|rmb)*")
_MASKED = re.compile(r"[x×*]{2,}")
_NOT_GIVEN = re.compile(r"\W+|无|同上|不详")
_PASSPORT = re.compile(r"[a-z]{1,2}\d{6,9}")
_LONGEST_NUMBER = 100
_REACH = 40  # characters between an amount in capitals and its figures


@dataclass(frozen=True)
class ValueChecker:
    upload: Wording
    answers: Answers

    def findings(self) -> Iterator[Finding]:
        filled = [answer for answer in self.answers if answer.text]
        seen = set()
        for answer in filled:
            if answer.span not in seen:
                seen.add(answer.span)
                yield from self._check(answer)
        filled.sort(key=lambda answer: answer.span)
        yield from self._dates(filled)
        yield from self._amounts(filled)

    def _check(self, answer: Answer) -> Iterator[Finding]:
        """A value over several lines may have run into the next list number, or the next cell."""
        first, *others = self.upload.original[slice(*answer.span)].split("\n")
        findings = list(_check_value(answer))
        if not others or answer.slot.type in (ValueType.TEXT, ValueType.PASSAGE):
            yield from findings
        elif any(_check_value(replace(answer, text=first))):
            yield from (replace(finding, sure=False) for finding in findings)

    def _written(self, filled: list[Answer], start: int, end: int) -> Answer | None:
        """The answer that holds part of `upload.text[start:end]`, unless it is fixed wording."""
        first, last = self.upload.span(start, end)
        index = bisect_left(filled, last, key=lambda answer: answer.span[0])
        return filled[index - 1] if index and filled[index - 1].span[1] > first else None

    def _matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Within a line, so that the numbers of two lines never run together."""
        edges = self.upload.breaks.nonzero()[0].tolist()
        for start, end in pairwise(edges):
            yield from pattern.finditer(self.upload.text, start, end)

    def _dates(self, filled: list[Answer]) -> Iterator[Finding]:
        for match in [*self._matches(_DATE), *self._matches(_SHORT_DATE)]:
            year, month, day = match[1], *match.groups()[-2:]
            # Fewer digits make a length of time, or a year whose century is printed.
            if len(year) < 4:
                year = "2000"
                if not day:
                    continue
            parts = map(whole_number, (year, month, day or "1"))
            if not numbers.is_date(*parts) and (answer := self._written(filled, *match.span())):
                sure = match.re is _DATE or answer.slot.type is ValueType.DATE
                yield self._invalid(answer, Reason.DATE, sure, *match.span())

    def _amounts(self, filled: list[Answer]) -> Iterator[Finding]:
        text = self.upload.text
        for match in _CAPITALS.finditer(text):
            start, end = match.span()
            named = "大写" in text[max(start - 8, 0) : end + 6] or re.search("[元圆]", match[0])
            if not named or not (answer := self._written(filled, start, end)):
                continue
            before = list(_FIGURES.finditer(text, max(start - _REACH, 0), start))[-1:]
            after = list(_FIGURES.finditer(text, end, end + _REACH))[:1]
            beside = [
                figures
                for figures in before + after
                if self._written(filled, *figures.span(1))
                and _BETWEEN_AMOUNTS.fullmatch(
                    text, min(figures.end(), end), max(figures.start(), start)
                )
                and _is_money(text, figures)
            ]
            if beside and not any(_agree(match[0], figures) for figures in beside):
                span = min(start, beside[0].start()), max(end, beside[0].end())
                finding = self._invalid(answer, Reason.CAPITALS, True, *span)
                yield replace(finding, found=f"{beside[0][0]} ≠ {match[0]}")

    def _invalid(self, answer: Answer, reason: Reason, sure: bool, start: int, end: int) -> Finding:
        span = self.upload.span(start, end)
        found = "".join(self.upload.original[slice(*span)].replace("_", "").split())
        return Finding(
            FindingKind.INVALID, reason, sure, answer.slot.label, found, answer.slot.span, span
        )


def _is_money(text: str, figures: re.Match[str]) -> bool:
    before = text[max(figures.start() - 6, 0) : figures.start()]
    return bool(re.search(r"(?:¥|小写)\W*$", before)) or text.startswith("元", figures.end())


def _agree(capitals: str, figures: re.Match[str]) -> bool:
    written, amount = Decimal(figures[1].replace(",", "")), amount_in_capitals(capitals)
    return amount in (written, written * 10_000 if figures[2] else written)


def _check_value(answer: Answer) -> Iterator[Finding]:
    slot = answer.slot
    for reason, sure in _faults(answer):
        yield Finding(
            FindingKind.INVALID, reason, sure, slot.label, answer.text, slot.span, answer.span
        )


def _faults(answer: Answer) -> Iterator[tuple[Reason, bool]]:
    """Each with whether it is sure."""
    slot, value = answer.slot, squeeze(answer.text)[:_LONGEST_NUMBER]
    kind = slot.type if answer.own else ValueType.TEXT
    if _MASKED.search(value):
        if slot.need is Need.REQUIRED and _MASKED.fullmatch(value):
            yield Reason.MASKED, False
    elif kind is ValueType.IDENTITY:
        yield from _code_faults(value, Reason.IDENTITY, numbers.is_identity_number)
    elif kind is ValueType.CREDIT_CODE:
        yield from _code_faults(value, Reason.CREDIT_CODE, numbers.is_credit_code)
    elif kind is ValueType.PHONE:
        if re.search(r"\d{3}", value) and not numbers.is_phone_number(value):
            yield Reason.PHONE, True
    else:
        yield from _untyped_faults(answer.text, slot.label)


def _code_faults(
    value: str, reason: Reason, is_valid: Callable[[str], bool]
) -> Iterator[tuple[Reason, bool]]:
    code = re.search(r"[\da-z×]{6,}", value)
    if not code:
        if not _NOT_GIVEN.fullmatch(value):
            yield reason, False
    elif not (is_valid(code[0]) or (len(code[0]) > 24 and is_valid(code[0][:18]))):
        # A passport, or a company's code where a person's would stand, may be in order.
        other = numbers.is_credit_code(code[0]) or numbers.is_identity_number(code[0])
        yield reason, not (other or _PASSPORT.fullmatch(code[0]))


def _untyped_faults(text: str, label: str) -> Iterator[tuple[Reason, bool]]:
    """A number is checked by its look, unless the label says that it is an account or the like."""
    if re.search("[账帐卡编单]号|账户", label):
        return
    value = squeeze(re.sub(r"\s", ",", text))
    if not all(map(numbers.is_identity_number, _LIKE_IDENTITY.findall(value))):
        yield Reason.IDENTITY, bool(re.search("身份|证件", label))
    if "代码" in label and _LIKE_CREDIT_CODE.fullmatch(value) and not numbers.is_credit_code(value):
        yield Reason.CREDIT_CODE, True
