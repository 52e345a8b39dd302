"""The command line's contract."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.support import offices
from tests.support.encoders import install_tiny_encoder, write_published_encoder
from tests.support.labelled import ticket_pairs, typed_tickets
from tests.support.offices import read_csv, read_workbook, same_incident, save_csv, save_tickets

OUT = Path("out.csv")


@pytest.fixture
def tickets(tmp_path):
    return save_tickets(tmp_path / "工单 (1).xlsx")


@pytest.fixture
def pairs(tmp_path):
    rows = [[a, b, "是" if same else "否"] for a, b, same in ticket_pairs(120)]
    return save_csv(tmp_path / "pairs.csv", [["句子1", "句子2", "是否相似"], *rows])


def test_inspect(matchdesk, tickets):
    found = matchdesk("inspect", tickets, "--json").json
    assert (found["columns"], found["rows"]) == (offices.COLUMNS, 48)
    assert found["preview"] == offices.tickets()[:20]
    assert "00001" in matchdesk("inspect", tickets).out


def test_match_lists_the_top_matches_and_never_the_row_itself(matchdesk, tickets):
    outcome = matchdesk("match", tickets, "--top", 3, "-o", OUT)
    assert outcome == (0, "", "Model: lexical\n")
    lines = read_csv(OUT)
    assert list(lines[0])[:6] == ["row", "text", "rank", "match_row", "match_text", "score"]
    assert [(int(one["row"]), int(one["rank"])) for one in lines] == [
        (row, rank) for row in range(1, 49) for rank in (1, 2, 3)
    ]
    assert all(one["row"] != one["match_row"] for one in lines)
    assert all(same_incident(one["text"], one["match_text"]) for one in lines if one["rank"] == "1")
    assert lines[0]["工单编号"] == "00001"


def test_match_against_a_library_keeps_a_line_for_a_row_with_no_match(matchdesk, tmp_path):
    library = save_csv(tmp_path / "library.csv", offices.LIBRARY)
    questions = save_csv(tmp_path / "new.csv", offices.QUESTIONS)
    arguments = "match", questions, "--against", library, "--min-score", 0.4, "-o", OUT
    matchdesk(*arguments)
    assert [(one["row"], one["match_row"], one["answer"][:3]) for one in read_csv(OUT)] == [
        ("1", "3", "大喇叭"), ("2", "4", "'=保"), ("3", "", ""), ("4", "", ""),
    ]  # fmt: skip
    matchdesk(*arguments, "--verbatim")
    assert read_csv(OUT)[1]["answer"].startswith("=保温")


def test_group(matchdesk, tmp_path):
    rows = [*offices.tickets(), ["00099", "2026-11-01", "青岚区", "表扬", "感谢师傅冒雨抢修"]]
    matchdesk("group", save_tickets(tmp_path / "a.xlsx", rows), "-o", "out.xlsx")
    *grouped, alone = read_workbook("out.xlsx")["Results"]
    assert alone["group"] is None
    for one in grouped:
        for other in grouped:
            assert (one["group"] == other["group"]) == same_incident(one["text"], other["text"])


def test_an_installed_encoder_is_blended_in_or_used_alone(matchdesk, pairs):
    name = install_tiny_encoder().name
    scores = {}
    for model, expected in ((None, f"lexical + {name}"), ("minilm", name), ("lexical", "lexical")):
        outcome = matchdesk("score", pairs, *(["--model", model] if model else []), "-o", OUT)
        assert outcome.err.splitlines()[-1] == f"Model: {expected}"
        scores[model] = float(read_csv(OUT)[0]["score"])
    assert scores["lexical"] < scores[None] < scores["minilm"]


@pytest.mark.parametrize("kind", ["feature-enhanced", "auto"])
def test_a_trained_matcher_serves_every_command(matchdesk, pairs, tickets, kind):
    settings = ["--set", "epochs=2"] if kind != "auto" else []
    assert (
        matchdesk("train", kind, pairs, *settings, "--set", "encoder=none", "-o", "model").status
        == 0
    )
    assert sorted(path.name for path in Path().glob("*model*")) == ["model"]
    figures = matchdesk("evaluate", pairs, "--model", "model", "--json").json
    assert {"accuracy", "precision", "recall", "f1", "auc", "threshold"} <= figures.keys()
    assert figures["auc"] > 0.75

    matchdesk("score", pairs, "--model", "model", "-o", OUT)
    first = read_csv(OUT)[0]
    explained = matchdesk(
        "explain", first["text_a"], first["text_b"], "--model", "model", "--json", "-o", "a.png"
    ).json
    assert explained["score"] == pytest.approx(float(first["score"]), abs=1e-5)
    for one in explained["maps"]:
        assert [len(row) for row in one["weights"]] == [len(one["columns"])] * len(one["rows"])
    assert not QImage("a.png").isNull()
    assert matchdesk("match", tickets, "--model", "model", "-o", OUT).status == 0
    assert matchdesk("classify", tickets, "--model", "model", "-o", OUT).status == 2


def test_a_trained_classifier_serves_its_commands(matchdesk, tmp_path):
    labelled = save_csv(tmp_path / "types.csv", [["text", "category"], *typed_tickets(100)])
    assert matchdesk("train", "auto", labelled, "--set", "encoder=none", "-o", "model").status == 0
    figures = matchdesk("evaluate", labelled, "--model", "model", "--json").json
    assert min(figures["accuracy"], figures["macro_f1"], figures["per_class"]["停电"]["f1"]) > 0.9
    matchdesk("classify", labelled, "--model", "model", "-o", OUT)
    first = read_csv(OUT)[0]
    assert list(first)[:4] == ["row", "text", "category", "confidence"]
    assert first["category"] == first["source_category"]
    assert (
        matchdesk("explain", "鹿鸣苑停电了", "--model", "model", "--json").json["category"]
        == "停电"
    )
    assert matchdesk("match", labelled, "--model", "model", "-o", OUT).status == 2


def test_study(matchdesk, pairs):
    settings = "--set", "epochs=1", "--set", "encoder=none", "--try", "window=1,3"
    trials = matchdesk("study", "grid", "feature-enhanced", pairs, *settings, "--json").json
    assert [trial["name"] for trial in trials] == ["window=1", "window=3"]


def test_encoders_travel_by_file(matchdesk, tmp_path):
    def installed():
        return [
            one["name"] for one in matchdesk("encoders", "list", "--json").json if one["installed"]
        ]

    matchdesk("encoders", "import", write_published_encoder(tmp_path / "ours"))
    matchdesk("encoders", "export", "ours", "-o", "ours.zip")
    matchdesk("encoders", "remove", "ours")
    assert installed() == []
    matchdesk("encoders", "import", "ours.zip")
    assert installed() == ["ours"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("match missing.xlsx -o out.csv", "missing.xlsx does not exist"),
        ("match empty.csv -o out.csv", "empty.csv"),
        ("match broken.xlsx -o out.csv", "broken.xlsx"),
        ("match pairs.csv --column 没有 -o out.csv", "has no column “没有”"),
        ("match pairs.csv -o out.txt", ".xlsx or .csv"),
        ("match pairs.csv -o nowhere/out.csv", "nowhere does not exist"),
        ("match pairs.csv --top 0 -o out.csv", "--top"),
        ("match pairs.csv", "--output"),
        ("match pairs.csv -o pairs.csv", "another name"),
        ("train bert-bilstm-attn pairs.csv -o model", "holds pairs"),
        ("score pairs.csv --model /nothing/here -o out.csv", "no model in"),
        ("score pairs.csv --model . -o out.csv", "not a MatchDesk model"),
        ("train lstm pairs.csv -o model", "Choose from"),
        ("train feature-enhanced pairs.csv --set epoch=1 -o model", "epochs"),
        ("train feature-enhanced few.csv -o model", "4 more “same” and 5 more “different”"),
        ("evaluate unknown.csv", "3 “也许”"),
        ("explain 停电", "two texts"),
        ("encoders download minilm --mirror nonsense", "not a web address"),
        ("open .", "no MatchDesk project"),
        ("nonsense", "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(matchdesk, tmp_path, pairs, arguments, cause):
    (tmp_path / "empty.csv").touch()
    (tmp_path / "broken.xlsx").write_bytes(b"PK\x03\x04broken")
    few = [["text_a", "text_b", "label"], ["今天停电了", "家里没电了", "1"]]
    save_csv(tmp_path / "few.csv", few)
    save_csv(tmp_path / "unknown.csv", [*few, ["电费多少", "路灯坏了", "也许"]])
    before = set(tmp_path.iterdir())
    status, out, err = matchdesk(*arguments.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
    assert set(tmp_path.iterdir()) == before


def test_errors_are_in_the_users_language(matchdesk, monkeypatch):
    monkeypatch.setenv("MATCHDESK_LANGUAGE", "zh_CN")
    assert "不存在" in matchdesk("inspect", "missing.xlsx").err


def without_a_display(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "matchdesk", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_points_to_the_command_line():
    outcome = without_a_display()
    assert outcome.returncode == 2
    assert "matchdesk --help" in outcome.stderr


def test_the_demo_draws_every_page_with_no_display(tmp_path):
    outcome = without_a_display("demo", "--screenshots", tmp_path)
    assert (outcome.returncode, outcome.stderr) == (0, "")
    pages = ("welcome", "data", "matches", "answers", "label", "train", "classify")
    pictures = {(tmp_path / f"{page}.png").read_bytes() for page in pages}
    assert len(pictures) == len(pages)
    assert QImage(tmp_path / "matches.png").size().toTuple() == (1366, 768)
