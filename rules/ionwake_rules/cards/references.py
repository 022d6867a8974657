"""Where saved content names a card by its id: a ship's upgrades, and the tactic that a status forces."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from ionwake_events.cards import Card
from ionwake_events.complaints import Path, path_of
from ionwake_events.effects import Effect, Grant
from ionwake_projections.state.card_parts import rebuilt
from ionwake_rules.cards.validation import forced_tactics, unknown
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import every_ruleset

Part = TypeVar("Part")


class MissingCard(NamedTuple):
    """A name of a card that does not exist. `owner` is the name of the entry that has it."""

    owner: str
    wanted: str
    path: Path
    problem: str


def card_ids(kind: str, own: Iterable[Card]) -> set[str]:
    """Of those that are built in, in any game, and those among `own`."""
    built_in = (card for rules in every_ruleset() for card in rules.cards)
    return {card.id for card in (*built_in, *own) if card.kind == kind}


def missing_cards(content: SaveContent, own: Iterable[Card]) -> Iterator[MissingCard]:
    """Those that `content` would have in a library that holds the cards `own`."""
    cards = (*own, *content.cards)
    tactics, upgrades = card_ids("tactic", cards), card_ids("upgrade", cards)
    for index, card in enumerate(content.cards):
        for field, tactic in forced_tactics(card):
            if tactic not in tactics:
                path = ("cards", index, *path_of(field))
                yield MissingCard(card.name, tactic, path, unknown("enemy tactic", tactic, tactics))
    for index, ship in enumerate(content.ships):
        for upgrade in ship.upgrades:
            if upgrade not in upgrades:
                path = ("ships", index, "upgrades")
                yield MissingCard(ship.name, upgrade, path, unknown("upgrade", upgrade, upgrades))


def with_grants(part: Part, change: Callable[[Grant], Effect]) -> Part:
    """A card, or any part of one, with every status in it replaced by the effect that `change` gives."""
    return rebuilt(part, lambda inner: change(inner) if isinstance(inner, Grant) else inner)
