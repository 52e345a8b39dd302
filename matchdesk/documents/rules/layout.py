"""Differences that come from how a page was laid out, or from the order in which it was read."""

from itertools import pairwise

from matchdesk.documents.alignment.differences import Difference
from matchdesk.documents.wording import letters

_NEARBY = 400  # characters within which printed text may come out of order


def may_be_layout(difference: Difference) -> bool:
    """A page may clip the end of a cell, and text copied from one may come shuffled."""
    pairing, removed = difference.pairing, letters(difference.removed)
    if not difference.at_upload_break:
        return False
    if pairing.template.document.printed and difference.at_template_break:
        # Its empty cells are unknown, so only a whole sentence is surely out of place.
        prose = any(side.endswith((".", ";")) for side in (difference.removed, difference.written))
        if not prose and (len(removed) > 3 or not removed):
            return True
    if pairing.document.printed and any(block.cell for block in difference.blocks):
        clipped = len(removed) <= 2 and pairing.wording.breaks[difference.stretch.end]
        if clipped or difference.slots:
            return True
    written = letters("".join(other.written for other in difference.within(_NEARBY)))
    pairs = set(pairwise(removed))
    least = 0.5 if pairing.document.printed else 0.8
    return len(pairs) > 1 and len(pairs.intersection(pairwise(written))) >= least * len(pairs)


def has_moved(difference: Difference) -> bool:
    """Tables, columns and text boxes come out of a printed page in another order."""
    template, document = difference.pairing.template, difference.pairing.document
    if not (document.printed or template.document.printed or template.has_text_boxes):
        return False
    in_table = any(block.cell for block in difference.blocks)
    brief = len(letters(difference.removed + difference.written)) <= 4
    breaks, (start, end, _, _) = difference.pairing.wording.breaks, difference.stretch
    apart = difference.at_upload_break or (start < end and breaks[start] and breaks[end])
    if brief and not (in_table and apart):
        return False  # two swapped parties would explain each other
    reach = len(difference.pairing.wording) if template.has_text_boxes else _NEARBY
    others = [other for other in difference.within(reach) if other.stretch != difference.stretch]
    # A narrow cell breaks into single characters; a line of prose does not.
    least = 1 if in_table else 5
    return _is_made_of(difference.removed, [other.written for other in others], least) and (
        difference.slots > 0
        or _is_made_of(difference.written, [other.removed for other in others], least)
    )


def _is_made_of(text: str, sources: list[str], least: int) -> bool:
    rest, source = letters(text), "|".join(map(letters, sources))
    while rest:
        length = 0
        while length < len(rest) and rest[: length + 1] in source:
            length += 1
        if length < min(least, len(rest)):
            return False
        source, rest = source.replace(rest[:length], "|", 1), rest[length:]
    return True
