"""What the labels have bought, and whether more are worth giving."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress

from matchdesk.language import tr
from matchdesk.matching.linkage import Linkage
from matchdesk.matching.verdicts import Band

_FEWEST_JUDGED, _EARLY_JUDGED = 30, 100
_WORTHWHILE_CHANGE = 0.02


class Outlook(StrEnum):
    UNKNOWN = "unknown"
    RISING = "rising"
    LEVEL = "level"

    @classmethod
    def of(cls, history: Sequence[tuple[int, float]]) -> "Outlook":
        """By what the latter half of the labels did to the share of other rows that is settled."""
        judged, settled = history[-1] if history else (0, 0.0)
        earlier = [share for count, share in history if 2 * count <= judged]
        if judged < _FEWEST_JUDGED or not earlier:
            return cls.UNKNOWN
        moving = judged < _EARLY_JUDGED or abs(settled - earlier[-1]) >= _WORTHWHILE_CHANGE
        return cls.RISING if moving else cls.LEVEL


@dataclass(frozen=True)
class LabelProgress:
    rows: int
    settled: int  # called the same or without a match, by the clerk or by the score
    right: float | None = None  # of labelled rows that would have been settled without their label
    outlook: Outlook = Outlook.UNKNOWN

    def describe(self) -> str:
        parts = [tr("{settled} of {rows} rows are settled.", settled=self.settled, rows=self.rows)]
        if self.right is not None:
            parts.append(
                tr(
                    "On the rows you labelled, {right:.0%} of such verdicts were right.",
                    right=self.right,
                )
            )
        outlooks = {
            Outlook.UNKNOWN: tr("Label more rows to see how far the verdicts can be trusted."),
            Outlook.RISING: tr("Labels are still changing the results, so more are worth giving."),
            Outlook.LEVEL: tr("The latest labels changed little. You can stop here."),
        }
        return " ".join([*parts, outlooks[self.outlook]])


def unlabelled_settled(linkage: Linkage) -> float:
    bands = list(compress(linkage.bands, linkage.unlabelled))
    return round(1 - bands.count(Band.CHECK) / max(len(bands), 1), 4)
