"""Pin a release. On the released commit, run: python -m tests.released.make_fixtures

It writes a folder named after the version, which the tests then find. Never make one again:
its worth is that the release wrote it. `earlier/` holds format 1 files from before 0.1.0.
All the texts and labels are model-written, and the encoders are tiny and random.

The three `patch`es name private modules, so they may need to follow a move.
"""

import json
import os
import shutil
import tempfile
from contextlib import chdir, suppress
from itertools import combinations, pairwise
from pathlib import Path
from unittest.mock import patch

from matchdesk import __version__, api
from matchdesk.cli.main import run
from tests.released import reading, surface
from tests.support import offices
from tests.support.encoders import write_published_encoder
from tests.support.labelled import ticket_pairs, typed_tickets
from tests.support.spreadsheets import save_workbook
from tests.support.training import small_recipe

DOCUMENTS = reading.HERE.parents[1] / "resources" / "samples" / "documents"
WORDS = api.WordLists(("鹿鸣苑",), (("停电", "没电"),), ("麻烦",), ("客户反映",))
PAIRS, TYPES = ticket_pairs(130), typed_tickets(100)


def main():
    target = reading.HERE / __version__
    target.mkdir()
    private = [str(Path.home()), str(reading.HERE.parents[1])]
    with tempfile.TemporaryDirectory() as name, chdir(name):
        scratch = Path(name)
        os.environ.update(
            MATCHDESK_HOME=str(scratch / "home"),
            MATCHDESK_LANGUAGE="en",
            MATCHDESK_BF16="0",
            HF_HUB_OFFLINE="1",
            LOGNAME="小周",  # the clerk's name on labels
        )
        expected = {"encoder": make_encoders(target)}
        expected["models"] = make_models(scratch / "models")
        with api.create_project(scratch / "project") as project:
            expected |= fill(project, scratch, target)
        (scratch / "project" / "project.lock").unlink(missing_ok=True)
        # Zipped, so that opening it by mistake cannot migrate it.
        shutil.make_archive(target / "project", "zip", scratch / "project")
        models = list((scratch / "models").iterdir())
        for folder in models:
            shutil.make_archive(target / "models" / folder.name, "zip", folder)
        for file in (
            one for top in (target, scratch / "project", *models) for one in top.rglob("*")
        ):
            if file.is_file():
                assert not any(one.encode() in file.read_bytes() for one in (name, *private)), file
    write(target / "expected.json", expected)
    write(target / "surface.json", surface.record())


def write(file, parts):
    """One line for each item of each part, to keep the file short and searchable."""

    def dumps(value):
        return json.dumps(value, ensure_ascii=False)

    def lines(part):
        if not isinstance(part, dict):
            return dumps(part)
        return "{\n" + ",\n".join(f"  {dumps(k)}: {dumps(v)}" for k, v in part.items()) + "\n }"

    body = ",\n".join(f" {dumps(name)}: {lines(part)}" for name, part in parts.items())
    file.write_text(f"{{\n{body}\n}}\n", encoding="utf-8")


def make_encoders(target):
    texts = repr([PAIRS, TYPES, offices.tickets(), offices.LIBRARY, offices.QUESTIONS])
    characters = sorted(one for one in set(texts) if "一" <= one <= "鿿")
    for name in ("minilm", "tiny"):  # presets ask for the first
        # By a relative path, since the encoder's config keeps it.
        found = api.import_encoder(write_published_encoder(Path(name), characters=characters))
    assert run(["encoders", "export", "tiny", "-o", str(target / "encoder.zip")]) == 0
    return reading.fields(found, "name pooling fingerprint")


