"""Any upload to a `Document`. The reader is picked by content, since extensions lie."""

import email
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from matchdesk.documents.readers import archives, docx, limits, symbols
from matchdesk.documents.readers.package import WordPackage, parse_xml
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.text.document import Block, Document, Part, Seal

if TYPE_CHECKING:
    from PIL import Image

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|GIF8", re.S)
_OLE = b"\xd0\xcf\x11\xe0"
_RTF = re.compile(rb"(\xef\xbb\xbf)?\s*\{\\rtf")
_WORD_XML = re.compile(rb"<(\w+:)?(wordDocument|package)\s")
_MIME = re.compile(rb"(\xef\xbb\xbf)?\s*(?=([\w-]+:.*\n([ \t].*\n)*){0,9}?MIME-Version:)", re.I)
_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!|(html|head|meta|body|style|div|p|table|h\d)\b)", re.I)
_PAGE_NUMBER = re.compile(
    r"[-—–·.\s]*(第?\s*\d+\s*页?[\s/,，]*(共?\s*\d+\s*页?)?|[IVX]+)[-—–·.\s]*"
)
# lxml reports bad XML as a SyntaxError, and Pillow a bad picture as any of these.
_DAMAGE = (*archives.ERRORS, SyntaxError, RecursionError, OverflowError)
_HEAD = 8192  # bytes within which a format shows itself
_DEEPEST = 3  # Word files inside Word files
_MARGIN_ZONE = 0.11
_CAPTION_LENGTH = 20  # a Word file with less text than this only wraps its photos


def read_document(data: bytes, job: Job = UNWATCHED) -> Document:
    """Raises `UserError` with the cause if the file cannot be read."""
    limits.check_size(len(data))
    if not data:
        raise UserError(tr("The file is empty."))
    with _damage():
        document = _read(data, job)
    limits.check_characters(len(document.text))
    if not document.text.strip():
        raise UserError(tr("No text was found in the file."))
    if symbols.without_prompts(document.text) != document.text:
        blocks = [b._replace(text=symbols.without_prompts(b.text)) for b in document.blocks]
        document = replace(document, blocks=blocks)
    return _with_margins(document) if document.printed else document


def page_picture(data: bytes, page: int, turns: int) -> "Image.Image":
    """A page of a PDF or a scan, upright, as the boxes of its blocks measure it."""
    from matchdesk.documents.readers import pdf, scans

    with _damage():
        if _is_pdf(data):
            picture = pdf.pdf_page(data, page - 1)
        elif archives.is_archive(data):
            package = _package(data)
            embedded = package.read(docx.photos(package)[page - 1])
            picture = scans.picture_page(scans.open_picture(embedded), 0)
        else:
            picture = scans.picture_page(scans.open_picture(data), page - 1)
    return picture.rotate(90 * turns, expand=True)


def _package(data: bytes) -> WordPackage:
    if not data.startswith(b"PK"):
        raise limits.unsupported()
    return WordPackage.of_zip(archives.open_zip(io.BytesIO(data)))


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise limits.damaged() from error


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not archives.is_archive(data)


def _read(data: bytes, job: Job, depth: int = 0) -> Document:
    # Each reader is imported when needed: together they take most of a second.
    if depth > _DEEPEST:
        raise limits.damaged()
    if archives.is_archive(data):
        package = _package(data)
        return _read_ofd(data, job) if "ofd.xml" in package else _read_word(package, job, depth)
    if _is_pdf(data):
        from matchdesk.documents.readers.pdf import read_pdf

        return read_pdf(data, job)
    if _PICTURE.match(data):
        from matchdesk.documents.readers.scans import open_picture, page_count

        picture = open_picture(data)
        return _read_pictures([(picture, index) for index in range(page_count(picture))], job)
    if data.startswith(_OLE):
        from matchdesk.documents.readers.doc import read_doc

        return read_doc(data)
    return _read_markup(data, job, depth)


