"""gensim's Doc2Vec, kept as plain arrays, and inferring the same vector every time."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from matchdesk.jobs import Job
from matchdesk.models.networks.word_vectors import MOST_WORDS, fit_gensim, passes_over
from matchdesk.models.protocols import Floats

_WORDS_TO_READ = 4_000_000
_INFERENCE_RATES = np.linspace(0.1, 0.005, 12)


class DocumentVectors(nn.Module):
    words: Tensor  # (vocabulary, size)
    outputs: Tensor  # (vocabulary, size): the layer that predicts a word
    counts: Tensor  # (vocabulary,): for drawing negative samples
    centre: Tensor  # (size,): what all documents have in common

    def __init__(self, vocabulary: Sequence[str], size: int, method: str) -> None:
        super().__init__()
        self.vocabulary, self.size, self.method = vocabulary, size, method
        self.register_buffer("words", torch.zeros(len(vocabulary), size))
        self.register_buffer("outputs", torch.zeros(len(vocabulary), size))
        self.register_buffer("counts", torch.zeros(len(vocabulary), dtype=torch.int64))
        self.register_buffer("centre", torch.zeros(size))
        self._lock = threading.Lock()  # inference draws from the gensim model's random state

    @classmethod
    def train_on(
        cls, documents: Sequence[Sequence[str]], size: int, method: str, seed: int, job: Job
    ) -> Self:
        from gensim.models.doc2vec import TaggedDocument

        model = _doc2vec(size, method, seed=seed, sample=1e-3)
        corpus = [TaggedDocument(words, [tag]) for tag, words in enumerate(documents)]
        fit_gensim(model, corpus, passes_over(documents, _WORDS_TO_READ), job)
        vectors = cls(list(model.wv.index_to_key), size, method)
        if vectors.vocabulary:
            vectors.words = torch.from_numpy(model.wv.vectors)
            vectors.outputs = torch.from_numpy(model.syn1neg)
            vectors.counts = torch.from_numpy(model.wv.expandos["count"].astype(np.int64))
            sample = documents[:: len(documents) // 500 + 1]
            vectors.centre = torch.from_numpy(np.mean([vectors._infer(d) for d in sample], axis=0))
        return vectors

    def infer(self, words: Sequence[str]) -> Tensor:
        """A vector for `words`, on the CPU. It is zero if none of them is known."""
        vector = torch.from_numpy(self._infer(words))
        return vector - self.centre.cpu() if vector.any() else vector

    def _infer(self, words: Sequence[str]) -> Floats:
        """As `infer_vector`, which starts from a vector that depends on the process's string hash
        and draws from a shared random state. This starts from zero, with a fixed seed."""
        from gensim.models.doc2vec_inner import train_document_dbow, train_document_dm

        vector = np.zeros((1, self.size), np.float32)
        if not self.vocabulary:
            return vector.ravel()
        step = train_document_dm if self.method == "dm" else train_document_dbow
        only_the_document = {
            "learn_words": False,
            "learn_hidden": False,
            "doctag_vectors": vector,
            "doctags_lockf": np.ones(1, np.float32),
        }
        with self._lock:
            self._model.random.seed(0)
            for rate in _INFERENCE_RATES:
                step(self._model, list(words), [0], rate, **only_the_document)
        return vector.ravel()

    @cached_property
    def _model(self) -> Any:
        model = _doc2vec(self.size, self.method, seed=0, sample=0)
        model.wv.add_vectors(list(self.vocabulary), self.words.cpu().numpy())
        model.wv.expandos["count"] = self.counts.cpu().numpy()
        model.wv.vectors_lockf = np.ones(1, np.float32)
        model.syn1neg = self.outputs.cpu().numpy()
        model.make_cum_table()
        return model


def _doc2vec(size: int, method: str, **options: float) -> Any:
    from gensim.models import Doc2Vec

    return Doc2Vec(
        vector_size=size,
        dm=int(method == "dm"),
        dbow_words=1,  # the convolutions need word vectors, which plain DBOW leaves random
        window=3,
        min_count=2,
        max_final_vocab=MOST_WORDS,
        workers=1,
        **options,
    )
