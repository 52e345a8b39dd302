"""Draw the guide's pictures again, from the sample project. The README shows one of them.

python tools/update_pictures.py
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

GUIDE = Path(__file__).parent.parent / "resources" / "guide"
WIDTH = 900  # what fits in the Help window


def main() -> None:
    pages = "".join(page.read_text(encoding="utf-8") for page in GUIDE.glob("*.md"))
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"MATCHDESK_HOME": scratch, "MATCHDESK_LANGUAGE": "zh_CN"}
        command = [sys.executable, "-m", "matchdesk", "demo", "--screenshots", scratch]
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        (GUIDE / "images").mkdir(exist_ok=True)
        for name in re.findall(r"\(images/(.+?)\)", pages):
            picture = Image.open(Path(scratch) / name).convert("RGB")
            picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
            picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(
                GUIDE / "images" / name, optimize=True
            )


if __name__ == "__main__":
    main()