def _read_markup(data: bytes, job: Job, depth: int) -> Document:
    from matchdesk.documents.readers.rtf import read_rtf
    from matchdesk.documents.readers.web import read_html

    if _RTF.match(data):
        return read_rtf(data)
    if xml := _WORD_XML.search(data[:_HEAD]):
        limits.check_size(len(data), limits.XML_BYTES)
        if xml[2] == b"package":
            return _read_word(WordPackage.of_xml(parse_xml(data)), job, depth)
        return docx.read_word_2003(parse_xml(data))
    if mime := _MIME.match(data[:_HEAD]):  # a web page in one file with its pictures
        parts = email.message_from_bytes(data[mime.end() :]).walk()
        pages = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html")
        if not isinstance(page := next(pages, None), bytes):
            raise limits.unsupported()
        return read_html(_decoded(page))
    text = _decoded(data)
    if _HTML.match(text):
        return read_html(text)
    if text.lstrip().startswith("<?xml"):
        raise limits.unsupported()
    limits.check_characters(len(text))
    return Document.of_text(text)


def _read_word(package: WordPackage, job: Job, depth: int) -> Document:
    document = docx.read_docx(package, partial(_read, job=job, depth=depth + 1))
    if len("".join(document.text.split())) < _CAPTION_LENGTH and (photos := docx.photos(package)):
        from matchdesk.documents.readers.scans import open_picture

        limits.check_pages(len(photos))
        recognised = _read_pictures([(open_picture(package.read(name)), 0) for name in photos], job)
        return max(document, recognised, key=lambda read: len("".join(read.text.split())))
    return replace(document, seals=_pasted_seals(package) if "章" in document.text else [])


def _read_pictures(pages: Sequence[tuple["Image.Image", int]], job: Job) -> Document:
    from matchdesk.documents.readers.scans import picture_page, read_page

    tracked = job.track(tr("Reading pages"), pages)
    return Document.of_pages([read_page(picture_page(*page)) for page in tracked])


def _pasted_seals(package: WordPackage) -> list[Seal]:
    seals: list[Seal] = []
    for name in docx.photos(package):
        from matchdesk.documents.readers import scans, stamps

        with suppress(UserError, *_DAMAGE):  # the text is still worth checking
            picture = scans.picture_page(scans.open_picture(package.read(name)), 0)
            seals += [Seal() for _ in stamps.find_seals(picture, whole_page=False)]
    return seals


def _read_ofd(data: bytes, job: Job) -> Document:
    import ofdkit

    try:
        with ofdkit.open(io.BytesIO(data)) as ofd:
            limits.check_pages(len(ofd.pages))
            pages = [page.text().splitlines() for page in job.track(tr("Reading pages"), ofd.pages)]
    except ofdkit.OFDLimitError as error:
        raise UserError(tr("The OFD file is too large to read.")) from error
    except ofdkit.OFDError as error:
        raise limits.damaged() from error
    return Document([Block(line, page=n) for n, lines in enumerate(pages, 1) for line in lines])


def _decoded(data: bytes) -> str:
    import charset_normalizer

    limits.check_size(len(data), limits.XML_BYTES)
    decoded = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1
    ).best()
    if decoded is None or re.search(r"[\0-\x08]", text := str(decoded)):
        raise limits.unsupported()
    return text


def _with_margins(document: Document) -> Document:
    """Mark page numbers, and lines that return at the top or foot of several pages."""
    blocks = document.blocks

    def at_edge(index: int) -> bool:
        if box := blocks[index].box:
            return box.bottom < _MARGIN_ZONE or box.top > 1 - _MARGIN_ZONE
        return index + 1 == len(blocks) or blocks[index + 1].page != blocks[index].page

    edges = {at: re.sub(r"[\s\d]", "", blocks[at].text) for at in range(len(blocks)) if at_edge(at)}
    pages_with = Counter(text for text, _ in {(edges[at], blocks[at].page) for at in edges})
    margins = {
        at
        for at, text in edges.items()
        if pages_with[text] >= max(2, 0.6 * blocks[-1].page)
        or _PAGE_NUMBER.fullmatch(blocks[at].text)
    }
    marked = [b._replace(part=Part.MARGIN) if at in margins else b for at, b in enumerate(blocks)]
    return replace(document, blocks=marked)
