"""Run the window and the four jobs from a delivered MatchDesk, outside the checkout.

    python packaging/check.py checkout | wheel | git | standalone

`git` installs the last commit by its URL, and `standalone` runs what build.py made, with an empty
environment. `wheel` and `git` install MatchDesk alone, and borrow this Python's other packages.
"""

import argparse
import csv
import json
import locale
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENCODER = "office/tiny"
Run = Callable[..., str]  # a command's arguments to its output
Program = tuple[list[str], dict[str, str], Path]  # its command, environment and bundled data


def pip(*arguments: object) -> None:
    command = [sys.executable, "-m", "pip", *map(str, arguments), "--quiet", "--no-deps"]
    subprocess.run(command, check=True)


def installed(source: object, scratch: Path) -> Program:
    site = scratch / "site"
    pip("install", "--target", site, source)
    environment = os.environ | {"PYTHONPATH": str(site)}
    where = [sys.executable, "-c", "import matchdesk; print(matchdesk.__file__)"]
    imported = subprocess.check_output(where, cwd=scratch, env=environment, text=True)
    assert imported.startswith(str(site)), "the checkout was imported, not what was installed"
    return [sys.executable, "-m", "matchdesk"], environment, site / "matchdesk" / "bundled"


def deliver(how: str, scratch: Path) -> Program:
    if how == "wheel":
        pip("wheel", "--wheel-dir", scratch, ROOT)
        return installed(next(scratch.glob("*.whl")), scratch)
    if how == "git":
        return installed(f"git+{ROOT.as_uri()}", scratch)
    if how == "checkout":
        return [sys.executable, "-m", "matchdesk"], dict(os.environ), ROOT
    folder = ROOT / "dist" / "MatchDesk"
    notices = (folder / "NOTICES.txt").read_text(encoding="utf-8")
    assert "Qt and PySide6: LGPL 3" in notices
    environment = {"HOME": str(scratch), "PATH": "", "LANG": "C.UTF-8"}
    if sys.platform == "win32":
        assert (folder / "_internal" / "msvcp140.dll").exists()
        kept = ("SYSTEMROOT", "TEMP", "USERNAME", "USERPROFILE", "KMP_AFFINITY")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
    return [str(folder / "matchdesk")], environment, folder / "_internal" / "matchdesk" / "bundled"


def try_out(program: Program, scratch: Path) -> None:
    command, environment, bundled = program
    environment |= {"MATCHDESK_HOME": str(scratch / "设置"), "MATCHDESK_LANGUAGE": "zh_CN"}

    def matchdesk(*arguments: object) -> str:
        whole = [*command, *map(str, arguments)]
        return subprocess.check_output(whole, cwd=scratch, env=environment, text=True)

    samples = bundled / "resources" / "samples"
    assert "train.png" in matchdesk("demo", "--screenshots", "页面")
    chinese = "已从 tickets.csv 读取".encode(locale.getencoding(), "backslashreplace")
    assert chinese.decode(locale.getencoding()) in matchdesk("inspect", samples / "tickets.csv")
    for step in (get_an_encoder, find_duplicates, find_answers, sort_tickets, check_documents):
        step(matchdesk, samples, scratch)
        print(f"{step.__name__}: done", flush=True)


def get_an_encoder(matchdesk: Run, samples: Path, scratch: Path) -> None:
    """From a hub on this PC, which takes a second process."""
    sys.path.insert(0, str(ROOT))
    from tests.support.hub import serving

    with serving(scratch / "hub", ENCODER) as hub:
        assert hub.name in matchdesk("encoders", "download", hub.name, "--mirror", hub.url)


def find_duplicates(matchdesk: Run, samples: Path, scratch: Path) -> None:
    quick = ("--set", "epochs=1", "--set", f"encoder={ENCODER}")
    matchdesk("train", "feature-enhanced", samples / "ticket_pairs.csv", *quick, "-o", "模型")
    matchdesk("group", samples / "tickets.csv", "--model", "模型", "-o", "分组.csv")
    assert len({row["group"] for row in rows_of(scratch / "分组.csv")}) > 10


def find_answers(matchdesk: Run, samples: Path, scratch: Path) -> None:
    questions, library = samples / "farming_questions.csv", samples / "farming_library.csv"
    matchdesk("match", questions, "--against", library, "--top", 1, "-o", "答案.xlsx")
    answers = json.loads(matchdesk("inspect", "答案.xlsx", "--sheet", 1, "--json"))
    assert answers["rows"] == len(rows_of(questions))


def sort_tickets(matchdesk: Run, samples: Path, scratch: Path) -> None:
    tickets, columns = samples / "tickets.csv", ("--text", "工单内容", "--category", "工单类型")
    matchdesk(
        "train", "bert-bilstm-attn", tickets, *columns, "--set", "encoder=none", "-o", "分类模型"
    )
    matchdesk("classify", tickets, "--column", "工单内容", "--model", "分类模型", "-o", "类型.csv")
    found, given = rows_of(scratch / "类型.csv"), rows_of(tickets)
    right = [one["category"] == row["工单类型"] for one, row in zip(found, given, strict=True)]
    assert sum(right) > len(right) / 2


def check_documents(matchdesk: Run, samples: Path, scratch: Path) -> None:
    folder = samples / "documents"
    files = (folder / "证明照片.jpg", folder / "uploads")
    checked = json.loads(matchdesk("check", *files, "--templates", folder / "templates", "--json"))
    (photo,) = (one for one in checked if one["file"].endswith("证明照片.jpg"))
    assert photo["template"].startswith("经营场所证明")
    assert len(checked) > 1


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("how", choices=["checkout", "wheel", "git", "standalone"])
    how = parser.parse_args().how
    with tempfile.TemporaryDirectory() as folder:
        try_out(deliver(how, Path(folder)), Path(folder))
    print(f"It works: {how}.")


if __name__ == "__main__":
    main()
