"""Reading the results, and recording what the clerk decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from matchdesk.documents.casework import filing, marking, shelves
from matchdesk.documents.casework.collation import Original
from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import Dismissal, DocumentVerdict
from matchdesk.documents.readers.reading import page_picture
from matchdesk.documents.readers.uploads import name_to_open
from matchdesk.documents.templates.template import Template
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store import documents as stored
from matchdesk.store import uploads
from matchdesk.store.project import Project
from matchdesk.text.document import Document, Span

if TYPE_CHECKING:
    from PIL import Image


@dataclass(frozen=True)
class SideBySide:
    file: CheckedFile
    document: Document | None
    template: Template | None
    blanks: Sequence[Span]
    landmarks: Sequence[tuple[int, int]]
    sources: Sequence[Original]


def list_cases(project: Project) -> list[Case]:
    """Each applicant's files. Those that came with no folder are gathered under an empty name."""
    return filing.load_cases(project)


def choose_matter(project: Project, case: str, matter: str | None) -> None:
    """Until this is called, a case is for the matter that most of its files belong to."""
    matter_id = shelves.stored_matter(project, matter).id if matter else None
    uploads.set_case_matter(project, case, matter_id)


def set_case_number(project: Project, case: str, number: str) -> None:
    """Put the office's own number on a case's notices, in place of the one it was given."""
    uploads.set_case_number(project, case, number.strip())


def move_upload(project: Project, upload_id: int, case: str) -> None:
    """Put a document into another applicant's case, or into a new one."""
    if (file := filing.load_file(project, upload_id)).case != case.strip():
        filing.move_file(project, file, case.strip())


def side_by_side(project: Project, upload_id: int) -> SideBySide:
    file = filing.load_file(project, upload_id)
    followed = (one for one in stored.list_templates(project) if one.name == file.result.template)
    template = next((shelves.load_template(project, one) for one in followed), None)
    return SideBySide(
        file,
        uploads.upload_document(project, upload_id),
        template,
        [slot.span for slot in template.blanks] if template else [],
        uploads.upload_landmarks(project, upload_id),
        filing.sources_of(project, upload_id),
    )


def picture_of_page(project: Project, upload_id: int, page: int) -> "Image.Image":
    document = uploads.upload_document(project, upload_id)
    if not document or not 0 < page <= len(document.turns):
        raise UserError(tr("This file has no picture of page {page}.", page=page))
    source = filing.source_of(project, upload_id, page)
    data = filing.original(project, source)
    return page_picture(data, source.page or page, document.turns[page - 1])


def copy_to_open(project: Project, upload_id: int, page: int = 1) -> Path:
    """A copy of the original for Word or a viewer. It lies in the cache, where erasing finds it."""
    source = filing.source_of(project, upload_id, page)
    copy = project.subfolder("cache") / "opened" / str(upload_id) / name_to_open(source.name)
    data = filing.original(project, source)
    with disk_errors(copy):
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.exists() or copy.read_bytes() != data:
            copy.write_bytes(data)
    return copy


def decide(project: Project, upload_id: int, finding: str, accepted: bool | None) -> CheckedFile:
    """Accept or dismiss the finding with this key; None takes the decision back."""
    digest = filing.stored_upload(project, upload_id).digest
    uploads.set_decision(project, digest, finding, accepted, clerk_name())
    return filing.load_file(project, upload_id)


def dismiss_for_template(project: Project, upload_id: int, finding: str) -> None:
    """Dismiss the finding with this key in every upload of its template, from the next check on."""
    file = filing.load_file(project, upload_id)
    rule = next((Dismissal.of(f) for f in file.result.findings if f.key == finding), None)
    if not (rule and file.result.template):
        raise UserError(tr("This finding can be dismissed only file by file."))
    template = shelves.stored_template(project, file.result.template)
    marking.add_rule(project, template, rule, clerk_name(), file.digest)


def give_verdict(
    project: Project, upload_id: int, verdict: DocumentVerdict | None, note: str = ""
) -> CheckedFile:
    """The clerk's own verdict, which overrules the findings; None leaves it to them."""
    digest = filing.stored_upload(project, upload_id).digest
    uploads.set_verdict(project, digest, verdict, note, clerk_name())
    return filing.load_file(project, upload_id)
