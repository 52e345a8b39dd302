import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from matchdesk import api
from matchdesk.store import migrations
from matchdesk.store.project import FILE_NAME
from tests.support.offices import save_tickets


@pytest.fixture
def folder(tmp_path):
    with api.create_project(tmp_path / "项目") as project:
        done = api.import_file(project, save_tickets(tmp_path / "工单.xlsx"))
        task = api.create_task(project, api.TaskKind.DUPLICATES, done.dataset_id)
        api.label_pair(project, task.id, "甲", "乙", api.Verdict.SAME)
    return project.folder


def test_a_moved_folder_opens_with_its_labels_and_originals(folder, tmp_path):
    moved = shutil.move(folder, tmp_path / "新 位置 (2)")
    with api.open_project(moved) as project:
        assert [label.pair for label in api.list_labels(project, 1)] == [("甲", "乙")]
    (original,) = (moved / "originals").iterdir()
    assert original.read_bytes() == (tmp_path / "工单.xlsx").read_bytes()


def test_a_second_opening_is_refused_until_the_first_ends(folder):
    with api.open_project(folder), pytest.raises(api.UserError, match="already open"):
        api.open_project(folder)
    with api.open_project(folder / FILE_NAME) as project:
        assert project.name == "项目"


def test_a_newer_format_is_refused_untouched(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {migrations.newest_format() + 1}")
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(api.UserError, match="newer MatchDesk"):
        api.open_project(folder)
    assert (folder / FILE_NAME).read_bytes() == before


def test_an_older_format_is_migrated_and_its_file_kept(folder, monkeypatch):
    before = (folder / FILE_NAME).read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, "UPDATE tasks SET name = '新'"])
    with api.open_project(folder) as project:
        assert api.list_tasks(project)[0].name == "新"
        assert [label.pair for label in api.list_labels(project, 1)] == [("甲", "乙")]
        assert project.db.value("PRAGMA user_version") == migrations.newest_format()
    assert [file.read_bytes() for file in folder.glob("backups/format-*")] == [before]


def schema(project):
    """What SQLite makes of each table, index, view and trigger, whatever its spelling."""
    db, found = project.db, {}
    for kind, name, sql in db.all("SELECT type, name, sql FROM sqlite_master"):
        aspects = ("table_xinfo", "table_list", "foreign_key_list", "index_xinfo")
        words = re.findall(r"\w+", re.sub("--.*", "", sql or ""))
        found[name] = [db.all(f"PRAGMA {aspect}({name})") for aspect in aspects]
        found[name].append(words.count("AUTOINCREMENT") if kind == "table" else words)
    return found


def test_a_project_of_the_first_format_gets_the_schema_of_a_new_one(folder, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released/0.1.0/project.zip") as archive:
        archive.extractall(tmp_path / "old")
    (file,) = (tmp_path / "old").rglob(FILE_NAME)
    with api.open_project(file) as old, api.open_project(folder) as new:
        assert schema(old) == schema(new)


def test_a_migration_that_fails_its_check_changes_nothing(folder, monkeypatch):
    before = (folder / FILE_NAME).read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, "DELETE FROM tasks"])
    with pytest.raises(api.UserError, match="is damaged"):
        api.open_project(folder)
    assert (folder / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("content", [b"", b"not a database" * 100])
def test_a_damaged_file_is_named_as_such(folder, content):
    (folder / FILE_NAME).write_bytes(content)
    with pytest.raises(api.UserError, match="is damaged"):
        api.open_project(folder)


def test_a_project_is_not_made_among_other_files(folder, tmp_path):
    with pytest.raises(api.UserError, match="not empty"):
        api.create_project(tmp_path)


def test_a_full_disk_leaves_no_half_import(folder, tmp_path):
    rows = [[str(n), "2026-11-01", "青岚区", "报修", f"第{n}户停电" * 20] for n in range(500)]
    with api.open_project(folder) as project:
        project.db.value(f"PRAGMA max_page_count = {project.db.value('PRAGMA page_count') + 5}")
        with pytest.raises(api.UserError, match="disk is full"):
            api.import_file(project, save_tickets(tmp_path / "大.xlsx", rows))
        assert len(api.list_datasets(project)) == 1
        assert len(api.list_rows(project, 1)) == 48


def test_each_task_has_its_own_labels(folder):
    with api.open_project(folder) as project:
        other = api.create_task(project, api.TaskKind.DUPLICATES, 1)
        assert other.name == "Find duplicates · 工单 (2)"
        assert api.list_labels(project, other.id) == []
