"""Findings about fixed wording: changed, missing or added."""

import re
from collections.abc import Iterator
from dataclasses import replace

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.aligner import Stretch
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.alignment.differences import Difference, Pairing
from matchdesk.documents.findings import Excuse, Excused, Finding, FindingKind, Reason
from matchdesk.documents.rules.excuses import changes_a_sign, excuse_for, is_filling
from matchdesk.documents.rules.layout import may_be_layout
from matchdesk.documents.templates.sections import SectionKind
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.wording import BOX, PHRASE, letters, letters_in, line_end, quote, squeeze
from matchdesk.text.document import Document, Span

_WORD = 7  # letters; more than this is a passage
_VALUE = 20  # letters; less than this beside a slot is only its value
_LABEL = 10
_REWRITTEN = 0.75  # of a passage; then it is another text, and not a changed one
_PROMPTING = re.compile("材料|意见|[写注载列]明|(?<!追究)责任$")
_TRAILING_NEGATION = re.compile("(?:不|未|并非|无需|不得|不再|不予)$")
_TAKES_AN_OBJECT = re.compile("(?:委托|提[交请]|[由向经于在为至按给])$")
_WORDS = {Reason.NEGATION: vocabulary.NEGATION, Reason.PARTY: vocabulary.PARTY}
_UNITS = {Reason.AMOUNT: vocabulary.MONEY_UNIT, Reason.DEADLINE: vocabulary.TIME_UNIT}


def changes(pairing: Pairing, answers: Answers) -> Iterator[Finding | Excused]:
    """Every difference from the wording is one or the other."""
    blank, text = pairing.template.document.text, pairing.document.text
    faults: list[Difference] = []
    for difference in pairing.differences():
        if is_filling(difference):
            continue
        if rule := excuse_for(difference, answers):
            yield _excused(rule, blank, text, difference.in_template, difference.in_upload)
            continue
        stretch = difference.stretch
        if faults and stretch.start - faults[-1].stretch.end <= 2:  # so near, they are one change
            earlier = faults.pop().stretch
            stretch = stretch._replace(start=earlier.start, upload_start=earlier.upload_start)
        faults.append(Difference(pairing, stretch))
    yield from (_finding(_with_whole_numbers(fault)) for fault in faults)
    for slot, span in answers.smuggled:
        found = quote(pairing.document.text, span, 0)
        clause = bool(vocabulary.CLAUSE.search(squeeze(found)))
        sure = (clause or slot.shape is not Shape.ROOM) and not pairing.template.lenient
        yield Finding(
            FindingKind.ADDED, Reason.WORDING, sure, "", found, (slot.end, slot.end), span
        )
    yield from _negations_beside_values(pairing, answers)
    for kind, span in pairing.left_out:
        rule = Excuse.INSTRUCTIONS if kind is SectionKind.INSTRUCTIONS else Excuse.UNUSED_PART
        at = pairing.stretch_at(pairing.wording.gap_at(span[0])).upload_start
        yield _excused(rule, blank, text, span, pairing.upload.span(at, at))
    for answer in answers:
        printed = letters_in(blank, answer.slot.span)
        if answer.slot.shape is Shape.FREE:
            yield from _in_free_passage(pairing, answer)
        elif (
            answer.slot.shape not in (Shape.CELL, Shape.BOX)
            and printed.strip("x某")
            and printed not in letters_in(text, answer.span)
        ):
            rule = Excuse.CHOICE if answer.slot.offered else Excuse.PROMPT
            yield _excused(rule, blank, text, answer.slot.span, answer.span)


def _excused(rule: Excuse, blank: str, text: str, ours: Span, theirs: Span) -> Excused:
    reach = PHRASE if ours[1] - ours[0] <= _WORD else 0
    return Excused(rule, quote(blank, ours, reach), quote(text, theirs, reach), ours, theirs)


