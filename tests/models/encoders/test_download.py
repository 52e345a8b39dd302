"""Downloading, from a hub that the test serves."""

import socket
import threading

import pytest

from matchdesk.cli.main import run
from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.models.encoders import hub as fetching
from matchdesk.models.encoders import library
from matchdesk.preferences import preferences
from tests.support.hub import WEIGHTS, serving

NAME = "office/tiny"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with serving(tmp_path / "published", NAME) as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


def test_a_download_reports_progress_takes_only_data_and_happens_once(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "private")
    fractions = []
    folder = library.download(NAME, Job(lambda progress: fractions.append(progress.fraction)))
    assert library.installed() == [folder]
    assert fractions == sorted(fractions)
    assert len(set(fractions)) > len(hub.fetched) + 1
    assert not {"modeling.py", "outside.json"} & set(hub.fetched)
    assert hub.credentials == {None}
    hub.fetched.clear()
    assert library.obtain(NAME, allow_download=True) == library.download(NAME) == folder
    assert hub.fetched == []


def test_a_stalled_download_is_cancelled_and_keeps_only_its_finished_files(hub, home):
    job, released = Job(), threading.Event()
    hub.half_way = lambda: (job.cancel(), released.wait())
    with pytest.raises(Cancelled):
        library.download(NAME, job)
    released.set()
    assert library.installed() == []

    hub.half_way = None
    assert library.download(NAME, mirror=hub.url + "/").name == NAME
    assert (hub.fetched.count(WEIGHTS), hub.fetched.count("config.json")) == (2, 1)
    assert not list(home.rglob("*.incomplete"))


def test_a_download_that_is_cut_off_installs_nothing(hub):
    hub.half_way = lambda: setattr(hub, "name", "gone")
    with pytest.raises(UserError):
        library.download(NAME)
    assert WEIGHTS in hub.fetched
    assert library.installed() == []


def test_a_silent_hub_leads_to_the_mirror_which_then_serves_every_download(
    hub, monkeypatch, capsys
):
    monkeypatch.delenv("HF_ENDPOINT")
    with socket.create_server(("127.0.0.1", 0)) as silent, monkeypatch.context() as hurried:
        monkeypatch.setattr(fetching, "HUB", f"http://127.0.0.1:{silent.getsockname()[1]}")
        hurried.setenv("HF_HUB_ETAG_TIMEOUT", "1")
        assert run(["encoders", "download", NAME]) == 2
    assert fetching.MIRROR in capsys.readouterr().err

    assert run(["encoders", "download", NAME, "--mirror", hub.url]) == 0
    assert preferences().mirror == hub.url
    library.remove(NAME)
    assert library.obtain(NAME, allow_download=True).name == NAME  # as training does


def test_each_failure_names_its_cause(hub):
    with pytest.raises(UserError, match="does not offer"):
        library.download("office/other")
    with pytest.raises(UserError, match="neither a folder nor"):
        library.download("D:\\模型")
    with pytest.raises(UserError, match="not a web address"):
        library.download(NAME, mirror="my mirror")
    hub.listing = b"<html>Please sign in</html>"
    with pytest.raises(UserError, match=r"could not be downloaded.*JSONDecodeError"):
        library.download(NAME)
