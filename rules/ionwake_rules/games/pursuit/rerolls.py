"""A Hero Point takes the latest roll back whole, and the new one stands."""

from ionwake_events import play_events as play
from ionwake_events.checks import Check
from ionwake_projections.games.pursuit.state import cleared_of, progress_of, yet_to_act
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards import tracks
from ionwake_rules.commands import Reroll
from ionwake_rules.games.pursuit.checks import Approach, roll_approach
from ionwake_rules.lookups import character_of, encounter_of
from ionwake_rules.refusal import illegal
from ionwake_rules.transaction import Transaction


def open_check(game: Game) -> Check | None:
    """The one that could be rolled again, if its roller has a Hero Point."""
    encounter = encounter_of(game)
    check = encounter.last_check
    # Once the DCs are out, a scene that reopened would be played with them known.
    if not (check and progress_of(encounter).bookmark) or encounter.scene in game.revealed:
        return None
    return check if check.declaration.by in encounter.crew else None


def same_approach(check: Check) -> Approach:
    return Approach(check.declaration, check.parts, check.dc_parts)


def reroll(tx: Transaction, command: Reroll) -> None:
    character, check, before = character_of(tx.game, command.by), open_check(tx.game), tx.encounter
    if check is None or check.declaration.by != character.id:
        last = before.last_check
        if last and last.reroll and last.declaration.by == character.id:
            raise illegal("A check is rerolled only once, and the new roll stands.")
        raise illegal(f"{character.name} has no check to reroll. It must be done before play goes on.")
    if not character.hero_points:
        raise illegal(f"{character.name} has no Hero Point left.")
    tx.emit(play.CounterChanged(character.id, "hero_points", -1, character.hero_points - 1, check.card_name))
    tx.emit(play.RollTakenBack(character.id))
    roll_approach(tx, same_approach(check), command.dice, again=True)
    for track in tx.encounter.tracks:
        # With a correction that the GM has made since, one may now stand at its goal.
        tracks.notice_goal(tx, track)
    _keep_declarations(tx, before)


def _keep_declarations(tx: Transaction, before: Encounter) -> None:
    """Those that waited before the reroll wait on, if it has led to the same round and obstacle."""
    after, waiting = tx.encounter, yet_to_act(tx.encounter)
    if before.outcome or after.outcome:
        return
    if (before.round.number, cleared_of(before)) != (after.round.number, cleared_of(after)):
        return
    if (before.round.declarations, before.round.rulings) != (after.round.declarations, after.round.rulings):
        declarations = tuple(each for each in before.round.declarations.values() if each.by in waiting)
        tx.emit(play.DeclarationsKept(declarations, tuple(before.round.rulings.values())))
