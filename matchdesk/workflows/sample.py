"""The sample project. Its tickets, questions and labels are model-written."""

from dataclasses import replace
from pathlib import Path

from matchdesk.files import replacing_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import current_language, tr
from matchdesk.models.training.recipe import Recipe
from matchdesk.paths import RESOURCES, home_folder
from matchdesk.store.datasets import rename_dataset
from matchdesk.store.models import list_models
from matchdesk.store.project import Project, is_project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.store.tasks import TaskKind, list_tasks
from matchdesk.tables.columns import guess_roles
from matchdesk.tables.reading import read_table
from matchdesk.tasks.supervision import supervision, too_little
from matchdesk.workflows.colleagues import import_labels, read_label_file
from matchdesk.workflows.documents.sample import add_sample_documents
from matchdesk.workflows.importing import append_table, create_task, import_file, import_table
from matchdesk.workflows.models import use_model
from matchdesk.workflows.projects import create_project
from matchdesk.workflows.training import carry_out_run, discard_run, queue_run

_SAMPLES = RESOURCES / "samples"
_NEW_TICKETS = 42
_UNTRAINED = "untrained_sample"
_SMALL = {"encoder": "none", "vector_size": 64, "lstm_units": 32, "epochs": 6}


def make_sample() -> Path:
    """Its folder, which is filled the first time. It needs no network."""
    folder = home_folder("samples", current_language()) / tr("Sample (model-written)")
    if not is_project(folder):
        with replacing_folder(folder) as draft, create_project(draft) as project:
            fill_sample(project)
    return folder


def fill_sample(project: Project) -> None:
    tickets = _import_tickets(project)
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
    write_setting(project, _UNTRAINED, True)


def is_untrained_sample(project: Project) -> bool:
    return bool(read_setting(project, _UNTRAINED))


def train_sample(project: Project, job: Job = UNWATCHED) -> None:
    """Give each task that has none a small published model, so that there is attention to see.

    It takes under a minute, and no encoder. The classifier is put in use; the matchers are not.
    """
    tasks = [task for task in list_tasks(project) if not list_models(project, task.id)]
    for at, task in enumerate(tasks):
        sorts = task.kind is TaskKind.SORTING
        kind = "bert-bilstm-attn" if sorts else "feature-enhanced"
        if too_little(task, supervision(project, task)):
            continue
        run_id = queue_run(project, task.id, Recipe(kind, overrides=_SMALL, minutes=0.3))
        try:
            model = carry_out_run(project, run_id, job.part(at / len(tasks), (at + 1) / len(tasks)))
        finally:
            discard_run(project, run_id)
        if sorts:
            use_model(project, task.id, model.id)
    write_setting(project, _UNTRAINED, False)


def _import_tickets(project: Project) -> int:
    """The last days come as an export of their own, as a clerk's new tickets do."""
    table = read_table(_SAMPLES / "tickets.csv")
    old, new = (
        replace(table, name=name, rows=table.rows[part], lines=table.lines[part])
        for name, part in (
            (tr("Hotline tickets"), slice(-_NEW_TICKETS)),
            (tr("The last three days"), slice(-_NEW_TICKETS, None)),
        )
    )
    dataset_id = import_table(project, old, guess_roles(table)).dataset_id
    append_table(project, dataset_id, new)
    return dataset_id


def _import(project: Project, file: str, name: str) -> int:
    dataset_id = import_file(project, _SAMPLES / file).dataset_id
    rename_dataset(project, dataset_id, name)
    return dataset_id
