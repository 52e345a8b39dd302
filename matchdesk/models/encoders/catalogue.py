"""The encoders that MatchDesk offers to download."""

import tomllib
from dataclasses import dataclass
from functools import cache

from matchdesk.paths import MODELS


@dataclass(frozen=True)
class Offer:
    alias: str
    name: str  # on the hub
    megabytes: int  # to download
    licence: str
    search: bool  # whether it was made for comparing sentences
    threshold: float
    quality: float | None = None  # if it has been measured


@cache
def catalogue() -> tuple[Offer, ...]:
    """Every offer, the recommended one first."""
    entries = tomllib.loads((MODELS / "encoders.toml").read_text(encoding="utf-8"))
    return tuple(Offer(alias, **entry) for alias, entry in entries.items())


def offer_for(name: str) -> Offer | None:
    """The offer that goes by this alias or name, with or without its publisher."""
    for offer in catalogue():
        spellings = (offer.alias, offer.name, offer.name.partition("/")[2])
        if name.casefold() in map(str.casefold, spellings):
            return offer
    return None


def full_name(name: str) -> str:
    offer = offer_for(name)
    return offer.name if offer else name
