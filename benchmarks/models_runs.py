"""The runs behind docs/models.md: which model, on how much of which data, for how long."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.data import read_pairs, read_texts
from benchmarks.machine import MINUTES
from matchdesk.models.training import registry
from matchdesk.models.training.splits import Example, folds

Data = Callable[[Path], tuple[Sequence[Example], Sequence[Example]]]  # training, test

_FOLDS = 5


@dataclass(frozen=True)
class Run:
    kind: str
    data: Data
    preset: str = "default"
    overrides: Mapping[str, object] = field(default_factory=dict)
    minutes: float = MINUTES
    validation: str | None = None  # a file of pairs; by default, some of the training examples


def pairs(name: str, training: int | None = 2_000, test: int | None = 3_000) -> Data:
    return lambda data: (
        read_pairs(data, f"{name}/train", training),
        read_pairs(data, f"{name}/test", test),
    )


def texts(name: str, training: int | None = 2_000, test: int | None = 3_000) -> Data:
    return lambda data: (
        read_texts(data, f"{name}/train", training),
        read_texts(data, f"{name}/test", test),
    )


def defects_by_title(data: Path) -> tuple[Sequence[Example], Sequence[Example]]:
    """Titles are dealt to the two sides. A pair with one title on each is left out."""
    examples = read_pairs(data, "power_defects")
    titles = sorted({title for example in examples for title in example[:2]})
    hidden = set(random.Random(0).sample(titles, len(titles) * 2 // 5))
    return (
        [example for example in examples if hidden.isdisjoint(example[:2])],
        [example for example in examples if hidden.issuperset(example[:2])],
    )


def lcqmc_at_random(data: Path) -> tuple[Sequence[Example], Sequence[Example]]:
    """8:2 of the training file, which is already shuffled. 12,500 of the fifth are scored."""
    examples = read_pairs(data, "lcqmc/train")
    cut = len(examples) * 4 // 5
    return examples[:cut], examples[cut : cut + 12_500]


def fold(name: str, at: int) -> Data:
    """One of the parts of the training file, against the others."""

    def divided(data: Path) -> tuple[Sequence[Example], Sequence[Example]]:
        part = folds(read_texts(data, f"{name}/train"), _FOLDS)[at]
        return part.training, part.held_out

    return divided


def _paper(kind: str, data: Data, **settings: object) -> Iterator[tuple[str, Run]]:
    for name, changes in {"whole": {}, **registry.kind(kind).ablations}.items():
        yield f"paper/{kind}/{name}", Run(kind, data, "paper", settings | dict(changes))


_PRETRAINED = {"word_vectors": "encoder"}  # as the papers' word vectors are
# An encoder would take hours to read every text, so it only gives the word vectors.
_AT_FULL_SIZE = {**_PRETRAINED, "encoder": "none", "tune_words": True}
_AT_FULL_SIZE |= {"batch_size": 110, "learning_rate": 0.002, "patience": 20, "rare_weight": 0.0}

RUNS = {
    "default/bert-mvlstm/lcqmc": Run("bert-mvlstm", pairs("lcqmc")),
    "default/bert-mvlstm/bq": Run("bert-mvlstm", pairs("bq")),
    "default/bert-mvlstm/power_defects": Run("bert-mvlstm", defects_by_title),
    "default/feature-enhanced/lcqmc": Run("feature-enhanced", pairs("lcqmc")),
    "default/feature-enhanced/bq": Run("feature-enhanced", pairs("bq")),
    "default/do-bilstm/gov_passages": Run("do-bilstm", pairs("gov_passages")),
    "default/do-bilstm/lcqmc": Run("do-bilstm", pairs("lcqmc")),
    "default/bert-bilstm-attn/thucnews": Run("bert-bilstm-attn", texts("thucnews")),
    "default/bert-bilstm-attn/gov_messages": Run("bert-bilstm-attn", texts("gov_messages")),
    "offline/feature-enhanced/lcqmc": Run(
        "feature-enhanced", pairs("lcqmc"), overrides={"encoder": "none"}
    ),
    "few/feature-enhanced/lcqmc": Run("feature-enhanced", pairs("lcqmc", 40)),
    "full/lcqmc/official": Run(
        "feature-enhanced", pairs("lcqmc", None, None), "default", _AT_FULL_SIZE, 20, "lcqmc/dev"
    ),
    "full/lcqmc/random": Run("feature-enhanced", lcqmc_at_random, "default", _AT_FULL_SIZE, 25),
    "full/paper/random": Run("feature-enhanced", lcqmc_at_random, "paper", _PRETRAINED, 30),
    "full/bert-mvlstm": Run("bert-mvlstm", pairs("lcqmc", 10_000), "paper", {"epochs": 2}, 90),
    **{
        f"folds/gov_messages/{at}": Run("bert-bilstm-attn", fold("gov_messages", at))
        for at in range(_FOLDS)
    },
    **dict(_paper("feature-enhanced", pairs("lcqmc", 20_000, None), patience=2, **_PRETRAINED)),
    **dict(_paper("bert-mvlstm", pairs("lcqmc", 4_000), tuned_layers=0)),
    **dict(_paper("bert-bilstm-attn", texts("thucnews", 4_000), tuned_layers=0, **_PRETRAINED)),
    **dict(_paper("do-bilstm", pairs("gov_passages"))),
}
