"""How good a network is on the validation labels, for choosing its best epoch."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F

from matchdesk.evaluation.metrics import auc
from matchdesk.models.training.passages import PassageSet
from matchdesk.models.training.runner import Scores


class Validation(NamedTuple):
    loss: float
    quality: float  # AUC for pairs, accuracy for types
    merit: float  # the higher, the better the epoch


def judge(scores: Scores, cases: Sequence[PassageSet]) -> Validation:
    answers = torch.tensor([case.answer for case in cases])
    loss = float(F.cross_entropy(scores.logits, answers))
    belief = float(scores.logits.softmax(1).gather(1, answers[:, None]).mean())
    if len(cases[0].texts) == 2:
        quality = auc(answers.numpy(), (scores.logits[:, 1] - scores.logits[:, 0]).numpy())
    else:
        quality = float((scores.logits.argmax(1) == answers).float().mean())
    # On few labels the quality moves in jumps. The belief in the right answers smooths it.
    return Validation(loss, quality, quality + belief / 10)
