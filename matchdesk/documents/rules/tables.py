"""Figures in a table that must agree: price times quantity, and the totals of rows and columns."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, groupby
from math import prod
from typing import NamedTuple

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.filled import FilledText, Quantity
from matchdesk.documents.findings import Finding, Reason
from matchdesk.documents.rules.sums import Outcomes, close, plain
from matchdesk.documents.wording import squeeze
from matchdesk.text.document import Document

_COUNT = re.compile("数量|面积|[重产]量|[件人天台]数")
_PRICE = re.compile("单价|^价格|收购价|保护价")
_AMOUNT = re.compile("金额|总[价额]|价款|[合小总]计")
_MONEY = re.compile("金额|总[价额]|价[款格]|[合小总]计|费|收入|元")
_NOT_ADDED = re.compile("序号|编号|单价|[号码]|日期|时间|年龄|规格|等级|其中")
_ONLY_A_NUMBER = re.compile(r"(?:人民币|¥|约)?[\d,.]+[^\d]{0,6}")
_NEAR = 200  # characters between a list and its total
_SCALES = (1, 10_000, Decimal("0.0001"))  # a column may be in 万元


class _Cell(NamedTuple):
    column: int
    words: str
    numbers: Sequence[Quantity]  # those that were filled in

    @property
    def number(self) -> Quantity | None:
        only = len(self.numbers) == 1 and _ONLY_A_NUMBER.fullmatch(self.words)
        return self.numbers[0] if only else None


def table_sums(document: Document, filled: FilledText) -> Outcomes:
    for table in _tables(document, filled):
        headings: dict[int, str] = {}
        above: list[list[_Cell]] = []
        for row in table:
            words = "".join(cell.words for cell in row)
            if not any(cell.numbers for cell in row):
                if sum(bool(cell.words) for cell in row) > 2 and not above:
                    headings |= {cell.column: cell.words for cell in row if cell.words}
            elif any(vocabulary.TOTAL.search(cell.words) for cell in row):
                yield from _column_total(filled, row, above, headings)
                above = [] if "小计" in words else above
            elif "其中" not in words:
                yield from _row_total(filled, row, headings)
                above.append(row)
        yield from _total_in_the_text(filled, above, headings)
        yield from _shares_of_a_company(filled, above, headings)


def _tables(document: Document, filled: FilledText) -> Iterator[list[list[_Cell]]]:
    """Each with the paragraph under it as a last row, since the total may stand there."""
    stated = [one for one in filled.quantities if one.answer]
    places = [filled.span(*one[:2])[0] for one in stated]

    def cell(column: int, lines: list[int]) -> _Cell:
        start = document.starts[lines[0]]
        end = document.starts[lines[-1]] + len(document.blocks[lines[-1]].text)
        numbers = stated[bisect_left(places, start) : bisect_left(places, end)]
        return _Cell(column, squeeze(document.text[start:end]), numbers)

    cells = [(block.cell, line) for line, block in enumerate(document.blocks) if block.cell]
    for _, table in groupby(cells if stated else [], key=lambda pair: pair[0].table):
        lines = list(table)
        rows = [
            [
                cell(at.column, [line for _, line in own])
                for at, own in groupby(row, key=lambda pair: pair[0])
            ]
            for _, row in groupby(lines, key=lambda pair: pair[0].row)
        ]
        below = lines[-1][1] + 1
        if below < len(document.blocks) and vocabulary.TOTAL.match(
            squeeze(document.blocks[below].text)
        ):
            rows.append([cell(0, [below])])
        yield rows


def _row_total(filled: FilledText, row: list[_Cell], headings: dict[int, str]) -> Outcomes:
    numbers = [(headings.get(cell.column, ""), cell.number) for cell in row if cell.number]
    for at, (heading, total) in enumerate(numbers):
        if not _AMOUNT.search(heading) or _PRICE.search(heading):
            continue
        before = numbers[max(at - 6, 0) : at]
        counts = [one for name, one in before if _COUNT.search(name)]
        prices = [one for name, one in before if _PRICE.search(name)]
        parts = [one.value for name, one in before if name and not _NOT_ADDED.search(name)]
        if counts and prices:
            products = [count.value * price.value for count in counts for price in prices]
            others = [one.value for _, one in before if one not in counts + prices]
            factors = (*_SCALES, *others, prod(others), 12)
            results = [one * factor for one in products for factor in factors]
            results += (one + sum(others) for one in products)
            working = f"{plain(counts[-1].value)} × {plain(prices[-1].value)}"
            right = any(close(one, total.value) for one in results)
            yield None if right else _wrong(filled, total, working)
        elif len(parts) > 1 and vocabulary.TOTAL.search(heading) and not (counts or prices):
            right = any(close(one, total.value) for one in accumulate(parts[::-1]))
            yield None if right else _wrong(filled, total, " + ".join(map(plain, parts)))


def _column_total(
    filled: FilledText, row: list[_Cell], above: list[list[_Cell]], headings: dict[int, str]
) -> Outcomes:
    columns: dict[int, list[Decimal]] = {}
    for entry in (cell for line in above for cell in line):
        if entry.number and not _NOT_ADDED.search(headings.get(entry.column, "")):
            columns.setdefault(entry.column, []).append(entry.number.value)
    labelled = next(at for at, cell in enumerate(row) if vocabulary.TOTAL.search(cell.words))
    cell = next((cell for cell in row[labelled:] if cell.numbers), None)
    if not cell:
        return
    total = cell.numbers[-1] if len({one.unit for one in cell.numbers}) == 1 else cell.numbers[0]
    if not any(map(_AMOUNT.search, headings.values())) and (amounts := _amounts(above, headings)):
        columns[-1], headings = amounts, headings | {-1: "金额"}
    money = [column for column in columns if _MONEY.search(headings.get(column, ""))]
    own = [cell.column] if cell.number and cell.column in columns else []
    if not (own or (money and (total.unit == "元" or cell.number))):
        return
    beside = [one.value for other in row for one in other.numbers if one.value != total.value]
    extras = [Decimal(), *beside, sum(beside, Decimal())]
    # A total may cover only the first or last rows, or several columns of amounts side by side.
    totals = [one for values in columns.values() for one in accumulate(values[::-1])]
    totals += (sum(values[:-1], Decimal()) for values in columns.values() if len(values) > 3)
    totals.append(sum((value for column in money for value in columns[column]), Decimal()))
    right = any(
        close(one * scale + extra, total.value)
        for one in totals
        for scale in _SCALES
        for extra in extras
    )
    yield (
        None
        if right
        else _wrong(filled, total, " + ".join(map(plain, columns[(own or money)[-1]])))
    )


def _total_in_the_text(
    filled: FilledText, rows: list[list[_Cell]], headings: dict[int, str]
) -> Outcomes:
    """共计__亩 just above or below a list that has a column 面积（亩）."""
    for column, heading in headings.items():
        unit, count = re.search(r"\((\w+)\)$", heading), _COUNT.search(heading)
        parts = [
            cell.number for row in rows for cell in row if cell.column == column and cell.number
        ]
        if not (unit and count and parts):
            continue
        totals = [
            one
            for one in filled.quantities
            if one.answer
            and one.unit == unit[1]
            and (0 < parts[0].start - one.end < _NEAR or 0 < one.start - parts[-1].end < _NEAR)
            and not filled.document.block_at(filled.span(*one[:2])[0]).cell
            and re.search(f"(?:[共合总]计?|{count[0]})[为:]*$", filled.lead(one.start))
        ]
        if totals:
            right = any(
                close(sum((p.value for p in parts), Decimal()), one.value) for one in totals
            )
            working = " + ".join(plain(part.value) for part in parts)
            yield None if right else _wrong(filled, totals[0], working)


def _shares_of_a_company(
    filled: FilledText, rows: list[list[_Cell]], headings: dict[int, str]
) -> Outcomes:
    for column in (at for at, name in headings.items() if re.search("(?:股权?|出资)比例", name)):
        shares = [
            cell.number for row in rows for cell in row if cell.column == column and cell.number
        ]
        if len(shares) > 1:
            within = sum(one.value for one in shares) <= Decimal("100.1")
            working = " + ".join(plain(one.value) for one in shares)
            yield (
                None if within else _wrong(filled, shares[-1]._replace(value=Decimal(100)), working)
            )


def _amounts(rows: list[list[_Cell]], headings: dict[int, str]) -> list[Decimal]:
    """Price times quantity, for a list that has no column for them."""
    amounts = []
    for row in rows:
        numbers = [
            (headings.get(cell.column, ""), cell.number.value) for cell in row if cell.number
        ]
        counts = [value for name, value in numbers if _COUNT.search(name)]
        prices = [value for name, value in numbers if _PRICE.search(name)]
        if not len(counts) == len(prices) == 1:
            return []
        amounts.append(counts[0] * prices[0])
    return amounts


def _wrong(filled: FilledText, total: Quantity, working: str) -> Finding | None:
    found = f"{working} ≠ {plain(total.value)}"
    answer = total.answer
    return filled.invalid(answer, Reason.ARITHMETIC, False, total[:2], found) if answer else None
