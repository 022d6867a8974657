"""Checks a course, and gives its opening numbers."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.basics import Counter
from ionwake_events.cards import Card, Degree
from ionwake_events.setups import Obstacle, StartPursuit
from ionwake_events.sheets import Character
from ionwake_projections.games.pursuit.state import terms_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import isolated, label, listed, plain
from ionwake_rules.cards.validation import unknown
from ionwake_rules.games.interface import Opening, SetupRules
from ionwake_rules.games.pursuit.numbers import DEGREES, NUMBERS
from ionwake_rules.games.pursuit.standing import foe_step, result_now
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import SetupMistake, invalid


def average_dc(obstacles: Iterable[Obstacle]) -> int:
    """A half is rounded up, so that it moves by exactly as much as every DC does."""
    dcs = [dc for obstacle in obstacles for dc in obstacle.checks.values()]
    return (2 * sum(dcs) + len(dcs)) // (2 * len(dcs))


def is_untrained(party: Iterable[Character], obstacle: Obstacle) -> bool:
    """A sheet has totals and no ranks. One that is below what training alone gives counts as untrained."""
    return not any(
        sheet.skills.get(skill, 0) >= sheet.level + NUMBERS.training
        for sheet in party
        for skill in obstacle.checks
    )


class PursuitSetup(SetupRules[StartPursuit]):
    def opening(self, setup: StartPursuit, levels: Sequence[int]) -> Opening:
        _check_terms(setup)
        counters: dict[Counter, int] = {"cleared": 0, "points": 0}
        if (start := terms_of(setup).start) is not None:
            counters["foe"] = start
        return Opening(average_dc(setup.obstacles), counters)

    def cards(self, setup: StartPursuit) -> Iterator[Card]:
        """An obstacle's effects are kept as a card's, where tracks, secrets and odds know to look."""
        for index, obstacle in enumerate(setup.obstacles):
            _check_obstacle(setup, index)
            card = Card(id=obstacle.id, name=obstacle.name, game="pursuit", kind="obstacle")
            great, botch = obstacle.critical_success, obstacle.critical_failure
            yield replace(
                card,
                success=obstacle.success,
                great=Degree(great) if great else None,
                failure=obstacle.failure,
                botch=Degree(botch) if botch else None,
            )

    def warnings(self, setup: StartPursuit, game: Game, begun: Encounter) -> Iterator[str]:
        party, terms = [game.characters[member] for member in begun.crew], terms_of(setup)
        for obstacle in setup.obstacles if party else ():
            if is_untrained(party, obstacle):
                skills = listed(map(label, obstacle.checks), "or")
                yield f"Nobody is trained for {isolated(obstacle.name)}, which takes {skills}."
        if terms.mode == "run_away" and (terms.start or 0) + foe_step(terms, 1) >= 0:
            yield "With this lead the crew is caught unless it clears an obstacle in round 1."
        unused = (
            ("lead", setup.lead is not None and terms.start is None),
            ("pace", setup.pace != 1 and terms.pace is None),
            ("gap", setup.gap and not terms.gap),
            ("rounds", setup.rounds and not terms.rounds),
            ("foe_first", setup.foe_first and not terms.foe_first),
        )
        if ignored := [f"“{field}”" for field, is_unused in unused if is_unused]:
            yield f"A chase of the type “{plain(terms.mode)}” has no use for {listed(ignored, 'or')}."


def _check_terms(setup: StartPursuit) -> None:
    terms = terms_of(setup)
    foe = (terms.start or 0) + (foe_step(terms, 1) if terms.foe_first else 0)
    if terms.mode == "run_away" and terms.gap and -foe >= terms.gap:
        raise invalid(f"With a lead of {-foe}, the crew is already away. Make the gap {1 - foe} or more.")
    result = result_now(terms, 0, foe)
    if result == "success":
        raise invalid("The crew would catch the other side as round 1 begins. Give that a longer lead.")
    if result == "failure":
        raise invalid("The other side would finish as round 1 begins. Add obstacles, or shorten its lead.")


def _check_obstacle(setup: StartPursuit, index: int) -> None:
    rules, obstacle = ruleset("pursuit"), setup.obstacles[index]
    name, place, tracks = isolated(obstacle.name), ("obstacles", index), [track.id for track in setup.tracks]
    if any(earlier.id == obstacle.id for earlier in setup.obstacles[:index]):
        raise SetupMistake(name, (*place, "id"), f"Two obstacles have the id “{obstacle.id}”")
    if obstacle.id in tracks:
        raise SetupMistake(name, (*place, "id"), f"a track has the id “{obstacle.id}” too")
    for skill in obstacle.checks:
        if not rules.knows(skill):
            problem = f"{unknown('skill', skill, rules.skills)}. A Lore is written “lore_sailing”"
            raise SetupMistake(name, (*place, "checks"), problem)
    for degree in DEGREES:
        owner, field = f"{name}, {plain(degree)}", (*place, degree)
        for effect in getattr(obstacle, degree):
            if not isinstance(effect, fx.MoveTrack | fx.Note | fx.EndScene):
                raise SetupMistake(owner, field, "it can move a track, show a note or end the scene")
            if isinstance(effect, fx.MoveTrack) and effect.track not in tracks:
                raise SetupMistake(owner, field, unknown("track", effect.track, tracks))
