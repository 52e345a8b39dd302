import numpy as np

from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.library import Library
from matchdesk.documents.practice import practice_pairs
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document
from tests.support.documents import as_document, docx, table

PROOF = "居住证明\n{}区公安分局：\n兹证明______自____年起在本辖区连续居住，情况属实。\n特此证明。"
CLAUSES = [f"第{n}条 承运人应当将第{n * 7}批货物按期运到第{n * 3}号仓库。" for n in range(1, 40)]
TEXTS = {
    "east": PROOF.format("东"),
    "east again": PROOF.format("东").replace("______", "×××").replace("\n", "\n\n"),
    "west": PROOF.format("西"),
    "carriage": "\n".join(["运输合同", "托运人：______", *CLAUSES]),
}
LIBRARY = Library(Template(name, Document.of_text(text)) for name, text in TEXTS.items())


def filled(name):
    return Document.of_text(TEXTS[name].replace("______", "张三").replace("____", "2020"))


def test_variants_are_told_apart_and_twins_count_as_one():
    result = LIBRARY.check(filled("west"))
    assert (result.template, result.score, result.verdict) == ("west", 1.0, DocumentVerdict.PASS)
    assert [candidate.template[:4] for candidate in result.candidates] == ["west", "east", "carr"]
    assert 0.8 < result.candidates[1].score < 1
    assert sorted(LIBRARY.check(filled("east")).follows) == ["east", "east again"]


def test_an_unrelated_text_has_no_template():
    result = LIBRARY.check(
        Document.of_text("会议通知\n定于下周一在三楼召开年度工作会议，请准时参加。")
    )
    assert (result.template, result.verdict) == (None, DocumentVerdict.NO_TEMPLATE)
    assert Library([]).check(filled("west")).verdict is DocumentVerdict.NO_TEMPLATE


def test_one_page_of_a_long_contract_is_recognised_and_fails():
    result = LIBRARY.check(Document.of_text("\n".join(CLAUSES[10:18])))
    assert (result.template, result.verdict) == ("carriage", DocumentVerdict.FAIL)


def test_the_clerks_choice_is_kept_even_if_it_fits_worse():
    result = LIBRARY.check(filled("west"), chosen="east")
    assert (result.template, result.verdict) == ("east", DocumentVerdict.FAIL)


def test_a_scorer_picks_the_template_and_gives_the_scores():
    class LikesTheEast:
        def score(self, pairs):
            return np.array([0.75 if "东区" in template else 0.25 for _, template in pairs])

    result = LIBRARY.check(filled("west"), LikesTheEast())
    assert ("east" in result.follows, result.score) == (True, 0.75)


def test_corrections_become_labels():
    upload = Document.of_text("居住证明 西区 李四")
    labels = [
        pair for pair in practice_pairs(LIBRARY, [(upload, "west")]) if pair.text_a == upload.text
    ]
    assert [("西区" in pair.text_b, pair.same) for pair in labels] == [
        (True, True),
        (False, False),
        (False, False),
    ]


def test_a_roster_with_every_row_filled_keeps_its_template():
    def roster(rows):
        return docx("东港镇低保人员名单", table(["序号", "姓名", "住址", "备注"], *rows))

    rows = [[str(n), "张三", f"东港镇示例村{n}组{n}号", "家庭成员三人"] for n in range(1, 51)]
    library = Library([Template("roster", as_document(roster([[""] * 4] * 50)))])
    result = library.check(as_document(roster(rows)))
    assert (result.template, result.findings, len(result.values)) == ("roster", [], 200)


def test_a_form_of_many_like_lines_keeps_its_template():
    blank = "设备登记表\n" + "名称：____ 型号：____ 存放地点：____\n" * 120
    lines = (f"名称：离心水泵{n}号 型号：ISG{n} 存放地点：东港泵站第{n}库房" for n in range(120))
    library = Library([Template("list", as_document(blank))])
    result = library.check(as_document("\n".join(["设备登记表", *lines])))
    assert (result.template, result.findings) == ("list", [])
