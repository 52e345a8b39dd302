"""A project's cases: filing papers in them, reading them back, and keeping their results fresh."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from matchdesk import __version__
from matchdesk.documents.casework import shelves
from matchdesk.documents.casework.collation import Paper, Source, completed
from matchdesk.documents.casework.examination import Examination, examine, unreadable
from matchdesk.documents.casework.hand_ins import Register, replacements, unused_name
from matchdesk.documents.casework.review import Case, CheckedFile, as_cases
from matchdesk.documents.findings import DocumentVerdict, FindingKind
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.records import CHECKER_VERSION
from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.language import tr
from matchdesk.store import documents as stored
from matchdesk.store import uploads
from matchdesk.store.project import Project
from matchdesk.text.document import Document


def stored_upload(project: Project, upload_id: int) -> uploads.StoredUpload:
    for upload in uploads.list_uploads(project, upload_id=upload_id):
        if upload.id == upload_id:
            return upload
    raise UserError(tr("This file is no longer in the project."))


def load_file(project: Project, upload_id: int) -> CheckedFile:
    upload = stored_upload(project, upload_id)
    return _checked(upload, _by_successor(uploads.list_uploads(project, upload_id=upload_id)))


def load_cases(project: Project, name: str | None = None) -> list[Case]:
    """All of them, or the one of this name."""
    rows = uploads.list_uploads(project, case=name)
    earlier = _by_successor(rows)
    required = shelves.required_templates(project)
    matters = {matter.id: matter.name for matter in stored.list_matters(project)}
    chosen, numbers = uploads.case_matters(project), uploads.case_numbers(project)
    cases = []
    for case in as_cases(_checked(row, earlier) for row in rows if row.replaced_by is None):
        if case.name in chosen:
            matter = matters.get(chosen[case.name] or 0)
        else:
            matter = case.likeliest_matter(required)
        cases.append(replace(case.for_matter(matter, required), number=numbers.get(case.name, "")))
    return cases


def sources_of(project: Project, upload_id: int) -> list[Source]:
    return [Source(*source) for source in uploads.upload_sources(project, upload_id)]


def source_of(project: Project, upload_id: int, page: int) -> Source:
    sources = sources_of(project, stored_upload(project, upload_id).id)
    return sources[min(max(page, 1), len(sources)) - 1]


def original(project: Project, source: Source) -> bytes:
    with disk_errors(file := stored.original_file(project, source.digest)):
        return file.read_bytes()


def original_papers(project: Project, upload_id: int) -> list[Paper]:
    """The files that an upload was made from, each whole."""
    files = dict.fromkeys(source._replace(page=0) for source in sources_of(project, upload_id))
    return [
        Paper(
            file.name,
            [file],
            uploads.known_scan(project, file.digest) or read_document(original(project, file)),
        )
        for file in files
    ]


class _Entry(NamedTuple):
    paper: Paper
    examined: Examination

    @property
    def file(self) -> CheckedFile:
        return CheckedFile.of(self.paper.name, "", self.examined, self.paper.digest)


class Examiner:
    """Checks documents against the project's templates as they are now."""

    def __init__(self, project: Project) -> None:
        self._project, trained = project, shelves.TrainedScorer(project)
        self.library, self._basis = shelves.load_library(project), _basis(project)
        self._scorer = trained.load() if trained.in_use else None

    def check_again(self, upload: uploads.StoredUpload) -> None:
        if document := uploads.upload_document(self._project, upload.id):
            self._store(upload.id, self._examine(upload.digest, document))

    def file(self, register: Register, folder: str, papers: Sequence[Paper]) -> list[int]:
        """Store papers in the cases that they belong to, and return their ids."""
        entries = [self._entry(paper) for paper in papers]
        if folder:
            return self._file_together(register, folder, entries) if entries else []
        # Loose files may be anyone's, except that the parts of one file belong together.
        by_file = groupby(entries, lambda entry: entry.paper.sources[0].digest)
        return [at for _, parts in by_file for at in self._file_together(register, "", [*parts])]

    def _file_together(self, register: Register, folder: str, entries: list[_Entry]) -> list[int]:
        project, files = self._project, [entry.file for entry in entries]
        case = register.case_for(folder, files)
        replaced, hand_in = replacements(case, files), case.hand_ins
        # The same files may have been put together in another way before.
        digests = {source.digest for entry in entries for source in entry.paper.sources}
        unchanged = {file.digest for file in files}
        same_files = uploads.made_from(project, case.name, digests)
        recollated = [f.id for f in case.files if f.id in same_files and f.digest not in unchanged]
        replaced = {at: old for at, old in replaced.items() if old.id not in recollated}
        fresh = unchanged - {file.digest for file in case.files}
        hand_in += bool(case.name and case.files and fresh and not recollated)
        gone = {*recollated, *(old.id for old in replaced.values())}
        names = {file.name for file in case.files if file.id not in gone and case.name}
        ids = []
        with project.db.transaction():
            for at, entry in enumerate(entries):
                entry = self._completed(entry, replaced[at]) if at in replaced else entry
                names.add(name := unused_name(entry.paper.name, names if case.name else ()))
                ids.append(self._add(case, name, entry.paper, hand_in, replaced.get(at)))
                self._store(ids[-1], entry.examined)
            for old in recollated:
                uploads.hand_over(project, old, ids[0])
            uploads.number_case(project, case.name)
        if case.name:
            register.enter(load_cases(project, case.name)[0])
        else:
            kept = [file for file in case.files if file.id not in gone]
            register.enter(Case("", [*kept, *(load_file(project, at) for at in ids)]))
        return ids

    def _entry(self, paper: Paper) -> _Entry:
        if paper.document:
            return _Entry(paper, self._examine(paper.digest, paper.document))
        return _Entry(paper, unreadable(paper.cause))

    def _examine(self, digest: str, document: Document) -> Examination:
        corrected, chosen = uploads.correction(self._project, digest)
        untemplated = corrected and chosen is None
        return examine(self.library, document, self._scorer, chosen, untemplated=untemplated)

    def _completed(self, entry: _Entry, old: CheckedFile) -> _Entry:
        """An applicant who is told of one page photographs only that page again."""
        new, findings = entry.paper.document, entry.examined.result.findings
        if not (new and new.scanned and any(f.kind is FindingKind.MISSING for f in findings)):
            return entry
        document = uploads.upload_document(self._project, old.id)
        if old.digest == entry.paper.digest or not (document and document.turns):
            return entry
        earlier = Paper(old.name, sources_of(self._project, old.id), document)
        return self._entry(completed(self.library, entry.paper, earlier))

    def _add(
        self, case: Case, name: str, paper: Paper, hand_in: int, old: CheckedFile | None
    ) -> int:
        if old and old.digest == paper.digest:
            uploads.renew_upload(self._project, old.id, name, paper.document)
            return old.id
        pages = paper.sources if paper.collated else ()
        added = uploads.add_upload(
            self._project, case.name, name, paper.digest, paper.document, pages, hand_in
        )
        if old:
            uploads.set_successor(self._project, old.id, added)
        return added

    def _store(self, upload_id: int, examined: Examination) -> None:
        record, landmarks = examined.to_record(), examined.result.landmarks
        uploads.set_result(self._project, upload_id, self._basis, record, landmarks)


