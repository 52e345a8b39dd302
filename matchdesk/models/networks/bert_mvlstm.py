"""BERT with whitening and MV-LSTM, for power-grid texts, after Zhao, Wang and Gan.

Shapes: N = the first texts of a batch stacked on its second texts, L = tokens, H = LSTM output,
c = slices of the interaction tensor.
"""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.jobs import Job
from matchdesk.models.encoders.encoder import Encoded
from matchdesk.models.networks.base import Blueprint, Network, Output, Weights
from matchdesk.models.networks.layers import Recurrent, cosines, other_half, pad
from matchdesk.models.protocols import MapKind
from matchdesk.text.tokens import Token

_REFIT_AT_ONCE = 64


class Whitening(nn.Module):
    """x̃ = (x − μ) W, where Σ = U Λ Uᵀ and W = U Λ^(−1/2), for the leading components."""

    mean: Tensor
    matrix: Tensor

    def __init__(self, width: int, components: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("matrix", torch.zeros(width, min(components, width)))

    def fit(self, vectors: Tensor) -> None:
        vectors = vectors.cpu().double()
        mean = vectors.mean(0)
        axes, variances, _ = torch.linalg.svd((vectors - mean).T @ (vectors - mean) / len(vectors))
        # Few texts leave Σ singular, and its smallest components are noise well before that.
        usable = int((variances > variances[0] * 1e-5 + 1e-12).sum())
        kept = min(self.matrix.shape[1], len(vectors) // 2, usable)
        matrix = torch.zeros(self.matrix.shape, dtype=torch.float64)
        matrix[:, :kept] = axes[:, :kept] * variances[:kept].rsqrt()
        if self.matrix.any():
            # Any rotation of W whitens too. A refit takes the one nearest to the last W, or the
            # layers above would find their inputs shuffled and flipped every epoch.
            left, _, right = torch.linalg.svd(matrix.T @ self.matrix.cpu().double())
            matrix = matrix @ left @ right
        self.mean.copy_(mean.float())
        self.matrix.copy_(matrix.float())

    def forward(self, vectors: Tensor) -> Tensor:
        return (vectors - self.mean) @ self.matrix


class Interaction(nn.Module):
    """s(u, v) = relu(uᵀ M[1..c] v + W [u; v] + b), for every u of one text and v of the other.

    Each slice starts near `scale` times the dot product. From noise alone, 10,000 labels do not
    teach it that a token resembles itself.
    """

    def __init__(self, width: int, slices: int, scale: float = 1) -> None:
        super().__init__()
        start = torch.empty(slices, width, width).uniform_(-0.01, 0.01)
        start.diagonal(dim1=1, dim2=2).fill_(scale)
        self.tensor = nn.Parameter(start)
        self.linear = nn.Linear(2 * width, slices)

    def forward(self, u: Tensor, v: Tensor, prior: Tensor | float = 0) -> Tensor:
        bilinear = torch.einsum("nih,chk->ncik", u, self.tensor) @ v.mT[:, None]  # (N, c, L, L)
        for_u, for_v = self.linear.weight.chunk(2, dim=1)
        linear = (for_u @ u.mT)[..., None] + (for_v @ v.mT)[:, :, None]
        return F.relu(bilinear + linear + self.linear.bias[:, None, None] + prior)


def k_max(cells: Tensor, mask: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """The k largest values of each slice, and their flat places: both (N, c * k).

    A short pair has fewer than k cells. The rest are 0, at the place -1.
    """
    flat = cells.masked_fill(~mask[:, None], -1).flatten(2)
    values, places = F.pad(flat, (0, k), value=-1).topk(k)
    return values.clamp(min=0).flatten(1), places.masked_fill(values <= 0, -1).flatten(1)


class Highway(nn.Module):
    """y = T(z) ⊙ H(z) + (1 − T(z)) ⊙ z"""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate, self.transform = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, z: Tensor) -> Tensor:
        gate = torch.sigmoid(self.gate(z))
        return gate * F.relu(self.transform(z)) + (1 - gate) * z


class BertMvlstm(Network[Encoded]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        s, width = self.settings, blueprint.required_encoder().width
        self.whitening = Whitening(width, s["components"]) if s["whitening"] else None
        self.lstm = Recurrent(width, s["lstm_units"]) if s["lstm"] and s["interaction"] else None
        states = self.lstm.width if self.lstm else width
        scale = 1 if self.lstm else 1 / width  # the encoder's vectors are far longer than states
        self.interaction = Interaction(states, s["slices"], scale) if s["interaction"] else None
        sentence = min(s["components"], width) if self.whitening else width
        joined = 2 * sentence + s["slices"] * s["k"] * s["interaction"]
        joined += (2 * sentence + 1) * s["compare"]
        self.highway = Highway(joined) if s["highway"] else None
        self.answer = nn.Linear(joined, 2)
        nn.init.uniform_(self.answer.weight, -1e-3, 1e-3)  # no large early gradient hits BERT
        self.dropout = nn.Dropout(s["dropout"])

    def read(self, passages: Sequence[str]) -> list[Encoded]:
        return self.blueprint.required_encoder().encode(passages)

    def tokens(self, passage: str) -> dict[int, Token]:
        return self.blueprint.required_encoder().content_tokens(passage)

    @property
    def fits_statistics(self) -> bool:
        return self.whitening is not None

    def refit(self, readings: Sequence[Encoded], job: Job) -> None:
        if self.whitening:
            batches = []
            for at in range(0, len(readings), _REFIT_AT_ONCE):
                job.check()
                batches.append(self._encode(readings[at : at + _REFIT_AT_ONCE])[1])
            self.whitening.fit(torch.cat(batches))

    def as_fitted(self) -> dict[str, float]:
        if not self.whitening:
            return {}
        return {"components": int(torch.linalg.matrix_rank(self.whitening.matrix.cpu()))}

    def forward(self, first: Sequence[Encoded], second: Sequence[Encoded]) -> Output:
        tokens, sentences = self._encode([*first, *second])
        cosine = F.cosine_similarity(sentences, other_half(sentences))  # (N,)
        own = self.whitening(sentences) if self.whitening else sentences
        other = other_half(own)
        parts, maps = [self.dropout(own), self.dropout(other)], []
        if self.settings["compare"]:
            parts += [self.dropout((own - other).abs()), self.dropout(own * other)]
            parts.append(10 * (cosine[:, None] - 0.75))
        if self.interaction:
            vectors, mask = pad(tokens)
            states = self.lstm(vectors, mask) if self.lstm else vectors  # (N, L, H)
            # Few labels do not teach the tensor which tokens match, but the encoder knows.
            prior = self.settings["interaction_prior"] * cosines(vectors, other_half(vectors))
            cells = self.interaction(states, other_half(states), prior[:, None])  # (N, c, L, L)
            real = mask[:, :, None] & other_half(mask)[:, None]
            strongest, places = k_max(cells, real, self.settings["k"])
            parts.append(strongest)
            shown = cells[: len(first)].detach().amax(1)
            maps.append(Weights(MapKind.INTERACTION, shown, marked=places[: len(first)]))
        z = torch.cat(parts, -1)
        logits = self.answer(self.highway(z) if self.highway else z)
        return Output(logits.view(2, -1, 2).mean(0), cosine[: len(first)], maps)

    def _encode(self, texts: Sequence[Encoded]) -> tuple[list[Tensor], Tensor]:
        """Each text's own tokens, without [CLS] and [SEP], and the sentence vectors."""
        encoder = self.blueprint.required_encoder()
        vectors = encoder(texts)
        tokens = [text.content(rows) for text, rows in zip(texts, vectors, strict=True)]
        return tokens, encoder.pool(vectors, self.settings["pooling"])
