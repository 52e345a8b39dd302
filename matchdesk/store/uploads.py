"""Uploaded documents, the cases they are in, and what the clerk decided about them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from matchdesk.store.database import now, to_json
from matchdesk.store.project import Project
from matchdesk.store.settings import read_setting, write_setting
from matchdesk.text.document import Document

_LAST_NUMBER = "last_case_number"


@dataclass(frozen=True)
class StoredUpload:
    id: int
    case: str
    name: str
    digest: str
    basis: str
    result: dict[str, Any]
    hand_in: int
    replaced_by: int | None
    corrected: bool
    chosen: str | None  # the template that the clerk chose
    verdict: str | None  # the clerk's own
    note: str
    decisions: dict[str, bool]  # by finding: accepted, or else dismissed


class Signature(NamedTuple):
    who: str
    at: str


class Filed(NamedTuple):
    case: str
    name: str
    folder: str  # that it came in, which need not be its case's
    hand_in: int


def add_upload(
    project: Project,
    place: Filed,
    digest: str,
    document: Document | None,
    pages: Iterable[tuple[str, str, int]],
) -> int:
    """`pages` says where each page is from, if the upload is not simply the file `digest`."""
    upload_id = project.db.run(
        """INSERT INTO uploads (case_name, name, folder, hand_in, digest, added_at, content,
                                basis, result, landmarks)
           VALUES (?, ?, ?, ?, ?, ?, ?, '', '{}', '[]')""",
        [*place, digest, now(), document and document.to_json()],
    )
    rows = [(upload_id, number, *source) for number, source in enumerate(pages, 1)]
    project.db.run_each("INSERT INTO upload_pages VALUES (?, ?, ?, ?, ?)", rows)
    return upload_id


def renew_upload(project: Project, upload_id: int, name: str, document: Document | None) -> None:
    sql = "UPDATE uploads SET name = ?, content = ? WHERE id = ?"
    project.db.run(sql, [name, document and document.to_json(), upload_id])


def set_successor(project: Project, upload_id: int, successor: int) -> None:
    project.db.run("UPDATE uploads SET replaced_by = ? WHERE id = ?", [successor, upload_id])


def hand_over(project: Project, upload_id: int, heir: int) -> None:
    """Drop an upload, and leave its earlier hand-ins to another."""
    project.db.run("UPDATE uploads SET replaced_by = ? WHERE replaced_by = ?", [heir, upload_id])
    project.db.run("DELETE FROM uploads WHERE id = ?", [upload_id])


def move_upload(project: Project, upload_id: int, case: str, name: str, hand_in: int) -> None:
    project.db.run("UPDATE uploads SET replaced_by = NULL WHERE replaced_by = ?", [upload_id])
    sql = "UPDATE uploads SET case_name = ?, name = ?, hand_in = ? WHERE id = ?"
    project.db.run(sql, [case, name, hand_in, upload_id])


def set_result(
    project: Project, upload_id: int, basis: str, result: object, landmarks: object
) -> None:
    sql = "UPDATE uploads SET basis = ?, result = ?, landmarks = ? WHERE id = ?"
    project.db.run(sql, [basis, to_json(result), to_json(landmarks), upload_id])


def list_uploads(
    project: Project, *, upload_id: int | None = None, case: str | None = None
) -> list[StoredUpload]:
    """Replaced ones included. One upload comes with the one that it replaced."""
    wanted, values = "1", list[object]()
    if upload_id is not None:
        wanted, values = "u.id = ? OR u.replaced_by = ?", [upload_id, upload_id]
    elif case is not None:
        wanted, values = "u.case_name = ?", [case]
    decisions: dict[int, dict[str, bool]] = defaultdict(dict)
    for at, key, accepted in project.db.all(
        f"""SELECT u.id, finding, accepted FROM uploads u JOIN finding_decisions USING (digest)
            WHERE {wanted}""",
        values,
    ):
        decisions[at][key] = bool(accepted)
    found = project.db.all(
        f"""SELECT u.id, u.case_name, u.name, u.digest, u.basis, u.result, u.hand_in,
                   u.replaced_by, r.corrected, t.name, r.verdict, coalesce(r.note, '')
            FROM uploads u LEFT JOIN document_reviews r USING (digest)
                 LEFT JOIN templates t ON t.id = r.template_id
            WHERE {wanted} ORDER BY u.case_name, u.name""",
        values,
    )
    return [
        StoredUpload(
            at, case, name, digest, basis, json.loads(result), hand_in, successor,
            bool(corrected), chosen, verdict, note, decisions[at],
        )
        for at, case, name, digest, basis, result, hand_in, successor, corrected, chosen, verdict,
            note in found
    ]  # fmt: skip


def upload_document(project: Project, upload_id: int) -> Document | None:
    content = project.db.value("SELECT content FROM uploads WHERE id = ?", [upload_id])
    return Document.from_json(content) if content else None


def upload_landmarks(project: Project, upload_id: int) -> list[tuple[int, int]]:
    stored = project.db.value("SELECT landmarks FROM uploads WHERE id = ?", [upload_id])
    return [(ours, theirs) for ours, theirs in json.loads(stored)]


def upload_sources(project: Project, upload_id: int) -> list[tuple[str, str, int]]:
    """The digest, name and page of each page's file; or of the whole file, with page 0."""
    sql = "SELECT digest, name, source_page FROM upload_pages WHERE upload_id = ? ORDER BY page"
    whole = "SELECT digest, name, 0 FROM uploads WHERE id = ?"
    return project.db.all(sql, [upload_id]) or project.db.all(whole, [upload_id])


