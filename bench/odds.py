"""How long the exact odds take: the sample crew of five, on six-round courses that no cache has seen."""

import time
from random import Random

import msgspec
from msgspec.structs import replace

from bench.games import Rehearsal, Step
from bench.samples import Samples
from bench.servers import Ionwake, fresh
from bench.sizes import Sizes
from bench.wire import fetch, request
from ionwake_events.setups import StartChase
from ionwake_rules.commands import EndEncounter, StartSample
from ionwake_rules.lookups import encounter_of

END = Step(0, msgspec.json.encode(EndEncounter("success")))


async def measure(samples: Samples, sizes: Sizes) -> None:
    rehearsal, random = Rehearsal(0), Random(0)
    sample = rehearsal.play(StartSample("chase"))
    encounter = encounter_of(rehearsal.state.game)
    setup, obstacles = encounter.start.setup, list(encounter.deck["obstacle"])
    assert isinstance(setup, StartChase)
    async with fresh(Ionwake) as server:
        table = await (await Ionwake.create(server.port, players=0)).sit(1)
        await table.play(sample)
        # The first question starts a worker process.
        await request(server.port, f"{table.path}/forecast", key=table.keys[0])
        for _ in range(sizes.chases):
            played, charted = (replace(setup, course=tuple(random.sample(obstacles, 6))) for _ in range(2))
            await table.play_all([END, Step(0, msgspec.json.encode(played))])
            questions = {"one forecast": ("forecast", None), "all 20 CRs": ("chart", {"setup": charted})}
            for name, (route, body) in questions.items():
                started = time.perf_counter()
                answer = await fetch(server.port, f"{table.path}/{route}", body, table.keys[0])
                samples.add("exact odds ms", name, 1000 * (time.perf_counter() - started))
                assert b'"exact":true' in answer and b'"exact":false' not in answer
        table.close()
