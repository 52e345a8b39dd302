"""PDF pages: their own text where they have some, else what OCR reads in their picture."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, create_string_buffer
from dataclasses import dataclass, replace
from statistics import mode
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from matchdesk.documents.readers import limits, scans, stamps, symbols
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.text.document import Block, Box, Document, Part, Seal

_PDFIUM_LOCK = threading.RLock()  # PDFium is not thread-safe
_FOOTER_ZONE = 0.12
_STAMPED_CHARACTERS = 100  # a watermark, or answers typed onto a scanned form
_GLYPHS_THAT_VOTE = 100
_THICKEST_RULE = 2.0  # points


class _Glyph(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float


@dataclass
class _Line:
    glyphs: list[_Glyph]
    left: float
    bottom: float
    right: float
    top: float

    def level_with(self, other: "_Glyph | _Line") -> bool:
        return self.bottom < (other.bottom + other.top) / 2 < self.top

    def take(self, *glyphs: _Glyph) -> None:
        self.glyphs += glyphs
        self.left = min(self.left, *(glyph.left for glyph in glyphs))
        self.right = max(self.right, *(glyph.right for glyph in glyphs))


def read_pdf(data: bytes, job: Job) -> Document:
    pages: list[Document] = []
    with _opened(data) as pdf:
        with _PDFIUM_LOCK:
            count = len(pdf)
        limits.check_pages(count)
        for index in job.track(tr("Reading pages"), range(count)):
            pages.append(_read_page(pdf, index))
            limits.check_characters(sum(len(page.text) for page in pages))
    return Document.of_pages(pages)


def _read_page(pdf: pdfium.PdfDocument, index: int) -> Document:
    with _page(pdf, index) as page:
        typed, turns = _typed_blocks(page)
        if not _is_scan(page, typed):
            seals = []
            if any("章" in block.text for block in typed):
                small = _render(page, stamps.LONG_SIDE).rotate(90 * turns, expand=True)
                seals = [Seal(1, box) for box in stamps.find_seals(small)]
            return Document(typed, (turns,), seals)
        picture = _render(page)
    scan = scans.read_page(picture)
    stamped = [block for block in typed if _at_edge(block)] if scan.turns == (turns,) else []
    return replace(scan, blocks=[_as_margin(block, stamped) for block in scan.blocks])


def pdf_page(data: bytes, index: int) -> Image.Image:
    with _opened(data) as pdf, _page(pdf, index) as page:
        return _render(page)


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _PDFIUM_LOCK:
            pdf = pdfium.PdfDocument(data)
            pdf.init_forms()
        try:
            yield pdf
        finally:
            with _PDFIUM_LOCK:
                pdf.close()
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (limits.encrypted() if locked else limits.damaged()) from error


@contextmanager
def _page(pdf: pdfium.PdfDocument, index: int) -> Iterator[pdfium.PdfPage]:
    """The page with its form fields and typed notes made part of its text."""
    with _PDFIUM_LOCK:
        page = pdf[index]
        if raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
            page.close()
            page = pdf[index]
        try:
            yield page
        finally:
            page.close()


def _render(page: pdfium.PdfPage, long_side: int = scans.LONG_SIDE) -> Image.Image:
    picture: Image.Image = page.render(long_side / max(page.get_size())).to_pil()
    return picture.convert("RGB")


def _is_scan(page: pdfium.PdfPage, typed: list[Block]) -> bool:
    """A scanner may stamp a line on its picture, or hide its own reading behind it."""
    if not typed:
        return raw.FPDFPage_CountObjects(page) > 0  # type: ignore[no-any-return]
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    pictured = sum((r - x) * (t - y) for x, y, r, t in bounds) / (width * height)
    body = sum(len(block.text) for block in typed if not _at_edge(block))
    if pictured < (0.5 if body else 0.1):
        return False
    return body < _STAMPED_CHARACTERS or any(
        raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
    )


def _at_edge(block: Block) -> bool:
    return bool(block.box and not _FOOTER_ZONE < block.box.middle < 1 - _FOOTER_ZONE)


def _as_margin(read: Block, stamped: list[Block]) -> Block:
    """A line that was typed onto the edge of a scan is no part of the scanned paper."""
    level = (b.box and read.box and b.box.top < read.box.middle < b.box.bottom for b in stamped)
    return read._replace(part=Part.MARGIN) if any(level) else read


def _text_turns(text: pdfium.PdfTextPage) -> int:
    """The anticlockwise quarter turns that set most of the text upright, whatever /Rotate says."""
    count = text.count_chars()
    sample = range(0, count, count // _GLYPHS_THAT_VOTE + 1)
    drawn = (index for index in sample if not raw.FPDFText_IsGenerated(text, index))
    angles = (raw.FPDFText_GetCharAngle(text, index) for index in drawn)
    return int(mode([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0]))


def _turned(box: _Glyph, turns: int) -> _Glyph:
    for _ in range(turns):
        box = _Glyph(box.text, -box.top, box.left, -box.bottom, box.right)
    return box


def _typed_blocks(page: pdfium.PdfPage) -> tuple[list[Block], int]:
    """The lines of a page, and the quarter turns that set its picture upright."""
    text = page.get_textpage()
    limits.check_characters(text.count_chars())
    turns = _text_turns(text)
    _, x, y, right, top = _turned(_Glyph("", *page.get_bbox()), turns)
    width, height = right - x, top - y
    rules = [
        bounds
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        if (bounds := _turned(_Glyph("", *path.get_bounds()), turns)).top - bounds.bottom
        <= _THICKEST_RULE
    ]
    blocks = []
    for line in _in_reading_order(_lines(text, turns), y + height * _FOOTER_ZONE):
        spelt, *ends = _spelt(line, rules)
        across = [(edge - x) / width for edge in ends]
        down = [(top - edge) / height for edge in (line.top, line.bottom)]
        box = Box(*(round(edge, 4) for edge in (across[0], down[0], across[1], down[1])))
        blocks.append(Block(spelt, page=1, box=box))
    return blocks, (turns + page.get_rotation() // 90) % 4 if blocks else 0


def _lines(text: pdfium.PdfTextPage, turns: int) -> list[_Line]:
    """Runs of text in the order of drawing, which keeps the lines of a table cell together."""
    box, font = raw.FS_RECTF(), create_string_buffer(128)
    lines: list[_Line] = []
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        character = "-" if code == 2 else chr(code)  # PDFium's mark for a hyphen that ends a line
        if character.isspace() or 0xD800 <= code <= 0xDFFF:
            continue
        raw.FPDFText_GetLooseCharBox(text, index, byref(box))
        if code in symbols.CODES:
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            character = symbols.in_font(character, font.value.decode("latin-1"))
        glyph = _turned(_Glyph(character, box.left, box.bottom, box.right, box.top), turns)
        if lines and lines[-1].level_with(glyph):
            lines[-1].take(glyph)
        else:
            lines.append(_Line([glyph], *glyph[1:]))
    return lines


def _in_reading_order(drawn: list[_Line], footer_top: float) -> list[_Line]:
    """Answers typed onto a finished page are drawn last: move each to where it stands."""
    lines: list[_Line] = []
    for line in drawn:
        passed = [
            index
            for index, other in enumerate(lines)
            if footer_top < other.top < line.bottom
            and other.left < line.right
            and line.left < other.right
        ]
        level = [other for other in lines if other.level_with(line) and other.left <= line.left]
        host = max(level, key=lambda other: other.left, default=None)
        if host and (line.left < host.right or _answers(line, host, bool(passed))):
            host.take(*line.glyphs)
        else:
            lines.insert(passed[0] if passed else len(lines), line)
    return lines


def _answers(line: _Line, host: _Line, drawn_late: bool) -> bool:
    """Whether `line` is a value for the text to its left, and not the top of the next column."""
    if any(glyph.text in ":：" for glyph in line.glyphs):
        return False
    close = line.left - host.right < 3 * (host.top - host.bottom)
    return drawn_late or (close and host.glyphs[-1].text in ":：")


def _is_struck(glyph: _Glyph, rules: list[_Glyph]) -> bool:
    """As in a Word file, words that are struck through do not count."""
    return any(rule.left < (glyph.left + glyph.right) / 2 < rule.right for rule in rules)


def _spelt(line: _Line, rules: list[_Glyph]) -> tuple[str, float, float]:
    """The line's text, with spaces for its gaps and underscores for its bare ruled blanks.

    With where it starts and ends, those blanks included.
    """
    height = line.top - line.bottom
    under = [rule for rule in rules if -0.1 * height < rule.top - line.bottom < 0.3 * height]
    through = [rule for rule in rules if 0.3 * height < rule.bottom - line.bottom < 0.65 * height]
    written = [g for g in line.glyphs if g.text not in "_＿" and not _is_struck(g, through)]
    under += [glyph for glyph in line.glyphs if glyph.text in "_＿"]
    size = max((glyph.right - glyph.left for glyph in written), default=height) or 1
    start = min([line.left, *(r.left for r in under if r.right > line.left - size)])
    text, edge = "", start
    end = max([line.right, *(rule.right for rule in under if rule.left < line.right + size)])
    for glyph in [*sorted(written, key=lambda glyph: glyph.left), _Glyph("", end, 0, end, 0)]:
        if (gap := glyph.left - edge) > size / 4:
            ruled = sum(max(0, min(r.right, glyph.left) - max(r.left, edge)) for r in under)
            text += ("_" if ruled > size * 0.8 else " ") * min(round(2 * gap / size), 80)
        text, edge = text + glyph.text, glyph.right
    return text, start, end
