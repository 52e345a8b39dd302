"""Getting encoders, and choosing the one that serves the search."""

from pathlib import Path
from typing import NamedTuple

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders import library
from matchdesk.models.encoders.catalogue import catalogue, offer_for
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.preferences import change_preferences


class ListedEncoder(NamedTuple):
    """An encoder on offer or installed. `in_use` marks the one that serves the search."""

    name: str
    alias: str
    licence: str
    megabytes: int
    installed: bool
    in_use: bool

    def describe_state(self) -> str:
        if self.in_use:
            return tr("✓ In use")
        return tr("Installed") if self.installed else tr("Not installed")

    def describe_use(self) -> str:
        if (offer := offer_for(self.name)) is None:
            return tr("Your own")
        if offer == catalogue()[0]:
            return tr("Matching (recommended)")
        return tr("Matching") if offer.search else tr("Training models")

    def describe_quality(self) -> str:
        offer = offer_for(self.name)
        return f"{offer.quality:.0%}" if offer and offer.quality else tr("Not measured")


def list_encoders() -> list[ListedEncoder]:
    """Those on offer, the recommended one first, and then any others that are installed."""
    installed, in_use = (
        {folder.name: folder for folder in library.installed()},
        library.search_encoder(),
    )

    def listed(name: str) -> ListedEncoder:
        offer, folder = offer_for(name), installed.get(name)
        megabytes = round(folder.size / 1e6) if folder else offer.megabytes if offer else 0
        about = (offer.alias, offer.licence) if offer else ("", "")
        return ListedEncoder(
            name, *about, megabytes, folder is not None, folder is not None and folder == in_use
        )

    return [
        listed(name) for name in dict.fromkeys([*(offer.name for offer in catalogue()), *installed])
    ]


def download_encoder(name: str, job: Job = UNWATCHED, mirror: str | None = None) -> EncoderFolder:
    """Install an encoder by its alias or its name on the hub, unless it is installed already.

    `mirror` is another address for the hub; left out, it is the one in the user's settings.
    """
    return library.download(name, job, mirror)


def import_encoder(path: Path | str, job: Job = UNWATCHED) -> EncoderFolder:
    """Install from a folder as transformers saves it, or from another PC's export."""
    return library.import_encoder(Path(path), job)


def use_encoder(name: str) -> None:
    """Make this installed encoder the one that matching uses by default."""
    change_preferences(encoder=library.obtain(name, allow_download=False).name)