def known_scan(project: Project, digest: str) -> Document | None:
    """What OCR has already read in this file, whether it was kept whole or collated."""
    for upload_id in project.db.column("SELECT id FROM uploads WHERE digest = ?", [digest])[:1]:
        whole = upload_document(project, upload_id)
        return whole if whole and whole.scanned else None
    sql = "SELECT source_page, upload_id, page FROM upload_pages WHERE digest = ? ORDER BY 1"
    places = {source: place for source, *place in project.db.all(sql, [digest])}
    papers = {at: upload_document(project, at) for at, _ in places.values()}
    pages = [paper.page(page) for at, page in places.values() if (paper := papers[at])]
    return Document.of_pages(pages) if any(page.scanned for page in pages) else None


def filed_from(project: Project, folder: str, digest: str) -> list[tuple[int, int, Filed]]:
    """The uploads that came as this file in this folder, each with its latest version."""
    found = project.db.all(
        """WITH RECURSIVE versions (first, id) AS (
               SELECT id, id FROM uploads WHERE digest = ? AND folder = ?
               UNION SELECT first, replaced_by FROM versions JOIN uploads USING (id))
           SELECT first, id, case_name, name, folder, hand_in
           FROM versions JOIN uploads USING (id) WHERE replaced_by IS NULL""",
        [digest, folder],
    )
    return [(first, latest, Filed(*place)) for first, latest, *place in found]


def made_from(project: Project, case: str, digests: Iterable[str]) -> list[int]:
    """A case's current uploads that have nothing but these files in them."""
    return project.db.column(
        """SELECT u.id FROM uploads u LEFT JOIN upload_pages p ON p.upload_id = u.id
           WHERE case_name = ? AND replaced_by IS NULL GROUP BY u.id
           HAVING min(coalesce(p.digest, u.digest) IN (SELECT value FROM json_each(?)))""",
        [case, to_json(list(digests))],
    )


def with_all_traces(project: Project, ids: Iterable[int]) -> list[int]:
    """These uploads, their earlier hand-ins, and whatever else keeps one of their files."""
    return project.db.column(
        """WITH RECURSIVE
               files (id, digest) AS (SELECT id, digest FROM uploads
                                      UNION SELECT upload_id, digest FROM upload_pages),
               links (one, other) AS (SELECT a.id, b.id FROM files a JOIN files b USING (digest)
                                      UNION SELECT replaced_by, id FROM uploads),
               traces (id) AS (SELECT value FROM json_each(?)
                               UNION SELECT other FROM links JOIN traces ON one = traces.id)
           SELECT id FROM traces""",
        [to_json(list(ids))],
    )


