"""The word vectors that networks start from: learnt from the user's texts, or pretrained."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.errors import UserError
from matchdesk.files import disk_errors
from matchdesk.jobs import Cancelled, Job
from matchdesk.language import tr
from matchdesk.models.encoders.library import search_encoder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.protocols import Floats

FROM_TEXTS, FROM_ENCODER = "texts", "encoder"  # any other source is a file
MOST_WORDS = 50_000
_MOST_WORDS_OF_A_FILE = 500_000  # its commonest, which come first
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


def starting_vectors(
    sentences: Sequence[Sequence[str]], source: str, size: int, seed: int, job: Job
) -> tuple[list[str], Floats]:
    """The vocabulary of `sentences`, and a vector for each word of it."""
    if source == FROM_TEXTS:
        return train_word2vec(sentences, size, seed, job)
    counts = Counter(word for sentence in sentences for word in sentence)
    vocabulary = [word for word, _ in counts.most_common(MOST_WORDS)]
    return vocabulary, pretrained_vectors(vocabulary, source, size, job)


def pretrained_vectors(words: Sequence[str], source: str, size: int, job: Job) -> Floats:
    """The leading `size` components of the source's vectors. A word that it lacks gets zeros."""
    if source != FROM_ENCODER:
        vectors = _read_word2vec(Path(source), words, job)
    elif encoder := search_encoder():
        vectors = EncoderMatcher(encoder).vectors(words, job)
    else:
        raise UserError(tr("This model needs an encoder that is not installed."))
    known = vectors.any(axis=1)
    vectors[known] -= vectors[known].sum(axis=0) / max(known.sum(), 1)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :size]
    return np.pad(vectors @ axes, ((0, 0), (0, size - axes.shape[1])))


def _read_word2vec(file: Path, words: Sequence[str], job: Job) -> Floats:
    from gensim.models import KeyedVectors

    job.report(tr("Learning the vocabulary"))
    with disk_errors(file):
        file.open("rb").close()  # gensim would take a name that is no file for an address
        try:
            stored = KeyedVectors.load_word2vec_format(
                file.resolve(), binary=".bin" in file.suffixes, limit=_MOST_WORDS_OF_A_FILE
            )
        except (ValueError, EOFError) as error:
            raise UserError(tr("{path} is not a file of word2vec vectors.", path=file)) from error
    vectors = np.zeros((len(words), stored.vector_size), np.float32)
    for at, word in enumerate(words):
        if word in stored:
            vectors[at] = stored[word]
    return vectors


class WordTable(nn.Module):
    """A word's vector is its starting vector plus a fixed signature made from its spelling.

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
            centred = F.normalize(torch.from_numpy(vectors - vectors.mean(axis=0)), eps=1e-4)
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
