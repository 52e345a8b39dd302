"""The sample project. Its tickets, questions and labels are model-written."""

from dataclasses import replace
from pathlib import Path

from matchdesk.files import replacing_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import current_language, tr
from matchdesk.models.training.recipe import Recipe
from matchdesk.paths import RESOURCES, home_folder
from matchdesk.store.datasets import list_rows, rename_dataset
from matchdesk.store.groups import IncidentStatus
from matchdesk.store.models import list_models
from matchdesk.store.project import Project, is_project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.store.tasks import Task, TaskKind, list_tasks
from matchdesk.tables.columns import guess_roles
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import Table
from matchdesk.tasks.incidents import store_groups
from matchdesk.tasks.supervision import supervision, too_little
from matchdesk.workflows.colleagues import import_labels, read_label_file
from matchdesk.workflows.documents.sample import add_sample_documents
from matchdesk.workflows.groups import describe_group
from matchdesk.workflows.importing import append_table, create_task, import_file, import_table
from matchdesk.workflows.models import use_model
from matchdesk.workflows.projects import create_project
from matchdesk.workflows.training import carry_out_run, discard_run, queue_run

_SAMPLES = RESOURCES / "samples"
_NEW_TICKETS = 28
# Incidents that the office has followed up, by words of their tickets. The last comes back.
_FOLLOWED = {
    "槐荫雅苑": (IncidentStatus.CLOSED, "配电房已修复，当晚送电"),
    "砚北线": (IncidentStatus.IN_PROGRESS, "已派望砚供电所巡线"),
    "墨池村频繁停电": (IncidentStatus.CLOSED, "已更换跌落开关"),
}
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
    old, new = _two_exports(read_table(_SAMPLES / "tickets.csv"))
    tickets = import_table(project, old, guess_roles(old)).dataset_id
    rename_dataset(project, tickets, tr("Hotline tickets"))
    library = _import(project, "farming_library.csv", tr("Farming library"))
    questions = _import(project, "farming_questions.csv", tr("New questions"))
    duplicates = create_task(project, TaskKind.DUPLICATES, tickets, name=tr("Duplicate tickets"))
    answers = create_task(project, TaskKind.ANSWERS, questions, library, name=tr("Farming answers"))
    create_task(project, TaskKind.SORTING, tickets, name=tr("Ticket types"))
    _follow_up(project, duplicates)
    append_table(project, tickets, new)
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


def _two_exports(table: Table) -> list[Table]:
    """The last tickets come on their own, as a clerk's new ones do."""
    parts = {tr("Earlier"): slice(-_NEW_TICKETS), tr("Today"): slice(-_NEW_TICKETS, None)}
    return [
        replace(table, name=name, rows=table.rows[part], lines=table.lines[part])
        for name, part in parts.items()
    ]


def _follow_up(project: Project, task: Task) -> None:
    rows = list_rows(project, task.dataset_id)
    store_groups(project, task.id, [[row for row in rows if at in row.text] for at in _FOLLOWED])
    for number, (status, note) in enumerate(_FOLLOWED.values(), 1):
        describe_group(project, task.id, number, note=note, status=status)


def _import(project: Project, file: str, name: str) -> int:
    dataset_id = import_file(project, _SAMPLES / file).dataset_id
    rename_dataset(project, dataset_id, name)
    return dataset_id
