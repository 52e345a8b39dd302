"""Bring the Qt Linguist catalogues up to date with the source.

    python tools/update_translations.py [CATALOGUE...]

Then translate what is new with `pyside6-linguist resources/translations/NAME.zh_CN.ts`.
"""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def sources_by_catalogue() -> dict[str, list[Path]]:
    """Each folder of the package that calls `tr` has a catalogue, such as `gui.label`."""
    sources = defaultdict(list)
    for file in sorted((ROOT / "matchdesk").rglob("*.py")):
        if "import tr" in (code := file.read_text(encoding="utf-8")) or ", tr\n" in code:
            sources[".".join(file.relative_to(ROOT).parts[1:-1]) or "base"].append(file)
    return sources


def main(wanted: list[str]) -> None:
    lupdate = Path(sys.executable).with_name("pyside6-lupdate")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", "zh_CN"]
    for name, files in sources_by_catalogue().items():
        if name in wanted or not wanted:
            catalogue = ROOT / "resources" / "translations" / f"{name}.zh_CN.ts"
            subprocess.run([lupdate, *options, *files, "-ts", catalogue], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