def move_file(project: Project, file: CheckedFile, name: str) -> None:
    """To another case, as if it had been handed in there. What it had replaced comes back."""
    (case,) = load_cases(project, name) or [Case(name, [])]
    old = replacements(case, [file]).get(0)
    free = unused_name(file.name, (other.name for other in case.files if other is not old))
    with project.db.transaction():
        uploads.move_upload(project, file.id, name, free, case.hand_ins + bool(old))
        if old:
            uploads.set_successor(project, old.id, file.id)
        uploads.number_case(project, name)


def outdated(project: Project) -> list[uploads.StoredUpload]:
    """The uploads that were checked by other rules, templates, marks or another scorer."""
    basis, rows = _basis(project), uploads.list_uploads(project)
    return [row for row in rows if row.basis != basis and row.result["cause"] is None]


def _basis(project: Project) -> str:
    versions = shelves.library_version(project), shelves.TrainedScorer(project).version
    return " ".join(map(str, (__version__, CHECKER_VERSION, *versions)))


def _by_successor(rows: Iterable[uploads.StoredUpload]) -> dict[int | None, uploads.StoredUpload]:
    return {row.replaced_by: row for row in rows}


def _checked(
    row: uploads.StoredUpload, earlier: dict[int | None, uploads.StoredUpload]
) -> CheckedFile:
    return replace(
        CheckedFile.of(row.name, row.case, Examination.from_record(row.result), row.digest),
        id=row.id,
        decisions=row.decisions,
        own_verdict=DocumentVerdict(row.verdict) if row.verdict else None,
        note=row.note,
        hand_in=row.hand_in,
        earlier=_checked(earlier[row.id], earlier) if row.id in earlier else None,
    )
