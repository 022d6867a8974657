"""How one character would fare with each card, kept for as long as nothing that bears on it changes."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter

from msgspec import Struct

from ionwake_events.cards import Card, TargetPick
from ionwake_events.checks import Declaration
from ionwake_events.effects import Status
from ionwake_events.sheets import Character
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Side
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, target_dc
from ionwake_rules.checks.skills import Skills, best_plan
from ionwake_rules.commands import BackPlan
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.moves import first_picks, first_target, move_for
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import Move, PlanOffer
from ionwake_rules.refusal import Refusal

_BARRED = attrgetter("barred")


class CardPlan:
    """A card with the reason against it, or else with a plan that is worked out once it is shown."""

    __slots__ = ("_moves", "_plan", "_votes", "barred", "card")

    def __init__(self, card: Card, plan: Callable[[], Plan] | str) -> None:
        self.card, self._plan = card, plan
        self.barred = plan if isinstance(plan, str) else None
        self._moves: dict[bool, Move] = {}
        self._votes: dict[tuple[str, bool], PlanOffer] = {}

    def move(self, scene: Scene, hidden: bool) -> Move:
        if (move := self._moves.get(hidden)) is None:
            plan = self._plan if isinstance(self._plan, str) else self._plan()
            move = self._moves[hidden] = move_for(scene.view(self.card, hidden), plan, hidden)
        return move

    def vote(self, scene: Scene, voter: str, hidden: bool) -> PlanOffer:
        """For one that is not barred."""
        if (vote := self._votes.get((voter, hidden))) is None:
            move = self.move(scene, hidden)
            assert move.command and move.odds
            by, odds = move.command.by, move.odds
            name, command = scene.game.characters[by].name, BackPlan(voter, by, self.card.id)
            vote = PlanOffer(name, move.card, odds.chance, command, odds.notes, odds.bonus)
            self._votes[voter, hidden] = vote
        return vote


def any_open(plans: Iterable[CardPlan]) -> bool:
    return None in map(_BARRED, plans)


class _Picked(Struct, gc=False):
    aim: object
    picks: Declaration | None
    plan: CardPlan


class PlanCache:
    """For a character who is able to act, while `lasting_inputs` stays the same."""

    def __init__(self, encounter: Encounter, character: Character) -> None:
        self._character, self.skills = character, Skills(encounter, character)
        self._latest = Memo()
        """Each card's plan, which outlasts a change that concerns only other cards."""
        self._inputs: object = None
        self._bearing: list[Status] = []
        self._acted, self._side = False, encounter.side_of(character.id).id
        self._unsuited: dict[Card, CardPlan] = {}
        """The cards that their role rules out."""
        self._settled: dict[Card, CardPlan] = {}
        """Those that need no second look while `_inputs` hold."""
        self._picked: dict[Card, _Picked] = {}
        """Those that hold for as long as their picks do too."""

    def follow(self, encounter: Encounter) -> None:
        """Comes before `planned`, in each new setting."""
        member, now = self._character.id, encounter.round
        self._bearing = facts.bearing_on(encounter, member)
        self._acted = facts.has_acted(encounter, member)
        inputs = (
            self._bearing,
            self._acted,
            now.assists and [assist for assist in now.assists.values() if assist.side == self._side],
            now.stunt_crews,
            encounter.previous_checks,
            encounter.tracks,
            now.obstacle_hard,
            now.rulings and [ruling for ruling in now.rulings.values() if ruling.by == member],
        )
        if inputs != self._inputs:
            self._inputs, self._settled, self._picked = inputs, dict(self._unsuited), {}

    def planned(self, scene: Scene, cards: Iterable[Card]) -> list[CardPlan]:
        settled = self._settled
        return [settled.get(card) or self._look_at(scene, card) for card in cards]

    def _look_at(self, scene: Scene, card: Card) -> CardPlan:
        member, kept = self._character.id, self._picked.get(card)
        if kept is None:
            if reason := legality.role_barred(scene.encounter, member, card):
                plan = self._settled[card] = self._unsuited[card] = CardPlan(card, reason)
                return plan
            if reason := legality.card_barred(scene.gated, member, card):
                plan = self._settled[card] = self._barred(card, reason)
                return plan
        # A whole side aims alike, so a card that takes only a target needs no look while that stays.
        aim, pick = None, card.target
        if pick:
            aim = scene.setting.recall(("aim", pick, self._side), None, _aim, scene, member, pick)
        if kept and kept.aim == aim and not (card.ally or card.boost):
            return kept.plan
        try:
            picks = first_picks(scene.game, member, card)
            plan = (
                kept.plan
                if kept and (kept.aim, kept.picks) == (aim, picks)
                else self._with_picks(scene, card, picks)
            )
        except Refusal as refusal:
            picks, plan = None, self._barred(card, refusal.message)
        if card.target or card.ally or card.boost:
            self._picked[card] = _Picked(aim, picks, plan)
        else:
            self._settled[card] = plan
        return plan

    def _barred(self, card: Card, reason: str) -> CardPlan:
        return self._latest.recall((card, "barred"), reason, CardPlan, card, reason)

    def _with_picks(self, scene: Scene, card: Card, picks: Declaration) -> CardPlan:
        encounter = scene.encounter
        role = encounter.roles[picks.by]
        statuses = self._bearing and [
            status for status in self._bearing if legality.concerns(status, card, role)
        ]
        skills = self.skills.contenders(encounter, card, statuses)
        inputs = (
            picks,
            skills,
            statuses,
            self._acted,
            picks.target and target_dc(encounter, picks.target),
            encounter.round.assists.get((self._side, card.kind)),
            card.kind == "obstacle" and encounter.round.obstacle_hard,
        )
        plan = partial(best_plan, encounter, self._character, card, picks, skills)
        return self._latest.recall(card, inputs, CardPlan, card, plan)


def _aim(scene: Scene, member: str, pick: TargetPick) -> tuple[str | None, int]:
    target = first_target(scene.game, member, pick)
    return target, target_dc(scene.encounter, target)


def lasting_inputs(encounter: Encounter, character: Character, side: Side) -> object:
    """What bears on every check of a character's within one scene."""
    return (
        (character.name, character.skills, [*character.skills]),
        (side.id, side.craft, facts.is_alone(encounter, character.id)),
        encounter.roles.get(character.id),
        encounter.round.improvised,
    )
