"""The project's template library, and the matters that require templates."""

import hashlib
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from matchdesk.documents.records import marks_of
from matchdesk.documents.templates.slots import Need
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.text.document import Span
from matchdesk.workflows.documents.standalone import read_templates

if TYPE_CHECKING:
    from matchdesk.documents.library import Library

_LIBRARIES: WeakKeyDictionary[Project, tuple[str, "Library"]] = WeakKeyDictionary()


def add_templates(project: Project, paths: Iterable[Path | str], job: Job = UNWATCHED) -> list[str]:
    """Add files, folders or zips of blank templates. One of the same name is replaced.

    Returns a line for each file that could not be read.
    """
    read, skipped = read_templates([Path(path) for path in paths], job)
    digests = [stored.keep_original(project, data) for _, data, _ in read]
    with project.db.transaction():
        for (name, _, document), digest in zip(read, digests, strict=True):
            stored.put_template(project, name, digest, document)
    return skipped


def template_names(project: Project) -> list[str]:
    return [template.name for template in stored.list_templates(project)]


def get_template(project: Project, name: str) -> Template:
    return _load(project, stored_template(project, name))


def remove_template(project: Project, name: str) -> None:
    stored.forget_template(project, stored_template(project, name).id)


def mark_slot(
    project: Project,
    template: str,
    start: int,
    need: Need | None = None,
    type: ValueType | None = None,
) -> None:
    """Say whether the slot at offset `start` must be filled, or what goes into it."""
    found = stored_template(project, template)
    marks = marks_of(found.marks)
    needs = {**marks.needs, start: need} if need else marks.needs
    types = {**marks.types, start: type} if type else marks.types
    stored.set_marks(project, found.id, asdict(replace(marks, needs=needs, types=types)))


def mark_passage(project: Project, template: str, span: Span, free: bool = True) -> None:
    """Let a passage be changed, or fix again the free passages that `span` touches."""
    found = stored_template(project, template)
    marks = marks_of(found.marks)
    touched = [other for other in marks.free if other[0] <= span[1] and span[0] <= other[1]]
    kept = [other for other in marks.free if other not in touched]
    if free:
        starts, ends = zip(span, *touched, strict=True)
        kept.append((min(starts), max(ends)))
    stored.set_marks(project, found.id, asdict(replace(marks, free=sorted(kept))))


def save_matter(project: Project, name: str, templates: Iterable[str]) -> None:
    """Add a matter (事项), or change which templates it requires."""
    if not name.strip():
        raise UserError(tr("Give the matter a name."))
    ids = [stored_template(project, template).id for template in templates]
    stored.put_matter(project, name.strip(), ids)


def matters(project: Project) -> dict[str, list[str]]:
    """The templates that each matter requires."""
    names = {template.id: template.name for template in stored.list_templates(project)}
    return {m.name: [names[at] for at in m.template_ids] for m in stored.list_matters(project)}


def remove_matter(project: Project, name: str) -> None:
    stored.forget_matter(project, stored_matter(project, name).id)


def stored_template(project: Project, name: str) -> stored.StoredTemplate:
    for template in stored.list_templates(project):
        if template.name == name:
            return template
    raise UserError(tr("There is no template named {name}.", name=name))


def stored_matter(project: Project, name: str) -> stored.Matter:
    for matter in stored.list_matters(project):
        if matter.name == name:
            return matter
    raise UserError(tr("There is no matter named {name}.", name=name))


def library_version(project: Project) -> str:
    """Changes whenever a template or a mark does."""
    return hashlib.sha256(repr(stored.list_templates(project)).encode()).hexdigest()[:16]


def load_library(project: Project) -> "Library":
    from matchdesk.documents.library import Library

    version = library_version(project)
    if project not in _LIBRARIES or _LIBRARIES[project][0] != version:
        templates = (_load(project, template) for template in stored.list_templates(project))
        _LIBRARIES[project] = version, Library(templates)
    return _LIBRARIES[project][1]


def _load(project: Project, template: stored.StoredTemplate) -> Template:
    document = stored.template_document(project, template.id)
    return Template(template.name, document, marks_of(template.marks))
