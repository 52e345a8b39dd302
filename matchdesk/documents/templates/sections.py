"""The parts of a form that an applicant may leave alone, or take out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.cells import end_of_row, row_of
from matchdesk.documents.templates.slots import Need, Shape, Slot, slots_in
from matchdesk.documents.wording import letters, squeeze
from matchdesk.text.document import Document, Part, Span

_FILLING = re.compile(r"(?:\w{0,4}使用|填[写表报])(?:说明|须知|提示|要求):?")
_FOREWORD = re.compile(r"(?:\w{0,8}合同|重要|提示与|签约)?(?:说明|须知)(?:与提示)?:?")
_ANNEX = re.compile(r"\(?附[件表录图](?:[\d一二三四五六七八九十a-z]{1,3}|:?$)[^.;]{0,40}$")
_ONE_OF_SEVERAL_FORMS = re.compile(
    r"\(?[\d一二三四五][.,)]\w{2,20}(?:证明|(?:申请|承诺|声明)书)$|\(?[样格]式[\d一二三四五][^.;]{0,20}$"
)
_ADDRESSEE = re.compile(r"\w{3,}(?:[局院厅]|中心|政府|委员会):")
_BODY_BEGINS = re.compile(r"第一(?:[条章节]|部分[^:])|目录|(?:合同)?编号:?$|特别提示|\w{2,6}须知$")
_CONDITION = re.compile(
    r"(?:^|(?<=[。；;\n]))[\s\dA-D.．、（()）①-⑨]*"
    r"(?:(?:第.{1,4}条\s*)?[如若]果?\w{0,3}(?:选择|采[用取]|有|需|为|系|属)|\w{0,4}(?:采[用取]|实行|选择|属于|使用)[^，。\n_]{1,16}的[，,])[^。；\n]*"
)
_OTHER_CASE = re.compile(r"[（(](?:[如若][^（()）\n]*|或者?[:：][^（()）]*)[）)]")
_KIND_OF_PARTY = re.compile(r"\(?\d[.,)]\w{0,5}?(?:(单位|法人|企业)|自然人|个人)")
_SIGNATURES = re.compile(
    r"(?:\(.{0,8}\))?[甲买出]\w{1,2}(?:\(.{0,8}\))?:?\(?(?:[签盖公]|乙方|卖方)"
)
_OFFICE_LINES = 6
_LEAST_FIELDS = 2


class SectionKind(Enum):
    INSTRUCTIONS = auto()
    ANNEX = auto()
    LIKE_LINES = auto()  # room for more of the same


class Section(NamedTuple):
    kind: SectionKind
    span: Span


class _Line(NamedTuple):
    start: int
    end: int
    words: str  # squeezed
    slots: Sequence[Slot]  # those that are more than room


def find_sections(document: Document, slots: Sequence[Slot]) -> list[Section]:
    """Also lets the blanks of a part be empty as long as the whole part is unused."""
    drawn = [slot for slot in slots if slot.shape is not Shape.ROOM]
    lines = [
        _Line(start, end, squeeze(block.text), slots_in(drawn, start, end))
        for block, start in zip(document.blocks, document.starts, strict=True)
        if block.part is Part.BODY and block.text.strip() and (end := start + len(block.text))
    ]
    instructions, annexes = list(_instructions(lines)), list(_annexes(document, lines, drawn))
    annexes += _alternative_forms(lines)
    like = list(_like_lines(lines))
    for span in [*instructions, *_for_the_office(document, lines)]:
        for slot in slots_in(slots, *span):
            slot.need = Need.OPTIONAL
    spare = [
        (line.start, line.end)
        for group in like
        for line in (group if _is_an_alternative(document.text, group[0]) else group[1:])
    ]
    spare += _like_rows(document, lines)
    spare += [match.span() for match in _OTHER_CASE.finditer(document.text)]
    conditions = {match.span() for match in _CONDITION.finditer(document.text)}
    for span in [*annexes, *spare, *conditions, *_kinds_of_party(lines)]:
        own = slots_in(slots, *span)
        for slot in own:
            if span not in conditions or not (slot.option or slot.only_if):  # else it is chosen
                slot.only_if = [*slot.only_if, own]
    _accept_either_date(document, lines)
    for span in annexes:
        if not slots_in(drawn, span[0] + 1, span[1]):  # a title over an empty page
            for slot in slots_in(slots, *span):
                slot.type, slot.takes_terms = vocabulary.ValueType.PASSAGE, True
    return [
        *(Section(SectionKind.INSTRUCTIONS, span) for span in instructions),
        *(
            Section(SectionKind.ANNEX, span)
            for span in annexes
            if _is_to_fill(document, span, slots)
        ),
        *(Section(SectionKind.LIKE_LINES, (group[0].start, group[-1].end)) for group in like),
    ]


def _instructions(lines: Sequence[_Line]) -> Iterator[Span]:
    """填表说明 anywhere, or the 说明 that stands between a contract's cover and its text."""
    for at, line in enumerate(lines):
        before = lines[:at]
        foreword = _FOREWORD.fullmatch(line.words) and at < len(lines) / 2
        if _FILLING.fullmatch(line.words) or (
            foreword and not any(earlier.words.endswith(".") for earlier in before)
        ):
            titles = {earlier.words for earlier in before[:12] if len(earlier.words) > 4}
            notes = list(takewhile(partial(_is_note, titles=titles), lines[at + 1 :]))
            following = lines[at + 1 + len(notes) : at + 2 + len(notes)]
            if not (following and following[0].words in titles):
                notes = [note for note in notes if note.words.endswith((".", ";"))]
            if notes:
                yield line.start, notes[-1].end


