"""Question matching with inference and distance enhancement, after Wang, Wu and Zhu.

Shapes: N = the first texts of a batch stacked on its second texts, L = words, H = LSTM output.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.networks.base import Blueprint, Network, Output, Weights
from matchdesk.models.networks.layers import (
    Recurrent,
    cosines,
    masked_max,
    masked_mean,
    masked_softmax,
    other_half,
    pad,
    pad_packed,
)
from matchdesk.models.networks.word_vectors import WordTable, starting_vectors
from matchdesk.models.protocols import Corpus, MapKind, Side
from matchdesk.text.tokens import Token

_OVERLAP_FEATURES = 4


@dataclass(frozen=True)
class Words:
    words: Sequence[str]  # never empty: a text with no words has the word ""
    contextual: Tensor | None = None  # (words, encoder width)
    sentence: Tensor | None = None  # (encoder width,)


class DistanceAttention(nn.Module):
    """s(g_i, g_j) = tanh(g_i W1 + g_j W2 + b) + M_ij, with one weight for each feature."""

    def __init__(self, width: int, window: int, penalty: str) -> None:
        super().__init__()
        self.window, self.penalty = window, penalty
        self.own, self.other = nn.Linear(width, width), nn.Linear(width, width, bias=False)

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        positions = torch.arange(states.shape[1], device=states.device)
        distance = (positions[:, None] - positions).abs().float()
        far = distance.clamp(max=20).exp() if self.penalty == "exponential" else distance
        penalty = torch.where(distance < self.window, 0, far)  # -M: (L, L)
        scores = torch.tanh(self.own(states)[:, :, None] + self.other(states)[:, None])
        offsets = (-penalty).masked_fill(~mask[:, None], -torch.inf)  # (N, L, L)
        weights = (scores + offsets[..., None]).softmax(2)  # (N, L, L, H)
        return (weights * states[:, None]).sum(2), weights


class Fusion(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate = nn.Linear(2 * width, width)

    def forward(self, inferred: Tensor, near: Tensor) -> Tensor:
        gate = torch.sigmoid(self.gate(torch.cat([inferred, near], -1)))
        return gate * inferred + (1 - gate) * near


class Matching(nn.Module):
    """The three matching functions, on each position and its counterpart in the other text."""

    def __init__(self, width: int, *, cosine: bool, projected: bool, joined: bool) -> None:
        super().__init__()
        self.cosine, self.projected, self.joined = cosine, projected, joined
        self.width = cosine + projected + 5 * width * joined
        if not self.width:
            raise UserError(tr("At least one of the three matching functions must be on."))
        self.own, self.other = (nn.Linear(width, width, bias=False) for _ in range(2))

    def forward(self, p: Tensor, q: Tensor) -> Tensor:
        parts = []
        if self.cosine:
            centred = p - p.mean(-1, keepdim=True), q - q.mean(-1, keepdim=True)
            parts.append(F.cosine_similarity(*centred, dim=-1, eps=1e-6)[..., None])
        if self.projected:
            parts.append(torch.sigmoid((self.own(p) * self.other(q)).sum(-1, keepdim=True)))
        if self.joined:
            parts += [p, q, p * q, p - q, p + q]
        return torch.cat(parts, -1)


def align(scores: Tensor, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    """ã_i = Σ_j softmax_j(e_ij) b_j for both texts at once, and the weights (N, L, L)."""
    weights = masked_softmax(scores, other_half(mask)[:, None], dim=2)
    return weights @ other_half(states), weights


def enhance(states: Tensor, aligned: Tensor) -> Tensor:
    return torch.cat([states, aligned, states - aligned, states * aligned], -1)


class FeatureEnhanced(Network[Words]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        s = self.settings
        self.table = WordTable(blueprint.vocabulary, s["vector_size"], tuned=s["tune_words"])
        inputs = s["vector_size"] + (self.encoder.width if self.encoder else 0)
        self.lstm = Recurrent(inputs, s["lstm_units"], s["lstm_layers"])
        width = self.lstm.width
        self.overlap = nn.Linear(_OVERLAP_FEATURES, inputs + width) if s["overlap"] else None
        self.inference = nn.Linear(4 * width, width) if s["inference"] else None
        self.distance = (
            DistanceAttention(width, s["window"], s["penalty"]) if s["distance"] else None
        )
        self.fusion = Fusion(width) if s["fusion"] else None
        self.matching = Matching(
            width,
            cosine=s["match_cosine"],
            projected=s["match_projected"],
            joined=s["match_joined"],
        )
        self.hidden = nn.Linear(4 * self.matching.width, s["hidden_units"])
        self.answer = nn.Linear(s["hidden_units"], 2)
        self.dropout = nn.Dropout(s["dropout"])

    @classmethod
    def untrained(cls, blueprint: Blueprint, corpus: Corpus, seed: int, job: Job) -> Self:
        sentences = [
            [word.text for word in _cut(blueprint, text)]
            for text in job.part(0, 0.3).track(tr("Cutting texts into words"), corpus.texts)
        ]
        source, size = blueprint.settings["word_vectors"], blueprint.settings["vector_size"]
        vocabulary, vectors = starting_vectors(sentences, source, size, seed, job.part(0.3, 1))
        network = cls(replace(blueprint, vocabulary=vocabulary))
        network.table.start_from(vectors)
        return network

    def tokens(self, passage: str) -> dict[int, Token]:
        return dict(enumerate(_cut(self.blueprint, passage)))

    def read(self, passages: Sequence[str]) -> list[Words]:
        cut = [_cut(self.blueprint, passage) or [Token("", 0, 0)] for passage in passages]
        if self.encoder is None:
            return [Words([word.text for word in words]) for words in cut]
        encoded = self.encoder.encode(passages)
        vectors = self.encoder(encoded)
        sentences = self.encoder.pool(vectors).cpu()
        return [
            Words([word.text for word in words], _by_word(words, each.spans, rows.cpu()), sentence)
            for words, each, rows, sentence in zip(cut, encoded, vectors, sentences, strict=True)
        ]

    def forward(self, first: Sequence[Words], second: Sequence[Words]) -> Output:
        texts = [*first, *second]
        inputs, mask, likeness = self._inputs(texts)  # (N, L, inputs), (N, L), (N, L, L)
        inputs, hints = self.dropout(inputs), 0
        if self.overlap:
            added = self.overlap(_overlap(texts, likeness, mask))
            inputs, hints = inputs + added[..., self.lstm.width :], added[..., : self.lstm.width]
        states = self.lstm(inputs, mask) + hints  # (N, L, H)

        scores = states @ other_half(states).mT + self.settings["alignment_prior"] * likeness
        aligned, alignment = align(scores, states, mask)
        maps = [Weights(MapKind.ALIGNMENT, alignment[: len(first)])]
        enhanced = []
        if self.inference:
            enhanced.append(F.relu(self.inference(enhance(states, aligned))))
        if self.distance:
            near, weights = self.distance(states, mask)
            enhanced.append(near)
            for side, half in zip(Side, weights.detach().mean(-1).chunk(2), strict=True):
                maps.append(Weights(MapKind.SELF_ATTENTION, half, side, side))
        if self.fusion and len(enhanced) == 2:
            fused = self.fusion(*enhanced)
        else:
            fused = torch.stack(enhanced or [states]).mean(0)  # (N, L, H)

        matched = self.matching(fused, alignment @ other_half(fused))
        pooled = torch.cat([masked_mean(matched, mask), masked_max(matched, mask)], -1)
        both_orders = self.dropout(torch.cat([pooled, other_half(pooled)], -1))
        logits = self.answer(torch.tanh(self.hidden(both_orders)))
        return Output(logits.view(2, -1, 2).mean(0), self._sentence_cosines(texts), maps)

    def _inputs(self, texts: Sequence[Words]) -> tuple[Tensor, Tensor, Tensor]:
        """Word vectors, their mask, and how alike each word is to each word of the other text."""
        packed = self.table([word for text in texts for word in text.words])
        vectors, mask = pad_packed(packed, [len(text.words) for text in texts])
        sources = [vectors]
        if contextual := [text.contextual for text in texts if text.contextual is not None]:
            sources.append(pad(contextual)[0].to(self.device))
        likeness = torch.stack([cosines(source, other_half(source)) for source in sources]).mean(0)
        return torch.cat(sources, -1), mask, likeness

    def _sentence_cosines(self, texts: Sequence[Words]) -> Tensor | None:
        vectors = [text.sentence for text in texts if text.sentence is not None]
        if not vectors:
            return None
        first, second = torch.stack(vectors).to(self.device).chunk(2)
        return F.cosine_similarity(first, second)


def _cut(blueprint: Blueprint, text: str) -> list[Token]:
    return blueprint.words.words(text, keep_stop_words=blueprint.settings["keep_stop_words"])


def _by_word(words: Sequence[Token], spans: Sequence[tuple[int, int]], vectors: Tensor) -> Tensor:
    """Each word's vector, at a fixed scale: the mean of the encoder's tokens that overlap it."""
    starts, ends = torch.tensor(spans).T
    places = torch.tensor([(word.start, word.end) for word in words])
    sums = ((starts < places[:, 1:]) & (ends > places[:, :1])).float() @ vectors
    return F.layer_norm(sums, sums.shape[1:]) / 2


def _overlap(texts: Sequence[Words], likeness: Tensor, mask: Tensor) -> Tensor:
    """What few labels cannot teach: whether a word, or its characters, recur in the other text."""
    half = len(texts) // 2
    rows = []
    for text, other in zip(texts, [*texts[half:], *texts[:half]], strict=True):
        joined = "".join(other.words)
        for word in text.words:
            shared = sum(character in joined for character in word) / max(len(word), 1)
            rows.append((float(word in other.words), float(word in joined), shared))
    exact, _ = pad_packed(torch.tensor(rows, device=mask.device), [len(t.words) for t in texts])
    nearest = likeness.masked_fill(~other_half(mask)[:, None], -1).amax(2, keepdim=True)
    return 2 * torch.cat([exact, nearest], -1) - 1
