"""From the members' opinions on held-out labels to the blend, its threshold and its figures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from matchdesk.evaluation.calibration import Doubles
from matchdesk.evaluation.metrics import auc, best_threshold, measure_categories, measure_pairs
from matchdesk.models.auto.mixing import Mix, Opinions, choose_members
from matchdesk.models.auto.selection import SEARCH_ENCODER
from matchdesk.models.gaussian_process import zero_label_margin
from matchdesk.models.training.prerequisites import FEWEST_OF_EACH

_LOGITS_PER_MARGIN = 1.7


@dataclass(frozen=True)
class Ensemble:
    mixes: dict[str, Mix]  # "full", and for a matcher also "quick": the same without slow members
    shares: dict[str, float]
    threshold: float | None
    results: dict[str, float]
    loss: float | None = None  # for each label


def judge_pairs(opinions: Opinions, answers: Sequence[int], usual_threshold: float) -> Ensemble:
    """The base comes first. With too few labels it keeps the zero-label `usual_threshold`."""
    base, *networks = opinions
    if min(answers.count(0), answers.count(1)) < FEWEST_OF_EACH:
        turn = _LOGITS_PER_MARGIN * float(zero_label_margin(usual_threshold))
        guess = Mix({base: _LOGITS_PER_MARGIN}, [0, -turn])
        return Ensemble({"quick": guess, "full": guess}, {base: 1.0}, 0.5, {})
    slow = [name for name in networks if name != SEARCH_ENCODER]
    chosen = choose_members(opinions, answers, slow, with_offset=True)
    quick, full = (
        Mix.fit({name: opinions[name] for name in names}, answers, with_offset=True)
        for names in ([name for name in chosen if name not in slow], chosen)
    )
    same = full.chances(opinions)[:, 1]
    threshold = _threshold(same)
    figures = measure_pairs(answers, same, threshold)
    results = {
        name: getattr(figures, name).value for name in ("accuracy", "precision", "recall", "f1")
    }
    results["auc"] = auc(answers, same)
    results |= {f"{name}_auc": auc(answers, one[:, 1]) for name, one in opinions.items()}
    loss = full.loss(opinions, answers) / len(answers)
    return Ensemble({"quick": quick, "full": full}, full.shares(opinions), threshold, results, loss)


def _threshold(chances: Doubles) -> float:
    """Even odds, unless that misses most true pairs. Then the best F1 that the chances promise,
    which is much steadier than the best on a few labels."""
    finds_most = chances[chances >= 0.5].sum() > chances.sum() / 2
    return 0.5 if finds_most else best_threshold(chances, chances)


def judge_types(opinions: Opinions, answers: Sequence[int]) -> Ensemble:
    chosen = choose_members(opinions, answers, (), with_offset=False)
    mix = Mix.fit({name: opinions[name] for name in chosen}, answers, with_offset=False)

    def accuracy(opinion: Doubles) -> float:
        return float(np.mean(opinion.argmax(axis=1) == answers))

    logits = mix.logits(opinions)
    figures = measure_categories(list(map(str, answers)), list(map(str, logits.argmax(axis=1))))
    results = {"accuracy": accuracy(logits), "macro_f1": figures.macro_f1}
    results |= {f"{name}_accuracy": accuracy(one) for name, one in opinions.items()}
    loss = mix.loss(opinions, answers) / len(answers)
    return Ensemble({"full": mix}, mix.shares(opinions), None, results, loss)
