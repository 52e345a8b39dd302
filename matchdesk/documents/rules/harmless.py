"""Differences that come from layout, or from filling a form in the usual way."""

import re
from itertools import pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.differences import Difference
from matchdesk.documents.wording import letters, squeeze
from matchdesk.text.document import Part

_NEARBY = 400  # characters within which printed text may come out of order
_SEAL_LENGTH = 7
_UNITS = re.compile("[年月日时分亿万仟千佰百拾十元圆角整省市县区镇乡村街道路号]+")
_LIST_MARKS = re.compile(rf"(?:\W?(?:{vocabulary.LIST_MARK.pattern})){{1,3}}")
_STRUCK_OPTIONS = re.compile(r"(?:/\w{1,6})+|(?:\w{1,6}/)+")


def is_harmless(difference: Difference) -> bool:
    removed, written = letters(difference.removed), letters(difference.written)
    if not removed and difference.slots:
        return True
    if not removed and not written:
        return not _moves_a_decimal_point(difference)
    if not removed:
        return _is_usual_addition(difference) or _has_moved(difference)
    if difference.slots > 1 and written and _UNITS.fullmatch(removed):
        return True  # 2024-3-5 in place of __年__月__日
    if difference.slots or not written:
        return _is_usual_removal(difference) or _has_moved(difference)
    return _has_moved(difference)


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
        clipped = len(removed) <= 2 and pairing.template.wording.breaks[difference.stretch.end]
        if clipped or difference.slots:
            return True
    written = letters("".join(other.written for other in difference.within(_NEARBY)))
    pairs = set(pairwise(removed))
    least = 0.5 if pairing.document.printed else 0.8
    return len(pairs) > 1 and len(pairs.intersection(pairwise(written))) >= least * len(pairs)


def _moves_a_decimal_point(difference: Difference) -> bool:
    text, (_, _, start, end) = difference.pairing.upload.text, difference.stretch
    return (
        {difference.removed, difference.written} == {".", ""}
        and not difference.at_upload_break
        and (text[start - 1] + text[end]).isdecimal()
    )


def _is_usual_addition(difference: Difference) -> bool:
    """Word's automatic numbers, a seal, a running header, or a section copied for another party."""
    template, written = difference.pairing.template, difference.written
    start, end, _, _ = difference.stretch
    if difference.at_template_break:
        first, last = template.wording.around(start, end)
        numbered = any(block.numbered for block in template.document.blocks_in((first, last + 1)))
        if numbered and _LIST_MARKS.fullmatch(written):
            return True
        if vocabulary.SEAL.search(written) and len(written) < _SEAL_LENGTH:
            return True
    if difference.pairing.document.printed and len(written) > 3 and difference.at_upload_break:
        repeatable = (b.text for b in template.document.blocks if b.part is Part.MARGIN or b.cell)
        if written in squeeze("".join(repeatable)):
            return True
    nearby = template.wording.text[max(start - _NEARBY, 0) : end + _NEARBY]
    labels = re.findall(r"\w{2}[:□]", written)
    return len(labels) > 1 and sum(label in nearby for label in labels) > 0.7 * len(labels)


def _is_usual_removal(difference: Difference) -> bool:
    """An option struck from a choice, a spare row, or what another format leaves out."""
    pairing, removed = difference.pairing, difference.removed
    blocks = [block for block in difference.blocks if block.text.strip()]
    if all(block.part is Part.MARGIN for block in blocks):
        return pairing.document.printed or pairing.document.blocks[-1].part is not Part.MARGIN
    if all(
        block.cell and re.fullmatch(r"[\s(（]*\d{1,2}[\s.、)）]*", block.text) for block in blocks
    ):
        return difference.slots > 0 and all(
            block.cell and block.cell.column == 1 for block in blocks
        )
    following = pairing.upload.around(*difference.stretch[2:])[1]
    if pairing.document.block_at(following).numbered and vocabulary.LIST_MARK.fullmatch(removed):
        return True
    original = pairing.template.document.text[slice(*difference.in_template)]
    return bool(
        _STRUCK_OPTIONS.fullmatch(removed)
        or re.fullmatch(r"(?:【[^】]{1,20}】\s*)+", original)
        or (len(removed) <= _SEAL_LENGTH and removed[0] == "(" and vocabulary.SEAL.search(removed))
    )


def _has_moved(difference: Difference) -> bool:
    """Tables, columns and text boxes come out of a printed page in another order."""
    template, document = difference.pairing.template, difference.pairing.document
    if not (document.printed or template.document.printed or template.has_text_boxes):
        return False
    in_table = any(block.cell for block in difference.blocks)
    brief = len(letters(difference.removed + difference.written)) <= 4
    if brief and not (in_table and difference.at_upload_break):
        return False  # two swapped parties would explain each other
    reach = len(template.wording) if template.has_text_boxes else _NEARBY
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
