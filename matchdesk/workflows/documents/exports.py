"""The results as a workbook, and a notice for each applicant."""

import re
from datetime import date
from pathlib import Path

from matchdesk.documents.review import Case
from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.reports.documents.notice import write_notice
from matchdesk.reports.documents.workbook import document_sheets
from matchdesk.store.project import Project
from matchdesk.tables.writing import write_sheets
from matchdesk.workflows.documents.checking import recheck
from matchdesk.workflows.documents.review import as_cases, list_cases, original
from matchdesk.workflows.documents.scorer import scorer_name, uses_trained_scorer
from matchdesk.workflows.documents.standalone import Batch


def export_checks(project: Project, path: Path | str, job: Job = UNWATCHED) -> None:
    recheck(project, job.part(0, 0.5))
    sheets = document_sheets(list_cases(project), scorer_name(uses_trained_scorer(project)))
    write_sheets(Path(path), sheets, job=job.part(0.5, 1))


def export_batch(
    batch: Batch, path: Path, model: str | None, verbatim: bool = False, job: Job = UNWATCHED
) -> None:
    sheets = document_sheets(as_cases(batch.files.values()), model or scorer_name(trained=False))
    write_sheets(path, sheets, verbatim=verbatim, job=job)


def export_notice(project: Project, case: str, path: Path | str, job: Job = UNWATCHED) -> None:
    """The 一次性告知书 of one case, as a Word file."""
    for found in _cases_to_notify(project, job):
        if found.name == case:
            write_notice(Path(path), found, date.today())
            return
    raise UserError(tr("There is nothing that this applicant must fix."))


def export_notices(project: Project, folder: Path | str, job: Job = UNWATCHED) -> list[Path]:
    """A notice for each case that has something to fix. An earlier, edited one is kept."""
    cases = [case for case in _cases_to_notify(project, job) if case.name]
    if not cases:
        raise UserError(tr("No applicant has anything to fix."))
    with disk_errors(Path(folder)):
        Path(folder).mkdir(parents=True, exist_ok=True)
    written = []
    for case in job.track(tr("Writing notices"), cases):
        path, copy = Path(folder, notice_name(case.name)), 1
        while path.exists():
            copy += 1
            path = Path(folder, notice_name(f"{case.name} ({copy})"))
        write_notice(path, case, date.today())
        written.append(path)
    return written


def export_original(project: Project, upload_id: int, path: Path | str) -> None:
    with replacing(Path(path)) as draft:
        draft.write_bytes(original(project, upload_id))


def notice_name(case: str) -> str:
    applicant = re.sub(r'[\\:*?"<>|\0-\x1f]', " ", case.rpartition("/")[2])[-60:]
    return tr("Notice - {applicant}.docx", applicant=applicant)


def _cases_to_notify(project: Project, job: Job) -> list[Case]:
    recheck(project, job)
    return [case for case in list_cases(project) if case.has_something_to_fix]
