import io
import socket

import pypdfium2 as pdfium
import pytest
from PIL import Image

from matchdesk.documents.readers.reading import page_picture, read_document
from matchdesk.errors import UserError
from matchdesk.paths import RESOURCES
from matchdesk.text.document import Part
from tests.support.documents import NAMESPACES, pdf, zipped

PHOTO = RESOURCES / "samples" / "documents" / "证明照片.jpg"


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    def refuse(*arguments):
        pytest.fail("OCR tried to use the network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def saved(picture, kind):
    stream = io.BytesIO()
    picture.save(stream, kind)
    return stream.getvalue()


@pytest.mark.parametrize(("turns", "kind"), [(0, "TIFF"), (1, "PNG"), (2, "PDF"), (3, "JPEG")])
def test_a_turned_page_is_read_in_order_and_shown_upright(turns, kind):
    data = saved(Image.open(PHOTO).rotate(-90 * turns, expand=True), kind)
    document = read_document(data)
    assert document.turns == (turns,)
    assert document.scanned
    assert document.text.index("经营场所证明") < document.text.index("特此证明")
    assert document.blocks[0].box.bottom < 0.3
    width, height = page_picture(data, 1, turns).size
    assert width > height


def test_a_photo_pasted_into_word_is_recognised():
    body = f"<w:document {NAMESPACES}><w:body><w:p/></w:body></w:document>"
    wrapped = zipped({"word/document.xml": body, "word/media/image1.jpeg": PHOTO.read_bytes()})
    assert "特此证明" in read_document(wrapped).text


def test_an_empty_sheet_is_unreadable():
    with pytest.raises(UserError, match="No text"):
        read_document(saved(Image.new("L", (300, 200), 250), "PNG"))


def test_a_scan_with_a_typed_footer_is_still_recognised():
    footer = "本页由档案室扫描归档，仅供内部查阅使用，归档编号DA20260305001，不得对外提供"
    pages = pdfium.PdfDocument(pdf([(20, 12, footer)]))
    page, image = pages[0], pdfium.PdfImage.new(pages)
    image.load_jpeg(PHOTO)
    image.set_matrix(pdfium.PdfMatrix().scale(595, 420).translate(0, 400))
    page.insert_obj(image)
    page.gen_content()
    pages.save(stream := io.BytesIO())
    document = read_document(stream.getvalue())
    assert "特此证明" in document.text
    assert document.block_at(document.text.index("归档")).part is Part.MARGIN
