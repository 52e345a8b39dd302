"""Word 97-2003 files, and WPS files, which have the same format.

Structures and numbers are named as in Microsoft's "[MS-DOC]: Word (.doc) Binary File Format".
"""

import io
import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import accumulate, pairwise
from struct import unpack_from
from typing import NamedTuple

import olefile  # type: ignore[import-untyped]

from matchdesk.documents.readers import limits, symbols
from matchdesk.documents.readers.flow import Extent, Flow, Look, assemble
from matchdesk.text.document import Document

_WORD_97 = 0xC0  # the first nFib of this format
_ENCRYPTED, _SECOND_TABLE = 0x100, 0x200
_PAGE = 512
_UNSET = 25  # the iRes of a form field that still has its default
_CONTROL = re.compile("([\0-\x08\x0a-\x1f])")


class _Fc(IntEnum):
    """Places in FibRgFcLcb97."""

    CHARACTER_PAGES = 12
    PARAGRAPH_PAGES = 13
    FONTS = 15
    PIECES = 33
    SHAPES = 40
    TEXT_BOXES = 56


class _Sprm(IntEnum):
    DELETED = 0x0800
    FIELD_DATA = 0x0806
    STRIKE = 0x0837
    VANISH = 0x083C
    DOUBLE_STRIKE = 0x2A53
    UNDERLINE = 0x2A3E
    FONT = 0x4A4F
    DATA_OFFSET = 0x6A03
    SYMBOL = 0x6A09
    ALIGNMENT = 0x2403
    IN_TABLE = 0x2416
    ROW_END = 0x2417
    INNER_CELL_END = 0x244B
    INNER_ROW_END = 0x244C
    LIST = 0x460B
    HUGE = 0x6646
    DEPTH = 0x6649
    CELLS = 0xD608


_HIDING = (_Sprm.DELETED, _Sprm.STRIKE, _Sprm.VANISH, _Sprm.DOUBLE_STRIKE)

Properties = dict[int, bytes]


class _Piece(NamedTuple):
    """Characters that are stored together."""

    start: int
    end: int
    offset: int
    width: int  # bytes for each


def read_doc(data: bytes) -> Document:
    if "EncryptedPackage".encode("utf-16-le") in data:  # a locked docx is wrapped in this format
        raise limits.encrypted()
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        if not file.exists("WordDocument"):
            raise limits.unsupported()
        main = file.openstream("WordDocument").read()
        version, flags = unpack_from("<2xH6xH", main)
        if flags & _ENCRYPTED:
            raise limits.encrypted()
        if version < _WORD_97:
            raise limits.unsupported()
        table = file.openstream("1Table" if flags & _SECOND_TABLE else "0Table").read()
        extra = file.openstream("Data").read() if file.exists("Data") else b""
    return _Reader(main, table, extra).document()


