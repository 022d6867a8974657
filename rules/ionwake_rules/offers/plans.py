"""The actions that a crew can vote for, each with someone who could take it."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ionwake_events.cards import Card
from ionwake_projections.state import facts
from ionwake_projections.state.model import Side
from ionwake_rules.checks import legality
from ionwake_rules.offers import bounds
from ionwake_rules.offers.cache import CardPlan
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import PlanOffer


class Ballot(NamedTuple):
    plans: list[CardPlan]
    is_whole: bool


def can_vote(scene: Scene, side: Side) -> bool:
    return scene.encounter.phase_of(side) in scene.rules.voting_phases


def ballot_of(scene: Scene, side: Side) -> Ballot:
    """Whatever someone backs is on it."""
    ballot = scene.setting.recall(("ballot", side.id), None, _ballot, scene, side)
    if ballot.is_whole:
        return ballot
    added = [plan for plan in _backed(scene, side) if plan not in ballot.plans]
    return Ballot(ballot.plans + added, False)


def _ballot(scene: Scene, side: Side) -> Ballot:
    encounter, able = scene.encounter, able_members(scene, side)
    listed = able[0].listed() if able else []
    cards = bounds.short_list(encounter, listed, len(scene.crew))
    most = bounds.BEST_PERFORMERS if bounds.is_laden(encounter) else bounds.MOST_PERFORMERS
    if cards is listed and len(able) <= most:
        return Ballot([plan for member in able for plan in member.actions() if not plan.barred], True)
    return Ballot([plan for card in cards for plan in best_performers(able, card)], False)


def able_members(scene: Scene, side: Side) -> list[CrewMember]:
    members = (CrewMember(scene, side, member) for member in side.members)
    return [member for member in members if member.is_able]


def best_performers(able: Iterable[CrewMember], card: Card) -> Iterator[CardPlan]:
    suited = (member for member in able if not card.roles or member.role in card.roles)
    ranked = sorted(suited, key=lambda member: -_edge(member, card))
    plans = (plan for member in ranked for plan in member.plans_for([card]) if not plan.barred)
    return islice(plans, bounds.BEST_PERFORMERS)


def _edge(member: CrewMember, card: Card) -> int:
    """What sets them apart from their crewmates, short of working out each one's check. It has no secret."""
    scene, skills = member.scene, member.skills
    held = scene.setting.recall(("held", member.id), None, facts.held_by, scene.encounter, member.id)
    rules = [status.rule for status in held if legality.concerns(status, card, member.role)]

    def edge(skill: str) -> int:
        own = sum([rule.bonus for rule in rules if not rule.on.skills or skill in rule.on.skills])
        return skills.total(skill) + own - scene.ruleset.dice.hard_step * legality.is_unpreferred(card, skill)

    return max(map(edge, skills.ranked(scene.encounter, card)), default=0)


def backed_plans(scene: Scene) -> tuple[PlanOffer, ...]:
    """For the GM."""
    encounter = scene.encounter
    voters = {encounter.side_of(voter).id: voter for voter in reversed(encounter.round.plans)}
    sides = ((encounter.sides[side], voter) for side, voter in voters.items())
    return tuple(
        plan.vote(scene, voter, False)
        for side, voter in sides
        if can_vote(scene, side)
        for plan in _backed(scene, side)
    )


def _backed(scene: Scene, side: Side) -> list[CardPlan]:
    """Those that can still be played."""
    backed = frozenset((vote.by, vote.action) for vote in scene.encounter.round.plans.values())

    def plans() -> Iterator[CardPlan]:
        performers = {by for by, _ in backed}
        for member in (CrewMember(scene, side, by) for by in side.members if by in performers):
            if member.is_able:
                yield from member.plans_for(
                    card for card in member.listed() if (member.id, card.id) in backed
                )

    return scene.setting.recall(("backed", side.id), backed, lambda: [p for p in plans() if not p.barred])
