"""Web pages, which many systems export under the name .doc."""

import re
from typing import TypeAlias

from lxml import etree

from matchdesk.documents.readers import symbols
from matchdesk.documents.readers.flow import GRID, Extent, Flow, Look, assemble
from matchdesk.text.document import Document

Element: TypeAlias = etree._Element

_PARAGRAPHS = {"p", "div", "li", "dt", "dd", "pre", "center", "caption", "blockquote", "section"}
_PARAGRAPHS |= {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "table"}
_UNSHOWN = {"head", "title", "script", "style", "xml", "template", "del", "s", "strike"}
_HIDDEN = re.compile("display:none|line-through|visibility:hidden")
_UNDERLINED = re.compile("text-decoration[^;]*underline|border-bottom:(?!none|0)")
_FONT = re.compile(r"(?<!-)font-family:([^;,]*)")
# How Word and LibreOffice mark what a web page has no place for.
_STORY = re.compile("(?:^|mso-element:)(header|footer)|(?: sd|mso-element:)(?:foot|end)note")
_NOTE_MARK = re.compile("^sd(?:foot|end)note|mso-(?:foot|end)note-id")
_COLLAPSING = re.compile(r"[ \t\r\n]+")
_EMPTY_INPUT = "____"
_WIDEST = 1000


def read_html(text: str) -> Document:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    walker = _Walker()
    if (root := etree.fromstring(text.encode(), parser)) is not None:
        walker.element(root, Look(), 0)
    return assemble(walker.body, [walker.margins], [walker.notes])


class _Walker:
    def __init__(self) -> None:
        self.body, self.margins, self.notes = Flow(), Flow(), Flow()
        self._flow = self.body

    def element(self, element: Element, look: Look, depth: int) -> None:
        tag, style = str(element.tag), re.sub(r"\s", "", element.get("style", "").lower())
        if tag in _UNSHOWN or _HIDDEN.search(style) or element.get("type") == "hidden":
            return
        role = f"{element.get('title')} {element.get('id')} {style}"
        if tag == "div" and self._flow is self.body and (story := _STORY.search(role)):
            self._flow = self.margins if story[1] else self.notes
            self._content(element, look, 0)
            self._end_line(0)
            self._flow = self.body
        elif tag != "a" or not _NOTE_MARK.search(f"{element.get('class')} {style}"):
            self._shown(element, style, look, depth)

    def _shown(self, element: Element, style: str, look: Look, depth: int) -> None:
        if (tag := element.tag) in _PARAGRAPHS:
            self._end_line(depth)
        elif tag == "u" or _UNDERLINED.search(style):
            look = look._replace(underlined=True)
        if font := _FONT.search(style):
            look = look._replace(font=font[1].strip("\"'"))
        look = look._replace(font=element.get("face", look.font))
        if tag == "table":
            self._table(element, look, depth + 1)
        elif tag == "br":
            self._flow.end_paragraph(depth)
        elif tag in ("input", "select"):
            self._flow.write(_control(element), look)
        else:
            self._content(element, look, depth)
        if tag in _PARAGRAPHS:
            centred = "text-align:center" in style or element.get("align") == "center"
            self._end_line(depth, "" if tag == "li" else None, centred)

    def _content(self, parent: Element, look: Look, depth: int) -> None:
        if parent.tag == "pre":
            for line in "".join(parent.itertext()).splitlines():
                self._flow.write(line, look)
                self._flow.end_paragraph(depth)
            return
        self._text(parent.text, look)
        for child in parent:
            self.element(child, look, depth)
            self._text(child.tail, look)

    def _text(self, text: str | None, look: Look) -> None:
        # Word shows a run of spaces as it was typed, and a blank is often no more than that.
        shown = _COLLAPSING.sub(lambda run: " " if "\n" in run[0] else run[0], text or "")
        if not (self._flow.line or look.underlined):
            shown = shown.lstrip(" \t")
        self._flow.write(shown.replace("\xa0", " "), look)

    def _end_line(self, depth: int, number: str | None = None, centred: bool = False) -> None:
        if self._flow.line:
            self._flow.end_paragraph(depth, number, centred)

    def _table(self, table: Element, look: Look, depth: int) -> None:
        # A table holds only rows, but Word shows stray text rather than lose it.
        for stray in table.xpath("*[not(descendant-or-self::tr)]"):
            self.element(stray, look, depth - 1)
        self._end_line(depth - 1)
        hanging: dict[int, tuple[int, int]] = {}  # by column: the width, and the rows still to go
        for row in table.xpath("tr | *[not(self::table)]/tr"):
            cells, column, extents = row.xpath("td | th")[::-1], 0, []
            while cells or column in hanging:
                if continues := column in hanging:
                    width, rows = hanging.pop(column)
                else:
                    cell = cells.pop()
                    width, rows = _span(cell, "colspan"), _span(cell, "rowspan")
                    self._content(cell, look, depth)
                    self._end_line(depth)
                if rows > 1:
                    hanging[column] = width, rows - 1
                self._flow.end_cell(depth)
                extents.append(Extent(GRID * column, GRID * (column + width), continues))
                column += width
            self._flow.end_row(depth, extents)
        self._flow.end_table(depth)


def _span(cell: Element, name: str) -> int:
    stated = cell.get(name, "").strip()
    return min(max(int(stated), 1), _WIDEST) if stated.isdecimal() else 1


def _control(element: Element) -> str:
    if element.get("type") in ("checkbox", "radio"):
        return symbols.check_box("checked" in element.attrib)
    options = element.xpath(".//option[@selected]") or element.xpath(".//option")
    shown = options[0].text if options else element.get("value")
    return " ".join((shown or _EMPTY_INPUT).split())
