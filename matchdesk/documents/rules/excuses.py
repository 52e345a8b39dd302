"""The named rules under which a difference from the wording is no fault.

None of them covers a changed number, unit, sign, party or negation, unless the form itself
offers it as a choice.
"""

import re
from collections.abc import Callable

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answers
from matchdesk.documents.alignment.differences import Difference
from matchdesk.documents.findings import Excuse
from matchdesk.documents.rules.layout import has_moved
from matchdesk.documents.templates.sections import SectionKind
from matchdesk.documents.templates.template import OUTSIDE
from matchdesk.documents.wording import BOX, letters, letters_in, squeeze
from matchdesk.text.document import Span

_NEARBY = 400  # characters
_SLACK = 2  # letters by which a deletion may seem to overrun its option
_SIGNS = re.compile(r"[$¥€£+±×÷=°<>%]")
_CURRENCY = re.compile(r"[$¥€£]")
_DATE_AND_PLACE = re.compile(
    "[年月日时分]+|[省市县区镇乡村街道路号]+|[亿万仟千佰百拾十元圆角分整]+"
)
_LIST_MARKS = re.compile(rf"(?:\W?(?:{vocabulary.LIST_MARK.pattern})){{1,3}}")
_SEAL_NOTE = re.compile(
    r"\(?(?:此处|[已加请]|单位|本人|电子)*(?:(?:[盖签公印私]*章|\w{2}专用章|签[字名署]|[捺按]?[手指]?印)[或并及,/]?)+处?\)?"
)
_STRUCK_OPTIONS = re.compile(r"(?:/[^\W\d]{1,8})+|(?:[^\W\d]{1,8}/)+")
_BRACKET = re.compile(r"\(([^()]+)(?:\([^()]*\))?\)")
_QUALIFIES = re.compile("[含除等限仅税]|包括|以[上下内外]|不[得低高超少]|书面|原件|[日天]$")
_LEADS_TO_OPTIONS = re.compile("(?:[属系为是:,]|类[型别]|种类|性质|[方形]式|用途)$")
_LONGEST_ALTERNATIVE = 4  # letters
_FILLING_NOTE = re.compile(r"\([^()]*(?:填写|可?另[附接行]|[打划画]\W?[□勾]|选一|[单多]选)[^()]*\)")


def is_filling(difference: Difference) -> bool:
    """Whether it is only what was written into a slot or a box."""
    if letters(difference.removed):
        return False
    if difference.slots:
        ours = _CURRENCY.findall(difference.removed)
        return not ours or set(_CURRENCY.findall(difference.written)) <= set(ours)
    marks = difference.removed + difference.written
    return (
        BOX in marks
        and not letters(difference.written).strip("x")
        and not _SIGNS.search(marks.replace("×", ""))
    )


def excuse_for(difference: Difference, answers: Answers) -> Excuse | None:
    removed, written = letters(difference.removed), letters(difference.written)
    if not removed and not written:
        return None if changes_a_sign(difference) else Excuse.PUNCTUATION
    if removed and written and not difference.slots:
        rules: dict[Excuse, Callable[[Difference], bool]] = {}
    elif removed:
        rules = {
            Excuse.NOTATION: _is_other_notation,
            Excuse.SPARE_ROWS: _is_spare_row,
            Excuse.NUMBERING: _is_number_made_automatic,
            Excuse.SEAL: lambda one: (
                one.removed[0] == "(" and bool(_SEAL_NOTE.fullmatch(one.removed))
            ),
            Excuse.CHOICE: lambda one: _is_struck_alternative(one) or _is_struck_in_brackets(one),
            Excuse.UNUSED_PART: lambda one: _is_unchosen_option(one, answers),
            Excuse.INSTRUCTIONS: lambda one: bool(_FILLING_NOTE.fullmatch(one.removed)),
        }
    else:
        rules = {
            Excuse.NUMBERING: _is_automatic_number,
            Excuse.SEAL: lambda one: (
                one.at_template_break and bool(_SEAL_NOTE.fullmatch(one.written))
            ),
            Excuse.MARGIN: _is_running_header,
            Excuse.REPEATED: _is_copied_section,
        }
    rules[Excuse.MOVED] = has_moved
    return next((rule for rule, applies in rules.items() if applies(difference)), None)


def changes_a_sign(difference: Difference) -> bool:
    """Whether marks that differ belong to a number: -7.6, 1.5, 3-5, <10 or $20."""
    text, (_, _, start, end) = difference.pairing.upload.text, difference.stretch
    marks = difference.removed + difference.written
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    if re.search("[$¥€£+±×÷=°]", marks) or {difference.removed, difference.written} == {"<", ">"}:
        return True
    numbered = vocabulary.NUMBER.match(after.lstrip("(-"))
    if re.search("[-<>]", marks) and numbered and not difference.at_upload_break:
        return "-" in marks or after[0].isdecimal()
    inside = (before[-1:] + after[:1]).isdecimal() and len(before[-1:] + after[:1]) == 2
    grouping = {difference.removed, difference.written} == {",", ""} and re.match(
        r"\d{3}(?!\d)", text[end : end + 4]
    )
    return bool(
        inside and re.search("[.,/:]", marks) and not grouping and not difference.at_upload_break
    )


def _is_other_notation(difference: Difference) -> bool:
    """2024-3-5 in place of __年__月__日, or an address without one of its levels."""
    removed = letters(difference.removed)
    return difference.slots > 1 and bool(
        letters(difference.written) and _DATE_AND_PLACE.fullmatch(removed)
    )


