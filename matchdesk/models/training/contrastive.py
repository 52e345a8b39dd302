"""Tuning an encoder so that each text lies nearest to the centre of its own cluster.

The loss is that of Snell, Swersky and Zemel, "Prototypical Networks for Few-shot Learning". The
centres come from a memory bank of every text's last vector, as in Wu, Xiong, Yu and Lin,
"Unsupervised Feature Learning via Non-Parametric Instance Discrimination". So each text meets
every other cluster, the hardest included, at the cost of reading one batch.
"""

import math
import random
import statistics
import time

import torch
import torch.nn.functional as F
from torch import Tensor

from matchdesk.jobs import Cancelled
from matchdesk.language import tr
from matchdesk.models.encoders.encoder import Encoded, Encoder
from matchdesk.models.encoders.reading import PASSAGE
from matchdesk.models.training import checkpoints
from matchdesk.models.training.card import CurvePoint
from matchdesk.models.training.checkpoints import Checkpoint, TrainingState, prefixed, under
from matchdesk.models.training.clusters import Rivals
from matchdesk.models.training.loop import SECONDS_BETWEEN_CHECKPOINTS, scheduled_rate
from matchdesk.models.training.progress import RunJob
from matchdesk.models.training.recipe import Recipe

LAYERS = 6  # from the top. All twelve of MiniLM's take 2.5 times as long, and match no better
_RATE, _UP_TO_WIDTH = 4e-4, 384  # a wider encoder needs a lower one
PACE = 0.5  # as in the presets
_SCALE = 12
_SMALLEST_BATCH, _LARGEST_BATCH, _FEWEST_STEPS_PER_EPOCH = 16, 64, 20
_TEXTS_AT_ONCE = 128
_POINTS_PER_EPOCH = 10


def prototype_loss(
    vectors: Tensor, places: Tensor, bank: Tensor, owners: Tensor, doubted: Tensor
) -> Tensor:
    """`vectors` are the texts at `places` in `bank`, whose clusters are `owners`. A text is no part
    of its own centre, and is not pushed from the clusters that are `doubted`: (texts, clusters)."""
    own = owners[places]
    sums = bank.new_zeros(doubted.shape[1], bank.shape[1])
    sums = sums.index_add(0, owners, bank.index_copy(0, places, vectors))
    to_own = (vectors * F.normalize(sums[own] - vectors)).sum(1, keepdim=True)
    cosines = (vectors @ F.normalize(sums).T).scatter(1, own[:, None], to_own)
    each = F.cross_entropy(_SCALE * cosines.masked_fill(doubted, -1), own, reduction="none")
    has_mate = owners.bincount()[own] > 1
    return (each * has_mate).sum() / has_mate.sum().clamp(min=1)


