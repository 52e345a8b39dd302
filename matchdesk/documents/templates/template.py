"""A blank form or model contract: its fixed wording and its slots."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.choices import find_questions
from matchdesk.documents.templates.finder import SHORT_FORM, find_slots
from matchdesk.documents.templates.sections import Section, SectionKind, find_sections
from matchdesk.documents.templates.slots import FormQuestion, Marks, Need, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import Integers, Wording, letter_runs, letters, letters_in, squeeze
from matchdesk.text.document import Document, Part, Span

OUTSIDE = (Part.MARGIN, Part.NOTE)
_TITLE, _OPENING = 30, 1_000  # characters


class _Form(NamedTuple):
    slots: list[Slot]
    questions: list[FormQuestion]
    sections: list[Section]


@dataclass(frozen=True, eq=False)
class Template:
    """The slots are found when first needed, so a large library loads quickly."""

    name: str
    document: Document
    marks: Marks = field(default_factory=Marks)

    @cached_property
    def _form(self) -> _Form:
        slots = find_slots(self.document, self.lenient)
        questions = find_questions(self.document, slots)
        return _Form(slots, questions, find_sections(self.document, slots))

    @cached_property
    def slots(self) -> list[Slot]:
        """With the clerk's marks. What stands in a margin is left to `rules.margins`."""
        slots = [
            slot
            for slot in self._form.slots
            if not any(slot.start <= end and start <= slot.end for start, end in self.marks.free)
            and self.document.block_at(slot.start).part not in OUTSIDE
        ]
        for slot in slots:
            if self.lenient and slot.need is Need.REQUIRED:
                slot.need = Need.EXPECTED
        for start, need in self.marks.needs.items():
            for slot in _marked(slots, start):
                slot.need, slot.only_if, slot.option, slot.marked = need, (), None, True
                slot.unless = slot.unless if slot.shape is Shape.BOX else ()
        for start, kind in self.marks.types.items():
            for slot in _marked(slots, start):
                slot.type, slot.takes_terms = kind, kind is ValueType.PASSAGE
                slot.unit = slot.unit if kind is ValueType.NUMBER else ""
        slots += (
            Slot(*span, Shape.FREE, type=ValueType.PASSAGE, takes_terms=True)
            for span in self.marks.free
        )
        return sorted(slots, key=lambda slot: slot.span)

    @property
    def blanks(self) -> list[Slot]:
        """The slots that a clerk would recognise as such."""
        return [slot for slot in self.slots if slot.shape is not Shape.ROOM]

    @property
    def questions(self) -> list[FormQuestion]:
        return self._form.questions

    @property
    def sections(self) -> list[Section]:
        return self._form.sections

    @cached_property
    def removable(self) -> dict[Section, Integers]:
        """The instructions and annexes, each with the runs of letters that it alone has."""
        sections = [one for one in self.sections if one.kind is not SectionKind.LIKE_LINES]
        text, removable = self.document.text, {}
        runs, counts = np.unique(letter_runs(self.letters if sections else ""), return_counts=True)
        for section in sections:
            own, times = np.unique(letter_runs(letters_in(text, section.span)), return_counts=True)
            removable[section] = own[times == counts[np.searchsorted(runs[:-1], own)]]
        return removable

    @cached_property
    def wording(self) -> Wording:
        """Its fixed text. This and `open_gaps` are kept for programs of release 0.1.0."""
        blanks = [slot.span for slot in self.slots if slot.shape is not Shape.BOX]
        return Wording.of(self.document.text, blanks)

    @property
    def open_gaps(self) -> NDArray[np.bool_]:
        """Which gaps of the wording may be written into."""
        starts = [slot.start for slot in self.slots if slot.shape is not Shape.BOX]
        return np.isin(range(len(self.wording) + 1), np.searchsorted(self.wording.offsets, starts))

    @cached_property
    def lenient(self) -> bool:
        """Whether the form itself says that what does not apply may be left empty."""
        return bool(vocabulary.MAY_LEAVE_EMPTY.search(self.letters))

    @property
    def is_short(self) -> bool:
        return len(self.document.text) < SHORT_FORM

    @property
    def is_certificate(self) -> bool:
        """Or the like, in which every sentence states a fact."""
        return self.is_short and not re.search("合同|协议", self.letters[:_TITLE])

    @cached_property
    def is_contract(self) -> bool:
        return not (self.is_short or self.lenient) and bool(re.search("合同|协议", self.letters))

    @cached_property
    def has_text_boxes(self) -> bool:
        return any(block.part is Part.TEXT_BOX for block in self.document.blocks)

    @cached_property
    def letters(self) -> str:
        """Templates with the same letters count as one."""
        return body_letters(self.document)


def _marked(slots: list[Slot], offset: int) -> list[Slot]:
    """A mark stays with its blank, even where a later version draws the blank wider."""
    starting = [slot for slot in slots if slot.start == offset]
    return starting or [slot for slot in slots if slot.start < offset <= slot.end][:1]


def margins(document: Document) -> list[Span]:
    """The headers, footers and notes, which stand outside the run of the text."""
    return [
        (start, start + len(block.text))
        for block, start in zip(document.blocks, document.starts, strict=True)
        if block.part in OUTSIDE
    ]


def opening(document: Document) -> str:
    """What a trained scorer reads of a document: its first pages, without the blanks."""
    return re.sub(r"[\s_＿]+", " ", document.text).strip()[:_OPENING]


def body_letters(document: Document) -> str:
    body = "".join(block.text for block in document.blocks if block.part not in OUTSIDE)
    return letters(squeeze(body))
