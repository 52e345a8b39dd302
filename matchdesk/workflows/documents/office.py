"""What the office enters once for all its notices."""

from dataclasses import asdict
from pathlib import Path

from matchdesk.documents.casework.office import NoticeKind, Office
from matchdesk.documents.readers import limits
from matchdesk.files import disk_errors, replacing
from matchdesk.reports.documents.notice import built_in_form, check_form
from matchdesk.store import documents as stored
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting

_SETTING = "office"


def get_office(project: Project) -> Office:
    """The details that the project's notices carry."""
    return Office(**read_setting(project, _SETTING) or {})


def set_office(project: Project, office: Office) -> None:
    """Enter the name, legal basis and contact that the project's notices carry."""
    write_setting(project, _SETTING, asdict(office))


def use_notice_form(project: Project, kind: NoticeKind, path: Path | str | None) -> None:
    """Write this kind of notice into the office's own Word file; None goes back to the built-in."""
    form = None
    if path is not None:
        with disk_errors(file := Path(path)):
            limits.check_size(file.stat().st_size)
            form = file.name, file.read_bytes()
        check_form(NoticeKind(kind), form[1])
    stored.set_notice_form(project, kind, form)


def own_notice_forms(project: Project) -> dict[NoticeKind, str]:
    """The names of the office's own files."""
    return {NoticeKind(kind): name for kind, (name, _) in stored.notice_forms(project).items()}


def notice_form(project: Project, kind: NoticeKind) -> bytes:
    own = stored.notice_forms(project).get(kind)
    return own[1] if own else built_in_form(kind)


def export_notice_form(project: Project, kind: NoticeKind, path: Path) -> None:
    """The form in use, with its fields, for the office to edit."""
    with replacing(path) as draft:
        draft.write_bytes(notice_form(project, kind))
