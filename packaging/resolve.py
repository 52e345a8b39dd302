"""Check that every dependency has a wheel for each PC that clerks have. Nothing is installed."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from run import PYTHONS  # noqa: E402

PLATFORMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Kylin V10 and UOS 20": "x86_64-manylinux_2_28",
    "Kylin V10 SP1 on ARM": "aarch64-manylinux_2_31",
    "macOS 14": "aarch64-apple-darwin",
}
PURE_PYTHON_SOURCES = "jieba"  # which publishes no wheel, and needs no compiler


def failure(platform: str, python: str) -> str:
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "-c", "constraints.txt"),
        *("--python-platform", platform, "--python-version", python, "--python", sys.executable),
        *("--only-binary", ":all:", "--no-binary", PURE_PYTHON_SOURCES),
    ]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    return done.stderr if done.returncode else ""


def main() -> int:
    failures = []
    for name, platform in PLATFORMS.items():
        for python in PYTHONS:
            failures.append(failure(platform, python))
            print(f"{name}, Python {python}:", failures[-1] or "all there")
    return any(failures)


if __name__ == "__main__":
    sys.exit(main())
