import pytest

from matchdesk.matching.records import Record, read_records
from matchdesk.matching.verdicts import Band
from matchdesk.tables.columns import Roles
from tests.support.matching import TEXTS, bands, link, matches

OTHERS = ["怎么开发票", "运费怎么算", "可以货到付款吗"]
REFUND = "退款在三个工作日内原路退回到付款账户。"


def test_wordings_count_wherever_the_library_keeps_them():
    asked, others = ["钱啥时候到账"], [[one, "", "", one + "见说明"] for one in OTHERS]
    layouts = {
        "one cell": [["退款要多久", "几天退回\n钱啥时候到账", "", REFUND]],
        "columns": [["退款要多久", "几天退回", "钱啥时候到账", REFUND]],
        "rows": [["退款要多久", "钱啥时候到账", "", ""], ["退款要多久", "几天退回", "", REFUND]],
        "one answer": [["退款要多久", "", "", REFUND], ["钱啥时候到账", "", "", REFUND]],
    }
    roles = Roles(("问",), answer="答", wordings=("甲", "乙"))
    for layout, rows in layouts.items():
        library = read_records(["问", "甲", "乙", "答"], roles, others + rows)
        linkage = link(asked, library)
        found = matches(linkage)[0]
        assert (library[found[0]].answer, bands(linkage)[0]) == (REFUND, Band.SAME), layout
        assert len(found) == 4, layout


def test_an_entry_with_many_wordings_does_not_attract_everything():
    topics = ["会员", "积分", "优惠券", "订单", "地址", "手机号", "头像", "昵称", "银行卡", "邮箱"]
    wide = Record(("账户设置",), wordings=tuple(f"{one}怎么修改" for one in topics))
    assert matches(link(["密码怎么修改啊"], [wide, "怎么修改登录密码", *OTHERS]))[0][0] == 1


def test_the_answer_is_evidence_too():
    library = [
        Record(("叶子有问题",), answer="多半是缺水，浇透即可。"),
        Record(("叶子有毛病",), answer="白粉病要喷三唑酮。"),
    ]
    assert matches(link(["叶子得了白粉病"], library))[0] == [1, 0]


def test_a_matched_question_becomes_a_wording_of_its_entry():
    asked, library = ["钱啥时候到账", "请问钱啥时候到账呢"], ["退款要多久", "啥时候发货", *OTHERS]
    assert matches(link(asked, library))[1][0] == 1
    assert matches(link(asked, library, [(asked[0], library[0], True)]))[1][0] == 0
    assert matches(link(asked[1:], library, [(asked[0], library[0], True)]))[0][0] == 0


def test_a_refusal_counts_against_near_copies_of_the_question():
    asked, library = ["啥时候退款", "啥时候退款呀"], ["啥时候发货", *OTHERS]
    before, after = (
        link(asked, library, labels).hits()[1][0]
        for labels in ([], [(asked[0], library[0], False)])
    )
    assert after[0] == before[0]
    assert after[1] < before[1] / 2


def test_two_entries_that_fit_equally_are_left_to_the_clerk():
    asked = ["银行卡怎么挂失"]
    assert bands(link(asked, ["我的银行卡怎么挂失", *OTHERS]))[0] is Band.SAME
    assert (
        bands(link(asked, ["境内银行卡怎么挂失", "境外银行卡怎么挂失", *OTHERS]))[0] is Band.CHECK
    )


@pytest.mark.parametrize("others", [0, 2])
def test_a_small_library_is_not_sure_of_a_shared_turn_of_phrase(others):
    library = ["小猪拉稀怎么办", "玉米什么时候追肥", "土豆早疫病有哪些症状"][: 1 + others]
    found = bands(link(["蜜蜂冬天怎么办", "小猪拉稀怎么办啊"], library))
    assert [found[at] is Band.SAME for at in (0, 1)] == [False, True]


def test_a_log_of_past_questions_is_known_for_one_before_any_is_asked():
    log = [
        f"{text}{ending}" for text in TEXTS[::6] for ending in ("怎么办", "怎么办啊", "怎么办呢")
    ]
    assert [link([], library).search.redundancy for library in (log, TEXTS[::6])] == [1, 0]


def test_picking_one_answer_counts_as_much_as_turning_all_down():
    """A pick labels one pair and "no match" several, and the picks must not go unheard."""
    log = [
        f"{text}{ending}" for text in TEXTS[::6] for ending in ("怎么办", "怎么办啊", "怎么办呢")
    ]
    asked = [text for at, text in enumerate(TEXTS) if at % 6]
    found = matches(link(asked, log))
    picks = [(text, log[found[at][0]], True) for at, text in enumerate(asked)]
    assert link(asked, log, picks).weights.alone[0] < link(asked, log).weights.alone[0]
