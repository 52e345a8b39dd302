import pytest

from matchdesk.models.lexical import LexicalMatcher, count_ngrams
from matchdesk.text.wordlists import WordLists

TEXTS = ["青禾苑停电", "青禾苑跳闸", "望江路停电", "石桥村停电", "柳林镇停电"]


def test_rare_wording_counts_for_more_than_common_wording():
    pairs = [("青禾停电", "青禾跳闸"), ("青禾停电", "望江停电")]
    same_place, same_trouble = LexicalMatcher.for_texts(TEXTS).score(pairs)
    assert same_place > same_trouble


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        (("１０ＫＶ 線路，停電！", "10kv线路停电"), 1),
        (("？？", "？？"), 1),
        (("停电", "玉米"), 0),
        (("", "玉米"), 0),
        (("", ""), 0),
    ],
)
def test_scores_at_the_ends_of_the_scale(pair, expected):
    assert LexicalMatcher.for_texts(TEXTS).score([pair])[0] == pytest.approx(expected)


def test_synonyms_match():
    matcher = LexicalMatcher.for_texts(TEXTS, WordLists(synonyms=(("土豆", "马铃薯"),)))
    assert matcher.score([("马铃薯烂根", "土豆烂根")])[0] == pytest.approx(1)


def test_no_character_pair_spans_two_texts():
    assert count_ngrams(["甲乙", "丙"]).sum(axis=1).tolist() == [3, 1]


def test_the_heatmap_lights_the_shared_word():
    (heatmap,) = LexicalMatcher.for_texts(TEXTS).explain("小区停电", "停电，原因").maps
    assert [token.text for token in heatmap.rows] == ["小区", "停电"]
    assert heatmap.weights.round(3).tolist() == [[0, 0], [1, 0]]
