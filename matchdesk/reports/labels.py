"""Labels as sheets: those already given, and a batch for a colleague to fill in."""

from collections.abc import Sequence

from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.store.labels import Label, Verdict
from matchdesk.tables.writing import Sheet


def label_sheet(labels: Sequence[Label]) -> Sheet:
    """It can be imported again as it is."""
    lines = (
        (
            *one.pair,
            one.verdict and one.verdict.describe(),
            one.note,
            one.who,
            local_time(one.at),
            one.source.describe(),
        )
        for one in labels
    )
    return Sheet(tr("Labels"), [*_columns(), tr("When"), tr("Source")], lines, count=len(labels))


def batch_sheets(pairs: Sequence[Pair], who: str) -> list[Sheet]:
    lines = ((*pair, None, None, who) for pair in pairs)
    choices = {tr("Label"): [verdict.describe() for verdict in Verdict]}
    steps = [
        tr("On the first sheet, pick an answer in the column “Label” for each pair."),
        tr("You may sort the rows, and leave some unanswered. Do not change the two texts."),
        tr("Save the file, and send it back."),
    ]
    return [
        Sheet(tr("Pairs to label"), _columns(), lines, choices=choices),
        Sheet(tr("How to fill this in"), [tr("How to fill this in")], [[step] for step in steps]),
    ]


def local_time(stored: str) -> str:
    """A stored time to the minute, as the clock showed it where it was recorded."""
    return stored[:16].replace("T", " ")


def _columns() -> list[str]:
    return [tr("Text A"), tr("Text B"), tr("Label"), tr("Note"), tr("Labelled by")]
