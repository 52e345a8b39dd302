import io

import pytest
from PIL import Image, ImageDraw

from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.readers.stamps import find_seals, is_grey
from tests.support.documents import NAMESPACES, paragraph, zipped

RED = (205, 60, 70)


def page(paper="white"):
    picture = Image.new("RGB", (990, 1400), paper)
    return picture, ImageDraw.Draw(picture)


def stamp(draw, left, top, width=190, height=190):
    draw.ellipse((left, top, left + width, top + height), outline=RED, width=5)
    draw.regular_polygon((left + width / 2, top + height / 2, 30), 5, fill=RED)


@pytest.mark.parametrize("paper", ["white", (225, 210, 180)])
def test_round_and_oval_seals_are_found_under_black_text(paper):
    picture, draw = page(paper)
    stamp(draw, 100, 1000)
    stamp(draw, 600, 1000, 210, 140)
    draw.line((0, 1080, 990, 1080), "black", 3)
    lefts = sorted(box.left for box in find_seals(picture))
    assert lefts == pytest.approx([0.1, 0.6], abs=0.02)
    assert (is_grey(picture), is_grey(picture.convert("L"))) == (False, True)


def test_red_headings_rules_and_blots_are_no_seals():
    picture, draw = page()
    draw.text((100, 60), "NOTICE 2026", RED, font_size=90)
    draw.line((80, 220, 910, 220), RED, 4)
    draw.rectangle((80, 300, 910, 900), outline=RED, width=3)
    draw.ellipse((100, 1000, 290, 1190), fill=RED)
    draw.rectangle((500, 1000, 690, 1190), fill=RED)
    assert find_seals(picture) == []


def test_a_seal_pasted_into_word_is_seen():
    picture, saved = Image.new("RGBA", (200, 200)), io.BytesIO()
    stamp(ImageDraw.Draw(picture), 4, 4)
    picture.save(saved, "PNG")
    text = paragraph("兹证明该经营场所的产权属于我单位所有。单位（盖章）")
    parts = {"word/document.xml": f"<w:document {NAMESPACES}><w:body>{text}</w:body></w:document>"}
    assert read_document(zipped(parts)).seals == []
    assert len(read_document(zipped(parts | {"word/media/a.png": saved.getvalue()})).seals) == 1
