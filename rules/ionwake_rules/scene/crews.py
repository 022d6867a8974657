"""Who is in a scene, and in which of its crews."""

from collections import Counter
from collections.abc import Iterator

from ionwake_events.play_events import CrewChanged
from ionwake_events.setups import MAX_CREWS, Setup
from ionwake_projections.games import projection_of
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import craft_field, crafts_of, crews_of
from ionwake_rules.commands import ChangeCrew
from ionwake_rules.lookups import character_of, crew_of, running
from ionwake_rules.refusal import forbidden, illegal, invalid
from ionwake_rules.seats import Seat
from ionwake_rules.transaction import Transaction


def check_crews(game: Game, setup: Setup) -> None:
    crews, field = crews_of(setup), craft_field(setup)
    if not crews:
        return
    if len(crews) == 1:
        raise invalid(f"List 2 to {MAX_CREWS} crews. For one, give its {field} alone.")
    if getattr(setup, field) or setup.crew is not None:
        raise invalid(f"Each of several crews has its own {field} and members, so the scene lists neither.")
    for name, count in Counter(craft.name for craft in crafts_of(setup)).items():
        if count > 1:
            raise invalid(f"Two crews have a {field} called {name}. Each needs its own name.")
    for member, count in Counter(member for crew in crews for member in set(crew.members)).items():
        if count > 1:
            raise invalid(f"{character_of(game, member).name} is in two crews.")


def change_crew(tx: Transaction, command: ChangeCrew, seat: Seat) -> None:
    encounter, character = running(tx.game), character_of(tx.game, command.character)
    aboard = character.id in encounter.crew
    if command.aboard and (command.crew or encounter.has_crews):
        side = crew_of(encounter, command.crew)
        if character.id in side.members:
            raise illegal(f"{character.name} is already aboard {side.craft.name}.")
        if seat.player and command not in crew_picks(tx.game, character.id):
            gm = projection_of(encounter.kind).gm
            raise forbidden(f"{gm} must put {character.name} aboard {side.craft.name} now.")
        if aboard:
            tx.emit(CrewChanged(character.id, aboard=False))
    elif aboard == command.aboard:
        raise illegal(f"{character.name} is {'already' if aboard else 'not'} in this scene's crew.")
    tx.emit(CrewChanged(character.id, command.aboard, command.crew if command.aboard else None))


def crew_picks(game: Game, character: str) -> Iterator[ChangeCrew]:
    """A player picks any crew until the first obstacle. Later only a newcomer does, and never a second one.

    The GM's word on who sits out, or is unable to act, stands.
    """
    encounter = running(game)
    if not encounter.has_crews or character in encounter.benched | encounter.unable:
        return
    sides = list(encounter.sides.values())
    if encounter.round.number > 1 or encounter.phase != "roles":
        player = game.holders.get(character)
        theirs = [side for side in sides if player in map(game.holders.get, side.members)]
        sides = [] if character in encounter.crew else theirs or sides
    for side in sides:
        if not side.is_out and character not in side.members:
            yield ChangeCrew(character, True, side.id)
