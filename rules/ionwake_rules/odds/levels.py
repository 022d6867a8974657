"""A setup started in private, at each of several difficulties."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from ionwake_events.setups import Setup
from ionwake_projections.state.model import Game
from ionwake_rules.checks.legality import best_parts
from ionwake_rules.commands import TakeRole
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.scene.start import start
from ionwake_rules.scene.turns import seat_holder, take_role
from ionwake_rules.transaction import Roller, Transaction


def begun_at_each_level(game: Game, setups: Mapping[int, Setup], dice: Roller) -> dict[int, Game]:
    """Each just begun, with a role for everyone. Raises the Refusal that starting one would."""
    tx = _begun(game, next(iter(setups.values())), dice)
    while not tx.encounter.outcome and (seating := _best_seat(tx)):
        take_role(tx, seating)
    return {
        level: essentials(_begun(game, replace(setup, roles=tx.encounter.roles), dice).game)
        for level, setup in setups.items()
    }


def _begun(game: Game, setup: Setup, dice: Roller) -> Transaction:
    tx = Transaction(replace(game, encounter=None), 0, dice)
    start(tx, setup)
    return tx


def _best_seat(tx: Transaction) -> TakeRole | None:
    """Of the roles that suit someone, an empty one first, and then the one that most cards ask for."""
    encounter = tx.encounter
    demand = Counter(role for card in encounter.start.cards for role in card.roles)
    fits = {}
    for member in (member for member in encounter.crew if member not in encounter.roles):
        numbers = {
            role.id: sum(part.amount for part in best_parts(encounter, tx.game.characters[member], role))
            for role in tx.ruleset.roles
            if not seat_holder(encounter, role, member)
        }
        for role, number in numbers.items():
            suits = number >= max(numbers.values()) - 3
            empty = role not in map(encounter.roles.get, encounter.side_of(member).members)
            fits[TakeRole(member, role)] = (suits, empty, demand[role], number)
    return max(fits, key=fits.__getitem__, default=None)
