"""Any run of labelling, undoing, appending, removing and merging, beside a plain dictionary."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from matchdesk import api
from matchdesk.store.labels import Label
from matchdesk.tables.table import Table
from matchdesk.workflows.importing import append_table, import_table

TEXTS = st.sampled_from(["停电", "没电", "跳闸", "电费"])
PAIRS = st.tuples(TEXTS, TEXTS)
FILES = st.dictionaries(st.sampled_from(["A1", "A2", "A3", "A4"]), TEXTS, min_size=1)


def table_of(rows):
    cells = [[key, f"{key} 停电", state] for key, state in rows.items()]
    return Table(
        "file", ["id", "text", "state"], cells, [0] * len(cells), [], [], api.ReadOptions()
    )


class Office(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.project = api.create_project(Path(self.scratch.name) / "p")
        self.project.db.run("PRAGMA synchronous = OFF")
        self.files, self.removed = [{"A1": "停电"}], set()
        import_table(self.project, table_of(self.files[0]), api.Roles(("text",), "id"))
        api.create_task(self.project, api.TaskKind.DUPLICATES, 1)
        self.labels, self.undos, self.colleagues = {}, [], 0

    def teardown(self):
        self.project.close()
        self.scratch.cleanup()

    @rule(pair=PAIRS, verdict=st.sampled_from([*api.Verdict, None]))
    def label(self, pair, verdict):
        edit = api.label_pair(self.project, 1, *pair, verdict)
        self.undos.append((edit, frozenset(pair), self.labels.get(frozenset(pair))))
        self.labels[frozenset(pair)] = verdict

    @precondition(lambda self: self.undos)
    @rule()
    def undo(self):
        edit, pair, before = self.undos.pop()
        api.undo(self.project, edit)
        self.labels[pair] = before

    @rule(pair=PAIRS, verdict=st.sampled_from(api.Verdict))
    def merge_twice(self, pair, verdict):
        self.colleagues += 1
        theirs = [Label(*pair, verdict, who=f"colleague {self.colleagues}")]
        api.import_labels(self.project, 1, theirs)
        assert api.import_labels(self.project, 1, theirs).after == []
        if self.labels.get(frozenset(pair)) in (None, api.Verdict.UNSURE):
            self.labels[frozenset(pair)] = verdict

    @rule(rows=FILES)
    def append(self, rows):
        append_table(self.project, 1, table_of(rows))
        self.files.append(rows)

    @rule(data=st.data())
    def remove_or_restore(self, data):
        at = data.draw(st.integers(0, len(self.files) - 1))
        self.removed ^= {at}
        api.set_import_removed(self.project, at + 1, at in self.removed)

    @invariant()
    def agrees(self):
        stored = {frozenset(one.pair): one.verdict for one in api.list_labels(self.project, 1)}
        assert stored == {pair: verdict for pair, verdict in self.labels.items() if verdict}
        kept = (rows for at, rows in enumerate(self.files) if at not in self.removed)
        expected = {key: text for rows in kept for key, text in rows.items()}
        assert sorted(tuple(row.cells[::2]) for row in api.list_rows(self.project, 1)) == sorted(
            expected.items()
        )


TestOffice = Office.TestCase
TestOffice.settings = settings(max_examples=25, stateful_step_count=20)
