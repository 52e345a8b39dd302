import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk.documents.alignment.differences import Pairing
from matchdesk.documents.findings import DocumentVerdict, Reason
from matchdesk.documents.templates.slots import Marks
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document
from tests.support.documents import check, docx, paragraph, pdf, summary, table

CLAUSES = [
    "第二条 未经甲方书面同意，乙方不得转租房屋。",
    "第三条 乙方应当在30日内支付押金1.5万元。",
    "第四条 房屋的维修由甲方负责，费用由甲方承担。",
    "第五条 房屋的保洁由乙方负责，费用由甲方承担。",
]
TEMPLATE = "\n".join(["租赁合同", "承租人：________", "第一条 ______同意按月交租。", *CLAUSES])
FILLED = TEMPLATE.replace("________", "张三").replace("______", "李四")


@pytest.mark.parametrize(
    "copy",
    [
        FILLED,
        FILLED.replace("\n", "\n\n  ").replace("书面", "书\n面"),
        FILLED.replace("30", "３０").replace("，", ",").replace("：", ":"),
        FILLED.replace("租赁合同", "租賃合同").replace("书面", "書面").replace("负责", "負責"),
        FILLED.replace("张三", "__张三__"),
    ],
    ids=["plain", "layout", "width", "script", "underscores kept"],
)
def test_what_is_no_change(copy):
    assert check(TEMPLATE, copy).verdict is DocumentVerdict.PASS


@pytest.mark.parametrize(
    ("old", "new", "reason", "marked"),
    [
        ("不得", "可以", Reason.NEGATION, "可以"),
        ("乙方不得", "乙方得", Reason.NEGATION, ""),
        ("由甲方负责", "不由甲方负责", Reason.NEGATION, "不"),
        ("李四同意", "李四不同意", Reason.NEGATION, "不"),
        ("维修由甲", "维修由乙", Reason.PARTY, "乙"),
        ("30日", "300日", Reason.DEADLINE, "300"),
        ("30日", "30年", Reason.DEADLINE, "年"),
        ("1.5万", "15万", Reason.AMOUNT, "15"),
        ("保洁", "装修", Reason.WORDING, "装修"),
    ],
)
def test_a_changed_word_is_a_sure_fault_at_its_place(old, new, reason, marked):
    upload = FILLED.replace(old, new)
    result = check(TEMPLATE, upload)
    assert summary(result) == [("changed", True)]
    finding = result.findings[0]
    assert (finding.reason, upload[slice(*finding.in_upload)]) == (reason, marked)
    assert new in finding.found


@pytest.mark.parametrize("clause", CLAUSES)
def test_a_dropped_clause_is_quoted_whole(clause):
    result = check(TEMPLATE, FILLED.replace(f"\n{clause}", ""))
    assert summary(result) == [("missing", True)]
    assert result.findings[0].expected == clause


@pytest.mark.parametrize("after", ["张三", "转租房屋。", "保洁由乙方负责，费用由甲方承担。"])
def test_an_added_clause_is_found_even_beside_a_value(after):
    clause = "乙方自愿放弃一切索赔的权利。"
    result = check(TEMPLATE, FILLED.replace(after, f"{after}\n{clause}"))
    assert summary(result) == [("added", True)]
    assert result.findings[0].found == clause


def test_a_negation_put_before_a_line_is_not_taken_for_the_value_above():
    blank = "承诺书\n姓名：\n同意公开本人的联系方式。"
    upload = blank.replace("：\n", "：张三\n不")
    assert [finding.reason for finding in check(blank, upload).findings] == [Reason.NEGATION]


def test_a_blank_for_further_terms_takes_clauses():
    blank = f"{TEMPLATE}\n其他约定：______"
    assert not check(
        blank, f"{FILLED}\n其他约定：乙方应当养护花木。\n甲方不得涨租，也不得提前收房。"
    ).findings


def test_changes_of_meaning_come_first():
    upload = FILLED.replace("张三", "").replace("转租", "出借").replace("保洁由乙", "保洁由甲")
    reasons = [finding.reason for finding in check(TEMPLATE, upload).findings]
    assert reasons == [Reason.PARTY, Reason.WORDING, Reason.EMPTY]


def test_a_passage_that_the_clerk_set_free_may_change():
    start = TEMPLATE.index(CLAUSES[0])
    marks = Marks(free=[(start, start + len(CLAUSES[0]))])
    assert not check(TEMPLATE, FILLED.replace(CLAUSES[0], "乙方可以随意转租。"), marks).findings
    assert check(TEMPLATE, FILLED.replace("30", "3"), marks).verdict is DocumentVerdict.FAIL


