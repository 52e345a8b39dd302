"""Whether there is a seal where the form asks for one. It never alters a verdict by itself."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from matchdesk.language import tr
from matchdesk.text.document import Block, Document, Seal, Span

_STAMP = r"(?:[盖签公印]\s*章|专用章|(?<=[（(])章)"
_ASKS = re.compile(
    rf"(?:[^\s_＿，。；：:（(）)]\s{{0,2}}){{0,14}}?(?:[:：][\s_＿]*(?=[（(]))?"
    rf"(?:[（(][^（(）)，。；]{{0,8}}{_STAMP}[^（(）)，。；]{{0,3}}[）)]|{_STAMP}处?(?=\s*(?:[:：]|$)))"
)
_OR_SIGNED = re.compile("签[字名].*章|章.*签[字名]|签章")
_PROSE = 40  # characters in a sentence that only talks about seals
_REACH = 0.16  # of the page's height, from the line to the middle of its seal


class Presence(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    UNKNOWN = "unknown"


class SealPlace(NamedTuple):
    label: str  # such as 甲方（盖章）
    presence: Presence
    in_template: Span
    in_upload: Span

    @property
    def key(self) -> str:
        """For the clerk's decision, as a finding has."""
        return f"seal|{self.in_template[0]}"

    def describe(self) -> str:
        if self.presence is Presence.PRESENT:
            return tr("A red seal is present")
        if self.presence is Presence.UNKNOWN:
            return tr("This copy cannot show a red seal")
        if _OR_SIGNED.search(self.label):
            return tr("No seal; a signature may do")
        return tr("No seal was found")


def check_seals(
    template: Document, upload: Document, landmarks: Sequence[tuple[int, int]]
) -> list[SealPlace]:
    """The places come from the template, since a seal hides the words under it from OCR."""
    asked = [
        (match[0], (start + match.start(), start + match.end()))
        for block, start in zip(template.blocks, template.starts, strict=True)
        if "章" in block.text and not _is_prose(block.text)
        for match in _ASKS.finditer(block.text)
    ]
    if not (asked and landmarks):
        return []
    ours, theirs = np.array(landmarks).T
    spans = [np.interp(span, ours, theirs).round().astype(int).tolist() for _, span in asked]
    sealed = _sealed(upload, [start for start, _ in spans])
    lacking = Presence.UNKNOWN if upload.seals is None else Presence.ABSENT
    return [
        SealPlace(
            re.sub(r"[\s_＿]|[:：](?=.)", "", label),
            Presence.PRESENT if at in sealed else lacking,
            span,
            (a, b),
        )
        for at, ((label, span), (a, b)) in enumerate(zip(asked, spans, strict=True))
    ]


def _is_prose(line: str) -> bool:
    return "。" in line or ("，" in line and len(re.sub(r"[\s_]", "", line)) > _PROSE)


def _sealed(upload: Document, offsets: Sequence[int]) -> set[int]:
    """Each seal goes to the nearest place that has none yet. With no pages, to the first."""
    seals = upload.seals or ()
    pairs = sorted(
        (_distance(seal, upload.block_at(at), at - upload.starts[upload.line_at(at)]), place, n)
        for place, at in enumerate(offsets)
        for n, seal in enumerate(seals)
    )
    places, used = set[int](), set[int]()
    for distance, place, seal in pairs:
        if distance < np.inf and place not in places and seal not in used:
            places.add(place)
            used.add(seal)
    return places


def _distance(seal: Seal, line: Block, within: int) -> float:
    if not (seal.box and line.box):
        return 0 if not seal.page or seal.page == line.page else np.inf
    down = abs(seal.box.middle - line.box.middle)
    if seal.page != line.page or down > _REACH:
        return np.inf
    across = (seal.box.left + seal.box.right) / 2 - line.part_of_box((within, within)).left
    return float(np.hypot(down, across))
