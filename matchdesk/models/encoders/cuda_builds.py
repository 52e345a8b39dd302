"""Which CUDA build of torch suits this PC's NVIDIA card and driver.

`run.py` asks before anything is installed, so this uses the standard library alone.
"""

import shutil
import subprocess
from typing import NamedTuple


class CudaBuild(NamedTuple):
    tag: str  # as in torch==2.13.0+cu130
    capabilities: tuple[float, float]  # the lowest and highest that it has kernels for
    driver: int  # the oldest that runs it


# Best first, for the torch in constraints.txt. A test compares these with torch's own table.
BUILDS = (CudaBuild("cu130", (7.5, 12.9), 580), CudaBuild("cu126", (5.0, 9.0), 528))
OLDEST_DRIVER = min(build.driver for build in BUILDS)


class GraphicsCard(NamedTuple):
    name: str
    driver: int
    capability: float | None  # CUDA's "compute capability", which an old driver does not tell

    @property
    def build(self) -> CudaBuild | None:
        """The best that runs on this card with the driver that it has."""
        return next((build for build in self._builds() if build.driver <= self.driver), None)

    @property
    def driver_needed(self) -> int | None:
        """The oldest driver with which some build would run; None if the card is too old."""
        if self.capability is None:
            return OLDEST_DRIVER if self.driver < OLDEST_DRIVER else None
        return min((build.driver for build in self._builds()), default=None)

    def _builds(self) -> list[CudaBuild]:
        own = self.capability or 0
        return [one for one in BUILDS if one.capabilities[0] <= own <= one.capabilities[1]]


def graphics_card() -> GraphicsCard | None:
    """The first NVIDIA card that its driver answers for."""
    name, driver = _ask("name"), _number(_ask("driver_version").partition(".")[0])
    return GraphicsCard(name, int(driver), _number(_ask("compute_cap"))) if driver else None


def _ask(field: str) -> str:
    if not (program := shutil.which("nvidia-smi")):
        return ""
    command = [program, f"--query-gpu={field}", "--format=csv,noheader", "--id=0"]
    hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        answer = subprocess.run(
            command, capture_output=True, check=True, timeout=20, creationflags=hidden
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return answer.stdout.decode(errors="replace").strip()


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:  # such as [N/A]
        return None
