"""What to train and how: everything about a run but its data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.text.wordlists import NO_WORDS, WordLists

_SEEDS = 2**32
_FROZEN = "frozen"  # among the paces: with none of the encoder's layers tuned


@dataclass(frozen=True)
class Recipe:
    """Making one checks it, so a wrong setting is refused before any work starts."""

    kind: str
    preset: str = "default"
    overrides: Mapping[str, object] = field(default_factory=dict)
    minutes: float = 10.0  # for the whole run, apart from any download
    device: str = "auto"
    seed: int = 0
    words: WordLists = NO_WORDS
    allow_download: bool = False

    def __post_init__(self) -> None:
        registry.kind(self.kind).resolve(self.preset, self.overrides)
        if not 0 < self.minutes < 1e9:
            raise UserError(tr("The time limit must be a number of minutes above 0."))
        if not 0 <= self.seed < _SEEDS:
            raise UserError(tr("The seed must lie between 0 and {high}.", high=_SEEDS - 1))

    @property
    def settings(self) -> dict[str, Any]:
        return registry.kind(self.kind).resolve(self.preset, self.overrides)

    @property
    def learns_from(self) -> registry.LearnsFrom:
        return registry.kind(self.kind).learns_from

    def seconds_per_character(self, passes: int) -> float:
        """Roughly, for so many passes of training. Only timed steps give the time that is shown."""
        kind = registry.kind(self.kind)
        name = self.preset
        if self.settings.get("tuned_layers") == 0 and _FROZEN in kind.pace:
            name = _FROZEN
        return (kind.reading_pace.get(name, 0) + passes * kind.pace[name]) / 1000
