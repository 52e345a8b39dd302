"""Run the demo and the main jobs from a delivered MatchDesk, outside the checkout.

    python packaging/check.py wheel | git | standalone

`git` installs the last commit by its URL, and `standalone` runs what build.py made, with an empty
environment. The first two install MatchDesk alone, and borrow this Python's other packages.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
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
    folder = ROOT / "dist" / "MatchDesk"
    environment = {"HOME": str(scratch), "PATH": "", "LANG": "C.UTF-8"}
    return [str(folder / "matchdesk")], environment, folder / "_internal" / "matchdesk" / "bundled"


def try_out(program: Program, scratch: Path) -> None:
    command, environment, bundled = program
    environment |= {"MATCHDESK_HOME": str(scratch / "home"), "MATCHDESK_LANGUAGE": "zh_CN"}
    samples = bundled / "resources" / "samples"
    tickets, documents = samples / "tickets.csv", samples / "documents"

    def matchdesk(*arguments: object) -> str:
        whole = [*command, *map(str, arguments)]
        return subprocess.check_output(whole, cwd=scratch, env=environment, encoding="utf-8")

    assert "train.png" in matchdesk("demo", "--screenshots", "pages")
    assert "已从 tickets.csv 读取" in matchdesk("inspect", tickets)
    pairs = samples / "ticket_pairs.csv"
    matchdesk(
        "train",
        "feature-enhanced",
        pairs,
        "--set",
        "epochs=1",
        "--set",
        "encoder=none",
        "-o",
        "model",
    )
    matchdesk("match", tickets, "--model", "model", "--top", 1, "-o", "matches.xlsx")
    assert json.loads(matchdesk("inspect", "matches.xlsx", "--sheet", 1, "--json"))["rows"] == 320
    photo, templates = documents / "证明照片.jpg", documents / "templates"
    (checked,) = json.loads(matchdesk("check", photo, "--templates", templates, "--json"))
    assert checked["template"].startswith("经营场所证明")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("how", choices=["wheel", "git", "standalone"])
    how = parser.parse_args().how
    with tempfile.TemporaryDirectory() as folder:
        try_out(deliver(how, Path(folder)), Path(folder))
    print(f"It works: {how}.")


if __name__ == "__main__":
    main()
