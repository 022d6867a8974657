"""Which of a character's skills is best for a card. A combat allows some twenty, and a sheet holds 100."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Status
from ionwake_events.sheets import Character
from ionwake_projections.state.model import Encounter
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, plan_check, sum_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import illegal


class Skills:
    """A character's own sums. They hold while sheet, role and craft do, and whether they are alone."""

    def __init__(self, encounter: Encounter, character: Character) -> None:
        self._character, self._side = character, encounter.side_of(character.id)
        self._role = legality.role_of(encounter, character.id)
        self._totals: dict[str, int] = {}
        self._ranked: dict[object, list[str]] = {}

    def total(self, skill: str) -> int:
        if (total := self._totals.get(skill)) is None:
            parts = legality.skill_parts(self._side, self._character, self._role, skill)
            total = self._totals[skill] = sum_of(parts)
        return total

    def ranked(self, encounter: Encounter, card: Card) -> list[str]:
        """The card's candidates, from the highest down."""
        key = (card.preferred, card.skills and (card.skills, card.kind, card.roles))
        if key not in self._ranked:
            listed = legality.candidate_skills(encounter, self._character, card)
            self._ranked[key] = sorted(listed, key=self.total, reverse=True)
        return self._ranked[key]

    def contenders(self, encounter: Encounter, card: Card, statuses: Iterable[Status]) -> list[str]:
        """Of the open skills that card and statuses treat alike, the highest. Refuses if none is open."""
        character, named = self._character, singled_out(card, statuses)
        highest: dict[str | bool, str] = {}
        for skill in self.ranked(encounter, card):
            group = group_of(card, skill, named)
            # One that makes the check Hard cannot beat a higher one that does not.
            if group in highest or (group is True and False in highest):
                continue
            if not legality.skill_barred(encounter, character, card, skill):
                highest[group] = skill
                if group is False and not named:
                    break
        if not highest:
            first = next(legality.candidate_skills(encounter, character, card))
            raise illegal(legality.skill_barred(encounter, character, card, first) or "")
        return list(highest.values())


def singled_out(card: Card, statuses: Iterable[Status]) -> set[str]:
    named = {skill for status in statuses for skill in status.rule.on.skills} if statuses else set()
    return named.union([each.skill for each in card.skill_dcs]) if card.skill_dcs else named


def group_of(card: Card, skill: str, named: Container[str]) -> str | bool:
    """Checks with two skills of one group differ only by the character's own sums."""
    return skill if skill in named else legality.is_unpreferred(card, skill)


def plan_with(encounter: Encounter, character: Character, card: Card, picks: Declaration, skill: str) -> Plan:
    """For a card, picks and a skill that are known to be legal."""
    attempt = legality.allowed_attempt(encounter, character, card, replace(picks, skill=skill))
    return plan_check(encounter, attempt)


def best_plan(
    encounter: Encounter, character: Character, card: Card, picks: Declaration, skills: Sequence[str]
) -> Plan:
    if len(skills) == 1:
        return plan_with(encounter, character, card, picks, skills[0])
    plans = [plan_with(encounter, character, card, picks, skill) for skill in skills]
    return max(plans, key=lambda plan: merit(encounter, plan))


def merit(encounter: Encounter, plan: Plan) -> tuple[int, bool]:
    """Ranks the skills for one card. The order gives away neither a secret DC nor a secret Hard ruling."""
    attempt = plan.attempt
    unpreferred = legality.is_unpreferred(attempt.card, attempt.declaration.skill or "")
    if (plan.hard or attempt.card.skill_dcs) and encounter.has("secret_numbers"):
        card = replace(as_known(encounter, attempt.card), skill_dcs=())
        declared = replace(attempt.declaration, hard=False)
        plan = plan_check(encounter, replace(attempt, card=card, declaration=declared, hard=unpreferred))
    return plan.bonus - plan.dc, not unpreferred


def as_known(encounter: Encounter, card: Card) -> Card:
    """Everyone can look up a built-in card, but that one of the GM's own is Hard may be secret."""
    secret = card.check == "hard" and encounter.has("secret_numbers")
    return replace(card, check="average") if secret and card not in ruleset(encounter.kind).cards else card
