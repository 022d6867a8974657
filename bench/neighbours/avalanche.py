"""One roll sets off thousands of effects. The table is then exported, imported and opened."""

from msgspec.structs import replace

from bench.neighbours.heavy import PILOT, Json, ask, card, export_of, old_log, steps
from bench.neighbours.trial import Case, Trial
from bench.servers import SPECTATOR, Ionwake
from bench.wire import fetch, request
from ionwake_events.entry import encode_entry
from ionwake_events.setups import MAX_ENEMIES
from ionwake_server.limits import ENTRY_BYTES

ENEMIES = [f"e{number}" for number in range(MAX_ENEMIES)]
NOTE: Json = {"do": "note", "text": "x"}
TICK: Json = {"do": "track", "track": "clock", "amount": 1}


def ambush(statuses: int, effect: Json) -> list[Json]:
    """Each enemy's roll sets off 8 effects for each status."""
    grant = {"do": "grant", "to": "opponents", "trigger": {"effects": [effect] * 8}}
    traps = [
        card("combat", "effect", f"trap{number}", effects=[grant] * 2) for number in range(statuses // 2)
    ]
    start = {
        "type": "start_combat",
        "ship": {"name": "Kestrel", "tier": 3},
        "enemies": [{"id": enemy, "name": enemy, "tier": 3} for enemy in ENEMIES],
        "cards": [*traps, *(card("combat", "tactic", enemy, success=[NOTE]) for enemy in ENEMIES)],
        "effects": [trap["id"] for trap in traps],
        "tracks": [{"id": "clock", "name": "Clock"}],
        "roles": {"wren": "pilot"},
    }
    tactics = [{"enemy": enemy, "tactic": enemy} for enemy in ENEMIES]
    return [PILOT, start, {"type": "choose_tactics", "tactics": tactics}, {"type": "roll_opponents"}]


async def play(trial: Trial) -> None:
    port = trial.server.port
    table = await (await Ionwake.create(port)).sit(SPECTATOR + 1)
    # Older releases stored any move that fitted in an entry.
    *log, roll = old_log(ambush(2, TICK))
    times = 1 if trial.tiny else ENTRY_BYTES // len(encode_entry(roll))
    oldest = export_of([*log, replace(roll, events=roll.events * times)])
    async with trial.neighbour():
        await table.play_all(
            steps([*ambush(4 if trial.tiny else 58, NOTE), {"type": "undo"}, {"type": "redo"}])
        )
        for export in (await fetch(port, f"{table.path}/export", key=table.keys[0]), oldest):
            copy = await Ionwake(port, await request(port, "/api/tables/import", export)).sit(1)
            await ask(copy, "log")
            copy.close()
    table.close()


CASE = Case("a roll of 5,600 events, and imports that and one of 1 MB", play)
