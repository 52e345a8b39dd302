"""What training minimises, and the measure by which it picks its best epoch."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from matchdesk.evaluation.metrics import auc
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.runner import Scores

_COSENT_SCALE = 20


class Loss:
    """Cross-entropy with rare answers weighted up, plus a ranking loss where a preset asks."""

    def __init__(self, answers: Sequence[int], count: int, rare: float, ranking: float) -> None:
        seen = torch.bincount(torch.tensor(answers), minlength=count).clamp(min=1)
        weights = seen.float() ** -rare
        self._weights = weights * seen.sum() / (weights * seen).sum()
        self._ranking = ranking

    def __call__(self, scores: Scores, answers: Tensor) -> Tensor:
        each = F.cross_entropy(scores.logits, answers, reduction="none")
        loss = (each * self._weights.to(answers.device)[answers]).mean()
        if self._ranking and scores.cosines is not None:
            loss = loss + self._ranking * cosent(scores.cosines, answers)
        return loss


def cosent(cosines: Tensor, same: Tensor) -> Tensor:
    """Su's CoSENT: log(1 + Σ exp(20 (cos of a different pair − cos of a same pair)))."""
    gaps = _COSENT_SCALE * (cosines[:, None] - cosines)
    return F.pad(gaps[same[:, None] < same], (1, 0)).logsumexp(0)


class Validation(NamedTuple):
    loss: float
    quality: float  # AUC for pairs, accuracy for types
    merit: float  # the higher, the better the epoch


def judge(scores: Scores, instances: Sequence[Instance]) -> Validation:
    answers = torch.tensor([instance.answer for instance in instances])
    loss = float(F.cross_entropy(scores.logits, answers))
    probability = float(scores.logits.softmax(1).gather(1, answers[:, None]).mean())
    if len(instances[0].texts) == 2:
        quality = auc(answers.numpy(), (scores.logits[:, 1] - scores.logits[:, 0]).numpy())
    else:
        quality = float((scores.logits.argmax(1) == answers).float().mean())
    # On few labels the quality moves in jumps. The probability in the right answers smooths it.
    return Validation(loss, quality, quality + probability / 10)
