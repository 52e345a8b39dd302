import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from matchdesk.documents.readers import limits
from matchdesk.documents.readers.reading import read_document
from matchdesk.errors import UserError
from matchdesk.text.document import Part
from tests.support.documents import docx, pdf, zipped

TEXT = "承诺书\n姓名：张三\n本人承诺所交材料真实有效。"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_text_reads_the_same_however_it_was_saved(encoding, ending):
    assert read_document(TEXT.replace("\n", ending).encode(encoding)).text == TEXT


def test_a_pdf_gives_lines_with_their_pages_and_sets_page_numbers_aside():
    pages = [[(72, 700, f"第{n}页的正文"), (290, 40, f"- {n} -")] for n in (1, 2)]
    document = read_document(pdf(*pages))
    assert [block.part for block in document.blocks] == [Part.BODY, Part.MARGIN] * 2
    assert document.place(document.text.index("第2")).describe() == "Page 2, line 1"
    assert document.blocks[0].box.left == pytest.approx(72 / 595, abs=0.01)


def test_a_ruled_blank_in_a_pdf_becomes_underscores():
    page = [(72, 700, "姓名："), (162, 700, "，特此证明")]
    document = read_document(pdf(page, drawing="0.5 w 102 699 m 162 699 l S"))
    assert document.text == "姓名：____________，特此证明"


def test_words_that_are_struck_through_in_a_pdf_do_not_count():
    page = pdf([(72, 700, "乙方不得转租")], drawing="92 703 20 0.5 re f")
    assert read_document(page).text.split() == ["乙方", "转租"]


def test_answers_typed_onto_a_finished_pdf_are_read_where_they_stand():
    page = [
        (72, 700, "姓名："),
        (162, 700, "性别："),
        (72, 680, "本人承诺所交材料真实有效，特此声明。"),
    ]
    page += [(110, 700, "张三"), (200, 700, "男")]
    assert read_document(pdf(page)).text.replace(" ", "").startswith("姓名：张三性别：男\n本人")


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize(
    ("drawn", "matrix"),
    [(0, "1 0 0 1 0 0"), (1, "0 1 -1 0 500 0"), (2, "-1 0 0 -1 500 500"), (3, "0 -1 1 0 0 500")],
)
def test_a_turned_pdf_page_is_read_and_shown_upright(rotate, drawn, matrix):
    page = [(72, 400, "姓名："), (162, 400, "，特此证明"), (72, 380, "第二行")]
    data = pdf(page, drawing=f"{matrix} cm 0.5 w 102 399 m 162 399 l S")
    document = read_document(data.replace(b"/MediaBox", b"/Rotate %d/MediaBox" % rotate))
    assert document.text == "姓名：____________，特此证明\n第二行"
    assert document.turns == ((rotate // 90 - drawn) % 4,)


def test_ofd():
    space = 'xmlns="http://www.ofdspec.org/2016"'
    ofd = zipped(
        {
            "OFD.xml": f"<OFD {space}><DocBody><DocRoot>Doc.xml</DocRoot></DocBody></OFD>",
            "Doc.xml": f'<Document {space}><Pages><Page BaseLoc="P.xml"/></Pages></Document>',
            "P.xml": f'<Page {space}><Content><Layer><TextObject Boundary="20 20 80 8" Size="4">'
            '<TextCode X="0" Y="4">姓名：张三</TextCode></TextObject></Layer></Content></Page>',
        }
    )
    assert [(block.text, block.page) for block in read_document(ofd).blocks] == [("姓名：张三", 1)]


def png_claiming(width, height):
    stream = io.BytesIO()
    Image.new("1", (1, 1)).save(stream, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + stream.getvalue()[24:29]
    return b"".join(
        [
            stream.getvalue()[:12],
            header,
            struct.pack(">I", zlib.crc32(header)),
            stream.getvalue()[33:],
        ]
    )


def locked_pdf():
    keys = "".join(f"/{name}<{'ab' * 32}>" for name in "OU")
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>/ID[<00><00>]/Root"
    return pdf([(72, 700, "正文")]).replace(b"/Root", lock.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "is empty", id="empty"),
        pytest.param(b" \n ", "No text", id="blank"),
        pytest.param(docx("正文")[:150], "damaged", id="cut docx"),
        pytest.param(zipped({"word/document.xml": "<w:p>"}), "damaged", id="bad XML"),
        pytest.param(b"%PDF-1.7 and nothing more", "damaged", id="cut PDF"),
        pytest.param(b"\x89PNG\r\n\x1a\n broken", "damaged", id="cut picture"),
        pytest.param(OLE + bytes(600), "damaged", id="cut doc"),
        pytest.param(OLE + "EncryptedPackage".encode("utf-16-le"), "password", id="locked docx"),
        pytest.param(locked_pdf(), "password", id="locked PDF"),
        pytest.param(zipped({"[Content_Types].xml": "<Types/>"}), "kind of file", id="workbook"),
        pytest.param(random.Random(0).randbytes(3000), "kind of file", id="noise"),
        pytest.param(png_claiming(12_000, 12_000), "pixels", id="large picture"),
        pytest.param(png_claiming(90_000, 90_000), "pixels", id="huge picture"),
        pytest.param(pdf(*[[]] * (limits.PAGES + 1)), "501 pages", id="long PDF"),
        pytest.param(b"a" * (limits.CHARACTERS + 1), "characters", id="long text"),
        pytest.param("字".encode() * 800_000, "characters", id="long Chinese text"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(UserError, match=cause):
        read_document(data)


def test_a_word_file_that_unpacks_too_far_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "XML_BYTES", limits.MB)
    with pytest.raises(UserError, match="limit of 1 MB"):
        read_document(zipped({"word/document.xml": " " * 2 * limits.MB}))


@pytest.mark.parametrize(
    "sound",
    [
        docx("姓名：⟦  ⟧", "正文" * 50),
        pdf([(72, 700, "正文")]),
        (Path(__file__).with_name("files") / "form.doc").read_bytes(),
    ],
    ids=["docx", "PDF", "doc"],
)
def test_any_damaged_byte_gives_a_document_or_a_cause(sound):
    rng, outcomes = random.Random(0), set()
    for _ in range(400):
        data = bytearray(sound)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            outcomes.add(bool(read_document(bytes(data)).text))
        except UserError:
            outcomes.add(False)
    assert outcomes == {True, False}
