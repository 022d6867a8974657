"""A full library is saved, and scene after scene is started with it."""

from bench.neighbours.heavy import CHASE, END, PILOT, library, steps
from bench.neighbours.trial import Case, Trial
from bench.servers import Ionwake
from bench.wire import fetch
from ionwake_rules.table.library import MAX_ITEMS


async def play(trial: Trial) -> None:
    table = await (await Ionwake.create(trial.server.port, players=0)).sit(1)
    cards, scenes = (20, 2) if trial.tiny else (MAX_ITEMS, 50)
    async with trial.neighbour():
        await table.play_all(steps([PILOT, *library(cards), *[CHASE, END] * scenes]))
        export = await fetch(table.port, f"{table.path}/export", key=table.keys[0])
    trial.add("a scene's start in the log, kB", len(export.splitlines()[-2]) / 1000)
    table.close()


CASE = Case(f"{MAX_ITEMS} cards of 8 statuses each, and starts 50 scenes", play)
