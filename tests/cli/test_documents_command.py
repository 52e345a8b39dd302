import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from matchdesk.cli.main import run
from matchdesk.workflows.documents.sample import SAMPLES
from tests.support.documents import IDENTITY, pdf
from tests.support.pages import CARD, LEASE, blank, lease_pages, typed

TEMPLATES = ["--templates", str(SAMPLES / "templates")]


def test_every_verdict_exits_with_zero(tmp_path, capsys):
    (tmp_path / "坏.docx").write_bytes(b"PK\3\4 cut short")
    # The name says one thing, and the content another.
    shutil.copy(
        SAMPLES / "uploads" / "李四" / "合同（签字版）.docx", tmp_path / "守法经营承诺书.txt"
    )
    assert (
        run(["check", str(tmp_path), str(SAMPLES / "uploads" / "王五"), *TEMPLATES, "--json"]) == 0
    )
    printed = capsys.readouterr()
    files = {Path(file["file"]).name: file for file in json.loads(printed.out)}
    assert {file["verdict"] for file in files.values()} == {
        "pass",
        "review",
        "fail",
        "no_template",
        "unreadable",
    }
    assert (files["坏.docx"]["template"], "damaged" in files["坏.docx"]["cause"]) == (None, True)
    assert files["守法经营承诺书.txt"]["template"] == "经营场所租赁合同.docx"
    assert files["守法经营承诺书.txt"]["findings"][0] == {
        "kind": "changed",
        "expected": "乙方不得转租房屋",
        "found": "乙方可以转租房屋",
        "where": "Paragraph 10",
        "sure": True,
        "reason": "negation",
        "place": "第五条",
    }
    assert "Seals and signatures are not verified" in printed.err


def test_a_zip_to_a_workbook_or_the_screen(tmp_path, capsys):
    archive = shutil.make_archive(str(tmp_path / "三月"), "zip", SAMPLES / "uploads")
    assert run(["check", archive, *TEMPLATES, "-o", str(tmp_path / "out.xlsx")]) == 0
    cases = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["Cases"].values)
    assert [row[0] for row in cases[1:]] == [
        f"三月.zip/{name}" for name in ("张三", "李四", "王五")
    ]
    assert run(["check", archive, *TEMPLATES]) == 0
    assert "乙方不得转租房屋 → 乙方可以转租房屋" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("uploads", "templates", "cause"),
    [
        ("gone", "blank", "does not exist"),
        ("empty", "blank", "no files"),
        ("blank", "empty", "no readable template"),
    ],
)
def test_a_mistake_is_one_line(tmp_path, capsys, uploads, templates, cause):
    (tmp_path / "empty").mkdir()
    shutil.copytree(SAMPLES / "templates", tmp_path / "blank")
    assert run(["check", str(tmp_path / uploads), "--templates", str(tmp_path / templates)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_pdf_is_one_report_unless_it_is_to_be_collated(tmp_path, capsys):
    (tmp_path / "lease.txt").write_text(blank(LEASE), "utf-8")
    (tmp_path / "a.pdf").write_bytes(
        pdf(*map(typed, [*lease_pages(), CARD.format("张三", IDENTITY)]))
    )
    command = [
        "check",
        str(tmp_path / "a.pdf"),
        "--templates",
        str(tmp_path / "lease.txt"),
        "--json",
    ]
    assert run(command) == 0
    assert len(json.loads(capsys.readouterr().out)) == 1
    assert run([*command, "--collate"]) == 0
    lease, card = json.loads(capsys.readouterr().out)
    assert (lease["file"], lease["verdict"]) == (str(tmp_path / "a [1-3].pdf"), "pass")
    assert lease["seals"][0] == {"label": "出租人（盖章）", "presence": "absent"}
    assert (card["template"], card["credential"], card["verdict"]) == (
        None,
        "identity-card",
        "pass",
    )
