from matchdesk.labelling.questions import is_drawn, rows_to_ask
from tests.support.matching import TEXTS, link


def test_an_entry_that_many_rows_point_to_is_asked_about_first():
    crowd = [f"{text[:2]}{at}退款要几天" for at, text in enumerate(TEXTS[:12])]
    loners = ["密码忘了", "发票咋开", "运费谁出", "地址写错", "会员到期", "积分过期"]
    library = ["退款要多久", *(f"{text[:2]}相关问题" for text in loners)]
    rows = [*loners, *crowd]
    asked = [rows[at] for at in rows_to_ask(link(rows, library)) if not is_drawn(rows[at])]
    assert set(asked[:6]) <= set(crowd)
