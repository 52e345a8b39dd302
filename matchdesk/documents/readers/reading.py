"""Any upload to a `Document`. The reader is picked by content, since extensions lie."""

import io
import re
import struct
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from matchdesk.documents.readers import limits
from matchdesk.documents.readers.uploads import ZIP_ERRORS, is_document
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.text.document import Block, Document, Part

if TYPE_CHECKING:
    from PIL import Image

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|GIF8", re.S)
_OLE = b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(r"\s*(\{\\rtf|<\?xml|<html|<!doctype|MIME-Version)", re.IGNORECASE)
_PAGE_NUMBER = re.compile(
    r"[-—–·.\s]*(第?\s*\d+\s*页?[\s/,，]*(共?\s*\d+\s*页?)?|[IVX]+)[-—–·.\s]*"
)
# lxml reports bad XML as a SyntaxError, and Pillow a bad picture as any of these.
_DAMAGE = (*ZIP_ERRORS, SyntaxError, LookupError, TypeError, RecursionError, struct.error)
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
    return _with_margins(document) if document.printed else document


def page_picture(data: bytes, document: Document, page: int) -> "Image.Image":
    """A page of a scanned document, upright, as the boxes of its blocks measure it."""
    from matchdesk.documents.readers import pdf, scans, word

    with _damage():
        if _is_pdf(data):
            picture = pdf.pdf_page(data, page - 1)
        elif archive := _office_archive(data):
            embedded = archive.read(word.pictures(archive)[page - 1])
            picture = scans.picture_page(scans.open_picture(embedded), 0)
        else:
            picture = scans.picture_page(scans.open_picture(data), page - 1)
    return picture.rotate(90 * document.turns[page - 1], expand=True)


def _office_archive(data: bytes) -> zipfile.ZipFile | None:
    if not data.startswith(b"PK"):
        return None
    with _damage():
        archive = zipfile.ZipFile(io.BytesIO(data))
    return archive if is_document(archive) else None


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise limits.damaged() from error


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.startswith(b"PK")


def _read(data: bytes, job: Job) -> Document:
    # Each reader is imported when needed: together they take most of a second.
    if archive := _office_archive(data):
        return _read_archive(archive, data, job)
    if _is_pdf(data):
        from matchdesk.documents.readers.pdf import read_pdf

        return read_pdf(data, job)
    if _PICTURE.match(data):
        from matchdesk.documents.readers.scans import open_picture, page_count

        picture = open_picture(data)
        return _read_pictures([(picture, index) for index in range(page_count(picture))], job)
    if data.startswith(_OLE):
        from matchdesk.documents.readers.word import read_doc

        if "EncryptedPackage".encode("utf-16-le") in data:
            raise limits.encrypted()
        if "Workbook".encode("utf-16-le") in data and b"W\0o\0r\0d\0D\0" not in data:
            raise _unsupported()
        return read_doc(data)
    return _read_text(data)


def _read_archive(archive: zipfile.ZipFile, data: bytes, job: Job) -> Document:
    from matchdesk.documents.readers import word

    if any(entry.flag_bits & 1 for entry in archive.infolist()):
        raise limits.encrypted()
    limits.check_size(sum(entry.file_size for entry in archive.infolist()), 2 * limits.FILE_BYTES)
    if "OFD.xml" in archive.namelist():
        return _read_ofd(data, job)
    if not any(map(word.is_main_part, archive.namelist())):
        raise _unsupported()
    document, photos = word.read_docx(archive), word.pictures(archive)
    if photos and len("".join(document.text.split())) < _CAPTION_LENGTH:
        from matchdesk.documents.readers.scans import open_picture

        limits.check_pages(len(photos))
        recognised = _read_pictures([(open_picture(archive.read(name)), 0) for name in photos], job)
        return max(document, recognised, key=lambda read: len("".join(read.text.split())))
    return document


def _read_pictures(pages: Sequence[tuple["Image.Image", int]], job: Job) -> Document:
    from matchdesk.documents.readers.scans import picture_page, recognise

    read = [
        recognise(picture_page(*page), number)
        for number, page in enumerate(job.track(tr("Reading pages"), pages), 1)
    ]
    return Document([block for blocks, _ in read for block in blocks], tuple(t for _, t in read))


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


def _read_text(data: bytes) -> Document:
    import charset_normalizer

    if b"\0" not in data[:4096]:
        limits.check_characters(len(data) // 4)
    decoded = charset_normalizer.from_bytes(
        data[: 4 * limits.CHARACTERS + 4], cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1
    ).best()
    if decoded is None or re.search(r"[\0-\x08]", text := str(decoded)) or _MARKUP.match(text):
        raise _unsupported()
    return Document.of_text(text)


def _unsupported() -> UserError:
    return UserError(
        tr("This kind of file cannot be checked. Save it as docx, PDF, OFD, txt or a picture.")
    )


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
