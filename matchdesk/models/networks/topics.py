"""What a text is about, without what also varies between texts that the labels call the same.

Latent semantic analysis gives the topics. Within-class covariance normalisation then shrinks those
in which mates differ: two clauses of one contract differ in being about payment or about disputes,
and agree in being about a flat. It is solved and not trained, so a hundred mates already help.
"""

from collections import Counter
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from matchdesk.jobs import Job

Words = Sequence[str]

_MOST_DOCUMENTS = 5_000
_SHRINKAGE = 0.3  # towards equal variance in every topic, since mates are few


class Topics(nn.Module):
    rarity: Tensor  # (vocabulary,)
    words: Tensor  # (vocabulary, size)
    centre: Tensor  # (size,)

    def __init__(self, vocabulary: Words, size: int) -> None:
        super().__init__()
        self._rows = {word: row for row, word in enumerate(vocabulary)}
        self.register_buffer("rarity", torch.ones(len(vocabulary)))
        self.register_buffer("words", torch.zeros(len(vocabulary), size))
        self.register_buffer("centre", torch.zeros(size))

    def fit(
        self, documents: Sequence[Words], mates: Sequence[tuple[Words, Words]], job: Job
    ) -> None:
        if not self._rows:
            return
        self._find(documents[:_MOST_DOCUMENTS], job)
        job.check()
        if mates:
            self._even_out(torch.stack([self(a) - self(b) for a, b in mates[:_MOST_DOCUMENTS]]))

    def forward(self, text: Words) -> Tensor:
        """(size,), of unit length. It is zero for a text without a known word."""
        rows, weights = self._tf_idf(text)
        return F.normalize(weights @ self.words[rows] - self.centre, dim=0) * bool(len(rows))

    def _find(self, documents: Sequence[Words], job: Job) -> None:
        having = Counter(word for document in documents for word in set(document))
        counts = torch.tensor([having[word] for word in self._rows])
        self.rarity = ((1 + len(documents)) / (1 + counts)).log() + 1
        rows, weights = zip(*map(self._tf_idf, documents), strict=True)
        owners = torch.repeat_interleave(torch.tensor([len(own) for own in rows]))
        places, shape = torch.stack([owners, torch.cat(rows)]), (len(documents), len(self._rows))
        matrix = torch.sparse_coo_tensor(places, torch.cat(weights), shape, check_invariants=True)
        job.check()
        _, strengths, axes = torch.svd_lowrank(matrix, min(len(self.centre), *shape), niter=4)
        self.words[:, : len(strengths)] = axes * (strengths > 1e-3)
        self.centre = (matrix @ self.words).mean(0)

    def _even_out(self, differences: Tensor) -> None:
        variances, axes = torch.linalg.eigh(differences.T @ differences)
        usual = (variances.sum() / self.words.any(0).sum().clamp(min=1)).clamp(min=1e-6)
        scaled = axes * (variances / usual + _SHRINKAGE).rsqrt()
        self.words, self.centre = self.words @ scaled, self.centre @ scaled

    def _tf_idf(self, text: Words) -> tuple[Tensor, Tensor]:
        """The rows of the known words, and their weights, which have unit length together."""
        counted = Counter(self._rows[word] for word in text if word in self._rows)
        rows, counts = torch.tensor(
            [list(counted), list(counted.values())], dtype=torch.int64, device=self.words.device
        )
        return rows, F.normalize((1 + counts.log()) * self.rarity[rows], dim=0)
