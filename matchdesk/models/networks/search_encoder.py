"""An encoder tuned so that the cosine of two sentence vectors ranks the labelled pairs.

It learns through the ranking loss of Su's "CoSENT". Each text is read on its own, so the tuned
encoder can also serve the search. Shapes: B = pairs, L = tokens.
"""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import nn

from matchdesk.models.encoders.encoder import Encoded
from matchdesk.models.networks.base import Blueprint, Network, Output, Weights
from matchdesk.models.networks.layers import cosines, pad
from matchdesk.models.protocols import MapKind
from matchdesk.text.tokens import Token

_SLOPE = 10


class SearchEncoder(Network[Encoded]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.middle = nn.Parameter(torch.tensor(0.8))  # the cosine at which the answer turns

    def read(self, passages: Sequence[str]) -> list[Encoded]:
        return self.blueprint.required_encoder().encode(passages)

    def tokens(self, passage: str) -> dict[int, Token]:
        return self.blueprint.required_encoder().content_tokens(passage)

    def forward(self, first: Sequence[Encoded], second: Sequence[Encoded]) -> Output:
        encoder, texts = self.blueprint.required_encoder(), [*first, *second]
        vectors = encoder(texts)
        cosine = F.normalize(encoder.pool(vectors)).view(2, len(first), -1).prod(0).sum(1)  # (B,)
        tokens, _ = pad(
            [one.content(rows.detach()) for one, rows in zip(texts, vectors, strict=True)]
        )
        likeness = cosines(*tokens.chunk(2)).clamp(min=0)  # (B, L, L)
        logits = F.pad(_SLOPE * (cosine - self.middle)[:, None], (1, 0))
        return Output(logits, cosine, [Weights(MapKind.SIMILARITY, likeness)])
