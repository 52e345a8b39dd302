"""A document as text, with the place where each piece of it stands."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple, Self

from matchdesk.language import tr

Span = tuple[int, int]

_FULL_LINE = 0.8  # of the page's width
_PAGE_NUMBER = re.compile(r"[\W\d第页共]*|\W*[IVX]+\W*|\W*page\W*\d+(\W*of\W*\d+)?\W*", re.I)


class Part(StrEnum):
    BODY = "body"
    TEXT_BOX = "text-box"
    MARGIN = "margin"  # headers, footers and page numbers
    NOTE = "note"  # footnotes and endnotes


class TableCell(NamedTuple):
    """Counted from 1. A merged cell has the first column that it covers."""

    table: int
    row: int
    column: int


class Box(NamedTuple):
    """Fractions of the upright page, from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class PlaceKind(StrEnum):
    PARAGRAPH = "paragraph"
    PAGE = "page"
    CELL = "cell"
    TEXT_BOX = "text-box"
    MARGIN = "margin"
    NOTE = "note"


class Place(NamedTuple):
    """What leads a reader to a piece of text in the original."""

    kind: PlaceKind
    numbers: tuple[int, ...] = ()

    def describe(self) -> str:
        match self:
            case PlaceKind.PAGE, (page, line):
                return tr("Page {page}, line {line}", page=page, line=line)
            case PlaceKind.CELL, (table, row, column):
                return tr(
                    "Table {table}, row {row}, column {column}", table=table, row=row, column=column
                )
            case PlaceKind.PARAGRAPH, (number,):
                return tr("Paragraph {number}", number=number)
            case PlaceKind.TEXT_BOX, _:
                return tr("Text box")
            case PlaceKind.NOTE, _:
                return tr("Footnote")
        return tr("Header or footer")


class Block(NamedTuple):
    """A paragraph, or one printed line of a page. Its text has no line break."""

    text: str
    part: Part = Part.BODY
    cell: TableCell | None = None
    underlined: Sequence[Span] = ()
    numbered: bool = False  # Word prints a number before it, which is not in the text
    page: int = 0  # counted from 1; 0 where the format has no fixed pages
    box: Box | None = None
    confidence: float | None = None  # None unless the text was recognised in a picture
    number: str = ""  # what Word prints before a numbered block, where the file tells
    merged: tuple[int, int] = (1, 1)  # the rows and columns that its cell covers
    centred: bool = False

    @property
    def wraps(self) -> bool:
        """Whether it is a printed line that is full, so that its sentence runs on below."""
        return bool(self.box and self.box.right > _FULL_LINE and self.part is Part.BODY)

    def part_of_box(self, span: Span) -> Box:
        """About where some of its characters are, taking a Chinese one for two Latin ones."""
        box = self.box or Box(0, 0, 1, 1)
        widths = [0, *accumulate(1 if character.isascii() else 2 for character in self.text)]
        shares = (widths[min(max(at, 0), len(self.text))] / max(widths[-1], 1) for at in span)
        left, right = (box.left + share * (box.right - box.left) for share in shares)
        return box._replace(left=left, right=right)


class Seal(NamedTuple):
    """A red seal that was seen, with its place where the format has pages."""

    page: int = 0
    box: Box | None = None


def is_page_number(text: str) -> bool:
    """Whether a line in a margin says nothing but which page this is."""
    return _PAGE_NUMBER.fullmatch(text) is not None


@dataclass(frozen=True)
class Document:
    blocks: Sequence[Block]
    turns: Sequence[int] = ()  # for each page, the anticlockwise quarter turns that set it upright
    seals: Sequence[Seal] | None = None  # None where this kind of copy could not show one

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls([Block(line) for line in text.splitlines()])

    @classmethod
    def of_pages(cls, pages: Sequence["Document"]) -> Self:
        """One document from several of one page each."""
        numbered = list(enumerate(pages, 1))
        seals = [seal._replace(page=n) for n, page in numbered for seal in page.seals or ()]
        return cls(
            [block._replace(page=n) for n, page in numbered for block in page.blocks],
            tuple(page.turns[0] for page in pages),
            seals if seals or all(page.seals is not None for page in pages) else None,
        )

    def page(self, number: int) -> "Document":
        """One page as a document of its own."""
        return Document(
            [block._replace(page=1) for block in self.blocks if block.page == number],
            (self.turns[number - 1],),
            self.seals and [seal._replace(page=1) for seal in self.seals if seal.page == number],
        )

    @cached_property
    def text(self) -> str:
        """One line for each block. Every span in a finding points into this."""
        return "\n".join(block.text for block in self.blocks)

    @cached_property
    def starts(self) -> list[int]:
        return [0, *accumulate(len(block.text) + 1 for block in self.blocks)][:-1]

    @cached_property
    def printed(self) -> bool:
        """Whether lines break where the page ends, and not where the writer chose."""
        return any(block.page for block in self.blocks)

    @cached_property
    def scanned(self) -> bool:
        return any(block.confidence is not None for block in self.blocks)

    def line_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def block_at(self, offset: int) -> Block:
        return self.blocks[self.line_at(offset)]

    def blocks_in(self, span: Span) -> Sequence[Block]:
        return self.blocks[self.line_at(span[0]) : self.line_at(max(span[0], span[1] - 1)) + 1]

    def boxes(self, span: Span, page: int) -> list[Box]:
        """Where a span stands on one page, line by line."""
        first = self.line_at(max(span[0], 0))
        return [
            block.part_of_box((span[0] - self.starts[line], span[1] - self.starts[line]))
            for line, block in enumerate(self.blocks_in((max(span[0], 0), span[1])), first)
            if block.box and block.page == page
        ]

    def place(self, offset: int) -> Place:
        return self._places[self.line_at(offset)]

    @cached_property
    def _places(self) -> list[Place]:
        places: list[Place] = []
        paragraphs, lines = 0, Counter[int]()
        for before, block in zip([Block(""), *self.blocks], self.blocks, strict=False):
            if block.page:
                lines[block.page] += not _side_by_side(before, block)
                places.append(Place(PlaceKind.PAGE, (block.page, lines[block.page])))
            elif block.part is not Part.BODY:
                places.append(Place(PlaceKind(block.part.value)))
            elif block.cell:
                places.append(Place(PlaceKind.CELL, tuple(block.cell)))
            else:
                places.append(Place(PlaceKind.PARAGRAPH, (paragraphs + 1,)))
                paragraphs += bool(block.text.strip())
        return places

    def to_json(self) -> str:
        blocks = [
            {name: value for name, value in block._asdict().items() if value != _PLAIN.get(name)}
            for block in self.blocks
        ]
        fields = {"blocks": blocks, "turns": self.turns, "seals": self.seals}
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> Self:
        fields = json.loads(stored)
        seals = fields.get("seals")
        return cls(
            [_block(**block) for block in fields["blocks"]],
            tuple(fields["turns"]),
            seals and [Seal(page, box and Box(*box)) for page, box in seals],
        )


_PLAIN = Block._field_defaults


def _side_by_side(left: Block, right: Block) -> bool:
    if not (left.box and right.box and left.page == right.page):
        return False
    return left.box.top < right.box.middle < left.box.bottom


def _block(**fields: Any) -> Block:
    block = Block(**fields)
    return block._replace(
        part=Part(block.part),
        cell=block.cell and TableCell(*block.cell),
        box=block.box and Box(*block.box),
        merged=(block.merged[0], block.merged[1]),
        underlined=tuple((start, end) for start, end in block.underlined),
    )
