"""What Ionwake sends a spectator, for the peers to relay."""

from bench.games import Step
from bench.servers import SPECTATOR, Ionwake, WholeViews, fresh


async def record(steps: list[Step], *, patches: bool = False) -> list[bytes]:
    async with fresh(Ionwake) as server:
        table = await (await (Ionwake if patches else WholeViews).create(server.port)).sit(SPECTATOR)
        spectator = await table.watch()
        spectator.kept = views = [spectator.first_view.result()]
        await table.play_all(steps)
        table.close()
    return views
