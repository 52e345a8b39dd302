"""A program written for 0.1.0. It calls every function, with every argument by keyword.

Do not adapt it to a change: a user's program would not be adapted either.
"""

import shutil
from collections.abc import Mapping
from datetime import date
from enum import Enum
from itertools import pairwise
from pathlib import Path

import pytest

from matchdesk import api as real_api
from tests.released.reading import HERE, PAIRS, load
from tests.support import offices
from tests.support.offices import read_csv, read_workbook, save_csv, save_tickets

RELEASE = HERE / "0.1.0"
SURFACE = load(RELEASE / "surface.json")
DOCUMENTS = HERE.parents[1] / "resources" / "samples" / "documents"
SMALL = {"vector_size": 8, "lstm_units": 4, "filters": 4, "epochs": 1}


class Caller:
    """`matchdesk.api`, but each call gets the released defaults, and its result is read through."""

    def __init__(self):
        self.called = set()

    def __getattr__(self, name):
        function, released = getattr(real_api, name), SURFACE["names"][name]
        if isinstance(function, type):
            return function

        def call(*given, **named):
            named |= dict(zip(released["$order"], given, strict=False))
            for key, argument in released["arguments"].items():
                if key == "job":
                    named.setdefault(key, real_api.Job())
                elif "default" in argument and not isinstance(argument["default"], dict):
                    named.setdefault(key, argument["default"])
            result = function(**named)
            self.called.add(name)
            read_through(result, released["returns"]["$types"])
            return result

        return call


def read_through(value, labels, depth=6):
    """Read each released field, and call each method that takes nothing."""
    if not labels or not depth or type(value) in (str, int, float, bool, type(None)):
        return
    if isinstance(value, Mapping):
        value = list(value.values())
    if type(value) in (list, tuple):
        for item in value[:3]:
            read_through(item, labels, depth)
        return
    known = [dict(SURFACE["types"][label]) for label in labels]
    for members in known:
        members.pop("$order", None)
    members = min(known, key=lambda names: sum(not hasattr(value, name) for name in names))
    for name, member in members.items():
        if isinstance(value, Enum) and not isinstance(member, dict):
            assert type(value)[name].value == member
        elif "call" not in member:
            read_through(getattr(value, name), member["$types"], depth - 1)
        elif not member["call"]["$required"] and name != "close":
            read_through(getattr(value, name)(), member["call"]["returns"]["$types"], depth - 1)


def test_a_program_for_the_release_still_runs():
    api = Caller()
    tickets = save_tickets(Path("tickets.xlsx"))
    use_plain_files(api, tickets)
    with api.create_project("project") as project:
        assert (project.name, project.folder) == ("project", Path("project").absolute())
        table = use_tables(api, project, tickets)
        task = api.create_task(project, api.TaskKind.DUPLICATES, table, name="重复").id
        use_matches(api, project, task)
        use_labels(api, project, task, table)
        use_models(api, project, task)
        use_answers(api, project)
        use_types(api, project, table)
        use_documents(api, project)
        api.back_up(project)
        [backup] = api.list_backups(project.folder)[:1]
        api.rename_task(project, task, "改名")
        assert api.list_tasks(project)[0].name == "改名"
    with api.restore_project("project", backup) as project:
        assert api.list_tasks(project)[0].name == "重复"
    with api.open_project("project") as project:
        assert api.erase_rows(project, table, [1])
        assert api.list_rows(project, table)[0].number == 2
        api.erase_import(project, table, api.list_imports(project, table)[-1].id)
        assert len(api.list_rows(project, table)) == 47
        api.delete_task(project, task)
        assert task not in [one.id for one in api.list_tasks(project)]
    use_encoders(api)
    assert api.called == {name for name in SURFACE["names"] if name.islower()}


def use_plain_files(api, tickets):
    table = api.read_table(tickets, api.ReadOptions(sheet="工单", header_row=1, encoding=None))
    assert (table.columns, table.rows) == (offices.COLUMNS, offices.tickets())
    with pytest.raises(api.UserError):
        api.read_table("missing.xlsx")
    seen = []
    job = api.Job(on_progress=seen.append, on_partial=print)
    matched = api.match_table(table, columns=["工单内容"], top=1, model="lexical", job=job)
    assert matched.columns[:6] == ["row", "text", "rank", "match_row", "match_text", "score"]
    assert offices.same_incident(matched.rows[0][1], matched.rows[0][4])
    assert all(one.stage and 0 <= one.fraction <= 1 for one in seen)
    matched.save(path="matched.csv", verbatim=True, job=job)
    assert len(read_csv(Path("matched.csv"))) == 48
    job.cancel()
    with pytest.raises(api.Cancelled):
        api.group_table(table, job=job)
    assert api.group_table(table).columns[:3] == ["row", "text", "group"]
    assert api.score_pairs(PAIRS).columns[:4] == ["row", "text_a", "text_b", "score"]
    name, explanation = api.explain_texts(*PAIRS[0], model="lexical")
    assert name
    assert explanation.maps[0].weights.any()

    texts = [api.LabelledText(text=row[4], category=row[3]) for row in table.rows]
    recipe = api.Recipe(kind="auto", overrides={"encoder": "none"}, minutes=1, device="cpu")
    card = api.train_model(recipe, texts, "types")
    assert (card.kind, set(card.categories)) == ("auto", {"投诉", "报修", "查询"})
    assert api.classify_table(table, "types").rows[0][2] == "投诉"
    assert api.evaluate_examples(texts, model="types").figures.accuracy.value > 0.9
    pairs = [api.LabelledPair(text_a=a, text_b=b, same=a == PAIRS[0][0]) for a, b in PAIRS]
    assert api.evaluate_examples(pairs).labels == [True, False, False, False, False]


