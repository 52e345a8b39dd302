"""Kill a working process at random moments, and check the project after each kill.

python -m benchmarks.crashes [--kills 200]
"""

import argparse
import itertools
import multiprocessing
import random
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from matchdesk import api
from matchdesk.models.loading import load_model
from matchdesk.paths import RESOURCES

TICKETS = RESOURCES / "samples" / "tickets.csv"
RECIPE = api.Recipe(
    "feature-enhanced", overrides={"encoder": "none", "epochs": 2, "vector_size": 16}, device="cpu"
)


def label(project: api.Project, turn: str) -> None:
    api.label_pair(project, 1, turn, "停电", api.Verdict.UNSURE)


def import_(project: api.Project, turn: str) -> None:
    api.import_file(project, TICKETS)


def train(project: api.Project, turn: str) -> None:
    """An interrupted run is taken up again, so checkpoints are killed and read too."""
    if runs := api.list_runs(project):
        api.carry_out_run(project, runs[0].id)
    else:
        api.train_task(project, 1, RECIPE)


def export(project: api.Project, turn: str) -> None:
    api.export_own_sheet(project, 1, project.folder.parent / "export.xlsx")


ACTIONS = (label, import_, train, export)


def work(folder: Path, action: int, name: str, parent: Connection) -> None:
    """Repeat an action for ever, and acknowledge each turn once it has returned."""
    project = api.open_project(folder)
    parent.send(None)
    for turn in itertools.count():
        ACTIONS[action](project, f"{name}/{turn}")
        parent.send(f"{name}/{turn}")


def kill_one(chance: random.Random, target: Callable[..., None], *arguments: object) -> list[str]:
    """One turn is let through to time it, and the kill falls somewhere in the next two."""
    forking = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if forking else "spawn")
    if forking:
        context.set_forkserver_preload(
            ["matchdesk.models.auto.auto", "gensim.models", "torch._dynamo", "matchdesk.api"]
        )
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=target, args=(*arguments, theirs))
    process.start()
    theirs.close()
    ours.recv()
    started = time.monotonic()
    acknowledged = [ours.recv()]
    time.sleep(chance.uniform(0, 2 * (time.monotonic() - started)))
    process.kill()
    process.join()
    try:
        while True:
            acknowledged.append(ours.recv())
    except (EOFError, OSError):
        return acknowledged


def check(folder: Path, acknowledged: list[list[str]], rows: int) -> None:
    labels, imports, trainings, exports = acknowledged
    with api.open_project(folder) as project:
        assert project.db.column("PRAGMA integrity_check") == ["ok"]
        assert {label.text_a for label in api.list_labels(project, 1)} >= set(labels)
        datasets, models = api.list_datasets(project), api.list_models(project, 1)
        assert len(datasets) > len(imports)
        assert {len(api.list_rows(project, dataset.id)) for dataset in datasets} == {rows}
        assert len(models) >= len(trainings)
        for model in models[-3:]:
            assert 0 <= load_model(model.folder).score([("停电", "没电")])[0] <= 1
        assert not list(folder.rglob(".draft-*"))
    if exports:
        assert len(api.read_table(folder.parent / "export.xlsx").rows) == rows


def survive(kills: int, scratch: Path, seed: int = 0) -> list[int]:
    """Raises at the first fault. Returns how many turns of each action were acknowledged."""
    folder, chance = scratch / "project", random.Random(seed)
    with api.create_project(folder) as project:
        rows = api.import_file(project, TICKETS).added
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        pairs = api.read_table(TICKETS.with_name("ticket_pairs.csv"))
        api.import_labels(project, 1, api.read_label_file(project, 1, pairs).labels[:60])
    acknowledged: list[list[str]] = [[] for _ in ACTIONS]
    for kill in range(kills):
        action = kill % len(ACTIONS)
        acknowledged[action] += kill_one(chance, work, folder, action, str(kill))
        check(folder, acknowledged, rows)
    return [len(turns) for turns in acknowledged]


def restore(folder: Path, parent: Connection) -> None:
    """Each turn goes back to the first backup, which has no label, and adds one."""
    first = api.list_backups(folder)[-1]
    parent.send(None)
    for turn in itertools.count():
        with api.restore_project(folder, first) as project:
            label(project, str(turn))
            parent.send(str(turn))


def survive_restores(kills: int, scratch: Path, seed: int = 0) -> None:
    """The last acknowledged label must be in the project, or in what the restore replaced."""
    chance = random.Random(seed)
    for kill in range(kills):
        with api.create_project(folder := scratch / f"restored-{kill}") as project:
            api.import_file(project, TICKETS)
            api.create_task(project, api.TaskKind.DUPLICATES, 1)
            api.back_up(project)
        last, found = kill_one(chance, restore, folder)[-1], set()
        for backup in [None, *api.list_backups(folder)[:2]]:
            with api.restore_project(folder, backup) if backup else api.open_project(folder) as one:
                found |= {label.text_a for label in api.list_labels(one, 1)}
        assert last in found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as scratch:
        turns = survive(kills, Path(scratch))
        survive_restores(kills // 4, Path(scratch))
    print(f"{kills // 4} kills amid restores, and nothing lost")
    print(f"{kills} kills and nothing lost, of {turns} labels, imports, trainings and exports")


if __name__ == "__main__":
    main()
