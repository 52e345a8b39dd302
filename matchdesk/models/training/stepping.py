"""One step of training: choosing its batch, and learning from it within the memory there is."""

import math
import random
from collections.abc import Sequence

import torch

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.training.losses import Loss
from matchdesk.models.training.passages import PassagePair, PassageSet
from matchdesk.models.training.runner import Runner, combine

CELLS_PER_CASE = 4  # of a long example; each epoch draws others
_FEWEST_STEPS_PER_EPOCH = 12
_BATCHES_SORTED_TOGETHER = 8
_CHARACTERS_AT_ONCE = 12_000
_ACTIVATIONS_AT_ONCE = 20_000_000  # characters x tuned layers x width: about 1 GB in bf16
_OUT_OF_MEMORY = ("out of memory", "can't allocate memory", "not enough memory")


Lesson = tuple[int, list[PassagePair]]  # an answer, and the cells to learn it from


class Stepper:
    """A step depends only on the seed and its number, so a resumed run repeats an unbroken one."""

    def __init__(self, runner: Runner, cases: Sequence[PassageSet], seed: int) -> None:
        self.runner, self.cases, self.seed = runner, cases, seed
        network, settings = runner.network, runner.network.settings
        self.batch_size = min(settings["batch_size"], max(len(cases) // _FEWEST_STEPS_PER_EPOCH, 4))
        self.steps_per_epoch = math.ceil(len(cases) / self.batch_size)
        self.loss = Loss(
            [case.answer for case in cases],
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
        self._epoch, self._batches = -1, list[list[PassageSet]]()

    def learn(self, step: int, rate: float, job: Job) -> float:
        """Take the step at `rate` times the preset's learning rates, and return its loss."""
        chance = random.Random(f"{self.seed} step {step}")
        batch = [(case.answer, _some_cells(case, chance)) for case in self._batch(step)]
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

    def _backward(self, part: Sequence[Lesson], whole: int, job: Job) -> float:
        job.check()
        cells = [cell for _, own in part for cell in own]
        owners = [owner for owner, (_, own) in enumerate(part) for _ in own]
        scores = combine(self.runner.forward(cells), cells, owners, len(part))
        answers = torch.tensor([answer for answer, _ in part], device=scores.logits.device)
        loss = self.loss(scores, answers) * len(part) / whole
        loss.backward()
        return loss.item()

    def _make_room(self, error: Exception, parts: Sequence[Sequence[Lesson]]) -> None:
        """Halve what runs at once. The gradients of the parts add up, so the batch is the same."""
        kinds = MemoryError | torch.OutOfMemoryError
        if not isinstance(error, kinds) and not any(sign in str(error) for sign in _OUT_OF_MEMORY):
            raise error
        if max(map(len, parts)) == 1:
            raise UserError(
                tr("There is not enough memory to train this model. Close other programs.")
            ) from error
        self.characters_at_once = min(self.characters_at_once, max(map(_padded_size, parts))) // 2

    def _batch(self, step: int) -> list[PassageSet]:
        epoch, at = divmod(step, self.steps_per_epoch)
        if epoch != self._epoch:
            self._epoch, self._batches = epoch, self._shuffled(epoch)
        return self._batches[at]

    def _shuffled(self, epoch: int) -> list[list[PassageSet]]:
        """Batches of like length, sorted only within small pools so that they stay mixed."""
        chance = random.Random(f"{self.seed} epoch {epoch}")
        cases = chance.sample(self.cases, len(self.cases))
        pool = self.batch_size * _BATCHES_SORTED_TOGETHER
        for at in range(0, len(cases), pool):
            cases[at : at + pool] = sorted(cases[at : at + pool], key=lambda case: case.size)
        batches = [cases[at : at + self.batch_size] for at in range(0, len(cases), self.batch_size)]
        return chance.sample(batches, len(batches))


def _some_cells(case: PassageSet, chance: random.Random) -> list[PassagePair]:
    if len(cells := case.cells) <= CELLS_PER_CASE:
        return cells
    drawn = chance.sample(cells, CELLS_PER_CASE)
    total = sum(cell.share for cell in drawn)
    return [cell._replace(share=cell.share / total) for cell in drawn]


def _parts(batch: Sequence[Lesson], characters: int) -> list[list[Lesson]]:
    parts: list[list[Lesson]] = [[]]
    count = longest = 0
    for item in batch:
        lengths = [len(passage) + 2 for cell in item[1] for passage in cell.passages]
        count, longest = count + len(lengths), max(longest, *lengths)
        if parts[-1] and count * longest > characters:
            parts.append([])
            count, longest = len(lengths), max(lengths)
        parts[-1].append(item)
    return parts


def _padded_size(part: Sequence[Lesson]) -> int:
    lengths = [len(text) + 2 for _, cells in part for cell in cells for text in cell.passages]
    return len(lengths) * max(lengths)
