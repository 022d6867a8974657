"""Starts a scene from its setup."""

from typing import get_args

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE, Counter, GameKind
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import Opponent, OpponentArrived
from ionwake_events.setups import Setup, StartChase, StartCombat, StartRace
from ionwake_events.sheets import Size
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.words import listed
from ionwake_rules import starfinder
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.commands import TakeRole
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.scene.turns import procedure_of, take_role
from ionwake_rules.transaction import Transaction, character_of


def kind_of(setup: Setup) -> GameKind:
    return "chase" if isinstance(setup, StartChase) else "race" if isinstance(setup, StartRace) else "combat"


def start(tx: Transaction, setup: Setup) -> None:
    opening = _opening(tx.game, setup)
    if tx.game.encounter and not tx.game.encounter.outcome:
        raise illegal(f"A {tx.game.encounter.kind} is running. End it before you start another scene.")
    tx.emit(opening)
    for opponent in opponents_of(setup):
        tx.emit(OpponentArrived(opponent))
    options = [
        Card(id=option.id, name=option.name, game=opening.kind, kind="effect", effects=option.effects)
        for option in tx.rules.options
        if option.id in opening.options
    ]
    for card in (*options, *opening.cards):
        if card.kind in ("effect", "upgrade") and card.use is None:
            apply_effects(tx, card.effects, Cause(card, Declaration(VEHICLE)))
    for character, role in setup.roles.items():
        if role and character in tx.encounter.crew:
            take_role(tx, TakeRole(character, role))
    procedure_of(tx.encounter).settle(tx)


def dry_run(game: Game, setup: Setup) -> Encounter:
    """The scene as it would begin, or the Refusal. It is the real start, so no check can be missing here."""
    tx = Transaction(replace(game, encounter=None), seq=0, roller=lambda _sides: 1)
    start(tx, setup)
    return tx.encounter


def opening_of(game: Game, setup: Setup) -> EncounterStarted:
    """Checks a setup, and derives its cards and numbers."""
    return dry_run(game, setup).start


def _opening(game: Game, setup: Setup) -> EncounterStarted:
    kind = kind_of(setup)
    rules, levels = ruleset(kind), crew_levels(game, setup)
    for option in setup.options:
        if option not in (known.id for known in rules.options):
            raise invalid(
                f"A {kind} has no option “{option}”. It has {listed(known.id for known in rules.options)}."
            )
    taken: set[str] = set()
    for opponent in opponents_of(setup):
        check_free_id(opponent.id, taken.union(game.characters))
        taken.add(opponent.id)

    counters: dict[Counter, int]
    max_hits, xp, difficulty = 0, None, None
    match setup:
        case StartChase():
            if setup.ship.size is None:
                raise invalid(f"A chase needs the ship's size: {listed(get_args(Size), 'or')}.")
            dc, counters = starfinder.average_dc(setup.cr), {"successes": 0, "hits": 0}
            max_hits, xp = rules.hit_limits[setup.ship.size], starfinder.xp_for(setup.cr)
        case StartRace():
            dc, counters = setup.dv, {"successes": 0, "sdp": setup.vehicle.sdp, "sp": setup.vehicle.sp}
        case StartCombat():
            if setup.ship.tier is None:
                raise invalid("A combat needs the ship's tier.")
            dc, counters = starfinder.ship_dc(setup.ship), {"hp": setup.ship.hp}
            difficulty = starfinder.difficulty_of(
                [enemy.tier for enemy in setup.enemies], setup.ship.tier, levels
            )
            xp = difficulty.xp
    leeway = max((row.short for row in rules.rows if row.result == "success"), default=0)
    needed = 0 if isinstance(setup, StartCombat) else setup.rounds - leeway
    options = tuple(dict.fromkeys(setup.options))
    return EncounterStarted(
        kind, setup, options, _cards_for(game, setup), dc, counters, max_hits, needed, xp, difficulty
    )


def crew_levels(game: Game, setup: Setup) -> list[int]:
    crew = game.characters if setup.crew is None else dict.fromkeys(setup.crew)
    return [character_of(game, member).level for member in crew]


def check_free_id(identifier: str, taken: set[str]) -> None:
    if identifier == VEHICLE:
        raise invalid(f"The id “{VEHICLE}” is reserved.")
    if identifier in taken:
        raise invalid(f"The id “{identifier}” is taken. Characters, enemies and rivals each need their own.")


def opponents_of(setup: Setup) -> list[Opponent]:
    if isinstance(setup, StartCombat):
        return [starfinder.as_opponent(enemy) for enemy in setup.enemies]
    rivals = setup.rivals if isinstance(setup, StartRace) else ()
    return [Opponent(rival.id, rival.name, rival.base) for rival in rivals]


def _cards_for(game: Game, setup: Setup) -> tuple[Card, ...]:
    """The game's cards with the GM's own laid over them, and only the chosen effects and upgrades."""
    kind = kind_of(setup)
    own = (card for card in library_items(game, Card) if card.game == kind)
    cards = {(card.kind, card.id): card for card in (*ruleset(kind).cards, *own)}
    chosen = {
        "effect": setup.effects,
        "upgrade": setup.ship.upgrades if isinstance(setup, StartCombat) else (),
    }
    named = dict(chosen)
    if not isinstance(setup, StartCombat):
        course = setup.course or ()
        if len(course) > setup.rounds:
            raise invalid(f"The course lists {len(course)} rounds, but the {kind} has {setup.rounds}.")
        named["obstacle"] = tuple(filter(None, course))
    for card_kind, ids in named.items():
        for card_id in ids:
            if (card_kind, card_id) not in cards:
                raise invalid(f"There is no {card_kind} “{card_id}” for a {kind}.")
    return tuple(card for card in cards.values() if card.id in chosen.get(card.kind, (card.id,)))
