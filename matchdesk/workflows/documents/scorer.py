"""A `do-bilstm` model, trained on the library, as the scorer that picks templates."""

from pathlib import Path
from typing import Any

from matchdesk.documents.templates.template import opening
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Matcher, Pair
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.workflows.documents.templates import get_template, load_library

KIND = "do-bilstm"
_SETTING = "template_scorer"


def train_scorer(project: Project, minutes: float = 5.0, job: Job = UNWATCHED) -> None:
    """Train from the library and the clerk's corrections. `use_trained_scorer` puts it to use."""
    from matchdesk.documents.practice import practice_pairs
    from matchdesk.models.training.recipe import Recipe
    from matchdesk.models.training.train import train

    library = load_library(project)
    if len({template.letters for template in library.templates.values()}) < 3:
        raise UserError(tr("Training needs at least three different templates."))
    corrected = [upload for upload in stored.list_uploads(project) if upload.corrected]
    corrections = [
        (document, upload.chosen)
        for upload in corrected
        if (document := stored.upload_document(project, upload.id))
    ]
    pairs = practice_pairs(library, corrections, job=job.part(0, 0.1))
    train(Recipe(KIND, minutes=minutes), pairs, _folder(project), job=job.part(0.1, 1))
    setting = _setting(project)
    learnt = {"version": setting.get("version", 0) + 1, "seen": [u.digest for u in corrected]}
    write_setting(project, _SETTING, setting | learnt)


def has_trained_scorer(project: Project) -> bool:
    return "version" in _setting(project) and _folder(project).is_dir()


def uses_trained_scorer(project: Project) -> bool:
    return has_trained_scorer(project) and bool(_setting(project).get("used"))


def use_trained_scorer(project: Project, used: bool = True) -> None:
    if used:
        _require_trained(project)
    write_setting(project, _SETTING, _setting(project) | {"used": used})


def scorer_has_seen(project: Project, digest: str) -> bool:
    return has_trained_scorer(project) and digest in _setting(project)["seen"]


def scorer_name(trained: bool) -> str:
    return tr("Trained model (do-bilstm)") if trained else tr("Built-in: wording only")


def scorer_version(project: Project) -> int:
    return int(_setting(project)["version"]) if uses_trained_scorer(project) else 0


def chosen_scorer(project: Project) -> Matcher | None:
    return _trained(project) if uses_trained_scorer(project) else None


def explain_choice(project: Project, upload_id: int, template: str) -> tuple[Pair, Explanation]:
    """The two texts that the trained model read, and how alike it finds their regions."""
    _require_trained(project)
    document = stored.upload_document(project, upload_id)
    if document is None:
        raise UserError(tr("No text was found in the file."))
    pair = opening(document), opening(get_template(project, template).document)
    return pair, _trained(project).explain(*pair)


def _require_trained(project: Project) -> None:
    if not has_trained_scorer(project):
        raise UserError(tr("Train a model on the templates first."))


def _trained(project: Project) -> Matcher:
    from matchdesk.models.loading import load_model

    model = load_model(_folder(project))
    if not isinstance(model, Matcher):
        raise UserError(tr("Train a model on the templates first."))
    return model


def _setting(project: Project) -> dict[str, Any]:
    return read_setting(project, _SETTING) or {}


def _folder(project: Project) -> Path:
    return project.folder / "template-scorer"
