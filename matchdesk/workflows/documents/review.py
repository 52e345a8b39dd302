"""Reading the results, and recording what the clerk decides."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING

from matchdesk.documents.cases import find_conflicts
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.readers.reading import page_picture
from matchdesk.documents.records import checked_file
from matchdesk.documents.review import Case, CheckedFile
from matchdesk.documents.templates.template import Template
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.text.document import Document, Span
from matchdesk.workflows.documents.checking import stored_upload
from matchdesk.workflows.documents.templates import (
    get_template,
    matters,
    stored_matter,
    template_names,
)

if TYPE_CHECKING:
    from PIL import Image

_LARGEST_CASE = 30  # files; a fuller folder is a pile of many applicants' files


@dataclass(frozen=True)
class SideBySide:
    file: CheckedFile
    document: Document | None
    template: Template | None
    blanks: Sequence[Span]
    landmarks: Sequence[tuple[int, int]]


def list_cases(project: Project) -> list[Case]:
    """Files that came with no folder are gathered under an empty name."""
    required = matters(project)
    names = {matter.id: matter.name for matter in stored.list_matters(project)}
    chosen = stored.case_matters(project)
    cases = []
    for case in as_cases(map(checked_file, stored.list_uploads(project))):
        present = {name for file in case.files for name in file.result.follows}
        if case.name in chosen:
            matter = names.get(chosen[case.name] or 0)
        else:
            matter = _likeliest_matter(required, present) if case.name else None
        missing = [name for name in required.get(matter or "", ()) if name not in present]
        cases.append(replace(case, matter=matter, missing=missing))
    return cases


def as_cases(files: Iterable[CheckedFile]) -> list[Case]:
    cases = []
    for name, grouped in groupby(sorted(files, key=lambda f: f.case), key=lambda f: f.case):
        together = list(grouped)
        compared = together if name and len(together) <= _LARGEST_CASE else []
        conflicts = find_conflicts(
            {f.name: f.result.values for f in compared if f.own_verdict is not DocumentVerdict.PASS}
        )
        cases.append(Case(name, together, conflicts))
    return cases


def choose_matter(project: Project, case: str, matter: str | None) -> None:
    """Until this is called, a case is for the matter that most of its files belong to."""
    stored.set_case_matter(project, case, stored_matter(project, matter).id if matter else None)


def side_by_side(project: Project, upload_id: int) -> SideBySide:
    file = checked_file(stored_upload(project, upload_id))
    name = file.result.template
    template = get_template(project, name) if name and name in template_names(project) else None
    document = stored.upload_document(project, upload_id)
    blanks = [slot.span for slot in template.blanks] if template else []
    return SideBySide(file, document, template, blanks, stored.upload_landmarks(project, upload_id))


def original(project: Project, upload_id: int) -> bytes:
    file = stored.original_file(project, stored_upload(project, upload_id).digest)
    with disk_errors(file):
        return file.read_bytes()


def scanned_page(project: Project, upload_id: int, page: int) -> "Image.Image":
    document = stored.upload_document(project, upload_id)
    if not document or not 0 < page <= len(document.turns):
        raise UserError(tr("This file has no picture of page {page}.", page=page))
    return page_picture(original(project, upload_id), document, page)


def decide(project: Project, upload_id: int, finding: str, accepted: bool | None) -> CheckedFile:
    """Accept or dismiss the finding with this key; None takes the decision back."""
    digest = stored_upload(project, upload_id).digest
    stored.set_decision(project, digest, finding, accepted, clerk_name())
    return checked_file(stored_upload(project, upload_id))


def give_verdict(
    project: Project, upload_id: int, verdict: DocumentVerdict | None, note: str = ""
) -> CheckedFile:
    """The clerk's own verdict, which overrules the findings; None leaves it to them."""
    digest = stored_upload(project, upload_id).digest
    stored.set_verdict(project, digest, verdict, note, clerk_name())
    return checked_file(stored_upload(project, upload_id))


def _likeliest_matter(required: Mapping[str, Sequence[str]], present: set[str]) -> str | None:
    def fit(matter: str) -> tuple[int, int]:
        return len(present.intersection(required[matter])), -len(required[matter])

    return max((matter for matter in required if fit(matter)[0]), key=fit, default=None)
