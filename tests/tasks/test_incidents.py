"""Incidents keep their numbers and what the clerk wrote, and get names that can be read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk import api
from matchdesk.store.datasets import Row
from matchdesk.store.groups import IncidentStatus
from matchdesk.tasks.incidents import Incidents, store_groups
from matchdesk.tasks.naming import Naming
from matchdesk.tasks.regrouping import compare_groupings, number_groups
from matchdesk.workflows.groups import describe_group
from tests.support.offices import INCIDENTS, save_tickets, tickets


def rows(*numbers):
    return [Row(number, number, "", []) for number in numbers]


def numbered(groups, last_rows, present):
    found = number_groups([rows(*group) for group in groups], last_rows, present)
    return {number: [row.number for row in own] for number, own in found.items()}


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        api.import_file(project, save_tickets(tmp_path / "1.xlsx", tickets(each=5)))
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        api.refresh_task(project, 1)
        yield project


def remarks(project):
    return {one.number: (one.name, one.note, one.status) for one in api.group_rows(project, 1)}


def test_a_number_goes_with_most_of_its_rows_and_is_never_given_again():
    before = {1: [1, 2, 3, 4, 5], 2: [6, 7], 3: [8, 9]}
    after = numbered([[6, 7, 10, 11], [3, 4, 5], [1, 2]], before, before)
    assert after == {2: [6, 7, 10, 11], 1: [3, 4, 5], 4: [1, 2]}


@given(st.lists(st.integers(2, 4), min_size=2, max_size=5), st.randoms(use_true_random=False))
def test_undoing_a_merge_gives_every_number_back(sizes, chance):
    before = {n: [10 * n + at for at in range(size)] for n, size in enumerate(sizes, 1)}
    one, other, *rest = chance.sample(list(before.values()), len(before))
    merged = numbered([one + other, *rest], before, before)
    assert merged.keys() < before.keys()
    assert numbered([one, other, *rest], before | merged, merged) == before


def test_a_comparison_names_the_incidents_that_would_change():
    present = {1: [1, 2, 3, 4], 2: [5, 6], 3: [7, 8], 4: [9, 10]}
    change = compare_groupings(present, [rows(1, 2), rows(3, 4), rows(5, 6), rows(9, 10, 11)])
    assert change == (4, 4, 10, 9, {1: [2, 2], 3: [], 4: [3]})


def test_a_name_is_the_shared_clause_and_not_the_forms_wording():
    form = "故障现象：{}；处理过程：已派单至{}供电所，等待回访。"
    table = [form.format(f"{name}{n}", n) for name in INCIDENTS for n in range(3)]
    own = [form.format(text, "城东") for text in ("10.5千伏砚北线跳闸", "10.5千伏砚北线又跳闸了")]
    assert Naming(table + own).name(own) == "10.5千伏砚北线跳闸"


@pytest.mark.parametrize("text", ["无", "？？", "停" * 500, "one two"])
def test_any_text_gives_a_short_name(text):
    assert 0 < len(Naming([text]).name([text, text])) <= 31


def test_key_words_name_the_incident(project):
    assert {group.key_words[0] for group in api.group_rows(project, 1)} == set(INCIDENTS)


def test_remarks_survive_an_append_a_regrouping_and_a_backup(project, tmp_path):
    describe_group(project, 1, 3, name="我们的叫法", note="周五回访", status=IncidentStatus.CLOSED)
    held = {row.number for row in Incidents(project, 1).group(3).rows}
    api.append_file(project, 1, save_tickets(tmp_path / "2.xlsx", tickets(4, 2, 100)))
    api.set_rules(project, 1, same_column="区县")
    assert remarks(project)[3] == ("我们的叫法", "周五回访", IncidentStatus.CLOSED)
    group = Incidents(project, 1).group(3)
    assert (held < {row.number for row in group.rows}, group.came_back) == (True, True)
    describe_group(project, 1, 3, status=IncidentStatus.CLOSED)
    assert not Incidents(project, 1).group(3).came_back

    before = remarks(project)
    api.back_up(project)
    api.undo(project, describe_group(project, 1, 3, name="别的"))
    assert remarks(project) == before
    describe_group(project, 1, 3, name="别的")
    project.close()
    with api.restore_project(project.folder, api.list_backups(project.folder)[0]) as restored:
        assert remarks(restored) == before


def test_remarks_stay_in_view_when_their_incident_is_merged_or_falls_apart(project):
    groups = {group.number: group.rows for group in api.group_rows(project, 1)}
    describe_group(project, 1, 2, name="乙", note="已派单")
    describe_group(project, 1, 3, name="丙")
    store_groups(project, 1, [groups[1] + groups[2]])
    now = Incidents(project, 1)
    assert [(one.number, now.name(one.number), len(one.members)) for one in now.find()] == [
        (1, "乙", 10),
        (3, "丙", 0),
    ]
    assert now.group(1).note == "Includes group 2: 乙 / To do / 已派单."
    store_groups(project, 1, list(groups.values())[::-1])
    assert {one.number: one.rows for one in Incidents(project, 1).groups()} == groups


def test_erasing_a_row_takes_the_words_on_its_own_incident_only(project):
    row = Incidents(project, 1).group(2).rows[0]
    edit = describe_group(project, 1, 2, name="张三家", note="张三", status=IncidentStatus.CLOSED)
    describe_group(project, 1, 3, name="丙", note="已派单")
    api.erase_rows(project, 1, [row.number])
    with pytest.raises(api.UserError, match="erased since"):
        api.undo(project, edit)
    after = remarks(project)
    assert "张三" not in after[2][0]
    assert (after[2][1:], after[3][:2]) == (("", IncidentStatus.CLOSED), ("丙", "已派单"))


def test_an_unknown_group_is_refused(project):
    with pytest.raises(api.UserError, match="no group 99"):
        describe_group(project, 1, 99, name="无")
