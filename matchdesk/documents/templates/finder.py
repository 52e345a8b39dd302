"""The slots of a blank template: what each is called, and whether it must be filled."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.blanks import absorb, find_blanks
from matchdesk.documents.templates.choices import link_choices
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import EMPTY_BOXES, letters, squeeze
from matchdesk.text.document import Document, Part, TableCell

_LABEL_LENGTH = 20
_SHORT_FORM = 600  # characters
_LONG_TEXT = 1_500
_TITLE_LINES = 2
_IDENTIFYING = (ValueType.NAME, ValueType.COMPANY, ValueType.IDENTITY, ValueType.CREDIT_CODE)
_AMOUNT_PLACE = re.compile(r"[亿万仟佰][万仟佰拾]|拾[万元]|角分|分(?:$|[)¥])")
_LABEL_EDGE = re.compile(rf"[，。；;,:：{EMPTY_BOXES}]|\s{{3,}}(?=\S\S)")
_NUMBERING = re.compile(
    r"^\s*(?:第.{1,4}条|[（(]?(?:[\d.]{1,5}|[一二三四五六七八九十]+)[.．、）)])"
)
_SENTENCE_END = tuple("。；;！!，,.")


def find_slots(document: Document, lenient: bool) -> list[Slot]:
    slots = _join_lines(document, list(_line_slots(document, lenient)))
    _label(document, slots)
    slots = sorted([*slots, *_cell_slots(document)], key=lambda slot: slot.span)
    slots = _give_way_to_cells(document, slots)
    link_choices(document.text, slots)
    if len(document.text) > _LONG_TEXT:
        _relax_contact_details(slots)
    return slots


def _line_slots(document: Document, lenient: bool) -> Iterator[Slot]:
    blocks, empty_cells = document.blocks, _empty_cells(document)
    for index, (block, start) in enumerate(zip(blocks, document.starts, strict=True)):
        if block.cell in empty_cells:
            continue
        blanks = find_blanks(
            block, len(document.text) < _SHORT_FORM, lenient and index > _TITLE_LINES
        )
        yield from (
            replace(slot, start=start + slot.start, end=start + slot.end) for slot in blanks
        )
        text, end = block.text.strip(), start + len(block.text)
        if not text or block.part is Part.MARGIN:
            continue
        following = blocks[index + 1] if index + 1 < len(blocks) else None
        space_below = following and not following.text.strip() and following.cell == block.cell
        if text.endswith(_SENTENCE_END):
            if space_below and (block.cell or blanks):
                yield Slot(end, end, Shape.ROOM)
        elif space_below or _asks(squeeze(text)):
            yield Slot(end, end, Shape.ROOM)


def _asks(line: str) -> bool:
    """Whether this is a label without its colon, or a question."""
    bare = vocabulary.bare_label(line)
    short = len(bare) < 12 and not vocabulary.LIST_MARK.match(line)
    return line.endswith("?") or bool(
        short and (vocabulary.FIELD.search(bare) or vocabulary.SEAL.search(line))
    )


def _join_lines(document: Document, slots: list[Slot]) -> list[Slot]:
    """A blank that runs on over the next lines is one slot."""
    text = document.text
    joined: list[Slot] = []
    for slot in slots:
        last = joined[-1] if joined else None
        if (
            last
            and Shape.BOX not in (last.shape, slot.shape)
            and not (between := text[last.end : slot.start]).strip()
            and document.block_at(last.start).cell == document.block_at(slot.start).cell
            and (
                "\n" not in between
                or not re.match(r"[^\S\n]*[\w（(]", text[slot.end : slot.end + 80])
            )
        ):
            absorb(last, slot)
        else:
            joined.append(slot)
    return joined


def _label(document: Document, slots: list[Slot]) -> None:
    text, edge = document.text, 0
    for previous, slot in zip([None, *slots], slots, strict=False):
        line = document.line_at(slot.start)
        before = text[max(edge, document.starts[line]) : slot.start]
        after = text[slot.end : slot.end + 80].partition("\n")[0]
        edge = slot.end if slot.start < slot.end or slot.need is not Need.OPTIONAL else edge
        slot.label = _last_phrase(before) or letters(text[slot.start : slot.end].strip("_＿"))
        if previous and slot.label in ("年", "月") and document.line_at(previous.end) == line:
            slot.label = previous.label  # the month of a date has the label of its year
        elif not slot.label and (slot.shape is Shape.BOX or not letters(squeeze(after))):
            above = document.blocks[max(line - 2, 0) : line]
            slot.label = _last_phrase(next((b.text for b in above[::-1] if b.text.strip()), ""))
        label = squeeze(slot.label)
        after_sentence = slot.shape is Shape.ROOM and text.endswith(("。", "；"), 0, slot.start)
        if not (after_sentence or re.match(r"\s*[年月日]", after)):
            slot.type = vocabulary.value_type(label)
        if (
            slot.type is ValueType.TEXT
            and slot.shape is Shape.RULE
            and _is_ruled_below(document, slot)
        ):
            slot.type = ValueType.PASSAGE
        if slot.shape is Shape.LABEL and slot.need is Need.OPTIONAL:
            slot.need = _need_after_label(document, slot, after)
            if slot.need is Need.OPTIONAL and vocabulary.HEADING.search(label):
                slot.shape = Shape.ROOM
        if slot.shape is not Shape.BOX:
            _relax(slot, label, squeeze(after))


def _is_ruled_below(document: Document, slot: Slot) -> bool:
    return any(block.underlined or "_" in block.text for block in document.blocks_in(slot.span)[1:])


def _last_phrase(text: str) -> str:
    phrase = _LABEL_EDGE.split(text.rstrip().rstrip("".join(_SENTENCE_END) + ":：︰（("))[-1]
    phrase = _NUMBERING.sub("", phrase)
    phrase = "".join(phrase.replace("_", " ").split())[-_LABEL_LENGTH:]
    if phrase.count("（") + phrase.count("(") > phrase.count("）") + phrase.count(")"):
        return re.split("[（(]", phrase)[-1]
    return phrase.lstrip("、）)")


def _need_after_label(document: Document, slot: Slot, after: str) -> Need:
    """A colon may ask for a value, or only lead to what is printed next."""
    bare, line = vocabulary.bare_label(squeeze(slot.label)), document.line_at(slot.start)
    known = vocabulary.FIELD.search(bare)
    if after.strip():
        if not _is_closed(after, spaced=slot.end - slot.start > 1):
            return Need.OPTIONAL
        asks = len(bare) < 9 and not vocabulary.HEADING.search(bare)
        return Need.REQUIRED if known else Need.EXPECTED if asks else Need.OPTIONAL
    if not known:
        return Need.OPTIONAL
    here = document.blocks[line]
    below = next((b for b in document.blocks[line + 1 : line + 9] if b.text.strip()), None)
    following = squeeze(below.text) if below and (here.cell or not below.cell) else ""
    introduces = (
        (below and below.cell and not here.cell)
        or len(squeeze(here.text).rpartition(":")[0].rpartition(":")[2]) > _LABEL_LENGTH
        or re.match(r"□|.{0,4}□|\(?1[.,)]|\(一|年月", following)
        or (vocabulary.PARTY.search(bare) and re.match(".{0,6}(?:姓名|名称)", following))
        or (":" not in following and below and below.text.strip().endswith(_SENTENCE_END))
    )
    return Need.OPTIONAL if introduces else Need.REQUIRED


def _is_closed(after: str, spaced: bool) -> bool:
    """Whether what follows a label leaves it unanswered. In 价格：大写：____, it only leads on."""
    if re.match(rf"\s*(?:[{EMPTY_BOXES}【¥￥]|\W?[大小]写|人民币)", after):
        return False
    if spaced:
        return bool(re.match(r"[，。；,;）)（(]|[万千]?元|[^，。；_]{1,16}[:：]", after.lstrip()))
    return bool(
        re.fullmatch(r"\s?(?:[，。；,;].*|[（(](?:以下)?简称.*|(?:\w{1,12}[:：]\s?)+)", after)
    )


def _relax(slot: Slot, label: str, after: str) -> None:
    """Seals and signatures are made on paper, and some fields apply to few people."""
    dated = after[:1] in ("年", "月", "日")
    sealed = vocabulary.SEAL.search(label[-8:]) or vocabulary.SEAL.search(
        after.partition(")")[0][:8]
    )
    drawn = slot.shape in (Shape.RULE, Shape.PLACEHOLDER) and slot.need is Need.REQUIRED
    if _AMOUNT_PLACE.match(after):
        slot.need = Need.OPTIONAL  # an amount in capitals seldom uses all its places
    elif sealed and not dated and not re.search("(?:日期|时间|地点)$", label):
        named = drawn and not re.search("签[字名]", label + after[:6])
        slot.need = Need.EXPECTED if named else Need.OPTIONAL
    elif vocabulary.SELDOM_FILLED.search(label) and not dated:
        slot.need = Need.EXPECTED if drawn else Need.OPTIONAL


def _relax_contact_details(slots: list[Slot]) -> None:
    """Where a contract draws its blanks, bare labels under the signatures are often passed over."""
    shapes = Counter(slot.shape for slot in slots)
    for slot in slots if shapes[Shape.RULE] > shapes[Shape.LABEL] / 2 else ():
        label = vocabulary.bare_label(squeeze(slot.label))
        names_a_party = slot.type in _IDENTIFYING or vocabulary.PARTY.fullmatch(label)
        if slot.shape is Shape.LABEL and slot.need is Need.REQUIRED and not names_a_party:
            slot.need = Need.EXPECTED


def _empty_cells(document: Document) -> set[TableCell]:
    cells = {block.cell for block in document.blocks if block.cell}
    return cells - {b.cell for b in document.blocks if b.text.strip() or b.underlined}


def _cell_slots(document: Document) -> Iterator[Slot]:
    """An empty cell answers the label to its left, or belongs to a list under a heading."""
    texts: dict[TableCell, str] = {}
    spans: dict[TableCell, tuple[int, int]] = {}
    for block, start in zip(document.blocks, document.starts, strict=True):
        if cell := block.cell:
            texts[cell] = texts.get(cell, "") + "".join(block.text.split())
            spans[cell] = spans.get(cell, (start,))[0], start + len(block.text)
    empty = _empty_cells(document)
    for _, table in groupby(sorted(texts), key=lambda cell: cell.table):
        headings: dict[int, str] = {}
        listed: list[Slot] = []
        for _, cells in groupby(table, key=lambda cell: cell.row):
            row = list(cells)
            slots = {cell: Slot(*spans[cell], Shape.CELL) for cell in row if cell in empty}
            labels = {cell: texts[left] for left, cell in pairwise(row)}
            if not slots and len(row) > 1:
                headings |= {cell.column: texts[cell] for cell in row}
            elif all(_is_label(labels.get(cell, "")) for cell in slots):
                for cell, slot in slots.items():
                    _name_cell(slot, labels[cell], Need.REQUIRED, Need.EXPECTED)
            else:
                for cell, slot in slots.items():
                    _name_cell(slot, headings.get(cell.column, ""), Need.EXPECTED, Need.OPTIONAL)
                    slot.only_if = list(slots.values())
                listed += (slot for slot in slots.values() if slot.label)
            yield from slots.values()
        if listed:  # a list wants at least one entry
            listed[0].need, listed[0].only_if, listed[0].unless = Need.EXPECTED, (), listed


def _is_label(text: str) -> bool:
    squeezed = squeeze(text)
    return bool(letters(squeezed)) and not vocabulary.LIST_MARK.fullmatch(squeezed)


def _name_cell(slot: Slot, text: str, if_known: Need, otherwise: Need) -> None:
    slot.label = text.rstrip(":：")[:_LABEL_LENGTH]
    label = squeeze(text)
    slot.type = vocabulary.value_type(label)
    if vocabulary.FIELD.search(vocabulary.bare_label(label)):
        slot.need = if_known
    elif len(label) <= _LABEL_LENGTH and "□" not in label and "_" not in text:
        slot.need = otherwise
    _relax(slot, label, "")
    if slot.type is ValueType.TEXT:
        slot.type = ValueType.PASSAGE


def _give_way_to_cells(document: Document, slots: list[Slot]) -> list[Slot]:
    """A label in a table is answered in the empty cell beside it."""
    answered = {
        slot
        for slot, following in pairwise(slots)
        if slot.shape in (Shape.LABEL, Shape.ROOM)
        and following.shape is Shape.CELL
        and document.block_at(slot.start).cell
        and not document.text[slot.end : following.start].strip()
    }
    return [slot for slot in slots if slot not in answered]
