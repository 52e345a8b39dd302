"""The Train page."""

from matchdesk.gui.desk import Desk
from matchdesk.gui.page import TabbedPage
from matchdesk.gui.train.certainty import CertaintyTab
from matchdesk.gui.train.models import ModelsTab
from matchdesk.gui.train.quality import QualityTab
from matchdesk.gui.train.studies import StudiesTab
from matchdesk.gui.train.training import TrainingTab
from matchdesk.language import tr
from matchdesk.store.tasks import Task


class TrainPage(TabbedPage):
    def __init__(self, desk: Desk) -> None:
        self.training, self.models, self.quality = (
            TrainingTab(desk),
            ModelsTab(desk),
            QualityTab(desk),
        )
        self.certainty, self.studies = CertaintyTab(desk), StudiesTab(desk)
        tabs = {
            tr("Train a model"): self.training,
            tr("Models"): self.models,
            tr("How good is it"): self.quality,
            tr("How sure is it"): self.certainty,
            tr("Advanced"): self.studies,
        }
        super().__init__(desk, tabs)
        self.training.wanted.connect(lambda: self.tabs.setCurrentWidget(self.training))

    def suits(self, task: Task) -> bool:
        return True