def test_a_pdf_may_show_numbers_headers_and_page_numbers_that_word_adds():
    numbered = '<w:numPr><w:numId w:val="1"/></w:numPr>'
    blank = docx("承诺人：⟦    ⟧", paragraph("本人不得转让许可证件。", numbered), header="示例市制")
    first = [
        (72, 800, "示例市制"),
        (72, 700, "承诺人：张三"),
        (72, 680, "1. 本人不得"),
        (290, 40, "1"),
    ]
    second = [(72, 800, "示例市制"), (72, 700, "转让许可证件。"), (290, 40, "2")]
    assert not check(blank, pdf(first, second)).findings


def test_swapped_parties_in_a_printed_table_are_not_taken_for_layout():
    blank = docx(table(["维修费用由甲方承担", "水电费用由乙方承担"]))
    swapped = pdf([(72, 700, "维修费用由乙方承担"), (300, 700, "水电费用由甲方承担")])
    assert summary(check(blank, swapped)) == [("changed", True)] * 2


@pytest.mark.parametrize("share", ["60%", "60"])
def test_a_number_beside_an_empty_cell_is_wording_but_a_spare_row_is_not(share):
    def form(*rows):
        return docx(table(["序号", "比例", "金额"], *rows))

    blank = form(["1", share, ""], ["2", "", ""])
    assert check(blank, form(["1", share, "900"])).findings == []
    assert summary(check(blank, form(["1", "75", "900"], ["2", "", ""])))[0] == ("changed", True)


def test_a_scan_is_only_sure_of_what_ocr_cannot_have_misread():
    def scanned(text):
        blocks = Document.of_text(text).blocks
        return Document([block._replace(page=1, confidence=0.99) for block in blocks])

    misread = FILLED.replace("甲方负责", "申方负责").replace("张三", "").replace("30", "80")
    assert check(TEMPLATE, scanned(misread)).verdict is DocumentVerdict.REVIEW
    assert check(TEMPLATE, scanned(FILLED.replace("不得", "可以"))).verdict is DocumentVerdict.FAIL


TEXTS = st.text("甲乙方不得应当。，_ \n□年月1", max_size=120)


@given(TEXTS, TEXTS, TEXTS)
def test_the_differences_turn_the_template_into_the_upload(shared, ours, theirs):
    blank = Template("form", Document.of_text(f"题{shared}{ours}{shared}"))
    pairing = Pairing(blank, Document.of_text(f"题{theirs}{shared}"))
    wording, upload = pairing.wording, pairing.upload
    rebuilt, at = "", 0
    for start, end, upload_start, upload_end in pairing.stretches:
        assert at <= start <= end
        rebuilt += wording.text[at:start]
        assert len(rebuilt) == upload_start
        rebuilt, at = rebuilt + upload.text[upload_start:upload_end], end
    assert rebuilt + wording.text[at:] == upload.text


@given(st.lists(st.text("张三李四街道公司ab", min_size=1, max_size=12), min_size=2, max_size=2))
def test_any_values_are_read_back_and_change_nothing(values):
    result = check(TEMPLATE, TEMPLATE.replace("________", values[0]).replace("______", values[1]))
    assert ([value.text for value in result.values], result.findings) == (values, [])


@given(
    *[
        st.text("甲方不得。_ \n□☑年月日1：（）X大写壹元…𠮷㎡", min_size=1, max_size=60).filter(
            str.strip
        )
    ]
    * 2
)
def test_findings_point_inside_both_texts(template, upload):
    for finding in check(template, upload).findings:
        assert 0 <= finding.in_template[0] <= finding.in_template[1] <= len(template)
        assert 0 <= finding.in_upload[0] <= finding.in_upload[1] <= len(upload)


def test_a_rate_that_loses_its_period_is_a_changed_amount():
    (finding,) = check("管理费为50元/月。", "管理费为50元。").findings
    assert (finding.reason, finding.sure) == ("amount", True)


def test_a_lenient_form_keeps_its_warning_but_may_lose_a_question():
    warning = "滥用诉权的，人民法院将依法追究责任。\n"
    blank = f"答辩状\n与本案无关的可以不填。\n{warning}对赔偿金有无异议请在下面写明\n答辩人：____"
    copy = blank.replace("____", "张三")
    assert check(blank, copy.replace(warning, "")).verdict == "fail"
    assert check(blank, copy.replace("有无异议", "有")).verdict == "review"