def _in_free_passage(pairing: Pairing, answer: Answer) -> Iterator[Finding | Excused]:
    """It may be reworded, but a number, party or negation that turns within it is still shown."""
    blank, text, span = pairing.template.document.text, pairing.document.text, answer.slot.span
    ours, theirs = blank[slice(*span)], text[slice(*answer.span)]
    if squeeze(ours) == squeeze(theirs):
        return
    yield _excused(Excuse.FREE, blank, text, span, answer.span)
    if not (answer.own and ours.strip() and theirs.strip()):
        return
    inner = Pairing(Template("", Document.of_text(ours)), Document.of_text(theirs))
    if sum(len(one.removed) for one in inner.differences()) > _REWRITTEN * len(inner.wording):
        return
    for difference in inner.differences():
        finding = _finding(_with_whole_numbers(difference))
        if (
            not is_filling(difference)
            and finding.reason is not Reason.WORDING
            and finding.kind is FindingKind.CHANGED
        ):
            (start, end), (first, last) = finding.in_template, finding.in_upload
            yield replace(
                finding,
                sure=False,
                in_template=(span[0] + start, span[0] + end),
                in_upload=(answer.span[0] + first, answer.span[0] + last),
            )


def _with_whole_numbers(difference: Difference) -> Difference:
    """30 that became 3 is a changed number, and not a missing 0."""
    wording, upload = difference.pairing.wording, difference.pairing.upload
    start, end, upload_start, upload_end = difference.stretch
    if difference.slots or not re.fullmatch(r"[\d.]{1,9}", difference.removed + difference.written):
        return difference
    while (
        start
        and upload_start
        and _same_digit(wording.text[start - 1], upload.text[upload_start - 1])
    ):
        start, upload_start = start - 1, upload_start - 1
    while _same_digit(wording.text[end : end + 1], upload.text[upload_end : upload_end + 1]):
        end, upload_end = end + 1, upload_end + 1
    return Difference(difference.pairing, Stretch(start, end, upload_start, upload_end))


def _same_digit(ours: str, theirs: str) -> bool:
    return ours == theirs and ours.isdecimal()


def _finding(difference: Difference) -> Finding:
    pairing, kind, reason = difference.pairing, _kind(difference), _reason(difference)
    reach = PHRASE if kind is FindingKind.CHANGED else 0
    found = quote(pairing.document.text, difference.in_upload, reach)
    return Finding(
        kind,
        reason,
        _is_sure(difference, kind, reason),
        quote(pairing.template.document.text, difference.in_template, reach),
        "" if kind is FindingKind.MISSING else found,
        difference.in_template,
        difference.in_upload,
    )


def _kind(difference: Difference) -> FindingKind:
    removed, written = letters(difference.removed), letters(difference.written)
    breaks, stretch = difference.pairing.wording.breaks, difference.stretch
    if not removed:
        between_lines = breaks[stretch.start] and not vocabulary.NEGATION.fullmatch(written)
        return (
            FindingKind.ADDED
            if written and (len(written) > _WORD or between_lines)
            else FindingKind.CHANGED
        )
    only_a_value = difference.slots and len(written) < max(len(removed), _VALUE)
    whole_line = (
        breaks[stretch.start] and breaks[stretch.end] and not vocabulary.NUMBER.match(removed)
    )
    passage = len(removed) > _WORD or whole_line
    return FindingKind.MISSING if passage and (only_a_value or not written) else FindingKind.CHANGED


def _reason(difference: Difference) -> Reason:
    pairing, stretch = difference.pairing, difference.stretch
    sides = [(pairing.wording.text, stretch.start, stretch.end)]
    if not difference.slots:  # a value beside the change would blur it
        sides.append((pairing.upload.text, stretch.upload_start, stretch.upload_end))
    for reason, words in _WORDS.items():
        if any(_touching(words, *side) for side in sides):
            return reason
    numbers = [(side[0], m.end()) for side in sides for m in _touching(vocabulary.NUMBER, *side)]
    brief = len(difference.removed) <= _WORD
    if difference.removed.startswith("/") and pairing.wording.text.endswith("元", 0, stretch.start):
        return Reason.AMOUNT  # 元/月 that became 元
    for reason, unit in _UNITS.items():
        if any(unit.match(text, end) for text, end in numbers):
            return reason
        if brief and _touching(unit, *sides[0]):
            return reason
    signed = not letters(difference.removed + difference.written) and changes_a_sign(difference)
    if signed or (difference.removed.startswith("/") and brief):
        return Reason.NUMBER
    return Reason.NUMBER if numbers and brief else Reason.WORDING


