"""A table as it was read: its rows as text, and an account of everything that was left out."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from matchdesk.language import tr


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. Whatever is None is guessed."""

    sheet: str | None = None  # its name, or its number from 1
    header_row: int | None = None  # as Excel numbers it, the lowest of several; 0 for no header
    encoding: str | None = None


class SkipReason(StrEnum):
    ABOVE_HEADER = "above_header"
    BLANK = "blank"
    REPEATED_HEADER = "repeated_header"
    TOTALS = "totals"
    NOTE = "note"
    OTHER_SHEET = "other_sheet"
    FIELD_CODES = "field_codes"
    ERASED = "erased"

    def describe(self) -> str:
        return {
            SkipReason.ABOVE_HEADER: tr("title or note above the table"),
            SkipReason.BLANK: tr("empty row"),
            SkipReason.REPEATED_HEADER: tr("the header again"),
            SkipReason.TOTALS: tr("totals row"),
            SkipReason.NOTE: tr("note below the table"),
            SkipReason.OTHER_SHEET: tr("on a sheet that is hidden or has other columns"),
            SkipReason.FIELD_CODES: tr("field codes or hints under the header"),
            SkipReason.ERASED: tr("erased from this table before"),
        }[self]


@dataclass(frozen=True)
class Skipped:
    sheet: str
    line: int
    reason: SkipReason
    text: str
    count: int = 1  # a run of empty rows, or a whole sheet, is listed once


class DoubtKind(StrEnum):
    EXTRA_CELLS = "extra_cells"
    ROUNDED_NUMBER = "rounded_number"
    AMBIGUOUS_DATE = "ambiguous_date"
    BROKEN_CHARACTER = "broken_character"


@dataclass(frozen=True)
class Doubt:
    """Rows that were read, but may not hold what their author meant."""

    sheet: str
    line: int  # the first of them
    kind: DoubtKind
    count: int

    def describe(self) -> str:
        if self.kind is DoubtKind.EXTRA_CELLS:
            return tr(
                "Row {line} has more cells than the header ({count} in all): a text with a comma "
                "may have been split. Put such texts in quotation marks.",
                line=self.line,
                count=self.count,
            )
        if self.kind is DoubtKind.BROKEN_CHARACTER:
            return tr(
                "Row {line} has a character that cannot be read, shown as � ({count} in all). A "
                "database may have cut it in half, or the file mixes two encodings.",
                line=self.line,
                count=self.count,
            )
        if self.kind is DoubtKind.AMBIGUOUS_DATE:
            return tr(
                "Row {line} has a date whose day and month could be either way round ({count} in "
                "all), so it counts as no date. Write the year first, as in 2024-03-05.",
                line=self.line,
                count=self.count,
            )
        return tr(
            "Row {line} has a long number that Excel rounded when it saved the file ({count} in "
            "all). If it is an id, export it again with that column as text.",
            line=self.line,
            count=self.count,
        )


@dataclass(frozen=True)
class Table:
    """A spreadsheet as text: its `columns`, its `rows`, and what was `skipped` around them."""

    name: str
    columns: list[str]  # unique and never empty
    rows: list[list[str]]  # each as long as `columns`
    lines: list[int]  # the number that Excel shows beside each row
    skipped: list[Skipped]
    sheets: list[str]  # all that the workbook has; none for a text file
    options: ReadOptions  # those really used: they read the same table again
    sheets_read: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def remarks(self) -> list[str]:
        """What to tell the user about this reading, a line each; nothing for a clean file."""
        remarks = []
        if len(self.sheets_read) > 1:
            sheets = ", ".join(self.sheets_read)
            remarks.append(tr("These sheets were read as one table: {sheets}.", sheets=sheets))
        counts: Counter[SkipReason] = Counter()
        for skipped in self.skipped:
            counts[skipped.reason] += skipped.count
        remarks += [
            tr("Rows skipped: {count} ({reason}).", count=count, reason=reason.describe())
            for reason, count in counts.items()
        ]
        return remarks + [doubt.describe() for doubt in self.doubts]
