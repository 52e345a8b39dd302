"""Word2Vec on the user's own texts, and the table of word vectors that networks start from."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.jobs import Cancelled, Job
from matchdesk.language import tr
from matchdesk.models.protocols import Floats

MOST_WORDS = 50_000
_WORDS_TO_READ = 1_000_000  # a small corpus is read more often, up to this many words in all
_MOST_PASSES = 15


def passes_over(sentences: Sequence[Sequence[str]], words_to_read: int = _WORDS_TO_READ) -> int:
    return min(max(words_to_read // max(sum(map(len, sentences)), 1), 3), _MOST_PASSES)


def fit_gensim(model: Any, corpus: Sequence[Any], passes: int, job: Job) -> None:
    """Train a Word2Vec or Doc2Vec model. It must have one worker, or no two runs would agree."""
    model.build_vocab(corpus)
    if len(model.wv):
        model.train(_Watched(corpus, passes, job), total_examples=len(corpus), epochs=passes)
    job.check()


def train_word2vec(
    sentences: Sequence[Sequence[str]], size: int, seed: int, job: Job
) -> tuple[list[str], Floats]:
    """The vocabulary, and a skip-gram vector for each word of it."""
    from gensim.models import Word2Vec

    model = Word2Vec(
        vector_size=size, sg=1, min_count=2, max_final_vocab=MOST_WORDS, workers=1, seed=seed
    )
    fit_gensim(model, sentences, passes_over(sentences), job)
    return list(model.wv.index_to_key), model.wv.vectors.reshape(-1, size)


class WordTable(nn.Module):
    """A word's vector is its Word2Vec vector plus a fixed signature made from its spelling.

    On a small corpus Word2Vec gives most words nearly the same vector, and an unknown word none.
    The signature keeps different words apart, and lets an unknown word match itself.
    """

    def __init__(self, vocabulary: Sequence[str], size: int, *, tuned: bool) -> None:
        super().__init__()
        self.size = size
        self._rows = {word: row for row, word in enumerate(vocabulary, start=1)}
        self.vectors = nn.Parameter(torch.zeros(len(vocabulary) + 1, size), requires_grad=tuned)

    @torch.no_grad()
    def start_from(self, vectors: Floats) -> None:
        if len(vectors):
            centred = F.normalize(torch.from_numpy(vectors - vectors.mean(axis=0)))
            self.vectors[1:] = centred * self.size**0.5 / 2

    def forward(self, words: Sequence[str]) -> Tensor:
        """(words, size)"""
        rows = torch.tensor([self._rows.get(word, 0) for word in words], device=self.vectors.device)
        digests = b"".join(hashlib.shake_128(word.encode()).digest(self.size) for word in words)
        signatures = np.frombuffer(digests, np.int8).reshape(-1, self.size) / np.float32(256)
        learnt = F.embedding(rows, self.vectors, padding_idx=0)
        return learnt + torch.from_numpy(signatures).to(learnt.device)


class _Watched:
    """A corpus that reports progress. gensim reads it on a thread of its own, and would hang if
    that raised, so after a cancel it only runs dry."""

    def __init__(self, corpus: Sequence[Any], passes: int, job: Job) -> None:
        self._corpus, self._job = corpus, job
        self._done, self._total = 0, len(corpus) * passes

    def __iter__(self) -> Iterator[Any]:
        for start in range(0, len(self._corpus), 500):
            try:
                self._job.report(tr("Learning the vocabulary"), self._done, self._total)
            except Cancelled:
                return
            block = self._corpus[start : start + 500]
            self._done += len(block)
            yield from block
