"""An applicant's case from the first hand-in to the notice of acceptance."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from matchdesk.documents.casework.hand_ins import applicant_of
from matchdesk.documents.casework.office import NoticeKind, Office
from matchdesk.documents.readers.reading import read_document
from matchdesk.errors import UserError
from matchdesk.language import Language, set_language
from matchdesk.preferences import clerk_name
from matchdesk.store.backups import back_up
from matchdesk.workflows.documents import checking, erasing, exports, office, review, templates
from matchdesk.workflows.projects import create_project, open_project
from tests.support.documents import IDENTITY, OTHER_IDENTITY, docx, paragraph, pdf, table
from tests.support.pages import LEASE, PLEDGE, blank, lease_pages, typed

SOUND, SIGNED = LEASE.format("东区仓储公司", "张三", "3000"), PLEDGE.format("张三", IDENTITY)
FAULTY = SOUND.replace("也不得", "也可以").replace("3000", "____")
BUNDLE = pdf(*map(typed, [*lease_pages(), SIGNED]))


@pytest.fixture
def project(tmp_path):
    with create_project(tmp_path / "项目") as project:
        for name, form in ("租赁合同.txt", LEASE), ("承诺书.txt", PLEDGE):
            (tmp_path / name).write_text(blank(form), "utf-8")
            templates.add_templates(project, [tmp_path / name])
        templates.save_matter(project, "库房备案", templates.template_names(project))
        yield project


def hand_in(project, folder, **files):
    """Each keyword is the stem of a text file, or of a PDF if it is bytes."""
    path = project.folder.parent / "in" / folder
    path.mkdir(parents=True, exist_ok=True)
    for stem, content in files.items():
        data, suffix = (content, "pdf") if isinstance(content, bytes) else (content.encode(), "txt")
        (path / f"{stem}.{suffix}").write_bytes(data)
    return checking.check_uploads(project, [project.folder.parent / "in" / folder.split("/")[0]])


def cases(project):
    return {case.name: case for case in review.list_cases(project)}


def notice(project, case):
    exports.export_notice(project, case, path := project.folder.parent / "notice.docx")
    return read_document(path.read_bytes()).text


def traces(project, text):
    files = (
        path for path in project.folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    )
    return [path.name for path in files if text.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    "folder", ["四月/张三", "张三补正材料.zip", "张三（第二次）", "20260405-张三(2)", "张三/补正"]
)
def test_the_applicant_is_known_through_the_name_of_a_folder(folder):
    assert applicant_of(folder) == "张三"


@pytest.mark.parametrize("folder", ["四月/张三", "张三补正", "新建文件夹"])
def test_a_second_hand_in_joins_the_case_and_shows_what_changed(project, folder):
    hand_in(project, "三月/张三", 合同=FAULTY, 承诺=SIGNED)
    again = SOUND.replace("也不得", "也可以").replace("负责赔偿", "无需赔偿")
    hand_in(project, folder, 合同改=again, 承诺=SIGNED)
    (case,) = cases(project).values()
    assert (case.name, case.hand_ins) == ("三月/张三", 2)
    assert [file.name for file in case.files] == ["合同改.txt", "承诺.txt"]
    (mended,), (remaining,), (new,) = case.mending
    assert (mended.kind, "可以" in remaining.found, "无需" in new.found) == ("unfilled", True, True)


def test_a_namesake_and_a_new_application_get_cases_of_their_own(project):
    hand_in(project, "三月/张三", 承诺=SIGNED)
    hand_in(project, "四月/张三", 承诺=PLEDGE.format("张三", OTHER_IDENTITY))
    hand_in(project, "三月", **{"张三/合同": SOUND})
    assert cases(project)["三月/张三"].verdict == "pass"
    hand_in(project, "五月/张三", 承诺=SIGNED + " ")
    assert [case.number[4:] for case in cases(project).values()] == ["-0001", "-0003", "-0002"]


def test_checking_a_whole_folder_again_does_not_undo_a_correction(project):
    hand_in(project, "三月/张三", 合同=FAULTY)
    hand_in(project, "三月/张三补正", 合同=SOUND)
    before = cases(project)
    hand_in(project, "三月")
    assert cases(project) == before
    assert [(case.hand_ins, case.files[0].verdict) for case in before.values()] == [(2, "pass")]


def test_strangers_with_folders_of_one_name_are_kept_apart(project):
    hand_in(project, "材料", 承诺=SIGNED)
    for _ in range(2):
        hand_in(project, "材料", 承诺=PLEDGE.format("李四", OTHER_IDENTITY))
    assert [(case.name, case.hand_ins) for case in cases(project).values()] == [
        ("材料", 1),
        ("材料 (2)", 1),
    ]


def test_a_loose_pdf_of_different_documents_is_a_case(project, tmp_path):
    (tmp_path / "张三.pdf").write_bytes(BUNDLE)
    checking.check_uploads(project, [tmp_path / "张三.pdf"])
    assert notice(project, "张三.pdf").splitlines()[::2][:2] == ["Notice of Acceptance", "To 张三:"]


def test_a_file_moved_away_gives_back_the_one_it_replaced(project):
    (first,) = hand_in(project, "张三", 合同=FAULTY)
    (second,) = hand_in(project, "张三补正", 合同=SOUND)
    review.move_upload(project, second, "另一位")
    assert hand_in(project, "张三补正") == [second]
    assert {c.name: [f.id for f in c.files] for c in cases(project).values()} == {
        "张三": [first],
        "另一位": [second],
    }


def test_a_pdf_of_several_documents_is_split_unless_the_clerk_objects(project):
    ids = hand_in(project, "张三", 全套=BUNDLE)
    assert hand_in(project, "张三") == ids
    case = cases(project)["张三"]
    assert [file.name for file in case.files] == ["全套 [1-3].pdf", "全套 [4].pdf"]
    assert (case.verdict, case.hand_ins) == ("pass", 1)
    pictures = [review.picture_of_page(project, at, 1).tobytes() for at in ids]
    assert pictures[0] != pictures[1]
    assert review.copy_to_open(project, ids[1]).read_bytes() == BUNDLE
    project.close()
    for backup in project.folder.glob("backups/*"):
        backup.unlink()
    with open_project(project.folder) as reopened:  # which clears away unused originals
        checking.check_as_handed_in(reopened, ids[1])
        assert [file.name for file in cases(reopened)["张三"].files] == ["全套.pdf"]


def test_a_template_stored_without_its_footnote_is_read_again_and_keeps_its_marks(project):
    form = Path(__file__).parents[1] / "documents" / "readers" / "files" / "form.docx"
    templates.add_templates(project, [form])
    templates.mark_passage(project, form.name, (0, 5))
    whole = templates.get_template(project, form.name).document
    older = json.loads(replace(whole, blocks=whole.blocks[:-1]).to_json())
    del older["seals"]
    project.db.run(
        "UPDATE templates SET content = ? WHERE name = ?", [json.dumps(older), form.name]
    )
    checking.check_uploads(project, [form])
    template = templates.get_template(project, form.name)
    assert (template.document, template.marks.free) == (whole, ((0, 5),))


def test_a_program_is_never_opened(project, tmp_path):
    (tmp_path / "a.bat").write_text(SIGNED, "utf-8")
    with pytest.raises(UserError, match="not opened"):
        review.copy_to_open(project, *checking.check_uploads(project, [tmp_path / "a.bat"]))


def test_a_dismissal_becomes_a_rule_that_can_be_removed(project):
    (first,) = hand_in(project, "张三", 合同=FAULTY)
    hand_in(project, "李四", 合同=LEASE.format("东区仓储公司", "李四", "____"))
    reversal, empty = cases(project)["张三"].files[0].result.findings
    with pytest.raises(UserError, match="file by file"):
        review.dismiss_for_template(project, first, reversal.key)
    review.dismiss_for_template(project, first, empty.key)
    checking.recheck(project)
    (other,) = cases(project)["李四"].files
    assert (other.verdict, [one.rule for one in other.result.excused]) == ("pass", ["dismissed"])
    (rule,) = templates.standing_rules(project, "租赁合同.txt")
    assert rule.who == clerk_name()
    templates.remove_standing_rule(project, rule)
    checking.recheck(project)
    assert cases(project)["李四"].files[0].verdict == "fail"


def test_the_notices_can_be_handed_over_as_they_are(project):
    set_language(Language.CHINESE)
    office.set_office(
        project, Office("东区政务中心", "《某某条例》第五条", "王五", "12345", "8号", 5)
    )
    (upload_id,) = hand_in(project, "张三", 合同=FAULTY)
    review.set_case_number(project, "张三", "东补〔2026〕7号")
    review.decide(project, upload_id, cases(project)["张三"].files[0].seals[0].key, True)
    text = notice(project, "张三")
    for wanted in (
        "一次性告知书\n编号：东补〔2026〕7号\n张三：",
        "请补交《承诺书》。",
        "第三条，安全：材料中写作“承租人不得在库房内使用明火，也可以私拉电线。”",
        "请在“出租人（盖章）”处加盖印章。",
        "5个工作日",
        "法律依据：《某某条例》第五条",
        "联系人：王五",
        "东区政务中心（盖章）",
        "签收人",
    ):
        assert wanted in text
    hand_in(project, "张三补正", 合同=SOUND, 承诺书=SIGNED)
    templates.save_matter(project, "库房备案", templates.template_names(project), basis="另一条例")
    text = notice(project, "张三")
    assert text.startswith("受理通知书")
    assert all(wanted in text for wanted in ("库房备案", "2. 《承诺书》", "法律依据：另一条例"))


def test_the_office_uses_its_own_word_file(project, tmp_path):
    name = "张&amp;三" if sys.platform == "win32" else "<张&三>"  # it names a folder
    hand_in(project, name, 合同=FAULTY, 承诺=SIGNED)
    form = tmp_path / "form.docx"
    body = paragraph("致{{申⟦请⟧人}}，{{matter}}"), table(["{{补正内容}}", "{{法律依据}}"])
    form.write_bytes(docx(*body, header="第{{编号}}号告知"))
    office.use_notice_form(project, NoticeKind.CORRECTIONS, form)
    first, heading, *_, last = notice(project, name).splitlines()
    assert (first, last[-7:]) == (f"致{name}，库房备案", "0001号告知")
    assert heading.startswith("1. ")
    for text, cause in ("{{申请者}}", "not known: 申请者"), ("{{申请人}}", "must have"):
        form.write_bytes(docx(text))
        with pytest.raises(UserError, match=cause):
            office.use_notice_form(project, NoticeKind.CORRECTIONS, form)


def test_the_workbook_says_who_decided_what_even_on_a_replaced_file(project, tmp_path):
    (upload_id,) = hand_in(project, "张三", 合同=FAULTY)
    review.decide(project, upload_id, cases(project)["张三"].files[0].standing[0].key, True)
    review.give_verdict(project, upload_id, None, "已电话通知")
    hand_in(project, "张三补正", 新合同=SOUND)
    exports.export_checks(project, tmp_path / "out.xlsx")
    _, accepted, noted = openpyxl.load_workbook(tmp_path / "out.xlsx")["Decisions"].values
    assert (accepted[1], *accepted[3:5]) == ("合同.txt", "Accepted", clerk_name())
    assert ("也可以" in accepted[2], noted[3], noted[5][:2]) == (True, "已电话通知", "20")


def test_erasing_takes_earlier_hand_ins_opened_copies_and_learnt_words(project):
    secret = "另有约定见石榴巷甲字七号的便条。"
    (first,) = hand_in(project, "赵甲乙", 合同=SOUND.replace("第四条", f"{secret}\n第四条"))
    (added,) = cases(project)["赵甲乙"].files[0].result.findings
    review.dismiss_for_template(project, first, added.key)
    review.copy_to_open(project, first)
    back_up(project)
    lease, pledge = hand_in(project, "赵甲乙补正", 全套=BUNDLE)
    assert len(traces(project, "石榴巷")) > 3
    assert erasing.erased_with(project, [pledge]) == ["赵甲乙/全套 [1-3].pdf"]
    erasing.erase_upload(project, pledge)
    assert (cases(project), traces(project, "%PDF-")) == ({}, [])
    assert traces(project, "石榴巷") + traces(project, "赵甲乙") + traces(project, IDENTITY) == []
    with pytest.raises(UserError, match="no longer"):
        review.side_by_side(project, lease)
