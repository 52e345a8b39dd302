import pytest

from matchdesk.errors import UserError
from matchdesk.tables.labelled import (
    BadReason,
    BadRow,
    PairColumns,
    describe_bad_rows,
    guess_pair_columns,
    holds_pairs,
    parse_label,
    read_labelled_pairs,
    read_labelled_texts,
    read_pairs,
    unify_categories,
)
from tests.support.spreadsheets import HEADER, TICKETS, table_of

PAIRS = [
    ("玉米叶子发黄怎么办", "苞米叶子黄了咋治", True),
    ("小麦什么时候浇水", "拖拉机多久换一次机油", False),
    ("电费在哪里交", "怎么缴纳电费", True),
]
LABELS = [
    *[("1", "0"), ("1.0", "0.0"), ("１", "０"), ("是", "否"), ("相似", "不相似"), ("相同", "不同")],
    *[("TRUE", "false"), ("√", "×"), ("✔️", "✗"), ("Yes", "No"), ("Same", "Different")],
]


@pytest.mark.parametrize(("yes", "no"), LABELS)
@pytest.mark.parametrize(
    "header", [[], ["text_a", "text_b", "label"], ["问题一", "问题二", "是否相似"]]
)
def test_pair_files_read_alike(header, yes, no):
    table = table_of([header, *([a, b, yes if same else no] for a, b, same in PAIRS)])
    assert holds_pairs(table)
    assert read_labelled_pairs(table, guess_pair_columns(table)) == (PAIRS, [])


@pytest.mark.parametrize("text", ["", "2", "-1", "0.5", "10", "不确定", "也许是"])
def test_other_words_are_no_label(text):
    assert parse_label(text) is None


def test_the_pair_is_found_among_other_columns():
    header = ["序号", "label", "备注", "sentence2", "sentence1"]
    rows = [[n % 2, int(same), TICKETS[n][3], b, a] for n, (a, b, same) in enumerate(PAIRS)]
    table = table_of([header, *rows])
    assert guess_pair_columns(table) == PairColumns("sentence1", "sentence2", "label")
    assert guess_pair_columns(table, "备 注", "SENTENCE1", "序号") == PairColumns(
        "备注", "sentence1", "序号"
    )


def test_pairs_need_no_label_until_they_are_read_as_labelled():
    table = table_of([["text_a", "text_b"], ["停电了", ""], *(pair[:2] for pair in PAIRS)])
    columns = guess_pair_columns(table)
    assert read_pairs(table, columns) == [("停电了", ""), *(pair[:2] for pair in PAIRS)]
    with pytest.raises(UserError, match="no column of labels"):
        read_labelled_pairs(table, columns)


def test_named_pairs_may_be_anything():
    table = table_of([["text_a", "text_b", "label"], ["10", "", "1"], ["35", "", "0"]])
    assert guess_pair_columns(table) == PairColumns("text_a", "text_b", "label")


def test_one_text_is_no_pair():
    with pytest.raises(UserError, match="needs two columns of text"):
        guess_pair_columns(table_of([["内容", "标签"], ["停电了", 1]]))


def test_rows_that_cannot_be_used_are_named():
    rows = [["停电了", "没电了", "也许"], ["停电了", "", "1"], ["停电了", "灯不亮", ""], PAIRS[0]]
    table = table_of([["标注结果表"], ["text_a", "text_b", "label"], *rows])
    pairs, bad = read_labelled_pairs(table, guess_pair_columns(table))
    assert pairs == PAIRS[:1]
    assert bad == [
        BadRow(1, 3, BadReason.UNKNOWN_LABEL, "也许"),
        BadRow(2, 4, BadReason.EMPTY_TEXT, ""),
        BadRow(3, 5, BadReason.MISSING_LABEL, ""),
    ]
    assert describe_bad_rows(bad) == (
        "Rows that cannot be used: 3; a text is empty (row 4); no label (row 5); "
        "the label is not one of 1/0, yes/no or same/different (row 3 “也许”)."
    )


@pytest.mark.parametrize("header", [[], ["text", "category"], ["标题", "label"], ["反映", "归口"]])
def test_category_files_read_alike(header):
    examples = [(row[3], row[2]) for row in TICKETS]
    table = table_of([header, *examples])
    assert not holds_pairs(table)
    assert read_labelled_texts(table) == (examples, [])


def test_tickets_with_a_yes_no_column_are_not_pairs():
    rows = [[*row, "是"] for row in TICKETS] + [["00128", "", "", "路灯不亮", "否"]]
    table = table_of([[*HEADER, "是否办结"], *rows])
    assert not holds_pairs(table)
    examples, bad = read_labelled_texts(table)
    assert examples == [(row[3], row[2]) for row in TICKETS]
    assert bad == [BadRow(6, 7, BadReason.MISSING_CATEGORY, "")]


def test_texts_without_types_are_refused():
    with pytest.raises(UserError, match="a column of types"):
        read_labelled_texts(table_of([["内容"], ["停电了"]]))


def test_types_take_their_commonest_spelling():
    unified = unify_categories(["１０KV 故障", "10kV故障", "10kV故障", "电费", "3", "3.0"])
    assert unified["１０KV 故障"] == "10kV故障"
    assert set(unified.values()) == {"10kV故障", "电费", "3"}
