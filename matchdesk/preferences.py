"""What one user prefers, across projects."""

import getpass
import json
import os
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from matchdesk.files import replacing
from matchdesk.language import Language
from matchdesk.paths import home, home_folder

_FILE = "preferences.json"


@dataclass(frozen=True)
class Preferences:
    language: str | None = None  # None: the system's
    dark: bool | None = None  # None: as the system is
    text_scale: float = 1.0
    geometry: str = ""  # of the window, as Qt saves it
    column_widths: dict[str, dict[str, int]] = field(default_factory=dict)  # by table and column
    clerk: str = ""  # the name on this user's labels
    recent: list[str] = field(default_factory=list)  # project folders, newest first
    encoder: str | None = None  # the one that serves the search; None: the best installed
    mirror: str = ""  # where encoders are downloaded from, if not from their hub


def preferences() -> Preferences:
    """A missing or damaged file means the defaults: nothing in it is worth an error."""
    try:
        stored = json.loads((home() / _FILE).read_bytes())
        return Preferences(
            **{f.name: stored[f.name] for f in fields(Preferences) if f.name in stored}
        )
    except (OSError, ValueError, TypeError):
        return Preferences()


def change_preferences(**changes: Any) -> None:
    changed = replace(preferences(), **changes)
    with replacing(home_folder() / _FILE) as draft:
        draft.write_text(json.dumps(asdict(changed), ensure_ascii=False, indent=2), "utf-8")


def preferred_language(system: str) -> Language:
    """`MATCHDESK_LANGUAGE`, else the user's choice, else `system`, a locale's name."""
    name = os.environ.get("MATCHDESK_LANGUAGE") or preferences().language or system
    return Language.CHINESE if name.lower().startswith(("zh", "chinese")) else Language.ENGLISH


def clerk_name() -> str:
    if chosen := preferences().clerk:
        return chosen
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # an account with no name
        return Path.home().name
