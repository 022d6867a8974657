"""What the server may expect of any store's ballot box."""

from ionwake_server.store.ballots import Allowance, Ballot
from tests.store.stored import each, entries

ROOMY = Allowance(in_all=99, for_an_address=99)


async def test_only_new_voters_are_held_to_the_allowance(store, table):
    ballots = [("a", "hall", "x"), ("b", "hall", "x"), ("c", "hall", "x"), ("a", "home", "y")]
    ballots += [("d", "home", "y"), ("e", "away", "y"), ("b", "hall", "y")]
    counted = await store.ballots.cast(table, "p", 1, [Ballot(*each) for each in ballots], Allowance(3, 2))
    assert counted == [True, True, False, True, True, False, True]
    assert await store.ballots.tally(table, "p") == {"x": 0, "y": 3}


async def test_a_later_poll_empties_the_box_and_a_process_that_is_behind_cannot(store, name):
    await store.create(name, each(entries(5)), b"keys")
    assert await store.ballots.cast(name, "first", 2, [Ballot("a", "hall", "x")], ROOMY) == [True]
    assert await store.ballots.cast(name, "second", 4, [], ROOMY) == []
    assert await store.ballots.tally(name, "second") == {}
    assert await store.ballots.cast(name, "second", 4, [Ballot("b", "hall", "y")], ROOMY) == [True]
    assert await store.ballots.cast(name, "first", 3, [Ballot("c", "hall", "x")], ROOMY) is None
    assert [await store.ballots.tally(name, poll) for poll in ("first", "second")] == [{}, {"y": 1}]
