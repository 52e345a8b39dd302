"""The manual's examples run, and its links lead somewhere."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest

from matchdesk import api
from matchdesk.cli.main import run
from matchdesk.paths import RESOURCES

ROOT = Path(__file__).parent.parent
API_PAGE = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def samples(tmp_path, monkeypatch):
    for file in (RESOURCES / "samples").glob("*.csv"):
        shutil.copy(file, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_command_line_example(samples, qapp):
    (script,) = examples("command-line.md", "sh")
    for line in script.splitlines():
        assert run(shlex.split(line)[1:]) == 0, line
    assert (samples / "why.png").exists()


def test_the_python_examples(samples):
    for example in examples("python-api.md", "python"):
        exec(example, {})
    assert len(api.read_table("results.xlsx", api.ReadOptions("1")).rows) == 320
    assert (samples / "answers.xlsx").exists()


def test_every_public_function_is_listed():
    listed = re.findall(r"`(\w+)`", API_PAGE)
    assert {name for name in api.__all__ if name.islower()} <= set(listed)


def test_every_public_name_has_a_docstring():
    named = [getattr(api, name) for name in api.__all__]
    # A dataclass or a named tuple makes up a docstring from its fields.
    bare = [
        one.__name__
        for one in named
        if (inspect.isclass(one) or inspect.isfunction(one))
        and (not one.__doc__ or one.__doc__.startswith(f"{one.__name__}("))
    ]
    assert bare == []


def test_every_promised_field_exists():
    promised = re.findall(r"^\| `([A-Z]\w+)` \| (.*) \|$", API_PAGE, re.MULTILINE)
    assert promised
    for name, fields in promised:
        kind = getattr(api, name)
        held = set(dir(kind)).union(*map(inspect.get_annotations, kind.__mro__))
        assert set(re.findall(r"\w+", fields)) <= held, name


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *RESOURCES.glob("guide/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
