from pathlib import Path

import pytest

from matchdesk.documents.readers.reading import read_document
from matchdesk.text.document import Document, Part, TableCell
from tests.support.documents import NAMESPACES, OFFICE, docx, paragraph, table, zipped


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def test_underlined_spaces_and_empty_cells_keep_their_places():
    document = read_document(docx("姓名：⟦    ⟧。", table(["电话", ""], ["住址", "东区"])))
    assert document.text == "姓名：    。\n电话\n\n住址\n东区"
    assert document.blocks[0].underlined == ((3, 7),)
    assert document.blocks[2].cell == TableCell(1, 1, 2)
    assert document.place(document.text.index("东区")).describe() == "Table 1, row 2, column 2"


def test_tracked_changes_are_read_as_accepted():
    changed = (
        f"<w:p>{run('乙方')}<w:del><w:r><w:delText>不得</w:delText></w:r></w:del>"
        f"<w:ins>{run('可以')}</w:ins><w:moveFrom>{run('旧处')}</w:moveFrom>{run('转租')}</w:p>"
    )
    assert read_document(docx(changed)).text == "乙方可以转租"


def test_hidden_and_struck_words_do_not_count():
    runs = run("乙方") + run("不", "<w:strike/>") + run("暗", "<w:vanish/>")
    runs += run("承担", '<w:strike w:val="0"/>')
    assert read_document(docx(f"<w:p>{runs}</w:p>")).text == "乙方承担"


def test_content_controls_text_boxes_and_headers_are_read_once():
    box = f"<w:txbxContent>{paragraph('框内')}</w:txbxContent>"
    drawn = (
        f"<w:p><w:sdt><w:sdtContent>{run('张三')}</w:sdtContent></w:sdt><w:r><mc:AlternateContent>"
        f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r></w:p>"
    )
    blocks = read_document(docx(drawn, header="编号：7")).blocks
    assert [(block.text, block.part) for block in blocks] == [
        ("张三", Part.BODY),
        ("框内", Part.TEXT_BOX),
        ("编号：7", Part.MARGIN),
    ]


def test_symbol_boxes_and_form_check_boxes_show_their_state():
    symbols = '<w:r><w:sym w:char="F0A3"/><w:sym w:char="0052"/></w:r>'
    fields = "".join(
        f"<w:r><w:fldChar><w:ffData><w:checkBox>{state}</w:checkBox></w:ffData></w:fldChar></w:r>"
        for state in ('<w:default w:val="0"/>', '<w:default w:val="0"/><w:checked/>')
    )
    assert read_document(docx(f"<w:p>{symbols}{fields}</w:p>")).text == "□☑□☑"


def test_an_entity_reads_no_file(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("机密", "utf-8")
    xml = (
        f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]><w:document {NAMESPACES}>'
        "<w:body><w:p><w:r><w:t>正文&e;</w:t></w:r>&e;</w:p></w:body></w:document>"
    )
    assert read_document(zipped({"word/document.xml": xml})).text == "正文"


def test_a_word_97_file_keeps_its_table():
    document = read_document((Path(__file__).with_name("files") / "application.doc").read_bytes())
    assert document.block_at(document.text.index("张三")).cell == TableCell(1, 1, 2)


def test_a_document_is_the_same_after_being_stored():
    document = read_document(docx("甲⟦  ⟧", table(["乙", ""]), header="丙"))
    assert Document.from_json(document.to_json()) == document


def package(body, links=(), **parts):
    """`links` are (kind, file) pairs from the main part, whose ids are their kinds."""
    listed = "".join(f'<R Id="{kind}" Type="t/{kind}" Target="{to}"/>' for kind, to in links)
    main = f'<w:document {NAMESPACES} xmlns:r="r"><w:body>{body}</w:body></w:document>'
    files = {"word/document.xml": main, "word/_rels/document.xml.rels": f"<Rs>{listed}</Rs>"}
    return zipped(files | {f"word/{name}": content for name, content in parts.items()})


