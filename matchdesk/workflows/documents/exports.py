"""The results as a workbook, and a notice for each applicant."""

from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from matchdesk.documents.casework import filing, marking, shelves
from matchdesk.documents.casework.review import Case, as_cases
from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.reports.documents.notice import kind_of_notice, notice, notice_name
from matchdesk.reports.documents.workbook import decision_sheet, document_sheets
from matchdesk.store import documents as stored
from matchdesk.store import uploads
from matchdesk.store.project import Project
from matchdesk.tables.writing import write_sheets
from matchdesk.workflows.documents.checking import recheck
from matchdesk.workflows.documents.office import get_office, notice_form
from matchdesk.workflows.documents.standalone import CheckedFiles


def export_checks(project: Project, path: Path | str, job: Job = UNWATCHED) -> None:
    """A workbook of the files, findings, answers and cases, and of who decided what, and when."""
    recheck(project, job.part(0, 0.5))
    cases = filing.load_cases(project)
    *sheets, about = document_sheets(
        cases, shelves.scorer_name(shelves.TrainedScorer(project).in_use)
    )
    rules = [rule for one in stored.list_templates(project) for rule in marking.rules_of(one)]
    decisions = decision_sheet(cases, uploads.signatures(project), rules)
    write_sheets(Path(path), [*sheets, decisions, about], job=job.part(0.5, 1))


def export_batch(
    batch: CheckedFiles, path: Path, model: str | None, verbatim: bool = False, job: Job = UNWATCHED
) -> None:
    scorer = model or shelves.scorer_name(trained=False)
    sheets = document_sheets(as_cases(batch.files.values()), scorer)
    write_sheets(path, sheets, verbatim=verbatim, job=job)


def export_notice(project: Project, case: str, path: Path | str, job: Job = UNWATCHED) -> None:
    """One case's 一次性告知书 as a Word file, or its 受理通知书 if it is complete."""
    recheck(project, job)
    if not (found := filing.load_cases(project, case)):
        raise UserError(tr("There is no case named {name}.", name=case))
    _write_notice(project, found[0], Path(path))


def export_notices(
    project: Project, folder: Path | str, job: Job = UNWATCHED, *, acceptances: bool = False
) -> list[Path]:
    """A notice for each case that has something to fix. An earlier, edited one is kept.

    With `acceptances`, each complete case gets its 受理通知书 too.
    """
    recheck(project, job)
    decided = (case for case in filing.load_cases(project) if case.name and kind_of_notice(case))
    if not (cases := [case for case in decided if acceptances or case.has_something_to_fix]):
        raise UserError(tr("No applicant has anything to fix."))
    with disk_errors(Path(folder)):
        Path(folder).mkdir(parents=True, exist_ok=True)
    written = []
    for case in job.track(tr("Writing notices"), cases):
        paths = (Path(folder, notice_name(case, copy)) for copy in count(1))
        written.append(next(path for path in paths if not path.exists()))
        _write_notice(project, case, written[-1])
    return written


def export_original(project: Project, upload_id: int, path: Path | str, page: int = 1) -> None:
    """The file as it came; for joined photos, the one of this page."""
    with replacing(Path(path)) as draft:
        draft.write_bytes(filing.original(project, filing.source_of(project, upload_id, page)))


def _write_notice(project: Project, case: Case, path: Path) -> None:
    if not (kind := kind_of_notice(case)):
        raise UserError(tr("Decide the doubts in this applicant's files first."))
    office = get_office(project)
    if case.matter and (basis := shelves.stored_matter(project, case.matter).basis):
        office = replace(office, basis=basis)
    uploads.number_case(project, case.name)  # cases of the first release have none yet
    numbered = replace(case, number=uploads.case_numbers(project).get(case.name, ""))
    with replacing(path) as draft:
        draft.write_bytes(notice(notice_form(project, kind), numbered, office, date.today()))