class ContrastiveLoop:
    def __init__(
        self, encoder: Encoder, rivals: Rivals, recipe: Recipe, checkpoint: Checkpoint | None
    ) -> None:
        self._encoder, self._rivals, self._checkpoint = encoder, rivals, checkpoint
        self._seed, self._prepare = recipe.seed, recipe.words.prepare
        self._texts = [text for cluster in rivals.clusters for text in cluster]
        sizes = torch.tensor([len(cluster) for cluster in rivals.clusters])
        self._owners = torch.repeat_interleave(sizes).to(encoder.device)
        self._members = [own.tolist() for own in torch.arange(len(self._texts)).split(list(sizes))]
        size = len(self._texts) // _FEWEST_STEPS_PER_EPOCH
        self._batch_size = min(max(size, _SMALLEST_BATCH), _LARGEST_BATCH)
        self._rate = _RATE * min(_UP_TO_WIDTH / encoder.width, 1) ** 2
        self._rate *= math.sqrt(self._batch_size / _LARGEST_BATCH)
        self._per_epoch = math.ceil(len(self._texts) / self._batch_size)
        self._steps: int = self._per_epoch * recipe.settings["cluster_epochs"]
        self._tuned = {k: v for k, v in encoder.named_parameters() if v.requires_grad}
        self._optimiser = torch.optim.AdamW(self._tuned.values(), fused=True)
        self._state, self._bank = TrainingState(), torch.zeros(0)
        self._encoded: list[Encoded] = []  # as far as the frozen layers go

    def run(self, deadline: float, job: RunJob) -> bool:
        """Tune the encoder in place. Returns whether there was time for every step."""
        openings = [self._prepare(text)[:PASSAGE] for text in self._texts]
        job.report(tr("Reading the texts"))
        self._encoded = self._encoder.encode(openings, job)
        if not self._resume(job):
            self._fill_bank(job)
        try:
            self._train(deadline, job)
        except Cancelled:
            self._save()
            raise
        whole, self._state.step = self._state.step >= self._steps, self._steps
        self._save()  # so that a run which is cancelled later finds the same encoder
        return whole

    def _train(self, deadline: float, job: RunJob) -> None:
        state, stage = self._state, tr("Learning from the wordings")
        started = saved = time.monotonic()
        first, losses = state.step, []
        while state.step < self._steps and not job.stop.is_set():
            if (now := time.monotonic()) > deadline:
                return
            if now - saved > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                saved = now
            time_left, done = (deadline - now) / (deadline - started), state.step - first
            seconds = None
            if done > 2:
                seconds = min((now - started) / done * (self._steps - state.step), deadline - now)
            job.report(stage, max(state.step / self._steps, 1 - time_left), 1, seconds)
            losses.append(self._step(scheduled_rate(state.step, self._steps, time_left)))
            state.step += 1
            if state.step % math.ceil(self._per_epoch / _POINTS_PER_EPOCH) == 0:
                loss, losses = statistics.fmean(losses), []
                state.curve.append(CurvePoint(state.step, state.step / self._per_epoch, loss))
                job.publish(state.curve[-1])

    def _step(self, rate: float) -> float:
        batch = self._batch(self._state.step)
        places = torch.tensor(batch, device=self._bank.device)
        doubted = torch.zeros(len(batch), len(self._members), dtype=torch.bool)
        for row, at in enumerate(batch):
            doubted[row, list(self._rivals.look_alikes.get(self._texts[at], ()))] = True
        torch.manual_seed(self._seed + self._state.step)
        self._encoder.train()
        vectors = self._vectors(batch)
        loss = prototype_loss(vectors, places, self._bank, self._owners, doubted.to(places.device))
        self._optimiser.zero_grad()
        loss.backward()
        if torch.nn.utils.clip_grad_norm_(self._tuned.values(), 1.0).isfinite():
            self._optimiser.param_groups[0]["lr"] = self._rate * rate
            self._optimiser.step()
            self._bank[places] = vectors.detach()
        return loss.item()

    def _batch(self, step: int) -> list[int]:
        """Texts of a cluster come in twos, so that a centre also learns."""
        epoch, at = divmod(step, self._per_epoch)
        chance = random.Random(f"{self._seed} epoch {epoch}")
        shuffled = [chance.sample(own, len(own)) for own in self._members]
        twos = [own[start : start + 2] for own in shuffled for start in range(0, len(own), 2)]
        chance.shuffle(twos)
        return [place for two in twos for place in two][at * self._batch_size :][: self._batch_size]

    def _vectors(self, places: list[int]) -> Tensor:
        return F.normalize(self._encoder.pool(self._encoder([self._encoded[at] for at in places])))

    @torch.no_grad()
    def _fill_bank(self, job: RunJob) -> None:
        places = list(range(len(self._texts)))
        blocks = job.part(0, 0).blocks(tr("Reading the texts"), len(places), _TEXTS_AT_ONCE)
        self._bank = torch.cat([self._vectors(places[block]) for block in blocks])

    def _save(self) -> None:
        if self._checkpoint:
            tensors = prefixed("encoder", dict(self._tuned)) | {"bank": self._bank}
            if self._state.step < self._steps:
                tensors |= prefixed("optimiser", checkpoints.optimiser_tensors(self._optimiser))
            self._checkpoint.save(self._state, tensors)

    def _resume(self, job: RunJob) -> bool:
        if not self._checkpoint or not (stored := self._checkpoint.load()):
            return False
        self._state, tensors = stored
        self._encoder.load_state_dict(under("encoder", tensors), strict=False)
        checkpoints.restore_optimiser(self._optimiser, under("optimiser", tensors))
        self._bank = tensors["bank"].to(self._encoder.device)
        for point in self._state.curve:
            job.publish(point)
        return True
