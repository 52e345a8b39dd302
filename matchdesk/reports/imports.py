"""What an import left out or changed, row by row."""

from matchdesk.language import tr
from matchdesk.store.datasets import changed_rows, get_dataset
from matchdesk.store.imports import Import
from matchdesk.store.project import Project
from matchdesk.tables.writing import Sheet


def import_details(project: Project, done: Import) -> Sheet:
    dataset = get_dataset(project, done.dataset_id)
    lines = [
        (
            tr("{sheet} line {line}", sheet=one.sheet, line=one.line).strip(),
            one.count,
            one.reason.describe(),
            one.text,
        )
        for one in done.skipped
    ]
    for old, new in changed_rows(project, done.id, done.changed):
        cells = zip(dataset.columns, dataset.cells(old), dataset.cells(new), strict=True)
        changes = "; ".join(f"{name}: {was} → {now}" for name, was, now in cells if was != now)
        lines.append((tr("row {row}", row=new.number), 1, tr("changed"), changes))
    return Sheet(done.name, [tr("Where"), tr("Rows"), tr("Why"), tr("Details")], lines)
