"""An office that is told to delete a citizen's data must be able to say that it is gone."""

import pytest

from matchdesk import api
from matchdesk.store.backups import is_purge_due
from matchdesk.store.erasing import erased_texts, rowless_texts
from matchdesk.store.labels import Label
from matchdesk.store.models import add_run, set_run_examples
from matchdesk.store.tasks import read_state, write_state
from matchdesk.tables.labelled import guess_pair_columns
from matchdesk.workflows.answers import use_answer
from matchdesk.workflows.erasing import erase_texts
from matchdesk.workflows.groups import describe_group
from matchdesk.workflows.importing import task_for_pairs
from tests.support.offices import COLUMNS, save_csv, tickets

SECRET = "赵六家欠费被停电，电话13800000000"
ROWS = [*tickets(each=2), ["00099", "2026-11-01", "青岚区", "投诉", SECRET]]
OTHER = ROWS[0][4]


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        project.db.value("PRAGMA secure_delete = OFF")  # as most builds of SQLite have it
        api.import_file(project, save_csv(tmp_path / "1.csv", [COLUMNS, *ROWS]))
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        yield project


def traces(project, words="赵六"):
    files = filter(lambda path: path.is_file(), project.folder.rglob("*"))
    return [file.name for file in files if words.encode() in file.read_bytes()]


def append(project, rows, columns=COLUMNS, **options):
    file = save_csv(project.folder.parent / "later.csv", [columns, *rows])
    return api.append_file(project, 1, file, **options)


def test_an_erased_row_leaves_no_trace(project):
    api.label_pair(project, 1, SECRET, OTHER, api.Verdict.SAME)
    api.label_pair(project, 1, f"来电：{SECRET}", OTHER, api.Verdict.SAME)
    api.label_pair(project, 1, ROWS[1][4], OTHER, api.Verdict.SAME, f"青岚区，同 {SECRET}")
    api.give_types(project, 1, {SECRET: "投诉"})
    write_state(project, 1, "anything", {"pairs": [[OTHER, SECRET]]})
    api.group_rows(project, 1)
    api.back_up(project)
    assert traces(project)
    api.erase_rows(project, 1, [len(ROWS)])
    assert (traces(project), read_state(project, 1, "anything")) == ([], None)
    assert [label.note for label in api.list_labels(project, 1)] == ["青岚区，同 …"]
    grouped = [row.number for group in api.group_rows(project, 1) for row in group.rows]
    assert 0 < max(grouped) < len(ROWS)
    assert erased_texts(project, [SECRET, OTHER]) == {SECRET}


def test_calls_incidents_changed_cells_and_another_tasks_training_are_erased_too(project, tmp_path):
    use_answer(project, 1, f"有人问：{SECRET}", api.list_rows(project, 1)[0])
    describe_group(project, 1, api.group_rows(project, 1)[0].number, name=f"同{SECRET}")
    for state in ("赵六已缴费", "办结"):
        append(project, [[*ROWS[-1][:3], state, SECRET]])
    other = api.import_file(project, save_csv(tmp_path / "2.csv", [COLUMNS, *tickets(3, 2)]))
    task = api.create_task(project, api.TaskKind.DUPLICATES, other.dataset_id)
    set_run_examples(project, add_run(project, task.id, {}), [[SECRET, OTHER, True]], [])
    api.erase_rows(project, 1, [len(ROWS)])
    assert (traces(project), api.group_rows(project, 1)[0].name) == ([], "同…")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_no_undo_and_no_old_file_brings_an_erased_label_or_note_back(project, tmp_path, suffix):
    edits = [
        api.label_pair(project, 1, text, OTHER, api.Verdict.SAME, note)
        for text, note in ((SECRET, ""), (f"来电：{SECRET}", ""), (ROWS[1][4], f"同 {SECRET}"))
    ]
    api.export_labels(project, 1, file := (tmp_path / "labels").with_suffix(suffix))
    undone = [api.undo(project, edit) for edit in edits]
    api.erase_rows(project, 1, [len(ROWS)])
    for edit in undone:
        api.undo(project, edit)
    old = api.read_table(file)
    api.import_labels(project, 1, api.read_label_file(project, 1, old).labels)
    api.import_labels(project, 1, [Label(SECRET.replace("，", ", "), OTHER, api.Verdict.SAME)])
    task = task_for_pairs(project, old, guess_pair_columns(old))
    api.import_labels(project, task.id, api.read_label_file(project, task.id, old).labels)
    assert traces(project) == []
    for task_id in (1, task.id):
        assert [label.pair for label in api.list_labels(project, task_id)] == [(ROWS[1][4], OTHER)]


