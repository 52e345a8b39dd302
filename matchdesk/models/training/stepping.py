"""One step of training: choosing its batch, and learning from it within the memory there is."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders.devices import is_out_of_memory
from matchdesk.models.training.losses import Loss
from matchdesk.models.training.passages import Chunk, Instance
from matchdesk.models.training.runner import Runner, combine

CHUNKS_PER_INSTANCE = 4  # of a long example; each epoch draws others
_FEWEST_STEPS_PER_EPOCH = 12
_BATCHES_SORTED_TOGETHER = 8
_CHARACTERS_AT_ONCE = 12_000
_ACTIVATIONS_AT_ONCE = 20_000_000  # characters x tuned layers x width: about 1 GB in bf16

Sample = tuple[int, list[Chunk]]  # an answer, and the chunks to learn it from


@contextmanager
def naming_lack_of_memory() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if not is_out_of_memory(error):
            raise
        raise UserError(
            tr("There is not enough memory to train this model. Close other programs.")
        ) from error


class Stepper:
    """A step depends only on the seed and its number, so a resumed run repeats an unbroken one."""

    def __init__(self, runner: Runner, instances: Sequence[Instance], seed: int) -> None:
        self.runner, self.instances, self.seed = runner, instances, seed
        network, settings = runner.network, runner.network.settings
        self.batch_size = min(
            settings["batch_size"], max(len(instances) // _FEWEST_STEPS_PER_EPOCH, 4)
        )
        self.steps_per_epoch = math.ceil(len(instances) / self.batch_size)
        self.loss = Loss(
            [instance.answer for instance in instances],
            network.blueprint.answers,
            settings["rare_weight"],
            settings.get("ranking_loss", 0),
        )
        own: list[torch.Tensor] = []
        encoder: list[torch.Tensor] = []
        for key, parameter in network.named_parameters():
            if parameter.requires_grad:
                (encoder if key.startswith("encoder.") else own).append(parameter)
        self._parameters = own + encoder
        self._rates = settings["learning_rate"], settings.get("encoder_learning_rate", 0)
        self.optimiser = torch.optim.AdamW(
            [{"params": own}, {"params": encoder}],
            weight_decay=settings["weight_decay"],
            fused=True,
        )
        self.characters_at_once = _CHARACTERS_AT_ONCE
        if network.encoder and (layers := network.encoder.backbone.tuned_layers):
            bytes_each = network.encoder.backbone.precision.itemsize
            fitting = _ACTIVATIONS_AT_ONCE * 2 // (bytes_each * layers * network.encoder.width)
            self.characters_at_once = min(_CHARACTERS_AT_ONCE, fitting)
        self._epoch, self._batches = -1, list[list[Instance]]()

    def learn(self, step: int, rate: float, job: Job) -> float:
        """Take the step at `rate` times the preset's learning rates, and return its loss."""
        chance = random.Random(f"{self.seed} step {step}")
        batch = [
            (instance.answer, _some_chunks(instance, chance)) for instance in self._batch(step)
        ]
        torch_seed = chance.getrandbits(63)
        self.runner.network.train()
        while True:
            torch.manual_seed(torch_seed)
            self.optimiser.zero_grad()
            parts = _parts(batch, self.characters_at_once)
            try:
                loss = sum(self._backward(part, len(batch), job) for part in parts)
                break
            except (RuntimeError, MemoryError) as error:
                self._make_room(error, parts)
        if torch.nn.utils.clip_grad_norm_(self._parameters, 1.0).isfinite():
            for group, full_rate in zip(self.optimiser.param_groups, self._rates, strict=True):
                group["lr"] = full_rate * rate
            self.optimiser.step()
        return loss

    def _backward(self, part: Sequence[Sample], whole: int, job: Job) -> float:
        job.check()
        chunks = [chunk for _, own in part for chunk in own]
        owners = [owner for owner, (_, own) in enumerate(part) for _ in own]
        scores = combine(self.runner.forward(chunks), chunks, owners, len(part))
        answers = torch.tensor([answer for answer, _ in part], device=scores.logits.device)
        loss = self.loss(scores, answers) * len(part) / whole
        loss.backward()
        return loss.item()

    def _make_room(self, error: Exception, parts: Sequence[Sequence[Sample]]) -> None:
        """Halve what runs at once. The gradients of the parts add up, so the batch is the same."""
        if not is_out_of_memory(error) or max(map(len, parts)) == 1:
            raise error
        self.characters_at_once = min(self.characters_at_once, max(map(_padded_size, parts))) // 2

    def _batch(self, step: int) -> list[Instance]:
        epoch, at = divmod(step, self.steps_per_epoch)
        if epoch != self._epoch:
            self._epoch, self._batches = epoch, self._shuffled(epoch)
        return self._batches[at]

    def _shuffled(self, epoch: int) -> list[list[Instance]]:
        """Batches of like length, sorted only within small pools so that they stay mixed."""
        chance = random.Random(f"{self.seed} epoch {epoch}")
        instances = chance.sample(self.instances, len(self.instances))
        pool = self.batch_size * _BATCHES_SORTED_TOGETHER
        for at in range(0, len(instances), pool):
            instances[at : at + pool] = sorted(
                instances[at : at + pool], key=lambda instance: instance.size
            )
        batches = [
            instances[at : at + self.batch_size] for at in range(0, len(instances), self.batch_size)
        ]
        return chance.sample(batches, len(batches))


def _some_chunks(instance: Instance, chance: random.Random) -> list[Chunk]:
    if len(chunks := instance.chunks) <= CHUNKS_PER_INSTANCE:
        return chunks
    drawn = chance.sample(chunks, CHUNKS_PER_INSTANCE)
    total = sum(chunk.share for chunk in drawn)
    return [chunk._replace(share=chunk.share / total) for chunk in drawn]


def _parts(batch: Sequence[Sample], characters: int) -> list[list[Sample]]:
    parts: list[list[Sample]] = [[]]
    count = longest = 0
    for item in batch:
        lengths = [len(passage) + 2 for chunk in item[1] for passage in chunk.passages]
        count, longest = count + len(lengths), max(longest, *lengths)
        if parts[-1] and count * longest > characters:
            parts.append([])
            count, longest = len(lengths), max(lengths)
        parts[-1].append(item)
    return parts


def _padded_size(part: Sequence[Sample]) -> int:
    lengths = [len(text) + 2 for _, chunks in part for chunk in chunks for text in chunk.passages]
    return len(lengths) * max(lengths)
