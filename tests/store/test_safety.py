"""Crashes, damage, backups and erasing."""

import shutil
import socket
from datetime import datetime, timedelta

import pytest

from benchmarks.crashes import survive
from matchdesk import api
from matchdesk.paths import RESOURCES
from matchdesk.store import backups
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


def traces(project):
    files = filter(lambda path: path.is_file(), project.folder.rglob("*"))
    return [file.name for file in files if "张三".encode() in file.read_bytes()]


def train(project):
    for a, b, same in ticket_pairs(20):
        api.label_pair(project, 1, a, b, api.Verdict.of(same))
    return api.train_task(project, 1, api.Recipe("auto"))


def test_a_kill_in_each_kind_of_work_loses_nothing(tmp_path):
    assert min(survive(4, tmp_path)) >= 1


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
    (aside,) = project.folder.glob(f"backups/replaced-*/{FILE_NAME}")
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


def test_a_folder_that_disappears_acknowledges_no_label(project):
    shutil.rmtree(project.folder, ignore_errors=True)
    with pytest.raises(api.UserError, match="cannot be written"):
        api.label_pair(project, 1, "甲", "乙", api.Verdict.SAME)


def test_an_erased_row_leaves_no_trace_and_names_the_models_that_saw_it(project):
    api.label_pair(project, 1, SECRET, ROWS[0][4], api.Verdict.SAME)
    api.label_pair(project, 1, ROWS[1][4], ROWS[0][4], api.Verdict.SAME)
    api.group_rows(project, 1)
    api.back_up(project)
    model = train(project)
    assert traces(project)
    assert api.erase_rows(project, 1, [len(ROWS)]) == [model]
    assert traces(project) == []
    assert len(api.list_labels(project, 1)) == 21
    assert sum(len(group.rows) for group in api.group_rows(project, 1)) == len(ROWS) - 1


def test_erasing_an_import_spares_rows_that_another_holds(project, tmp_path):
    api.append_file(project, 1, save_csv(tmp_path / "2.csv", [COLUMNS, *ROWS[:3]]))
    assert api.erase_import(project, 1, 1) == []
    assert traces(project) == []
    assert [row.cells for row in api.list_rows(project, 1)] == ROWS[:3]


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