def _is_spare_row(difference: Difference) -> bool:
    """One of several like lines."""
    text, removed = difference.pairing.template.document.text, letters(difference.removed)
    return difference.at_template_break and any(
        kind is SectionKind.LIKE_LINES
        and _lies_within(difference, [span])
        and len(removed) < len(letters_in(text, span))
        and difference.slots > 0
        and not letters(difference.removed).startswith(tuple("不未无"))
        for kind, span in difference.pairing.template.sections
    )


def _is_number_made_automatic(difference: Difference) -> bool:
    pairing = difference.pairing
    following = pairing.upload.around(*difference.stretch[2:])[1]
    numbered = pairing.document.block_at(following).numbered
    return numbered and bool(vocabulary.LIST_MARK.fullmatch(difference.removed))


def _is_struck_alternative(difference: Difference) -> bool:
    """One of 个体工商户/企业, or of 【买方】【代理人】, where another is left standing."""
    wording, start = difference.pairing.wording, difference.stretch.start
    if _STRUCK_OPTIONS.fullmatch(difference.removed):
        slash = wording.text.index("/", start)
        before, after = wording.text[max(slash - 4, 0) : slash], wording.text[slash + 1 : slash + 5]
        rate = re.search(f"(?:{vocabulary.UNIT.pattern}|[\\da-z度时人])$", before)
        return not (rate or re.match("[a-z]", after))
    first, last = difference.in_template
    text = wording.original
    brackets = re.fullmatch(r"(?:【(?:[\s_＿]*[^】\s_＿]){0,24}[\s_＿]*】\s*)+", text[first:last])
    beside = text[:first].rstrip(" ").endswith("】") or text[last:].lstrip(" ").startswith("【")
    return bool(brackets and beside)


def _is_struck_in_brackets(difference: Difference) -> bool:
    """Either word of 镇（街道） or 合法（不合法）, or some items of （留地、闲置地、荒地）."""
    text, (start, end, _, _) = difference.pairing.wording.text, difference.stretch
    removed = letters(difference.removed)
    for bracket in _BRACKET.finditer(text, max(start - 60, 0), end + 60):
        if end <= bracket.start() or bracket.end() <= start or _QUALIFIES.search(bracket[1]):
            continue
        items = [letters(item) for item in re.split("[,/或]", bracket[1]) if item]
        before = text[max(bracket.start() - _LONGEST_ALTERNATIVE - 1, 0) : bracket.start()]
        listed = len(items) > 1 and (_LEADS_TO_OPTIONS.search(before) or "选" in bracket[0])
        brief = all(_is_another_word(before, item) for item in items)
        rest = re.sub("|".join(sorted(items, key=len, reverse=True)), "", removed)
        if start < bracket.start():  # the word before the bracket gave way to one inside it
            word = text[start : bracket.start()]
            return (
                brief
                and rest in (word, "")
                and _is_another_word(word, word)
                and end < bracket.end()
            )
        if brief or (listed and removed != letters(bracket[0])):
            return not rest or "选" in rest
    return False


def _is_another_word(before: str, word: str) -> bool:
    opposite = any(vocabulary.are_opposites(before[at:], word) for at in range(len(before)))
    weighty = (vocabulary.PARTY, vocabulary.NUMBER, vocabulary.UNIT, vocabulary.NEGATION)
    plain = word == "个人" or not any(pattern.search(word) for pattern in weighty)
    return opposite or (plain and len(word) <= _LONGEST_ALTERNATIVE)


def _is_unchosen_option(difference: Difference, answers: Answers) -> bool:
    for question in difference.pairing.template.questions:
        if (
            not question.options
            or not question.options[0][0] - _NEARBY
            < difference.in_template[0]
            < question.options[-1][1]
        ):
            continue
        chosen = answers.chosen(question)
        spare = [span for at, span in enumerate(question.options, 1) if at not in chosen]
        text = difference.pairing.template.document.text
        whole = any(
            letters_in(text, span)
            and letters_in(text, span)[_SLACK : -_SLACK or None] in letters(difference.removed)
            and span[0] < difference.in_template[1]
            and difference.in_template[0] < span[1]
            for span in spare
        )
        marked = question.chooser or BOX in difference.removed
        if chosen and marked and whole and _lies_within(difference, spare):
            return True
    return False


def _lies_within(difference: Difference, spans: list[Span]) -> bool:
    wording, (start, end, _, _) = difference.pairing.wording, difference.stretch
    outside = (
        wording.text[at]
        for at in range(start, end)
        if not any(first <= wording.offsets[at] < last for first, last in spans)
    )
    return len(letters("".join(outside))) <= _SLACK


def _is_automatic_number(difference: Difference) -> bool:
    """Word does not keep its own numbers in the text, but a PDF shows them."""
    first, last = difference.pairing.wording.around(*difference.stretch[:2])
    blocks = difference.pairing.template.document.blocks_in((first, last + 1))
    return (
        difference.at_template_break
        and any(block.numbered for block in blocks)
        and bool(_LIST_MARKS.fullmatch(difference.written))
    )


def _is_running_header(difference: Difference) -> bool:
    """On a printed page, headers, notes and a table's headings interrupt the text."""
    pairing = difference.pairing
    repeatable = (
        block.text
        for block in pairing.template.document.blocks
        if block.part in OUTSIDE or (block.cell and pairing.document.printed)
    )
    written = difference.written
    return (
        len(written) > 3 and difference.at_upload_break and written in squeeze("".join(repeatable))
    )


def _is_copied_section(difference: Difference) -> bool:
    start, end, _, _ = difference.stretch
    nearby = difference.pairing.wording.text[max(start - _NEARBY, 0) : end + _NEARBY]
    labels = re.findall(r"\w{2}[:□]", difference.written)
    new = (term for term in vocabulary.WAIVER.findall(difference.written) if term not in nearby)
    copied = sum(label in nearby for label in labels) > 0.7 * len(labels)
    return len(labels) > 1 and copied and not any(new)
