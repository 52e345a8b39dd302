"""Today's batch: the rows that a table's last import added."""

from typing import NamedTuple

from matchdesk.store.datasets import find_row_ids, get_rows
from matchdesk.store.imports import list_imports
from matchdesk.store.project import Project


class Batch(NamedTuple):
    import_id: int
    name: str
    row_ids: list[int]  # in order, without the older rows that the import only changed


def newest_batch(project: Project, dataset_id: int) -> Batch | None:
    """None while all of the table came in one import."""
    adding = [one for one in list_imports(project, dataset_id) if one.added and not one.removed]
    if len(adding) < 2:
        return None
    newest = adding[-1]
    row_ids = find_row_ids(project, dataset_id, import_id=newest.id)
    if changed := set(newest.changed):
        row_ids = [row.id for row in get_rows(project, row_ids) if row.number not in changed]
    return Batch(newest.id, newest.name, row_ids)
