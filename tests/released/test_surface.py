"""Every released name, argument, result field, command and flag is still there."""

import copy

import pytest

from tests.released import surface
from tests.released.reading import HERE, load


def test_nothing_public_is_lost_or_changed(release):
    assert surface.losses(load(release / "surface.json"), surface.record()) == []


@pytest.mark.parametrize(
    ("path", "value", "harmless"),
    [
        (("names", "undo"), None, False),
        (("names", "undo", "$order"), ["edit", "project"], False),
        (("names", "undo", "$order"), ["project", "edit", "job"], True),
        (("names", "undo", "$required"), ["project", "edit", "job"], False),
        (("names", "search", "arguments", "top", "default"), 5, False),
        (("types", "store.datasets.Row", "cells"), None, False),
        (("types", "store.datasets.Row", "colour"), {"$types": []}, True),
        (("types", "store.labels.Source", "FILE"), "sheet", False),
        (("commands", "matchdesk match", "-o"), None, False),
    ],
)
def test_the_comparison_tells_a_loss_from_an_addition(path, value, harmless):
    old = load(HERE / "0.1.0" / "surface.json")
    part = new = copy.deepcopy(old)
    for key in path[:-1]:
        part = part[key]
    if value is None:
        del part[path[-1]]
    else:
        part[path[-1]] = value
    assert (surface.losses(old, new) == []) == harmless
