"""An office's work in any order, on a disk that fails, beside a few plain dictionaries.

After each step nothing that was acknowledged is lost, and no file holds what was erased.
"""

import copy
import errno
import os
import shutil
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from matchdesk import api
from matchdesk.store.database import Database
from matchdesk.store.labels import Label
from matchdesk.store.models import add_run
from matchdesk.store.typed_questions import add_typed_question
from matchdesk.workflows import training
from tests.support.offices import save_csv

TEXTS = {
    "A1": "张三家从昨晚起一直停电",
    "A2": "李四说电表箱的门掉了下来",
    "A3": "王五问峰谷电价怎样办理",
    "A4": "赵六反映变压器夜里很吵",
}
IDS = st.sampled_from(list(TEXTS))
PAIRS = st.tuples(*[st.sampled_from(list(TEXTS.values()))] * 2)
# A ticket's state changes it in place; an ending makes a new version of it.
TICKETS = st.tuples(st.sampled_from(["", "", "啊"]), st.sampled_from(["待办", "在办", "办结"]))
FILES = st.dictionaries(IDS, TICKETS, min_size=1)
FAULTS = st.none() | st.integers(0, 24)  # from which write on the disk is full
WRITES = [
    *((Database, name) for name in ("run", "run_each", "compact", "copy_from")),
    *((os, "fsync"), (shutil, "copyfile"), (Path, "replace")),
]


@contextmanager
def disk_full_after(writes):
    """Swallows the message about it."""
    left = [writes]

    def failing(owner, real):
        def write(*arguments, **options):
            left[0] -= 1
            if left[0] >= 0:
                return real(*arguments, **options)
            full = owner is Database
            raise api.UserError("disk is full") if full else OSError(errno.ENOSPC, "full")

        return write

    with ExitStack() as stack:
        for owner, name in () if writes is None else WRITES:
            stack.enter_context(patch.object(owner, name, failing(owner, getattr(owner, name))))
        try:
            yield
        except api.UserError as error:
            if writes is None or "disk is full" not in str(error):
                raise


def write_what_a_model_would(recipe, examples, folder, *, unlabelled, checkpoints, **_):
    for place in (checkpoints, folder):
        place.mkdir()
        (place / "words.json").write_text("".join(unlabelled), encoding="utf-8")


@dataclass
class State:
    files: dict = field(default_factory=dict)  # by import
    removed: set = field(default_factory=set)
    labels: dict = field(default_factory=dict)
    models: set = field(default_factory=set)


