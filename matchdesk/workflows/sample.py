"""The sample project. Its tickets, questions and labels are model-written."""

from pathlib import Path

from matchdesk.files import replacing_folder
from matchdesk.language import current_language, tr
from matchdesk.paths import RESOURCES, home_folder
from matchdesk.store.project import Project, is_project
from matchdesk.store.tasks import TaskKind
from matchdesk.tables.reading import read_table
from matchdesk.workflows.colleagues import import_labels, read_label_file
from matchdesk.workflows.importing import create_task, import_file
from matchdesk.workflows.projects import create_project

_SAMPLES = RESOURCES / "samples"


def make_sample() -> Path:
    """Its folder, which is filled the first time. It needs no network."""
    folder = home_folder("samples", current_language()) / tr("Sample (model-written)")
    if not is_project(folder):
        with replacing_folder(folder) as draft, create_project(draft) as project:
            fill_sample(project)
    return folder


def fill_sample(project: Project) -> None:
    tickets, library, questions = (
        import_file(project, _SAMPLES / f"{name}.csv").dataset_id
        for name in ("tickets", "farming_library", "farming_questions")
    )
    duplicates = create_task(project, TaskKind.DUPLICATES, tickets, name=tr("Duplicate tickets"))
    answers = create_task(project, TaskKind.ANSWERS, questions, library, name=tr("Farming answers"))
    create_task(project, TaskKind.SORTING, tickets, name=tr("Ticket types"))
    for task, name in ((duplicates, "ticket_pairs"), (answers, "farming_pairs")):
        table = read_table(_SAMPLES / f"{name}.csv")
        incoming = read_label_file(project, task.id, table, who=tr("Model-labelled sample"))
        import_labels(project, task.id, incoming.labels)
