"""What the labels have bought, and whether more are worth giving."""

from dataclasses import dataclass
from enum import StrEnum

from matchdesk.language import tr


class Outlook(StrEnum):
    UNKNOWN = "unknown"
    RISING = "rising"
    LEVEL = "level"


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
            Outlook.RISING: tr("Labels are still improving the matches, so more are worth giving."),
            Outlook.LEVEL: tr("The latest labels changed little. You can stop here."),
        }
        return " ".join([*parts, outlooks[self.outlook]])
