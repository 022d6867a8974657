"""One check at an obstacle: whether it is allowed, its sum, and what its die brings."""

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration, DegreeOfSuccess, Part
from ionwake_events.effects import Effects
from ionwake_projections.games.pursuit.state import obstacle_of, yet_to_act
from ionwake_projections.state.card_parts import set_fields
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import isolated, label, listed
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.checks.dice import Faces, plain_faces
from ionwake_rules.games.pursuit import phases
from ionwake_rules.games.pursuit.numbers import NUMBERS, SIDES, chance_of_success, degree_of, is_success
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import character_of, encounter_of, require_aboard
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


class Approach(Struct, frozen=True, gc=False):
    """A declaration, worked out."""

    declared: Declaration
    parts: tuple[Part, ...]
    dc_parts: tuple[Part, ...]

    @property
    def bonus(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def dc(self) -> int:
        return sum(part.amount for part in self.dc_parts)

    @property
    def edge(self) -> int:
        return self.bonus - self.dc


def require_turn(game: Game, by: str) -> None:
    encounter, character = encounter_of(game), character_of(game, by)
    require_aboard(encounter, character)
    if by not in yet_to_act(encounter):
        raise illegal(f"{character.name} has had a turn this round.")


def require_able(game: Game, by: str) -> None:
    require_turn(game, by)
    if by in encounter_of(game).unable:
        raise illegal(f"{game.name_of(by)} is unable to act, and can only pass.")


def require_allowed(game: Game, declared: Declaration) -> None:
    skill, obstacle = declared.skill, obstacle_of(encounter_of(game))
    usual = Declaration(
        declared.by, skill=skill, modifier=declared.modifier, note=declared.note, dc=declared.dc
    )
    for field in set_fields(declared, usual):
        raise invalid(f"A check in a 2e chase has no “{field}”.")
    require_able(game, declared.by)
    if skill is None:
        raise invalid("Name the skill to roll.")
    if not (ruleset("pursuit").knows(skill) or skill in game.characters[declared.by].skills):
        raise invalid(f"“{skill}” is not a skill in a 2e chase.")
    if not declared.dc and skill not in obstacle.checks:
        ways = listed(sorted(map(label, obstacle.checks)), "or")
        raise illegal(f"{isolated(obstacle.name)} takes {ways}. The GM can set a DC for another skill.")


def as_ruled(encounter: Encounter, declared: Declaration) -> Declaration:
    """The GM's modifier holds for any skill, and her DC for the one that she named."""
    ruling = encounter.round.rulings.get((declared.by, None))
    if ruling is None:
        return declared
    dc = ruling.dc if ruling.skill == declared.skill else None
    return replace(declared, modifier=declared.modifier or ruling.modifier, dc=dc)


def approach_of(game: Game, declared: Declaration) -> Approach:
    """For a declaration that is allowed."""
    skill = declared.skill or ""
    parts = [Part(label(skill), game.characters[declared.by].skills.get(skill, 0))]
    if declared.modifier:
        parts.append(Part("Situation", declared.modifier))
    if declared.dc:
        return Approach(declared, tuple(parts), (Part("Set for this check", declared.dc),))
    return Approach(
        declared, tuple(parts), (Part(label(skill), obstacle_of(encounter_of(game)).checks[skill]),)
    )


def approaches_of(game: Game, member: str) -> list[Approach]:
    """The listed ones, and any that the GM has allowed them, by name."""
    encounter = encounter_of(game)
    skills, ruling = {*obstacle_of(encounter).checks}, encounter.round.rulings.get((member, None))
    if ruling and ruling.dc and ruling.skill:
        skills.add(ruling.skill)
    declarations = (Declaration(member, skill=skill) for skill in sorted(skills, key=label))
    return [approach_of(game, as_ruled(encounter, declared)) for declared in declarations]


def effects_of(card: Card, degree: DegreeOfSuccess) -> Effects:
    if is_success(degree):
        return card.great.effects if card.great and degree == "critical_success" else card.success
    return card.botch.effects if card.botch and degree == "critical_failure" else card.failure


def roll_approach(tx: Transaction, approach: Approach, typed: Faces | None, again: bool = False) -> None:
    (face,), obstacle = plain_faces(1, SIDES, typed, tx.roll_die), obstacle_of(tx.encounter)
    degree = degree_of(face, approach.edge)
    check = Check(
        declaration=approach.declared,
        side="crew",
        card=obstacle.id,
        kind="obstacle",
        card_name=obstacle.name,
        sides=SIDES,
        keep="one",
        dice=(face,),
        typed=typed is not None,
        rolled=face,
        parts=approach.parts,
        total=face + approach.bonus,
        dc_parts=approach.dc_parts,
        dc=approach.dc,
        hard=False,
        chance=chance_of_success(approach.edge),
        success=is_success(degree),
        margin=face + approach.edge,
        spends="action",
        degree=degree,
        reroll=again,
    )
    tx.emit(play.CheckRolled(check))
    phases.score(tx, NUMBERS.points[degree], obstacle.name)
    card = tx.encounter.cards("obstacle")[obstacle.id]
    apply_effects(tx, effects_of(card, degree), Cause(card, approach.declared, VEHICLE))
    phases.settle(tx)
