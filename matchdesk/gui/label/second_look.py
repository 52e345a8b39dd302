"""Labels that the other labels dispute."""

from functools import partial

from matchdesk.gui.desk import Desk
from matchdesk.gui.label.review import Listed, ReviewTab
from matchdesk.gui.widgets.basics import STRETCH, button, label, row
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.store.labels import Verdict
from matchdesk.workflows.asking import SecondLook, second_look


class SecondLookTab(ReviewTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Why"))
        self._looking = Latest(desk.workers, self, Lane.WORK)
        hint = label(
            tr("These labels may be slips. Many will be right: change only the wrong ones.")
        )
        self.lay_out(row(hint, STRETCH, button(tr("Look again"), self.relist)))

    def relist(self) -> None:
        work = partial(second_look, self.project, self.task.id)
        self._looking.start(work, self._show, title=tr("Looking over the labels"))

    def _show(self, found: SecondLook) -> None:
        listed = []
        for number, (denial, chain) in enumerate(found.contradictions, 1):
            why = tr(
                "Contradiction {number}: the “same” labels below link these two", number=number
            )
            listed.append(Listed(denial[:2], why))
            listed += [
                Listed(link[:2], tr("Contradiction {number}: a link", number=number))
                for link in chain
            ]
        for suspect, _ in found.suspects:
            why = tr(
                "The other labels suggest “{answer}”",
                answer=Verdict.of(not suspect.same).describe(),
            )
            listed.append(Listed(suspect[:2], why))
        summary = tr(
            "Contradictions: {contradictions}. Disputed labels: {suspects}, the most doubtful "
            "first.",
            contradictions=len(found.contradictions),
            suspects=len(found.suspects),
        )
        self.show_pairs(listed, summary)
