import shutil

import openpyxl
import pytest

from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.templates.slots import Need
from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.language import Language, set_language
from matchdesk.models.protocols import MapKind
from matchdesk.workflows.documents import checking, exports, review, scorer, templates
from matchdesk.workflows.documents.erasing import erase_upload
from matchdesk.workflows.documents.sample import SAMPLES, add_sample_documents
from matchdesk.workflows.projects import create_project, open_project
from tests.support.documents import IDENTITY, add_typed_samples

LEASE, CONTRACT = "经营场所租赁合同.docx", "合同（签字版）.docx"
EAST, WEST = "经营场所证明（东区）.docx", "经营场所证明（西区）.docx"


@pytest.fixture
def project(tmp_path):
    with create_project(tmp_path / "项目") as project:
        add_typed_samples(project)
        yield project


def case(project, name):
    return next(case for case in review.list_cases(project) if case.name == name)


def file(project, applicant, name):
    return next(file for file in case(project, applicant).files if file.name == name)


def test_the_sample_shows_each_outcome(tmp_path):
    with create_project(tmp_path / "sample") as project:
        add_sample_documents(project)
        assert [c.verdict for c in review.list_cases(project)] == ["pass", "fail", "review"]
        assert case(project, "李四").missing == [EAST]
        assert [{c.text_a, c.text_b} for c in case(project, "王五").conflicts] == [{"王伍", "王五"}]
        checking.check_uploads(project, [SAMPLES / "证明照片.jpg"])
        photo = file(
            project, "王五", "证明照片.jpg"
        )  # it came loose, but bears his name and number
        assert photo.earlier.name == "场所证明.docx"
        assert (photo.result.template, photo.verdict) == (EAST, DocumentVerdict.REVIEW)
        assert review.picture_of_page(project, photo.id, 1).width > 500


def test_decisions_survive_a_recheck_a_second_upload_and_reopening(project):
    contract = file(project, "李四", CONTRACT)
    for finding in contract.result.findings:
        decided = review.decide(project, contract.id, finding.key, False)
    assert decided.verdict is DocumentVerdict.PASS
    review.give_verdict(project, contract.id, None, "双方已另行确认")
    templates.remove_template(project, WEST)
    checking.recheck(project)
    checking.check_uploads(project, [SAMPLES / "uploads" / "李四"])
    project.close()
    with open_project(project.folder) as reopened:
        again = file(reopened, "李四", CONTRACT)
        assert len(case(reopened, "李四").files) == 3
    assert (again.verdict, again.note) == (DocumentVerdict.PASS, "双方已另行确认")
    assert again.result.findings == contract.result.findings


def test_a_corrected_file_replaces_the_old_one_and_is_judged_afresh(project, tmp_path):
    review.give_verdict(project, file(project, "李四", CONTRACT).id, DocumentVerdict.FAIL)
    (tmp_path / "李四").mkdir()
    shutil.copy(SAMPLES / "uploads" / "张三" / "租赁合同.docx", tmp_path / "李四" / CONTRACT)
    checking.check_uploads(project, [tmp_path / "李四"])
    assert file(project, "李四", CONTRACT).verdict is DocumentVerdict.PASS
    assert "name" in {conflict.type for conflict in case(project, "李四").conflicts}


def test_marks_change_the_result_once_it_is_rechecked(project):
    template = templates.get_template(project, LEASE)
    area = next(slot for slot in template.slots if slot.label == "建筑面积")
    start = template.document.text.index("第五条")
    templates.mark_slot(project, LEASE, area.start, Need.OPTIONAL)
    templates.mark_passage(project, LEASE, (start, start + 24))
    assert checking.outdated(project)
    checking.recheck(project)
    findings = file(project, "李四", CONTRACT).result.findings
    assert [f.kind for f in findings if f.sure] == ["changed", "invalid", "missing"]
    assert [f.reason for f in findings if not f.sure] == ["negation"]  # in the freed passage
    assert checking.outdated(project) == []
    templates.mark_passage(project, LEASE, (start + 3, start + 3), free=False)
    checking.recheck(project)
    assert "可以转租" in file(project, "李四", CONTRACT).result.findings[0].found


