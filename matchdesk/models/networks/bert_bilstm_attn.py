"""Ticket type recognition with BERT, a BiLSTM and self-attention, after Chen, Wu, Cai, He, Jin,
Jin and Hou, who call it BW_BiLSTM_ATTN.

Shapes: N = texts, L = tokens, H = LSTM output, r = rows of attention.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import torch
from torch import Tensor, nn

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders.encoder import Encoded
from matchdesk.models.networks.base import Blueprint, Network, Output, Weights
from matchdesk.models.networks.layers import Recurrent, masked_mean, masked_softmax, pad, pad_packed
from matchdesk.models.networks.word_vectors import WordTable, starting_vectors
from matchdesk.models.protocols import Corpus, MapKind, Side
from matchdesk.text.tokens import Token

Reading = Encoded | list[str]  # words, where Word2Vec stands in for BERT


class SelfAttention(nn.Module):
    """A = softmax(W2 tanh(W1 Hᵀ)), M = A H"""

    def __init__(self, width: int, size: int, rows: int) -> None:
        super().__init__()
        self.first = nn.Linear(width, size, bias=False)
        self.second = nn.Linear(size, rows, bias=False)

    def forward(
        self, states: Tensor, mask: Tensor, prior: Tensor | float = 0
    ) -> tuple[Tensor, Tensor]:
        scores = self.second(torch.tanh(self.first(states))).mT + prior  # (N, r, L)
        weights = masked_softmax(scores, mask[:, None], dim=2)
        return weights @ states, weights


class BertBilstmAttn(Network[Reading]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        s = self.settings
        width = self.encoder.width if self.encoder else s["vector_size"]
        self.table = None if self.encoder else WordTable(blueprint.vocabulary, width, tuned=True)
        self.lstm = Recurrent(width, s["lstm_units"]) if s["lstm"] else None
        width = self.lstm.width if self.lstm else width
        rows = s["attention_rows"] if s["attention"] else 1
        self.attention = SelfAttention(width, s["attention_size"], rows) if s["attention"] else None
        self.answer = nn.Linear(rows * width, blueprint.answers)
        self.dropout = nn.Dropout(s["dropout"])

    @classmethod
    def untrained(cls, blueprint: Blueprint, corpus: Corpus, seed: int, job: Job) -> Self:
        if blueprint.encoder:
            return cls(blueprint)
        sentences = [
            [word.text for word in blueprint.words.words(text)]
            for text in job.part(0, 0.3).track(tr("Cutting texts into words"), corpus.texts)
        ]
        source, size = blueprint.settings["word_vectors"], blueprint.settings["vector_size"]
        vocabulary, vectors = starting_vectors(sentences, source, size, seed, job.part(0.3, 1))
        network = cls(replace(blueprint, vocabulary=vocabulary))
        assert network.table
        network.table.start_from(vectors)
        return network

    def read(self, passages: Sequence[str]) -> list[Reading]:
        if self.encoder:
            return [*self.encoder.encode(passages)]
        return [[word.text for word in self.tokens(text).values()] or [""] for text in passages]

    def tokens(self, passage: str) -> dict[int, Token]:
        if self.encoder:
            return self.encoder.content_tokens(passage)
        return dict(enumerate(self.blueprint.words.words(passage)))

    def forward(self, texts: Sequence[Reading]) -> Output:
        states, mask = self._inputs(texts)
        if self.lstm:
            states = self.lstm(self.dropout(states), mask)  # (N, L, H)
        if self.attention:
            prior = self.settings["attention_prior"] * self._evidence(states)
            summary, weights = self.attention(states, mask, prior)  # (N, r, H), (N, r, L)
        else:
            summary, weights = masked_mean(states, mask), (mask / mask.sum(1, True))[:, None]
        shown = Weights(MapKind.ATTENTION, weights.detach().mean(1, keepdim=True), None, Side.A)
        return Output(self.answer(self.dropout(summary.flatten(1))), maps=[shown])

    def _evidence(self, states: Tensor) -> Tensor:
        """How strongly each token alone speaks for any one type: (N, 1, L).

        BERT gives every token a view of the whole text, so on few labels attention has no reason
        to leave its even start, and its heatmap would show nothing.
        """
        weights = self.answer.weight.view(self.blueprint.answers, -1, states.shape[-1]).sum(1)
        logits = states @ (weights - weights.mean(0)).T  # (N, L, types)
        return logits.amax(-1)[:, None]

    def _inputs(self, texts: Sequence[Reading]) -> tuple[Tensor, Tensor]:
        if self.table:
            cut = [text for text in texts if isinstance(text, list)]
            packed = self.table([word for words in cut for word in words])
            return pad_packed(packed, [len(words) for words in cut])
        encoded = [text for text in texts if isinstance(text, Encoded)]
        vectors = self.blueprint.required_encoder()(encoded)
        return pad([text.content(rows) for text, rows in zip(encoded, vectors, strict=True)])
