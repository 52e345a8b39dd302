"""Where the program's own files, and the user's settings and caches, are kept."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the two data folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RESOURCES = _BUNDLE / "resources"
MODELS = _BUNDLE / "models"
BUNDLED_ENCODERS = _BUNDLE / "encoders"  # only a standalone build may have any


def home() -> Path:
    """The folder of settings, encoders and caches. `MATCHDESK_HOME` moves it."""
    chosen = os.environ.get("MATCHDESK_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("MatchDesk", appauthor=False)


def home_folder(*parts: str) -> Path:
    """A folder under `home()`, made if it is missing."""
    folder = home().joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
