"""Holds the rules and projections still while their code moves."""

import json

import pytest

from tests.snapshots.record import HERE, SNAPSHOTS, digests


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_nothing_that_anyone_sees_has_changed(name):
    assert digests(name) == json.loads((HERE / "digests.json").read_text())[name].split()
