"""The project's template library, and the matters that require templates."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from matchdesk.documents.casework import marking, shelves
from matchdesk.documents.casework.intake import read_templates
from matchdesk.documents.casework.marking import StandingRule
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


def add_templates(project: Project, paths: Iterable[Path | str], job: Job = UNWATCHED) -> list[str]:
    """Add files, folders or archives of blank templates. One of the same name is replaced.

    Returns a line for each file that could not be read.
    """
    keep = partial(stored.keep_original, project)
    read, skipped = read_templates([Path(path) for path in paths], job, keep)
    with project.db.transaction():
        for name, digest, document in read:
            stored.put_template(project, name, digest, document)
    return skipped


def template_names(project: Project) -> list[str]:
    """The names of the project's templates, in order."""
    return [template.name for template in stored.list_templates(project)]


def get_template(project: Project, name: str) -> Template:
    """A template with its text, its blanks and the clerk's marks."""
    return shelves.load_template(project, shelves.stored_template(project, name))


def remove_template(project: Project, name: str) -> None:
    """Remove a template with its marks. `recheck` then gives its uploads another."""
    stored.forget_template(project, shelves.stored_template(project, name).id)


def mark_slot(
    project: Project,
    template: str,
    start: int,
    need: Need | None = None,
    type: ValueType | None = None,
) -> None:
    """Say whether the slot at offset `start` must be filled, or what goes into it."""
    found = shelves.stored_template(project, template)
    marks = marks_of(found.marks)
    needs = {**marks.needs, start: need} if need else marks.needs
    types = {**marks.types, start: type} if type else marks.types
    marking.save_marks(project, found, replace(marks, needs=needs, types=types))


def mark_passage(project: Project, template: str, span: Span, free: bool = True) -> None:
    """Let a passage be changed, or fix again the free passages that `span` touches."""
    found = shelves.stored_template(project, template)
    marking.save_marks(project, found, marking.with_passage(marks_of(found.marks), span, free))


def standing_rules(project: Project, template: str) -> list[StandingRule]:
    """What `dismiss_for_template` has dismissed for this template, with who did, and when."""
    return marking.rules_of(shelves.stored_template(project, template))


def remove_standing_rule(project: Project, rule: StandingRule) -> None:
    """Report again what this rule dismissed."""
    marking.remove_rules(project, shelves.stored_template(project, rule.template), [rule.dismissal])


def save_matter(
    project: Project, name: str, templates: Iterable[str], *, basis: str | None = None
) -> None:
    """Add a matter (事项), or change which templates it requires and the law its notices cite."""
    if not name.strip():
        raise UserError(tr("Give the matter a name."))
    ids = [shelves.stored_template(project, template).id for template in templates]
    with project.db.transaction():
        matter_id = stored.put_matter(project, name.strip(), ids)
        if basis is not None:
            stored.set_matter_basis(project, matter_id, basis.strip())


def matters(project: Project) -> dict[str, list[str]]:
    """The templates that each matter requires."""
    return shelves.required_templates(project)


def remove_matter(project: Project, name: str) -> None:
    """Remove a matter. Its templates stay."""
    stored.forget_matter(project, shelves.stored_matter(project, name).id)