def test_a_callers_question_can_be_erased_though_it_is_in_no_table(project):
    edit = use_answer(project, 1, asked := "李四问停电补偿", api.list_rows(project, 1)[0])
    api.back_up(project)
    assert rowless_texts(project) == [asked]
    erase_texts(project, [asked])
    api.undo(project, api.undo(project, edit))
    assert (traces(project, "李四"), len(api.list_rows(project, 1))) == ([], len(ROWS))


def test_an_erased_import_cannot_be_brought_back(project):
    api.erase_import(project, 1, 1)
    with pytest.raises(api.UserError, match="no longer in the project"):
        api.set_import_removed(project, 1, False)


def test_a_new_table_is_covered_by_the_names_of_its_columns(project):
    project.db.run("CREATE TABLE more (lead_row_id INTEGER, text TEXT, note TEXT)")
    records = [(len(ROWS), "", "赵六"), (1, SECRET, ""), (1, OTHER, "见 00099")]
    project.db.run_each("INSERT INTO more VALUES (?, ?, ?)", records)
    api.erase_rows(project, 1, [len(ROWS)])
    assert project.db.all("SELECT * FROM more") == [(1, OTHER, "见 …")]


def test_erasing_an_import_spares_rows_that_another_holds(project):
    append(project, ROWS[:3])
    assert api.erase_import(project, 1, 1) == []
    assert traces(project) == []
    assert [row.cells for row in api.list_rows(project, 1)] == ROWS[:3]


def test_erasing_an_import_erases_the_cells_and_columns_that_it_brought(project):
    append(project, [[*ROWS[0][:3], "李四的", OTHER, "李四"]], [*COLUMNS, "来电人"])
    append(project, ROWS[:1])
    api.erase_import(project, 1, 2)
    assert (traces(project, "李四"), api.list_datasets(project)[0].columns) == ([], COLUMNS)


def test_files_that_no_record_names_are_erased_too(project):
    for name in ("originals/0123456789ab-1.csv", "models/0123456789ab/words.json", "runs/7/a"):
        (file := project.folder / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(SECRET, encoding="utf-8")
    (theirs := project.folder / "models" / "说明.txt").touch()
    api.erase_rows(project, 1, [len(ROWS)])
    assert (traces(project), theirs.exists()) == ([], True)


def test_opening_clears_the_model_of_a_killed_training_but_nothing_that_a_backup_names(project):
    api.back_up(project)
    append(project, tickets(day=2, first_id=200))
    (killed := project.subfolder("models") / "0123456789ab").mkdir()
    project.close()
    with api.restore_project(project.folder, api.list_backups(project.folder)[0]) as restored:
        assert (killed.exists(), len(list(restored.folder.glob("originals/*")))) == (False, 2)


def test_an_erasure_that_the_disk_cuts_short_says_so_and_ends_at_the_next_opening(
    project, monkeypatch
):
    def full(_):
        raise api.UserError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(type(project.db), "compact", full)
        with pytest.raises(api.UserError, match=r"not finished.*disk is full"):
            api.erase_rows(project, 1, [len(ROWS)])
    assert is_purge_due(project)
    project.close()
    with api.open_project(project.folder) as again:
        assert (traces(again), is_purge_due(again)) == ([], False)


@pytest.mark.parametrize("roles", [("工单编号", "受理时间"), (None, "受理时间"), (None, None)])
def test_tomorrows_export_does_not_bring_an_erased_row_back(tmp_path, roles):
    with api.create_project(tmp_path / "p") as project:
        first = save_csv(tmp_path / "1.csv", [COLUMNS, *ROWS])
        api.import_file(project, first, api.Roles(("工单内容",), roles[0], date=roles[1]))
        api.erase_rows(project, 1, [len(ROWS)])
        done = append(project, [*ROWS[:-1], [*ROWS[-1][:3], "已办结", SECRET], *tickets(1, 2, 200)])
        assert (done.added, done.erased, traces(project)) == (8, 1, [])
        assert "erased before: 1" in done.describe()
        assert append(project, ROWS, with_erased=True).added == 1


def test_another_caller_with_the_same_words_is_not_kept_out(project):
    api.erase_rows(project, 1, [len(ROWS)])
    done = append(project, [ROWS[-1], ["00100", *ROWS[-1][1:]]])
    assert (done.added, done.erased, erased_texts(project, [SECRET])) == (1, 1, set())


def test_another_tables_groups_stay(project, tmp_path):
    other = api.import_file(project, save_csv(tmp_path / "2.csv", [COLUMNS, *tickets(3, 2)]))
    task = api.create_task(project, api.TaskKind.DUPLICATES, other.dataset_id)
    api.refresh_task(project, task.id)
    before = [result.group for result in api.list_results(project, task.id)]
    api.erase_rows(project, 1, [len(ROWS)])
    assert any(before)
    assert [result.group for result in api.list_results(project, task.id)] == before
