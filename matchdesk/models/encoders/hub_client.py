"""The process that `hub.fetch` starts: `python -m ...hub_client HUB NAME FOLDER`.

It prints lines of "revision done total", in bytes, and after a failure "! cause". If its parent is
gone, printing ends it.
"""

import errno
import os
import re
import shutil
import sys
import threading
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import HfApi, ModelInfo, constants
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils.tqdm import tqdm

from matchdesk.models.encoders.hub import Failure

_SMALL_FILES = re.compile(
    r"(1_Pooling/)?config\.json|tokenizer(_config)?\.json|special_tokens_map\.json"
    r"|vocab\.(txt|json)|merges\.txt"
)
_WEIGHTS_BY_PREFERENCE = (
    re.compile(r"model(-\d+-of-\d+)?\.safetensors(\.index\.json)?"),
    re.compile(r"pytorch_model\.bin"),
)
_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_BYTES_BETWEEN_REPORTS = 1 << 18  # the client's own 10 MB take minutes on a slow line
_LONGEST_WAIT = 3600  # seconds; a setting that means "for ever" overflows a socket on Windows


def download(hub: str, name: str, folder: Path) -> None:
    constants.DOWNLOAD_CHUNK_SIZE = _BYTES_BETWEEN_REPORTS
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
    api = HfApi(hub, token=False)  # a mirror must not be sent the user's token
    listing = _listing(api, name)
    revision, sizes = f"{int(listing.sha or '', 16):040x}", _wanted_files(listing)
    for other_revision in set(folder.glob("*")) - {folder / revision}:
        shutil.rmtree(other_revision)
    for cut_off in folder.rglob("*.incomplete"):
        cut_off.unlink()
    done = 0

    def report() -> None:
        print(revision, done, sum(sizes.values()), flush=True)

    class Progress(tqdm):
        def update(self, n: float | None = 1) -> None:
            nonlocal done
            done += int(n or 0)
            report()

    report()
    for file, size in sizes.items():
        done_after = done + size
        api.hf_hub_download(
            name, file, revision=revision, local_dir=folder / revision, tqdm_class=Progress
        )
        done = done_after
        report()


def _listing(api: HfApi, name: str) -> ModelInfo:
    """One limit for the whole request: a socket's own would count anew for each address."""
    give_up = threading.Timer(constants.HF_HUB_ETAG_TIMEOUT, os._exit, [1])
    give_up.start()
    try:
        return api.model_info(name, files_metadata=True)
    finally:
        give_up.cancel()


def _wanted_files(listing: ModelInfo) -> dict[str, int]:
    """Data only, and one kind of weights, with their sizes."""
    sizes = {file.rfilename: file.size or 0 for file in listing.siblings or ()}
    choices = (list(filter(pattern.fullmatch, sizes)) for pattern in _WEIGHTS_BY_PREFERENCE)
    wanted = [*filter(_SMALL_FILES.fullmatch, sizes), *next(filter(None, choices), [])]
    return {file: sizes[file] for file in wanted}


def _status(error: Exception) -> int:
    if isinstance(error, HfHubHTTPError) and error.response.status_code in _REFUSALS:
        return Failure.NOT_OFFERED
    return Failure.DISK_FULL if getattr(error, "errno", None) == errno.ENOSPC else 1


if __name__ == "__main__":
    try:
        download(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
    except Exception as error:  # a certificate, a proxy, a sign-in page: each has its own kind
        cause = f"{type(error).__name__}: {error}".splitlines()[0][:200]
        print("!", cause.encode("ascii", "backslashreplace").decode(), flush=True)
        sys.exit(_status(error))
