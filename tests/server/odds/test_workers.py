import asyncio
import os
import time

import psutil
import pytest

from ionwake_rules.refusal import Refusal
from ionwake_server.odds import shared, workers
from tests.support.waiting import wait_for


async def until(condition):
    await asyncio.to_thread(wait_for, condition, "the work")


def hold(begun, released):
    begun.write_text(str(os.getpid()), "utf-8")
    while not released.exists():
        time.sleep(0.01)


async def holding(lane, folder, name):
    """A job that runs until the file `released` exists, and its process."""
    begun = folder / name
    asker = asyncio.create_task(lane.run(hold, begun, folder / "released"))
    await until(lambda: begun.exists() and begun.stat().st_size)
    return asker, int(begun.read_text("utf-8"))


async def test_a_job_that_runs_too_long_is_given_up_and_both_causes_are_named(monkeypatch):
    monkeypatch.setattr(workers, "JOB_SECONDS", 0.1)
    with pytest.raises(Refusal, match=r"very large, or the server is busy"):
        await workers.Workers().lane("slow").run(time.sleep, 60)


async def test_jobs_that_nobody_awaits_stop_whether_running_or_queued(tmp_path):
    lane = workers.Workers().lane("left")
    running, process = await holding(lane, tmp_path, "running")
    queued = asyncio.create_task(lane.run(os.mkdir, tmp_path / "queued"))
    await asyncio.sleep(0)
    queued.cancel()
    running.cancel()
    assert await lane.run(os.getpid) != process
    assert not psutil.pid_exists(process) and not (tmp_path / "queued").exists()


async def test_an_abandoned_job_that_ends_soon_keeps_its_process(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "GRACE_SECONDS", 60)
    lane = workers.Workers().lane("left")
    running, process = await holding(lane, tmp_path, "running")
    running.cancel()
    (tmp_path / "released").touch()
    assert await lane.run(os.getpid) == process


async def test_a_table_that_fills_its_queue_is_refused_alone_and_leaves_a_process_to_others(tmp_path):
    pool = workers.Workers()
    running, _ = await holding(pool.lane("greedy"), tmp_path, "running")
    queued = [asyncio.create_task(pool.lane("greedy").run(int)) for _ in range(workers.MAX_WAITING)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="too many forecasts"):
        await pool.lane("greedy").run(int)
    assert await pool.lane("modest").run(int, "7") == 7
    assert not any(job.done() for job in queued)
    (tmp_path / "released").touch()
    await asyncio.gather(running, *queued)


async def test_tables_take_turns(monkeypatch):
    monkeypatch.setattr(workers, "PROCESSES", 1)
    pool, served = workers.Workers(), []

    async def ask(table):
        served.append(await pool.lane(table).run(str, table))

    await asyncio.gather(*map(ask, "aaabbc"))
    assert "".join(served) == "abcaba"


class Sum:
    """Work that ends when it is told to."""

    def __init__(self):
        self.begun, self.stopped, self.go = 0, asyncio.Event(), asyncio.Event()

    async def __call__(self):
        self.begun += 1
        try:
            await self.go.wait()
        finally:
            self.stopped.set()
        return 4


async def asking(sums, work):
    asker = asyncio.create_task(sums.result("2 + 2", work))
    await until(lambda: work.begun)
    await asyncio.sleep(0)
    return asker


async def test_shared_work_survives_one_asker_and_stops_with_the_last(monkeypatch):
    monkeypatch.setattr(shared, "LINGER_SECONDS", 0)
    sums, work = shared.Shared(), Sum()
    first, second = await asking(sums, work), await asking(sums, work)
    first.cancel()
    await asyncio.sleep(0.05)
    assert work.begun == 1 and not work.stopped.is_set()
    second.cancel()
    await until(work.stopped.is_set)
    work.go.set()
    assert (await sums.result("2 + 2", work), work.begun) == (4, 2)


async def test_a_question_that_is_dropped_and_asked_again_at_once_goes_on(monkeypatch):
    monkeypatch.setattr(shared, "LINGER_SECONDS", 60)
    sums, work = shared.Shared(), Sum()
    first = await asking(sums, work)
    first.cancel()
    await asyncio.wait([first])
    again = await asking(sums, work)
    work.go.set()
    assert (await again, work.begun) == (4, 1)
