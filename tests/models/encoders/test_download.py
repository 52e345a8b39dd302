"""Downloading, from a hub that the test serves."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.models.encoders import library
from tests.support.encoders import write_published_encoder

NAME = "office/tiny"
WEIGHTS = "model.safetensors"


class Hub(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {file.name: file.read_bytes() for file in folder.iterdir()}
        self.files |= {"modeling.py": b"", "../outside.json": b""}
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.half_way = None  # called after half of the weights, which are then cut short
        self.listing = json.dumps(
            {"sha": "ab12", "siblings": [{"rfilename": name} for name in self.files]}
        ).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        hub.requests.append((self.command, name, self.headers["Range"]))
        if NAME not in self.path:
            self.send_error(404)
            return
        whole = hub.listing if self.path.startswith("/api/") else hub.files[name]
        start = int((self.headers["Range"] or "bytes=0-")[6:-1])
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
        self.send_header("Content-Length", str(len(whole) - start))
        self.end_headers()
        if self.command == "GET" and name == WEIGHTS and hub.half_way:
            self.wfile.write(whole[start : len(whole) // 2])
            hub.half_way()
        elif self.command == "GET":
            self.wfile.write(whole[start:])

    do_HEAD = do_GET  # noqa: N815 - http.server's name

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub(write_published_encoder(tmp_path / "published")) as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_download_reports_progress_takes_only_data_and_happens_once(hub):
    fractions = []
    folder = library.download(NAME, Job(lambda progress: fractions.append(progress.fraction)))
    assert library.installed() == [folder]
    assert fractions == sorted(fractions)
    assert len(set(fractions)) > 3
    assert not {"modeling.py", "outside.json"} & {name for _, name, _ in hub.requests}
    hub.requests.clear()
    assert library.obtain(NAME, allow_download=True) == library.download(NAME) == folder
    assert hub.requests == []


def test_a_broken_download_installs_nothing_and_resumes(hub):
    hub.half_way = lambda: None
    with pytest.raises(UserError, match="could not be downloaded"):
        library.download(NAME)
    assert library.installed() == []
    hub.half_way = None
    assert library.download(NAME, mirror=hub.url + "/").name == NAME
    assert ("GET", WEIGHTS, f"bytes={len(hub.files[WEIGHTS]) // 2}-") in hub.requests


def test_a_stalled_download_can_be_cancelled(hub):
    job, released = Job(), threading.Event()
    hub.half_way = lambda: (job.cancel(), released.wait())
    with pytest.raises(Cancelled):
        library.download(NAME, job)
    released.set()
    assert library.installed() == []


def test_each_failure_names_its_cause(hub):
    with pytest.raises(UserError, match="does not offer"):
        library.download("office/other")
    with pytest.raises(UserError, match="neither a folder nor"):
        library.download("D:\\模型")
    with pytest.raises(UserError, match="not a web address"):
        library.download(NAME, mirror="my mirror")
    hub.listing = b"<html>Please sign in</html>"
    with pytest.raises(UserError, match="could not be downloaded"):
        library.download(NAME)
