"""What `auto` chose and why, kept as codes in its card. Free of torch."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.card import ModelCard

ZERO_LABEL, LIGHT = "zero-label", "light"
"""Members that are no kind of network. Every `auto` model has one of the two as its base."""

SEARCH_ENCODER = "search-encoder"


class Selection(NamedTuple):
    shares: Mapping[str, float]  # of each member in the score, the base first
    passed_over: list[str]  # tried, and did not earn a place
    short_of_time: bool

    def to_settings(self) -> dict[str, Any]:
        return self._asdict()

    @classmethod
    def of(cls, card: ModelCard) -> "Selection":
        stored = card.settings
        return cls(dict(stored["shares"]), list(stored["passed_over"]), stored["short_of_time"])


def describe_choice(card: ModelCard) -> str:
    """One sentence for the card of an `auto` model."""
    shares, passed_over, short_of_time = Selection.of(card)
    if len(shares) > 1:
        parts = listed(f"{member_title(name)} {share:.0%}" for name, share in shares.items())
        return tr("It blends what did best together on held-out labels: {parts}.", parts=parts)
    if ZERO_LABEL in shares:
        return tr(
            "Nothing learnt from these labels clearly beat matching with no labels, so it matches "
            "as before; more labels may change that."
        )
    if passed_over:
        return tr(
            "It uses the light learner, since these did not improve on it: {names}.",
            names=listed(map(member_title, passed_over)),
        )
    if short_of_time:
        return tr("It uses the light learner, since there was no time to train a network.")
    return tr("It uses the light learner, since the labels are still too few for a network.")


def member_title(name: str) -> str:
    own = {ZERO_LABEL: tr("Matching with no labels"), LIGHT: tr("Light learner")}
    return own.get(name) or registry.kind(name).title


def listed(parts: Iterable[str]) -> str:
    return reduce(lambda first, second: tr("{first}, {second}", first=first, second=second), parts)
