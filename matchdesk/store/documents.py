"""Templates, matters, and the untouched copies of every file."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matchdesk.files import replacing
from matchdesk.store.database import to_json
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
    basis: str


@dataclass(frozen=True)
class OlderText:
    """A template or upload as the first release read it."""

    table: str
    id: int
    digest: str
    document: Document
    annotated: bool  # whether the clerk has marks or decisions on it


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
    old = project.db.value("SELECT content FROM templates WHERE name = ?", [name])
    same = bool(old) and Document.from_json(old).text == document.text
    project.db.run(
        """INSERT INTO templates VALUES (NULL, ?, ?, '{}', ?) ON CONFLICT (name) DO UPDATE
           SET digest = excluded.digest, content = excluded.content,
               marks = CASE WHEN ? THEN marks ELSE '{}' END""",
        [name, digest, document.to_json(), same],
    )


def list_templates(project: Project) -> list[StoredTemplate]:
    sql = "SELECT id, name, digest, marks FROM templates ORDER BY name"
    return [
        StoredTemplate(at, name, digest, json.loads(marks))
        for at, name, digest, marks in project.db.all(sql)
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
        project.db.run("INSERT OR IGNORE INTO matters (name) VALUES (?)", [name])
        matter_id: int = project.db.value("SELECT id FROM matters WHERE name = ?", [name])
        project.db.run("DELETE FROM matter_templates WHERE matter_id = ?", [matter_id])
        rows = [(matter_id, template_id) for template_id in set(template_ids)]
        project.db.run_each("INSERT INTO matter_templates VALUES (?, ?)", rows)
    return matter_id


def list_matters(project: Project) -> list[Matter]:
    sql = "SELECT template_id FROM matter_templates WHERE matter_id = ? ORDER BY template_id"
    return [
        Matter(matter_id, name, project.db.column(sql, [matter_id]), basis)
        for matter_id, name, basis in project.db.all(
            "SELECT id, name, basis FROM matters ORDER BY name"
        )
    ]


def forget_matter(project: Project, matter_id: int) -> None:
    project.db.run("DELETE FROM matters WHERE id = ?", [matter_id])


def set_matter_basis(project: Project, matter_id: int, basis: str) -> None:
    project.db.run("UPDATE matters SET basis = ? WHERE id = ?", [basis, matter_id])


def notice_forms(project: Project) -> dict[str, tuple[str, bytes]]:
    """The office's own Word file for each kind of notice, with its name."""
    found = project.db.all("SELECT kind, name, file FROM notice_forms")
    return {kind: (name, file) for kind, name, file in found}


def set_notice_form(project: Project, kind: str, form: tuple[str, bytes] | None) -> None:
    if form:
        project.db.run("INSERT OR REPLACE INTO notice_forms VALUES (?, ?, ?)", [kind, *form])
    else:
        project.db.run("DELETE FROM notice_forms WHERE kind = ?", [kind])


def older_texts(project: Project) -> list[OlderText]:
    """Texts that were stored before they had a list of seals."""
    found = project.db.all(
        """SELECT 'templates', id, digest, content, marks != '{}' FROM templates
           WHERE NOT instr(content, '], "seals":')
           UNION ALL
           SELECT 'uploads', id, digest, content, digest IN (SELECT digest FROM finding_decisions)
           FROM uploads WHERE NOT instr(content, '], "seals":')"""
    )
    return [
        OlderText(table, at, digest, Document.from_json(content), bool(annotated))
        for table, at, digest, content, annotated in found
    ]


def replace_text(project: Project, older: OlderText, document: Document) -> None:
    sql = f"UPDATE {older.table} SET content = ? WHERE id = ?"
    project.db.run(sql, [document.to_json(), older.id])
