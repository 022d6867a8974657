"""A character's turn: their roles and moves, and what to tell them."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_projections.games import projection_of
from ionwake_projections.state.facts import is_out_of_reach, is_playing
from ionwake_projections.state.model import Encounter, Side
from ionwake_projections.wording.words import few_names, isolated, label, signed
from ionwake_rules.cards.traits import gives_up
from ionwake_rules.checks import legality
from ionwake_rules.checks.skills import Skills
from ionwake_rules.commands import TakeRole
from ionwake_rules.games.interface import CardOfferRules
from ionwake_rules.games.ruleset import Role
from ionwake_rules.offers import bounds
from ionwake_rules.offers.cache import CardPlan, PlanCache, any_open, lasting_inputs
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.pending import in_brief, leads_on, pending_for
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import Pending, RoleOffer, Turn
from ionwake_rules.scene.turns import seat_holder


def backed_actions(encounter: Encounter, member: str) -> set[str | None]:
    return {vote.action for vote in encounter.round.plans.values() if vote.by == member}


def _open_first(plans: list[CardPlan]) -> list[CardPlan]:
    return sorted(plans, key=lambda plan: plan.barred is not None)


class CrewMember:
    """`rolling` is whoever is about to make the side's one check, in a game where it has only one.

    With `brief`, their turn leaves its lists out.
    """

    def __init__(
        self, scene: Scene, side: Side, member: str, rolling: str | None = None, brief: bool = False
    ) -> None:
        self.scene, self.game, self.encounter = scene, scene.game, scene.encounter
        self.id, self.side, self.rolling, self.brief = member, side, rolling, brief
        self.character = scene.game.characters[member]
        self.phase = scene.encounter.phase_of(side)
        self.role = scene.encounter.roles.get(member)
        self.is_able = not legality.member_barred(scene.game, member)

    @property
    def gm(self) -> str:
        return projection_of(self.encounter.kind).gm

    def card_turn(self, rules: CardOfferRules, hidden: bool) -> Turn:
        scene, encounter, brief = self.scene, self.encounter, self.brief
        cards = rules.cards_now(self) if self.is_able else []
        pending = shown = None
        if declared := encounter.round.declarations.get(self.id):
            pending = pending_for(scene, declared, hidden, brief, self.skills if self.is_able else None)
            if leads_on(pending):
                shown = in_brief(pending) if brief else pending
        has_actions = bool(cards) and cards[0].card.kind == "action"
        moves = () if brief and has_actions else tuple([card.move(scene, hidden) for card in cards])
        turn = Turn(
            by=self.id,
            name=self.character.name,
            side="crew",
            active=False,
            prompt="",
            roles=self._role_offers() if encounter.phase == "roles" else (),
            moves=moves,
            pending=shown,
            crew=self.side.id if encounter.has_crews else None,
            more=len(self.listed()) - len(moves) if has_actions else 0,
            brief=brief,
        )
        turn = rules.with_own_parts(turn, self, hidden)
        active, prompt = self._prompt(cards, pending) or rules.prompt(turn, self, cards)
        return replace(turn, active=active, prompt=prompt)

    def listed(self) -> list[Card]:
        """Every action that is worth showing, with the scene's own first, unless they give it up."""
        return self._listing()[0]

    def _listing(self) -> tuple[list[Card], list[Card]]:
        """Those, and the ones that fit a turn."""
        return self.scene.listings.recall((self.side.id, self.role), None, self._list)

    def _list(self) -> tuple[list[Card], list[Card]]:
        encounter = self.encounter
        listed = self.scene.rules.listed_actions(self)
        cards = [card for card in listed if not (card.needs and is_out_of_reach(encounter, card))]
        if own := encounter.start.setup.cards:
            featured = {card.id for card in own if card.kind == "action" and not gives_up(card)}
            cards.sort(key=lambda card: card.id not in featured)
        return cards, bounds.short_list(encounter, cards, len(self.scene.crew), self.role)

    def actions(self) -> list[CardPlan]:
        """Those that fit a turn or are backed, open ones first. In brief it is one, open if any is."""
        plans = self.scene.setting.recall(("actions", self.id, self.brief), None, self._plan_actions)
        if (
            self.brief
            or not self.encounter.round.plans
            or not (backed := backed_actions(self.encounter, self.id))
        ):
            return plans
        missing = backed.difference(plan.card.id for plan in plans)
        return _open_first(plans + self.plans_for(card for card in self.listed() if card.id in missing))

    def _plan_actions(self) -> list[CardPlan]:
        if self.brief:
            return self._first_open(1)
        listed, cards = self._listing()
        plans = self.plans_for(cards)
        if cards is not listed and not any_open(plans):
            plans += [plan for plan in self._first_open(bounds.LADEN_LIST) if plan not in plans]
        return _open_first(plans)

    def _first_open(self, most: int) -> list[CardPlan]:
        """Or else one that is barred."""
        scene, listed, cache = self.scene, self.listed(), self._cache()
        found = (plan for card in listed for plan in cache.planned(scene, [card]) if not plan.barred)
        most = 0 if legality.is_kept_from_acting(self.encounter, self.id) else most
        return [*islice(found, most)] or cache.planned(scene, listed[:1])

    def plans_for(self, cards: Iterable[Card]) -> list[CardPlan]:
        return self._cache().planned(self.scene, cards)

    @property
    def skills(self) -> Skills:
        return self._cache().skills

    def _cache(self) -> PlanCache:
        return self.scene.setting.recall(("cache", self.id), None, self._followed_cache)

    def _followed_cache(self) -> PlanCache:
        encounter, character = self.encounter, self.character
        inputs = lasting_inputs(encounter, character, self.side)
        cache = self.scene.memo.recall(("cache", self.id), inputs, PlanCache, encounter, character)
        cache.follow(encounter)
        return cache

    def _prompt(self, cards: Sequence[CardPlan], pending: Pending | None) -> tuple[bool, str] | None:
        """None where it depends on the game."""
        encounter = self.encounter
        if self.side.is_out:
            return False, f"{isolated(self.side.craft.name)} is out. The others go on."
        if self.phase == "done":
            playing = (side for side in encounter.sides.values() if is_playing(encounter, side))
            return (
                False,
                f"Done for this round. Waiting for {few_names(side.craft.name for side in playing)}.",
            )
        if self.id in encounter.unable:
            return False, f"Unable to act. {self.gm} can change that."
        if encounter.phase == "roles":
            if self.role is None:
                return True, "Pick a role."
            return False, "The audience is voting." if encounter.open_poll else f"{self.gm} starts the round."
        if idle := self.scene.ruleset.phase(self.phase).idle:
            return False, idle
        if self.role is None:
            return False, "No role this round. Pick one when the next begins."
        if pending and not pending.barred:
            return True, "Roll the dice."
        if pending and leads_on(pending):
            return True, "Change your move before you roll."
        if pending and any_open(cards):
            return True, f"{pending.barred} Choose again."
        return None

    def _role_offers(self) -> tuple[RoleOffer, ...]:
        scene, encounter = self.scene, self.encounter
        names = scene.setting.recall("names", None, lambda: tuple(map(self.game.name_of, encounter.roles)))
        inputs = (
            self.side.id,
            self.side.members,
            self.character.skills,
            encounter.roles,
            encounter.unable,
            names,
        )
        return scene.memo.recall(("roles", self.id), inputs, self._offer_roles)

    def _offer_roles(self) -> tuple[RoleOffer, ...]:
        own = self.scene.memo.recall(("role", self.id), (self.side.id, self.character.skills), Memo)
        offers = []
        for role in self.scene.ruleset.roles:
            holder = seat_holder(self.encounter, role, self.id)
            swap_with = self.game.name_of(holder) if holder and holder not in self.encounter.unable else None
            offers.append(own.recall(role.id, swap_with, self._role_offer, role, swap_with))
        return tuple(offers)

    def _role_offer(self, role: Role, swap_with: str | None) -> RoleOffer:
        skills = self.scene.memo.recall(("skills", role.id), None, legality.role_skills, self.encounter, role)
        best = legality.best_parts(self.encounter, self.character, role, skills)
        return RoleOffer(
            role=role.id,
            name=label(role.id),
            text=role.text,
            best=f"{best[0].source} {signed(sum(part.amount for part in best))}" if best else "Untrained",
            command=TakeRole(self.id, role.id, swap_with is not None),
            swap_with=swap_with,
        )
