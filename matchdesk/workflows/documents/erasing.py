"""Erasing uploaded documents for good."""

from collections.abc import Iterable

from matchdesk.documents.casework import filing, marking, shelves
from matchdesk.store import uploads
from matchdesk.store.backups import note_purge_due, purge_history
from matchdesk.store.project import Project


def erase_upload(project: Project, upload_id: int) -> bool:
    """Erase a document from the project and its backups, with all that was decided about it.

    Its earlier hand-ins go too, and so does every other document made from the same file.
    Returns whether the trained template scorer had learnt from it: that is then deleted.
    """
    return _erase(project, [filing.stored_upload(project, upload_id).id])


def erase_case(project: Project, case: str) -> bool:
    """As `erase_upload`, for everything that one applicant has handed in."""
    return _erase(project, [upload.id for upload in uploads.list_uploads(project, case=case)])


def erased_with(project: Project, ids: Iterable[int]) -> list[str]:
    """The names of the other documents that erasing these would take along."""
    others = set(uploads.with_all_traces(project, asked := set(ids))) - asked
    current = (upload for upload in uploads.list_uploads(project) if upload.replaced_by is None)
    return [f"{one.case}/{one.name}".lstrip("/") for one in current if one.id in others]


def _erase(project: Project, ids: list[int]) -> bool:
    traces = set(uploads.with_all_traces(project, ids))
    digests = {upload.digest for upload in uploads.list_uploads(project) if upload.id in traces}
    project.db.check()  # the backups are about to go
    scorer = shelves.TrainedScorer(project)
    if learnt := scorer.has_seen(digests):
        scorer.discard()
    with project.db.transaction():
        marking.forget_quoted(project, digests)
        uploads.forget_uploads(project, sorted(traces))
        note_purge_due(project)
    purge_history(project)
    return learnt