def forget_uploads(project: Project, ids: Sequence[int]) -> None:
    """With all that was decided about files and cases that are no longer there."""
    with project.db.transaction():
        project.db.run_each("DELETE FROM uploads WHERE id = ?", [(one,) for one in ids])
        for table in ("document_reviews", "finding_decisions"):
            project.db.run(f"DELETE FROM {table} WHERE digest NOT IN (SELECT digest FROM uploads)")
        for table in ("cases", "case_numbers"):
            project.db.run(f"DELETE FROM {table} WHERE name NOT IN (SELECT case_name FROM uploads)")


def set_case_matter(project: Project, case: str, matter_id: int | None) -> None:
    project.db.run("INSERT OR REPLACE INTO cases VALUES (?, ?)", [case, matter_id])


def case_matters(project: Project) -> dict[str, int | None]:
    return dict(project.db.all("SELECT name, matter_id FROM cases"))


def case_numbers(project: Project) -> dict[str, str]:
    return dict(project.db.all("SELECT name, number FROM case_numbers"))


def set_case_number(project: Project, case: str, number: str) -> None:
    project.db.run("INSERT OR REPLACE INTO case_numbers VALUES (?, ?)", [case, number])


def number_case(project: Project, case: str) -> None:
    """Give a case the year's next number, if it has none. No number is given twice."""
    if case and not project.db.value("SELECT 1 FROM case_numbers WHERE name = ?", [case]):
        year, last = now()[:4], read_setting(project, _LAST_NUMBER) or {}
        last[year] = last.get(year, 0) + 1
        with project.db.transaction():
            write_setting(project, _LAST_NUMBER, last)
            set_case_number(project, case, f"{year}-{last[year]:04}")


def set_decision(project: Project, digest: str, key: str, accepted: bool | None, who: str) -> None:
    if accepted is None:
        sql = "DELETE FROM finding_decisions WHERE digest = ? AND finding = ?"
        project.db.run(sql, [digest, key])
    else:
        sql = "INSERT OR REPLACE INTO finding_decisions VALUES (?, ?, ?, ?, ?)"
        project.db.run(sql, [digest, key, accepted, who, now()])


def correction(project: Project, digest: str) -> tuple[bool, str | None]:
    """Whether the clerk has chosen this file's template, and which."""
    found = project.db.all(
        """SELECT t.name FROM document_reviews r LEFT JOIN templates t ON t.id = r.template_id
           WHERE r.digest = ? AND r.corrected""",
        [digest],
    )
    return (True, found[0][0]) if found else (False, None)


def set_correction(project: Project, digest: str, template_id: int | None, who: str) -> None:
    project.db.run(
        """INSERT INTO document_reviews
               (digest, corrected, template_id, who, at, corrected_by, corrected_at)
           VALUES (:digest, 1, :template, :who, :at, :who, :at) ON CONFLICT (digest) DO UPDATE
           SET corrected = 1, template_id = :template, corrected_by = :who, corrected_at = :at""",
        {"digest": digest, "template": template_id, "who": who, "at": now()},
    )


def set_verdict(project: Project, digest: str, verdict: str | None, note: str, who: str) -> None:
    project.db.run(
        """INSERT INTO document_reviews (digest, verdict, note, who, at) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (digest) DO UPDATE SET verdict = excluded.verdict, note = excluded.note,
               who = excluded.who, at = excluded.at""",
        [digest, verdict, note, who, now()],
    )


def signatures(project: Project) -> dict[tuple[str, str], Signature]:
    """By a file's digest, and "verdict", "template" or the key of a finding."""
    found = project.db.all(
        """SELECT digest, finding, who, at FROM finding_decisions
           UNION ALL SELECT digest, 'verdict', who, at FROM document_reviews
           UNION ALL SELECT digest, 'template', coalesce(corrected_by, who),
                            coalesce(corrected_at, at) FROM document_reviews WHERE corrected"""
    )
    return {(digest, what): Signature(who, at) for digest, what, who, at in found}