def field(instruction):
    marks = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end"))
    return f"<w:r><w:instrText>{instruction}</w:instrText></w:r>".join(marks)


@pytest.mark.parametrize(
    ("runs", "shown"),
    [
        (run("R£Q", '<w:rFonts w:ascii="Wingdings 2"/>'), "☑□☒"),
        (run("þ¨ü", '<w:rFonts w:ascii="Wingdings"/>'), "☑□√"),
        (run("R", '<w:rFonts w:ascii="Arial"/>'), "R"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>', "≤"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F052"/></w:r>', ""),  # a sun, in this font
        ('<w:r><w:sym w:font="Wingdings 2" w:char="F06F"/></w:r>', ""),  # a circled 6
        (field(r"eq \o\ac(□,√)"), "☑"),
        (field(r'SYMBOL 254 \f "Wingdings"'), "☑"),
        (field("MACROBUTTON NoMacro 填写姓名"), "____"),
        (field("PAGE"), ""),
        (run("单击此处输入文字。"), "_" * 9),
    ],
)
def test_boxes_ticks_and_prompts_are_read_as_they_show(runs, shown):
    assert read_document(docx(f"<w:p>{run('同意')}{runs}</w:p>")).text == f"同意{shown}"


@pytest.mark.parametrize(("setting", "shown"), [("<w:showingPlcHdr/>", "____"), ("", "写下物品")])
def test_a_content_control_that_shows_its_prompt_is_a_blank(setting, shown):
    control = f"<w:sdtPr>{setting}</w:sdtPr><w:sdtContent>{run('写下物品')}</w:sdtContent>"
    document = read_document(docx(f"<w:p>{run('物品：')}<w:sdt>{control}</w:sdt></w:p>"))
    assert document.text == f"物品：{shown}"


def test_notes_headers_and_styles_are_found_by_their_links():
    data = package(
        f"<w:p>{run('正文')}" + run("暗", '<w:rStyle w:val="s"/>') + "</w:p>",
        [("footnotes", "n"), ("header", "/word/h"), ("styles", "s")],
        n=f"<w:notes {NAMESPACES}><w:p/>{paragraph('概不负责')}</w:notes>",
        h=f"<w:hdr {NAMESPACES}>{paragraph('页眉')}{paragraph('第 1 页')}</w:hdr>",
        s=f'<w:s {NAMESPACES}><w:style w:styleId="s"><w:rPr><w:vanish/></w:rPr></w:style></w:s>',
    )
    document = read_document(data)
    assert [block[:2] for block in document.blocks] == [
        ("正文", Part.BODY),
        ("页眉", Part.MARGIN),
        ("概不负责", Part.NOTE),
    ]
    assert document.place(len(document.text) - 1).describe() == "Footnote"


@pytest.mark.parametrize(
    "chunk",
    [
        "<html><p>另加一条</p></html>",
        "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable"
        "\n\n<p>&#21478;&#21152;=\n&#19968;&#26465;</p>",
        rb"{\rtf1\ansicpg936 \'c1\'ed\'bc\'d3\u19968?\u26465?\par}",
        docx("另加一条"),
        "另加一条",
    ],
    ids=["html", "mht", "rtf", "docx", "text"],
)
def test_an_embedded_file_is_read_in_its_place(chunk):
    body = f'{paragraph("前")}<w:altChunk r:id="aFChunk"/>{paragraph("后")}'
    assert read_document(package(body, [("aFChunk", "c")], c=chunk)).text == "前\n另加一条\n后"


