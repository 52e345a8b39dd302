"""Check that every dependency has a wheel for each PC that clerks have. Nothing is installed."""

import os
import subprocess
import sys
import tomllib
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
PURE_SOURCE = "jieba"  # it publishes no wheel, but needs no compiler and no other package
SETTINGS = {"MACOSX_DEPLOYMENT_TARGET": "14.0", "UV_HTTP_TIMEOUT": "180"}


def requirements() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return "\n".join(one for one in project["dependencies"] if not one.startswith(PURE_SOURCE))


def failure(platform: str, python: str) -> str:
    """The index is asked only if what it said for another PC does not settle the question."""
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "-", "-c", ROOT / "constraints.txt"),
        *("--python-platform", platform, "--python-version", python, "--python", sys.executable),
        *("--only-binary", ":all:"),
    ]
    for source in (["--offline"], []):
        done = subprocess.run(
            [*command, *source],
            input=requirements(),
            env=os.environ | SETTINGS,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode == 0:
            return ""
    return done.stderr


def main() -> int:
    failures = []
    for name, platform in PLATFORMS.items():
        for python in PYTHONS:
            failures.append(failure(platform, python))
            print(f"{name}, Python {python}:", failures[-1] or "all there")
    return any(failures)


if __name__ == "__main__":
    sys.exit(main())
