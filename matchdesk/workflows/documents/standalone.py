"""Checking files against a folder of templates, with no project."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from matchdesk.documents.casework import collation, intake
from matchdesk.documents.casework.examination import examine, unreadable
from matchdesk.documents.casework.review import CheckedFile
from matchdesk.documents.templates.template import Template
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr


@dataclass(frozen=True)
class CheckedFiles:
    """What `check_files` found."""

    files: dict[str, CheckedFile]  # by the file's full path
    skipped_templates: list[str]  # each with the cause


def check_files(
    paths: Iterable[Path | str],
    templates: Path | str,
    model: str | Path | None = None,
    job: Job = UNWATCHED,
    *,
    collate: bool = False,
) -> CheckedFiles:
    """Check each file against the template that it follows.

    `model` picks the templates in place of the built-in picker. With `collate`, the photos of one
    document in a folder are checked together, and a PDF of several documents is split.
    """
    from matchdesk.documents.library import Library
    from matchdesk.models.loading import LEXICAL, named_engine

    folders = intake.by_folder([Path(path) for path in paths], job.part(0.3, 1))
    read, skipped = intake.read_templates([Path(templates)], job.part(0, 0.3))
    if not read:
        raise UserError(tr("There is no readable template in {folder}.", folder=templates))
    library = Library(Template(name, document) for name, _, document in read)
    scorer = None if model in (None, LEXICAL) else named_engine(model, [], job=job).matcher
    files = {}
    for folder in folders:
        papers = (intake.read_paper(upload, share) for upload, share in folder)
        for paper in collation.collate(library, papers) if collate else papers:
            document, case = paper.document, folder[0][0].case
            found = examine(library, document, scorer) if document else unreadable(paper.cause)
            location = paper.location.removesuffix(paper.sources[0].name) + paper.name
            files[location] = CheckedFile.of(paper.name, case, found, paper.digest)
    return CheckedFiles(files, skipped)
