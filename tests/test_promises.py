"""What was released keeps working: the public names, the commands, and stored projects.

`fixtures/public.json` may grow, but nothing in it may change. To add what is new:

    python -m tests.test_promises
"""

import inspect
import json
import shutil
from enum import EnumType
from pathlib import Path

import pytest
import typer

from matchdesk import api
from matchdesk.cli.main import app

FIXTURES = Path(__file__).parent / "fixtures"


def public_surface():
    """For each name, what callers may rely on, in order."""
    surface = {}
    for name in api.__all__:
        thing = getattr(api, name)
        if isinstance(thing, EnumType):
            surface[name] = [member.value for member in thing]
        elif isinstance(thing, type) and issubclass(thing, Exception):
            surface[name] = []
        else:
            surface[name] = list(inspect.signature(thing).parameters)
    commands = [("matchdesk", typer.main.get_command(app))]
    for name, command in commands:
        surface[name] = [flag for parameter in command.params for flag in parameter.opts]
        commands += [
            (f"{name} {sub}", one) for sub, one in getattr(command, "commands", {}).items()
        ]
    return surface


def test_the_public_api_and_the_commands_only_grow():
    now = public_surface()
    released = json.loads((FIXTURES / "public.json").read_text(encoding="utf-8"))
    assert now.keys() == released.keys()
    for name, parts in released.items():
        if name.startswith("matchdesk"):
            assert set(parts) <= set(now[name]), name
        else:
            assert now[name][: len(parts)] == parts, name


@pytest.fixture
def old_project(tmp_path):
    with api.open_project(shutil.copytree(FIXTURES / "project-1", tmp_path / "old")) as project:
        yield project


def test_a_project_of_format_1_opens_with_the_same_labels_and_scores(old_project):
    expected = json.loads((FIXTURES / "project-1.json").read_text(encoding="utf-8"))
    labels = [
        [*one.pair, one.verdict, one.note, one.who] for one in api.list_labels(old_project, 1)
    ]
    assert labels == expected["labels"]
    assert [row.cells for row in api.list_rows(old_project, 1)] == expected["rows"]
    assert api.word_lists(old_project).synonyms == (("停电", "没电"),)
    assert api.list_tasks(old_project)[0].model_id == 1
    scores = [api.explain_pair(old_project, 1, *label[:2]).score for label in labels[:10]]
    assert scores == pytest.approx(expected["scores"], abs=1e-3)
    assert api.list_matches(old_project, 1, api.MatchFilter(verdict=api.Verdict.SAME))


def test_an_opened_project_has_todays_schema(old_project, tmp_path):
    """If this fails, the schema has changed without a migration."""
    columns = """SELECT t.name, c.name, c.type
                 FROM sqlite_master AS t, pragma_table_info(t.name) AS c ORDER BY 1, c.cid"""
    with api.create_project(tmp_path / "new") as new:
        assert old_project.db.all(columns) == new.db.all(columns)


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in public_surface().items())
    (FIXTURES / "public.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
