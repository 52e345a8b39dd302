"""Bringing a project of an older format up to today's: migrate a copy, check it, then swap."""

import shutil
from contextlib import closing
from pathlib import Path

from matchdesk.files import replacing
from matchdesk.store.database import DamagedProjectError, Database

_UPGRADES = Path(__file__).with_name("schema") / "upgrades"

STEPS = [
    "".join(file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.sql")))
    for folder in sorted(_UPGRADES.iterdir(), key=lambda folder: int(folder.name))
]
"""The SQL that leads from format 1 to 2, from 2 to 3, and so on. `schema/` is always the newest."""


def newest_format() -> int:
    return len(STEPS) + 1


def migrate(db: Database, stored: int) -> None:
    """The file of the format `stored` is kept among the backups, for an older MatchDesk."""
    db.close()  # which folds the write-ahead log into the file
    with replacing(db.file) as draft:
        shutil.copyfile(db.file, draft)
        with closing(Database(draft)) as copy:
            steps = ";".join(STEPS[stored - 1 :])
            copy.run_script(
                f"PRAGMA foreign_keys = OFF; {steps}; PRAGMA user_version = {newest_format()}"
            )
            if copy.all("PRAGMA foreign_key_check") or copy.value("PRAGMA quick_check") != "ok":
                raise DamagedProjectError(db.file.parent)
        kept = db.file.parent / "backups" / f"format-{stored}.sqlite"
        kept.parent.mkdir(exist_ok=True)
        with replacing(kept) as old:
            shutil.copyfile(db.file, old)
