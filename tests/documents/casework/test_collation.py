import pytest

from matchdesk.documents.casework.collation import Original, Paper, collate, completed
from matchdesk.documents.library import Library
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document
from tests.support.documents import IDENTITY
from tests.support.pages import CARD, LEASE, PLEDGE, blank, lease_pages, scan

ONE, TWO, THREE = lease_pages()
SIGNED, SHOWN = PLEDGE.format("张三", IDENTITY), CARD.format("张三", IDENTITY)
STRAY = "货物清单\n办公桌十张，文件柜四个，另有纸箱若干，均已清点无误。"


@pytest.fixture(scope="module")
def library():
    return Library(Template(form[:7], Document.of_text(blank(form))) for form in (LEASE, PLEDGE))


def file(name, *pages):
    return Paper(name, [Original(name, name)], scan(*pages))


@pytest.mark.parametrize(
    ("pages", "parts"),
    [
        ([ONE, TWO, THREE], ["a.pdf"]),
        ([ONE, TWO, THREE, STRAY], ["a.pdf"]),  # to be reported as added
        ([ONE, TWO, THREE, SIGNED, SHOWN], ["a [1-3].pdf", "a [4].pdf", "a [5].pdf"]),
        ([SHOWN, SIGNED, ONE, TWO, THREE], ["a [1].pdf", "a [2].pdf", "a [3-5].pdf"]),
        ([SIGNED, SIGNED], ["a [1].pdf", "a [2].pdf"]),
        ([ONE, "", TWO, THREE, ONE, TWO, THREE], ["a [1-4].pdf", "a [5-7].pdf"]),
    ],
)
def test_a_pdf_is_cut_where_another_document_begins(library, pages, parts):
    papers = collate(library, [file("a.pdf", *pages)])
    assert [paper.name for paper in papers] == parts
    assert "\n".join(paper.document.text for paper in papers) == scan(*pages).text


def test_photos_are_joined_in_the_order_of_the_form_whatever_their_names(library):
    photos = [file(f"{n}.jpg", page) for n, page in enumerate([THREE, SIGNED, ONE, SHOWN, TWO])]
    pledge, lease, card = collate(library, photos)
    assert (lease.name, lease.document) == ("2+4+0.jpg", scan(ONE, TWO, THREE))
    assert (pledge, card) == (photos[1], photos[3])


def test_two_copies_of_a_form_stay_two(library):
    photos = [file(f"{n}.jpg", page) for n, page in enumerate([ONE, TWO, THREE] * 2, 8)]
    assert [paper.name for paper in collate(library, photos)] == ["8+9+10.jpg", "11+12+13.jpg"]


def test_a_page_handed_in_again_replaces_only_that_page(library):
    earlier = file("a.pdf", ONE, TWO.replace("不得", "可以"), THREE)
    mended = completed(library, file("b.jpg", TWO), earlier)
    assert mended.document == scan(ONE, TWO, THREE)
    assert [source[1:] for source in mended.sources] == [("a.pdf", 1), ("b.jpg", 1), ("a.pdf", 3)]
