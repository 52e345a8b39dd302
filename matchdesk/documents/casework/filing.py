"""A project's cases and their files, as they are stored."""

from collections.abc import Iterable
from dataclasses import replace

from matchdesk import __version__
from matchdesk.documents.casework import shelves
from matchdesk.documents.casework.collation import Original, Paper
from matchdesk.documents.casework.examination import Examination
from matchdesk.documents.casework.hand_ins import replacements, unused_name
from matchdesk.documents.casework.review import Case, CheckedFile, as_cases
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.records import CHECKER_VERSION
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr
from matchdesk.store import documents as stored
from matchdesk.store import uploads
from matchdesk.store.project import Project


def stored_upload(project: Project, upload_id: int) -> uploads.StoredUpload:
    for upload in uploads.list_uploads(project, upload_id=upload_id):
        if upload.id == upload_id:
            return upload
    raise UserError(tr("This file is no longer in the project."))


def load_file(project: Project, upload_id: int) -> CheckedFile:
    upload = stored_upload(project, upload_id)
    return _checked(upload, _by_successor(uploads.list_uploads(project, upload_id=upload_id)))


def load_cases(project: Project, name: str | None = None) -> list[Case]:
    """All of them, or the one of this name."""
    rows = uploads.list_uploads(project, case=name)
    earlier = _by_successor(rows)
    required = shelves.required_templates(project)
    matters = {matter.id: matter.name for matter in stored.list_matters(project)}
    chosen, numbers = uploads.case_matters(project), uploads.case_numbers(project)
    cases = []
    for case in as_cases(_checked(row, earlier) for row in rows if row.replaced_by is None):
        if case.name in chosen:
            matter = matters.get(chosen[case.name] or 0)
        else:
            matter = case.likeliest_matter(required)
        cases.append(replace(case.for_matter(matter, required), number=numbers.get(case.name, "")))
    return cases


def sources_of(project: Project, upload_id: int) -> list[Original]:
    return [Original(*source) for source in uploads.upload_sources(project, upload_id)]


def source_of(project: Project, upload_id: int, page: int) -> Original:
    sources = sources_of(project, stored_upload(project, upload_id).id)
    return sources[min(max(page, 1), len(sources)) - 1]


def original(project: Project, source: Original) -> bytes:
    with disk_errors(file := stored.original_file(project, source.digest)):
        return file.read_bytes()


def original_papers(project: Project, upload_id: int) -> list[Paper]:
    """The files that an upload was made from, each whole."""
    files = dict.fromkeys(source._replace(page=0) for source in sources_of(project, upload_id))
    return [
        Paper(
            file.name,
            [file],
            uploads.known_scan(project, file.digest) or read_document(original(project, file)),
        )
        for file in files
    ]


def move_file(project: Project, file: CheckedFile, name: str) -> None:
    """To another case, as if it had been handed in there. What it had replaced comes back."""
    (case,) = load_cases(project, name) or [Case(name, [])]
    old = replacements(case, [file]).get(0)
    free = unused_name(file.name, (other.name for other in case.files if other is not old))
    with project.db.transaction():
        uploads.move_upload(project, file.id, name, free, case.hand_ins + bool(old))
        if old:
            uploads.set_successor(project, old.id, file.id)
        uploads.number_case(project, name)


def outdated(project: Project) -> list[uploads.StoredUpload]:
    """The uploads that were checked by other rules, templates, marks or another scorer."""
    current, rows = basis(project), uploads.list_uploads(project)
    return [row for row in rows if row.basis != current and row.result["cause"] is None]


def basis(project: Project) -> str:
    """All that a result depends on, besides the file."""
    versions = shelves.library_version(project), shelves.TrainedScorer(project).version
    return " ".join(map(str, (__version__, CHECKER_VERSION, *versions)))


def _by_successor(rows: Iterable[uploads.StoredUpload]) -> dict[int | None, uploads.StoredUpload]:
    return {row.replaced_by: row for row in rows}


def _checked(
    row: uploads.StoredUpload, earlier: dict[int | None, uploads.StoredUpload]
) -> CheckedFile:
    return replace(
        CheckedFile.of(row.name, row.case, Examination.from_record(row.result), row.digest),
        id=row.id,
        decisions=row.decisions,
        own_verdict=DocumentVerdict(row.verdict) if row.verdict else None,
        note=row.note,
        hand_in=row.hand_in,
        earlier=_checked(earlier[row.id], earlier) if row.id in earlier else None,
    )
