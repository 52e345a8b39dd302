"""The slots of a blank template: what each is called, and whether it must be filled."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.blanks import absorb, find_blanks, relax
from matchdesk.documents.templates.cells import (
    cell_slots,
    empty_cells,
    give_way_to_cells,
    join_entries,
)
from matchdesk.documents.templates.slots import Need, Shape, Slot, slots_in
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import BOX, EMPTY_BOXES, letters, sentence_around, squeeze
from matchdesk.text.document import Document, Part

_LABEL_LENGTH = 20
SHORT_FORM = 600  # characters
_NEAREST_WORDS = 5  # characters that say what a blank in mid-sentence is for
_TITLE_LINES = 2
_IDENTIFYING = (ValueType.NAME, ValueType.COMPANY, ValueType.IDENTITY, ValueType.CREDIT_CODE)
_LABEL_EDGE = re.compile(rf"[，。；;,:：{EMPTY_BOXES}]|\s{{3,}}(?=\S\S)")
_NUMBERING = re.compile(
    r"^\s*(?:第.{1,4}条|[（(]?(?:[\d.]{1,5}|[一二三四五六七八九十]+)[.．、）)])"
)
_OPEN_HEADING = re.compile(r".{0,12}(?:其[他它]|补充|特别)(?:约定|事项|条款|说明|的|需要){1,4}")
_BEFORE_A_NAME = re.compile(r"(?:[公居村]民|死者|驾驶员|职工|学生|当事人)\W?$")
_AFTER_A_NAME = re.compile(
    r"同志|先生|女士|同学|[,(]{1,2}(?:[男女]\W|性别|曾用名|(?:[居公]民)?身份)"
)
_FIRST_ITEM = re.compile(r"\(?1[.,)]?\D|\(一\)")
_PART_OF_DATE = "[年月日](?![期常龄限薪])"  # and not the start of the next label
_ONE_OF_TWO_PAPERS = re.compile(r"(?:身份证|代码|执照|护照)\w{0,3}[)/(]*□\w+\)?:$")
_LABEL_LIKE_A_UNIT = re.compile(r"\s*[次件张头间台套层人]\w{1,6}[:：]")  # 次选颜色：
_ATTRIBUTE = re.compile(r"\w{0,3}(?:颜色|型号|品牌|规格|产地|材质|职[业务]|学历|籍贯|国籍)")
_SENTENCE_END = tuple("。；;！!，,.")


def find_slots(document: Document, lenient: bool) -> list[Slot]:
    slots = _join_lines(document, list(_line_slots(document, lenient)))
    _label(document, slots)
    slots = sorted([*slots, *cell_slots(document)], key=lambda slot: slot.span)
    slots = give_way_to_cells(document, slots)
    join_entries(document, slots)
    _accept_either_half(document, slots)
    _ask_for_accounts(slots)
    if len(document.text) > SHORT_FORM:
        _relax_contact_details(slots)
        _relax_signatures(document, slots)
    return slots


def _line_slots(document: Document, lenient: bool) -> Iterator[Slot]:
    blocks, empty = document.blocks, empty_cells(document)
    for index, (block, start) in enumerate(zip(blocks, document.starts, strict=True)):
        if block.cell in empty:
            continue
        blanks = find_blanks(
            block, len(document.text) < SHORT_FORM, lenient and index > _TITLE_LINES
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
        elif space_below or _asks(squeeze(text)) or _ends_in_a_label(text, bool(blanks)):
            yield Slot(end, end, Shape.ROOM)


def _asks(line: str) -> bool:
    """Whether this is a label without its colon, or a question."""
    bare = vocabulary.bare_label(line)
    short = len(bare) < 12 and not vocabulary.LIST_MARK.match(line)
    return (
        bool(_OPEN_HEADING.fullmatch(line))
        or line.endswith(("?", "至"))
        or bool(short and _ATTRIBUTE.fullmatch(bare))
        or bool(short and (vocabulary.FIELD.search(bare) or vocabulary.SEAL.search(line)))
    )


def _ends_in_a_label(line: str, has_blanks: bool) -> bool:
    """The last of several fields on a line, or a value that is begun, as in 填表单位：浙江省."""
    return bool(re.search(r"[\s_＿]\w{2,6}$" if has_blanks else r"[:：]\w{1,6}[省市县区]$", line))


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


def _accept_either_half(document: Document, slots: list[Slot]) -> None:
    """A line that ends one full paragraph and begins the next is one blank, wrapped by hand."""
    for one, other in pairwise(slots):
        block, below = document.block_at(one.start), document.block_at(other.start)
        if (
            one.shape is other.shape is Shape.RULE
            and not document.text[one.end : other.start].strip()
            and len(block.text) > _LABEL_LENGTH
            and not (block.cell or re.fullmatch(r"[\W_年月日]*", below.text))
        ):
            one.unless, other.unless = [*one.unless, other], [*other.unless, one]


def _ask_for_accounts(slots: list[Slot]) -> None:
    """Whoever names a bank is to give the account too."""
    for bank, account in pairwise(slot for slot in slots if slot.shape is not Shape.ROOM):
        if re.search("开户银?行$", bank.label) and re.search("[账帐]号$", account.label):
            account.need, account.only_if = Need.EXPECTED, [*account.only_if, [bank]]


def _label(document: Document, slots: list[Slot]) -> None:
    text, edge = document.text, 0
    for previous, slot in zip([None, *slots], slots, strict=False):
        line = document.line_at(slot.start)
        before = text[max(edge, document.starts[line]) : slot.start]
        after = text[slot.end : slot.end + 80].partition("\n")[0]
        edge = slot.end if slot.start < slot.end or slot.need is not Need.OPTIONAL else edge
        slot.label = _last_phrase(before) or letters(text[slot.start : slot.end].strip("_＿"))
        beside = previous if previous and document.line_at(previous.end) == line else None
        goes_on = slot.label in ("年", "月", "") and "，" not in before
        if beside and slot.shape is not Shape.BOX and goes_on:
            slot.label = beside.label  # the month of a date has the label of its year
        elif not slot.label and (slot.shape is Shape.BOX or not letters(squeeze(after))):
            above = document.blocks[max(line - 2, 0) : line]
            slot.label = _last_phrase(next((b.text for b in above[::-1] if b.text.strip()), ""))
        if beside and slot.label in ("编号", "号码") and beside.label.startswith("证件"):
            slot.label = f"证件{slot.label}".replace("编号", "号码")
        _set_type(document, slot, after)
        if slot.label.endswith(("变更为", "更正为")) and slot.type is ValueType.TEXT:
            slot.type = _type_of_the_old_number(document, slots, slot)
        _set_need(document, slot, after)
        if slot.shape in (Shape.RULE, Shape.GAP):
            _weigh_unlabelled(document, slot, squeeze(before), squeeze(after))


def _set_type(document: Document, slot: Slot, after: str) -> None:
    if slot.shape is Shape.ROOM and document.text.endswith(("。", "；"), 0, slot.start):
        return
    label = squeeze(slot.label)
    if not re.match(rf"\s*{_PART_OF_DATE}", after):
        hinted = vocabulary.value_type(letters(squeeze(document.text[slot.start : slot.end])))
        in_a_sentence = letters(after[:2]) and not document.text.endswith(
            ("：", ":"), 0, slot.start
        )
        slot.type = vocabulary.value_type(label)
        if _ONE_OF_TWO_PAPERS.search(squeeze(document.text[max(slot.start - 40, 0) : slot.start])):
            slot.type = ValueType.TEXT
        if in_a_sentence and slot.type is ValueType.PASSAGE:
            slot.type = vocabulary.value_type(label[-_NEAREST_WORDS:])
        if slot.shape is Shape.PLACEHOLDER and hinted not in (ValueType.TEXT, ValueType.PASSAGE):
            slot.type = hinted
    if slot.shape is not Shape.BOX:
        _read_what_follows(slot, label, re.sub(r"^[）)](?=\S)", "", after))
    plain = slot.type in (ValueType.TEXT, ValueType.ADDRESS)
    if plain and slot.shape is Shape.RULE and _is_ruled_below(document, slot):
        slot.type = ValueType.PASSAGE


def _type_of_the_old_number(document: Document, slots: list[Slot], slot: Slot) -> ValueType:
    """What replaces an identity number is another."""
    before = slots_in(slots, sentence_around(document.text, slot.span)[0], slot.start - 1)
    old = [one for one in before if one.shape is Shape.RULE][-1:]
    replaced = old and old[0].type is ValueType.IDENTITY and "原" in old[0].label
    return ValueType.IDENTITY if replaced else ValueType.TEXT


def _set_need(document: Document, slot: Slot, after: str) -> None:
    label, ends_line = squeeze(slot.label), not after.strip()
    if slot.shape is Shape.LABEL and slot.need is Need.OPTIONAL:
        slot.need = _need_after_label(document, slot, after)
        if slot.need is Need.OPTIONAL and vocabulary.HEADING.search(label):
            slot.shape = Shape.ROOM
    if ends_line and slot.shape in (Shape.LABEL, Shape.ROOM) and _heads_a_list(document, slot):
        slot.shape, slot.type, slot.takes_terms = Shape.ROOM, ValueType.TEXT, False
        slot.need = Need.OPTIONAL
    elif slot.shape is Shape.RULE and _pads_a_printed_value(document, slot):
        slot.need = Need.OPTIONAL
    elif slot.shape is not Shape.BOX:
        relax(slot, label, squeeze(after))


def _pads_a_printed_value(document: Document, slot: Slot) -> bool:
    """The office has filled this line itself, and left some of it on each side."""
    line = document.line_at(slot.start)
    block, at = document.blocks[line], slot.start - document.starts[line]
    return any(
        start <= at < end
        and block.text[:start].rstrip().endswith(("：", ":"))
        and re.fullmatch(r"[\w-]{3,}(?<![省市县区元日号])", block.text[start:end].strip())
        and not re.search("[_Xx某]", block.text[start:end])
        and not vocabulary.PROMPT.fullmatch(block.text[start:end].strip())
        for start, end in block.underlined
    )


def _weigh_unlabelled(document: Document, slot: Slot, before: str, after: str) -> None:
    """A line is also drawn for further items, or only for the look of it."""
    if slot.unit:
        return
    long, closed = len(document.text) > SHORT_FORM, not letters(after) or after.startswith("等")
    opens_line = not document.block_at(slot.start).cell or before
    further_item = vocabulary.LIST_MARK.fullmatch(before) and not _FIRST_ITEM.match(f"{before}项")
    numbered = not before and document.block_at(slot.start).numbered
    if closed and opens_line and (further_item or numbered):
        slot.need, slot.type, slot.takes_terms = Need.OPTIONAL, ValueType.PASSAGE, True
    elif (
        (closed and (before == "日" or (long and before.endswith((",", ";", ".")))))
        or (after.lstrip("/").startswith((BOX, "口")) and not before.endswith((":", BOX)))
        or (long and before.endswith(",") and vocabulary.PARTY.match(after))
        or document.text[max(slot.start - 4, 0) : slot.start].rstrip().endswith("】【")
        or (closed and re.search(r"\d{5}$|元/$", before))  # after a printed number, or for a unit
        or re.match(r"[为是][\s_＿]{2}", document.text[slot.end : slot.end + 3])
        or (closed and re.fullmatch(r"\(\w{1,4}\)", before))  # the rest of a line, after a remark
        or re.match(r"\w{1,8}\(\d{4}\)", after)  # before a printed file number
        or _in_a_row_of_remarks(document, slot)
        or (long and _continues_a_list(document.text, slot))
    ):
        slot.need = Need.OPTIONAL
    elif long and slot.type in (ValueType.TEXT, ValueType.PASSAGE) and not before.endswith(":"):
        slot.need = max(slot.need, Need.EXPECTED, key=list(Need).index)


def _continues_a_list(text: str, slot: Slot) -> bool:
    """甲方、乙方、____各执一份, or a bare line under an item that ends in a semicolon."""
    before, after = text[max(slot.start - 12, 0) : slot.start], text[slot.end : slot.end + 2]
    bare = re.search(r"[；;]\s*\n\s*$", before) and not letters(after.partition("\n")[0])
    return bool(bare) or before.rstrip().endswith("、")


def _in_a_row_of_remarks(document: Document, slot: Slot) -> bool:
    line = document.line_at(slot.start)
    return bool(document.blocks[line].cell) and squeeze(document.blocks[line - 1].text) == "备注"


def _read_what_follows(slot: Slot, label: str, printed: str) -> None:
    after = squeeze(printed)
    slot.followed_by = re.split("[,.;]", after)[0][:6]
    unit = vocabulary.UNIT.match(after) or re.match(f"{_PART_OF_DATE}|人(?=\\W|$)", after)
    counts = unit and (unit[0] != "人" or (re.search("[数共计]", label) or slot.shape is Shape.GAP))
    # Plain space, or a colon, may stand before any word that happens to begin like a unit.
    loose = slot.shape in (Shape.ROOM, Shape.LABEL) and re.match(r"\w{2,8}:", after)
    if unit and counts and not (loose or _LABEL_LIKE_A_UNIT.match(printed)):
        slot.unit, slot.type = unit[0], ValueType.NUMBER
    elif (
        slot.shape is not Shape.ROOM
        and slot.type is ValueType.TEXT
        and (_BEFORE_A_NAME.search(label) or (_AFTER_A_NAME.match(after) and "号" not in label))
    ):
        slot.type = ValueType.NAME
    elif not label or vocabulary.LIST_MARK.fullmatch(label):
        slot.takes_terms = slot.shape is Shape.RULE and not letters(after.partition("第")[0])
    else:
        slot.takes_terms = bool(vocabulary.INVITES_TERMS.search(label)) and (
            slot.type is ValueType.PASSAGE
        )


def _heads_a_list(document: Document, slot: Slot) -> bool:
    """Whether the template itself goes on, so that nothing is to be written here."""
    line = document.line_at(slot.start)
    below = document.blocks[line + 1 : line + 2]
    if not below or vocabulary.FIELD.search(vocabulary.bare_label(squeeze(slot.label))):
        return False
    table = re.search("如下|下列", slot.label) and any(
        block.cell for block in document.blocks[line + 1 : line + 3]
    )
    return bool(table and not document.blocks[line].cell) or bool(
        _FIRST_ITEM.match(squeeze(below[0].text))
    )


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
    if vocabulary.LIST_MARK.fullmatch(bare):
        return Need.OPTIONAL
    if "大写" in slot.label and re.match(r"\W*(?:小写|[¥￥])", after):
        return Need.REQUIRED
    if after.strip():
        if not _is_closed(after, spaced=slot.end - slot.start > 1):
            return Need.OPTIONAL
        asks = 0 < len(bare) < 9 and not vocabulary.HEADING.search(bare)
        return Need.REQUIRED if known else Need.EXPECTED if asks else Need.OPTIONAL
    if not known:
        return Need.OPTIONAL
    here = document.blocks[line]
    below = next((b for b in document.blocks[line + 1 : line + 9] if b.text.strip()), None)
    following = squeeze(below.text) if below and (here.cell or not below.cell) else ""
    introduces = (
        bare.endswith("双方")
        or (below and below.cell and not here.cell)
        or len(squeeze(here.text).rpartition(":")[0].rpartition(":")[2]) > _LABEL_LENGTH
        or re.match(r"□|.{0,4}□|\(?1[.,)]|\d+\.1\D|\(一|年月", following)
        or (vocabulary.PARTY.search(bare) and re.match(".{0,6}(?:姓名|[名全]称)", following))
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


def _relax_signatures(document: Document, slots: list[Slot]) -> None:
    """法定代表人： over 委托代理人： at the foot is where one of the two signs."""
    for slot in slots_in(slots, len(document.text) // 2, len(document.text)):
        if (
            slot.label.startswith("法定代表人")
            and "代理人" in squeeze(document.text[slot.end : slot.end + 200])[:_LABEL_LENGTH]
        ):
            slot.need = Need.OPTIONAL


def _relax_contact_details(slots: list[Slot]) -> None:
    """Where a contract draws its blanks, bare labels are often passed over."""
    shapes = Counter(slot.shape for slot in slots)
    for slot in slots if shapes[Shape.RULE] > shapes[Shape.LABEL] / 2 else ():
        label = vocabulary.bare_label(squeeze(slot.label))
        names_a_party = slot.type in _IDENTIFYING or vocabulary.PARTY.fullmatch(label)
        if slot.shape is Shape.LABEL and not names_a_party:
            contact = slot.type in (ValueType.PHONE, ValueType.ADDRESS) or label.endswith("号")
            asked = slot.need is Need.REQUIRED and not (contact and "地点" not in label)
            slot.need = Need.EXPECTED if asked else Need.OPTIONAL
