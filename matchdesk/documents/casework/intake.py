"""From the files that were handed in to the papers that are checked."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from matchdesk.documents.casework.collation import Original, Paper
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.readers.uploads import Upload, find_uploads
from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.text.document import Document

Folder = list[tuple[Upload, Job]]
"""One applicant's files, each with its share of the job."""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def by_folder(paths: Sequence[Path], job: Job) -> list[Folder]:
    uploads = sorted(find_uploads(paths), key=lambda upload: upload.case)
    if not uploads:
        raise UserError(tr("There are no files to check."))
    return [list(files) for _, files in groupby(_shared(uploads, job), lambda one: one[0].case)]


def read_paper(
    upload: Upload,
    job: Job,
    keep: Callable[[bytes], str] = digest_of,
    known: Callable[[str], Document | None] = lambda digest: None,
) -> Paper:
    """`keep` gives the digest of the file's bytes, and `known` their text if it was read before."""
    job.report(tr("Checking documents"))
    name, document, cause = upload.path.name, None, None
    try:
        data = upload.load()
    except UserError as error:
        data, cause = b"", str(error)
    # A file with no bytes still needs a key of its own for the clerk's note.
    digest = keep(data or str(upload.path).encode(errors="replace"))
    if cause is None:
        try:
            document = (known(digest) if data else None) or read_document(data, job)
        except UserError as error:
            cause = str(error)
    return Paper(name, [Original(digest, name)], document, cause, upload.location)


def read_templates(
    paths: Sequence[Path], job: Job, keep: Callable[[bytes], str] = digest_of
) -> tuple[list[tuple[str, str, Document]], list[str]]:
    """Each template's name, digest and text; and a line for each file that could not be read."""
    files = find_uploads(paths)
    names = Counter(file.path.name for file in files)
    templates, skipped = [], []
    for file, share in _shared(files, job):
        share.report(tr("Reading templates"))
        # Districts keep their own 证明.docx in folders of their own.
        name = file.path.name if names[file.path.name] == 1 else "/".join(file.path.parts[1:])
        try:
            document = read_document(data := file.load(), share)
        except UserError as error:
            skipped.append(f"{file.path}: {error}")
        else:
            templates.append((name or file.location, keep(data), document))
    return templates, skipped


def _shared(uploads: Sequence[Upload], job: Job) -> Iterator[tuple[Upload, Job]]:
    for at, upload in enumerate(uploads):
        yield upload, job.part(at / len(uploads), (at + 1) / len(uploads))
