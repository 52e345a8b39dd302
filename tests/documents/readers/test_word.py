from pathlib import Path

from matchdesk.documents.readers.reading import read_document
from matchdesk.text.document import Document, Part, TableCell
from tests.support.documents import NAMESPACES, docx, paragraph, table, zipped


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
