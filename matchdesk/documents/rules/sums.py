"""Figures in running text that must agree: capitals, parts and totals, shares and limits.

Each rule yields a finding, or None for a sum that it checked and found right.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, combinations, pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.filled import FIGURES, MULTIPLES, FilledText, Quantity
from matchdesk.documents.findings import Finding, Reason
from matchdesk.documents.rules.dates import periods
from matchdesk.text.numerals import NUMERALS, amount_in_capitals, whole_number

Outcomes = Iterator[Finding | None]

_CAPITALS = re.compile(
    r"(?:[/×][亿万仟佰拾]){0,9}[零壹贰叁参肆伍陆柒捌玖拾](?<!参(?![拾佰仟万亿元圆角分]))[零壹贰叁参肆伍陆柒捌玖拾佰仟万亿元圆角分/×\n]{0,40}"
)
_FIGURES = re.compile(f"({FIGURES})([千万亿]?)")
_BETWEEN_AMOUNTS = re.compile(r"(?:[\W¥]|[元圆整正即%]|人民币|[大小]写|金额|合计|为|rmb)*")
_REACH = 40  # characters between an amount in capitals and its figures
_NEAR = 300  # characters between a total and its parts
_TOTAL = re.compile(r"(?:[合总共]计|总共|总[额价]|共)\w{0,3}\W{0,3}(?:人民币)?\W?(?:小写)?\W{0,2}$")
_LIMIT = re.compile(
    r"(?:(不[得应能宜]?(?:超过|[高多大]于)|≤|最[高多长]为?)|不[得应能宜]?[低少小]于|≥)[^\d,.;()]{0,14}$"
)
_BOUND_IN_BRACKETS = re.compile(  # __（≤30）日, and __倍（一倍以上三倍以下）
    rf"(?<![\d.])([{NUMERALS}]+)(?:\(≤(\d+)\)|(?=(?:\w{{1,2}}|%)\()\D{{2,9}}?([{NUMERALS}]+)\D{{1,2}}以[下内]\))"
)
_RANGE_IN_BRACKETS = re.compile(  # __%（1%-20%）
    rf"(?<![\d.])({FIGURES})[%‰]?\(({FIGURES})[%‰]?[-至]({FIGURES})[%‰]\)"
)
_THAT_IS = re.compile(r"的?(?:作为)?[^\W或]{0,3}[,(]?[即计为共]*(?:人民币)?\W{0,2}")
_SHARE_TWICE = re.compile(
    rf"(?<![\d.])(\d{{1,3}})[%‰]\((?:大写:?)?[百千]分之([{NUMERALS}]{{1,5}})\)"
    rf"|[百千]分之([{NUMERALS}]{{1,5}})\((?:小写:?)?(\d{{1,3}})[%‰]\)"
)
_CONTRACT_PRICE = re.compile(r"合同总(?:价款?|金?额)为?\W?(?:人民币)?\W*$")
_RENT_IS = re.compile(r"的?月?租金\w{0,6}[,(][即计共]\w{0,4}\W{0,3}")
_INSTALMENT = re.compile(
    r"(?:第[一二三四五六1-6][次期笔][^\n;.]*付[^\n;.%元]*|(?:[余尾]款|剩余的?)[^\d\n;.,]{0,4}|\n支付)$"
)
_PER = re.compile("每[^,;.]{0,12}$|(?:单价|[月年]租金)[^,;.]{0,9}$")
_PARTS_OF_WHOLES = [
    (re.compile(part), re.compile(whole))
    for part, whole in [
        ("套内|(?:使用|营业)面积", "(?<!套内)建筑面积"),
        ("所在楼?层|第$", "总层数|总楼层|共$"),
        ("实缴", "认缴|注册资[本金]"),
        ("报销|自[付费]|减免|首付|预付|定金|已[付缴还]", "总[费价额金]|应[纳缴付]|贷款金额"),
    ]
]


def sums(filled: FilledText) -> Outcomes:
    yield from _capitals(filled)
    yield from _shares_in_words(filled)
    stated = _once_each(filled)
    for rule in _totals_then_parts, _parts_then_totals, _copies, _balances, _shares, _rates:
        yield from rule(filled, stated)
    for rule in _parts_within_wholes, _instalments, _months_of_rent, _price_and_list:
        yield from rule(filled, stated)


def close(one: Decimal, other: Decimal) -> bool:
    """Equal but for rounding: to the yuan for large sums, and else to the fen."""
    return abs(one - other) <= (Decimal("0.011") if max(one, other) < 500 else 1)


def plain(number: Decimal) -> str:
    return f"{round(number, 4).normalize():f}"


def _capitals(filled: FilledText) -> Outcomes:
    text = filled.text
    for match in _CAPITALS.finditer(text):
        start, end = match.start(), match.start() + len(match[0].rstrip("\n"))
        capitals = match[0].replace("\n", "")
        labelled = "大写" in text[max(start - 8, 0) : end + 6]
        if not (labelled or re.search("[元圆]", capitals)) or not (
            answer := filled.answer_at(start, end)
        ):
            continue
        before = list(_FIGURES.finditer(text, max(start - _REACH, 0), start))[-1:]
        after = list(_FIGURES.finditer(text, end, end + _REACH))[:1]
        beside = [
            figures
            for figures in before + after
            if filled.answer_at(*figures.span(1))
            and _BETWEEN_AMOUNTS.fullmatch(
                text, min(figures.end(), end), max(figures.start(), start)
            )
            and not re.search(r"\n.*[合总]计", text[figures.end() : start])  # the last row's amount
            and (_is_money(text, figures) or text.startswith("(大写", figures.end()))
        ]
        if not beside:
            continue
        amount, span = (
            amount_in_capitals(capitals),
            (min(start, beside[0].start()), max(end, beside[0].end())),
        )
        written = [(Decimal(one[1].replace(",", "")), MULTIPLES[one[2]]) for one in beside]
        if any(amount in (number, number * multiple) for number, multiple in written):
            yield None
        else:
            yield filled.invalid(
                answer, Reason.CAPITALS, True, span, f"{beside[0][0]} ≠ {capitals}"
            )


def _shares_in_words(filled: FilledText) -> Outcomes:
    """3‰（千分之三）, in either order."""
    for match in _SHARE_TWICE.finditer(filled.text):
        figures, words = match[1] or match[4], match[2] or match[3]
        if answer := filled.answer_at(*match.span()):
            wrong = filled.invalid(answer, Reason.CAPITALS, False, match.span())
            yield None if int(figures) == whole_number(words) else wrong


def _is_money(text: str, figures: re.Match[str]) -> bool:
    before = text[max(figures.start() - 6, 0) : figures.start()]
    return bool(re.search(r"(?:¥|小写)\W*$", before)) or text.startswith("元", figures.end())


def _once_each(filled: FilledText) -> list[Quantity]:
    """What was filled in, where an amount in both figures and capitals counts once."""
    stated: list[Quantity] = []
    for one in (one for one in filled.quantities if one.answer):
        last = stated[-1] if stated else None
        twice = last and last.in_figures != one.in_figures and last.unit == one.unit
        if not (last and twice and _BETWEEN_AMOUNTS.fullmatch(filled.text, last.end, one.start)):
            stated.append(one)
    return stated


def _one_sentence(filled: FilledText, first: Quantity, last: Quantity) -> bool:
    return last.start - first.end < _NEAR and not re.search(
        r"(?<!\d)\.|\n\(?\d", filled.text[first.end : last.start]
    )


def _outcome(filled: FilledText, right: bool, blamed: Quantity, working: str) -> Finding | None:
    if right or not blamed.answer:
        return None
    found = f"{working} ≠ {plain(blamed.value)}"
    return filled.invalid(blamed.answer, Reason.ARITHMETIC, False, blamed[:2], found)


def _added(parts: Sequence[Quantity]) -> str:
    return " + ".join(plain(part.value) for part in parts)


def _same_unit(one: Quantity, other: Quantity) -> bool:
    return bool(one.unit) and one.unit.removeprefix("建筑") == other.unit.removeprefix("建筑")


def _totals_then_parts(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """总面积__亩，其中：……__亩，……__亩."""
    for at, total in enumerate(stated):
        opening = re.match(
            r"[^.\n]{0,24}?[,;(.](?:其中|包括)(:?\n)?", filled.text[total.end : total.end + 40]
        )
        if not opening or total.unit in ("份", "%"):
            continue
        parts = [
            part
            for part in stated[at + 1 : at + 9]
            if _same_unit(total, part)
            and (
                _one_sentence(filled, total, part)
                or (opening[1] and part.start - total.end < _NEAR)
            )
        ]
        if len(parts) > 1 and stated[at + 1] is parts[0]:
            running = accumulate(part.value for part in parts)
            yield _outcome(
                filled, any(close(total.value, one) for one in running), total, _added(parts)
            )


def _parts_then_totals(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """……__元，……__元，合计__元, and 应纳……减免……实际……."""
    for at, total in enumerate(stated):
        before = stated[max(at - 8, 0) : at]
        lead = filled.lead(total.start)
        if len(before) > 1 and re.match(r"\W*实[际付收缴]", lead):
            whole, less = before[-2:]
            if (
                re.search("减|免|优惠|扣|已[付缴]", filled.lead(less.start))
                and _same_unit(whole, less)
                and _same_unit(less, total)
            ):
                working = f"{plain(whole.value)} - {plain(less.value)}"
                yield _outcome(filled, close(whole.value - less.value, total.value), total, working)
        near = [
            one
            for one in before
            if _one_sentence(filled, one, total) and "\n" not in filled.text[one.end : total.start]
        ]
        parts = [one for one in near if _same_unit(one, total)]
        if (
            len(parts) > 1
            and _TOTAL.search(lead)
            and not _is_rate(filled, parts[-1]) ^ _is_rate(filled, total)
        ):
            running = accumulate(part.value for part in parts[::-1])
            products = (one.value * other.value for one, other in combinations(near, 2))
            right = any(close(total.value, one) for one in [*running, *products])
            yield _outcome(filled, right, total, _added(parts))


def _parts_within_wholes(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """套内面积 beside 建筑面积, or a refund beside the bill."""
    for two in pairwise(stated):
        if not (_same_unit(*two) and _one_sentence(filled, *two)):
            continue
        for part, whole in two, two[::-1]:
            ours, theirs = filled.lead(part.start, 12), filled.lead(whole.start, 12)
            named = any(
                some.search(ours) and whole_of.search(theirs) and not some.search(theirs)
                for some, whole_of in _PARTS_OF_WHOLES
            )
            if named and part.answer and not _is_rate(filled, whole):
                found = f"{plain(part.value)} > {plain(whole.value)}"
                wrong = filled.invalid(part.answer, Reason.PART, False, part[:2], found)
                yield wrong if part.value > whole.value else None


def _products(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """数量：__，单价：__元，总价：__元, the first two in either order."""
    for one, other, total in zip(stated, stated[1:], stated[2:], strict=False):
        count, price = (other, one) if one.unit == "元" else (one, other)
        named = (
            re.search(f"{name}\\W*$", filled.lead(number.start))
            for name, number in [("数量", count), ("单价", price), ("总价款?", total)]
        )
        if price.unit == total.unit == "元" and total.start - one.end < _NEAR and all(named):
            right = (
                close(count.value * price.value, total.value)
                or "/" in filled.text[price.end : price.end + 1]
            )
            yield _outcome(filled, right, total, f"{plain(count.value)} × {plain(price.value)}")


def _copies(filled: FilledText, _: list[Quantity]) -> Outcomes:
    """一式__份，甲方__份，乙方__份."""
    copies = [one for one in filled.quantities if one.unit == "份"]
    for at, total in enumerate(copies):
        parts = [one for one in copies[at + 1 : at + 6] if _one_sentence(filled, total, one)]
        if not (parts and filled.text.endswith("一式", 0, total.start)):
            continue
        sentence = filled.text[total.end :].partition(".")[0]
        if (
            (blamed := next((one for one in [total, *parts] if one.answer), None))
            and blamed.answer
            and "副本" not in sentence
        ):
            held = sum(part.value * (2 if "各" in filled.lead(part.start) else 1) for part in parts)
            open_ended = len(parts) < 2 or re.search("各|余|备|存|送|报", sentence)
            if (
                "双方各" in sentence
                and len(parts) == 1
                and not re.search("余|备|存|送|报|,.*,.*份", sentence)
            ):
                open_ended = None
            right = held == total.value or (held < total.value and open_ended)
            span = total.start, parts[-1].end
            yield None if right else filled.invalid(blamed.answer, Reason.ARITHMETIC, False, span)


def _balances(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """A deposit and the balance make up a price that is stated somewhere."""
    money = [one for one in stated if one.unit == "元"]
    for at, balance in enumerate(money):
        paid = [one for one in money[max(at - 3, 0) : at] if balance.start - one.end < _NEAR / 2]
        prices = [one for one in money if one.value > balance.value and one not in paid[-1:]]
        if paid and prices and re.search("[余尾]款|剩余", filled.lead(balance.start)):
            running = accumulate((one.value for one in paid[::-1]), initial=balance.value)
            right = any(
                close(one, price.value)
                for one in running
                for price in money
                if price is not balance
            )
            yield _outcome(
                filled, right, max(prices, key=lambda one: one.value), _added([paid[-1], balance])
            )


def _shares(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """价款的__%，即__元, and 甲方承担__%，乙方承担__%."""
    money = [one.value for one in stated if one.unit == "元"]
    for share, amount in pairwise(stated):
        if share.unit != "%" or not _one_sentence(filled, share, amount):
            continue
        between = re.sub(r"\([^()]*\)", "", filled.text[share.end : amount.start])
        wholes = [one for one in money if one > amount.value]
        if amount.unit == "元" and wholes and _THAT_IS.fullmatch(between):
            right = any(close(one * share.value / 100, amount.value) for one in money)
            yield _outcome(filled, right, amount, f"{plain(max(wholes))} × {plain(share.value)}%")
    borne = [
        one
        for one in stated
        if one.unit == "%"
        and re.search(
            f"(?:{vocabulary.PARTY.pattern})(?:[承负分]担|占|分?得)$", filled.lead(one.start)
        )
    ]
    if len(borne) == 2 and _one_sentence(filled, *borne):
        whole = borne[1]._replace(value=Decimal(100))
        yield _outcome(filled, borne[0].value + borne[1].value == 100, whole, _added(borne))


def _instalments(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """第一次……, 第二次…… and 余款 come to 100%, or to a sum that is stated. A deposit may count."""
    for unit in "元", "%":
        own = [one for one in stated if one.unit == unit]
        due = [
            at
            for at, one in enumerate(own)
            if _INSTALMENT.search(filled.text, max(one.start - _REACH, 0), one.start)
        ]
        # Money beside a balance is left to `_balances`.
        if not due or due[-1] - due[0] >= len(due) or (unit == "元" and len(due) < 2):
            continue
        first, last = own[due[0]], own[due[-1]]
        near = [one for one in own if first.start - _NEAR < one.start < last.start + _NEAR]
        start, stop = near.index(first), near.index(last) + 1
        runs = [near[a:b] for a in range(start + 1) for b in range(stop, len(near) + 1)]
        parts = near[start:stop] if len(due) > 1 else near[max(start - 1, 0) : stop]
        wholes = [one.value for one in own if one.value > max(part.value for part in parts)]
        wholes = wholes if unit == "元" else [Decimal(100)]
        if wholes and len(parts) > 1 and last.start - parts[0].end < 2 * _NEAR:
            totals = (sum((one.value for one in run), Decimal()) for run in runs)
            right = any(close(total, whole) for total in totals for whole in wholes)
            yield _outcome(filled, right, last._replace(value=max(wholes)), _added(parts))


def _price_and_list(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """The contract's price is the total of its list, perhaps with one more charge."""
    money = [one for one in stated if one.unit == "元"]
    totals = [one for one in money if re.match("合计", filled.lead(one.start))]
    for price in money if len(totals) == 1 else ():
        if price.start > totals[0].end and _CONTRACT_PRICE.search(filled.lead(price.start)):
            rest = price.value - totals[0].value
            right = not rest or any(close(one.value, abs(rest)) for one in money)
            yield _outcome(filled, right, price, plain(totals[0].value))


