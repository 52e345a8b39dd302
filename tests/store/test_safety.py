"""Crashes, damage and backups."""

import shutil
import socket
import sys
from datetime import datetime, timedelta

import pytest

from benchmarks.crashes import survive, survive_restores
from matchdesk import api
from matchdesk.paths import RESOURCES
from matchdesk.store import backups
from matchdesk.store.database import DamagedProjectError
from matchdesk.store.project import FILE_NAME
from tests.support.encoders import install_tiny_encoder
from tests.support.labelled import ticket_pairs
from tests.support.offices import COLUMNS, save_csv, tickets

SECRET = "张三家欠费被停电，电话13800000000"
ROWS = [*tickets(each=2), ["00099", "2026-11-01", "青岚区", "投诉", SECRET]]


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        api.import_file(project, save_csv(tmp_path / "1.csv", [COLUMNS, *ROWS]))
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        yield project


def pairs(project):
    return [label.pair for label in api.list_labels(project, 1)]


def train(project):
    for a, b, same in ticket_pairs(20):
        api.label_pair(project, 1, a, b, api.Verdict.of(same))
    return api.train_task(project, 1, api.Recipe("auto"))


def test_a_kill_in_each_kind_of_work_loses_nothing(tmp_path):
    assert min(survive(4, tmp_path)) >= 1
    survive_restores(3, tmp_path)


def test_a_damaged_project_goes_back_to_its_backup(project):
    api.label_pair(project, 1, "甲", "乙", api.Verdict.SAME)
    api.use_model(project, 1, train(project).id)
    api.back_up(project)
    api.delete_model(project, 1)
    project.close()
    (project.folder / FILE_NAME).write_bytes(b"rubbish" * 1000)
    with api.restore_project(project.folder, api.list_backups(project.folder)[0]) as restored:
        assert api.list_labels(restored, 1)[0].pair == ("甲", "乙")
        assert api.list_tasks(restored)[0].model_id is None
    (aside,) = project.folder.glob(f"backups/damaged-*/{FILE_NAME}")
    assert aside.read_bytes().startswith(b"rubbish")


def test_damage_is_never_backed_up(project):
    project.close()
    with (project.folder / FILE_NAME).open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    with api.open_project(project.folder) as damaged, pytest.raises(api.UserError, match="damaged"):
        api.back_up(damaged)
    assert api.list_backups(project.folder) == []


def test_backups_keep_the_newest_few_and_each_recent_days_last(project):
    days = [datetime(2020, 1, 1, 9) + timedelta(days=day) for day in range(10)]
    for made in (day + timedelta(hours=hours) for day in days for hours in range(5)):
        (project.subfolder("backups") / f"{made:%Y%m%d-%H%M%S-%f}.sqlite").touch()
    backups.back_up_if_due(project)
    backups.back_up_if_due(project)
    _, *older = ((one.made.day, one.made.hour) for one in api.list_backups(project.folder))
    assert older == [(10, 13), (10, 12), (10, 11), (9, 13), (8, 13), (7, 13), (6, 13), (5, 13)]


deletes_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids it")


@deletes_open_files
def test_a_folder_that_disappears_acknowledges_no_label(project):
    shutil.rmtree(project.folder, ignore_errors=True)
    with pytest.raises(api.UserError, match="cannot be written"):
        api.label_pair(project, 1, "甲", "乙", api.Verdict.SAME)


@deletes_open_files
def test_a_folder_that_is_replaced_while_open_acknowledges_no_label(project, tmp_path):
    api.label_pair(project, 1, "甲", "乙", api.Verdict.SAME)
    shutil.copytree(project.folder, tmp_path / "copy")
    shutil.rmtree(project.folder)
    (tmp_path / "copy").rename(project.folder)
    with pytest.raises(api.UserError, match="replaced the files"):
        api.label_pair(project, 1, "丙", "丁", api.Verdict.SAME)
    with pytest.raises(api.UserError, match="replaced the files"):
        api.rename_task(project, 1, "新")
    project.close()
    with api.open_project(project.folder) as again:
        assert pairs(again) == [("甲", "乙")]


@pytest.fixture
def killed(project, tmp_path):
    """A backup, and after it a label that is only in the write-ahead log."""
    api.back_up(project)
    api.label_pair(project, 1, "甲", "乙", api.Verdict.SAME)
    return shutil.copytree(project.folder, tmp_path / "killed", ignore=lambda *_: ["project.lock"])


def test_what_a_restore_replaces_is_a_backup_itself(killed):
    with api.restore_project(killed, api.list_backups(killed)[0]) as restored:
        assert pairs(restored) == []
        for _ in range(5):
            api.back_up(restored)
    (replaced,) = (backup for backup in api.list_backups(killed) if backup.replaced)
    with api.restore_project(killed, replaced) as restored:
        assert pairs(restored) == [("甲", "乙")]


@pytest.mark.parametrize("kept", [0, 0.5, 0.99, None])
def test_a_backup_that_is_cut_short_or_gone_replaces_nothing(killed, kept):
    (backup,) = api.list_backups(killed)
    whole = backup.file.read_bytes()
    backup.file.unlink()
    if kept is not None:
        backup.file.write_bytes(whole[: int(kept * len(whole))])
    with pytest.raises(api.UserError, match="damaged or missing, so nothing was changed"):
        api.restore_project(killed, backup)
    with api.open_project(killed) as project:
        assert pairs(project) == [("甲", "乙")]


def test_a_project_without_its_database_offers_its_backups(killed):
    (killed / FILE_NAME).unlink()
    with pytest.raises(DamagedProjectError, match="Restore one of its backups"):
        api.open_project(killed)
    with api.restore_project(killed, api.list_backups(killed)[0]) as restored:
        assert (len(api.list_rows(restored, 1)), pairs(restored)) == (len(ROWS), [])


def test_an_erasure_names_the_models_that_saw_the_row(project):
    api.label_pair(project, 1, SECRET, ROWS[0][4], api.Verdict.DIFFERENT)
    model = train(project)
    assert api.erase_rows(project, 1, [len(ROWS)]) == [model]
    files = [file for file in model.folder.rglob("*") if file.is_file()]
    assert files
    assert not [file for file in files if SECRET.encode() in file.read_bytes()]


def test_the_whole_path_never_tries_to_connect(project, tmp_path, monkeypatch):
    attempts = []
    for owner, name in ((socket.socket, "connect"), (socket, "getaddrinfo")):
        monkeypatch.setattr(owner, name, lambda *arguments: attempts.append(arguments) or 1 / 0)
    install_tiny_encoder()
    api.use_model(project, 1, train(project).id)
    api.export_own_sheet(project, 1, tmp_path / "out.xlsx")
    assert api.explain_pair(project, 1, "停电", "没电").maps
    documents = RESOURCES / "samples" / "documents"
    api.add_templates(project, [documents / "templates"])
    api.check_uploads(project, [documents / "证明照片.jpg"])
    api.export_checks(project, tmp_path / "checks.xlsx")
    assert "经营场所证明" in str(api.read_table(tmp_path / "checks.xlsx").rows)
    assert attempts == []
