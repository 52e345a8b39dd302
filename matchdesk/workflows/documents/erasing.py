"""Erasing an uploaded document for good."""

from matchdesk.store import documents as stored
from matchdesk.store.backups import purge_history
from matchdesk.store.project import Project
from matchdesk.workflows.documents.checking import stored_upload
from matchdesk.workflows.documents.scorer import scorer_has_seen


def erase_upload(project: Project, upload_id: int) -> bool:
    """Erase the file, its copies in other cases, and all that was decided about it.

    Returns whether the trained template scorer has learnt from it.
    """
    digest = stored_upload(project, upload_id).digest
    stored.forget_file(project, digest)
    stored.remove_unused_originals(project)
    purge_history(project)
    return scorer_has_seen(project, digest)
