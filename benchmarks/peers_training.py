"""The training runs of benchmarks/peers.py, on BQ, where tuning matters most.

Each gives its checks as (seconds since it began to load the model, validation AUC). The peer's
clock stops while it is checked, and ours does not.
"""

import time
from pathlib import Path

from benchmarks.data import read_pairs
from benchmarks.peers import MINILM
from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.jobs import Job
from matchdesk.models.training.card import CurvePoint
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.train import train

Curve = list[tuple[float, float]]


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
