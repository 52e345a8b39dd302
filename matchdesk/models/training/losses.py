"""What training minimises."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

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
