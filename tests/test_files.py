import errno
import os
from pathlib import Path

import pytest

from matchdesk import files
from matchdesk.errors import UserError


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def refuse(monkeypatch, method, times, code=errno.EACCES):
    real, refusals = getattr(Path, method), [OSError(code, "refused")] * times

    def held(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, method, held)


def test_a_file_that_is_held_for_a_moment_is_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "a.xlsx").write_text("old")
    refuse(monkeypatch, "replace", 3)
    files.save_bytes(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.EACCES, "Excel, WPS or a virus"), (errno.ENOSPC, "disk is full")]
)
def test_a_file_that_cannot_be_replaced_stays_as_it_was(tmp_path, monkeypatch, code, cause):
    (path := tmp_path / "a.xlsx").write_text("old")
    refuse(monkeypatch, "replace", 100, code)
    with pytest.raises(UserError, match=cause):
        files.save_bytes(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_folder_that_takes_nothing_is_refused_at_the_first_try(tmp_path, monkeypatch):
    refuse(monkeypatch, "touch", 1)
    with pytest.raises(UserError, match="Nothing can be saved in the folder"):
        files.check_writable(tmp_path / "a.xlsx")


def test_saving_clears_away_only_drafts_that_were_abandoned(tmp_path):
    old, busy, theirs = ".draft-0123456789ab.xlsx", ".draft-ba9876543210.xlsx", ".draft-letter"
    for name in (old, busy, theirs):
        (tmp_path / name).touch()
    for name in (old, theirs):
        os.utime(tmp_path / name, (0, 0))
    files.save_bytes(tmp_path / "a.csv", b"")
    assert {file.name for file in tmp_path.iterdir()} == {busy, theirs, "a.csv"}