def make_models(folder):
    from matchdesk.models.auto.plan import Trial

    results = {}

    def train(name, recipe, examples):
        card = api.train_model(recipe, examples, folder / name)
        results[name] = reading.model_results(folder / name, sorts=examples is TYPES)
        return card

    folder.mkdir()
    for kind in ("bert-mvlstm", "bert-bilstm-attn", "feature-enhanced", "do-bilstm"):
        examples = TYPES if kind == "bert-bilstm-attn" else PAIRS
        for preset in ("default", "paper"):
            train(f"{kind}-{preset}", small_recipe(kind, preset, words=WORDS), examples)
    auto = api.Recipe("auto", device="cpu", words=WORDS)
    train("auto-zero-label", auto, PAIRS[:3])
    train("auto-light", auto, PAIRS[:40])
    for name, examples, kinds in (
        ("auto-pairs", PAIRS, ["search-encoder", "cross-encoder", "feature-enhanced", "do-bilstm"]),
        ("auto-types", TYPES, ["bert-bilstm-attn"]),
    ):
        # So few labels would earn no network a place.
        with (
            patch.multiple(
                "matchdesk.models.auto.plan",
                trials_for=lambda *_, kinds=kinds: [Trial(kind, 0) for kind in kinds],
                member_recipe=lambda _, kind: small_recipe(kind, words=WORDS),
            ),
            patch("matchdesk.models.auto.ensemble.choose_members", lambda all_, *_, **__: [*all_]),
        ):
            assert list(train(name, auto, examples).settings["shares"])[1:] == kinds
    return results


def fill(project, scratch, target):
    api.set_word_lists(project, WORDS)
    tickets = add_tickets(project, scratch)
    duplicates = add_duplicates(project, tickets, scratch)
    add_answers(project, scratch)
    sorting = add_types(project, tickets)
    choice = add_documents(project, scratch)
    api.export_model(project, duplicates.id, target / "model.zip")
    api.back_up(project)
    backed_up = len(api.list_labels(project, duplicates.task_id))
    api.label_pair(project, duplicates.task_id, *reading.PAIRS[0], api.Verdict.SAME, "备份之后")
    return {
        "project": reading.stored(project),
        "originals": reading.digests(project.folder / "originals", project.folder / "documents"),
        "labels in the backup": backed_up,
        "in use": {
            str(one.task_id): reading.model_results(one.folder, sorts=one is sorting)
            for one in (duplicates, sorting)
        },
        "template scorer": choice,
    }


def add_tickets(project, scratch):
    """A first export with a title, a second that changes a row, and a third that is removed."""
    first = offices.tickets()
    first[-1][3] = first[-7][3] = ""
    file = save_workbook(scratch / "工单.xlsx", 工单=[["十一月工单"], offices.COLUMNS, *first])
    table = api.import_file(project, file, options=api.ReadOptions("工单")).dataset_id
    later = [first[0], [*first[1][:-1], first[1][-1] + "，夜里更响"], *offices.tickets(1, 2, 101)]
    api.append_file(project, table, offices.save_tickets(scratch / "工单2.xlsx", later))
    wrong = offices.save_tickets(scratch / "导错了.xlsx", offices.tickets(1, 3, 201)[:2])
    api.set_import_removed(project, api.append_file(project, table, wrong).id, True)
    return table


def add_duplicates(project, table, scratch):
    task = api.create_task(project, api.TaskKind.DUPLICATES, table, name="重复工单").id
    api.set_rules(project, task, same_column="区县", within_days=7)
    api.find_matches(project, task)
    texts = list(dict.fromkeys(row.text for row in api.list_rows(project, table)))

    def give(who, rows):
        file = offices.save_csv(scratch / "labels.csv", [["text_a", "text_b", "label"], *rows])
        incoming = api.read_label_file(project, task, api.read_table(file), who=who)
        api.import_labels(project, task, incoming.labels)

    pairs = [*pairwise(texts[:48]), *zip(texts[:30], texts[9:], strict=False)]
    rows = [[*pair, int(offices.same_incident(*pair))] for pair in pairs]
    give("小吴", rows)
    give("小郑", [[*rows[0][:2], 0], *rows[1:4]])
    api.label_pair(project, task, texts[0], texts[20], api.Verdict.UNSURE, "要问供电所")
    api.undo(project, api.label_pair(project, task, texts[0], texts[30], api.Verdict.SAME))
    api.undo(project, api.label_pair(project, task, *pairs[8], api.Verdict.DIFFERENT))
    for pair in combinations(texts[12:48:10], 2):
        api.label_pair(project, task, *pair, api.Verdict.DIFFERENT, source="random")
    api.export_batch(project, task, scratch / "batch.xlsx", 10, "小郑")
    first, second, *_ = api.group_rows(project, task)
    assert api.join_rows(project, task, first.rows).count
    once = [row for row in second.rows if [one.text for one in second.rows].count(row.text) == 1]
    assert api.split_rows(project, task, second, once[-1:]).count

    api.train_task(project, task, small_recipe("do-bilstm"))
    model = api.train_task(project, task, api.Recipe("auto", device="cpu"))
    api.rename_model(project, model.id, "十一月模型")
    api.use_model(project, task, model.id)
    api.find_matches(project, task)
    api.calibrate_task(project, task)
    api.set_threshold(project, task, 0.62)
    api.group_rows(project, task)

    job = api.Job(on_partial=lambda _: job.cancel())
    with suppress(api.Cancelled):
        api.train_task(project, task, small_recipe("do-bilstm", seed=1), job)
    assert api.list_runs(project)
    return model