def _is_note(line: _Line, titles: set[str]) -> bool:
    if _BODY_BEGINS.match(line.words) or _ANNEX.match(line.words) or line.words in titles:
        return False
    asks = any(slot.need is not Need.OPTIONAL for slot in line.slots)
    return not (asks and re.match(r"[^\d,.]{2,16}:", line.words))


def _annexes(document: Document, lines: Sequence[_Line], drawn: Sequence[Slot]) -> Iterator[Span]:
    """Each runs to the next. A list of annexes above the signatures is not one."""
    heads = [
        line
        for line in lines
        if _ANNEX.match(line.words) and not document.block_at(line.start).cell
    ]
    if len(heads) == 1 and not slots_in(drawn, 0, heads[0].start):
        return  # the form itself is an annex to something else
    ends = [head.start - 1 for head in heads[1:]] + [lines[-1].end] * bool(heads)
    names = [re.sub(r"(附.[\d一二三四五六七八九十]*).*", r"\1", head.words) for head in heads]
    for at, (head, end) in enumerate(zip(heads, ends, strict=True)):
        signatures = _SIGNATURES.match(squeeze(document.text[head.end : head.end + 200]))
        if not signatures and names[at] not in names[at + 1 :]:
            yield head.start, end


def _alternative_forms(lines: Sequence[_Line]) -> list[Span]:
    """One file may offer a form for each situation, numbered or each addressed anew."""
    readers = Counter(line.words for line in lines if _ADDRESSEE.fullmatch(line.words))
    heads = [at for at, line in enumerate(lines) if _ONE_OF_SEVERAL_FORMS.match(line.words)]
    heads = heads or [at for at, line in enumerate(lines) if readers[line.words] > 1]
    forms = [lines[first:stop] for first, stop in pairwise([*heads, len(lines)])]
    if len(forms) < 2 or not all(any(line.slots for line in form) for form in forms):
        return []
    return [(form[0].start, form[-1].end) for form in forms]


def _is_to_fill(document: Document, span: Span, slots: Sequence[Slot]) -> bool:
    """An annex that sets terms, and asks for nothing, binds whether it is used or not."""
    blanks = [slot for slot in slots_in(slots, *span) if slot.need is not Need.OPTIONAL]
    cells = any(slot.shape is Shape.CELL for slot in slots_in(slots, *span))
    terms = vocabulary.CLAUSE.search(squeeze(document.text[slice(*span)]))
    return cells or len(blanks) >= _LEAST_FIELDS or not terms


def _for_the_office(document: Document, lines: Sequence[_Line]) -> Iterator[Span]:
    """From 审批意见 or 鉴证方 to the end of its row, or to its date."""
    for at, line in enumerate(lines):
        if len(line.words) > 30 or not vocabulary.FOR_THE_OFFICE.search(line.words):
            continue
        if re.search("以下.*填写", line.words):
            yield line.start, lines[-1].end
        elif document.block_at(line.start).cell:
            yield line.start, _end_of_box(document, line.start)
        else:
            below = lines[at : at + _OFFICE_LINES]
            dated = (one for one in below if re.search("年月日|日期", one.words))
            yield line.start, next(dated, line).end


def _end_of_box(document: Document, offset: int) -> int:
    """A cell's row, and the rows that go on under it beside taller cells."""
    cell, end = document.block_at(offset).cell, end_of_row(document, offset)
    while cell and end < len(document.text) and (below := document.block_at(end + 1).cell):
        if below.table != cell.table or not 1 < cell.column <= below.column:
            break
        if vocabulary.FIELD.search(vocabulary.bare_label(squeeze(document.block_at(end + 1).text))):
            break
        end = end_of_row(document, end + 1)
    return end


def _like_lines(lines: Sequence[_Line]) -> Iterator[list[_Line]]:
    """One line for each car, meter or person. Two parties' lines differ in their words."""

    def shape(line: _Line) -> str | int:
        words = re.sub(r"[\d一二三四五六七八九十]", "", letters(line.words))
        fields = len(line.slots) >= _LEAST_FIELDS and words.strip("年月日")
        return words if fields or (line.slots and not words) else line.start

    for _, group in groupby(lines, key=shape):
        if len(like := list(group)) > 1:
            yield like


def _is_an_alternative(text: str, line: _Line) -> bool:
    """It comes under ……，或按以下标准：."""
    return bool(re.search(r"或[^，。]*[:：]\s*$", text[max(line.start - 30, 0) : line.start]))


def _accept_either_date(document: Document, lines: Sequence[_Line]) -> None:
    """Two date lines with no signer between them are one, printed twice."""
    for one, other in pairwise(lines):
        if one.words == other.words == "年月日" and not document.block_at(other.start).cell:
            for line, twin in (one, other), (other, one):
                for slot in line.slots:
                    slot.unless = [*slot.unless, *twin.slots]


def _like_rows(document: Document, lines: Sequence[_Line]) -> Iterator[Span]:
    """Rows of a table that say just what the row above says."""
    rows = [
        list(own) for row, own in groupby(lines, lambda one: row_of(document, one.start)) if row
    ]
    for above, row in pairwise(rows):
        if [line.words for line in above] == [line.words for line in row]:
            yield row[0].start, end_of_row(document, row[0].start)


def _kinds_of_party(lines: Sequence[_Line]) -> Iterator[Span]:
    """1. 单位…… and 2. 自然人……: a party is one or the other."""
    marked = [at for at, line in enumerate(lines) if vocabulary.LIST_MARK.match(line.words)]
    items = list(pairwise([*marked, len(lines)]))
    for one, other in pairwise(items):
        kinds = [_KIND_OF_PARTY.match(lines[first].words) for first, _ in (one, other)]
        if kinds[0] and kinds[1] and bool(kinds[0][1]) != bool(kinds[1][1]):
            yield from ((lines[first].start, lines[stop - 1].end) for first, stop in (one, other))
