"""Word's XML formats, read as they would print with every tracked change accepted."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias

from lxml import etree

from matchdesk.documents.readers import limits, symbols
from matchdesk.documents.readers.flow import GRID, Extent, Flow, Look, assemble
from matchdesk.documents.readers.numbering import Numbering
from matchdesk.documents.readers.package import WordPackage
from matchdesk.text.document import Document

Element: TypeAlias = etree._Element

_OFF = {"0", "false", "off", "none"}
_SPECIAL_RUNS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_SKIPPED = {"pPr", "rPr", "tblPr", "tblGrid", "trPr", "tcPr", "sectPr", "sdtPr"}
_SKIPPED |= {"del", "moveFrom", "Fallback"}  # Fallback repeats a text box for old readers
_HIDING = {"vanish", "strike", "dstrike"}
_PHOTOS = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff")


def read_docx(package: WordPackage, read_embedded: Callable[[bytes], Document]) -> Document:
    """`read_embedded` reads a file that the document holds in place of some paragraphs."""
    if not package.main or _name(root := package.xml(package.main)) != "document":
        raise limits.unsupported()

    def parts(*kinds: str) -> Iterator[Element]:
        return map(package.xml, package.related(package.main or "", *kinds))

    links = package.links(package.main)
    chunks = {k.id: read_embedded(package.read(k.part)) for k in links if k.kind == "aFChunk"}
    listed = root.find(".//{*}numPr") is not None
    numbering = Numbering(next(parts("numbering"), None) if listed else None)
    styles = parts("styles") if root.find(".//{*}rStyle") is not None else ()
    walker = _Walker(root, numbering, styles, chunks)
    return assemble(
        walker.story(root),
        map(walker.story, parts("header", "footer")),
        map(walker.story, parts("footnotes", "endnotes")),
    )


def read_word_2003(root: Element) -> Document:
    """The single XML file that many systems export under the name .doc."""
    walker = _Walker(root, Numbering(), root.iterchildren("{*}styles"), {})
    return assemble(
        walker.story(next(root.iterchildren("{*}body"), root)),
        map(walker.story, root.iter("{*}hdr", "{*}ftr")),
        map(walker.story, root.iter("{*}footnote", "{*}endnote")),
    )


def photos(package: WordPackage) -> list[str]:
    """The embedded pictures, in the order in which they were added."""
    names = package.related(package.main or "", "image")
    return sorted((name for name in names if name.endswith(_PHOTOS)), key=lambda n: (len(n), n))


class _Walker:
    def __init__(
        self,
        root: Element,
        numbering: Numbering,
        styles: Iterable[Element],
        chunks: Mapping[str, Document],
    ) -> None:
        # Strict, transitional and 2003 files differ mostly in this namespace.
        self._w = f"{{{etree.QName(root).namespace}}}"
        self._numbering, self._chunks = numbering, chunks
        self._prompts: set[Element] = set()
        self._styles: dict[str, Look] = {}
        for style in (style for part in styles for style in part):
            for properties in style.iterchildren(self._w + "rPr"):
                self._styles[style.get(self._w + "styleId")] = self._look(properties)

    def story(self, parent: Element) -> Flow:
        for shown in parent.iter(self._w + "showingPlcHdr"):
            control = shown.getparent().getparent()
            if shown.get(self._w + "val") not in _OFF and control.find("*/{*}checkbox") is None:
                self._prompts.update(control.iter(self._w + "t"))
        flow = Flow()
        self._content(parent, flow, 0)
        return flow

    def _content(self, parent: Element, flow: Flow, depth: int) -> None:
        for element in self._within(parent, "p", "tbl", "altChunk"):
            if (name := _name(element)) == "p":
                self._paragraph(element, flow, depth)
            elif name == "tbl":
                self._table(element, flow, depth + 1)
            else:
                self._chunk(element, flow, depth)

    def _within(self, parent: Element, *names: str) -> Iterator[Element]:
        """The nearest descendants of these names, through content controls and insertions."""
        for child in parent:
            if (name := _name(child)) in names:
                yield child
            elif name not in _SKIPPED:
                yield from self._within(child, *names)

    def _setting(self, element: Element, *path: str) -> str | None:
        """The value of a property: empty if it is simply present, None if absent."""
        for name in path:
            if (element := next(element.iterchildren(self._w + name), None)) is None:
                return None
        return str(element.get(self._w + "val", ""))

    def _chunk(self, element: Element, flow: Flow, depth: int) -> None:
        for link in element.values():
            if link in self._chunks:
                flow.include(self._chunks[link].blocks, depth)

    def _table(self, table: Element, flow: Flow, depth: int) -> None:
        for row in self._within(table, "tr"):
            edge, extents = GRID * int(self._setting(row, "trPr", "gridBefore") or 0), []
            for cell in self._within(row, "tc"):
                self._content(cell, flow, depth)
                flow.end_cell(depth)
                width = GRID * int(self._setting(cell, "tcPr", "gridSpan") or 1)
                merges = {self._setting(cell, "tcPr", name) for name in ("vMerge", "vmerge")}
                extents.append(Extent(edge, edge + width, bool(merges & {"", "continue"})))
                edge += width
            flow.end_row(depth, extents, deleted=self._setting(row, "trPr", "del") is not None)
        flow.end_table(depth)

    def _paragraph(self, element: Element, flow: Flow, depth: int) -> None:
        for child in self._within(element, "r", "altChunk"):
            if _name(child) == "r":
                self._run(child, flow)
            else:
                self._chunk(child, flow, depth)
        number = None
        if (name := self._setting(element, "pPr", "numPr", "numId")) not in (None, "0"):
            level = int(self._setting(element, "pPr", "numPr", "ilvl") or 0)
            number = self._numbering.next(name or "", level)
        flow.end_paragraph(depth, number, self._setting(element, "pPr", "jc") == "center")

    def _run(self, run: Element, flow: Flow) -> None:
        look = Look()
        for child in run:
            if (name := _name(child)) == "rPr":
                look = self._look(child)
            elif name == "fldChar":
                self._field(child, flow, look)
            elif look.hidden:
                continue
            elif name in ("br", "cr"):
                flow.break_line()
            elif name in ("drawing", "pict", "AlternateContent"):
                for text_box in self._within(child, "txbxContent"):
                    flow.add_text_box(self.story(text_box))
            elif name == "ruby":
                for base in child.iterfind("{*}rubyBase/{*}r"):
                    self._run(base, flow)
            else:
                flow.write(self._text(name, child), look)

    def _look(self, properties: Element) -> Look:
        underlined, hidden, font = False, False, ""
        for mark in properties:
            if (name := _name(mark)) == "rFonts":
                font = mark.get(self._w + "ascii") or mark.get(self._w + "hAnsi", "")
            elif name == "rStyle":
                underlined, hidden, font = self._styles.get(mark.get(self._w + "val"), Look())
            elif name == "u":
                underlined = mark.get(self._w + "val") not in _OFF
            elif name in _HIDING:
                hidden = hidden or mark.get(self._w + "val") not in _OFF
        return Look(underlined, hidden, font)

    def _text(self, name: str, element: Element) -> str:
        if name in ("t", "instrText"):
            text = str(element.text or "").replace("\n", " ")
            return symbols.blank_for(text) if element in self._prompts else text
        if name == "sym":
            code = int(element.get(self._w + "char", "20"), 16)
            return symbols.symbol(code, element.get(self._w + "font", ""))
        return _SPECIAL_RUNS.get(name, "")

    def _field(self, mark: Element, flow: Flow, look: Look) -> None:
        kind = mark.get(self._w + "fldCharType")
        if kind == "begin":
            flow.begin_field()
            flow.set_field(self._form_field(mark))
        elif kind == "separate":
            flow.separate_field()
        elif kind == "end":
            flow.end_field(look)
        else:
            flow.write(self._form_field(mark), look)

    def _form_field(self, mark: Element) -> str:
        if (box := mark.find("*/{*}checkBox")) is not None:
            states = (self._setting(box, name) for name in ("checked", "default"))
            return symbols.check_box(next((s not in _OFF for s in states if s is not None), False))
        if (menu := mark.find("*/{*}ddList")) is not None:
            entries = [entry.get(self._w + "val", "") for entry in menu.iter("{*}listEntry")]
            chosen = int(self._setting(menu, "result") or self._setting(menu, "default") or 0)
            return "".join(entries[chosen : chosen + 1])
        return ""


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
