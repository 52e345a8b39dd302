"""Checking uploads in a project, and checking them again when the library changes."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from matchdesk.documents.casework import filing, intake, shelves
from matchdesk.documents.casework.collation import Paper, collate
from matchdesk.documents.casework.examiner import Examiner
from matchdesk.documents.casework.hand_ins import Register
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store import documents as stored
from matchdesk.store import uploads
from matchdesk.store.project import Project


def check_uploads(project: Project, paths: Iterable[Path | str], job: Job = UNWATCHED) -> list[int]:
    """Check files, folders and archives, and return the ids of the documents in them.

    Photos of one document are joined, and a PDF of several is split. A second hand-in joins the
    applicant's case, where each file takes the place of the one that it corrects. Stopping keeps
    what has been read, so no slow scan is lost.
    """
    if not stored.list_templates(project):
        raise UserError(tr("Add the blank templates first."))
    folders = intake.by_folder([Path(path) for path in paths], job)
    examiner, register = Examiner(project), Register(filing.load_cases(project))
    keep, known = partial(stored.keep_original, project), partial(uploads.known_scan, project)
    ids: list[int] = []
    for folder in folders:
        name, files = folder[0][0].case, list[Paper]()
        try:
            for upload, share in folder:
                files.append(intake.read_paper(upload, share, keep, known))
        finally:
            ids += examiner.file(register, name, collate(examiner.library, files))
    return ids


def check_as_handed_in(project: Project, upload_id: int) -> list[int]:
    """Undo a wrong joining or splitting: each file is checked whole, and alone."""
    case = filing.stored_upload(project, upload_id).case
    files = filing.original_papers(project, upload_id)
    return Examiner(project).file(Register(filing.load_cases(project)), case, files)


def outdated(project: Project) -> list[int]:
    """The uploads that `recheck` would check."""
    return [upload.id for upload in filing.outdated(project)]


def recheck(project: Project, job: Job = UNWATCHED) -> None:
    """Bring the results up to date. The clerk's decisions stay."""
    if stale := filing.outdated(project):
        examiner = Examiner(project)
        for upload in job.track(tr("Checking documents"), stale):
            examiner.check_again(upload)


def choose_template(project: Project, upload_id: int, template: str | None) -> None:
    """Correct the choice, or say with None that no template fits. This becomes a label."""
    template_id = shelves.stored_template(project, template).id if template else None
    digest, examiner = filing.stored_upload(project, upload_id).digest, Examiner(project)
    with project.db.transaction():
        uploads.set_correction(project, digest, template_id, clerk_name())
        for copy in uploads.list_uploads(project):
            if copy.digest == digest:
                examiner.check_again(copy)
