"""Checks a track's course."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from ionwake_events.basics import Ids
from ionwake_events.cards import Card
from ionwake_events.effects import CardKind
from ionwake_projections.games import kind_of
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import any_of, listed
from ionwake_rules.games.interface import SetupRules
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.course import OwnSetup
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.odds.plot import Plot
from ionwake_rules.refusal import invalid
from ionwake_rules.transaction import Transaction


class TrackSetupRules(SetupRules[OwnSetup]):
    def __init__(self, phases: TrackPhases) -> None:
        self._phases = phases

    def named_cards(self, setup: OwnSetup) -> dict[CardKind, Ids]:
        course = setup.course or ()
        if len(course) > setup.rounds:
            raise invalid(
                f"The course lists {len(course)} rounds, but the {kind_of(setup)} has {setup.rounds}."
            )
        return {"obstacle": tuple(filter(None, course))}

    def repaired(self, setup: OwnSetup, game: Game, known: Container[tuple[CardKind, str]]) -> OwnSetup:
        course = setup.course and tuple(
            card if ("obstacle", card) in known else None for card in setup.course
        )
        return replace(setup, course=course)

    def warnings(self, setup: OwnSetup, game: Game, begun: Encounter) -> Iterator[str]:
        manned = [side for side in begun.sides.values() if side.members]
        if begun.has_crews and (empty := [s.craft.name for s in begun.sides.values() if not s.members]):
            yield f"Nobody is aboard {listed(empty, 'or')} yet. Players can pick a crew as they join."
        if setup.podium and (Plot(begun).can_end):
            yield "With a podium, places decide the result, even if a track or a card ends the scene."
        for number, planned in enumerate(setup.course or (), 1):
            card = begun.deck["obstacle"].get(planned or "")
            if card and (stuck := [s.craft.name for s in manned if not _anyone_could(game, begun, s, card)]):
                needs = (
                    any_of(card.roles) + " who is trained for it" if card.roles else "a skill that nobody has"
                )
                aboard = f" aboard {listed(stuck, 'or')}" if begun.has_crews else ""
                yield f"Nobody{aboard} can attempt {card.name} in round {number}: it needs {needs}."

    def open_sample(self, setup: OwnSetup, tx: Transaction) -> None:
        if setup.course:
            self._phases.present_obstacle(tx, setup.course[0], hard=False)


def _anyone_could(game: Game, begun: Encounter, side: Side, card: Card) -> bool:
    """A character with no role in the setup might take any."""
    rules, chosen = ruleset(begun.kind), begun.start.setup.roles
    return any(
        skill in game.characters[member].skills or not rules.needs_training(skill)
        for member in side.members
        for alone in [facts.is_alone(begun, member)]
        for role in rules.roles
        if (alone or not card.roles or role.id in card.roles) and chosen.get(member) in (None, role.id)
        for skill in (role.skills if alone else card.skills or role.skills)
    )
