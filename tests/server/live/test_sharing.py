"""What many ask of one table is done once, and in turns with other tables."""

import asyncio
import threading
from collections import Counter

import pytest

from ionwake_rules.transaction import MAX_EFFECTS, TooMuch
from ionwake_server.host.sqlite_file import claim_file
from ionwake_server.lifecycle.admin import open_tables
from ionwake_server.lifecycle.create import create_from_entries
from ionwake_server.live.sharing import pace
from ionwake_server.live.sharing.deciding import decided
from ionwake_server.settings import Settings
from ionwake_server.shared_jobs import WOKEN_A_TURN, FreshJob, SharedJobs
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.line import Line
from tests.rules.serverless import Table
from tests.server.tables import END, REDO, UNDO, rename
from tests.store.stored import each

SAMPLE = {"type": "start_sample", "game": "chase"}


@pytest.fixture
async def tables(tmp_path):
    async with open_tables(Settings(sqlite_file=claim_file(tmp_path, every_page=True))) as opened:
        yield opened


@pytest.fixture
async def table(tables):
    """Its name is its seq."""
    played = Table()
    for seq in range(2, 201):
        played.do("rename_table", name=str(seq))
    made = await create_from_entries(tables.store, each(played.log))
    return (await tables.open(made.table)).table


@pytest.fixture
def calls(tables, table, monkeypatch):
    """Of the store's two reads, and the most that ran at once."""
    counts = Counter()

    def count(name):
        read = getattr(tables.store, name)

        async def counted(*args, **options):
            counts.update([name, f"{name} now"])
            counts[f"{name} at once"] = max(counts[f"{name} at once"], counts[f"{name} now"])
            try:
                return await read(*args, **options)
            finally:
                counts[f"{name} now"] -= 1

        monkeypatch.setattr(tables.store, name, counted)

    count("changes")
    count("entries")
    return counts


async def test_a_crowd_that_opens_a_table_shares_its_reads(tables, table, calls):
    await asyncio.gather(*(tables.open(table.id) for _ in range(500)))
    assert calls["changes"] <= 3


async def test_a_crowd_that_seeks_one_moment_shares_one_read(table, calls):
    states = await asyncio.gather(*(table.state_at(100) for _ in range(500)))
    assert {state.game.name for state in (*states, await table.state_at(100))} == {"100"}
    assert calls["entries"] == 1


async def test_a_table_reads_one_page_at_a_time(table, calls):
    states = await asyncio.gather(*map(table.state_at, range(2, 201)))
    assert [state.game.name for state in states] == [str(seq) for seq in range(2, 201)]
    assert all(len(state.recent) == min(state.seq, 10) for state in states)
    assert calls["entries at once"] == 1


async def test_tables_take_turns_however_many_jobs_each_has(monkeypatch):
    monkeypatch.setattr(pace, "SLICE_SECONDS", 0)
    crowded, quiet, order, turns = pace.Pace(), pace.Pace(), [], [0]

    async def job(name, its_pace):
        for _ in range(5):
            await its_pace.keep()
            order.append((name, turns[0]))

    jobs = asyncio.gather(*(job("crowded", crowded) for _ in range(50)), job("quiet", quiet))
    while not jobs.done():
        turns[0] += 1
        await asyncio.sleep(0)
    assert [name for name, _ in order[:12]].count("quiet") == 5
    assert len({turn for _, turn in order}) == len(order), "two slices ran in one turn of the loop"


async def test_a_shared_job_outlives_one_who_gives_up():
    jobs, go = SharedJobs(), asyncio.Event()
    first, second = jobs.run("key", go.wait), jobs.run("key", go.wait)
    first.cancel()
    go.set()
    assert await second is True


async def test_a_crowd_hears_of_a_shared_job_a_few_at_a_time():
    jobs, heard = SharedJobs(), [0]
    answers = [jobs.run("key", lambda: asyncio.sleep(0, "done")) for _ in range(3 * WOKEN_A_TURN)]
    while heard[-1] < len(answers):
        await asyncio.sleep(0)
        heard.append(sum(answer.done() for answer in answers))
    assert heard[-3:] == [WOKEN_A_TURN * turns for turns in (1, 2, 3)]
    assert {answer.result() for answer in answers} == {"done"}


async def test_whoever_asks_during_a_run_gets_the_next():
    fresh, go, runs = FreshJob(), asyncio.Event(), []

    async def job():
        runs.append(go.is_set())
        await go.wait()

    early = fresh.run(job)
    await asyncio.sleep(0)
    late = [fresh.run(job) for _ in range(3)]
    go.set()
    await asyncio.gather(early, *late)
    assert runs == [False, True]


async def test_those_in_line_do_not_each_wait_for_a_store_that_is_away():
    line, tries = Line(1), []

    async def read():
        async with line.turn():
            tries.append(await asyncio.sleep(0))
            raise Unavailable("no answer")

    for expected in (1, 2):
        failures = await asyncio.gather(*(read() for _ in range(10)), return_exceptions=True)
        assert ({type(failure) for failure in failures}, len(tries)) == ({Unavailable}, expected)


async def test_the_game_at_any_seq_is_the_one_that_play_reached(tables):
    played, games = Table(), {}
    for _ in range(12):
        for command in (SAMPLE, END, UNDO, rename("Between"), REDO, UNDO, END):
            state = played.send(command).state
            games[state.seq] = state.game
    made = await create_from_entries(tables.store, each(played.log))
    past = (await tables.open(made.table)).table.past
    assert {seq: await past.game_at(seq) for seq in games} == games


async def test_a_long_command_is_decided_off_the_loop_with_the_dice_that_it_had_rolled():
    tries = []

    def decide(dice, most):
        faces = tuple(dice(1_000_000) for _ in range(3 + len(tries)))
        tries.append((threading.current_thread(), faces))
        if most < MAX_EFFECTS:
            raise TooMuch("limit", "Too much.")
        return faces

    faces = await decided(decide)
    (loop_thread, first), (other_thread, second) = tries
    assert (faces, faces[:3]) == (second, first)
    assert loop_thread is threading.current_thread() is not other_thread
