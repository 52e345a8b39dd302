"""A column as the guesses see it: its name, and a sample of what it holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from matchdesk.tables.cells import column_letters
from matchdesk.tables.dates import is_date
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import name_key
from matchdesk.text.boilerplate import is_placeholder

SHORT = 6  # words

ID = re.compile(r"(?:编号|单号|流水号|编码|代码|id)$|^(?:no|number|code|key)$")
CATEGORY = re.compile(r"类[别型目]|分类|[大小]类|种类|标签|category|class|type|label|topic|intent")

_SAMPLE_ROWS, _SAMPLE_LENGTH = 300, 1_000
_WORDS = re.compile(r"[\u3400-\u9fff]|[^\W\d_]{2,}(?![\w-]*\d)")


@dataclass(frozen=True)
class Profile:
    """A column, with a sample of its filled cells from all over the table."""

    name: str
    key: str  # the name as patterns see it; empty if the column had none
    values: Sequence[str]
    filled: float

    def share(self, test: Callable[[str], object]) -> float:
        return fmean(bool(test(value)) for value in self.values) if self.values else 0.0

    @cached_property
    def variety(self) -> float:
        return len(set(self.values)) / len(self.values) if self.values else 0.0

    @cached_property
    def words(self) -> float:
        """How much wording a cell holds, in Chinese characters or English words."""
        lengths = [len(_WORDS.findall(value[:200])) for value in self.values]
        return fmean(lengths) if lengths else 0.0

    @cached_property
    def is_empty(self) -> bool:
        """Also if an export filled it with NULL, 无 or /."""
        value, *others = set(self.values) or {""}
        return not others and (value == "\\N" or is_placeholder(value.lower()))

    @cached_property
    def is_text(self) -> bool:
        return self.share(_WORDS.search) >= 0.5 and self.share(is_date) < 0.5 and not self.is_empty

    @cached_property
    def is_code(self) -> bool:
        """A few short values over and over, as in a column of districts or states."""
        return len(self.values) >= 4 and self.variety <= 0.5 and self.words <= SHORT

    @cached_property
    def richness(self) -> float:
        """High for the column that a reader would call the text."""
        return self.words * self.variety * self.filled


def profile_columns(table: Table) -> list[Profile]:
    sample = table.rows[:: max(len(table.rows) // _SAMPLE_ROWS, 1)]
    unnamed = table.options.header_row == 0
    profiles = []
    for at, name in enumerate(table.columns):
        values = [row[at][:_SAMPLE_LENGTH] for row in sample if row[at]]
        key = "" if unnamed or name == column_letters(at) else name_key(name)
        profiles.append(Profile(name, key, values, len(values) / max(len(sample), 1)))
    return profiles
