"""What the upload has in each slot of the template."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.aligner import Stretch
from matchdesk.documents.alignment.differences import Difference, Pairing
from matchdesk.documents.templates.slots import FormQuestion, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import (
    BOX,
    EMPTY_BOXES,
    TICKS,
    adds_ticks,
    letters,
    line_end,
    line_start,
    squeeze,
)
from matchdesk.text.document import Span
from matchdesk.text.numerals import whole_number

TICK, CROSS = "☑", "×"
_STRUCK_OUT = re.compile(r"[/\\×✗]|-+")
_MASKS = re.compile(r"[x×*某]+")
_LABEL_OVER_SPACE = re.compile(r"[:：](?:[^\S\n]*\n){2}")
_OPTION_NAME = 12  # characters
_LEAST_CLAUSE = 8


@dataclass(frozen=True)
class Answer:
    slot: Slot
    span: Span
    text: str  # empty if the slot is
    own: bool = True  # False: somewhere in `text`, which also answers the slots beside it

    @cached_property
    def words(self) -> str:
        return squeeze(self.text)

    @property
    def given(self) -> bool:
        """Filled in, and not with a stroke or 无."""
        return bool(self.text) and (
            self.text == TICK or not vocabulary.DECLINED.fullmatch(self.words)
        )


@dataclass
class Answers:
    """Slots inside missing wording have no answer at all."""

    by_slot: dict[Slot, Answer] = field(default_factory=dict)
    smuggled: list[tuple[Slot, Span]] = field(default_factory=list)  # clauses beside a value

    def __iter__(self) -> Iterator[Answer]:
        return iter(sorted(self.by_slot.values(), key=lambda one: (one.span[0], one.slot.span)))

    def add(self, answer: Answer) -> None:
        self.by_slot[answer.slot] = answer

    def any_filled(self, slots: Sequence[Slot]) -> bool:
        return any(self.by_slot[slot].text for slot in slots if slot in self.by_slot)

    def any_given(self, slots: Sequence[Slot]) -> bool:
        return any(self.by_slot[slot].given for slot in slots if slot in self.by_slot)

    def chosen(self, question: FormQuestion) -> list[int]:
        """The options that are ticked or named, counted from 1. A named one may not exist."""
        if question.chooser:
            answer = self.by_slot.get(question.chooser)
            numbers = vocabulary.NUMBER.findall(answer.words[:20]) if answer else []
            return [whole_number(one) for number in numbers for one in re.split("[.,]", number)]
        return [at for at, box in enumerate(question.boxes, 1) if self.any_given([box])]


class AnswerReader:
    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        self.template, self.document, self.upload = (
            pairing.template,
            pairing.document,
            pairing.upload,
        )
        self.text = pairing.body

    def read(self) -> Answers:
        answers = Answers()
        shared: dict[Stretch, list[Slot]] = defaultdict(list)
        for slot in self.pairing.slots:
            gap = self.pairing.wording.gap_at(slot.start)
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
            if self.text[slice(*span)] in "×✗✘xX" and replaced:
                return Answer(slot, span, CROSS)
            return Answer(slot, span, TICK if replaced else "", own=stretch.end - stretch.start < 2)
        at = stretch.upload_end
        start, end = self.upload.span(at, at + 1)
        if self.text[start] == "☒" and self._has_true_ticks:
            return Answer(slot, (start, end), CROSS)
        # OCR cannot be trusted to tell one empty box from another.
        other = self.text[start] != self.pairing.wording.original[slot.start]
        nearby = self.pairing.differences(gap, gap + _OPTION_NAME)
        ticked = (
            self.text[start] in TICKS
            or (other and not self.document.scanned)
            or any(self._adds_a_tick(difference, gap) for difference in nearby)
        )
        return Answer(slot, (start, end), TICK if ticked else "")

    @cached_property
    def _has_true_ticks(self) -> bool:
        return adds_ticks(self.text, self.template.document.text)

    def _adds_a_tick(self, difference: Difference, box: int) -> bool:
        own_option = BOX not in self.pairing.wording.text[box + 1 : difference.stretch.start]
        start, end = difference.in_upload
        if not (own_option and difference.written == BOX and self.text[start:end] in TICKS):
            return False
        # Between two options, a tick belongs to the one that it touches.
        leads = (
            self.text[end : end + 1] in tuple(EMPTY_BOXES) and not self.text[start - 1].isalpha()
        )
        return leads == (difference.stretch.start == box)

    def _share_out(self, stretch: Stretch, slots: list[Slot], answers: Answers) -> None:
        wording = self.pairing.wording
        span = self.upload.around(stretch.upload_start, stretch.upload_end)
        if letters(wording.text[stretch.start : stretch.end]):
            if letters(self.upload.text[stretch.upload_start : stretch.upload_end]):
                for slot in slots[0], slots[-1]:
                    answers.add(self._answer(slot, span, own=False))
            return
        start, end = wording.around(stretch.start, stretch.end)
        blank, lines = wording.original, _lines(self.text, span)
        if self._share_by_cell(slots, lines, answers):
            return
        if blank.count("\n", start, end) + 1 == len(lines) and not self.document.printed:
            firsts = [0, *(blank.count("\n", start, slot.start) for slot in slots[1:])]
            for slot, first, stop in zip(slots, firsts, [*firsts[1:], len(lines)], strict=True):
                self._take(slot, lines[first : max(stop, first + 1)], answers)
            return
        leads_on = "\n" not in blank[slots[-1].end : end] and end < len(blank)
        last_line = self.text[slice(*lines[-1])]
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

    def _share_by_cell(self, slots: list[Slot], lines: list[Span], answers: Answers) -> bool:
        """A table says where each answer stands, however many rows were added or taken out."""
        ours = {
            self.template.document.block_at(s.start).cell: s for s in slots if s.shape is Shape.CELL
        }
        rows = [list(row) for _, row in groupby(filter(None, ours), key=lambda cell: cell[:2])]
        cells = [
            (cell, list(own))
            for cell, own in groupby(lines, key=lambda line: self.document.block_at(line[0]).cell)
        ]
        first = (
            [slot for slot in slots if slot.start < min(s.start for s in ours.values())]
            if ours
            else []
        )
        last = [slot for slot in slots if slot not in first and slot.shape is not Shape.CELL]
        if not rows or len(cells) < 3 or len(first) > 1 or len(last) > 1:
            return False
        # The last cell is the next wording's, unless the table ends the document.
        inner = cells[1:] if lines[-1][1] == len(self.text) and cells[-1][0] else cells[1:-1]
        if not all(cell for cell, _ in inner):
            return False
        shares: list[tuple[Slot, list[Span]]] = []
        theirs = groupby(inner, key=lambda pair: (pair[0] or ())[:2])
        for at, (where, row) in enumerate(theirs):
            closing = len(inner) < len(cells) - 1 and (cells[-1][0] or ())[:2] == where
            model = {
                cell.column: ours[cell] for cell in rows[-1 if closing else min(at, len(rows) - 1)]
            }
            if any(
                slot is other for slot in model.values() for other, _ in shares[-2 * len(model) :]
            ) or at >= len(rows):
                model = _another_row(model)
            for cell, own in row:
                if cell and cell.column in model:
                    shares.append((model[cell.column], own))
                elif not vocabulary.LIST_MARK.fullmatch(
                    squeeze(self.text[own[0][0] : own[-1][1]]) or "1"
                ):
                    return False
        edges = [(first, cells[0][1]), (last, cells[-1][1] if len(inner) < len(cells) - 1 else [])]
        if any(
            not slot and own and self.text[own[0][0] : own[-1][1]].strip() for slot, own in edges
        ):
            return False
        for slot, own in [*shares, *((slot[0], own) for slot, own in edges if slot and own)]:
            self._take(slot, own, answers)
        return True

    def _take(self, slot: Slot, lines: list[Span], answers: Answers) -> None:
        if slot.type is not ValueType.PASSAGE:
            lines = self._without_clauses(slot, lines, answers)
        answers.add(self._answer(slot, (lines[0][0], lines[-1][1])))

    def _without_clauses(self, slot: Slot, lines: list[Span], answers: Answers) -> list[Span]:
        """A paragraph slipped in beside a short value is not part of it."""
        text, blank = self.text, self.template.document.text
        opens_line = not blank[blank.rfind("\n", 0, slot.start) + 1 : slot.start].strip()
        closes_line = not blank[slot.end : line_end(blank, slot.end)].strip()
        first = 0 if slot.shape is Shape.ROOM or (opens_line and not closes_line) else 1
        stop = len(lines) - (not closes_line)
        if slot.takes_terms or (slot.shape is Shape.RULE and opens_line and closes_line):
            return lines
        if first >= stop or not (opens_line or closes_line):
            return lines
        span = trimmed(text, (lines[first][0], lines[stop - 1][1]))
        extra = squeeze(text[slice(*span)])
        sentence = text[slice(*span)].endswith(("。", "；")) and ":" not in extra
        under_a_label = _LABEL_OVER_SPACE.match(blank, max(slot.start - 1, 0))
        if under_a_label and "下列" not in slot.label and not text[slice(*lines[0])].strip():
            sentence = False
        if len(extra) < _LEAST_CLAUSE or not (sentence or vocabulary.CLAUSE.search(extra)):
            return lines
        if extra in squeeze(blank[slot.start : slot.end]):
            return lines
        answers.smuggled.append((slot, span))
        return lines[stop:] or lines[:first] or [(span[0], span[0])]

    def _answer(self, slot: Slot, span: Span, own: bool = True) -> Answer:
        start, end = trimmed(self.text, span)
        text = self.text[start:end]
        printed = self.template.document.text[slot.start : slot.end]
        either = slot.offered and printed.startswith(slot.offered[0])  # 合法（不合法）
        for hint in () if either else re.findall(r"[（(][^（()）]*[）)]", printed):
            text = re.sub(r"\s*".join(map(re.escape, hint)), "", text)  # a page may wrap it
        text = " ".join(re.sub("[_＿]|□{2,}", " ", text).split())
        if slot.offered:
            text = text.strip("（()） ")
        written, placeholder = squeeze(text), letters(squeeze(printed)) or squeeze(printed)
        masked = _MASKS.fullmatch(written) and (written != CROSS or _MASKS.search(placeholder))
        untouched = placeholder and (letters(written) == placeholder or masked)
        marked = letters(written) or _STRUCK_OUT.search(written) or set(TICKS) & set(text)
        if slot.shape is Shape.CELL and placeholder and vocabulary.LIST_MARK.fullmatch(written):
            untouched = True  # a row's number
        if text and self._line_is_as_printed(slot, (start, end)):
            untouched = True
        if not marked or (untouched and slot.shape is not Shape.FREE):
            text = ""
        if start == end and not text:  # point at the blank, if the upload still has it
            lines = _lines(self.text, span)
            if slot.shape is Shape.CELL and len(lines) > 2:
                lines = lines[1:-1]
            start, end = max(lines, key=lambda line: line[1] - line[0])
        return Answer(slot, (start, end), text, own)

    def _line_is_as_printed(self, slot: Slot, span: Span) -> bool:
        """Then whatever seems to stand in its blanks is a piece of a prompt."""
        blank, text = self.template.document.text, self.text
        ours = blank[line_start(blank, slot.start) : line_end(blank, slot.end)]
        theirs = text[line_start(text, span[0]) : line_end(text, span[1])]
        return re.sub(r"[\s_＿]", "", ours) == re.sub(r"[\s_＿]", "", theirs)


def _another_row(model: dict[int, Slot]) -> dict[int, Slot]:
    row = {column: replace(slot, unless=()) for column, slot in model.items()}
    for slot in row.values():
        slot.only_if = [list(row.values())]
    return row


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
