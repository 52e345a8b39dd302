"""Word files, read as they would print with every tracked change accepted.

The XML is walked here because a blank to fill in is often nothing but underlined spaces, a tab
or an empty cell, and libraries that extract text tidy those away.
"""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import office_oxide
from lxml import etree

from matchdesk.documents.readers import limits
from matchdesk.text.document import Block, Document, Part, Span, TableCell

_MARGIN_PART = re.compile(r"word/(header|footer)\d*\.xml")
_PAGE_NUMBER = re.compile(r"[\W\d第页共]*")
_OFF = {"0", "false", "off", "none"}
_SPECIAL_RUNS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_SKIPPED = {"pPr", "rPr", "tblPr", "tblGrid", "trPr", "tcPr", "sectPr", "sdtPr"}
_SKIPPED |= {"del", "moveFrom", "Fallback"}  # Fallback repeats a text box for old readers
# Wingdings and Wingdings 2 keep their boxes at these codes.
_SYMBOLS = {0xA3: "□", 0xA8: "□", 0x6F: "□", 0x71: "□", 0x52: "☑", 0xFE: "☑", 0x53: "☒"}
_SYMBOLS |= {0x54: "☒", 0xFD: "☒", 0x78: "☒", 0x50: "√", 0xFC: "√", 0xA2: "■", 0x6E: "■"}
_PRIVATE_SYMBOLS = {0xF000 + code: symbol for code, symbol in _SYMBOLS.items()}


def read_docx(archive: zipfile.ZipFile) -> Document:
    main = next(name for name in archive.namelist() if is_main_part(name))
    margins = sorted(filter(_MARGIN_PART.fullmatch, archive.namelist()))
    size = sum(archive.getinfo(name).file_size for name in [main, *margins])
    limits.check_size(size, limits.XML_BYTES)
    lines = dict.fromkeys(
        block.text
        for name in margins
        for block in _blocks(archive, name)
        if not _PAGE_NUMBER.fullmatch(block.text)
    )
    return Document([*_blocks(archive, main), *(Block(line, Part.MARGIN) for line in lines)])


def is_main_part(name: str) -> bool:
    return re.fullmatch(r"word/document\d*\.xml", name) is not None


def read_doc(data: bytes) -> Document:
    """Word 97 files, and WPS files, which have the same format."""
    with tempfile.TemporaryDirectory() as folder:
        converted = Path(folder, "converted.docx")
        try:
            office_oxide.Document.from_bytes(data, "doc").save_as(converted)
        except office_oxide.OfficeOxideError as error:
            locked = "encrypt" in str(error).lower()
            raise (limits.encrypted() if locked else limits.damaged()) from error
        return read_docx(zipfile.ZipFile(io.BytesIO(converted.read_bytes())))


def pictures(archive: zipfile.ZipFile) -> list[str]:
    """The embedded photos, in the order in which they were added."""
    photo = re.compile(r"word/media/.*\.(png|jpe?g|bmp|tiff?)", re.IGNORECASE)
    return sorted(filter(photo.fullmatch, archive.namelist()), key=lambda name: (len(name), name))


def _blocks(archive: zipfile.ZipFile, name: str) -> list[Block]:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(archive.read(name), parser)
    return list(_Walker(root).blocks(root, Part.BODY, None))


@dataclass
class _Line:
    text: str = ""
    underlined: list[Span] = field(default_factory=list)

    def add(self, text: str, underlined: bool) -> None:
        start = len(self.text)
        self.text += text
        if underlined and text:
            if self.underlined and self.underlined[-1][1] == start:
                start = self.underlined.pop()[0]
            self.underlined.append((start, len(self.text)))


class _Walker:
    def __init__(self, root: etree._Element) -> None:
        # Strict and transitional files differ only in this namespace.
        self._w = f"{{{etree.QName(root).namespace}}}"
        self._tables = 0

    def blocks(self, parent: etree._Element, part: Part, cell: TableCell | None) -> Iterator[Block]:
        for element in self._within(parent, "p", "tbl"):
            if _name(element) == "p":
                yield from self._paragraph(element, part, cell)
            else:
                yield from self._table(element, part)

    def _within(self, parent: etree._Element, *names: str) -> Iterator[etree._Element]:
        """The nearest descendants of these names, through content controls and insertions."""
        for child in parent:
            if (name := _name(child)) in names:
                yield child
            elif name not in _SKIPPED:
                yield from self._within(child, *names)

    def _setting(self, element: etree._Element, *path: str) -> str | None:
        """The value of a property: empty if it is simply present, None if absent."""
        found = element.find("/".join(self._w + name for name in path))
        return None if found is None else str(found.get(self._w + "val", ""))

    def _table(self, table: etree._Element, part: Part) -> Iterator[Block]:
        self._tables += 1
        number = self._tables
        for row_number, row in enumerate(self._within(table, "tr"), 1):
            if self._setting(row, "trPr", "del") is not None:
                continue
            column = 1 + int(self._setting(row, "trPr", "gridBefore") or 0)
            for cell in self._within(row, "tc"):
                blocks = list(self.blocks(cell, part, TableCell(number, row_number, column)))
                merged_upwards = self._setting(cell, "tcPr", "vMerge") in ("", "continue")
                if not merged_upwards:
                    yield from blocks
                column += int(self._setting(cell, "tcPr", "gridSpan") or 1)

    def _paragraph(
        self, element: etree._Element, part: Part, cell: TableCell | None
    ) -> Iterator[Block]:
        lines, text_boxes = [_Line()], []
        for run in self._within(element, "r"):
            text_boxes += self._add_run(run, lines)
        numbered = self._setting(element, "pPr", "numPr", "numId") not in (None, "0")
        for line in lines:
            yield Block(line.text, part, cell, tuple(line.underlined), numbered)
            numbered = False
        for text_box in text_boxes:
            yield from self.blocks(text_box, Part.TEXT_BOX, None)

    def _add_run(self, run: etree._Element, lines: list[_Line]) -> list[etree._Element]:
        """Add the run's text to `lines`, and return its text boxes."""
        underlined = False
        text_boxes: list[etree._Element] = []
        for child in run:
            name = _name(child)
            if name == "rPr":
                marks = child.iterchildren(
                    self._w + "u", self._w + "vanish", self._w + "strike", self._w + "dstrike"
                )
                on = {_name(mark) for mark in marks if mark.get(self._w + "val") not in _OFF}
                if on - {"u"}:  # hidden or struck out: a reader would not count it
                    break
                underlined = bool(on)
            elif name in ("br", "cr"):
                lines.append(_Line())
            elif name in ("drawing", "pict", "AlternateContent"):
                text_boxes += self._within(child, "txbxContent")
            else:
                lines[-1].add(self._text(name, child), underlined)
        return text_boxes

    def _text(self, name: str, element: etree._Element) -> str:
        if name == "t":
            return str(element.text or "").replace("\n", " ").translate(_PRIVATE_SYMBOLS)
        if name == "sym":
            code = int(element.get(self._w + "char", "20"), 16)
            if code >> 8 in (0, 0xF0):
                return _SYMBOLS.get(code & 0xFF, "")
            return chr(code) if chr(code).isprintable() else ""
        if name == "fldChar" and element.find(f".//{self._w}checkBox") is not None:
            state = self._setting(element, "ffData", "checkBox", "checked")
            if state is None:
                state = self._setting(element, "ffData", "checkBox", "default")
            return "□" if state is None or state in _OFF else "☑"
        return _SPECIAL_RUNS.get(name, "")


def _name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]
