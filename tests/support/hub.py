"""A model hub on this PC's loopback address, which serves one encoder."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.encoders import write_published_encoder

WEIGHTS = "model.safetensors"
_REVISION = "ab12" * 10


class Hub(ThreadingHTTPServer):
    def __init__(self, folder, name):
        super().__init__(("127.0.0.1", 0), Handler)
        self.name, self.url = name, f"http://127.0.0.1:{self.server_port}"
        self.files = {file.name: file.read_bytes() for file in folder.iterdir()}
        self.files |= {"modeling.py": b"", "../outside.json": b""}
        files = [{"rfilename": file, "size": len(data)} for file, data in self.files.items()]
        self.listing = json.dumps({"id": name, "sha": _REVISION, "siblings": files}).encode()
        self.fetched, self.credentials = [], set()
        self.half_way = None  # called after half of the weights, which are then cut short


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, file = self.server, self.path.rpartition("/")[2]
        hub.credentials.add(self.headers["Authorization"])
        if hub.name not in self.path:
            self.send_error(404)
            return
        whole = hub.listing if self.path.startswith("/api/") else hub.files[file]
        self.send_response(200)
        self.send_header("Content-Length", str(len(whole)))
        self.send_header("ETag", hashlib.sha256(whole).hexdigest())
        self.send_header("X-Repo-Commit", _REVISION)
        self.end_headers()
        if self.command == "GET":
            hub.fetched.append(file)
            cut = hub.half_way if file == WEIGHTS else None
            self.wfile.write(whole[: len(whole) // 2] if cut else whole)
            if cut:
                cut()

    do_HEAD = do_GET  # noqa: N815 - http.server's name

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, name):
    with Hub(write_published_encoder(folder), name) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
