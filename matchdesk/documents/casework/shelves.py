"""A project's templates, matters and trained template picker, as the check needs them."""

import hashlib
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.records import marks_of
from matchdesk.documents.templates.template import Template
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr
from matchdesk.models.protocols import Matcher
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting

if TYPE_CHECKING:
    from matchdesk.documents.library import Library

_LIBRARIES: WeakKeyDictionary[Project, tuple[str, "Library"]] = WeakKeyDictionary()
_SCORER = "template_scorer"


def stored_template(project: Project, name: str) -> stored.StoredTemplate:
    for template in stored.list_templates(project):
        if template.name == name:
            return template
    raise UserError(tr("There is no template named {name}.", name=name))


def load_template(project: Project, template: stored.StoredTemplate) -> Template:
    document = stored.template_document(project, template.id)
    return Template(template.name, document, marks_of(template.marks))


def library_version(project: Project) -> str:
    """Changes whenever a template or a mark does."""
    return hashlib.sha256(repr(stored.list_templates(project)).encode()).hexdigest()[:16]


def load_library(project: Project) -> "Library":
    from matchdesk.documents.library import Library

    if _read_older_files_again(project):
        _LIBRARIES.pop(project, None)
    version = library_version(project)
    if project not in _LIBRARIES or _LIBRARIES[project][0] != version:
        templates = (load_template(project, one) for one in stored.list_templates(project))
        _LIBRARIES[project] = version, Library(templates)
    return _LIBRARIES[project][1]


def _read_older_files_again(project: Project) -> bool:
    """The first release read no footnotes, seals or embedded files.

    Marks and decisions are tied to offsets, so the old text stays where the new would move them.
    """
    texts = stored.older_texts(project)
    for older in texts:
        document = older.document
        if not document.scanned:
            with suppress(UserError, OSError):
                fresh = read_document(stored.original_file(project, older.digest).read_bytes())
                if not older.annotated or fresh.starts[: len(document.starts)] == document.starts:
                    document = fresh
        stored.replace_text(project, older, document)
    return bool(texts)


def stored_matter(project: Project, name: str) -> stored.Matter:
    for matter in stored.list_matters(project):
        if matter.name == name:
            return matter
    raise UserError(tr("There is no matter named {name}.", name=name))


def required_templates(project: Project) -> dict[str, list[str]]:
    names = {template.id: template.name for template in stored.list_templates(project)}
    return {m.name: [names[at] for at in m.template_ids] for m in stored.list_matters(project)}


class TrainedScorer:
    """The model that a project may pick its templates with, in place of the built-in picker."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._setting: dict[str, Any] = read_setting(project, _SCORER) or {}
        self.folder: Path = project.folder / "template-scorer"

    @property
    def exists(self) -> bool:
        return "version" in self._setting and self.folder.is_dir()

    @property
    def in_use(self) -> bool:
        return self.exists and bool(self._setting.get("used"))

    @property
    def version(self) -> int:
        return int(self._setting["version"]) if self.in_use else 0

    def load(self) -> Matcher:
        from matchdesk.models.loading import load_model

        if self.exists and isinstance(model := load_model(self.folder), Matcher):
            return model
        raise UserError(tr("Train a model on the templates first."))

    def use(self, used: bool) -> None:
        if used and not self.exists:
            raise UserError(tr("Train a model on the templates first."))
        self._save(used=used)

    def record_training(self, digests: Iterable[str]) -> None:
        self._save(version=self._setting.get("version", 0) + 1, seen=list(digests))

    def has_seen(self, digests: Iterable[str]) -> bool:
        return self.exists and not set(digests).isdisjoint(self._setting["seen"])

    def discard(self) -> None:
        with disk_errors(self.folder):
            shutil.rmtree(self.folder)
        self._save(used=False, seen=[])

    def _save(self, **changes: object) -> None:
        self._setting |= changes
        write_setting(self._project, _SCORER, self._setting)


def scorer_name(trained: bool) -> str:
    return tr("Trained model (do-bilstm)") if trained else tr("Built-in: wording only")
