"""A blank form or model contract: its fixed wording and its slots."""

import re
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.finder import find_slots
from matchdesk.documents.templates.slots import Marks, Need, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import Wording, letters, squeeze
from matchdesk.text.document import Document, Part, Span

_OPENING = 1_000  # characters


@dataclass(frozen=True, eq=False)
class Template:
    """The slots are found when first needed, so a large library loads quickly."""

    name: str
    document: Document
    marks: Marks = field(default_factory=Marks)

    @cached_property
    def slots(self) -> list[Slot]:
        slots = [
            slot
            for slot in find_slots(self.document, self.lenient)
            if not any(slot.start <= end and start <= slot.end for start, end in self.marks.free)
        ]
        for slot in slots:
            if self.lenient and slot.need is Need.REQUIRED:
                slot.need = Need.EXPECTED
            if need := self.marks.needs.get(slot.start):
                slot.need, slot.only_if, slot.option = need, (), None
                slot.unless = slot.unless if slot.shape is Shape.BOX else ()
            slot.type = self.marks.types.get(slot.start, slot.type)
        slots += (
            Slot(*span, Shape.FREE, Need.OPTIONAL, type=ValueType.PASSAGE)
            for span in self.marks.free
        )
        return sorted(slots, key=lambda slot: slot.span)

    @property
    def blanks(self) -> list[Slot]:
        """The slots that a clerk would recognise as such."""
        return [slot for slot in self.slots if slot.shape is not Shape.ROOM]

    @cached_property
    def wording(self) -> Wording:
        blanks = [slot.span for slot in self.slots if slot.shape is not Shape.BOX]
        return Wording.of(self.document.text, blanks)

    @cached_property
    def open_gaps(self) -> NDArray[np.bool_]:
        """Which gaps of the wording may be written into."""
        gaps = np.zeros(len(self.wording) + 1, np.bool_)
        starts = [slot.start for slot in self.slots if slot.shape is not Shape.BOX]
        gaps[np.searchsorted(self.wording.offsets, starts)] = True
        return gaps

    @cached_property
    def lenient(self) -> bool:
        """Whether the form itself says that what does not apply may be left empty."""
        return bool(vocabulary.MAY_LEAVE_EMPTY.search(self.letters))

    @cached_property
    def has_text_boxes(self) -> bool:
        return any(block.part is Part.TEXT_BOX for block in self.document.blocks)

    @cached_property
    def letters(self) -> str:
        """Templates with the same letters count as one."""
        return body_letters(self.document)


def margins(document: Document) -> list[Span]:
    return [
        (start, start + len(block.text))
        for block, start in zip(document.blocks, document.starts, strict=True)
        if block.part is Part.MARGIN
    ]


def opening(document: Document) -> str:
    """What a trained scorer reads of a document: its first pages, without the blanks."""
    return re.sub(r"[\s_＿]+", " ", document.text).strip()[:_OPENING]


def body_letters(document: Document) -> str:
    body = "".join(block.text for block in document.blocks if block.part is not Part.MARGIN)
    return letters(squeeze(body))
