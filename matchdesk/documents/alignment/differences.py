"""The places where an upload departs from its template's wording, each with its surroundings."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from matchdesk.documents.alignment.aligner import Stretch, align
from matchdesk.documents.templates.template import Template, margins
from matchdesk.documents.wording import Wording
from matchdesk.text.document import Block, Document, Span

_START = attrgetter("start")


@dataclass(frozen=True)
class Pairing:
    """An upload lined up with a template."""

    template: Template
    document: Document

    @cached_property
    def upload(self) -> Wording:
        # On a printed page, headers and page numbers interrupt the sentences.
        skipped = margins(self.document) if self.document.printed else ()
        return Wording.of(self.document.text, skipped)

    @cached_property
    def stretches(self) -> list[Stretch]:
        return align(self.template.wording, self.template.open_gaps, self.upload)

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
        return self.pairing.template.wording.text[self.stretch.start : self.stretch.end]

    @property
    def written(self) -> str:
        return self.pairing.upload.text[self.stretch.upload_start : self.stretch.upload_end]

    @property
    def in_template(self) -> Span:
        return self.pairing.template.wording.span(self.stretch.start, self.stretch.end)

    @property
    def in_upload(self) -> Span:
        start, end, upload_start, upload_end = self.stretch
        upload, breaks = self.pairing.upload, self.pairing.template.wording.breaks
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
        return int(self.pairing.template.open_gaps[self.stretch.start : self.stretch.end + 1].sum())

    @property
    def at_template_break(self) -> bool:
        return bool(
            self.pairing.template.wording.breaks[self.stretch.start : self.stretch.end + 1].any()
        )

    @property
    def at_upload_break(self) -> bool:
        _, _, start, end = self.stretch
        return bool(self.pairing.upload.breaks[start : end + 1].any())

    def within(self, reach: int) -> list["Difference"]:
        """The differences nearby, this one included."""
        return self.pairing.differences(self.stretch.start - reach, self.stretch.end + reach)
