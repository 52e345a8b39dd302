"""The slots of a template's tables: empty cells, named by the label beside or above them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.blanks import relax
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, line_end, squeeze
from matchdesk.text.document import Document, TableCell

_LABEL_LENGTH = 20
_HEADINGS = 5  # cells of text in a row
_MANY_TIMES = 4
_ROW_NUMBER = re.compile(r"[\s(（]*\d{1,3}[\s.、)）]*")
_IN_UNITS = re.compile(rf"\((?:{vocabulary.UNIT.pattern})(?:/\w+)?\)\W?$")


def empty_cells(document: Document) -> set[TableCell]:
    """Also those that hold only the number of a spare row."""
    cells = {block.cell for block in document.blocks if block.cell}
    written = [b for b in document.blocks if b.cell and (b.text.strip() or b.underlined)]
    counts = Counter(block.cell[:2] for block in written if block.cell)
    numbers = (b for b in written if b.cell and b.cell.column == 1 and counts[b.cell[:2]] == 1)
    spare = {block.cell for block in numbers if _ROW_NUMBER.fullmatch(block.text)}
    return cells - ({block.cell for block in written} - spare)


def cell_slots(document: Document) -> Iterator[Slot]:
    """An empty cell answers the label to its left, or belongs to a list under a heading."""
    texts: dict[TableCell, str] = {}
    spans: dict[TableCell, tuple[int, int]] = {}
    for block, start in zip(document.blocks, document.starts, strict=True):
        if cell := block.cell:
            texts[cell] = texts.get(cell, "") + "".join(block.text.split())
            spans[cell] = spans.get(cell, (start,))[0], start + len(block.text)
    tall = {block.cell for block in document.blocks if block.merged[0] > 1}  # these name a section
    empty, lists = empty_cells(document), 0
    for _, table in groupby(sorted(texts), key=lambda cell: cell.table):
        headings: dict[int, str] = {}
        listed: list[Slot] = []
        fields: list[list[Slot]] = []
        for _, cells in groupby(table, key=lambda cell: cell.row):
            row = list(cells)
            slots = {cell: Slot(*spans[cell], Shape.CELL) for cell in row if cell in empty}
            yield from slots.values()
            slots = {cell: slot for cell, slot in slots.items() if not texts[cell]}
            labels = {cell: texts[left] * (left not in tall) for left, cell in pairwise(row)}
            if len(row) > _HEADINGS and list(slots) == row[-1:]:
                slots = {}  # a row of headings, with a column to spare
            if len(row) == 2 and not slots and re.search("[:：]", texts[row[1]]):
                continue  # a label and its parts, as in 尺寸 | 长： 宽：
            if not slots and len(row) > 1:
                headings |= {
                    cell.column: texts[cell] for cell in row if texts[cell][-1:] not in ":："
                }
            elif all(_is_label(labels.get(cell, "")) for cell in slots):
                fields.append(list(slots.values()))
                for cell, slot in slots.items():
                    _name_cell(slot, labels[cell], Need.REQUIRED, Need.EXPECTED)
            else:
                total = any(vocabulary.TOTAL.search(texts[cell]) for cell in row)
                _name_entries(slots, headings, Need.OPTIONAL if total else Need.EXPECTED)
                listed += (slot for slot in slots.values() if slot.label)
                _name_by_row(slots, texts[row[0]])
                _name_among_spacers(slots, labels)
        _spare_repeats(fields)
        lists += bool(listed)
        if listed and lists == 1:  # a form's main list wants at least one entry
            listed[0].need, listed[0].only_if, listed[0].unless = Need.EXPECTED, (), listed


def _spare_repeats(rows: list[list[Slot]]) -> None:
    """A block of fields that is printed many times is filled as often as it is needed."""
    times = Counter(slot.label for row in rows for slot in row)
    for row in rows:
        if all(times[slot.label] >= _MANY_TIMES for slot in row):
            for slot in row:
                slot.only_if = [row]


def _name_entries(row: dict[TableCell, Slot], headings: dict[int, str], need: Need) -> None:
    """A row holds several entries where the headings begin again: 名称 数量 名称 数量."""
    first = next(iter(headings.values()), None)
    starts = [column for column, heading in headings.items() if heading == first]
    for _, cells in groupby(row, key=lambda cell: sum(at <= cell.column for at in starts[1:])):
        own = {cell.column: row[cell] for cell in cells}
        entry = list(own.values())
        for column, slot in own.items():
            _name_cell(slot, headings.get(column, ""), need, Need.OPTIONAL)
            slot.only_if = [entry]


def _name_by_row(row: dict[TableCell, Slot], label: str) -> None:
    """A list on its side has a label in each row, and a column for each entry."""
    if _is_label(label) and not any(slot.label for slot in row.values()):
        for slot in row.values():
            _name_cell(slot, label, Need.OPTIONAL, Need.OPTIONAL)


def _name_among_spacers(row: dict[TableCell, Slot], labels: dict[TableCell, str]) -> None:
    """A form that was drawn in a spreadsheet has empty cells between its fields."""
    for cell, slot in row.items():
        if not slot.label and _is_label(labels.get(cell, "")):
            _name_cell(slot, labels[cell], Need.OPTIONAL, Need.OPTIONAL)


def join_entries(document: Document, slots: list[Slot]) -> None:
    """A date or a box that is printed in a list's row is wanted only if the row is used."""
    for row, own in groupby(slots, key=lambda slot: row_of(document, slot.start)):
        members = list(own)
        if row and (entry := next((one.only_if for one in members if one.only_if), None)):
            for slot in members:
                slot.only_if = slot.only_if if slot.shape is Shape.CELL else entry


def row_of(document: Document, offset: int) -> tuple[int, int] | None:
    cell = document.block_at(offset).cell
    return cell and (cell.table, cell.row)


def end_of_row(document: Document, offset: int) -> int:
    row, end = row_of(document, offset), line_end(document.text, offset)
    while end < len(document.text) and row_of(document, end + 1) == row:
        end = line_end(document.text, end + 1)
    return end


def _is_label(text: str) -> bool:
    squeezed = squeeze(text)
    return bool(letters(squeezed)) and not vocabulary.LIST_MARK.fullmatch(squeezed)


def _name_cell(slot: Slot, text: str, if_known: Need, otherwise: Need) -> None:
    slot.label = text.rstrip(":：")[:_LABEL_LENGTH]
    label = squeeze(text)
    slot.type = vocabulary.value_type(label)
    if vocabulary.FIELD.search(vocabulary.bare_label(label)):
        slot.need = if_known
    elif len(label) <= _LABEL_LENGTH and "□" not in label and "_" not in text and len(label) > 1:
        slot.need = otherwise
    relax(slot, label, "")
    if slot.type is not ValueType.DATE and _IN_UNITS.search(label):
        slot.type = ValueType.NUMBER
    slot.takes_terms = bool(vocabulary.INVITES_TERMS.search(label)) or not label
    if slot.type is ValueType.TEXT:
        slot.type = ValueType.PASSAGE


def give_way_to_cells(document: Document, slots: list[Slot]) -> list[Slot]:
    """A label in a table is answered in the empty cell beside it."""
    answered = {
        slot
        for slot, following in pairwise(slots)
        if slot.shape in (Shape.LABEL, Shape.ROOM)
        and following.shape is Shape.CELL
        and row_of(document, slot.start) == row_of(document, following.start)
        and not document.text[slot.end : following.start].strip()
    }
    return [slot for slot in slots if slot not in answered]
