"""A row's candidates, best first."""

from matchdesk.gui.verdicts import verdict_colour, verdict_text
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.store.matches import Match
from matchdesk.tasks.results import RowResult


class Candidates(TableView[Match]):
    def __init__(self) -> None:
        super().__init__(tr("Candidates"), several=False)
        self.fit_rows(5)
        self._row: tuple[int, str] | None = None

    def lay_out(self, *more: Column[Match]) -> None:
        """`more` stand between the text and the clerk's label."""
        text: Column[Match] = Column(tr("Matched text"), lambda one: one.match.text)
        label: Column[Match] = Column(
            tr("Label"),
            lambda one: verdict_text(one.verdict),
            9,
            lambda one: verdict_colour(one.verdict),
        )
        self.show_items([], columns=[text, *more, label])

    def show_result(
        self, result: RowResult | None, *, keep: bool = True, nearest: bool = False
    ) -> None:
        """If the row is the one on show, so stays the candidate: a key labels what was read.

        Otherwise the best match is chosen; for a row that has no match, none or the `nearest`.
        """
        before, self._row = self._row, (result.row.id, result.row.text) if result else None
        chosen = self.current if keep and before == self._row else None
        matches = result.matches if result else []
        kept = (at for at, one in enumerate(matches) if chosen and one.match.id == chosen.match.id)
        place = next(kept, 0 if nearest or (result and result.best) else None)
        self.show_ids(matches, list, place=place)