class _Reader:
    def __init__(self, main: bytes, table: bytes, extra: bytes) -> None:
        self._main, self._table, self._extra = main, table, extra
        self._pieces = list(_pieces(self._structure(_Fc.PIECES)))
        self._fonts = list(_fonts(self._structure(_Fc.FONTS)))
        self._characters = _Formatting(main, self._structure(_Fc.CHARACTER_PAGES), False)
        self._paragraphs = _Formatting(main, self._structure(_Fc.PARAGRAPH_PAGES), True)
        self._anchored: dict[int, Flow] = {}

    def document(self) -> Document:
        lengths = unpack_from("<8I", self._main, 0x4C)
        limits.check_characters(sum(lengths) // 2)  # which counts hidden text and field codes
        stories = pairwise(accumulate(lengths, initial=0))
        body, footnotes, headers, _, _, endnotes, boxes, header_boxes = stories
        anchors = {shape[:4]: at for at, _, shape in _plc(self._structure(_Fc.SHAPES), 26)}
        for start, end, box in _plc(self._structure(_Fc.TEXT_BOXES), 22)[:-1]:
            if box[14:18] in anchors:
                self._anchored[anchors[box[14:18]]] = self._story(boxes[0] + start, boxes[0] + end)
        return assemble(
            self._story(*body),
            [self._story(*headers), self._story(*header_boxes)],
            [self._story(*footnotes), self._story(*endnotes)],
        )

    def _structure(self, which: _Fc) -> bytes:
        start, size = unpack_from("<II", self._main, 0x9A + 8 * which)
        return self._table[start : start + size]

    def _story(self, start: int, end: int) -> Flow:
        flow = Flow()
        for piece in self._pieces:
            at = max(start, piece.start)
            while at < min(end, piece.end):
                offset = piece.offset + (at - piece.start) * piece.width
                properties, until = self._characters.at(offset)
                count = min(max((until - offset) // piece.width, 1), end - at, piece.end - at)
                stored = self._main[offset : offset + count * piece.width]
                text = stored.decode("utf-16-le" if piece.width == 2 else "cp1252", "replace")
                self._run(flow, text, properties, at, piece)
                at += count
        return flow

    def _run(self, flow: Flow, text: str, properties: Properties, at: int, piece: _Piece) -> None:
        hidden = any(_number(properties, sprm) & 1 for sprm in _HIDING)
        font = self._font(_number(properties, _Sprm.FONT)) if _Sprm.FONT in properties else ""
        look = Look(bool(_number(properties, _Sprm.UNDERLINE)), hidden, font)
        for part in filter(None, _CONTROL.split(text)):
            if part in "\r\x07\x0c":
                self._end(flow, part, piece.offset + (at - piece.start) * piece.width)
            elif _CONTROL.match(part):
                self._control(flow, part, at, look, properties)
            elif _Sprm.SYMBOL in properties:
                face, code = unpack_from("<HH", properties[_Sprm.SYMBOL])
                flow.write(symbols.symbol(code, self._font(face)) * len(part), look)
            else:
                flow.write(part, look)
            at += len(part.encode("utf-16-le")) // 2

    def _control(self, flow: Flow, mark: str, at: int, look: Look, properties: Properties) -> None:
        match mark:
            case "\x13":
                flow.begin_field()
            case "\x14":
                flow.separate_field()
            case "\x15":
                flow.end_field(look._replace(hidden=False))
            case "\x01" if _number(properties, _Sprm.FIELD_DATA):
                flow.set_field(_form_field(self._extra, _number(properties, _Sprm.DATA_OFFSET)))
            case "\x08" if at in self._anchored:
                flow.add_text_box(self._anchored[at])
            case "\x0b" | "\x0e" if not look.hidden:
                flow.break_line()
            case "\x1e":
                flow.write("-", look)

    def _end(self, flow: Flow, mark: str, offset: int) -> None:
        """A paragraph's properties are those of its last character."""
        properties, _ = self._paragraphs.at(offset)
        if _Sprm.HUGE in properties:
            start = _number(properties, _Sprm.HUGE) + 2
            (size,) = unpack_from("<H", self._extra, start - 2)
            properties = properties | _properties(self._extra[start : start + size])
        depth = _number(properties, _Sprm.DEPTH) or _number(properties, _Sprm.IN_TABLE)
        if _number(properties, _Sprm.ROW_END) or _number(properties, _Sprm.INNER_ROW_END):
            flow.end_row(depth, _extents(properties.get(_Sprm.CELLS, b"\0\0\0")))
            return
        number = "" if 0 < _number(properties, _Sprm.LIST) < 0x7FF else None
        flow.end_paragraph(depth, number, _number(properties, _Sprm.ALIGNMENT) == 1)
        if mark == "\x07" or _number(properties, _Sprm.INNER_CELL_END):
            flow.end_cell(depth)

    def _font(self, index: int) -> str:
        return "".join(self._fonts[index : index + 1])


class _Formatting:
    """The properties of the characters or the paragraphs, by offset. They are kept in pages."""

    def __init__(self, main: bytes, listing: bytes, paragraphs: bool) -> None:
        self._ends: list[int] = []
        self._stored: list[bytes] = []
        self._parsed = cache(_properties)
        for _, _, number in _plc(listing, 4):
            start = (int.from_bytes(number, "little") & 0x3FFFFF) * _PAGE
            page = main[start : start + _PAGE]
            self._ends += unpack_from(f"<{page[-1]}I", page, 4)
            for run in range(page[-1]):
                at = 2 * page[4 * (page[-1] + 1) + run * (13 if paragraphs else 1)]
                if not at:
                    self._stored.append(b"")
                elif not paragraphs:
                    self._stored.append(page[at + 1 : at + 1 + page[at]])
                elif page[at]:  # the first two bytes of a paragraph's are its style
                    self._stored.append(page[at + 3 : at + 2 * page[at]])
                else:
                    self._stored.append(page[at + 4 : at + 2 + 2 * page[at + 1]])

    def at(self, offset: int) -> tuple[Properties, int]:
        """With the offset at which they end."""
        index = bisect_right(self._ends, offset)
        if index == len(self._ends):
            return {}, limits.FILE_BYTES
        return self._parsed(self._stored[index]), self._ends[index]


def _plc(data: bytes, size: int) -> list[tuple[int, int, bytes]]:
    """Ranges, each with `size` bytes about it."""
    count = max(len(data) - 4, 0) // (4 + size)
    first = 4 * (count + 1)
    bounds = pairwise(unpack_from(f"<{count + 1}I", data) if count else ())
    return [
        (start, end, data[first + size * n : first + size * (n + 1)])
        for n, (start, end) in enumerate(bounds)
    ]


def _pieces(clx: bytes) -> Iterator[_Piece]:
    at = 0
    while clx[at] == 1:
        at += 3 + unpack_from("<H", clx, at + 1)[0]
    reached = 0
    for start, end, descriptor in _plc(clx[at + 5 :], 8):
        if start != reached or end < start:
            raise limits.damaged()
        (offset,), reached = unpack_from("<2xI", descriptor), end
        narrow = offset >> 30 & 1
        yield _Piece(start, end, (offset & 0x3FFFFFFF) >> narrow, 2 - narrow)


def _fonts(table: bytes) -> Iterator[str]:
    at = 4
    while at < len(table):
        yield table[at + 40 : at + 1 + table[at]].decode("utf-16-le", "replace").partition("\0")[0]
        at += 1 + table[at]


def _properties(stored: bytes) -> Properties:
    properties, at = {}, 0
    while at + 2 < len(stored):
        (sprm,), at = unpack_from("<H", stored, at), at + 2
        if sprm == _Sprm.CELLS:
            size, at = max(int.from_bytes(stored[at : at + 2], "little") - 1, 0), at + 2
        elif not (size := (1, 1, 2, 4, 2, 2, 0, 3)[sprm >> 13]):
            size, at = stored[at], at + 1
        properties[sprm], at = stored[at : at + size], at + size
    return properties


def _number(properties: Properties, sprm: _Sprm) -> int:
    return int.from_bytes(properties.get(sprm, b""), "little")


def _extents(cells: bytes) -> list[Extent]:
    edges = unpack_from(f"<{cells[0] + 1}h", cells, 1)
    flags = cells[1 + 2 * len(edges) :: 20].ljust(len(edges), b"\0")
    return [Extent(*edge, flags[n] >> 5 & 3 == 1) for n, edge in enumerate(pairwise(edges))]


def _form_field(data: bytes, offset: int) -> str:
    """What the FFData of a check box or a drop-down list shows."""
    at = offset + 0x44
    version, bits, name = unpack_from("<IH4xH", data[at : at + 12].ljust(12, b"\0"))
    kind, state = bits & 3, bits >> 2 & 31
    if version != 0xFFFFFFFF or not kind:
        return ""
    at += 14 + 2 * name
    state = unpack_from("<H", data, at)[0] if state == _UNSET else state
    if kind == 1:
        return symbols.check_box(bool(state))
    at += 2
    for _ in range(5):  # its format, help texts and macros
        at += 4 + 2 * unpack_from("<H", data, at)[0]
    if state >= unpack_from("<2xH", data, at)[0]:
        return ""
    at += 6
    for _ in range(state):
        at += 2 + 2 * unpack_from("<H", data, at)[0]
    return data[at + 2 : at + 2 + 2 * unpack_from("<H", data, at)[0]].decode("utf-16-le", "replace")
