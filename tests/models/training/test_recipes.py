"""What is settled before a run starts: settings, labels, encoder and time."""

import pytest

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED
from matchdesk.language import Language, set_language
from matchdesk.models.encoders import library
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.recipe import Recipe
from tests.support.encoders import install_tiny_encoder
from tests.support.training import labelled_pairs, labelled_texts


@pytest.mark.parametrize("kind", registry.kinds(), ids=lambda kind: kind.name)
def test_every_preset_is_whole_valid_and_described_in_both_languages(kind):
    for preset in kind.presets:
        assert kind.resolve(preset, {}).keys() == kind.settings.keys()
        assert kind.pace[preset] > 0
    for changes in kind.ablations.values():
        assert kind.resolve("default", changes) != kind.resolve("default", {})
    set_language(Language.CHINESE)
    for words in (kind.title, kind.summary, *(each.label for each in kind.settings.values())):
        assert not words.isascii()


def test_overrides_take_the_type_of_their_setting():
    typed = ["window=5", "learning-rate= 1e-2", "distance=Off", "penalty=exponential"]
    settings = Recipe("feature-enhanced", "paper", registry.parse_overrides(typed)).settings
    keys = "window", "learning_rate", "distance", "penalty", "batch_size"
    assert [settings[key] for key in keys] == [5, 0.01, False, "exponential", 110]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "gpt"}, "no model gpt. Choose from: auto, bert-bilstm-attn"),
        ({"preset": "best"}, "Choose from: default, paper"),
        ({"overrides": {"epoch": 3}}, "no setting epoch. Choose from: epochs"),
        ({"overrides": {"epochs": "2.5"}}, "a whole number from 1 to 1000"),
        ({"overrides": {"epochs": 0}}, "a whole number from 1 to 1000"),
        ({"overrides": {"dropout": "nan"}}, "a number from 0.0 to 0.9"),
        ({"overrides": {"distance": "maybe"}}, "true / false"),
        ({"overrides": {"penalty": "square"}}, "linear / exponential"),
        ({"minutes": 0}, "above 0"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_wrong_recipe_says_what_is_allowed(options, message):
    with pytest.raises(UserError, match=message):
        Recipe(**{"kind": "feature-enhanced"} | options)


def test_an_override_needs_an_equals_sign():
    with pytest.raises(UserError, match="KEY=VALUE"):
        registry.parse_overrides(["epochs"])


def test_too_few_labels_says_how_many_more_of_which():
    pairs = labelled_pairs(20)
    assert "5 more “same” and 5 more “different”" in prerequisites.missing_labels([])
    assert "label 5 more “different”." in prerequisites.missing_labels(pairs[::2])
    assert "label 2 more “same”." in prerequisites.missing_labels(pairs[:6] + pairs[7::2])
    assert prerequisites.missing_labels(pairs[:10]) is None
    assert "two types" in prerequisites.missing_labels(labelled_texts(30)[::3])
    assert "label 1 more of “查询”." in prerequisites.missing_labels(labelled_texts(13))
    assert prerequisites.missing_labels([*labelled_texts(15), LabelledText("谢谢", "表扬")]) is None


def test_empty_and_garbled_texts_do_not_count():
    good = LabelledPair("停电\ufffd了", "？", True)
    spoilt = [good._replace(text_a=text) for text in (" ", "锟斤拷锟斤拷电", "\ufffd\ufffd1")]
    assert prerequisites.usable([good, *spoilt, LabelledText("停电", "")]) == [good]


def test_the_wrong_sort_of_labels_is_refused():
    with pytest.raises(UserError, match="labelled pairs"):
        prerequisites.check_labels(Recipe("do-bilstm"), labelled_texts(30))
    with pytest.raises(UserError, match="texts with a type"):
        prerequisites.check_labels(Recipe("bert-bilstm-attn"), labelled_pairs(30))


def test_the_first_encoder_that_can_be_had_is_chosen(monkeypatch):
    asked = []

    def refuse(name, job):
        asked.append(name)
        raise UserError(f"no {name}")

    monkeypatch.setattr(library, "download", refuse)
    paper = Recipe("bert-bilstm-attn", "paper")
    assert prerequisites.needs_download(paper)
    assert not prerequisites.needs_download(Recipe("feature-enhanced"))
    assert prerequisites.choose_encoder(Recipe("feature-enhanced"), UNWATCHED) is None
    with pytest.raises(UserError, match="bert-wwm is not installed"):
        prerequisites.choose_encoder(paper, UNWATCHED)
    assert asked == []

    stand_in = install_tiny_encoder("bert")
    allowed = Recipe("bert-bilstm-attn", "paper", allow_download=True)
    assert prerequisites.choose_encoder(allowed, UNWATCHED) == stand_in
    assert asked == [prerequisites.missing_encoder(paper)] == ["bert-wwm"]
