"""The sample project. Its tickets, questions and labels are model-written."""

from pathlib import Path

from matchdesk.files import replacing_folder
from matchdesk.language import current_language, tr
from matchdesk.paths import RESOURCES, home_folder
from matchdesk.store.datasets import rename_dataset
from matchdesk.store.project import Project, is_project
from matchdesk.store.tasks import TaskKind
from matchdesk.tables.reading import read_table
from matchdesk.workflows.colleagues import import_labels, read_label_file
from matchdesk.workflows.documents.sample import add_sample_documents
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
    tickets = _import(project, "tickets.csv", tr("Hotline tickets"))
    library = _import(project, "farming_library.csv", tr("Farming library"))
    questions = _import(project, "farming_questions.csv", tr("New questions"))
    duplicates = create_task(project, TaskKind.DUPLICATES, tickets, name=tr("Duplicate tickets"))
    answers = create_task(project, TaskKind.ANSWERS, questions, library, name=tr("Farming answers"))
    create_task(project, TaskKind.SORTING, tickets, name=tr("Ticket types"))
    for task, name in ((duplicates, "ticket_pairs"), (answers, "farming_pairs")):
        table = read_table(_SAMPLES / f"{name}.csv")
        incoming = read_label_file(project, task.id, table, who=tr("Model-labelled sample"))
        import_labels(project, task.id, incoming.labels)
    add_sample_documents(project)


def _import(project: Project, file: str, name: str) -> int:
    dataset_id = import_file(project, _SAMPLES / file).dataset_id
    rename_dataset(project, dataset_id, name)
    return dataset_id
