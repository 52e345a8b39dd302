"""Erasing rows for good: the one exception to keeping every original and every label."""

from collections.abc import Sequence

from matchdesk.files import disk_errors
from matchdesk.store.database import to_json
from matchdesk.store.imports import choose_current_rows, imports_holding
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting

_IN = "IN (SELECT value FROM json_each(:list))"


def erase_row_versions(project: Project, dataset_id: int, row_ids: Sequence[int]) -> None:
    """Also their labels and types, unless another row has the same text, and their files."""
    db, rows = project.db, {"list": to_json(row_ids)}
    with db.transaction():
        texts = set(db.column(f"SELECT text FROM rows WHERE id {_IN}", rows))
        drop_originals(project, imports_holding(project, dataset_id, row_ids))
        db.run(f"DELETE FROM rows WHERE id {_IN}", rows)
        db.run(f"DELETE FROM matches WHERE row_id {_IN} OR match_id {_IN}", rows)
        db.run(f"DELETE FROM verdicts WHERE row_id {_IN}", rows)
        db.run(f"DELETE FROM predictions WHERE row_id {_IN}", rows)
        kept = db.column(f"SELECT text FROM rows WHERE text {_IN}", {"list": to_json(list(texts))})
        gone = {"list": to_json(list(texts.difference(kept)))}
        db.run(f"DELETE FROM label_events WHERE text_a {_IN} OR text_b {_IN}", gone)
        db.run(f"DELETE FROM type_events WHERE text {_IN}", gone)
        # These quote texts, and groups are nothing without their key words.
        db.run("DELETE FROM outcomes WHERE name IN ('question', 'key_words', 'handed_out')")
        db.run("DELETE FROM group_members")
        choose_current_rows(project, dataset_id)
        write_setting(project, "erasures", erasures(project) + 1)


def drop_originals(project: Project, import_ids: Sequence[int]) -> None:
    """A row cannot be cut out of an untouched file, so the project's whole copy goes."""
    imports = {"list": to_json(import_ids)}
    names = project.db.column(f"SELECT original FROM imports WHERE id {_IN}", imports)
    project.db.run(f"UPDATE imports SET original = NULL WHERE id {_IN}", imports)
    with disk_errors(folder := project.subfolder("originals")):
        for file in folder.iterdir():
            if file.name in names:
                file.unlink()


def erasures(project: Project) -> int:
    """How often rows have been erased, which puts all results out of date."""
    return read_setting(project, "erasures") or 0
