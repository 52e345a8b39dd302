"""Document similarity with Doc2Vec and a BiLSTM, after Li, Bai, Dang and Pan.

Shapes: N = the first documents of a batch stacked on its second, R = regions, H = LSTM output.
"""

import re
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
from matchdesk.models.networks.document_vectors import DocumentVectors
from matchdesk.models.networks.layers import (
    Recurrent,
    cosines,
    masked_mean,
    other_half,
    pad,
    pad_packed,
)
from matchdesk.models.networks.topics import Topics
from matchdesk.models.networks.word_vectors import FROM_TEXTS, WordTable, pretrained_vectors
from matchdesk.models.protocols import Corpus, MapKind
from matchdesk.text.tokens import Token

WINDOWS = (2, 3, 4, 5)
# Fixed: the topics were solved on the training labels, which would overrate them.
_TOPIC_WEIGHT, _TOPIC_MIDDLE = 20, 0.1
_MARKUP = re.compile(r"</?[a-z][^<>]{0,200}>|&#?\w{2,8};", re.ASCII)


@dataclass(frozen=True)
class Regions:
    regions: Sequence[Sequence[str]]  # never empty: a text with no words has the word ""
    region_vectors: Tensor  # (R, size)
    vector: Tensor  # (size,)
    topics: Tensor  # (1 + R, topics): the whole text's, and then each region's


class Convolutions(nn.Module):
    """For each window, the strongest response of each filter anywhere in a region."""

    def __init__(self, size: int, filters: int) -> None:
        super().__init__()
        self.width = filters * len(WINDOWS)
        self.windows = nn.ModuleList(nn.Conv1d(size, filters, window) for window in WINDOWS)

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        """(regions, words, size) -> (regions, width). Windows run on into zeros at the end."""
        responses = [
            convolve(F.pad(words.mT, (0, window - 1)))
            for window, convolve in zip(WINDOWS, self.windows, strict=True)
        ]
        return (F.relu(torch.cat(responses, 1)) * mask[:, None]).max(2).values


def compare(u: Tensor, v: Tensor) -> Tensor:
    return torch.cat([(u - v).abs(), u * v, F.cosine_similarity(u, v)[:, None]], -1)


