import io
import socket

import pytest
from PIL import Image

from matchdesk.documents.readers.reading import page_picture, read_document
from matchdesk.errors import UserError
from matchdesk.paths import RESOURCES
from tests.support.documents import NAMESPACES, zipped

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
