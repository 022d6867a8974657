"""Finds what a command names, or refuses it."""

from ionwake_events.basics import AnyPhase
from ionwake_events.cards import Card
from ionwake_events.play_events import Outcome
from ionwake_events.sheets import Character
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import illegal, invalid


def encounter_of(game: Game) -> Encounter:
    if game.encounter is None:
        raise illegal("No scene has started yet.")
    return game.encounter


def running(game: Game) -> Encounter:
    encounter = encounter_of(game)
    if encounter.outcome:
        raise illegal(f"The {encounter.noun} has ended.")
    return encounter


def ended(game: Game) -> Outcome:
    encounter = encounter_of(game)
    if encounter.outcome is None:
        raise illegal(f"The {encounter.noun} has no outcome yet.")
    return encounter.outcome


def require_phase(encounter: Encounter, *phases: AnyPhase, side: Side | None = None) -> None:
    """With `side`, its own phase counts where there are several crews."""
    now = encounter.phase_of(side) if side else encounter.phase
    if now not in phases:
        raise illegal(f"Not now: {ruleset(encounter.kind).phase(now).waiting}.")


def crew_of(encounter: Encounter, crew: str | None) -> Side:
    """One of several."""
    if not encounter.has_crews:
        raise invalid(f"This {encounter.noun} has only one crew.")
    if crew is None:
        raise invalid(f"This {encounter.kind} has several crews. Name one.")
    if crew not in encounter.sides:
        raise invalid(f"There is no crew “{crew}” in this scene.")
    return encounter.sides[crew]


def character_of(game: Game, character: str) -> Character:
    if character not in game.characters:
        raise invalid(f"There is no character “{character}” at this table.")
    return game.characters[character]


def require_aboard(encounter: Encounter, character: Character) -> None:
    if character.id not in encounter.crew:
        raise illegal(f"{character.name} is not in this scene's crew.")


def card_of(cards: dict[str, Card], card: str, noun: str) -> Card:
    if card not in cards:
        raise invalid(f"There is no {noun} “{card}” in this scene.")
    return cards[card]
