import pytest

from matchdesk.text.differences import differing_spans, find_clashes
from matchdesk.text.phrases import shared_phrases, suggest_boilerplate


@pytest.mark.parametrize(
    ("text_a", "text_b", "expected"),
    [
        ("10kV线路跳闸", "35kV线路跳闸", [("number", "10kV", "35kV")]),
        ("１０千伏线路跳闸", "10KV线路跳闸", []),
        ("3号楼停电", "八栋停电", [("number", "3号楼", "八栋")]),
        ("三号楼停电", "3栋停电两小时", []),
        ("菱塘镇停电", "荷塘镇停电", [("place", "菱塘镇", "荷塘镇")]),
        ("A2区噪音扰民", "A7县噪音扰民", [("place", "A2区", "A7县")]),
        ("整个小区线路短路", "我们小区电路故障", []),
        ("玉米叶子发黄", "小麦叶子发黄", [("crop", "玉米", "小麦")]),
        ("玉米叶子发黄", "苞米叶子发黄", []),
        ("电表能充值", "电表不能充值", [("negation", "", "不能充")]),
        ("电表不能充值", "电表无法充值", []),
        ("是不是停电了", "是停电了吗", []),
    ],
)
def test_clashes(text_a, text_b, expected):
    assert find_clashes(text_a, text_b) == expected


def test_differences_ignore_width_case_and_order():
    a, b = "ＡＢ小区停电，请处理", "请处理：ab小区停水"
    assert [
        [text[slice(*span)] for span in spans]
        for text, spans in zip((a, b), differing_spans(a, b), strict=True)
    ] == [["电"], ["水"]]


def test_shared_phrases_come_out_whole():
    texts = ["禾丰家园停电", "禾丰家园停水", "投诉禾丰家园物业", "路灯坏了"]
    assert shared_phrases(texts, 3) == {"禾丰家园": 3}


def test_boilerplate_is_suggested_but_not_subjects_or_places():
    topics = ["停电", "噪音", "路灯", "漏水", "堵车"]
    texts = [
        f"{opening}{topic}" for opening in ("市民来电反映", "玉米", "槐荫雅苑") for topic in topics
    ]
    assert suggest_boilerplate(texts) == [("市民来电反映", 5)]
