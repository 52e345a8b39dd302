"""The places where an upload departs from its template's wording, each with its surroundings."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from matchdesk.documents.alignment.aligner import Opening, Stretch, align
from matchdesk.documents.templates.sections import Section
from matchdesk.documents.templates.slots import Shape, Slot, slots_in
from matchdesk.documents.templates.template import OUTSIDE, Template, margins
from matchdesk.documents.wording import (
    Wording,
    letter_runs,
    letters,
    with_boxes,
    with_crossed_boxes,
)
from matchdesk.text.document import Block, Document, Span

_TRACE = 0.15  # of a section's own wording, which other text may have by chance
_MOST_LEFT_OUT = 0.92
_OPENINGS = {Shape.ROOM: Opening.ROOM, Shape.CELL: Opening.CELL}
_START = attrgetter("start")


@dataclass(frozen=True)
class Pairing:
    """An upload lined up with a template."""

    template: Template
    document: Document

    @cached_property
    def left_out(self) -> list[Section]:
        """The instructions and annexes that the upload lacks altogether."""
        if not self.template.removable:
            return []
        runs = letter_runs(letters(self.upload.text))
        absent = [
            section
            for section, own in self.template.removable.items()
            if len(own) and np.isin(own, runs).mean() < _TRACE
        ]
        # A file of nothing but annexes must keep one of them.
        length = sum(end - start for _, (start, end) in absent)
        return absent if length < _MOST_LEFT_OUT * len(self.template.document.text) else []

    @cached_property
    def slots(self) -> list[Slot]:
        gone = {one for _, span in self.left_out for one in slots_in(self.template.slots, *span)}
        return [slot for slot in self.template.slots if slot not in gone]

    @cached_property
    def wording(self) -> Wording:
        """The template's fixed text."""
        blanks = [slot.span for slot in self.slots if slot.shape is not Shape.BOX]
        apart = [*margins(self.template.document), *(section.span for section in self.left_out)]
        return Wording.of(with_boxes(self.template.document.text), [*blanks, *apart])

    @cached_property
    def openings(self) -> NDArray[np.int8]:
        """For each gap of the wording, its `Opening`."""
        gaps = np.zeros(len(self.wording) + 1, np.int8)
        slots = [slot for slot in self.slots if slot.shape is not Shape.BOX]
        kinds = [_OPENINGS.get(slot.shape, Opening.BLANK) for slot in slots]
        at = np.searchsorted(self.wording.offsets, [slot.start for slot in slots])
        np.maximum.at(gaps, at, np.array(kinds, np.int8))
        return gaps

    @cached_property
    def body(self) -> str:
        """The upload's text, with spaces in place of its headers, footers and notes."""
        blocks = self.document.blocks
        lines = (" " * len(one.text) if one.part in OUTSIDE else one.text for one in blocks)
        return with_crossed_boxes(with_boxes("\n".join(lines)), self.template.document.text)

    @cached_property
    def upload(self) -> Wording:
        return Wording.of(self.body)

    @cached_property
    def stretches(self) -> list[Stretch]:
        return align(self.wording, self.openings, self.upload)

    def stretch_at(self, gap: int) -> Stretch:
        """The difference that touches a gap of the template, or an empty one there."""
        index = bisect_right(self.stretches, gap, key=_START)
        last = self.stretches[index - 1] if index else Stretch(0, 0, 0, 0)
        if gap <= last.end:
            return last
        at = last.upload_end + gap - last.end
        return Stretch(gap, gap, at, at)

    def differences(self, first: int = 0, last: int | None = None) -> list["Difference"]:
        """Those that start between two gaps of the template."""
        start = bisect_left(self.stretches, first, key=_START)
        stop = None if last is None else bisect_right(self.stretches, last, key=_START)
        return [Difference(self, stretch) for stretch in self.stretches[start:stop]]


@dataclass(frozen=True)
class Difference:
    pairing: Pairing
    stretch: Stretch

    @property
    def removed(self) -> str:
        return self.pairing.wording.text[self.stretch.start : self.stretch.end]

    @property
    def written(self) -> str:
        return self.pairing.upload.text[self.stretch.upload_start : self.stretch.upload_end]

    @property
    def in_template(self) -> Span:
        return self.pairing.wording.span(self.stretch.start, self.stretch.end)

    @property
    def in_upload(self) -> Span:
        start, end, upload_start, upload_end = self.stretch
        upload, breaks = self.pairing.upload, self.pairing.wording.breaks
        if upload_start == upload_end and breaks[start] and not breaks[end]:
            # The start of a line was cut: point at that line, and not at the end of the last.
            return (upload.around(upload_start, upload_end)[1],) * 2
        return upload.span(upload_start, upload_end)

    @property
    def blocks(self) -> Sequence[Block]:
        """The template's."""
        return self.pairing.template.document.blocks_in(self.in_template)

    @property
    def slots(self) -> int:
        """How many it touches."""
        return int(
            np.count_nonzero(self.pairing.openings[self.stretch.start : self.stretch.end + 1])
        )

    @property
    def at_template_break(self) -> bool:
        return bool(self.pairing.wording.breaks[self.stretch.start : self.stretch.end + 1].any())

    @property
    def at_upload_break(self) -> bool:
        _, _, start, end = self.stretch
        return bool(self.pairing.upload.breaks[start : end + 1].any())

    def within(self, reach: int) -> list["Difference"]:
        """The differences nearby, this one included."""
        return self.pairing.differences(self.stretch.start - reach, self.stretch.end + reach)
