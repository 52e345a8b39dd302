"""A run's data, made ready: cleaned, split, prepared, and cut to what the time limit allows."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from matchdesk.errors import UserError
from matchdesk.examples import Cluster, LabelledPair, other_wordings
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders.reading import PASSAGE
from matchdesk.models.protocols import Corpus
from matchdesk.models.training import prerequisites
from matchdesk.models.training.clusters import NEGATIVES_PER_TEXT, Rivals, without
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import LearnsFrom
from matchdesk.models.training.splits import E, Example, Split, split, texts_of

_MOST_VALIDATION = 3_000
_FEWEST_VALIDATION = 12
_VALIDATION_TIME = 0.12  # of the time limit, for a pass of training over as many characters
_CORPUS_PER_MINUTE = 300_000  # characters
_MOST_CORPUS = 4_000_000
_CLUSTERED_PER_MINUTE, _FEWEST_CLUSTERED = 20_000, 5_000  # characters
_MOST_CLUSTERED, _MOST_IN_A_CLUSTER = 10_000, 40  # texts
_VALIDATION_WORDINGS, _FEWEST_WORDINGS, _MOST_WORDINGS = 0.06, 5, 100


@dataclass(frozen=True)
class TrainingData:
    training: list[Instance]
    validation: list[Instance]
    corpus: Corpus  # for word vectors and rarity; it holds no text that only validation has
    categories: list[str]  # empty for pairs
    shared: int
    dropped: int
    rivals: Rivals  # of the clusters that are trained on
    mined: int  # how many of the training pairs come from those

    @property
    def answers(self) -> list[str]:
        return self.categories or ["different", "same"]

    def counts(self, instances: Sequence[Instance]) -> dict[str, int]:
        counts = Counter(instance.answer for instance in instances)
        return {name: counts[at] for at, name in enumerate(self.answers)}

    def digest(self) -> str:
        parts = ([(one.texts, one.answer) for one in of] for of in (self.training, self.validation))
        described = repr((*parts, self.corpus, self.rivals.clusters))
        return hashlib.sha256(described.encode()).hexdigest()


def prepare_data(
    recipe: Recipe,
    examples: Sequence[Example],
    validation: Sequence[Example] | None,
    unlabelled: Sequence[str],
    clusters: Sequence[Cluster],
    job: Job,
) -> TrainingData:
    kept, settings = prerequisites.usable(examples), recipe.settings
    dropped, clusters = len(examples) - len(kept), affordable_clusters(recipe, clusters)
    if validation is not None:
        prerequisites.check_shape(recipe, validation)
        divided = Split(kept, prerequisites.usable(validation))
        dropped += len(validation) - len(divided.held_out)
    elif clusters_lead(kept, clusters):
        divided = Split(kept, [*validation_from(recipe, kept, clusters, job)])
    else:
        share = max(settings["validation_share"], min(_FEWEST_VALIDATION / len(kept), 0.3))
        divided = split(kept, min(share, _MOST_VALIDATION / len(kept)), recipe.seed)
    rivals = Rivals.search(_hiding(clusters, divided.held_out), recipe.words, job)
    mined = rivals.pairs(unlabelled_wordings(kept, rivals.clusters), (), recipe.seed)
    divided = Split([*divided.training, *mined], divided.held_out)

    pairs = recipe.learns_from is LearnsFrom.PAIRS
    categories = [] if pairs else sorted({str(example[-1]) for example in divided.training})
    answers: dict[object, int] = {name: at for at, name in enumerate(categories or (False, True))}
    known = [example for example in divided.held_out if example[-1] in answers]
    if len({example[-1] for example in known}) < (2 if pairs else 1):
        raise UserError(
            tr("The validation labels need both answers, or types that are also trained on.")
        )
    held_out = _affordable(recipe, known)
    prepare = cache(recipe.words.prepare)
    training, checking = (
        [
            Instance(tuple(map(prepare, texts_of(e))), settings["passage_length"], answers[e[-1]])
            for e in side
        ]
        for side in (divided.training, held_out)
    )
    hidden = {prepare(text) for example in divided.held_out for text in texts_of(example)}
    chance = random.Random(recipe.seed)
    labelled = list(dict.fromkeys(text for instance in training for text in instance.texts))
    others = chance.sample(list(unlabelled), len(unlabelled))
    room = min(recipe.minutes * _CORPUS_PER_MINUTE, _MOST_CORPUS)
    texts = _fill(chance.sample(labelled, len(labelled)), room)
    spare = (text for text in map(prepare, others) if text not in hidden)
    corpus = _corpus(texts + _fill(spare, room - sum(map(len, texts))), training)
    # A held-out wording is looked for among the trained ones, as a new question is.
    shared = 0 if mined else Split(divided.training, held_out).shared
    return TrainingData(training, checking, corpus, categories, shared, dropped, rivals, len(mined))


def unlabelled_wordings(examples: Sequence[Example], clusters: Sequence[Cluster]) -> set[str]:
    return set(other_wordings(clusters)).difference(*map(texts_of, examples))


def clusters_lead(examples: Sequence[Example], clusters: Sequence[Cluster]) -> bool:
    """Whether the clusters have more pairs to teach than the labels have."""
    mined = (1 + NEGATIVES_PER_TEXT) * len(unlabelled_wordings(examples, clusters))
    lacking = prerequisites.missing_labels(examples) is not None
    return prerequisites.enough_clusters(clusters) and (lacking or mined > len(examples))


def validation_from(
    recipe: Recipe, examples: Sequence[Example], clusters: Sequence[Cluster], job: Job
) -> list[LabelledPair]:
    """A few wordings, each with a match and hard negatives among the rest."""
    wordings = sorted(unlabelled_wordings(examples, clusters)) or other_wordings(clusters)
    count = min(max(round(_VALIDATION_WORDINGS * len(wordings)), _FEWEST_WORDINGS), _MOST_WORDINGS)
    chosen = set(random.Random(recipe.seed).sample(wordings, min(count, len(wordings))))
    return Rivals.search(clusters, recipe.words, job).pairs(chosen, chosen, recipe.seed)


def affordable_clusters(recipe: Recipe, clusters: Sequence[Cluster]) -> list[Cluster]:
    """As many as the time allows, at random. Those with one text get only the room that is left."""
    legible = [[text for text in one if prerequisites.is_legible(text)] for one in clusters]
    shuffled = random.Random(recipe.seed).sample(legible, len(legible))
    room, texts = max(recipe.minutes * _CLUSTERED_PER_MINUTE, _FEWEST_CLUSTERED), 0
    chosen: list[Cluster] = []
    for cluster in sorted(filter(None, shuffled), key=lambda one: len(one) == 1):
        if room <= 0 or texts >= _MOST_CLUSTERED:
            break
        chosen.append(cluster[:_MOST_IN_A_CLUSTER])
        room -= sum(min(len(text), PASSAGE) for text in chosen[-1])
        texts += len(chosen[-1])
    return chosen if other_wordings(chosen) else []


def _hiding(clusters: Sequence[Cluster], validation: Sequence[Example]) -> list[Cluster]:
    """`clusters` without the first text of each validation pair that they would give away."""
    cluster_of = {text: at for at, cluster in enumerate(clusters) for text in cluster}
    pairs = (texts_of(example) for example in validation if isinstance(example, LabelledPair))
    return without(clusters, {a for a, b in pairs if cluster_of.get(a, -1) == cluster_of.get(b)})


def _affordable(recipe: Recipe, examples: Sequence[E]) -> list[E]:
    """As many of `examples` as can be scored often within the time limit, every answer included."""
    room = recipe.minutes * 60 * _VALIDATION_TIME / recipe.seconds_per_character(passes=1)
    chosen: list[E] = []
    counts: Counter[object] = Counter()
    for example in random.Random(recipe.seed).sample(examples, len(examples)):
        if (room > 0 and len(chosen) < _MOST_VALIDATION) or counts[example[-1]] < 3:
            chosen.append(example)
            counts[example[-1]] += 1
            room -= sum(map(len, texts_of(example)))
    return chosen


def _corpus(texts: Iterable[str], training: Sequence[Instance]) -> Corpus:
    places = {text: at for at, text in enumerate(dict.fromkeys(texts))}
    same = (one.texts for one in training if len(one.texts) == 2 and one.answer)
    mates = [(places[a], places[b]) for a, b in same if a in places and b in places]
    return Corpus(list(places), mates)


def _fill(texts: Iterable[str], characters: float) -> list[str]:
    taken = []
    for text in texts:
        if characters <= 0:
            break
        taken.append(text)
        characters -= len(text)
    return taken
