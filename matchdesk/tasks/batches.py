"""Today's batch: the rows that a table's last import added."""

from collections.abc import Collection
from pathlib import PurePath
from typing import NamedTuple

from matchdesk.store.datasets import Dataset, find_row_ids, get_rows
from matchdesk.store.imports import Import, list_imports
from matchdesk.store.project import Project


class Batch(NamedTuple):
    import_id: int
    name: str
    row_ids: list[int]  # in order, without the older rows that the import only changed


def newest_batch(project: Project, dataset_id: int) -> Batch | None:
    """None while all of the table came in one import."""
    adding = _adding(project, dataset_id)
    if len(adding) < 2:
        return None
    newest = adding[-1]
    row_ids = find_row_ids(project, dataset_id, import_id=newest.id)
    if changed := set(newest.changed):
        row_ids = [row.id for row in get_rows(project, row_ids) if row.number not in changed]
    return Batch(newest.id, newest.name, row_ids)


def caption(project: Project, dataset: Dataset, row_ids: Collection[int] | None = None) -> str:
    """What to call a table's rows, or some of them.

    A table takes the name of its first file, such as "Monday", which does not fit the later ones.
    """
    files = [PurePath(one.name).stem for one in _adding(project, dataset.id)]
    batch = newest_batch(project, dataset.id) if row_ids else None
    if batch and set(row_ids or ()) <= set(batch.row_ids):
        return files[-1]
    unnamed = files[:1] == [dataset.name]
    return " ~ ".join(dict.fromkeys((files[0], files[-1]))) if unnamed else dataset.name


def _adding(project: Project, dataset_id: int) -> list[Import]:
    return [one for one in list_imports(project, dataset_id) if one.added and not one.removed]
