"""The clerk's marks on a template, and who made each rule that dismisses a finding."""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from matchdesk.documents.findings import Dismissal
from matchdesk.documents.records import marks_of, marks_record
from matchdesk.documents.templates.slots import Marks
from matchdesk.store import documents as stored
from matchdesk.store.database import now
from matchdesk.store.project import Project
from matchdesk.text.document import Span

_AUTHORS = "dismissed_by"


class StandingRule(NamedTuple):
    """A finding that is dismissed for every upload of a template."""

    template: str
    dismissal: Dismissal
    who: str
    at: str
    digest: str  # of the upload that it was learnt from


def save_marks(project: Project, template: stored.StoredTemplate, marks: Marks) -> None:
    kept = set(map(_key, marks.dismissed))
    authors = {key: by for key, by in template.marks.get(_AUTHORS, {}).items() if key in kept}
    stored.set_marks(project, template.id, marks_record(marks) | {_AUTHORS: authors})


def with_passage(marks: Marks, span: Span, free: bool) -> Marks:
    """Free passages that touch become one, and are fixed again as one."""
    touched = [other for other in marks.free if other[0] <= span[1] and span[0] <= other[1]]
    kept = [other for other in marks.free if other not in touched]
    if free:
        starts, ends = zip(span, *touched, strict=True)
        kept.append((min(starts), max(ends)))
    return replace(marks, free=sorted(kept))


def add_rule(
    project: Project, template: stored.StoredTemplate, rule: Dismissal, who: str, digest: str
) -> None:
    marks = marks_of(template.marks)
    authors = template.marks.get(_AUTHORS, {}) | {_key(rule): (who, now(), digest)}
    signed = replace(template, marks=template.marks | {_AUTHORS: authors})
    save_marks(
        project, signed, replace(marks, dismissed=[*dict.fromkeys([*marks.dismissed, rule])])
    )


def remove_rules(
    project: Project, template: stored.StoredTemplate, rules: Collection[Dismissal]
) -> None:
    marks = marks_of(template.marks)
    kept = [rule for rule in marks.dismissed if rule not in rules]
    save_marks(project, template, replace(marks, dismissed=kept))


def rules_of(template: stored.StoredTemplate) -> list[StandingRule]:
    authors = template.marks.get(_AUTHORS, {})
    return [
        StandingRule(template.name, rule, *authors.get(_key(rule), ("", "", "")))
        for rule in marks_of(template.marks).dismissed
    ]


def forget_quoted(project: Project, digests: Collection[str]) -> None:
    """Remove the rules that hold words of these uploads."""
    for template in stored.list_templates(project):
        learnt = (rule.dismissal for rule in rules_of(template) if rule.digest in digests)
        if quoting := [rule for rule in learnt if rule.found]:
            remove_rules(project, template, quoting)


def _key(rule: Dismissal) -> str:
    return json.dumps(rule, ensure_ascii=False)