class Office(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.open(api.create_project(Path(self.scratch.name) / "p"))
        first = dict.fromkeys(["A1", "A2"], ("", "待办"))
        api.import_file(self.project, self.save(first), api.Roles(("text",), "id"))
        api.create_task(self.project, api.TaskKind.DUPLICATES, 1)
        self.state, self.backups, self.erased = State({1: first}), {}, {}
        self.undos, self.colleagues = [], 0

    def open(self, project):
        self.project = project
        project.db.run_script("PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF")

    def save(self, tickets):
        rows = [[key, TEXTS[key] + ending, state] for key, (ending, state) in tickets.items()]
        return save_csv(Path(self.scratch.name) / "day.csv", [["id", "text", "state"], *rows])

    def teardown(self):
        self.project.close()
        self.scratch.cleanup()

    def allowed(self, pair):
        return not any(TEXTS[key] in pair for key in self.erased)

    def note_backups(self):
        for backup in api.list_backups(self.project.folder):
            self.backups.setdefault(backup, copy.deepcopy(self.state))

    @rule(pair=PAIRS, verdict=st.sampled_from([*api.Verdict, None]), fault=FAULTS)
    def label(self, pair, verdict, fault):
        with disk_full_after(fault):
            if self.allowed(pair):
                edit = api.label_pair(self.project, 1, *pair, verdict)
                self.undos.append((edit, pair, self.state.labels.get(frozenset(pair))))
                self.state.labels[frozenset(pair)] = verdict

    @precondition(lambda self: self.undos)
    @rule()
    def undo(self):
        edit, pair, before = self.undos.pop()
        api.undo(self.project, edit)
        if self.allowed(pair):
            self.state.labels[frozenset(pair)] = before

    @rule(pair=PAIRS, verdict=st.sampled_from(api.Verdict))
    def merge_twice(self, pair, verdict):
        if self.allowed(pair):
            self.colleagues += 1
            theirs = [Label(*pair, verdict, who=f"colleague {self.colleagues}")]
            api.import_labels(self.project, 1, theirs)
            assert api.import_labels(self.project, 1, theirs).after == []
            if self.state.labels.get(frozenset(pair)) in (None, api.Verdict.UNSURE):
                self.state.labels[frozenset(pair)] = verdict

    @rule(key=IDS, fault=FAULTS)
    def take_a_call(self, key, fault):
        with disk_full_after(fault):
            if key not in self.erased:
                add_typed_question(self.project, 1, f"有人问：{TEXTS[key]}")

    @rule()
    def import_the_erased_labels_again(self):
        labels = [Label(TEXTS[key], "停电", api.Verdict.SAME) for key in self.erased]
        assert api.import_labels(self.project, 1, labels).after == []

    @rule(tickets=FILES, fault=FAULTS)
    def append(self, tickets, fault):
        tickets |= {key: (end, "办结") for key, end in self.erased.items() if key in tickets}
        with disk_full_after(fault):
            done = api.append_file(self.project, 1, self.save(tickets))
            assert done.erased == len(self.erased.keys() & tickets)
            self.state.files[done.id] = {k: v for k, v in tickets.items() if k not in self.erased}

    @rule(data=st.data(), fault=FAULTS)
    def remove_or_bring_back(self, data, fault):
        at = data.draw(st.sampled_from(list(self.state.files)))
        with disk_full_after(fault):
            api.set_import_removed(self.project, at, at not in self.state.removed)
            self.state.removed ^= {at}

    @rule(fault=FAULTS)
    def train(self, fault):
        with (
            disk_full_after(fault),
            patch.object(training, "train_model", write_what_a_model_would),
        ):
            recipe = asdict(api.Recipe("auto")) | {"words": api.word_lists(self.project).to_json()}
            model = api.carry_out_run(self.project, add_run(self.project, 1, recipe))
            self.state.models.add(model.folder)

    @rule(fault=FAULTS)
    def back_up(self, fault):
        with disk_full_after(fault):
            api.back_up(self.project)
        self.note_backups()

    @precondition(lambda self: api.list_backups(self.project.folder))
    @rule(data=st.data(), fault=FAULTS)
    def restore(self, data, fault):
        backups = api.list_backups(self.project.folder)
        backup = backups[data.draw(st.integers(0, len(backups) - 1))]
        self.project.close()
        restored = self.state
        with disk_full_after(fault):
            api.restore_project(self.project.folder, backup).close()
            restored = copy.deepcopy(self.backups[backup])
        self.note_backups()
        self.state, self.undos = restored, []
        self.open(api.open_project(self.project.folder))

    @precondition(lambda self: len(self.erased) < 2 and api.list_rows(self.project, 1))
    @rule(data=st.data(), fault=FAULTS)
    def erase(self, data, fault):
        rows = api.list_rows(self.project, 1)
        row = rows[data.draw(st.integers(0, len(rows) - 1))]
        for model in api.list_models(self.project, 1):
            api.delete_model(self.project, model.id)
            for state in (self.state, *self.backups.values()):
                state.models.discard(model.folder)
        finished = False
        with disk_full_after(fault):
            api.erase_rows(self.project, 1, [row.number])
            finished = True
        if row in api.list_rows(self.project, 1):
            assert not finished
            return
        if not finished:
            self.project.close()
            self.open(api.open_project(self.project.folder))
        key = row.cells[0]
        self.erased[key] = row.text.removeprefix(TEXTS[key])
        for tickets in self.state.files.values():
            tickets.pop(key, None)
        self.state.labels = {p: v for p, v in self.state.labels.items() if self.allowed(p)}
        self.note_backups()

    @invariant()
    def nothing_is_lost(self):
        state = self.state
        stored = {frozenset(one.pair): one.verdict for one in api.list_labels(self.project, 1)}
        assert stored == {pair: verdict for pair, verdict in state.labels.items() if verdict}
        shown = (tickets for at, tickets in state.files.items() if at not in state.removed)
        expected = {key: ticket for tickets in shown for key, ticket in tickets.items()}
        assert sorted(row.cells for row in api.list_rows(self.project, 1)) == sorted(
            [key, TEXTS[key] + ending, state] for key, (ending, state) in expected.items()
        )
        assert {model.folder for model in api.list_models(self.project, 1)} == state.models
        assert all(map(Path.is_dir, state.models))

    @invariant()
    def nothing_erased_is_left(self):
        for file in filter(Path.is_file, self.project.folder.rglob("*")) if self.erased else ():
            with suppress(PermissionError):  # Windows lets nobody read a lock
                content = file.read_bytes()
                assert not [key for key in self.erased if TEXTS[key].encode() in content], file


TestOffice = Office.TestCase
TestOffice.settings = settings(max_examples=25, stateful_step_count=25)
