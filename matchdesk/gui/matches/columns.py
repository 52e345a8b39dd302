"""The columns of the list of matches."""

from matchdesk.gui.verdicts import band_colour, verdict_colour, verdict_text
from matchdesk.gui.widgets.table import Column
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band, Scale
from matchdesk.store.datasets import Dataset
from matchdesk.store.matches import Match


def match_columns(
    scale: Scale, searched: Dataset, *, answering: bool, best_only: bool
) -> list[Column[Match]]:
    def is_no_answer(match: Match) -> bool:
        return answering and scale.band(match.score, match.verdict) is Band.DIFFERENT

    def view(match: Match) -> str:
        none = is_no_answer(match) and (best_only or match.rank == 1)
        return tr("No match") if none else scale.describe(match.score)

    def faded(match: Match) -> str | None:
        return band_colour(Band.DIFFERENT) if is_no_answer(match) else None

    def answer(match: Match) -> str:
        return "" if is_no_answer(match) else searched.cell(match.match, searched.roles.answer)

    columns: list[Column[Match]] = [
        Column(tr("Row"), lambda match: match.row.number or None, 5),
        Column(tr("Text"), lambda match: match.row.text),
        Column(tr("Row"), lambda match: match.match.number, 5, faded),
        Column(tr("Matched text"), lambda match: match.match.text, colour=faded),
    ]
    if searched.roles.answer:
        columns.append(Column(tr("Answer"), answer))
    columns.append(Column(tr("Score"), lambda match: f"{match.score:.2f}", 5))
    if scale.calibration:
        columns.append(Column(tr("Chance"), lambda match: f"{scale.chance(match.score):.0%}", 5))
    return [
        *columns,
        Column(tr("Model's view"), view, 16, lambda match: band_colour(scale.band(match.score))),
        Column(
            tr("Label"),
            lambda match: verdict_text(match.verdict),
            10,
            lambda match: verdict_colour(match.verdict),
        ),
    ]
