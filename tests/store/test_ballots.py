"""What the server may expect of any store's ballot box."""

from ionwake_server.store.ballots import Allowance, Ballot

ROOMY = Allowance(in_all=99, for_an_address=99)


async def test_only_new_voters_are_held_to_the_allowance(store, table):
    ballots = [("a", "hall", "x"), ("b", "hall", "x"), ("c", "hall", "x"), ("a", "home", "y")]
    ballots += [("d", "home", "y"), ("e", "away", "y"), ("b", "hall", "y")]
    counted = await store.ballots.cast(table, "p", 1, [Ballot(*each) for each in ballots], Allowance(3, 2))
    assert counted == [True, True, False, True, True, False, True]
    assert await store.ballots.tally(table, "p") == {"x": 0, "y": 3}


async def test_another_poll_empties_the_box(store, table):
    assert await store.ballots.cast(table, "first", 1, [Ballot("a", "hall", "x")], ROOMY) == [True]
    assert await store.ballots.cast(table, "second", 1, [], ROOMY) == []
    assert await store.ballots.tally(table, "second") == {}
    assert await store.ballots.cast(table, "second", 1, [Ballot("b", "hall", "y")], ROOMY) == [True]
    assert [await store.ballots.tally(table, poll) for poll in ("first", "second")] == [{}, {"y": 1}]


async def test_a_sealed_box_counts_nothing(store, table):
    late = [Ballot("a", "hall", "x")]
    async with store.ballots.sealed(table):
        assert await store.ballots.cast(table, "p", 1, late, ROOMY) is None
        assert await store.ballots.tally(table, "p") == {}
    assert await store.ballots.cast(table, "p", 1, late, ROOMY) == [True]
