"""What a user may set for `auto`: everything else it decides from the labels."""

from dataclasses import dataclass

from matchdesk.text.wordlists import NO_WORDS, WordLists
from matchdesk.training.recipe import Recipe

AUTO = "auto"
SEARCH_ENCODER = "search-encoder"


@dataclass(frozen=True)
class AutoRecipe:
    minutes: float = 10.0  # for the whole run, apart from any download
    device: str = "auto"
    seed: int = 0
    words: WordLists = NO_WORDS
    allow_download: bool = False

    def __post_init__(self) -> None:
        self.for_kind(SEARCH_ENCODER)  # a member's recipe checks the minutes and the seed

    def for_kind(self, kind: str) -> Recipe:
        return Recipe(kind, **vars(self))
