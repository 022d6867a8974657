"""A character's turn: their roles and moves, and what to tell them."""

from collections.abc import Iterable

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_projections.games import projection_of
from ionwake_projections.state.facts import is_out_of_reach, is_playing
from ionwake_projections.state.model import Game, Side
from ionwake_projections.wording.words import few_names, isolated, label, signed
from ionwake_rules.cards.traits import gives_up
from ionwake_rules.checks import legality
from ionwake_rules.commands import TakeRole
from ionwake_rules.games import rules_of
from ionwake_rules.games.interface import CardOfferRules
from ionwake_rules.games.ruleset import Role, ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.cache import CardPlan, PlanCache, inputs_of
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.moves import leads_on, pending_for
from ionwake_rules.offers.types import Move, Pending, RoleOffer, Turn
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene.turns import seat_holder


class CrewMember:
    """`memo` is this character's, for this scene. `setting` is all that their actions could depend on.

    `rolling` is whoever is about to make the side's one check, in a game where it has only one.
    """

    def __init__(
        self, game: Game, side: Side, member: str, memo: Memo, setting: object, rolling: str | None
    ) -> None:
        self.game, self.encounter, self.character = game, encounter_of(game), game.characters[member]
        self.id, self.side, self.rolling = member, side, rolling
        self.phase = self.encounter.phase_of(side)
        self.role = self.encounter.roles.get(member)
        self.barred = legality.member_barred(game, member)
        self._memo, self._setting = memo, setting

    @property
    def gm(self) -> str:
        return projection_of(self.encounter.kind).gm

    def card_turn(self, rules: CardOfferRules, hidden: bool) -> Turn:
        encounter = self.encounter
        declared = encounter.round.declarations.get(self.id)
        plans = () if self.barred else rules.cards_now(self)
        pending = pending_for(self.game, declared, hidden) if declared else None
        turn = Turn(
            by=self.id,
            name=self.character.name,
            side="crew",
            active=False,
            prompt="",
            roles=self._role_offers() if encounter.phase == "roles" else (),
            moves=tuple([plan.move(encounter, hidden) for plan in plans]),
            pending=pending if pending and leads_on(pending) else None,
            crew=self.side.id if encounter.has_crews else None,
        )
        turn = rules.with_own_parts(turn, self, hidden)
        active, prompt = self._prompt(turn.moves, pending) or rules.prompt(turn, self)
        return replace(turn, active=active, prompt=prompt)

    def actions(self) -> list[CardPlan]:
        """Those that are open come first, and of those the scene's own, unless they give it up."""
        return self._memo.recall("actions", self._setting, self._plan_actions)

    def _plan_actions(self) -> list[CardPlan]:
        listed = rules_of(self.encounter.kind).offers.listed_actions(self)
        plans = self.plans_for(card for card in listed if not is_out_of_reach(self.encounter, card))
        own = self.encounter.start.setup.cards
        featured = {card.id for card in own if card.kind == "action" and not gives_up(card)}
        return sorted(plans, key=lambda each: (isinstance(each.plan, Refusal), each.card.id not in featured))

    def plans_for(self, cards: Iterable[Card]) -> list[CardPlan]:
        game, encounter = self.game, self.encounter
        cache = self._memo.recall(
            "plan cache", inputs_of(game, encounter, self.id), lambda: PlanCache(self.id)
        )
        return [cache.planned(game, encounter, card) for card in cards]

    def _prompt(self, moves: tuple[Move, ...], pending: Pending | None) -> tuple[bool, str] | None:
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
            awaited = "The audience is voting." if encounter.open_poll else f"{self.gm} starts the round."
            return (True, "Pick a role.") if self.role is None else (False, awaited)
        if idle := ruleset(encounter.kind).phase(self.phase).idle:
            return False, idle
        if self.role is None:
            return False, "No role this round. Pick one when the next begins."
        if pending and not pending.barred:
            return True, "Roll the dice."
        if pending and leads_on(pending):
            return True, "Change your move before you roll."
        if pending and any(move.command for move in moves):
            return True, f"{pending.barred} Choose again."
        return None

    def _role_offers(self) -> tuple[RoleOffer, ...]:
        encounter, roles = self.encounter, ruleset(self.encounter.kind).roles
        names = tuple(map(self.game.name_of, encounter.roles))
        inputs = (
            self.side.id,
            self.side.members,
            self.character.skills,
            encounter.roles,
            encounter.unable,
            names,
        )
        return self._memo.recall("roles", inputs, lambda: tuple(map(self._role_offer, roles)))

    def _role_offer(self, role: Role) -> RoleOffer:
        encounter, character = self.encounter, self.character
        best = legality.best_parts(encounter, character, role)
        holder = seat_holder(encounter, role, self.id)
        swap = holder is not None and holder not in encounter.unable
        return RoleOffer(
            role=role.id,
            name=label(role.id),
            text=role.text,
            best=f"{best[0].source} {signed(sum(part.amount for part in best))}" if best else "Untrained",
            command=TakeRole(self.id, role.id, swap),
            swap_with=self.game.name_of(holder) if holder and swap else None,
        )
