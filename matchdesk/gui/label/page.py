"""The Label page."""

from matchdesk.gui.desk import Desk
from matchdesk.gui.label.asking import AskingTab
from matchdesk.gui.label.colleagues import ColleaguesTab
from matchdesk.gui.label.history import HistoryTab
from matchdesk.gui.label.question import QuestionTab
from matchdesk.gui.label.second_look import SecondLookTab
from matchdesk.gui.page import TabbedPage
from matchdesk.language import tr


class LabelPage(TabbedPage):
    def __init__(self, desk: Desk) -> None:
        self.question = QuestionTab(desk)
        self.asking, self.history = AskingTab(desk), HistoryTab(desk)
        self.second_look, self.colleagues = SecondLookTab(desk), ColleaguesTab(desk)
        tabs = {
            tr("One row at a time"): self.question,
            tr("One pair at a time"): self.asking,
            tr("All labels"): self.history,
            tr("Second look"): self.second_look,
            tr("Colleagues"): self.colleagues,
        }
        super().__init__(desk, tabs)
