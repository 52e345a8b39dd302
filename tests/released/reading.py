"""What a user stored, as plain JSON. The release records it, and later code must read the same.

Matches, groups, findings and the built-in score are left out, since they may be computed anew.
"""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from matchdesk import api

HERE = Path(__file__).parent
RELEASES = sorted(file.parent for file in HERE.glob("*/surface.json"))

PAIRS = [
    ("鹿鸣苑3栋停电了", "居民投诉鹿鸣苑3栋停电，请尽快处理"),
    ("鹿鸣苑3栋没电", "青石巷12栋停電"),
    ("客户来电反映禾丰家园7栋电压低", "禾丰家园7栋电表坏了"),
    ("变压器噪音大", "玉米什么时候追肥？ABC 123"),
    ("青石巷5栋电线冒火花，影响正常生活。" * 12, "物业报告说青石巷5栋电线冒火花"),
]

# No public function gives these. A migration may change the queries, but not their results.
_HISTORY = {
    "label history": """SELECT task_id, text_a, text_b, verdict, note, who, at, source, stands
                        FROM label_events ORDER BY id""",
    "type history": "SELECT task_id, text, category, who, at FROM type_events ORDER BY id",
    "held out": "SELECT task_id, example_key, held_out FROM sides ORDER BY 1, 2",
}


def load(file):
    return json.loads(file.read_text(encoding="utf-8"))


def query(folder, sql):
    with closing(sqlite3.connect(folder / "project.sqlite")) as db:
        return db.execute(sql).fetchall()


def fields(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def stored(project):
    found = {
        "tables": [_table(project, table) for table in api.list_datasets(project)],
        "tasks": [_task(project, task) for task in api.list_tasks(project)],
        "runs": [fields(run, "id task_id created_at started") for run in api.list_runs(project)],
        "words": fields(api.word_lists(project), "domain_words synonyms stop_words boilerplate"),
        "templates": {name: _template(project, name) for name in api.template_names(project)},
        "matters": api.matters(project),
        "uploads": {
            f"{case.name}/{file.name}": fields(file, "id own_verdict note")
            | {"decisions": dict(file.decisions)}
            for case in api.list_cases(project)
            for file in case.files
        },
        **{name: query(project.folder, sql) for name, sql in _HISTORY.items()},
    }
    return json.loads(json.dumps(found))


def digests(*folders):
    files = (file for folder in folders for file in folder.rglob("*") if file.is_file())
    return sorted({hashlib.sha256(file.read_bytes()).hexdigest() for file in files})


def model_results(folder, sorts):
    """A matcher's scores and threshold, or a classifier's types and confidences."""
    if sorts:
        found = [api.explain_texts(text, model=folder)[1] for text, _ in PAIRS]
        return {"types": [one.category for one in found], "scores": [one.score for one in found]}
    result = api.score_pairs(PAIRS, model=folder)
    at = result.columns.index("score")
    return {"threshold": result.threshold, "scores": [row[at] for row in result.rows]}


def _table(project, table):
    imports = "id name imported_at added unchanged changed removed"
    return fields(table, "id name columns") | {
        "roles": fields(table.roles, "text id answer category date"),
        "options": fields(table.options, "sheet header_row encoding"),
        "imports": [
            fields(one, imports)
            | {"skipped": [fields(line, "sheet line reason text count") for line in one.skipped]}
            for one in api.list_imports(project, table.id)
        ],
        "rows": {
            name: [
                [row.id, row.number, row.text, row.cells]
                for row in api.list_rows(project, table.id, current=name == "current")
            ]
            for name in ("current", "replaced")
        },
    }


def _task(project, task):
    def label(one):
        return [*one.pair, one.verdict, one.note, one.who, one.source, one.at]

    settings = "id name kind dataset_id library_id model_id threshold precision"
    found = fields(task, f"{settings} same_column within_days")
    found["models"] = [
        fields(model, "id name created_at") for model in api.list_models(project, task.id)
    ]
    if task.kind is api.TaskKind.SORTING:
        typed = api.typed_rows(project, task.id)
        return found | {"types": [[one.row.id, one.known, one.by_clerk] for one in typed]}
    return found | {
        "labels": [label(one) for one in api.list_labels(project, task.id)],
        "conflicts": [
            [label(one.standing), label(one.other)] for one in api.conflicts(project, task.id)
        ],
    }


def _template(project, name):
    template = api.get_template(project, name)
    return {"text": template.document.text} | fields(template.marks, "needs types free")
