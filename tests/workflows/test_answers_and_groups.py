import pytest

from matchdesk import api
from matchdesk.store.datasets import Dataset, Row
from matchdesk.tasks.library import LibraryEntry, entry_cells
from matchdesk.workflows.answers import edit_entry
from tests.support import offices
from tests.support.offices import read_csv, save_csv


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        yield project


def imported(project, rows):
    return api.import_file(project, save_csv(project.folder.parent / "a.csv", rows)).dataset_id


def answers(project):
    path = project.folder.parent / "out.csv"
    api.export_own_sheet(project, 1, path)
    return [row["Matched: 答案"] for row in read_csv(path)]


def test_an_accepted_answer_holds_though_the_search_never_proposed_it(project):
    library = [
        ["问题", "答案"],
        *([f"玉米第{n}次追肥", "尿素"] for n in range(12)),
        ["苞谷咋上粪", "穴施"],
    ]
    tables = imported(project, [["问题"], ["玉米如何追肥"]]), imported(project, library)
    api.create_task(project, api.TaskKind.ANSWERS, *tables)
    api.label_pair(project, 1, "玉米如何追肥", "苞谷咋上粪", api.Verdict.SAME)
    assert answers(project) == ["穴施"]
    assert api.unanswered(project, 1) == []


def test_of_repeated_questions_the_last_answered_one_shows(project):
    library = [["问题", "答案"], *(["小猪拉稀怎么办", answer] for answer in ("旧办法", "补液", ""))]
    tables = imported(project, [["问题"], ["小猪拉稀怎么办啊"]]), imported(project, library)
    api.create_task(project, api.TaskKind.ANSWERS, *tables)
    assert answers(project) == ["补液"]


def test_editing_one_of_repeated_questions_changes_the_answer_that_shows(project):
    library = [["问题", "答案"], *(["小猪拉稀怎么办", answer] for answer in ("旧办法", "补液"))]
    tables = imported(project, [["问题"], ["小猪拉稀怎么办啊"]]), imported(project, library)
    api.create_task(project, api.TaskKind.ANSWERS, *tables)
    first = api.list_rows(project, tables[1])[0]
    edit = edit_entry(project, 1, first, LibraryEntry(first.text, (), "请兽医"))
    assert answers(project) == ["请兽医"]
    api.undo(project, edit)
    assert answers(project) == ["补液"]
    with pytest.raises(api.UserError, match="needs a question"):
        edit_entry(project, 1, first, LibraryEntry("", (), "请兽医"))


def test_wordings_go_back_into_the_columns_that_the_library_has():
    roles = api.Roles(("问",), answer="答", wordings=("甲", "乙"))
    library = Dataset(1, "库", ["问", "甲", "乙", "答"], roles, api.ReadOptions())
    row = Row(1, 1, "一", ["一", "二；三", "", "好"])
    entry = LibraryEntry.of(library, row)
    assert entry_cells(library, entry._replace(answer="行"), row) == ["一", "二；三", "", "行"]
    more = entry._replace(wordings=(*entry.wordings, "四"))
    assert entry_cells(library, more, row) == ["一", "二", "三\n四", "好"]


def test_a_library_cannot_answer_itself(project):
    library = imported(project, offices.LIBRARY)
    with pytest.raises(api.UserError, match="two tables"):
        api.create_task(project, api.TaskKind.ANSWERS, library, library)


def test_merging_groups_overrules_a_rule(project):
    rows = [
        [f"2026-11-{day}", f"鹿鸣苑小区三号楼整栋楼从早上起一直停电{end}"]
        for day, ends in (("01", "了啊呀"), ("20", "吗吧呢"))
        for end in ends
    ]
    api.create_task(project, api.TaskKind.DUPLICATES, imported(project, [["日期", "内容"], *rows]))
    api.set_rules(project, 1, within_days=7)
    groups = api.group_rows(project, 1)
    assert [len(group.rows) for group in groups] == [3, 3]
    api.join_rows(project, 1, [row for group in groups for row in group.rows])
    assert [len(group.rows) for group in api.group_rows(project, 1)] == [6]


def test_one_of_two_identical_rows_cannot_be_taken_out(project):
    table = imported(project, [["内容"], ["家里停电了"], ["家里停电了"], ["家里停电了啊"]])
    api.create_task(project, api.TaskKind.DUPLICATES, table)
    (group,) = api.group_rows(project, 1)
    with pytest.raises(api.UserError, match="exactly the same text"):
        api.split_rows(project, 1, group, [api.list_rows(project, table)[1]])
    assert api.list_labels(project, 1) == []
