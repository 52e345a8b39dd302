"""Fetching an encoder's files from the Hugging Face hub or a mirror of it.

The hub's own client cannot be stopped in mid-file, so this speaks its two requests directly.
"""

import json
import os
import queue
import re
import shutil
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.client import HTTPException, HTTPMessage
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr

HUB = "https://huggingface.co"

_SMALL_FILES = re.compile(
    r"(1_Pooling/)?config\.json|tokenizer(_config)?\.json|special_tokens_map\.json"
    r"|vocab\.(txt|json)|merges\.txt"
)
_WEIGHTS_BY_PREFERENCE = (
    re.compile(r"model(-\d+-of-\d+)?\.safetensors(\.index\.json)?"),
    re.compile(r"pytorch_model\.bin"),
)
_CHUNK = 1 << 18
_SECONDS_BETWEEN_CHECKS = 0.1


class _NetworkError(Exception):
    """Kept apart from `OSError`, which here means the disk."""


def fetch(name: str, folder: Path, job: Job, mirror: str | None = None) -> Path:
    """Download `name` under `folder`, going on from what is there. Returns the files' folder."""
    hub = (mirror or os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    if not re.fullmatch(r"https?://[!-~]+", hub):
        raise UserError(tr("The mirror {mirror} is not a web address (https://...).", mirror=hub))
    try:
        revision, files = _listing(hub, name, job)
        for stale in set(folder.glob("*")) - {folder / revision}:
            shutil.rmtree(stale)
        urls = {
            folder / revision / file: f"{hub}/{name}/resolve/{revision}/{file}" for file in files
        }
        sizes = {path: _size(url, job) for path, url in urls.items()}
        done = 0
        for path, url in urls.items():
            for written in _fetch_file(url, path, sizes[path], job):
                _report(job, done + written, sum(sizes.values()))
            done += sizes[path]
    except _NetworkError as error:
        raise _failure(name, hub, error.__cause__) from error
    return folder / revision


def _listing(hub: str, name: str, job: Job) -> tuple[str, list[str]]:
    _, body = _open(Request(f"{hub}/api/models/{name}"), job)
    try:
        listing = json.loads(b"".join(body))
        revision = f"{int(listing['sha'], 16):040x}"
        files = [str(entry["rfilename"]) for entry in listing["siblings"]]
    except (ValueError, KeyError, TypeError) as error:  # such as a proxy's sign-in page
        raise _NetworkError from error
    choices = (list(filter(pattern.fullmatch, files)) for pattern in _WEIGHTS_BY_PREFERENCE)
    return revision, [*filter(_SMALL_FILES.fullmatch, files), *next(filter(None, choices), [])]


def _size(url: str, job: Job) -> int:
    """The file's length in bytes, or 0 if the server does not say."""
    headers, _ = _open(Request(url, method="HEAD"), job)
    return int(headers.get("Content-Length", 0))


def _fetch_file(url: str, path: Path, size: int, job: Job) -> Iterator[int]:
    """Complete `path`, yielding how many of its bytes there are."""
    path.parent.mkdir(parents=True, exist_ok=True)
    have = path.stat().st_size if path.exists() else 0
    if size and have == size:
        return
    wanted = {"Range": f"bytes={have}-"} if 0 < have < size else {}
    headers, body = _open(Request(url, headers=wanted), job)
    with path.open("ab" if "Content-Range" in headers else "wb") as stream:
        for chunk in body:
            stream.write(chunk)
            yield stream.tell()
        if stream.tell() < size:
            raise _NetworkError


def _open(request: Request, job: Job) -> tuple[HTTPMessage, Iterator[bytes]]:
    events = _exchange(request, job)
    headers = next(events)
    assert isinstance(headers, HTTPMessage)
    return headers, (chunk for chunk in events if isinstance(chunk, bytes))


def _exchange(request: Request, job: Job) -> Iterator[HTTPMessage | bytes]:
    """The headers, then the body. A thread does the waiting, so a stalled line can be cancelled."""
    events: queue.SimpleQueue[HTTPMessage | bytes | Exception | None] = queue.SimpleQueue()
    abandoned = threading.Event()
    timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 20))

    def receive() -> None:
        try:
            with urlopen(request, timeout=timeout) as response:
                events.put(response.headers)
                while not abandoned.is_set() and (chunk := response.read1(_CHUNK)):
                    events.put(chunk)
            events.put(None)
        except (OSError, HTTPException, ValueError) as error:
            events.put(error)

    threading.Thread(target=receive, daemon=True).start()
    try:
        while True:
            job.check()
            try:
                event = events.get(timeout=_SECONDS_BETWEEN_CHECKS)
            except queue.Empty:
                continue
            if event is None:
                return
            if isinstance(event, Exception):
                raise _NetworkError from event
            yield event
    finally:
        abandoned.set()


def _report(job: Job, done: int, total: int) -> None:
    stage = tr("Downloading: {done} of {total} MB", done=done // 10**6, total=total // 10**6)
    job.report(stage, done, total)


def _failure(name: str, hub: str, cause: BaseException | None) -> UserError:
    refusals = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
    if isinstance(cause, HTTPError) and cause.code in refusals:
        return UserError(
            tr("{hub} does not offer {name}. Check the name, or use a mirror.", hub=hub, name=name)
        )
    return UserError(
        tr(
            "{name} could not be downloaded from {hub}. Check the connection and try again, use "
            "a mirror, or import it from a folder.",
            name=name,
            hub=hub,
        )
    )
