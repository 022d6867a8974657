"""Starts a scene from its setup."""

from itertools import product

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE, Ids
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import CardKind
from ionwake_events.play_events import OpponentArrived
from ionwake_events.setups import Setup
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.words import listed
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.commands import TakeRole
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import character_of
from ionwake_rules.refusal import illegal, invalid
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
    for opponent in own.opponents(setup):
        check_free_id(opponent.id, taken.union(game.characters))
        taken.add(opponent.id)

    numbers = own.opening(setup, levels)._asdict()
    return EncounterStarted(
        kind, setup, tuple(dict.fromkeys(setup.options)), _cards_for(game, setup), **numbers
    )


def crew_levels(game: Game, setup: Setup) -> list[int]:
    crew = game.characters if setup.crew is None else dict.fromkeys(setup.crew)
    return [character_of(game, member).level for member in crew]


def check_free_id(identifier: str, taken: set[str]) -> None:
    if identifier == VEHICLE:
        raise invalid(f"The id “{VEHICLE}” is reserved.")
    if identifier in taken:
        raise invalid(f"The id “{identifier}” is taken. Characters, enemies and rivals each need their own.")


def _cards_for(game: Game, setup: Setup) -> tuple[Card, ...]:
    """The game's cards with the GM's own laid over them, and only the chosen effects and upgrades."""
    kind = kind_of(setup)
    own = (card for card in library_items(game, Card) if card.game == kind)
    cards = {(card.kind, card.id): card for card in (*ruleset(kind).cards, *own)}
    named: dict[CardKind, Ids] = {"effect": setup.effects, **rules_of(kind).setup.named_cards(setup)}
    for card_kind, ids in named.items():
        for card_id in ids:
            if (card_kind, card_id) not in cards:
                raise invalid(f"There is no {card_kind} “{card_id}” for a {kind}.")
    chosen = ("effect", "upgrade")
    return tuple(
        card for card in cards.values() if card.kind not in chosen or card.id in named.get(card.kind, ())
    )
