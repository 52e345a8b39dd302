"""What makes rows alike, with no labels."""

import random

import pytest

from matchdesk.matching.records import Record, read_records
from matchdesk.matching.verdicts import Band
from matchdesk.tables.columns import Roles
from tests.support.matching import TEXTS, bands, link, matches

FAULTS = ["门禁刷不开", "电梯困人了", "水管爆裂漏水", "楼道灯不亮", "车库道闸卡住", "监控没有画面"]
ROOMS = ["东门", "会所", "地库"]


@pytest.mark.parametrize(
    "empty", ["无", " / ", "NULL", "测试", "ＴＥＳＴ1", "暂无。", "详见附件", "#N/A", ""]
)
def test_a_placeholder_matches_nothing(empty):
    linkage = link([empty, "小区停电", empty, "小区停电"])
    assert matches(linkage) == {1: [3], 3: [1]}
    assert linkage.groups() == [[1, 3]]


def test_short_texts_that_say_something_are_no_placeholders():
    assert matches(link(["无水", "无水", "测试仪坏了", "测试仪坏了"])).keys() == {0, 1, 2, 3}


def test_the_labels_of_a_form_change_nothing():
    plain = [room + fault + end for fault in FAULTS for room in ROOMS for end in ("", "请修")]
    form = "报修内容：{}；办理情况：物业已派师傅上门查看并处理完毕，业主表示认可；回访：满意"
    in_form = link([form.format(text) for text in plain]).groups()
    assert in_form
    assert all(len({at // 6 for at in group}) == 1 for group in in_form)


def test_a_long_common_opening_makes_no_rows_alike():
    opening = "同志辛苦了，本人很少写信，思来想去还是写下来，盼望得到答复，情况如下："
    effects = [
        "住户只好等别人进出时跟着",
        "上月有位孕妇被关了一个钟头",
        "一楼几家的地板全都泡烂",
        "夜里老人摸黑上下摔过跤",
    ]
    matters = [fault + effect for fault, effect in zip(FAULTS, effects, strict=False)]
    found = matches(link([*(opening + one for one in matters), *FAULTS[:4], *TEXTS]))
    assert [found[row][0] for row in range(4)] == [4, 5, 6, 7]


def test_a_complaint_that_neighbours_copy_is_still_one_incident():
    copied = (
        "禾丰家园小区西侧的搅拌站日夜生产，粉尘落满阳台，孩子咳嗽不止，多次向物业反映都没有结果。"
    )
    own = [
        "我母亲八十岁了整夜睡不着觉快撑不住",
        "本人上夜班白天根本没办法休息一会儿",
        "窗户半年没敢打开过衣服也没地方晾晒",
    ]
    assert [0, 1, 2] in map(sorted, link([*(copied + one for one in own), *TEXTS[6:]]).groups())


@pytest.mark.parametrize(
    "names",
    [
        [f"{name}河" for name in ("青石", "白鹭", "黄泥", "金竹", "乌龙", "红岩")],
        [f"{number}号楼" for number in ("1", "2", "三", "11", "十二", "25")],
    ],
)
def test_one_complaint_about_many_places_is_many_incidents(names):
    texts = [
        text for name in names for text in (f"{name}污水直排发臭", f"反映{name}污水直排，气味难闻")
    ]
    groups = [sorted(group) for group in link([*texts, *TEXTS]).groups() if min(group) < 12]
    assert sorted(groups) == [[at, at + 1] for at in range(0, 12, 2)]


def test_a_long_details_column_does_not_drown_the_title():
    story = "上周开始就这样了，打过两次电话，对方说会安排，到今天也没见到人，家里老人很不方便"
    rows = [
        Record(("梧桐里燃气管道漏气", story)),
        Record(("梧桐里燃气管漏气", "楼道里全是燃气味，怕出事")),
        Record(("公交站牌倒了", story[:22] + "，希望尽快扶正")),
        *(Record((text, "")) for text in TEXTS),
    ]
    assert matches(link(rows))[0][0] == 1


def test_details_that_every_caller_words_anew_cost_no_verdict():
    chance = random.Random(0)
    stories = ["".join(chr(chance.randrange(0x5000, 0x5400)) for _ in range(80)) for _ in TEXTS]
    titles = [*TEXTS[:24], *TEXTS[24::6]]
    alone, detailed = link(titles), link(list(map(Record, zip(titles, stories, strict=False))))
    for linkage in (alone, detailed):
        assert [band is Band.SAME for band in linkage.bands] == [True] * 24 + [False] * 4


def test_what_details_name_in_passing_keeps_no_rows_apart():
    rows = [
        Record(("梧桐花园燃气管道漏气", "我住3栋，楼道里全是燃气味")),
        Record(("梧桐花园燃气管漏气", "我住5栋，楼道里全是燃气味")),
        Record(("电梯坏了", "3栋的电梯停运两天了")),
        Record(("电梯坏了", "5栋的电梯停运两天了")),
    ]
    found = bands(link([*rows, *(Record((text, "")) for text in TEXTS)]))
    assert (found[0], found[2]) == (Band.SAME, Band.CHECK)


def test_a_shared_name_counts_for_more_than_a_shared_phrase():
    rows = ["麓谷林语施工严重干扰休息", "便利店招牌严重干扰休息", "麓谷林语夜里施工"]
    assert matches(link([*rows, *TEXTS]))[0][0] == 2


def test_of_two_equal_candidates_the_nearer_in_time_comes_first():
    rows = [
        Record(("梧桐里停水",), 100),
        Record(("梧桐里停水啦",), 400),
        Record(("梧桐里停水呀",), 101),
    ]
    assert matches(link(rows))[0] == [2, 1]
    assert matches(link([rows[0]._replace(day=399), *rows[1:]]))[0] == [1, 2]


def test_the_same_words_from_another_district_are_left_to_the_clerk():
    cells = [["家里停电了", "东区"], ["家里停电了", "西区"], ["家里停电了", " 东区"]]
    linkage = link(read_records(["内容", "所属区县"], Roles(("内容",)), cells))
    assert linkage.groups() == [[0, 2]]
    assert bands(linkage) == {0: Band.SAME, 1: Band.CHECK, 2: Band.SAME}
