"""Held-out labels, and labels from colleagues."""

import pytest
from openpyxl import load_workbook

from matchdesk import api
from matchdesk.preferences import change_preferences
from matchdesk.store.labels import Label, random_sample_keys
from matchdesk.text.wordlists import format_lists, parse_lists
from matchdesk.workflows.words import read_list
from tests.support.offices import save_csv, save_tickets

SAME, DIFFERENT = api.Verdict.SAME, api.Verdict.DIFFERENT


def new_project(folder):
    project = api.create_project(folder)
    api.import_file(project, save_tickets(folder.with_suffix(".xlsx")))
    api.create_task(project, api.TaskKind.DUPLICATES, 1)
    return project


@pytest.fixture
def project(tmp_path):
    with new_project(tmp_path / "ours") as project:
        yield project


def give(project, pairs, source):
    api.import_labels(
        project, 1, [Label(a, b, api.Verdict.of(same), source=source) for a, b, same in pairs]
    )


def test_a_batch_comes_back_sorted_partly_filled_and_respaced(project, tmp_path):
    api.find_matches(project, 1)
    path = tmp_path / "batch.xlsx"
    assert api.export_batch(project, 1, path, 20, "小李") == 20
    book = load_workbook(path)
    sheet = book.worksheets[0]
    assert sheet.data_validations.dataValidation
    rows = sorted(list(row) for row in sheet.iter_rows(min_row=2, values_only=True))
    answers = ["Same", "不同", "拿不准"] * 6 + [None] * 2
    for at, (row, answer) in enumerate(zip(rows, answers, strict=True), 2):
        for column, value in enumerate([f" {row[0][:2]} {row[0][2:]}", row[1], answer], 1):
            sheet.cell(at, column).value = value
    book.save(path)

    incoming = api.read_label_file(project, 1, api.read_table(path))
    assert (incoming.blank, incoming.bad_rows, incoming.strangers) == (2, [], [])
    api.import_labels(project, 1, incoming.labels)
    labels = api.list_labels(project, 1)
    assert [label.pair for label in labels] == [tuple(row[:2]) for row in rows[:18]]
    assert [label.verdict for label in labels] == list(api.Verdict) * 6
    assert {label.who for label in labels} == {"小李"}
    assert 2 <= len(random_sample_keys(project, 1)) <= 4


def test_exported_labels_import_again_with_their_notes(project, tmp_path):
    api.label_pair(project, 1, "=今天停电", "家里没电了", SAME, "问过物业")
    api.export_labels(project, 1, tmp_path / "labels.xlsx")
    (label,) = api.read_label_file(project, 1, api.read_table(tmp_path / "labels.xlsx")).labels
    assert (label.pair, label.verdict, label.note) == (
        ("=今天停电", "家里没电了"),
        SAME,
        "问过物业",
    )


def test_merging_overwrites_nothing_even_from_a_clerk_of_the_same_name(project, tmp_path):
    change_preferences(clerk="admin")
    api.label_pair(project, 1, "甲", "乙", SAME)
    with new_project(tmp_path / "theirs") as other:
        api.label_pair(other, 1, "乙", "甲", DIFFERENT)
        api.label_pair(other, 1, "丙", "丁", SAME)
        api.label_pair(other, 1, "戊", "己", SAME)
        api.label_pair(other, 1, "戊", "己", None)
        assert api.merge_labels(project, 1, other, 1).count == 1
        assert api.merge_labels(project, 1, other, 1).after == []
    assert [(one.verdict, one.who) for one in api.list_labels(project, 1)] == [
        (SAME, "admin"),
        (SAME, "admin (theirs)"),
    ]
    assert len(api.conflicts(project, 1)) == 1
    api.label_pair(project, 1, "甲", "乙", SAME)
    assert api.conflicts(project, 1) == []


def test_word_lists_are_read_as_people_type_and_save_them(tmp_path):
    saved = save_csv(
        tmp_path / "words.csv", [["标准词", "同义词"], ["玉米", "苞米"], ["洋芋", "土豆"]]
    )
    words = parse_lists(
        "早疫病、一网通办\n\n", read_list(saved) + "\n土豆＝马铃薯", "咨询 谢谢", " 市民来电，反映 "
    )
    assert words == api.WordLists(
        ("早疫病", "一网通办"),
        (("玉米", "苞米"), ("洋芋", "土豆", "马铃薯")),
        ("咨询", "谢谢"),
        ("市民来电，反映",),
    )
    assert parse_lists(*format_lists(words)) == words


def test_two_colleagues_get_different_pairs(project, tmp_path):
    api.find_matches(project, 1)
    batches = []
    for who in "甲乙":
        api.export_batch(project, 1, tmp_path / f"{who}.xlsx", 20, who)
        batches.append({tuple(row[:2]) for row in api.read_table(tmp_path / f"{who}.xlsx").rows})
    assert len(batches[0] | batches[1]) == 40


def test_an_old_export_does_not_undo_a_later_correction(project, tmp_path):
    api.import_labels(
        project,
        1,
        [Label("今天停电", "家里没电", SAME, who="小王", at="2020-01-01T08:00:00+08:00")],
    )
    api.export_labels(project, 1, tmp_path / "old.xlsx")
    change_preferences(clerk="小王")
    api.label_pair(project, 1, "今天停电", "家里没电", DIFFERENT)
    old = api.read_label_file(project, 1, api.read_table(tmp_path / "old.xlsx"))
    assert api.import_labels(project, 1, old.labels).count == 0


def test_undoing_an_import_takes_its_second_opinions_back_too(project):
    api.label_pair(project, 1, "甲", "乙", SAME)
    undone = api.undo(
        project, api.import_labels(project, 1, [Label("甲", "乙", DIFFERENT, who="小王")])
    )
    assert (api.conflicts(project, 1), api.agreement(project, 1)) == ([], [])
    api.undo(project, undone)
    assert len(api.conflicts(project, 1)) == 1


@pytest.mark.parametrize(
    "line", ["玉米：苞米", "玉米-苞米", "玉米（苞米）", "玉米→苞米", "玉米 / 苞米"]
)
def test_synonyms_in_their_usual_spellings(line):
    assert parse_lists("A/B相", line, "", "") == api.WordLists(("A/B相",), (("玉米", "苞米"),))
