from hypothesis import given
from hypothesis import strategies as st

from matchdesk.text.normalise import fold, fold_traced
from matchdesk.text.tokens import cut_passages
from matchdesk.text.wordlists import NO_WORDS, WordLists

OWN = WordLists(
    domain_words=("一网通办", "苞米花"),
    synonyms=(("玉米", "苞米"),),
    stop_words=("咨询", "目"),
    boilerplate=("市民来电反映",),
)


def test_width_case_script_and_invisible_characters_are_folded():
    assert fold("１０ＫＶ\u200b變壓器\t㎡") == "10kv变压器 m2"


@given(st.text())
def test_every_folded_character_points_at_its_source(text):
    traced = fold_traced(text)
    assert len(traced.spans) == len(traced.text)
    for character, (start, end) in zip(traced.text, traced.spans, strict=True):
        assert character in fold(text[start:end])


@given(st.text("一二。！\n a", max_size=80), st.integers(1, 20))
def test_passages_cover_the_text_and_keep_to_their_length(text, length):
    passages = cut_passages(text, length)
    assert "".join(passage.text for passage in passages) == text
    assert all(text[start:end] == piece and len(piece) <= length for piece, start, end in passages)


def test_negations_and_question_words_are_not_stop_words():
    words = [word.text for word in NO_WORDS.words("请问为什么我的灯不亮")]
    assert "为什么" in words
    assert "不" in "".join(words)
    assert not {"请问", "的"} & set(words)


def test_own_words_rewrite_the_text_and_keep_its_places():
    text = "市民来电反映：咨询苞米和一网通办"
    found = [(word.text, text[word.start : word.end]) for word in OWN.words(text)]
    assert found == [("玉米", "苞米"), ("一网通办", "一网通办")]


def test_stop_words_and_synonyms_leave_longer_words_alone():
    assert OWN.prepare("苞米花的目的") == "苞米花的目的"


def test_word_lists_survive_json():
    assert WordLists.from_json(OWN.to_json()) == OWN
