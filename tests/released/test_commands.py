"""Scripts written for 0.1.0: every command runs, and gives the columns and keys that it gave."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from matchdesk.cli.main import run
from tests.released.reading import HERE
from tests.support import offices
from tests.support.labelled import ticket_pairs, typed_tickets
from tests.support.offices import read_csv, save_csv

RELEASE, ROOT = HERE / "0.1.0", HERE.parents[1]
TABLE = "--sheet 1 --header-row 1 --encoding utf-8"
PAIR_COLUMNS = "--text-a 甲 --text-b 乙"


@pytest.fixture
def matchdesk(capsys, tmp_path):
    pairs = [[a, b, int(same)] for a, b, same in ticket_pairs(60)]
    save_csv(tmp_path / "pairs.csv", [["甲", "乙", "结论"], *pairs])
    save_csv(tmp_path / "types.csv", [["内容", "类型"], *typed_tickets(40)])
    save_csv(tmp_path / "tickets.csv", [offices.COLUMNS, *offices.tickets(2)])
    save_csv(tmp_path / "library.csv", offices.LIBRARY)
    save_csv(tmp_path / "asked.csv", offices.QUESTIONS)

    def command(line, status=0):
        found = run(shlex.split(line))
        out, err = capsys.readouterr()
        assert found == status, err
        return json.loads(out) if "--json" in line else out

    return command


def has(found, names):
    return set(names.split()) <= found.keys()


def written(names):
    rows = read_csv(Path("out.csv"))
    assert list(rows[0])[: len(names.split())] == names.split()
    return rows


def test_tables(matchdesk):
    found = matchdesk(f"inspect tickets.csv --json {TABLE}")
    assert has(found, "columns rows preview sheets header_row skipped")
    assert (found["columns"], found["rows"]) == (offices.COLUMNS, 16)
    matchdesk(
        f"match asked.csv --column 问题 {TABLE} --against library.csv --against-column 问题 "
        f"{TABLE.replace('--', '--against-')} --top 1 --min-score 0.1 --model lexical "
        "--verbatim -o out.csv"
    )
    rows = written("row text rank match_row match_text score match_id answer")
    assert rows[1]["answer"] == offices.LIBRARY[4][3]
    matchdesk(f"group tickets.csv --column 工单内容 --model lexical --verbatim {TABLE} -o out.csv")
    assert len(written("row text group")) == 16
    matchdesk(f"score pairs.csv {PAIR_COLUMNS} --model lexical --verbatim {TABLE} --output out.csv")
    assert len(written("row text_a text_b score")) == 60
    matchdesk("inspect missing.csv", status=2)


def test_pair_models(matchdesk, qapp):
    labelled = f"pairs.csv {PAIR_COLUMNS} --label 结论 {TABLE}"
    how = "--preset default --minutes 1 --device cpu --seed 1"
    matchdesk(f"train auto {labelled} {how} --set encoder=none --valid pairs.csv -o model")
    found = matchdesk(f"evaluate {labelled} --model model --json -o quality.xlsx")
    assert has(found, "accuracy precision recall f1 auc threshold")
    found = matchdesk("explain 鹿鸣苑停电 鹿鸣苑没电了 --model model --json -o why.png")
    assert has(found, "score maps")
    assert has(found["maps"][0], "kind rows columns weights")
    small = "--set epochs=1 --set vector_size=8 --set lstm_units=4"
    found = matchdesk(f"study grid do-bilstm {labelled} {how} {small} --try filters=4 --json")
    assert [one["name"] for one in found] == ["filters=4"]
    assert all(Path(name).is_file() for name in ("quality.xlsx", "why.png"))


def test_type_models(matchdesk):
    labelled = "types.csv --text 内容 --category 类型"
    matchdesk(f"train auto {labelled} --set encoder=none -o model")
    assert has(
        matchdesk(f"evaluate {labelled} --model model --json"), "accuracy macro_f1 per_class"
    )
    matchdesk(f"classify types.csv --column 内容 --model model --verbatim {TABLE} -o out.csv")
    assert written("row text category confidence")[0]["category"] == "停电"
    assert matchdesk("explain 电压低 --model model --json")["category"] == "电压低"


def test_documents(matchdesk):
    shutil.copytree(ROOT / "resources" / "samples" / "documents", "files")
    line = "check files/uploads/李四 --templates files/templates --model lexical"
    found = matchdesk(f"{line} --json --verbatim -o out.csv")
    names = "file template score verdict findings cause same_wording candidates values"
    assert all(has(one, names) for one in found)
    finding, *_ = (finding for one in found for finding in one["findings"])
    assert has(finding, "kind expected found where sure reason")
    assert read_csv(Path("out.csv"))


def test_encoders(matchdesk):
    shutil.copy(RELEASE / "encoder.zip", "old.zip")
    assert matchdesk("encoders import old.zip") == "tiny\n"
    assert matchdesk("encoders download tiny") == "tiny\n"  # installed, so nothing is fetched
    matchdesk("encoders use tiny")
    [listed] = (one for one in matchdesk("encoders list --json") if one["in_use"])
    assert has(listed, "name alias licence megabytes installed")
    matchdesk("encoders export tiny -o new.zip")
    matchdesk("encoders remove tiny")
    assert matchdesk("encoders import new.zip") == "tiny\n"


@pytest.mark.parametrize("line", ["--version", "--help", "-h", "doctor"])
def test_about_the_program(matchdesk, line):
    assert matchdesk(line)


# It ends where the event loop would start, since closing would ask about the running jobs.
_UNTIL_SHOWN = """
import os
from PySide6.QtWidgets import QApplication
from matchdesk.cli.main import main

def look(*_):
    print("shown:", any(one.isVisible() for one in QApplication.topLevelWidgets()), flush=True)
    os._exit(0)

QApplication.exec = look
main()
"""


def in_own_process(*arguments):
    """The window changes the interpreter's settings for good."""
    command = [sys.executable, "-c", _UNTIL_SHOWN, *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, capture_output=True, env=environment, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("line", ["", "open old", "demo"])
def test_the_window_opens(line):
    shutil.unpack_archive(RELEASE / "project.zip", "old")
    assert b"shown: True" in in_own_process(*line.split())


def test_screenshots():
    in_own_process("demo", "--screenshots", "pages")
    assert list(Path("pages").glob("*.png"))