def add_answers(project, scratch):
    library, questions = (
        api.import_file(project, offices.save_csv(scratch / name, rows)).dataset_id
        for name, rows in (("问答库.csv", offices.LIBRARY), ("新问题.csv", offices.QUESTIONS))
    )
    task = api.create_task(project, api.TaskKind.ANSWERS, questions, library, "找答案").id
    api.set_precision(project, task, 0.9)
    api.label_pair(project, task, "小猪拉稀怎么办啊", "小猪拉稀怎么办", api.Verdict.SAME)
    api.add_answer(project, task, "蜜蜂怎样越冬", "留足饲料，注意保温。", ["蜜蜂如何过冬"])
    api.find_matches(project, task)


def add_types(project, table):
    task = api.create_task(project, api.TaskKind.SORTING, table, name="工单分类").id
    rows = api.list_rows(project, table)
    api.give_types(project, task, {rows[47].text: "投诉", rows[0].text: "报修"})
    api.undo(project, api.give_types(project, task, {rows[3].text: "查询"}))
    model = api.train_task(project, task, small_recipe("bert-bilstm-attn"))
    api.use_model(project, task, model.id)
    api.predict_types(project, task)
    return model


def add_documents(project, scratch):
    api.add_templates(project, [DOCUMENTS / "templates"])
    names = api.template_names(project)
    form = api.get_template(project, "个体工商户登记申请书.docx")
    api.mark_slot(project, form.name, form.blanks[0].start, api.Need.OPTIONAL, api.ValueType.TEXT)
    api.mark_passage(project, "守法经营承诺书.docx", (0, 4))
    api.save_matter(project, "登记", [name for name in names if "西区" not in name])
    api.save_matter(project, "变更", names[:1])
    (scratch / "坏文件.docx").write_bytes(b"PK\x03\x04")
    api.check_uploads(
        project, [*sorted((DOCUMENTS / "uploads").iterdir()), scratch / "坏文件.docx"]
    )
    api.choose_matter(project, "王五", "变更")
    api.choose_matter(project, "张三", None)
    files = {f"{c.name}/{f.name}": f for c in api.list_cases(project) for f in c.files}
    api.choose_template(project, files["王五/场所证明.docx"].id, "守法经营承诺书.docx")
    api.choose_template(project, files["张三/场所证明.docx"].id, None)
    api.give_verdict(project, files["王五/进货清单.txt"].id, api.DocumentVerdict.PASS, "不必交")
    faulty = [file for file in files.values() if file.case == "李四" and file.result.findings]
    for file, accepted in zip(faulty[:2], (True, False), strict=True):
        api.decide(project, file.id, file.result.findings[0].key, accepted)

    small = small_recipe("do-bilstm")  # at its own size it would outweigh all the rest
    with patch("matchdesk.models.training.recipe.Recipe", lambda *_, **__: small):
        api.train_scorer(project)
    api.use_trained_scorer(project)
    api.recheck(project)
    _, explanation = api.explain_choice(project, faulty[0].id, form.name)
    return {"upload": faulty[0].id, "template": form.name, "score": explanation.score}


if __name__ == "__main__":
    main()
