"""Checking papers against a project's templates, and filing each in its case."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from matchdesk.documents.casework import shelves
from matchdesk.documents.casework.collation import Paper, completed
from matchdesk.documents.casework.examination import Examination, examine, unreadable
from matchdesk.documents.casework.filing import basis, load_cases, load_file, sources_of
from matchdesk.documents.casework.hand_ins import Register, replacements, unused_name
from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import FindingKind
from matchdesk.store import uploads
from matchdesk.store.project import Project
from matchdesk.text.document import Document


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
        self.library, self._basis = shelves.load_library(project), basis(project)
        self._scorer = trained.load() if trained.in_use else None

    def check_again(self, upload: uploads.StoredUpload) -> None:
        if document := uploads.upload_document(self._project, upload.id):
            self._store(upload.id, self._examine(upload.digest, document))

    def file(self, register: Register, folder: str, papers: Sequence[Paper]) -> list[int]:
        """Store papers in the cases that they belong to, and return their ids."""
        entries = [self._entry(paper) for paper in papers]
        if folder:
            return self._file_together(register, folder, entries) if entries else []
        # Loose files may be anyone's, but one file of several different documents is one case.
        ids = []
        for _, grouped in groupby(entries, lambda entry: entry.paper.sources[0].digest):
            parts = list(grouped)
            is_case = 1 < len(parts) == len({part.file.kind for part in parts})
            ids += self._file_together(register, parts[0].paper.sources[0].name * is_case, parts)
        return ids

    def _file_together(self, register: Register, folder: str, entries: list[_Entry]) -> list[int]:
        case = register.case_for(folder, [entry.file for entry in entries])
        settled = [self._settled(folder, case, entry.paper) for entry in entries]
        ids = list(filter(None, settled))
        if entries := [entry for entry, at in zip(entries, settled, strict=True) if not at]:
            with self._project.db.transaction():
                ids += (added := self._hand_in(case, folder, entries))
                uploads.number_case(self._project, case.name)
            if case.name:
                register.enter(*load_cases(self._project, case.name))
            else:
                kept = [file for file in case.files if file.id not in added]
                register.enter(Case("", [*kept, *(load_file(self._project, at) for at in added)]))
        return ids

    def _settled(self, folder: str, case: Case, paper: Paper) -> int | None:
        """Checking a folder again must not undo a move, or a correction that came in another."""
        for at, latest_id, latest in uploads.filed_from(self._project, folder, paper.digest):
            overwritten = (latest.folder, latest.name) == (folder, paper.name)
            if latest.case != case.name or not (at == latest_id or overwritten):
                return latest_id
        return None

    def _hand_in(self, case: Case, folder: str, entries: list[_Entry]) -> list[int]:
        digests = {entry.paper.digest for entry in entries}
        # The same files may have been joined or split in another way before.
        sources = {source.digest for entry in entries for source in entry.paper.sources}
        remade = uploads.made_from(self._project, case.name, sources)
        dropped = [f.id for f in case.files if f.id in remade and f.digest not in digests]
        case = replace(case, files=[file for file in case.files if file.id not in dropped])
        replaced = replacements(case, [entry.file for entry in entries])
        again = case.name and case.files and digests - {file.digest for file in case.files}
        hand_in = case.hand_ins + bool(again and not dropped)
        names = {file.name for file in case.files} - {old.name for old in replaced.values()}
        ids = []
        for at, entry in enumerate(entries):
            paper, examined = self._completed(entry, replaced[at]) if at in replaced else entry
            names.add(name := unused_name(paper.name, names if case.name else ()))
            place = uploads.Filed(case.name, name, folder, hand_in)
            ids.append(self._add(place, paper, replaced.get(at)))
            self._store(ids[-1], examined)
        for old in dropped:
            uploads.hand_over(self._project, old, ids[0])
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

    def _add(self, place: uploads.Filed, paper: Paper, old: CheckedFile | None) -> int:
        if old and old.digest == paper.digest:
            uploads.renew_upload(self._project, old.id, place.name, paper.document)
            return old.id
        pages = paper.sources if paper.collated else ()
        added = uploads.add_upload(self._project, place, paper.digest, paper.document, pages)
        if old:
            uploads.set_successor(self._project, old.id, added)
        return added

    def _store(self, upload_id: int, examined: Examination) -> None:
        record, landmarks = examined.to_record(), examined.result.landmarks
        uploads.set_result(self._project, upload_id, self._basis, record, landmarks)
