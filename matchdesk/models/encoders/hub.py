"""Fetching an encoder's files from the Hugging Face hub or a mirror of it.

The hub's client cannot be stopped in mid-file, so it runs in a process that can: `hub_client`.
"""

import os
import queue
import re
import subprocess
import sys
import threading
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.preferences import preferences

HUB = "https://huggingface.co"
MIRROR = "https://hf-mirror.com"  # offered, and never used unasked: it is a third party's

_SECONDS_BETWEEN_CHECKS = 0.1
_CLIENT_SETTINGS = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_XET": "1",  # its servers are abroad, whichever mirror is asked
    "PYTHONSAFEPATH": "1",  # the current folder is the user's, and holds no code of ours
}


class Failure(IntEnum):
    """The client's exit status. Any other but 0 means that the connection failed."""

    NOT_OFFERED = 10
    DISK_FULL = 11


class HubUnreachableError(UserError):
    """The hub itself failed, so `MIRROR` is worth a try."""


def fetch(name: str, folder: Path, job: Job, mirror: str | None = None) -> Path:
    """Download `name` under `folder`, keeping finished files. Returns the files' folder."""
    hub = (mirror or preferences().mirror or os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    if not re.fullmatch(r"https?://[!-~]+", hub):
        raise UserError(tr("The mirror {mirror} is not a web address (https://...).", mirror=hub))
    job.report(tr("Connecting to {hub}", hub=hub))
    revision = cause = ""
    with _start_client(hub, name, folder) as client:
        try:
            for line in _lines(client, job):
                if line.startswith("!"):
                    cause = line[1:].strip()
                else:
                    revision, done, total = line.split()
                    _report(job, int(done), int(total))
        except BaseException:
            client.kill()
            raise
    if client.returncode:
        error = _explain(client.returncode, name, hub, folder)
        raise type(error)(f"{error} ({cause})") if cause else error
    return folder / revision


def _start_client(hub: str, name: str, folder: Path) -> subprocess.Popen[str]:
    """Not through multiprocessing, which would run a calling script a second time."""
    return subprocess.Popen(
        [sys.executable, "-m", f"{__name__}_client", hub, name, folder],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="ascii",
        env=os.environ | _CLIENT_SETTINGS | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _lines(client: subprocess.Popen[str], job: Job) -> Iterator[str]:
    """A thread does the waiting, so that a stalled download can be cancelled."""
    lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def read() -> None:
        try:
            while client.stdout and (line := client.stdout.readline()):
                lines.put(line)
        except ValueError:  # closed by a cancel
            pass
        finally:
            lines.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        job.check()
        try:
            line = lines.get(timeout=_SECONDS_BETWEEN_CHECKS)
        except queue.Empty:
            continue
        if line is None:
            return
        yield line


def _report(job: Job, done: int, total: int) -> None:
    stage = tr("Downloading: {done} of {total} MB", done=done // 10**6, total=total // 10**6)
    job.report(stage, done, total)


def _explain(status: int, name: str, hub: str, folder: Path) -> UserError:
    if status == Failure.DISK_FULL:
        return UserError(tr("The disk is full, so {path} could not be saved.", path=folder))
    if status == Failure.NOT_OFFERED:
        return UserError(
            tr("{hub} does not offer {name}. Check the name, or use a mirror.", hub=hub, name=name)
        )
    if hub == HUB:
        return HubUnreachableError(
            tr(
                "{name} could not be downloaded from {hub}, which is often out of reach in China. "
                "Try the mirror {mirror} (under Settings → Encoders, or with `matchdesk encoders "
                "download NAME --mirror`), or import it from a folder.",
                name=name,
                hub=hub,
                mirror=MIRROR,
            )
        )
    return UserError(
        tr(
            "{name} could not be downloaded from {hub}. Check the connection and try again, use "
            "a mirror, or import it from a folder.",
            name=name,
            hub=hub,
        )
    )
