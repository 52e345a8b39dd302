"""Small tasks that any model can learn, and settings small enough to train in a second."""

import random

from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.models.training import registry
from matchdesk.models.training.recipe import Recipe
from tests.support.labelled import PLACES
from tests.support.offices import save_csv

TOPICS = {
    "报修": ["停电", "跳闸", "线路", "变压器", "故障", "电缆"],
    "查询": ["电费", "余额", "账单", "发票", "缴费", "价格"],
    "种植": ["土豆", "玉米", "施肥", "浇水", "播种", "农药"],
}
_FILLERS = ["今天", "小区", "村里", "居民", "上午", "最近", "东边", "晚上", "反映", "询问"]
_SMALL = {
    "vector_size": 16,
    "lstm_units": 8,
    "hidden_units": 16,
    "filters": 4,
    "attention_size": 8,
    "components": 8,
    "region_length": 3,
    "epochs": 2,
    "dropout": 0.1,
    "learning_rate": 0.01,
}


def sentence(topic, chance):
    words = chance.sample(TOPICS[topic], 4) + chance.sample(_FILLERS, chance.randint(1, 3))
    return "，".join(chance.sample(words, len(words))) + "。"


def labelled_pairs(count, seed=0):
    """Two sentences are the same when they have one topic."""
    chance, pairs = random.Random(seed), []
    for at in range(count):
        topic, other = chance.sample(sorted(TOPICS), 2)
        same = at % 2 == 0
        texts = sentence(topic, chance), sentence(topic if same else other, chance)
        pairs.append(LabelledPair(*texts, same))
    return pairs


def labelled_texts(count, seed=0):
    chance, topics = random.Random(seed), sorted(TOPICS)
    return [LabelledText(sentence(topics[at % 3], chance), topics[at % 3]) for at in range(count)]


def library_entries(count=30):
    """Each a standard question, and then three other wordings that hold it."""
    openings = "请问", "居民反映", "客户来电说"
    return [
        [f"{place}停电", *(f"{one}{place}停电了" for one in openings)] for place in PLACES[:count]
    ]


def save_library(folder):
    rows = ([first, "\n".join(others)] for first, *others in library_entries())
    return save_csv(folder / "问答库.csv", [["标准问题", "相似问法"], *rows])


def examples_for(kind, count, seed=0):
    pairs = registry.kind(kind).learns_from is registry.LearnsFrom.PAIRS
    return (labelled_pairs if pairs else labelled_texts)(count, seed)


def small_recipe(kind, preset="default", overrides=None, **options):
    """Where the preset takes an encoder it takes the tiny one, which the test must install."""
    values = registry.kind(kind).presets[preset]
    small = {key: value for key, value in _SMALL.items() if key in values}
    if values.get("encoder", "none") != "none":
        small["encoder"] = "minilm"
    return Recipe(kind, preset, small | (overrides or {}), **{"device": "cpu"} | options)
