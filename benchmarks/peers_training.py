"""The training runs of benchmarks/peers.py, on BQ, where tuning matters most.

Each gives its checks as (seconds since it began to load the model, validation AUC). The peers'
clocks stop while they are checked, and ours does not.
"""

import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from benchmarks.data import read_pairs
from benchmarks.peers import MINILM
from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.encoders import library
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.networks.base import Blueprint
from matchdesk.models.networks.bert_mvlstm import BertMvlstm
from matchdesk.models.training.card import CurvePoint
from matchdesk.models.training.losses import Loss
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.runner import Scores
from matchdesk.models.training.train import train
from matchdesk.text.wordlists import NO_WORDS

Curve = list[tuple[float, float]]
PADDED_TO = 128


def pairs(data: Path) -> tuple[list[LabelledPair], list[LabelledPair]]:
    return read_pairs(data, "bq/train", 1_000), read_pairs(data, "bq/dev", 500)


def ours(kind: str, data: Path, scratch: Path, device: str) -> Curve:
    (training, validation), curve = pairs(data), []

    def note(point: CurvePoint) -> None:
        if point.quality is not None:
            curve.append((time.perf_counter() - started, point.quality))

    started, recipe = time.perf_counter(), Recipe(kind, device=device)
    train(recipe, training, scratch / "model", validation=validation, job=Job(on_partial=note))
    return curve


class PlainMvlstm(BertMvlstm):
    """The same layers on top of transformers' model: all of it tuned, in fp32, and padded."""

    def __init__(self, settings: dict[str, Any]) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__(Blueprint(settings, NO_WORDS, 2, Encoder(library.find("minilm"))))
        self.encoder = AutoModel.from_pretrained(MINILM, dtype=torch.float32)
        self.tokenizer = AutoTokenizer.from_pretrained(MINILM)

    def _encode(self, texts: Sequence[str]) -> tuple[list[Tensor], Tensor]:
        batch = self.tokenizer(
            list(texts), padding="max_length", truncation=True, max_length=PADDED_TO
        )
        batch = batch.convert_to_tensors("pt").to(self.device)
        states = self.encoder(**batch).last_hidden_state
        own = [rows[mask] for rows, mask in zip(states, batch.attention_mask.bool(), strict=True)]
        return [rows[1:-1] for rows in own], torch.stack([rows.mean(0) for rows in own])


def plain_loop(data: Path, _scratch: Path, device: str) -> Curve:
    """One epoch, with the preset's loss, rates and batch size."""
    (training, validation), settings = pairs(data), Recipe("bert-mvlstm").settings
    started, size = time.perf_counter(), settings["batch_size"]
    torch.manual_seed(0)
    network = PlainMvlstm(settings).to(device)
    head = [value for key, value in network.named_parameters() if not key.startswith("encoder.")]
    tuned = {"params": network.encoder.parameters(), "lr": settings["encoder_learning_rate"]}
    optimiser = torch.optim.AdamW([{"params": head}, tuned], settings["learning_rate"])
    loss = Loss([int(pair.same) for pair in training], 2, 0, settings["ranking_loss"])
    with torch.no_grad():
        network.eval().refit([pair.text_a for pair in training[:256]], UNWATCHED)
    network.train()
    random.Random(0).shuffle(training)
    for start in range(0, len(training), size):
        first, second, same = zip(*training[start : start + size], strict=True)
        output, answers = network(first, second), torch.tensor(same, device=device).long()
        optimiser.zero_grad()
        loss(Scores(output.logits, output.cosines), answers).backward()
        optimiser.step()
    seconds, scores = time.perf_counter() - started, []
    with torch.no_grad():
        for start in range(0, len(validation), size):
            first, second, _ = zip(*validation[start : start + size], strict=True)
            scores += network.eval()(first, second).logits.softmax(1)[:, 1].tolist()
    return [(seconds, auc([pair.same for pair in validation], scores))]


def their_trainer(data: Path, scratch: Path, device: str) -> Curve:
    """With the preset's loss, rate, epochs and batch size."""
    import sentence_transformers as st
    from datasets import Dataset
    from sentence_transformers.losses import CoSENTLoss
    from transformers import TrainerCallback

    (training, validation), settings = pairs(data), Recipe("search-encoder").settings
    curve, started = [], time.perf_counter()
    model = st.SentenceTransformer(MINILM, device=device)

    class Check(TrainerCallback):
        def on_epoch_end(self, *_: object, **__: object) -> None:
            nonlocal started
            now, (first, second, same) = time.perf_counter(), zip(*validation, strict=True)
            cosines = model.similarity_pairwise(
                model.encode(list(first)), model.encode(list(second))
            )
            curve.append((now - started, auc(same, cosines.cpu().numpy())))
            started += time.perf_counter() - now

    arguments = st.SentenceTransformerTrainingArguments(
        str(scratch),
        num_train_epochs=settings["epochs"],
        per_device_train_batch_size=settings["batch_size"],
        learning_rate=settings["encoder_learning_rate"],
        warmup_steps=5,
        use_cpu=device == "cpu",
        save_strategy="no",
        disable_tqdm=True,
    )
    rows = Dataset.from_list([{"a": a, "b": b, "score": float(same)} for a, b, same in training])
    st.SentenceTransformerTrainer(
        model, arguments, rows, loss=CoSENTLoss(model), callbacks=[Check()]
    ).train()
    return curve


PEERS = {"bert-mvlstm": plain_loop, "search-encoder": their_trainer}
