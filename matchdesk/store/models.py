"""The project's trained models, the runs that will make more, and which labels are held out."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from matchdesk.store.database import now, to_json
from matchdesk.store.project import Project


@dataclass(frozen=True)
class StoredModel:
    id: int
    task_id: int
    name: str
    folder: Path
    created_at: str
    figures: dict[str, float]  # on the task's held-out labels, when it was last measured


@dataclass(frozen=True)
class Run:
    id: int
    task_id: int
    created_at: str
    recipe: dict[str, Any]
    started: bool


def add_model(project: Project, task_id: int, name: str, folder: Path) -> StoredModel:
    sql = "INSERT INTO models VALUES (NULL, ?, ?, ?, ?, '{}')"
    return get_model(project, project.db.run(sql, [task_id, name, folder.name, now()]))


def get_model(project: Project, model_id: int) -> StoredModel:
    return _models(project, "id = ?", model_id)[0]


def model_name(project: Project, model_id: int) -> str | None:
    """None once it is deleted."""
    name: str | None = project.db.value("SELECT name FROM models WHERE id = ?", [model_id])
    return name


def list_models(project: Project, task_id: int) -> list[StoredModel]:
    return _models(project, "task_id = ?", task_id)


def rename_model(project: Project, model_id: int, name: str) -> None:
    project.db.run("UPDATE models SET name = ? WHERE id = ?", [name, model_id])


def set_figures(project: Project, model_id: int, figures: Mapping[str, float]) -> None:
    project.db.run("UPDATE models SET figures = ? WHERE id = ?", [to_json(figures), model_id])


def forget_model(project: Project, model_id: int) -> None:
    project.db.run("DELETE FROM models WHERE id = ?", [model_id])


def add_run(project: Project, task_id: int, recipe: Mapping[str, Any]) -> int:
    sql = "INSERT INTO runs VALUES (NULL, ?, ?, ?, NULL)"
    return project.db.run(sql, [task_id, now(), to_json(recipe)])


def list_runs(project: Project) -> list[Run]:
    sql = "SELECT id, task_id, created_at, recipe, examples IS NOT NULL FROM runs ORDER BY id"
    return [
        Run(run_id, task_id, at, json.loads(recipe), bool(started))
        for run_id, task_id, at, recipe, started in project.db.all(sql)
    ]


def run_examples(project: Project, run_id: int) -> Any:
    return json.loads(
        project.db.value("SELECT examples FROM runs WHERE id = ?", [run_id]) or "null"
    )


def set_run_examples(project: Project, run_id: int, examples: object) -> None:
    project.db.run("UPDATE runs SET examples = ? WHERE id = ?", [to_json(examples), run_id])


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
