"""Which seat may send which command."""

from ionwake_events.basics import VEHICLE
from ionwake_projections.state.model import Game
from ionwake_rules import commands
from ionwake_rules.games import game_commands, own_rule
from ionwake_rules.refusal import forbidden, invalid
from ionwake_rules.seats import Seat


def authorise(game: Game, seat: Seat, command: commands.Command) -> None:
    if seat.audience == "gm":
        return
    if seat.audience == "spectator":
        raise forbidden("A spectator can only watch. Join with the table's code to play.")
    if seat.player not in game.players:
        raise forbidden("You are no longer seated at this table. Ask the GM for the join code.")
    match command:
        case commands.Declare(dc=int()):
            raise forbidden("Only the GM can set a DC.")
        case commands.ClaimCharacter() | commands.Roll(by="vehicle"):
            return
        case commands.Roll(by) if game.encounter and (side := game.encounter.sides.get(by)):
            if seat.player not in map(game.holders.get, side.members):
                raise forbidden(f"{side.craft.name} is another crew's.")
        case commands.ChangeCrew(character, True, str()):
            _require_own(game, seat, character)
        case commands.SaveCharacter(sheet):
            if sheet.id in game.characters:
                _require_own(game, seat, sheet.id)
        case (
            commands.EditCharacter(character)
            | commands.TakeRole(character)
            | commands.PitchStunt(character)
            | commands.DropPitch(character)
            | commands.AssignCharacter(character, None)
        ):
            _require_own(game, seat, character)
        case commands.Declare(by) | commands.Roll(by):
            _require_own(game, seat, by)
        case commands.RenamePlayer(player) if player == seat.player:
            return
        case _:
            rule = own_rule(game, command) or game_commands().get(type(command))
            if not (sender := rule and rule.character(command)):
                raise forbidden("Only the GM can do that.")
            _require_own(game, seat, sender)


def _require_own(game: Game, seat: Seat, actor: str) -> None:
    if game.holders.get(actor) == seat.player:
        return
    opposing = game.encounter and actor in game.encounter.opponents
    if actor in game.characters or actor == VEHICLE or opposing:
        raise forbidden(f"{game.name_of(actor)} is not yours to play.")
    raise invalid(f"There is no character “{actor}” at this table.")