def use_tables(api, project, tickets):
    roles = api.Roles(text=("工单内容",), id="工单编号", category="工单类型", date="受理时间")
    table = api.import_file(project, tickets, roles, api.ReadOptions()).dataset_id
    later = api.append_file(project, table, save_tickets(Path("2.xlsx"), offices.tickets(1, 2, 99)))
    assert (later.added, later.unchanged, later.changed) == (8, 0, [])
    api.set_import_removed(project, later.id, True)
    assert [one.removed for one in api.list_imports(project, table)] == [False, True]
    assert len(api.list_rows(project, table, current=False)) == 8
    api.set_import_removed(project, later.id, False)
    [dataset] = api.list_datasets(project)
    assert dataset.cell(row=api.list_rows(project, table)[0], column="区县") == "青岚区"
    words = api.WordLists(domain_words=("鹿鸣苑",), synonyms=(("停电", "没电"),))
    api.set_word_lists(project, words)
    assert api.word_lists(project) == words
    return table


def use_matches(api, project, task):
    api.set_rules(project, task, same_column="区县", within_days=7)
    api.set_precision(project, task, 0.9)
    api.find_matches(project, task)
    wanted = api.MatchFilter(min_score=0.1, max_score=1.0, top=1, unlabelled=True)
    row, match, rank, score, verdict = api.list_matches(project, task, wanted)[0][:5]
    assert (offices.same_incident(row.text, match.text), rank, verdict) == (True, 1, None)
    assert 0.1 <= score <= 1
    assert "鹿鸣苑" in api.search(project, task, "鹿鸣苑整栋停电", top=3)[0].match.text
    assert api.explain_pair(project, task, row.text, match.text).maps
    api.set_threshold(project, task, 0.4)
    assert api.list_tasks(project)[0].threshold == 0.4
    group = api.group_rows(project, task)[0]
    joined = api.join_rows(project, task, group.rows)
    leaving = [one for one in group.rows if one.text == group.rows[-1].text]
    split = api.split_rows(project, task, group, leaving)
    assert {label.verdict for label in joined.after} == {api.Verdict.SAME}
    assert {label.verdict for label in split.after} == {api.Verdict.DIFFERENT}
    api.undo(project, split)
    api.undo(project, joined)
    assert api.list_labels(project, task) == []
    api.export_matches(project, task, "matches.xlsx", wanted)
    api.export_groups(project, task, "groups.xlsx")
    api.export_own_sheet(project, task, "own.xlsx")
    api.export_weekly_report(project, task, "week.xlsx", date(2026, 11, 1), date(2026, 11, 7))
    assert all(read_workbook(f"{name}.xlsx") for name in ("matches", "groups", "own", "week"))


def use_labels(api, project, task, table):
    texts = [row.text for row in api.list_rows(project, table)]
    pairs = [*pairwise(texts[:48]), *zip(texts[:30], texts[9:], strict=False)]
    rows = [[*pair, int(offices.same_incident(*pair))] for pair in pairs]
    file = save_csv(Path("labels.csv"), [["text_a", "text_b", "label"], *rows, ["甲", "乙", "嗯"]])
    incoming = api.read_label_file(project, task, api.read_table(file), who="小吴")
    assert len(incoming.bad_rows) == 1
    assert api.import_labels(project, task, incoming.labels).count == len(rows)
    with api.create_project("other") as other:
        theirs = api.import_file(other, "tickets.xlsx").dataset_id
        other_task = api.create_task(other, api.TaskKind.DUPLICATES, theirs).id
        api.label_pair(other, other_task, *pairs[0], api.Verdict.DIFFERENT, note="不是一件事")
        api.merge_labels(project, task, other, other_task)
    [conflict] = api.conflicts(project, task)
    assert (conflict.standing.who, conflict.other.note) == ("小吴", "不是一件事")
    assert api.agreement(project, task)[0].shared == 1
    edit = api.label_pair(project, task, texts[0], texts[2], api.Verdict.DIFFERENT)
    assert api.second_look(project, task).contradictions
    api.undo(project, edit)
    assert api.export_batch(project, task, "batch.xlsx", 10, "小郑") > 0
    api.export_labels(project, task, "exported.csv")
    assert len(read_csv(Path("exported.csv"))) == len(api.list_labels(project, task))


