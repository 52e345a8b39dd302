"""The project's trained models, the runs that will make more, and which labels are held out."""

import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from matchdesk.store.database import now, to_json
from matchdesk.store.project import Project


@dataclass(frozen=True)
class StoredModel:
    """A trained model of a task. Its `folder` can be given wherever a model is named."""

    id: int
    task_id: int
    name: str
    folder: Path
    created_at: str
    figures: dict[str, float]  # on the task's held-out labels, when it was last measured


@dataclass(frozen=True)
class Run:
    """Training that is waiting, under way or was cancelled."""

    id: int
    task_id: int
    created_at: str
    recipe: dict[str, Any]
    started: bool


def new_model_folder(project: Project) -> Path:
    return project.subfolder("models") / uuid.uuid4().hex[:12]


def add_model(project: Project, task_id: int, title: str, folder: Path) -> StoredModel:
    """It is named by `title` and the first number that is free."""
    taken = {model.name for model in list_models(project, task_id)}
    name = next(name for n in range(1, len(taken) + 2) if (name := f"{title} {n}") not in taken)
    sql = "INSERT INTO models VALUES (NULL, ?, ?, ?, ?, '{}')"
    return get_model(project, project.db.run(sql, [task_id, name, folder.name, now()]))


def get_model(project: Project, model_id: int) -> StoredModel:
    return _models(project, "id = ?", model_id)[0]


def model_name(project: Project, model_id: int) -> str | None:
    """None once it is deleted."""
    name: str | None = project.db.value("SELECT name FROM models WHERE id = ?", [model_id])
    return name


def list_models(project: Project, task_id: int) -> list[StoredModel]:
    """The task's trained models, the oldest first."""
    return _models(project, "task_id = ?", task_id)


def rename_model(project: Project, model_id: int, name: str) -> None:
    """Give a model the name that the window and the exports show."""
    project.db.run("UPDATE models SET name = ? WHERE id = ?", [name, model_id])


def set_figures(project: Project, model_id: int, figures: Mapping[str, float]) -> None:
    """Those that are not among `figures` stay."""
    sql = "UPDATE models SET figures = json_patch(figures, ?) WHERE id = ?"
    project.db.run(sql, [to_json(figures), model_id])


def forget_model(project: Project, model_id: int) -> None:
    project.db.run("DELETE FROM models WHERE id = ?", [model_id])


def add_run(project: Project, task_id: int, recipe: Mapping[str, Any]) -> int:
    sql = "INSERT INTO runs VALUES (NULL, ?, ?, ?, NULL)"
    return project.db.run(sql, [task_id, now(), to_json(recipe)])


def list_runs(project: Project) -> list[Run]:
    """The runs that have made no model yet. `carry_out_run` goes on with one."""
    sql = "SELECT id, task_id, created_at, recipe, examples IS NOT NULL FROM runs ORDER BY id"
    return [
        Run(run_id, task_id, at, json.loads(recipe), bool(started))
        for run_id, task_id, at, recipe, started in project.db.all(sql)
    ]


def run_examples(project: Project, run_id: int) -> tuple[list[list[Any]], list[list[str]]]:
    """Its labelled examples, and its clusters. Release 0.1.0 stored the first alone."""
    stored = json.loads(project.db.value("SELECT examples FROM runs WHERE id = ?", [run_id]))
    return (stored, []) if isinstance(stored, list) else (stored["labels"], stored["clusters"])


def set_run_examples(
    project: Project, run_id: int, labels: Sequence[object], clusters: Sequence[Sequence[str]]
) -> None:
    stored = to_json({"labels": labels, "clusters": clusters})
    project.db.run("UPDATE runs SET examples = ? WHERE id = ?", [stored, run_id])


def checkpoint_folder(project: Project, run_id: int) -> Path:
    return project.subfolder("runs") / str(run_id)


def forget_run(project: Project, run_id: int) -> None:
    project.db.run("DELETE FROM runs WHERE id = ?", [run_id])


def sides(project: Project, task_id: int) -> dict[int, bool]:
    """For each example that has been used, whether it is held out."""
    sql = "SELECT example_key, held_out FROM sides WHERE task_id = ?"
    return {key: bool(held_out) for key, held_out in project.db.all(sql, [task_id])}


def add_sides(project: Project, task_id: int, held_out: Mapping[int, bool]) -> None:
    sql = "INSERT OR IGNORE INTO sides VALUES (?, ?, ?)"
    project.db.run_each(sql, ((task_id, *side) for side in held_out.items()))


def _models(project: Project, condition: str, value: int) -> list[StoredModel]:
    found = project.db.all(f"SELECT * FROM models WHERE {condition} ORDER BY id", [value])
    return [
        StoredModel(model_id, task_id, name, _inside(project, folder), at, json.loads(figures))
        for model_id, task_id, name, folder, at, figures in found
    ]


def _inside(project: Project, name: str) -> Path:
    """Someone else's project must not point outside its own folder."""
    return project.folder / "models" / (PureWindowsPath(name).name.strip(". ") or "_")
