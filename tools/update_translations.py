"""Bring the Qt Linguist catalogue up to date with the source.

    python tools/update_translations.py

Then translate what is new with `pyside6-linguist resources/translations/zh_CN.ts`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def main() -> None:
    lupdate = Path(sys.executable).with_name("pyside6-lupdate")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", "zh_CN"]
    sources = sorted((ROOT / "matchdesk").rglob("*.py"))
    catalogue = ROOT / "resources" / "translations" / "zh_CN.ts"
    subprocess.run([lupdate, *options, *sources, "-ts", catalogue], check=True)


if __name__ == "__main__":
    main()
