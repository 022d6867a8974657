"""Starts a scene from its setup."""

from collections import Counter

from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import OpponentArrived
from ionwake_events.setups import Setup
from ionwake_events.story import Story
from ionwake_events.table_events import CrewOpening, EncounterStarted
from ionwake_projections.games import kind_of, name_of_game
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.state.setups import crews_of, for_one_crew
from ionwake_projections.state.stored_cards import as_stored
from ionwake_projections.wording.words import listed, plain
from ionwake_rules.cards import tracks
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.commands import TakeRole
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import character_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.scene.crews import check_crews
from ionwake_rules.scene.damage import with_carried_damage
from ionwake_rules.scene.deck import cards_for
from ionwake_rules.scene.series import check_series
from ionwake_rules.scene.turns import take_role
from ionwake_rules.transaction import MAX_DRY_RUN_EFFECTS, Transaction


def start(tx: Transaction, setup: Setup) -> None:
    opening = _opening(tx.game, setup)
    if tx.game.encounter and not tx.game.encounter.outcome:
        raise illegal(f"A {tx.game.encounter.noun} is running. End it before you start another scene.")
    tx.emit(as_stored(tx.game, opening))
    for opponent in tx.rules.setup.opponents(setup):
        tx.emit(OpponentArrived(opponent))
    check_series(setup, tx.encounter)
    options = [
        Card(id=option.id, name=option.name, game=opening.kind, kind="effect", effects=option.effects)
        for option in tx.ruleset.options
        if option.id in opening.options
    ]
    for side in tx.encounter.sides:
        own = opening.crews[side].cards if opening.crews else ()
        for card in (*options, *opening.cards, *own):
            if card.kind in ("effect", "upgrade") and card.use is None:
                effects = card.effects if side == tx.encounter.first_side.id else _for_each_crew(card.effects)
                apply_effects(tx, effects, Cause(card, Declaration(side), side))
    for character, role in setup.roles.items():
        if role and character in tx.encounter.crew:
            take_role(tx, TakeRole(character, role))
    tx.rules.phases.settle(tx)
    tracks.conclude(tx)


def _for_each_crew(effects: fx.Effects) -> fx.Effects:
    """Without those that concern the whole scene, and so happen once."""
    once = (fx.MoveTrack, fx.Note)
    return tuple(e for e in effects if not isinstance(e, once) and getattr(e, "to", "") != "opponents")


def dry_run(game: Game, setup: Setup) -> Encounter:
    """The scene as it would begin, or the Refusal. It is the real start, so no check can be missing here."""
    tx = Transaction(replace(game, encounter=None), seq=0, roller=lambda _sides: 1)
    tx.most_effects = MAX_DRY_RUN_EFFECTS
    start(tx, setup)
    return tx.encounter


def _opening(game: Game, setup: Setup) -> EncounterStarted:
    kind = kind_of(setup)
    rules, own = ruleset(kind), rules_of(kind).setup
    check_crews(game, setup)
    for option in setup.options:
        if option not in (known.id for known in rules.options):
            options_known = listed(known.id for known in rules.options)
            raise invalid(f"A {name_of_game(kind)} has no option “{option}”. It has {options_known}.")
    taken: set[str] = set()
    for identifier in (
        each.id for group in (crews_of(setup), own.opponents(setup), setup.tracks) for each in group
    ):
        check_free_id(identifier, taken.union(game.characters))
        taken.add(identifier)
    _check_story(setup)

    setups = _each_crews(setup)
    numbers = [own.opening(each, crew_levels(game, each))._asdict() for each in setups]
    options, cards = tuple(dict.fromkeys(setup.options)), cards_for(game, setup)
    alone = [
        with_carried_damage(game, EncounterStarted(kind, each, options, cards, **own_numbers))
        for each, own_numbers in zip(setups, numbers, strict=True)
    ]
    if not crews_of(setup):
        return alone[0]
    shared = set(cards)
    crews = {
        crew.id: CrewOpening(its.counters, its.max_hits, tuple(c for c in its.cards if c not in shared))
        for crew, its in zip(crews_of(setup), alone, strict=True)
    }
    return replace(alone[0], setup=setup, cards=cards, crews=crews)


def _each_crews(setup: Setup) -> list[Setup]:
    return [for_one_crew(setup, crew) for crew in crews_of(setup)] or [setup]


def crew_levels(game: Game, setup: Setup) -> list[int]:
    """Of several crews, the largest's."""
    crews = (
        game.characters if each.crew is None else dict.fromkeys(each.crew) for each in _each_crews(setup)
    )
    return max(([character_of(game, member).level for member in crew] for crew in crews), key=len)


def check_free_id(identifier: str, taken: set[str]) -> None:
    if identifier == VEHICLE:
        raise invalid(f"The id “{VEHICLE}” is reserved.")
    if identifier in taken:
        raise invalid(
            f"The id “{identifier}” is taken. Characters, crews, opponents and tracks each need their own."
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
