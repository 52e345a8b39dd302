"""An encoder that reads both texts as one input, so that each word is read in the other's light.

After Devlin, Chang, Lee and Toutanova, "BERT: Pre-training of Deep Bidirectional Transformers for
Language Understanding". With few labels it starts from how well each token finds its like in the
other text, as in Zhang et al., "BERTScore". Shapes: B = pairs, L = tokens, W = the encoder's width.
"""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.models.networks.base import Blueprint, Network, Output, Weights
from matchdesk.models.networks.layers import cosines, masked_mean, pad
from matchdesk.models.protocols import MapKind
from matchdesk.text.tokens import Token

_SLOPE, _MIDDLE = 10, 0.8


class CrossEncoder(Network[str]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.answer = nn.Linear(2 * blueprint.required_encoder().width, 1)
        nn.init.uniform_(self.answer.weight, -1e-3, 1e-3)  # no large early gradient hits BERT
        self.dropout = nn.Dropout(self.settings["dropout"])

    def read(self, passages: Sequence[str]) -> list[str]:
        return list(passages)

    def tokens(self, passage: str) -> dict[int, Token]:
        return self.blueprint.required_encoder().content_tokens(passage)

    def forward(self, first: Sequence[str], second: Sequence[str]) -> Output:
        vectors, sides = self._read_together(first, second)
        states, mask = pad([rows for side in zip(*sides, strict=True) for rows in side])
        likeness = cosines(*states.chunk(2)).clamp(min=0)  # (B, L, L); padding gives 0
        best = torch.cat([likeness.amax(2), likeness.amax(1)])[..., None]
        covered = masked_mean(best, mask).view(2, -1, 1).mean(0)  # (B, 1)
        whole = torch.stack([torch.cat([rows[0], rows.mean(0)]) for rows in vectors])  # (B, 2W)
        same = self.answer(self.dropout(whole)) + _SLOPE * (covered - _MIDDLE)
        return Output(F.pad(same, (1, 0)), maps=[Weights(MapKind.SIMILARITY, likeness.detach())])

    def _read_together(
        self, first: Sequence[str], second: Sequence[str]
    ) -> tuple[list[Tensor], list[list[Tensor]]]:
        """Each pair's token vectors, and those of its first and of its second text.

        Training shows a pair in either order. Scoring sorts it, and so needs only one pass.
        """
        encoder, pairs = self.blueprint.required_encoder(), list(zip(first, second, strict=True))
        turned = (
            (torch.rand(len(pairs)) < 0.5).tolist() if self.training else [a > b for a, b in pairs]
        )
        joined = [(b, a) if turn else (a, b) for (a, b), turn in zip(pairs, turned, strict=True)]
        encoded = encoder.encode(joined)
        vectors, sides = encoder(encoded), []
        for rows, pair, turn in zip(vectors, encoded, turned, strict=True):
            # An empty text is stood in for by [CLS].
            own = [
                [at for at, owner in enumerate(pair.sides) if owner == side] or [0]
                for side in (turn, not turn)
            ]
            sides.append([rows[places] for places in own])
        return vectors, sides
