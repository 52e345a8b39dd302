"""Templates, matters, uploads and what the clerk decided about them."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matchdesk.files import disk_errors, replacing
from matchdesk.store.database import now, to_json
from matchdesk.store.project import Project
from matchdesk.text.document import Document

_FOLDER = "documents"


@dataclass(frozen=True)
class StoredTemplate:
    id: int
    name: str
    digest: str
    marks: dict[str, Any]


@dataclass(frozen=True)
class Matter:
    id: int
    name: str
    template_ids: list[int]


@dataclass(frozen=True)
class StoredUpload:
    id: int
    case: str
    name: str
    digest: str
    basis: str
    result: dict[str, Any]
    corrected: bool
    chosen: str | None  # the template that the clerk chose
    verdict: str | None  # the clerk's own
    note: str
    decisions: dict[str, bool]  # by finding: accepted, or else dismissed


def keep_original(project: Project, data: bytes) -> str:
    digest = hashlib.sha256(data).hexdigest()
    if not (file := original_file(project, digest)).exists():
        with replacing(file) as draft:
            draft.write_bytes(data)
    return digest


def original_file(project: Project, digest: str) -> Path:
    # Someone else's project must not point outside its own folder.
    return project.subfolder(_FOLDER) / (re.sub("[^0-9a-f]", "", digest) or "none")


def put_template(project: Project, name: str, digest: str, document: Document) -> None:
    """A new version of a template keeps its matters, but not marks made on other text."""
    project.db.run(
        """INSERT INTO templates VALUES (NULL, ?, ?, '{}', ?) ON CONFLICT (name) DO UPDATE
           SET digest = excluded.digest, content = excluded.content,
               marks = CASE WHEN content = excluded.content THEN marks ELSE '{}' END""",
        [name, digest, document.to_json()],
    )


def list_templates(project: Project) -> list[StoredTemplate]:
    found = project.db.all("SELECT id, name, digest, marks FROM templates ORDER BY name")
    return [
        StoredTemplate(at, name, digest, json.loads(marks)) for at, name, digest, marks in found
    ]


def template_document(project: Project, template_id: int) -> Document:
    sql = "SELECT content FROM templates WHERE id = ?"
    return Document.from_json(project.db.value(sql, [template_id]))


def set_marks(project: Project, template_id: int, marks: Mapping[str, Any]) -> None:
    project.db.run("UPDATE templates SET marks = ? WHERE id = ?", [to_json(marks), template_id])


def forget_template(project: Project, template_id: int) -> None:
    with project.db.transaction():
        sql = "UPDATE document_reviews SET corrected = 0 WHERE template_id = ?"
        project.db.run(sql, [template_id])
        project.db.run("DELETE FROM templates WHERE id = ?", [template_id])


def put_matter(project: Project, name: str, template_ids: Iterable[int]) -> int:
    with project.db.transaction():
        project.db.run("INSERT OR IGNORE INTO matters VALUES (NULL, ?)", [name])
        matter_id: int = project.db.value("SELECT id FROM matters WHERE name = ?", [name])
        project.db.run("DELETE FROM matter_templates WHERE matter_id = ?", [matter_id])
        rows = [(matter_id, template_id) for template_id in set(template_ids)]
        project.db.run_each("INSERT INTO matter_templates VALUES (?, ?)", rows)
    return matter_id


def list_matters(project: Project) -> list[Matter]:
    sql = "SELECT template_id FROM matter_templates WHERE matter_id = ? ORDER BY template_id"
    return [
        Matter(matter_id, name, project.db.column(sql, [matter_id]))
        for matter_id, name in project.db.all("SELECT id, name FROM matters ORDER BY name")
    ]


def forget_matter(project: Project, matter_id: int) -> None:
    project.db.run("DELETE FROM matters WHERE id = ?", [matter_id])


def set_case_matter(project: Project, case: str, matter_id: int | None) -> None:
    project.db.run("INSERT OR REPLACE INTO cases VALUES (?, ?)", [case, matter_id])


def case_matters(project: Project) -> dict[str, int | None]:
    return dict(project.db.all("SELECT name, matter_id FROM cases"))


def add_upload(
    project: Project, case: str, name: str, digest: str, document: Document | None
) -> int:
    content = document and document.to_json()
    sql = "INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?, '', '{}', '[]', ?)"
    return project.db.run(sql, [case, name, digest, now(), content])


def set_result(
    project: Project, upload_id: int, basis: str, result: object, landmarks: object
) -> None:
    sql = "UPDATE uploads SET basis = ?, result = ?, landmarks = ? WHERE id = ?"
    project.db.run(sql, [basis, to_json(result), to_json(landmarks), upload_id])


def list_uploads(project: Project, upload_id: int | None = None) -> list[StoredUpload]:
    decisions: dict[str, dict[str, bool]] = defaultdict(dict)
    for digest, key, accepted in project.db.all(
        """SELECT digest, finding, accepted FROM finding_decisions
           WHERE :id IS NULL OR digest = (SELECT digest FROM uploads WHERE id = :id)""",
        {"id": upload_id},
    ):
        decisions[digest][key] = bool(accepted)
    found = project.db.all(
        """SELECT u.id, u.case_name, u.name, u.digest, u.basis, u.result,
                  r.corrected, t.name, r.verdict, coalesce(r.note, '')
           FROM uploads u LEFT JOIN document_reviews r USING (digest)
                LEFT JOIN templates t ON t.id = r.template_id
           WHERE :id IS NULL OR u.id = :id ORDER BY u.case_name, u.name""",
        {"id": upload_id},
    )
    return [
        StoredUpload(
            at, case, name, digest, basis, json.loads(result), bool(corrected), chosen, verdict,
            note, decisions[digest],
        )
        for at, case, name, digest, basis, result, corrected, chosen, verdict, note in found
    ]  # fmt: skip


def upload_document(project: Project, upload_id: int) -> Document | None:
    content = project.db.value("SELECT content FROM uploads WHERE id = ?", [upload_id])
    return Document.from_json(content) if content else None


def upload_landmarks(project: Project, upload_id: int) -> list[tuple[int, int]]:
    stored = project.db.value("SELECT landmarks FROM uploads WHERE id = ?", [upload_id])
    return [(ours, theirs) for ours, theirs in json.loads(stored)]


def forget_upload(project: Project, upload_id: int) -> None:
    project.db.run("DELETE FROM uploads WHERE id = ?", [upload_id])


def set_decision(project: Project, digest: str, key: str, accepted: bool | None, who: str) -> None:
    if accepted is None:
        sql = "DELETE FROM finding_decisions WHERE digest = ? AND finding = ?"
        project.db.run(sql, [digest, key])
    else:
        sql = "INSERT OR REPLACE INTO finding_decisions VALUES (?, ?, ?, ?, ?)"
        project.db.run(sql, [digest, key, accepted, who, now()])


def set_correction(project: Project, digest: str, template_id: int | None, who: str) -> None:
    project.db.run(
        """INSERT INTO document_reviews (digest, corrected, template_id, who, at)
           VALUES (?, 1, ?, ?, ?) ON CONFLICT (digest) DO UPDATE
           SET corrected = 1, template_id = excluded.template_id,
               who = excluded.who, at = excluded.at""",
        [digest, template_id, who, now()],
    )


def set_verdict(project: Project, digest: str, verdict: str | None, note: str, who: str) -> None:
    project.db.run(
        """INSERT INTO document_reviews (digest, verdict, note, who, at) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (digest) DO UPDATE SET verdict = excluded.verdict, note = excluded.note,
               who = excluded.who, at = excluded.at""",
        [digest, verdict, note, who, now()],
    )


def forget_file(project: Project, digest: str) -> None:
    """Every upload with these bytes, and all that was decided about it or a replaced one."""
    with project.db.transaction():
        project.db.run("DELETE FROM uploads WHERE digest = ?", [digest])
        for table in ("document_reviews", "finding_decisions"):
            project.db.run(f"DELETE FROM {table} WHERE digest NOT IN (SELECT digest FROM uploads)")
        project.db.run("DELETE FROM cases WHERE name NOT IN (SELECT case_name FROM uploads)")


def remove_unused_originals(project: Project) -> None:
    used = set(project.db.column("SELECT digest FROM uploads UNION SELECT digest FROM templates"))
    folder = project.subfolder(_FOLDER)
    with disk_errors(folder):
        for file in folder.iterdir():
            if file.name not in used:
                file.unlink()
