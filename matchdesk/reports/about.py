"""The sheet in every workbook that says what made it."""

from collections.abc import Mapping

from matchdesk import __version__
from matchdesk.language import tr
from matchdesk.reports.labels import local_time
from matchdesk.store.database import now
from matchdesk.store.imports import list_imports
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task
from matchdesk.tables.writing import Sheet, Value


def about_sheet(
    model: str, threshold: float | None, sources: list[str], more: Mapping[str, Value] | None = None
) -> Sheet:
    lines: list[tuple[str, Value]] = [(tr("Model"), model)]
    if threshold is not None:
        lines.append((tr("Threshold"), round(threshold, 4)))
    lines += [(tr("Source file"), source) for source in sources]
    lines += (more or {}).items()
    lines += [(tr("Exported"), local_time(now())), (tr("Made with"), f"MatchDesk {__version__}")]
    return Sheet(tr("About this file"), [tr("Item"), tr("Details")], lines)


def source_files(project: Project, task: Task) -> list[str]:
    return [
        f"{one.name} ({local_time(one.imported_at)})"
        for dataset_id in dict.fromkeys((task.dataset_id, task.searched_id))
        for one in list_imports(project, dataset_id)
        if not one.removed
    ]
