"""How a score is put into words, on screen and in exports."""

from dataclasses import dataclass
from enum import StrEnum

from matchdesk.evaluation.calibration import ABOVE_ALL, Calibration
from matchdesk.language import tr
from matchdesk.store.labels import Verdict

_NEAR = 0.8


class Band(StrEnum):
    SAME = "same"
    CHECK = "check"
    DIFFERENT = "different"

    def describe(self) -> str:
        return {
            Band.SAME: tr("Same"),
            Band.CHECK: tr("Please check"),
            Band.DIFFERENT: tr("Different"),
        }[self]


@dataclass(frozen=True)
class Scale:
    """How to read the scores of the model in use."""

    threshold: float
    guessed: bool  # no labels stand behind the threshold
    calibration: Calibration | None

    def band(self, score: float, verdict: Verdict | None = None) -> Band:
        """A clerk's verdict overrules the score."""
        if verdict is not None:
            return {True: Band.SAME, False: Band.DIFFERENT, None: Band.CHECK}[verdict.same]
        if self.calibration:
            if score >= self.calibration.same_from:
                return Band.SAME
            return Band.DIFFERENT if score < self.calibration.different_below else Band.CHECK
        if score >= self.threshold:
            return Band.SAME
        # A guessed threshold is too rough to turn a near miss away.
        return Band.CHECK if self.guessed and score >= _NEAR * self.threshold else Band.DIFFERENT

    def chance(self, score: float) -> float | None:
        """That a pair with this score is the same. Only labels can make a score a chance."""
        return round(float(self.calibration.probability(score)), 4) if self.calibration else None

    def describe(self, score: float, verdict: Verdict | None = None) -> str:
        if verdict is not None:
            return verdict.describe()
        band = self.band(score)
        if self.calibration or band is Band.CHECK:
            return band.describe()
        return tr("Probably the same") if band is Band.SAME else tr("Probably different")

    def explain(self) -> str:
        """One sentence on what the scores mean."""
        if self.calibration and self.calibration.same_from == ABOVE_ALL:
            return tr(
                "Your labels cannot yet show {precision:.0%} certainty, so no pair is marked "
                "“Same”. Label more pairs.",
                precision=self.calibration.precision,
            )
        if self.calibration:
            return tr(
                "Calibrated on your labels: “Same” should be right {precision:.0%} of the time.",
                precision=self.calibration.precision,
            )
        if self.guessed:
            return tr(
                "Scores from {threshold:.2f} count as the same: a guess, until labels calibrate "
                "it. "
                "A score is not a probability.",
                threshold=self.threshold,
            )
        return tr("Scores from {threshold:.2f} count as the same.", threshold=self.threshold)