def use_models(api, project, task):
    for _ in range(2):
        job = api.Job(on_partial=lambda _: job.cancel())  # noqa: B023 - used within the turn
        with pytest.raises(api.Cancelled):
            api.train_task(project, task, api.Recipe("do-bilstm", overrides=SMALL), job)
    first, second = api.list_runs(project)
    api.discard_run(project, second.id)
    api.delete_model(project, api.carry_out_run(project, first.id).id)
    assert api.list_runs(project) == api.list_models(project, task) == []
    model = api.train_task(project, task, api.Recipe("auto", minutes=1))
    api.rename_model(project, model.id, "新模型")
    assert api.compare(project, task, model.id).switch in (True, False)
    api.use_model(project, task, model.id)
    assert api.calibrate_task(project, task) in (True, False)
    api.export_quality(project, task, api.assess(project, task, model.id), "quality.xlsx")
    assert read_workbook("quality.xlsx")
    api.export_model(project, model.id, "model.zip")
    copy = api.import_model(project, task, "model.zip")
    assert [one.name for one in api.list_models(project, task)] == ["新模型", copy.name]


def use_answers(api, project):
    library = api.import_file(project, save_csv(Path("library.csv"), offices.LIBRARY)).dataset_id
    asked = api.import_file(project, save_csv(Path("asked.csv"), offices.QUESTIONS)).dataset_id
    task = api.create_task(project, api.TaskKind.ANSWERS, asked, library).id

    def open_questions():
        api.find_matches(project, task)
        return [row.text for rows in api.unanswered(project, task) for row in rows]

    assert "蜜蜂如何过冬" in open_questions()
    api.export_unanswered(project, task, "unanswered.xlsx")
    assert read_workbook("unanswered.xlsx")
    api.add_answer(project, task, "蜜蜂怎样越冬", "注意保温。", asked_as=["蜜蜂如何过冬"])
    assert "蜜蜂如何过冬" not in open_questions()


def use_types(api, project, table):
    task = api.create_task(project, api.TaskKind.SORTING, table).id
    text = api.list_rows(project, table)[0].text
    assert api.give_types(project, task, {text: "报修"}).after == {text: "报修"}
    model = api.import_model(project, task, "types")
    api.use_model(project, task, model.id)
    api.predict_types(project, task)
    typed = api.typed_rows(project, task)[0]
    assert (typed.category, typed.prediction.category, typed.disputed) == ("报修", "投诉", True)


def use_documents(api, project):
    templates, uploads = DOCUMENTS / "templates", DOCUMENTS / "uploads" / "李四"
    batch = api.check_files([uploads], templates)
    assert api.DocumentVerdict.FAIL in {file.verdict for file in batch.files.values()}
    assert api.add_templates(project, [templates]) == []
    form, pledge, lease, *rest = api.template_names(project)
    for name in rest:
        api.remove_template(project, name)
    start = api.get_template(project, form).blanks[0].start
    api.mark_slot(project, form, start, need=api.Need.OPTIONAL, type=api.ValueType.TEXT)
    api.mark_passage(project, pledge, (0, 4))
    assert api.get_template(project, form).blanks[0].need is api.Need.OPTIONAL
    api.save_matter(project, "登记", [form, lease])
    assert api.matters(project) == {"登记": [form, lease]}
    ids = api.check_uploads(project, [uploads])
    api.choose_matter(project, "李四", "登记")
    api.recheck(project)
    [case] = api.list_cases(project)
    assert (case.matter, sorted(file.id for file in case.files)) == ("登记", ids)
    file = next(file for file in case.files if file.result.findings)
    key = file.result.findings[0].key
    assert api.decide(project, file.id, key, True).decisions == {key: True}
    assert api.give_verdict(project, file.id, api.DocumentVerdict.FAIL, "重填").note == "重填"
    api.choose_template(project, file.id, file.result.template)
    api.export_checks(project, "checks.xlsx")
    api.export_notice(project, "李四", "notice.docx")
    written = [*api.export_notices(project, "notices"), Path("notice.docx"), Path("checks.xlsx")]
    assert [path.is_file() for path in written] == [True] * 3
    api.train_scorer(project, minutes=0.02)
    api.use_trained_scorer(project)
    (first, second), explanation = api.explain_choice(project, file.id, form)
    assert all((first, second, explanation.maps))
    assert api.erase_upload(project, file.id) is True
    api.remove_matter(project, "登记")
    assert api.matters(project) == {}


def use_encoders(api):
    encoder = api.import_encoder(shutil.copy(RELEASE / "encoder.zip", "encoder.zip"))
    assert api.download_encoder(encoder.name) == encoder  # installed, so nothing is fetched
    api.use_encoder(encoder.name)
    assert [one.name for one in api.list_encoders() if one.in_use] == [encoder.name]
