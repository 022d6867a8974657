"""Starts a scene from its setup."""

from collections import Counter
from itertools import product

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import OpponentArrived
from ionwake_events.setups import Setup
from ionwake_events.story import Story
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import listed, plain
from ionwake_rules.cards import tracks
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.commands import TakeRole
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import character_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.scene.damage import with_carried_damage
from ionwake_rules.scene.deck import cards_for
from ionwake_rules.scene.turns import take_role
from ionwake_rules.transaction import Transaction


def start(tx: Transaction, setup: Setup) -> None:
    opening = _opening(tx.game, setup)
    if tx.game.encounter and not tx.game.encounter.outcome:
        raise illegal(f"A {tx.game.encounter.kind} is running. End it before you start another scene.")
    tx.emit(opening)
    for opponent in tx.rules.setup.opponents(setup):
        tx.emit(OpponentArrived(opponent))
    options = [
        Card(id=option.id, name=option.name, game=opening.kind, kind="effect", effects=option.effects)
        for option in tx.ruleset.options
        if option.id in opening.options
    ]
    for side, card in product(tx.encounter.sides, (*options, *opening.cards)):
        if card.kind in ("effect", "upgrade") and card.use is None:
            apply_effects(tx, card.effects, Cause(card, Declaration(side), side))
    for character, role in setup.roles.items():
        if role and character in tx.encounter.crew:
            take_role(tx, TakeRole(character, role))
    tx.rules.phases.settle(tx)
    tracks.conclude(tx)


def dry_run(game: Game, setup: Setup) -> Encounter:
    """The scene as it would begin, or the Refusal. It is the real start, so no check can be missing here."""
    tx = Transaction(replace(game, encounter=None), seq=0, roller=lambda _sides: 1)
    start(tx, setup)
    return tx.encounter


def _opening(game: Game, setup: Setup) -> EncounterStarted:
    kind = kind_of(setup)
    rules, own, levels = ruleset(kind), rules_of(kind).setup, crew_levels(game, setup)
    for option in setup.options:
        if option not in (known.id for known in rules.options):
            raise invalid(
                f"A {kind} has no option “{option}”. It has {listed(known.id for known in rules.options)}."
            )
    taken: set[str] = set()
    for identifier in (*(foe.id for foe in own.opponents(setup)), *(track.id for track in setup.tracks)):
        check_free_id(identifier, taken.union(game.characters))
        taken.add(identifier)
    _check_story(setup)

    numbers = own.opening(setup, levels)._asdict()
    options, cards = tuple(dict.fromkeys(setup.options)), cards_for(game, setup)
    return with_carried_damage(game, EncounterStarted(kind, setup, options, cards, **numbers))


def crew_levels(game: Game, setup: Setup) -> list[int]:
    crew = game.characters if setup.crew is None else dict.fromkeys(setup.crew)
    return [character_of(game, member).level for member in crew]


def check_free_id(identifier: str, taken: set[str]) -> None:
    if identifier == VEHICLE:
        raise invalid(f"The id “{VEHICLE}” is reserved.")
    if identifier in taken:
        raise invalid(
            f"The id “{identifier}” is taken. Characters, opponents and tracks each need their own."
        )


def _check_story(setup: Setup) -> None:
    for track in setup.tracks:
        if track.ends and (track.goal or 0) <= track.start:
            raise invalid(
                f"{track.name} ends the scene, so it needs a goal above its start of {track.start}."
            )
    story = setup.story or Story()
    for number, count in Counter(passage.round for passage in story.rounds).items():
        if count > 1:
            raise invalid(f"Round {number} has two texts. Join them into one.")
    for (row, by), count in Counter((ending.when, ending.by) for ending in story.endings).items():
        if count > 1:
            raise invalid(f"There are two endings for a {plain(row)}{f' by “{by}”' if by else ''}.")
