"""A row's type, from whichever source has the last word."""

from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.store.datasets import Row
from matchdesk.store.types import Prediction


class TypedRow(NamedTuple):
    row: Row
    known: str  # from its column or from the clerk; empty if neither says
    by_clerk: bool
    prediction: Prediction | None

    @property
    def category(self) -> str:
        return self.known or (self.prediction.category if self.prediction else "")

    @property
    def confidence(self) -> float | None:
        """Only a predicted type has one."""
        return self.prediction.confidence if self.prediction and not self.known else None

    @property
    def disputed(self) -> bool:
        return self.prediction is not None and self.category != self.prediction.category

    def describe_origin(self) -> str:
        if self.known:
            return tr("Given by you") if self.by_clerk else tr("From the table")
        return tr("Predicted") if self.prediction else ""
