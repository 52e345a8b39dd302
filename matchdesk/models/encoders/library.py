"""The encoders installed on this PC. Only `download` goes online, and only for a missing one."""

import contextlib
import hashlib
import re
import shutil
import zipfile
import zlib
from pathlib import Path

from filelock import FileLock, Timeout

from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing, replacing_folder, scratch_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.catalogue import catalogue, full_name, offer_for
from matchdesk.models.encoders.folder import CONFIG, FILES, MANIFEST, EncoderFolder, damaged
from matchdesk.models.encoders.hub import fetch
from matchdesk.paths import BUNDLED_ENCODERS, home, home_folder
from matchdesk.preferences import preferences

LARGEST_FILE = 8 * 10**9
_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def installed() -> list[EncoderFolder]:
    """Every whole encoder, by name. The user's own comes before one that came with the program."""
    found = {}
    for shelf in (BUNDLED_ENCODERS, home() / "encoders"):
        for manifest in shelf.glob(f"[!.]*/{MANIFEST}"):
            with contextlib.suppress(UserError):  # a damaged one can simply be installed again
                folder = EncoderFolder.open(manifest.parent)
                found[folder.name] = folder
    return [found[name] for name in sorted(found)]


def find(name: str) -> EncoderFolder | None:
    """The installed encoder with this name or alias, or the one in the folder at this path."""
    wanted = full_name(name).casefold()
    for folder in installed():
        if folder.name.casefold() == wanted:
            return folder
    with contextlib.suppress(OSError):  # a name need not be a valid path
        if (Path(name) / MANIFEST).is_file():
            return EncoderFolder.open(Path(name))
        if (Path(name) / CONFIG).is_file():
            return find(_stamped_name(Path(name)))
    return None


def search_encoder() -> EncoderFolder | None:
    """The user's choice; else the catalogue's best; else one that the user brought along."""
    names = [preferences().encoder, *(offer.name for offer in catalogue() if offer.search)]
    brought = (folder for folder in installed() if not offer_for(folder.name))
    return next(filter(None, map(find, filter(None, names))), None) or next(brought, None)


def obtain(name: str, job: Job = UNWATCHED, *, allow_download: bool) -> EncoderFolder:
    """The encoder with this name, alias or folder, which is installed first if it has to be."""
    if folder := find(name):
        return folder
    with contextlib.suppress(OSError):
        if (Path(name) / CONFIG).is_file():
            return import_encoder(Path(name), job, _stamped_name(Path(name)))
    if allow_download:
        return download(name, job)
    raise _not_installed(name)


def download(name: str, job: Job = UNWATCHED, mirror: str | None = None) -> EncoderFolder:
    """Install `name` from `mirror`, else the saved one, else the hub. Finished files are kept."""
    if folder := find(name):
        return folder
    name = full_name(name)
    if not _HUB_NAME.fullmatch(name):
        raise UserError(tr("{name} is neither a folder nor the name of an encoder.", name=name))
    with disk_errors(home()):
        partial = home_folder("downloads") / _folder_name(name)
        try:
            with FileLock(f"{partial}.lock", timeout=0):
                source = fetch(name, partial, job.part(0, 0.95), mirror)
                try:
                    folder = _install(source, name, job.part(0.95, 1))
                except UserError:
                    shutil.rmtree(partial, ignore_errors=True)
                    raise
                shutil.rmtree(partial, ignore_errors=True)
        except Timeout as error:
            raise UserError(tr("{name} is already being downloaded.", name=name)) from error
    return folder


def import_encoder(source: Path, job: Job = UNWATCHED, name: str | None = None) -> EncoderFolder:
    """Install from our own export, or from a folder as transformers saves or publishes it."""
    with disk_errors(source):
        if source.is_dir():
            return _install(source, name, job)
        with scratch_folder(home_folder("downloads")) as unpacked:
            _unpack(source, unpacked, job.part(0, 0.5))
            return _install(unpacked, name, job.part(0.5, 1))


def export_encoder(name: str, target: Path, job: Job = UNWATCHED) -> Path:
    """Write one zip file for another PC, into `target` if that is a folder. Returns the file."""
    folder = obtain(name, job, allow_download=False)
    if target.is_dir():
        target /= f"{_folder_name(folder.name)}.zip"
    with replacing(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        for file in job.track(tr("Exporting the encoder"), FILES):
            archive.write(folder.path / file, file)
    return target


def remove(name: str) -> None:
    """Trained models hold their own copy, so they go on working."""
    folder = find(name)
    if folder is None or folder not in installed():
        raise _not_installed(name)
    if folder.path.parent == BUNDLED_ENCODERS:
        raise UserError(tr("This encoder came with the program, and cannot be removed."))
    with disk_errors(folder.path):
        (folder.path / MANIFEST).unlink()
        shutil.rmtree(folder.path)


def _install(source: Path, name: str | None, job: Job) -> EncoderFolder:
    job.report(tr("Installing the encoder"))
    ours = EncoderFolder.open(source) if (source / MANIFEST).exists() else None
    name = full_name(name or (ours.name if ours else _published_name(source)))
    target = home_folder("encoders") / _folder_name(name)
    with replacing_folder(target) as draft:
        if ours:
            ours.copy_to(draft)
            if EncoderFolder.seal(draft, name, ours.pooling).fingerprint != ours.fingerprint:
                raise damaged(source)
        else:
            from matchdesk.models.encoders.convert import convert

            convert(source, draft, name)
    return EncoderFolder.open(target)


def _stamped_name(source: Path) -> str:
    """For a folder that is named directly, so that it is installed again only once it changes."""
    files = sorted(filter(Path.is_file, source.resolve().iterdir()))
    state = repr([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])
    return f"{source.resolve().name}@{zlib.crc32(state.encode()):08x}"


def _unpack(file: Path, target: Path, job: Job) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            for member in job.track(tr("Installing the encoder"), FILES):
                if archive.getinfo(member).file_size > LARGEST_FILE:
                    raise zipfile.BadZipFile(member)
                archive.extract(member, target)
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError) as error:
        raise UserError(
            tr("{path} is not an encoder exported by MatchDesk, or is damaged.", path=file)
        ) from error


def _published_name(source: Path) -> str:
    """The folder's name, or the model's if the folder is a snapshot in the hub client's cache."""
    source = source.resolve()
    if source.parent.name == "snapshots":
        return source.parents[1].name.removeprefix("models--").replace("--", "/")
    return source.name


def _folder_name(name: str) -> str:
    legible = re.sub(r"[^\w-]+", "-", name.rpartition("/")[2].casefold())[:40]
    return f"{legible}-{hashlib.sha256(name.casefold().encode()).hexdigest()[:8]}"


def _not_installed(name: str) -> UserError:
    return UserError(tr("The encoder {name} is not installed. Download or import it.", name=name))