class DoBilstm(Network[Regions]):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        s, size = self.settings, self.settings["vector_size"]
        self.doc2vec = DocumentVectors(blueprint.vocabulary, size, s["doc2vec_method"])
        self.table = WordTable(blueprint.vocabulary, size, tuned=False)
        self.convolutions = Convolutions(size, s["filters"]) if s["convolutions"] else None
        width = size * s["doc2vec"] + (self.convolutions.width if self.convolutions else 0)
        if not width:
            raise UserError(tr("Doc2Vec and the convolutions cannot both be off."))
        directions = 2 if s["bidirectional"] else 1
        self.lstm = Recurrent(width, s["lstm_units"], 1, directions) if s["lstm"] else None
        self.answer = nn.Linear(2 * (self.lstm.width if self.lstm else width) + 1, 1)
        self.closeness = nn.Linear(4, 1) if s["compare"] else None
        if self.closeness:
            nn.init.constant_(self.closeness.weight, 0.2)
        self.topics = Topics(blueprint.vocabulary, s["topics"]) if s["topics"] else None
        self.dropout = nn.Dropout(s["dropout"])

    @classmethod
    def untrained(cls, blueprint: Blueprint, corpus: Corpus, seed: int, job: Job) -> Self:
        s = blueprint.settings
        documents = [
            [word.text for word in _words(blueprint, text)]
            for text in job.part(0, 0.2).track(tr("Cutting texts into words"), corpus.texts)
        ]
        doc2vec = DocumentVectors.train_on(
            documents, s["vector_size"], s["doc2vec_method"], seed, job.part(0.2, 1)
        )
        network = cls(replace(blueprint, vocabulary=doc2vec.vocabulary))
        network.doc2vec = doc2vec
        source, words = s["word_vectors"], doc2vec.words.numpy()
        if source != FROM_TEXTS:
            words = pretrained_vectors(doc2vec.vocabulary, source, s["vector_size"], job.part(1, 1))
        network.table.start_from(words)
        if network.topics:
            mates = [(documents[a], documents[b]) for a, b in corpus.mates]
            network.topics.fit(documents, mates, job)
        return network

    def tokens(self, passage: str) -> dict[int, Token]:
        places = [(region[0].start, region[-1].end) for region in self._regions(passage)]
        return {at: Token(passage[slice(*place)], *place) for at, place in enumerate(places)}

    def read(self, passages: Sequence[str]) -> list[Regions]:
        documents = []
        for passage in passages:
            regions = [[word.text for word in region] for region in self._regions(passage)] or [
                [""]
            ]
            vectors = torch.stack([self.doc2vec.infer(region) for region in regions])
            words = [word for region in regions for word in region]
            topics = torch.zeros(0)
            if self.topics:
                topics = torch.stack([self.topics(text) for text in (words, *regions)])
            documents.append(Regions(regions, vectors, self.doc2vec.infer(words), topics))
        return documents

    def forward(self, first: Sequence[Regions], second: Sequence[Regions]) -> Output:
        documents = [*first, *second]
        inferred, mask = pad([document.region_vectors.to(self.device) for document in documents])
        parts = (
            [F.layer_norm(inferred, inferred.shape[-1:]) / 2] if self.settings["doc2vec"] else []
        )
        if self.convolutions:
            regions = [region for document in documents for region in document.regions]
            words = self.table([word for region in regions for word in region])
            pooled = self.convolutions(*pad_packed(words, [len(region) for region in regions]))
            parts.append(pad_packed(pooled, [len(document.regions) for document in documents])[0])
        states = self.dropout(torch.cat(parts, -1))
        if self.lstm:
            states = self.lstm(states, mask)  # (N, R, H)
        u, v = masked_mean(states, mask).chunk(2)
        similarity = cosines(states, other_half(states))  # (N, R, R)
        whole = torch.stack([document.vector for document in documents]).to(self.device)
        cosine = F.cosine_similarity(whole[: len(first)], whole[len(first) :])
        same = self.answer(compare(u, v))  # (batch, 1)
        if self.closeness:
            nearest = [
                _nearest(s, mask) for s in (similarity, cosines(inferred, other_half(inferred)))
            ]
            features = torch.stack([*nearest, cosine, F.cosine_similarity(u, v)], -1)
            same = same + self.closeness(10 * (features - 0.4))
        if self.topics:
            alike = cosines(*pad([document.topics for document in documents])[0].chunk(2))
            same = same + _TOPIC_WEIGHT * (alike[:, 0, :1] - _TOPIC_MIDDLE)
            similarity = alike[:, 1:, 1:]  # topics decide the most, so the heatmap shows them
        shown = Weights(MapKind.REGIONS, similarity[: len(first)].detach().clamp(0, 1))
        return Output(F.pad(same, (1, 0)), cosine, [shown])

    def _regions(self, passage: str) -> list[list[Token]]:
        words, length = _words(self.blueprint, passage), self.settings["region_length"]
        return [words[at : at + length] for at in range(0, len(words), length)]


def _words(blueprint: Blueprint, text: str) -> list[Token]:
    plain = _MARKUP.sub(lambda markup: " " * len(markup[0]), text)
    return blueprint.words.words(plain, keep_stop_words=blueprint.settings["keep_stop_words"])


def _nearest(similarity: Tensor, mask: Tensor) -> Tensor:
    """How close a region is, on average, to the nearest region of the other document: (batch,)."""
    best = similarity.masked_fill(~other_half(mask)[:, None], -1).amax(2, keepdim=True)
    return masked_mean(best, mask).view(2, -1).mean(0)
