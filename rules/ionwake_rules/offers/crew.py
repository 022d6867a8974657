"""A character's turn: their roles, moves, Resolve and upgrades, and what to tell them."""

from collections.abc import Iterable, Iterator

from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.sheets import Character
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.cards import card_view, effects_text, names_in
from ionwake_projections.wording.words import any_of, gm_title, isolated, label, signed
from ionwake_rules.checks import legality
from ionwake_rules.commands import SpendResolve, TakeRole, UseUpgrade
from ionwake_rules.games.combat import resolve, upgrades
from ionwake_rules.games.ruleset import Role, ruleset
from ionwake_rules.games.track import phases as chase
from ionwake_rules.offers.cache import CardPlan, PlanCache, inputs_of
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.moves import allies_by_need, dice_of, leads_on, pending_for
from ionwake_rules.offers.types import Choice, Move, Pending, ResolveOffer, RoleOffer, Turn, UpgradeOffer
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene.turns import OPPOSING_PHASES, seat_holder


class CrewMember:
    """`memo` is this character's, for this scene. `setting` is all that their actions could depend on."""

    def __init__(
        self, game: Game, encounter: Encounter, character: Character, memo: Memo, setting: object
    ) -> None:
        self.game, self.encounter, self.character = game, encounter, character
        self._memo, self._setting = memo, setting
        self.id = character.id
        self.role = encounter.roles.get(character.id)
        self.barred = legality.member_barred(game, character.id)

    def turn(self, hidden: bool, rolling: str | None = None) -> Turn:
        """`rolling` is whoever is about to make the crew's one check of a chase."""
        encounter = self.encounter
        declared = encounter.round.declarations.get(self.id)
        moves = tuple([planned.move(self.encounter, hidden) for planned in self._cards_now()])
        pending = pending_for(self.game, declared, hidden) if declared else None
        resolve_offer = self._resolve_offer()
        active, prompt = self._cue(moves, pending, resolve_offer, rolling)
        return Turn(
            by=self.id,
            name=self.character.name,
            side="crew",
            active=active,
            prompt=prompt,
            roles=self._role_offers() if encounter.phase == "roles" else (),
            moves=moves,
            pending=pending if pending and leads_on(pending) else None,
            resolve=resolve_offer,
            upgrades=tuple(self._upgrade_offers(hidden)),
        )

    def actions(self) -> list[CardPlan]:
        """Every action of a chase, with why not. Of a combat's thirty, only the role's own."""
        return self._memo.recall("actions", self._setting, self._try_actions)

    def _try_actions(self) -> list[CardPlan]:
        cards: Iterable[Card] = self.encounter.cards("action").values()
        if self.encounter.kind == "combat":
            anyone_covered = any(status.rule.stance == "cover" for status in self.encounter.statuses)
            own = [card for card in cards if not card.roles or self.role in card.roles]
            cards = [card for card in own if anyone_covered or card.target != "in_cover"]
        return sorted(self._try(cards), key=lambda planned: isinstance(planned.plan, Refusal))

    def _try(self, cards: Iterable[Card]) -> list[CardPlan]:
        game, encounter = self.game, self.encounter
        inputs = inputs_of(game, encounter, self.id)
        cache = self._memo.recall("repertoire", inputs, lambda: PlanCache(self.id))
        return [cache.planned(game, encounter, card) for card in cards]

    def _cards_now(self) -> list[CardPlan]:
        encounter = self.encounter
        if self.barred:
            return []
        if encounter.phase == "obstacle":
            return self._try([facts.declared_card(encounter, Declaration(self.id))])
        if encounter.phase == "action" or resolve.can_still_act(encounter, self.id):
            return self.actions()
        return []

    def _cue(
        self, moves: tuple[Move, ...], pending: Pending | None, push: ResolveOffer | None, rolling: str | None
    ) -> tuple[bool, str]:
        encounter, gm = self.encounter, gm_title(self.encounter.kind)
        can_move = any(move.command for move in moves)
        if self.id in encounter.unable:
            return False, f"Unable to act. {gm} can change that."
        if encounter.phase == "roles":
            if self.role is None:
                return True, "Pick a role."
            return False, f"{gm} starts the round."
        if encounter.phase == "damage":
            return False, "The vehicle is hit. Anyone can roll the damage."
        if encounter.phase in OPPOSING_PHASES:
            return False, f"{gm} rolls for the {'rivals' if encounter.phase == 'rivals' else 'enemies'}."
        if self.role is None:
            return False, "No role this round. Pick one when the next begins."
        if pending and not pending.barred:
            return True, "Roll the dice."
        if pending and leads_on(pending):
            return True, "Change your move before you roll."
        if pending and can_move:
            return True, f"{pending.barred} Choose again."
        if encounter.kind == "combat":
            if can_move:
                return True, "Choose an action."
            if push and not push.barred:
                return False, "Spend Resolve, or leave it."
            return False, f"{'No action is open' if moves else 'Done'}. {gm} ends the round."
        if rolling:
            return False, f"{isolated(self.game.name_of(rolling))} is about to roll."
        if encounter.phase == "obstacle":
            card = moves[0].card
            if can_move:
                return True, f"You can take on {card.name}."
            return (
                False,
                f"{card.name} needs {any_of(card.roles)}."
                if self.role not in card.roles and card.roles
                else moves[0].barred or "",
            )
        if can_move:
            return True, "One of you takes the action."
        if any(chase.can_attempt(self.game, card) for card in encounter.cards("action").values()):
            return False, "Someone else acts. Back a plan."
        return False, f"Nobody can take an action. {gm} moves on."

    def _role_offers(self) -> tuple[RoleOffer, ...]:
        encounter, roles = self.encounter, ruleset(self.encounter.kind).roles
        names = tuple(map(self.game.name_of, encounter.roles))
        inputs = (self.character.skills, encounter.roles, encounter.unable, names)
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

    def _resolve_offer(self) -> ResolveOffer | None:
        game, chance = self.game, resolve.open_success(self.encounter, self.id)
        if chance is None:
            return None
        column = chance.column
        others = [other for other in allies_by_need(game, chance.card) if other != self.id and column.ally]
        allies = [Choice(a, game.name_of(a), resolve.second_ally_barred(game, chance, a)) for a in others]
        enemies = facts.still_in(self.encounter) if column.target else []
        targets = [Choice(e.id, e.name, resolve.second_target_barred(game, chance, e.id)) for e in enemies]
        ally, target = _first_open(allies), _first_open(targets)
        barred = resolve.target_gone(game, chance)
        if not self.character.resolve:
            barred = f"{self.character.name} has no Resolve left."
        elif (column.ally and not ally) or (column.target and not target):
            barred = f"There is no other {'ally' if column.ally else 'target'} to name."
        return ResolveOffer(
            card=chance.card.name,
            text=effects_text(column.effects, chance.card, names_in(chance.card, self.encounter.all_cards())),
            command=SpendResolve(self.id, ally, target),
            allies=tuple(allies),
            targets=tuple(targets),
            warning=resolve.waste_warning(game, chance),
            barred=barred,
        )

    def _upgrade_offers(self, hidden: bool) -> Iterator[UpgradeOffer]:
        game, encounter = self.game, self.encounter
        for card in encounter.deck["upgrade"].values():
            if upgrades.upgrade_barred(game, card, self.id) or upgrades.comes_too_late(encounter, card):
                continue
            pick = card.ally
            allies = [
                Choice(a, game.name_of(a), legality.ally_barred(game, pick, VEHICLE, a))
                for a in allies_by_need(game, card)
                if pick
            ]
            ally = _first_open(allies)
            if ally or not pick:
                plan = upgrades.upgrade_check(encounter, card, self.id, ally)
                yield UpgradeOffer(
                    card_view(card, hidden, encounter.all_cards()),
                    UseUpgrade(card.id, self.id, ally),
                    tuple(allies),
                    dice_of(plan) if plan else None,
                    upgrades.too_early_warning(encounter, card),
                )


def _first_open(choices: list[Choice]) -> str | None:
    return next((choice.id for choice in choices if not choice.barred), None)
