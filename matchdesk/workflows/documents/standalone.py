"""Checking files against a folder of templates, with no project."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from matchdesk.documents.findings import CheckResult
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.readers.uploads import Upload, find_uploads
from matchdesk.documents.review import CheckedFile
from matchdesk.documents.templates.template import Template
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.text.document import Document


@dataclass(frozen=True)
class Read:
    """A file's bytes and text, as far as they could be had."""

    data: bytes
    document: Document | None
    cause: str | None = None


@dataclass(frozen=True)
class Batch:
    files: dict[str, CheckedFile]  # by the file's full path
    skipped_templates: list[str]  # each with the cause


def check_files(
    paths: Iterable[Path | str],
    templates: Path | str,
    model: str | Path | None = None,
    job: Job = UNWATCHED,
) -> Batch:
    """`model` picks the templates in place of the built-in picker."""
    from matchdesk.documents.library import Library
    from matchdesk.models.loading import LEXICAL, named_engine

    uploads = find_uploads(map(Path, paths))
    if not uploads:
        raise UserError(tr("There are no files to check."))
    read, skipped = read_templates([Path(templates)], job.part(0, 0.3))
    if not read:
        raise UserError(tr("There is no readable template in {folder}.", folder=templates))
    library = Library(Template(name, document) for name, _, document in read)
    scorer = None if model in (None, LEXICAL) else named_engine(model, [], job=job).matcher
    files = {}
    for index, upload in enumerate(uploads):
        file = read_upload(upload, share(job.part(0.3, 1), index, len(uploads)))
        result = library.check(file.document, scorer) if file.document else unreadable(file)
        files[upload.location] = CheckedFile(upload.path.name, upload.case, result)
    return Batch(files, skipped)


def share(job: Job, index: int, count: int) -> Job:
    """The part of `job` for one of several files, each of which may have many pages."""
    job.report(tr("Checking documents"), index, count)
    return job.part(index / count, (index + 1) / count)


def read_upload(upload: Upload, job: Job) -> Read:
    data = b""
    try:
        data = upload.load()
        return Read(data, read_document(data, job))
    except UserError as error:
        return Read(data, None, str(error))


def unreadable(file: Read) -> CheckResult:
    return CheckResult(None, 0.0, cause=file.cause)


def read_templates(
    paths: Sequence[Path], job: Job
) -> tuple[list[tuple[str, bytes, Document]], list[str]]:
    """Each template's name, bytes and text; and a line for each file that could not be read."""
    files = find_uploads(paths)
    names = Counter(file.path.name for file in files)
    templates, skipped = [], []
    for index, file in enumerate(job.track(tr("Reading templates"), files)):
        # Districts keep their own 证明.docx in folders of their own.
        name = file.path.name if names[file.path.name] == 1 else "/".join(file.path.parts[1:])
        read = read_upload(file, job.part(index / len(files), (index + 1) / len(files)))
        if read.document:
            templates.append((name or file.location, read.data, read.document))
        else:
            skipped.append(f"{file.path}: {read.cause}")
    return templates, skipped
