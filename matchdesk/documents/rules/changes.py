"""Findings about fixed wording: changed, missing or added."""

import re
from collections.abc import Iterator

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.aligner import Stretch
from matchdesk.documents.alignment.answers import Answers
from matchdesk.documents.alignment.differences import Difference, Pairing
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.rules.harmless import is_harmless, may_be_layout
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.wording import BOX, letters, squeeze
from matchdesk.text.document import Span

_PHRASE = 14  # characters quoted on each side of a change
_QUOTED = 300
_WORD = 7  # letters; more than this is a passage
_VALUE = 20  # letters; less than this beside a slot is only its value
_LABEL = 10
_TRAILING_NEGATION = re.compile("(?:不|未|并非|无需|不得|不再|不予)$")
_WORDS = {Reason.NEGATION: vocabulary.NEGATION, Reason.PARTY: vocabulary.PARTY}
_UNITS = {Reason.AMOUNT: vocabulary.MONEY_UNIT, Reason.DEADLINE: vocabulary.TIME_UNIT}


def changes(pairing: Pairing, answers: Answers) -> Iterator[Finding]:
    faults: list[Difference] = []
    for difference in pairing.differences():
        if is_harmless(difference):
            continue
        stretch = difference.stretch
        if faults and stretch.start - faults[-1].stretch.end <= 2:  # so near, they are one change
            earlier = faults.pop().stretch
            stretch = stretch._replace(start=earlier.start, upload_start=earlier.upload_start)
        faults.append(Difference(pairing, stretch))
    yield from (_finding(_with_whole_numbers(fault)) for fault in faults)
    for slot, span in answers.smuggled:
        found = _quote(pairing.document.text, span, 0)
        clause = bool(vocabulary.CLAUSE.search(squeeze(found)))
        sure = (clause or slot.shape is not Shape.ROOM) and not pairing.template.lenient
        yield Finding(
            FindingKind.ADDED, Reason.WORDING, sure, "", found, (slot.end, slot.end), span
        )
    yield from _negations_beside_values(pairing, answers)


def _with_whole_numbers(difference: Difference) -> Difference:
    """30 that became 3 is a changed number, and not a missing 0."""
    wording, upload = difference.pairing.template.wording, difference.pairing.upload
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
    reach = _PHRASE if kind is FindingKind.CHANGED else 0
    found = _quote(pairing.document.text, difference.in_upload, reach)
    return Finding(
        kind,
        reason,
        _is_sure(difference, kind, reason),
        _quote(pairing.template.document.text, difference.in_template, reach),
        "" if kind is FindingKind.MISSING else found,
        difference.in_template,
        difference.in_upload,
    )


def _kind(difference: Difference) -> FindingKind:
    removed, written = letters(difference.removed), letters(difference.written)
    breaks, stretch = difference.pairing.template.wording.breaks, difference.stretch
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
    sides = [(pairing.template.wording.text, stretch.start, stretch.end)]
    if not difference.slots:  # a value beside the change would blur it
        sides.append((pairing.upload.text, stretch.upload_start, stretch.upload_end))
    for reason, words in _WORDS.items():
        if any(_touching(words, *side) for side in sides):
            return reason
    numbers = [(side[0], m.end()) for side in sides for m in _touching(vocabulary.NUMBER, *side)]
    brief = len(difference.removed) <= _WORD
    for reason, unit in _UNITS.items():
        if any(unit.match(text, end) for text, end in numbers):
            return reason
        if brief and _touching(unit, *sides[0]):
            return reason
    return Reason.NUMBER if numbers and brief else Reason.WORDING


def _is_sure(difference: Difference, kind: FindingKind, reason: Reason) -> bool:
    removed, written = letters(difference.removed), letters(difference.written)
    if vocabulary.PARTICLES.fullmatch(removed + written) or may_be_layout(difference):
        return False
    if difference.pairing.template.lenient:
        return not _suits_a_lenient_form(difference, kind, reason)
    return bool(removed) or not _may_be_an_answer(difference)


def _suits_a_lenient_form(difference: Difference, kind: FindingKind, reason: Reason) -> bool:
    """Such a form invites writing over its prompts, and leaving out whole sections."""
    removed, written = letters(difference.removed), letters(difference.written)
    slots = difference.slots + len(re.findall(f'{BOX}(?!")', difference.removed))
    if kind is FindingKind.MISSING:
        label = len(removed) <= _LABEL or removed in letters(difference.pairing.upload.text)
        return bool(written) or slots > 1 or label or removed.startswith(("附件", "注"))
    if not removed:
        return not vocabulary.NEGATION.fullmatch(written)
    if not written and reason is Reason.WORDING:  # a prompt was shortened
        return True
    if reason in _WORDS and len(removed + written) <= _WORD:
        return BOX in difference.removed + difference.written
    return bool(slots) or len(written) > 2 * len(removed) + _WORD


def _may_be_an_answer(difference: Difference) -> bool:
    """Text under a heading or beside a label, where the template draws no blank."""
    written = difference.written
    if vocabulary.CLAUSE.search(written) or _TRAILING_NEGATION.fullmatch(written):
        return False
    if difference.at_template_break:
        return not (
            written.endswith((".", ";")) or written.startswith(".") or len(written) > _VALUE
        )
    return difference.pairing.template.wording.text[difference.stretch.start - 1] in (":", BOX)


def _negations_beside_values(pairing: Pairing, answers: Answers) -> Iterator[Finding]:
    """`____同意` filled in as `张三不同意`: the value ends where the wording was changed."""
    blank = pairing.template.document.text
    for answer in answers:
        slot, end = answer.slot, answer.span[1]
        negation = _TRAILING_NEGATION.search(answer.text)
        if not (negation and pairing.document.text[end : end + 1].isalpha()):
            continue
        # A blank that holds nothing but 不 was meant for it.
        if negation.start() or slot.shape is Shape.ROOM:
            spans = (slot.end, slot.end), (end - len(negation[0]), end)
            expected = _quote(blank, spans[0], _PHRASE)
            found = _quote(pairing.document.text, spans[1], _PHRASE)
            yield Finding(FindingKind.CHANGED, Reason.NEGATION, True, expected, found, *spans)


def _touching(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[re.Match[str]]:
    nearby = pattern.finditer(text, max(start - 8, 0), end + 8)
    return [match for match in nearby if match.start() < end and start < match.end()]


def _quote(text: str, span: Span, reach: int) -> str:
    start, end = span
    lead = re.split("[\n，。；]", text[max(start - reach, 0) : start])[-1]
    tail = re.split("[\n，。；]", text[end : end + reach])[0]
    quoted = " ".join((lead + text[start:end] + tail).lstrip("。，；：").split())
    quoted = re.sub("_{5,}", "____", quoted)
    return quoted if len(quoted) <= _QUOTED else quoted[:_QUOTED] + "…"