def _months_of_rent(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """__个月的租金，即__元."""
    for months, amount in pairwise(stated):
        rents = [one.value for one in stated if one.unit == "元" and one.start < months.start]
        between = filled.text[months.end : amount.start]
        if (months.unit, amount.unit) == ("个月", "元") and rents and _RENT_IS.fullmatch(between):
            right = any(
                close(rent * months.value / per, amount.value)
                for rent in rents
                for per in (1, 3, 6, 12)
            )
            yield _outcome(filled, right, amount, f"{plain(months.value)} × ?")


def _is_rate(filled: FilledText, one: Quantity) -> bool:
    return filled.text.startswith("/", one.end) or bool(_PER.search(filled.lead(one.start)))


def _rates(filled: FilledText, stated: list[Quantity]) -> Outcomes:
    """A total after a rate is that rate times some quantity, and perhaps a time, of the form."""
    if products := list(_products(filled, stated)):
        yield from products  # the form names the quantity, so there is none to guess
        return
    money = [one for one in stated if one.unit == "元"]
    for rate, total in pairwise(money):
        apart = vocabulary.ARTICLE.search(filled.text[rate.end : total.start].replace(",", "、"))
        near = total.start - rate.end < _REACH * 2 and rate.value and not apart
        if not (
            near and _is_rate(filled, rate) and _TOTAL.search(filled.lead(total.start))
        ) or filled.text.startswith("/", total.end):
            continue
        months = [round(one) for one in periods(filled)]
        times = {1, 3, 6, 12, *months, *(one // 12 for one in months)} - {0}
        counts = {one.value for one in stated if one.unit not in ("元", "%", "‰", "份")}
        if counts or months:
            ratio = total.value / rate.value
            fits = (
                count * time
                for count in {Decimal(1), *counts}
                for time in {*map(Decimal, times), *counts}
            )
            daily = re.search(
                "[天日晚]", filled.lead(rate.start) + filled.text[rate.end : rate.end + 8]
            )
            right = bool(daily) or any(abs(one - ratio) <= ratio / 500 for one in fits)
            yield _outcome(filled, right, total, f"{plain(rate.value)} × ?")


def limits(filled: FilledText) -> Outcomes:
    yield from _bounds_after(filled)
    for match in _RANGE_IN_BRACKETS.finditer(filled.text):
        if answer := filled.answer_at(*match.span(1)):
            value, least, most = (Decimal(one.replace(",", "")) for one in match.groups())
            within = least <= value <= most
            yield None if within else filled.invalid(answer, Reason.LIMIT, False, match.span())
    for match in _BOUND_IN_BRACKETS.finditer(filled.text):
        if answer := filled.answer_at(*match.span(1)):
            within = whole_number(match[1]) <= whole_number(match[2] or match[3])
            yield None if within else filled.invalid(answer, Reason.LIMIT, False, match.span())


def _bounds_after(filled: FilledText) -> Outcomes:
    """A value against the bound that is printed after it, as in __%（不得超过20%）."""
    money = [one.value for one in filled.quantities if one.answer and one.unit == "元"]
    stated = set(_once_each(filled))
    for value, bound in pairwise(
        one for one in filled.quantities if not one.answer or one in stated
    ):
        between = filled.text[value.end : bound.start]
        kind = _LIMIT.search(between)
        if not (value.answer and kind) or bound.answer or re.search("损失|累计", between):
            continue
        lead = re.sub(r"\([^()]*\)", "", between[: kind.start()])
        if not re.fullmatch(
            r"[^,;.\n]{0,14}\.?\n?\([^,;()]{0,12}|[^,;.\n]{0,6},?[^,;.\n]{0,4}", lead
        ):
            continue
        most = bound.value
        if bound.unit == "%" and value.unit == "元" and max(money) > value.value:
            most = max(money) * bound.value / 100
        elif (value.unit, bound.unit) == ("个月", "年"):
            most *= 12
        elif value.unit != bound.unit:
            continue
        if value.value > most if kind[1] else value.value < most:
            span = value.start, bound.end
            yield filled.invalid(value.answer, Reason.LIMIT, False, span)
        else:
            yield None
