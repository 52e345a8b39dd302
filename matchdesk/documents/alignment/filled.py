"""The upload as a reader sees it: its dates and quantities, each with the words that lead to it."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.wording import Integers, Wording
from matchdesk.text.document import Document, Span
from matchdesk.text.numerals import NUMERALS, amount_in_capitals, whole_number

FIGURES = r"\d{1,15}(?:,\d{3})*(?:\.\d{1,6})?"
MULTIPLES = {"": 1, "千": 10**3, "万": 10**4, "亿": 10**8}

_DIGIT = r"[\d〇○零一二三四五六七八九十]"
_DATE = re.compile(
    rf"({_DIGIT}{{1,4}})\n?年\n?({_DIGIT}{{1,9}})\n?月(?:\n?({_DIGIT}{{1,9}})\n?日)?"
    r"|(?<![\d.\-/a-z])(\d{4})([-./])(\d{1,2})\5(\d{1,2})(?![\d\-/]|\.\d)"
)
_QUANTITY = re.compile(
    rf"(?<![\d.a-z])(?:({FIGURES})([千万亿](?![米克瓦]))?|((?:/[万仟佰拾])*[{NUMERALS[10:]}][{NUMERALS[10:]}/]{{0,24}}))"
    rf"(?:\(?(个月|[年日人圆]|{vocabulary.UNIT.pattern})((?:.[角分]){{0,2}}))?"
)
_LEAD = 24  # characters


class Dated(NamedTuple):
    start: int
    end: int
    answer: Answer
    day: date | None  # None if there is no such date
    exact: bool  # False: only the year and month are given
    in_words: bool  # with 年 and 月


class Quantity(NamedTuple):
    start: int
    end: int
    answer: Answer | None  # None if the template prints it
    value: Decimal
    unit: str
    in_figures: bool


@dataclass(frozen=True)
class FilledText:
    upload: Wording
    answers: Answers
    document: Document

    @cached_property
    def _spaced(self) -> tuple[str, Integers]:
        """The squeezed text with its line breaks, and a space between numbers that had one."""
        codes, offsets = self.upload.codes, self.upload.offsets
        digits = (codes >= ord("0")) & (codes <= ord("9"))
        lines = np.searchsorted(self.document.starts, offsets[:-1], side="right") - 1
        wraps = np.array([block.wraps for block in self.document.blocks], bool)
        breaks = self.upload.breaks[1:-1] & ~wraps[lines]
        at = np.flatnonzero(breaks | (digits[:-1] & digits[1:] & (np.diff(offsets) > 1)))
        marks = np.where(breaks[at], ord("\n"), ord(" "))
        spaced = np.insert(codes, at + 1, marks).astype(np.uint32)
        return spaced.tobytes().decode("utf-32-le"), np.insert(offsets, at + 1, offsets[at])

    @property
    def text(self) -> str:
        return self._spaced[0]

    def span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the upload."""
        offsets = self._spaced[1]
        return int(offsets[start]), int(offsets[end - 1]) + 1

    def lead(self, start: int, reach: int = _LEAD) -> str:
        """The words before `start` in its clause. A label may stand in the cell before."""
        before = self.text[max(start - reach, 0) : start].rstrip("\n")
        return re.split(r"[\n,;]|(?<!\d)\.", before)[-1]

    @cached_property
    def _filled(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.text]

    def answer_at(self, start: int, end: int) -> Answer | None:
        """The answer that holds part of `text[start:end]`, unless it is fixed wording."""
        first, last = self.span(start, end)
        index = bisect_left(self._filled, last, key=lambda answer: answer.span[0])
        return (
            self._filled[index - 1] if index and self._filled[index - 1].span[1] > first else None
        )

    @cached_property
    def dates(self) -> list[Dated]:
        """Those that were filled in."""
        dates = []
        for match in _DATE.finditer(self.text):
            year, month, day = match.group(1, 2, 3) if match[1] else match.group(4, 6, 7)
            # Fewer digits make a length of time, or a year whose century is printed.
            if (len(year) == 4 or day) and (answer := self.answer_at(*match.span())):
                number = whole_number(year) + 2000 * (len(year) < 4 and whole_number(year) < 100)
                real = real_date(number, whole_number(month), whole_number(day or "1"))
                dates.append(Dated(*match.span(), answer, real, bool(day), bool(match[1])))
        return dates

    @cached_property
    def quantities(self) -> list[Quantity]:
        """Numbers with a unit, and bare ones that were filled in. An amount is in yuan."""
        text = _DATE.sub(lambda match: "#" * len(match[0]), self.text)
        quantities = []
        for match in _QUANTITY.finditer(text):
            figures, multiple, words, unit, cents = (group or "" for group in match.groups())
            unit = "元" if unit == "圆" or text.endswith("¥", 0, match.start()) else unit
            if not (unit or figures):
                continue
            answer = self.answer_at(match.start(), match.end(1 if figures else 3))
            if figures:
                value = Decimal(figures.replace(",", "")) * MULTIPLES[multiple]
            else:
                value = amount_in_capitals(f"{words}元{cents}")
            if unit or answer:
                quantities.append(Quantity(*match.span(), answer, value, unit, bool(figures)))
        return quantities

    def invalid(
        self, answer: Answer, reason: Reason, sure: bool, span: Span, found: str = ""
    ) -> Finding:
        """A finding about `text[span]`, which quotes it unless `found` says more."""
        in_upload = self.span(*span)
        found = found or self.written(span)
        slot = answer.slot
        return Finding(FindingKind.INVALID, reason, sure, slot.label, found, slot.span, in_upload)

    def written(self, span: Span) -> str:
        return "".join(self.upload.original[slice(*self.span(*span))].replace("_", "").split())


def real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1900 <= year < 2200 else None
    except (ValueError, OverflowError):
        return None