def _is_sure(difference: Difference, kind: FindingKind, reason: Reason) -> bool:
    removed, written = letters(difference.removed), letters(difference.written)
    if vocabulary.PARTICLES.fullmatch(removed + written) or may_be_layout(difference):
        return False
    if difference.pairing.template.lenient:
        return not _suits_a_lenient_form(difference, kind, reason)
    if removed:
        return not _stands_among_answers(difference)
    return not _may_be_an_answer(difference)


def _stands_among_answers(difference: Difference) -> bool:
    """A few words between two answers can be lined up as lost, though they are still there."""
    before, kept, after = letters(difference.written).partition(letters(difference.removed))
    turned = _TRAILING_NEGATION.search(before) or vocabulary.WAIVER.search(before + kept + after)
    return bool(kept and difference.slots and not turned)


def _suits_a_lenient_form(difference: Difference, kind: FindingKind, reason: Reason) -> bool:
    """Such a form invites writing over its prompts, and leaving out whole sections."""
    removed, written = letters(difference.removed), letters(difference.written)
    slots = difference.slots + len(re.findall(f'{BOX}(?!")', difference.removed))
    if kind is FindingKind.MISSING:
        label = len(removed) <= _LABEL or removed in letters(difference.pairing.upload.text)
        sentence = difference.removed.endswith((".", ";")) and not _PROMPTING.search(removed[-8:])
        aside = removed.startswith(("附件", "注"))
        return bool(written) or slots > 1 or label or aside or not sentence
    if not removed:
        return not vocabulary.NEGATION.fullmatch(written)
    start, end, _, _ = difference.stretch
    asks = "有无" in difference.pairing.wording.text[max(start - 2, 0) : end + 1]  # no negation
    turned = reason in _WORDS and len(removed + written) <= _WORD and not asks
    beside = [one for one in difference.within(_WORD) if one.slots or BOX in one.written]
    return not turned or bool(slots or beside)


def _may_be_an_answer(difference: Difference) -> bool:
    """Text under a heading, beside a label or before a unit, where the template draws no blank."""
    written = difference.written
    if vocabulary.CLAUSE.search(written) or _TRAILING_NEGATION.fullmatch(written):
        return False
    wording, at = difference.pairing.wording.text, difference.stretch.start
    if vocabulary.NUMBER.fullmatch(written):
        beside = wording[max(at - 1, 0) : at + 1]
        return not vocabulary.NUMBER.search(re.sub("[万仟佰拾]", "", beside))
    if _TAKES_AN_OBJECT.search(wording, max(at - 2, 0), at) and len(written) < _VALUE:
        return not (vocabulary.NEGATION.match(written) or vocabulary.WAIVER.search(written))
    if difference.at_template_break:
        return not (
            written.endswith((".", ";")) or written.startswith(".") or len(written) > _VALUE
        )
    return difference.pairing.wording.text[difference.stretch.start - 1] in (":", BOX)


def _negations_beside_values(pairing: Pairing, answers: Answers) -> Iterator[Finding]:
    """`____同意` filled in as `张三不同意`: the value ends where the wording was changed."""
    blank = pairing.template.document.text
    for answer in answers:
        slot, end = answer.slot, answer.span[1]
        negation = _TRAILING_NEGATION.search(answer.text)
        if slot.offered or not (negation and pairing.document.text[end : end + 1].isalpha()):
            continue
        # A blank that holds nothing but 不 was meant for it.
        on_the_line_above = not blank[slot.end : line_end(blank, slot.end)].strip()
        if negation.start() or slot.shape is Shape.ROOM or on_the_line_above:
            spans = (slot.end, slot.end), (end - len(negation[0]), end)
            expected = quote(blank, spans[0], PHRASE)
            found = quote(pairing.document.text, spans[1], PHRASE)
            yield Finding(FindingKind.CHANGED, Reason.NEGATION, True, expected, found, *spans)


def _touching(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[re.Match[str]]:
    nearby = pattern.finditer(text, max(start - 8, 0), end + 8)
    return [match for match in nearby if match.start() < end and start < match.end()]
