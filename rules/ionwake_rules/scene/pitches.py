"""A stunt that a player proposes, and the GM turns into a card."""

from contextlib import suppress

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.effects import Score
from ionwake_events.play_events import PitchAccepted
from ionwake_events.table_events import PitchDropped, StuntPitched
from ionwake_projections.games import name_of_game, projection_of
from ionwake_projections.state.card_parts import parts_of
from ionwake_projections.state.model import Game
from ionwake_rules.checks.legality import card_barred, member_barred, skill_barred
from ionwake_rules.commands import AcceptPitch, DropPitch, Improvise, PitchStunt
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import character_of, require_aboard, running
from ionwake_rules.offers.moves import first_picks
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene import rulings, turns
from ionwake_rules.seats import Seat
from ionwake_rules.transaction import Transaction


def pitch(tx: Transaction, command: PitchStunt) -> None:
    encounter, character = running(tx.game), character_of(tx.game, command.character)
    require_aboard(encounter, character)
    if command.skill and not tx.ruleset.knows(command.skill):
        raise invalid(f"“{command.skill}” is not a skill in a {name_of_game(encounter.kind)}.")
    tx.emit(StuntPitched(character.id, command.text, command.skill))


def drop(tx: Transaction, command: DropPitch, seat: Seat) -> None:
    tx.emit(PitchDropped(waiting_pitch(tx.game, command.character).character, seat.audience == "gm"))


def accept(tx: Transaction, command: AcceptPitch) -> None:
    """It is declared for them too if they could roll it now, unless that would displace a crewmate."""
    member = command.character
    card = improvise_stunt(tx, command)
    if reason := skill_barred(tx.encounter, tx.game.characters[member], card, command.skill):
        raise illegal(reason)
    tx.emit(PitchAccepted(member))
    if turns.about_to_roll(tx.game, tx.encounter, tx.encounter.side_of(member)) in (None, member):
        with suppress(Refusal):
            turns.declare(tx, replace(first_picks(tx.game, member, card), skill=command.skill))


def improvise_stunt(tx: Transaction, command: AcceptPitch) -> Card:
    """Refuses a stunt that its character could not attempt this round with any skill."""
    card = _stunt(tx, waiting_pitch(tx.game, command.character), command)
    rulings.improvise(tx, Improvise(card, command.hard), tx.encounter.side_of(command.character))
    if reason := card_barred(tx.game, command.character, card):
        raise illegal(reason)
    return card


def waiting_pitch(game: Game, member: str) -> StuntPitched:
    pitches, character = running(game).pitches, character_of(game, member)
    if member not in pitches:
        raise illegal(f"{character.name} has no stunt waiting.")
    return pitches[member]


def _stunt(tx: Transaction, pitched: StuntPitched, command: AcceptPitch) -> Card:
    if reason := member_barred(tx.game, pitched.character):
        raise illegal(reason)
    kind, success = tx.encounter.kind, (Score(),) if command.success is None else command.success
    effects = (*success, *command.failure)
    scores_on_enemy = projection_of(kind).banks_successes and any(parts_of(effects, Score))
    aimed = scores_on_enemy or any(getattr(effect, "to", None) == "target" for effect in effects)
    return Card(
        id=f"stunt-{tx.seq}",
        name=pitched.text,
        game=kind,
        kind="action",
        roles=(tx.encounter.roles[pitched.character],),
        skills=(command.skill,),
        dc=command.dc,
        target=("optional" if rules_of(kind).vocabulary.no_sure_target else "required") if aimed else None,
        # The GM has named the skill, so last round's use of it does not count against it.
        any_round=ruleset(kind).any_skill,
        success=success,
        failure=command.failure,
    )
