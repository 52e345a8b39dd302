"""Build the wheel, and run the demo and the main job from it, outside the checkout.

The dependencies come from the Python that runs this, so only the wheel itself is installed.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        site = scratch / "site"
        environment = {
            "PYTHONPATH": str(site),
            "MATCHDESK_HOME": str(scratch / "home"),
            "MATCHDESK_LANGUAGE": "zh_CN",
        }

        def python(*arguments: object) -> str:
            command = [sys.executable, *map(str, arguments)]
            return subprocess.check_output(
                command, cwd=scratch, env=os.environ | environment, encoding="utf-8"
            )

        python("-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
        python(
            "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, *scratch.glob("*.whl")
        )
        resources = Path(
            python("-c", "from matchdesk.paths import RESOURCES as r; print(r)").strip()
        )
        assert resources.is_relative_to(site), "the checkout was imported, not the wheel"

        tickets = resources / "samples" / "tickets.csv"
        assert "已从 tickets.csv 读取" in python("-m", "matchdesk", "inspect", tickets)
        python("-m", "matchdesk", "match", tickets, "-o", "matches.xlsx")
        assert "train.png" in python("-m", "matchdesk", "demo", "--screenshots", "pages")
    print("The wheel works.")


if __name__ == "__main__":
    main()
