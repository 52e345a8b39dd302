"""Checking uploads in a project, and checking them again when the library changes."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from matchdesk import __version__
from matchdesk.documents.findings import CheckResult
from matchdesk.documents.readers.uploads import Upload, find_uploads
from matchdesk.documents.records import result_record
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.text.document import Document
from matchdesk.workflows.documents.scorer import chosen_scorer, scorer_version
from matchdesk.workflows.documents.standalone import Read, read_upload, share, unreadable
from matchdesk.workflows.documents.templates import library_version, load_library, stored_template


def check_uploads(project: Project, paths: Iterable[Path | str], job: Job = UNWATCHED) -> list[int]:
    """Check files, folders and zips, and return their ids.

    Each file is stored as it is finished, so stopping loses no slow scan. In a case, a file
    takes the place of an earlier one of the same name.
    """
    if not stored.list_templates(project):
        raise UserError(tr("Add the blank templates first."))
    uploads = find_uploads(map(Path, paths))
    if not uploads:
        raise UserError(tr("There are no files to check."))
    earlier = stored.list_uploads(project)
    ids = []
    for index, upload in enumerate(uploads):
        file = _read_once(project, upload, earlier, share(job, index, len(uploads)))
        # A file with no bytes still needs a key of its own for the clerk's note.
        digest = stored.keep_original(project, file.data or str(upload.path).encode())
        replaced = [
            old
            for old in earlier
            if (old.case, old.name) == (upload.case, upload.path.name)
            and (old.case or old.digest == digest)
        ]
        earlier = [old for old in earlier if old not in replaced]
        with project.db.transaction():
            for old in replaced:
                stored.forget_upload(project, old.id)
            ids.append(
                stored.add_upload(project, upload.case, upload.path.name, digest, file.document)
            )
            if file.document:
                _check(project, ids[-1], file.document)
            else:
                _store(project, ids[-1], unreadable(file))
    return ids


def outdated(project: Project) -> list[int]:
    """The uploads that were checked against other templates, marks or another scorer."""
    basis = _basis(project)
    uploads = stored.list_uploads(project)
    return [one.id for one in uploads if one.basis != basis and one.result["cause"] is None]


def recheck(project: Project, job: Job = UNWATCHED) -> None:
    """Bring the results up to date. The clerk's decisions stay."""
    for upload_id in job.track(tr("Checking documents"), outdated(project)):
        if document := stored.upload_document(project, upload_id):
            _check(project, upload_id, document)


def choose_template(project: Project, upload_id: int, template: str | None) -> None:
    """Correct the choice, or say with None that no template fits. This becomes a label."""
    template_id = stored_template(project, template).id if template else None
    digest = stored_upload(project, upload_id).digest
    copies = [one.id for one in stored.list_uploads(project) if one.digest == digest]
    with project.db.transaction():
        stored.set_correction(project, digest, template_id, clerk_name())
        for copy in copies:
            if document := stored.upload_document(project, copy):
                _check(project, copy, document)


def stored_upload(project: Project, upload_id: int) -> stored.StoredUpload:
    if found := stored.list_uploads(project, upload_id):
        return found[0]
    raise UserError(tr("This file is no longer in the project."))


def _read_once(
    project: Project, upload: Upload, earlier: list[stored.StoredUpload], job: Job
) -> Read:
    """A scan that is handed in again is not recognised again, so its findings stay the same."""
    try:
        data = upload.load()
    except UserError as error:
        return Read(b"", None, str(error))
    digest = hashlib.sha256(data).hexdigest()
    same = (stored.upload_document(project, old.id) for old in earlier if old.digest == digest)
    if (document := next(same, None)) and document.scanned:
        return Read(data, document)
    return read_upload(replace(upload, load=lambda: data), job)


def _check(project: Project, upload_id: int, document: Document) -> None:
    upload = stored_upload(project, upload_id)
    result = load_library(project).check(document, chosen_scorer(project), upload.chosen)
    if upload.corrected and upload.chosen is None:
        result = CheckResult(None, result.score, result.candidates)
    _store(project, upload_id, result)


def _store(project: Project, upload_id: int, result: CheckResult) -> None:
    stored.set_result(project, upload_id, _basis(project), result_record(result), result.landmarks)


def _basis(project: Project) -> str:
    return f"{__version__} {library_version(project)} {scorer_version(project)}"
