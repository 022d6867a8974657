"""As many characters as a table takes, each with a player who is connected, and hundreds of cards."""

import time
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace

from bench.games import Rehearsal, Step, move_among
from bench.neighbours.trial import Case, Trial
from bench.servers import Ionwake
from ionwake_events.basics import GameKind
from ionwake_rules.commands import Command
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.offers.asked import AskedTurn
from ionwake_rules.offers.build import offers_for
from ionwake_rules.seats import GM

CREW, CARDS, MOVES = 40, 230, 60
CARDS_A_MESSAGE = 50
TINY = (14, 60, 8)
TEXT = "The hull groans, the lights dip, and somebody on the bridge has an idea that might just work."


def _opening(game: GameKind, players: list[str | None], cards: int) -> Iterator[dict[str, Any]]:
    rules, roles = ruleset(game), {}
    shared = [role for role in rules.roles if not role.single]
    for number, player in enumerate(players):
        member, skills = f"c{number}", {skill: (number + n) % 13 for n, skill in enumerate(rules.skills)}
        yield {"type": "save_character", "character": {"id": member, "name": member, "skills": skills}}
        yield {"type": "assign_character", "character": member, "player": player}
        roles[member] = (
            rules.roles[number] if number < len(rules.roles) else shared[number % len(shared)]
        ).id
    ship = {"name": "Ark", "size": "huge", "hull_points": 500, "tier": 3, "hp": 99}
    action = {"game": game, "kind": "action", "text": TEXT, "success": [{"do": "score"}]}
    setup: dict[str, Any] = {"cr": 3, "rounds": 20}
    if game == "combat":
        action["target"] = "required"
        setup = {"enemies": [{"id": f"e{n}", "name": f"Enemy {n}", "tier": 3, "hp": 9} for n in range(12)]}
    library = [action | {"id": f"a{n}", "name": f"Own {n}"} for n in range(cards)]
    for first in range(0, cards, CARDS_A_MESSAGE):
        yield {"type": "save_content", "cards": library[first : first + CARDS_A_MESSAGE]}
    yield {"type": f"start_{game}", "ship": ship, "roles": roles} | setup


def _moves(table: Rehearsal) -> Iterator[Step]:
    while (scene := table.state.game.encounter) and not scene.outcome:
        offers = offers_for(table.state, GM)
        up = sorted((turn for turn in offers.turns if turn.active), key=lambda turn: not turn.pending)
        opened = tuple(AskedTurn(table.state, GM, turn.by).turn() for turn in up[:1])
        yield move_among(table, replace(offers, turns=opened))


@cache
def _script(game: GameKind, crew: int, cards: int, moves: int) -> tuple[list[Step], list[Step]]:
    table = Rehearsal(crew)
    opening = (msgspec.json.encode(command) for command in _opening(game, table.seats[1:], cards))
    steps = [Step(0, table.play(msgspec.json.decode(each, type=Command)).command) for each in opening]
    return steps, list(islice(_moves(table), moves))


async def play(game: GameKind, trial: Trial) -> None:
    crew, cards, moves = TINY if trial.tiny else (CREW, CARDS, MOVES)
    (*preparing, start), playing = _script(game, crew, cards, moves)
    table = await (await Ionwake.create(trial.server.port, players=crew)).sit(1 + crew)
    await table.play_all(preparing)
    async with trial.neighbour():
        started = time.perf_counter()
        await table.play_all([start, *playing])
        trial.add("its own command, ms", 1000 * (time.perf_counter() - started) / (1 + len(playing)))
    table.close()


_TITLE = f"{CREW} characters with their players, and {CARDS} cards"
CHASE = Case(f"a chase of {_TITLE}", partial(play, "chase"))
COMBAT = Case(f"a combat of {_TITLE}", partial(play, "combat"))
