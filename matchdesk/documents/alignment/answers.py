"""What the upload has in each slot of the template."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.aligner import Stretch
from matchdesk.documents.alignment.differences import Difference, Pairing
from matchdesk.documents.templates.slots import Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import BOX, TICKS, letters, line_end, squeeze
from matchdesk.text.document import Span

_STRUCK_OUT = re.compile(r"[/\\×✗]|-+")
_MASKS = re.compile(r"[x×*某]+")
_OPTION_NAME = 12  # characters
_LEAST_CLAUSE = 8


@dataclass(frozen=True)
class Answer:
    slot: Slot
    span: Span
    text: str  # empty if the slot is
    own: bool = True  # False: somewhere in `text`, which also answers the slots beside it


@dataclass
class Answers:
    """Slots inside missing wording have no answer at all."""

    by_slot: dict[Slot, Answer] = field(default_factory=dict)
    smuggled: list[tuple[Slot, Span]] = field(default_factory=list)  # clauses beside a value

    def __iter__(self) -> Iterator[Answer]:
        return iter(sorted(self.by_slot.values(), key=lambda answer: answer.slot.span))

    def add(self, answer: Answer) -> None:
        self.by_slot[answer.slot] = answer

    def any_filled(self, slots: Sequence[Slot]) -> bool:
        return any(self.by_slot[slot].text for slot in slots if slot in self.by_slot)


class AnswerReader:
    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        self.template, self.document, self.upload = (
            pairing.template,
            pairing.document,
            pairing.upload,
        )

    def read(self) -> Answers:
        answers = Answers()
        shared: dict[Stretch, list[Slot]] = defaultdict(list)
        for slot in self.template.slots:
            gap = self.template.wording.gap_at(slot.start)
            stretch = self.pairing.stretch_at(gap)
            if slot.shape is Shape.BOX:
                answers.add(self._tick(slot, gap, stretch))
            else:
                shared[stretch].append(slot)
        for stretch, slots in shared.items():
            self._share_out(stretch, slots, answers)
        return answers

    def _tick(self, slot: Slot, gap: int, stretch: Stretch) -> Answer:
        """A box is ticked by any other box in its place, or by a tick beside it."""
        if gap < stretch.end:
            span = self.upload.span(stretch.upload_start, stretch.upload_end)
            replaced = stretch.end - stretch.start < 3 and span[0] < span[1]
            return Answer(slot, span, "☑" if replaced else "")
        at = stretch.upload_end
        start, end = self.upload.span(at, at + 1)
        # OCR cannot be trusted to tell one empty box from another.
        other = self.document.text[start] != self.template.document.text[slot.start]
        nearby = self.pairing.differences(gap, gap + _OPTION_NAME)
        ticked = (
            self.document.text[start] in TICKS
            or (other and not self.document.scanned)
            or any(self._adds_a_tick(difference, gap) for difference in nearby)
        )
        return Answer(slot, (start, end), "☑" if ticked else "")

    def _adds_a_tick(self, difference: Difference, box: int) -> bool:
        own_option = BOX not in self.template.wording.text[box + 1 : difference.stretch.start]
        written = self.document.text[slice(*difference.in_upload)]
        return own_option and difference.written == BOX and written in TICKS

    def _share_out(self, stretch: Stretch, slots: list[Slot], answers: Answers) -> None:
        wording = self.template.wording
        span = self.upload.around(stretch.upload_start, stretch.upload_end)
        if letters(wording.text[stretch.start : stretch.end]):
            if letters(self.upload.text[stretch.upload_start : stretch.upload_end]):
                for slot in slots[0], slots[-1]:
                    answers.add(self._answer(slot, span, own=False))
            return
        start, end = wording.around(stretch.start, stretch.end)
        blank, lines = wording.original, _lines(self.document.text, span)
        if blank.count("\n", start, end) + 1 == len(lines) and not self.document.printed:
            firsts = [0, *(blank.count("\n", start, slot.start) for slot in slots[1:])]
            for slot, first, stop in zip(slots, firsts, [*firsts[1:], len(lines)], strict=True):
                self._take(slot, lines[first : max(stop, first + 1)], answers)
            return
        leads_on = "\n" not in blank[slots[-1].end : end] and end < len(blank)
        last_line = self.document.text[slice(*lines[-1])]
        wrapped = self.document.printed and not last_line.strip()
        if len(slots) > 1 and len(lines) > 1 and leads_on and not wrapped:
            self._take(slots.pop(), [lines.pop()], answers)
        definite = [slot for slot in slots if slot.shape is not Shape.ROOM] or slots
        if len(definite) == 1:
            self._take(definite[0], lines, answers)
            return
        inviting = [slot for slot in definite if slot.type is ValueType.PASSAGE]
        for slot in definite:
            answers.add(self._answer(slot, (lines[0][0], lines[-1][1]), own=False))
        if not inviting:
            self._without_clauses(definite[0], lines, answers)

    def _take(self, slot: Slot, lines: list[Span], answers: Answers) -> None:
        if slot.type is not ValueType.PASSAGE:
            lines = self._without_clauses(slot, lines, answers)
        answers.add(self._answer(slot, (lines[0][0], lines[-1][1])))

    def _without_clauses(self, slot: Slot, lines: list[Span], answers: Answers) -> list[Span]:
        """A paragraph slipped in beside a short value is not part of it."""
        text, blank = self.document.text, self.template.document.text
        opens_line = not blank[blank.rfind("\n", 0, slot.start) + 1 : slot.start].strip()
        closes_line = not blank[slot.end : line_end(blank, slot.end)].strip()
        first = 0 if slot.shape is Shape.ROOM or (opens_line and not closes_line) else 1
        stop = len(lines) - (not closes_line)
        if slot.shape is Shape.RULE and opens_line and closes_line:
            return lines
        if first >= stop or not (opens_line or closes_line):
            return lines
        span = trimmed(text, (lines[first][0], lines[stop - 1][1]))
        extra = squeeze(text[slice(*span)])
        sentence = text[slice(*span)].endswith(("。", "；")) and ":" not in extra
        if len(extra) < _LEAST_CLAUSE or not (sentence or vocabulary.CLAUSE.search(extra)):
            return lines
        if extra in squeeze(blank[slot.start : slot.end]):
            return lines
        answers.smuggled.append((slot, span))
        return lines[stop:] or lines[:first] or [(span[0], span[0])]

    def _answer(self, slot: Slot, span: Span, own: bool = True) -> Answer:
        start, end = trimmed(self.document.text, span)
        text = self.document.text[start:end]
        printed = self.template.document.text[slot.start : slot.end]
        for hint in re.findall(r"[（(][^（()）]*[）)]", printed):
            text = text.replace(hint, "")
        text = " ".join(re.sub("[_＿]|□{2,}", " ", text).split())
        written, placeholder = squeeze(text), letters(squeeze(printed)) or squeeze(printed)
        untouched = placeholder and (letters(written) == placeholder or _MASKS.fullmatch(written))
        marked = letters(written) or _STRUCK_OUT.search(written) or set(TICKS) & set(text)
        if not marked or (untouched and slot.shape is not Shape.FREE):
            text = ""
        if start == end and not text:  # point at the blank, if the upload still has it
            lines = _lines(self.document.text, span)
            if slot.shape is Shape.CELL and len(lines) > 2:
                lines = lines[1:-1]
            start, end = max(lines, key=lambda line: line[1] - line[0])
        return Answer(slot, (start, end), text, own)


def trimmed(text: str, span: Span) -> Span:
    start, end = span
    part = re.sub("[_＿]", " ", text[start:end])
    if not part.strip():
        return start, start
    return end - len(part.lstrip()), start + len(part.rstrip())


def _lines(text: str, span: Span) -> list[Span]:
    lines, start = [], span[0]
    for line in text[span[0] : span[1]].split("\n"):
        lines.append((start, start + len(line)))
        start += len(line) + 1
    return lines