def test_the_clerk_corrects_the_template_and_the_matter(project):
    proof = file(project, "张三", "场所证明.docx")
    checking.choose_template(project, proof.id, WEST)
    assert file(project, "张三", proof.name).result.template == WEST
    checking.choose_template(project, proof.id, None)
    assert file(project, "张三", proof.name).verdict is DocumentVerdict.NO_TEMPLATE
    assert case(project, "张三").missing == [EAST]
    review.choose_matter(project, "张三", None)
    assert case(project, "张三").missing == []


def test_a_bad_file_does_not_stop_the_batch_and_a_stop_keeps_what_is_done(project, tmp_path):
    (tmp_path / "赵六").mkdir()
    (tmp_path / "赵六" / "a.docx").write_bytes(b"PK\3\4 cut short")
    for name in "bc":
        (tmp_path / "赵六" / f"{name}.txt").write_text(f"便条{name}", "utf-8")
    job = Job(lambda progress: progress.fraction > 0.3 and job.cancel())
    with pytest.raises(Cancelled):
        checking.check_uploads(project, [tmp_path / "赵六"], job)
    assert [one.verdict for one in case(project, "赵六").files] == ["unreadable", "no_template"]
    assert "damaged" in file(project, "赵六", "a.docx").result.cause


def test_the_workbook_has_files_findings_and_values_as_text(project, tmp_path):
    review.give_verdict(project, file(project, "李四", CONTRACT).id, None, "=1+1")
    exports.export_checks(project, tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    note = next(row[-1] for row in book["Files"] if row[1].value == CONTRACT)
    assert (book["Files"].max_row, note.value, note.data_type) == (8, "=1+1", "s")
    assert "乙方可以转租房屋" in [row[-1] for row in book["Findings"].values]
    assert "990101198504120012" in [row[-1] for row in book["Values"].values]


def test_the_notice_lists_what_stands_and_never_replaces_an_edited_one(project, tmp_path):
    set_language(Language.CHINESE)
    contract = file(project, "李四", CONTRACT)
    review.decide(project, contract.id, contract.result.findings[1].key, False)
    (first,) = exports.export_notices(project, tmp_path / "out")
    text = read_document(first.read_bytes()).text
    assert text.startswith("一次性告知书")
    for wanted in ("经营场所证明（东区）", "乙方不得转租房屋", "身份证号码有误", "第八条"):
        assert wanted in text
    assert "提前3日" not in text
    assert exports.export_notices(project, tmp_path / "out") != [first]
    assert len(exports.export_notices(project, tmp_path / "all", acceptances=True)) == 2


def test_an_erased_document_leaves_no_trace(project, tmp_path):
    def traces():
        files = (
            path for path in project.folder.rglob("*") if path.is_file() and path.suffix != ".lock"
        )
        return [path.name for path in files if IDENTITY.encode() in path.read_bytes()]

    text = (SAMPLES / "uploads" / "李四" / "承诺书.txt").read_text("utf-8")
    (tmp_path / "a.txt").write_text(text.replace("990101199008230030", IDENTITY), "utf-8")
    (upload_id,) = checking.check_uploads(project, [tmp_path / "a.txt"])
    assert len(traces()) > 1
    assert erase_upload(project, upload_id) is False
    assert traces() == []


def test_a_trained_scorer_can_be_chosen_and_explains_itself(project):
    proof = file(project, "张三", "场所证明.docx")
    checking.choose_template(project, proof.id, EAST)
    with pytest.raises(UserError, match="Train"):
        scorer.use_trained_scorer(project)
    scorer.train_scorer(project, minutes=0.1)
    assert checking.outdated(project) == []
    scorer.use_trained_scorer(project)
    checking.recheck(project)
    assert file(project, "李四", CONTRACT).result.template == LEASE
    _, explanation = scorer.explain_choice(project, proof.id, EAST)
    assert MapKind.REGIONS in [heatmap.kind for heatmap in explanation.maps]
    assert erase_upload(project, proof.id) is True
    assert not (project.folder / "template-scorer").exists()
    checking.recheck(project)
    assert file(project, "李四", CONTRACT).result.template == LEASE
