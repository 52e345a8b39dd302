"""What the readers of word-processor formats write into: lines, fields and tables, in order.

Text libraries tidy away underlined spaces, tabs and empty cells, which is all that a blank to
fill in usually is. So each format has a short reader of its own, and they share this.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count, pairwise, zip_longest
from typing import NamedTuple

from matchdesk.documents.readers import limits, symbols
from matchdesk.text.document import Block, Document, Part, Span, TableCell, is_page_number

GRID = 100  # the width to give a column where a format counts columns and not twips
_SAME_EDGE = 30
_DEEPEST = 20


class Look(NamedTuple):
    underlined: bool = False
    hidden: bool = False  # or struck out, or a tracked deletion: a reader would not count it
    font: str = ""


class Extent(NamedTuple):
    """Where a cell lies across its table."""

    left: int
    right: int
    continues: bool = False  # it is merged with the cell above


_PLAIN = Look()


@dataclass
class _Table:
    rows: list[list[tuple[Extent, list["_Item"]]]] = field(default_factory=list)
    cells: list[list["_Item"]] = field(default_factory=lambda: [[]])  # of the open row


@dataclass
class _Field:
    instruction: str = ""
    separated: bool = False  # its stored result has begun
    shown: str = ""  # the state of a check box or drop-down list


class Flow:
    """One story of a document: its body, a header, the footnotes or a text box.

    `depth` counts the tables around a paragraph. A table ends at the first shallower paragraph.
    """

    def __init__(self) -> None:
        self._items: list[_Item] = []
        self._tables: list[_Table] = []
        self._fields: list[_Field] = []
        self._lines: list[Block] = []
        self._text, self._underlined = "", list[Span]()
        self._text_boxes: list[Flow] = []
        self._length = 0

    @property
    def line(self) -> str:
        """What has been written of the open line."""
        return self._text

    @property
    def field_is_drawn(self) -> bool:
        """Whether the open field shows something that is not its stored result."""
        return any(f.shown or symbols.field_text(f.instruction) for f in self._fields[-1:])

    def write(self, text: str, look: Look = _PLAIN) -> None:
        if look.hidden or not text:
            return
        text = symbols.in_font(text, look.font)
        if self._fields and (unfinished := [f for f in self._fields if not f.separated]):
            unfinished[-1].instruction += text
            return
        start = len(self._text)
        self._text += text
        self._length += len(text)
        limits.check_characters(self._length)
        if look.underlined:
            if self._underlined and self._underlined[-1][1] == start:
                start = self._underlined.pop()[0]
            self._underlined.append((start, len(self._text)))

    def begin_field(self) -> None:
        self._fields.append(_Field())

    def set_field(self, shown: str) -> None:
        if self._fields:
            self._fields[-1].shown = shown

    def separate_field(self) -> None:
        if self._fields and not self.field_is_drawn:
            self._fields[-1].separated = True

    def end_field(self, look: Look = _PLAIN) -> None:
        if self._fields and not (ended := self._fields.pop()).separated:
            self.write(ended.shown or symbols.field_text(ended.instruction), look._replace(font=""))

    def add_text_box(self, story: "Flow") -> None:
        """It follows the open paragraph."""
        self._text_boxes.append(story)

    def break_line(self) -> None:
        self._lines.append(Block(self._text, underlined=tuple(self._underlined)))
        self._text, self._underlined = "", []
        self._length += 1
        limits.check_characters(self._length)

    def end_paragraph(
        self, depth: int = 0, number: str | None = None, centred: bool = False
    ) -> None:
        """`number` is what an automatic list prints: None for no list, and empty if unknown."""
        self.break_line()
        lines = [line._replace(centred=True) for line in self._lines] if centred else self._lines
        if number is not None:
            lines[0] = lines[0]._replace(numbered=True, number=number)
        self._open(depth).extend([*lines, *self._text_boxes])
        self._lines, self._text_boxes = [], []
        self._fields = [one for one in self._fields if one.separated]

    def include(self, blocks: Iterable[Block], depth: int) -> None:
        """Take in the blocks of an embedded file."""
        self._open(depth).append(list(blocks))

    def end_cell(self, depth: int) -> None:
        if not (cell := self._open(max(depth, 1))):
            cell.append(Block(""))
        self._tables[-1].cells.append([])

    def end_row(self, depth: int, extents: Sequence[Extent], *, deleted: bool = False) -> None:
        self._open(max(depth, 1))
        table = self._tables[-1]
        cells, table.cells = filter(None, table.cells), [[]]
        row: list[tuple[Extent, list[_Item]]] = []
        for cell, extent in zip_longest(cells, extents):
            edge = row[-1][0].right if row else 0
            if cell and not deleted:
                row.append((extent or Extent(edge, edge + GRID), cell))
        table.rows.append(row)

    def end_table(self, depth: int) -> None:
        self._open(depth - 1)

    def blocks(self, part: Part) -> list[Block]:
        return list(self._blocks(part, count(1)))

    def _open(self, depth: int) -> list["_Item"]:
        """What a paragraph at this depth goes into."""
        depth = min(max(depth, 0), _DEEPEST)
        while len(self._tables) > depth:
            if any(self._tables[-1].cells):  # a row that nothing ended
                self.end_row(len(self._tables), ())
            self._tables.pop()
        while len(self._tables) < depth:
            outer = self._open(len(self._tables))
            self._tables.append(_Table())
            outer.append(self._tables[-1])
        return self._tables[-1].cells[-1] if depth else self._items

    def _blocks(self, part: Part, tables: Iterator[int]) -> Iterator[Block]:
        if self._text or self._lines or self._text_boxes:
            self.end_paragraph()
        self._open(0)
        return _laid_out(self._items, Block("", part), tables)


_Item = Block | _Table | Flow | list[Block]


def assemble(body: Flow, margins: Iterable[Flow] = (), notes: Iterable[Flow] = ()) -> Document:
    """The body, then each distinct line of the headers and footers, then the notes."""
    running = dict.fromkeys(b.text for story in margins for b in story.blocks(Part.MARGIN))
    noted = [block for story in notes for block in story.blocks(Part.NOTE)]
    return Document(
        [
            *body.blocks(Part.BODY),
            *(Block(line, Part.MARGIN) for line in running if not is_page_number(line)),
            *(Block(b.text, Part.NOTE, None, b.underlined) for b in noted if b.text.strip()),
        ]
    )


def _laid_out(items: Sequence[_Item], place: Block, tables: Iterator[int]) -> Iterator[Block]:
    """`place` has the part and the cell that the items are in."""
    for item in items:
        if isinstance(item, Block):
            yield item._replace(part=place.part, cell=place.cell, merged=place.merged)
        elif isinstance(item, Flow):
            yield from item._blocks(Part.TEXT_BOX, tables)
        elif isinstance(item, _Table):
            yield from _table_blocks(item, place.part, tables)
        else:
            numbers = {n: next(tables) for n in sorted({b.cell.table for b in item if b.cell})}
            for block in item:
                if block.cell:
                    yield block._replace(cell=block.cell._replace(table=numbers[block.cell.table]))
                else:
                    yield block._replace(cell=place.cell, merged=place.merged)


def _table_blocks(table: _Table, part: Part, tables: Iterator[int]) -> Iterator[Block]:
    number = next(tables)
    edges = sorted({edge for row in table.rows for extent, _ in row for edge in extent[:2]})
    steps = accumulate((b - a > _SAME_EDGE for a, b in pairwise(edges)), initial=1)
    columns = dict(zip(edges, steps, strict=False))
    merged = {
        (at, columns[extent.left])
        for at, row in enumerate(table.rows, 1)
        for extent, _ in row
        if extent.continues
    }
    for at, row in enumerate(table.rows, 1):
        for extent, items in row:
            column = columns[extent.left]
            if not extent.continues:
                height = next(n for n in count(1) if (at + n, column) not in merged)
                size = height, max(columns[extent.right] - column, 1)
                place = Block("", part, TableCell(number, at, column), merged=size)
                yield from _laid_out(items, place, tables)