def test_automatic_numbers_are_known_but_stay_out_of_the_text():
    level = '<w:lvl w:ilvl="{}"><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'.format
    levels = level(0, "chineseCounting", "第%1条") + level(1, "decimal", "%2.")
    lists = (
        f'<w:n {NAMESPACES}><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:n>'
    )
    item = '<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="1"/></w:numPr>'.format
    body = "".join(paragraph("项", item(depth)) for depth in (0, 1, 1, 0, 1))
    document = read_document(package(body, [("numbering", "n")], n=lists))
    assert [block.number for block in document.blocks] == ["第一条", "1.", "2.", "第二条", "1."]
    assert set(document.text) == {"项", "\n"}


MAIN = f"<w:document {NAMESPACES}><w:body>{paragraph('正文')}</w:body></w:document>"
ROOT_LINK = '<Rs><R Type="t/officeDocument" Target="/Text/Main.xml"/></Rs>'
FLAT = 'xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage"'


@pytest.mark.parametrize(
    "data",
    [
        zipped({"word\\document.xml": MAIN}),
        zipped({"Word/Document.xml": f'\ufeff\n<?xml version="1.0"?>{MAIN}'}),
        zipped({"[Content_Types].xml": "", "_rels/.rels": ROOT_LINK, "text/main.xml": MAIN}),
        MAIN.replace("w:document", "w:wordDocument").replace(OFFICE, "urn:2003").encode(),
        f'<pkg:package {FLAT}><pkg:part pkg:name="/word/document.xml"><pkg:xmlData>{MAIN}'
        "</pkg:xmlData></pkg:part></pkg:package>".encode(),
    ],
    ids=["backslash", "case and blank line", "main part elsewhere", "2003 XML", "flat XML"],
)
def test_word_files_as_other_programs_write_them(data):
    assert read_document(data).text == "正文"


def test_a_word_97_file_reads_like_the_docx_it_was_saved_from():
    """LibreOffice saved it, and padded the text box with empty lines."""
    saved, source = (
        read_document((Path(__file__).with_name("files") / name).read_bytes())
        for name in ("form.doc", "form.docx")
    )
    assert [b for b in saved.blocks if b.text or b.cell] == list(source.blocks)
    assert "☑自有 □租赁 ☑是 □否 类型：乙类" in source.text
    assert {block.part for block in source.blocks} == set(Part)
    assert {block.merged for block in source.blocks} == {(1, 1), (2, 1), (1, 2)}


def test_a_web_page_keeps_its_blanks_boxes_and_merged_cells():
    page = """<html><head><title>题</title></head><body>
        <p>姓名：<u>&nbsp;&nbsp;</u><span style="display: none">暗</span><s>删</s><br>
        <input type=checkbox checked>是</p>
        <table><tr><td rowspan=2>甲<td>乙<tr><td></table></body></html>"""
    document = read_document(page.encode("gbk"))
    assert document.text == "姓名：  \n☑是\n甲\n乙\n"
    assert document.blocks[0].underlined == ((3, 5),)
    assert document.blocks[2].merged == (2, 1)
    assert document.blocks[4].cell == TableCell(1, 2, 2)


def test_rtf_keeps_its_blanks_boxes_cells_and_notes():
    document = read_document(
        rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset134 \'cb\'ce\'cc\'e5;}"
        rb"{\f1\fcharset2{\*\panose 05}Wingdings 2;}}{\info{\title no}}{\header top\par}"
        rb"\f0\'d0\'d5\'c3\'fb{\ul   }{\v hidden}{\f1 R}\uc0\u55362\uc1\u-8265?"
        rb"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres0}}}{\fldrslt}}"
        rb"{\field{\*\fldinst DATE}{\fldrslt 2026}}{\footnote note}\par"
        rb"\trowd\cellx900\cellx1800\pard\intbl a\cell\cell\row\pard end\par}"
    )
    assert document.text == "姓名  ☑𠮷□2026\na\n\nend\ntop\nnote"
    assert document.blocks[0].underlined == ((2, 4),)
    assert document.blocks[2].cell == TableCell(1, 1, 2)
    assert [block.part for block in document.blocks[-2:]] == [Part.MARGIN, Part.NOTE]
