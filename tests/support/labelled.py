"""Tickets about incidents at places, where two are the same if both incident and place are."""

import random
from itertools import product

from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.vectors import Vectorizer

PLACES = [
    f"{name}{number}栋" for name in ("禾丰家园", "鹿鸣苑", "青石巷") for number in range(1, 21)
]
INCIDENTS = ["停电", "电压低", "电表坏了", "电线冒火花", "变压器噪音大"]
OPENINGS = ["", "客户来电反映", "居民投诉", "物业报告说", "你好我想说一下"]
ENDINGS = ["", "请尽快处理", "已经好几天了", "麻烦派人来看看", "影响正常生活"]


def ticket(place, incident, rng):
    return f"{rng.choice(OPENINGS)}{place}{incident}，{rng.choice(ENDINGS)}"


def ticket_pairs(count, seed=0, same_share=0.5):
    """The wording around the facts varies, so that labels have something to teach."""
    rng, cases, labels = random.Random(seed), list(product(PLACES, INCIDENTS)), {}
    while len(labels) < count:
        case = other = rng.choice(cases)
        if rng.random() > same_share:
            other = (rng.choice(PLACES), rng.choice([case[1], rng.choice(INCIDENTS)]))
        pair = tuple(sorted((ticket(*case, rng), ticket(*other, rng))))
        if pair[0] != pair[1]:
            labels[pair] = case == other
    return [LabelledPair(*pair, same) for pair, same in labels.items()]


def typed_tickets(count, seed=0):
    rng = random.Random(seed)
    incidents = [INCIDENTS[at % len(INCIDENTS)] for at in range(count)]
    return [LabelledText(ticket(rng.choice(PLACES), one, rng), one) for one in incidents]


def pairs_of(labels):
    return [label[:2] for label in labels]


def answers_of(labels):
    return [label.same for label in labels]


def wording_of(labels):
    return Vectorizer(LexicalMatcher.for_texts(text for label in labels for text in label[:2]))
