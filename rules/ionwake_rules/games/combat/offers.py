"""What a combat offers, and what it tells each seat to do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from ionwake_events.basics import Phase
from ionwake_events.cards import Card
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter
from ionwake_projections.wording.effects import effects_text
from ionwake_projections.wording.names import names_in
from ionwake_rules.cards.traits import restores_resolve
from ionwake_rules.checks.legality import ally_barred
from ionwake_rules.commands import SpendResolve, UseUpgrade
from ionwake_rules.games.combat import gm_offers, resolve, upgrades
from ionwake_rules.offers.cache import CardPlan, any_open
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.moves import allies_by_need, dice_of
from ionwake_rules.offers.types import Choice, Dice, ResolveOffer, Turn, UpgradeOffer

voting_phases: tuple[Phase, ...] = ()
gm_step, after_the_end = gm_offers.gm_step, gm_offers.after_the_end


def listed_actions(member: CrewMember) -> Iterable[Card]:
    """Of the thirty, only the role's own."""
    anyone_covered = any(status.rule.stance == "cover" for status in member.encounter.statuses)
    own = [
        card
        for card in member.encounter.cards("action").values()
        if not card.roles or member.role in card.roles
    ]
    return [card for card in own if anyone_covered or card.target != "in_cover"]


def cards_now(member: CrewMember) -> list[CardPlan]:
    return member.actions() if resolve.can_still_act(member.encounter, member.id) else []


def with_own_parts(turn: Turn, member: CrewMember, hidden: bool) -> Turn:
    encounter = member.encounter
    if not (member.id in encounter.round.resolve_offers or encounter.deck["upgrade"]):
        return turn
    spend, usable = _resolve_offer(member), _upgrade_offers(member, hidden)
    if member.brief:
        spend = spend and replace(spend, allies=(), targets=())
        usable = (replace(offer, allies=()) for offer in islice(usable, 1))
    return replace(turn, resolve=spend, upgrades=tuple(usable))


def prompt(turn: Turn, member: CrewMember, cards: Sequence[CardPlan]) -> tuple[bool, str]:
    if any_open(cards):
        return True, "Choose an action."
    if turn.resolve and not turn.resolve.barred:
        return False, "Spend Resolve, or leave it."
    return False, f"{'No action is open' if cards else 'Done'}. {member.gm} ends the round."


def _resolve_offer(member: CrewMember) -> ResolveOffer | None:
    game, success = member.game, resolve.open_success(member.encounter, member.id)
    if success is None:
        return None
    column = success.column
    others = [other for other in allies_by_need(game, success.card) if other != member.id and column.ally]
    allies = [Choice(a, game.name_of(a), resolve.second_ally_barred(game, success, a)) for a in others]
    enemies = facts.still_in(member.encounter) if column.target else []
    targets = [Choice(e.id, e.name, resolve.second_target_barred(game, success, e.id)) for e in enemies]
    ally, target = _first_open(allies), _first_open(targets)
    barred = resolve.target_gone(game, success)
    if not member.character.resolve:
        barred = f"{member.character.name} has no Resolve left."
    elif (column.ally and not ally) or (column.target and not target):
        barred = f"There is no other {'ally' if column.ally else 'target'} to name."
    return ResolveOffer(
        card=success.card.name,
        text=effects_text(column.effects, success.card, names_in(success.card, member.encounter.named())),
        command=SpendResolve(member.id, ally, target),
        allies=tuple(allies),
        targets=tuple(targets),
        warning=resolve.waste_warning(game, success),
        barred=barred,
    )


def _upgrade_offers(member: CrewMember, hidden: bool) -> Iterator[UpgradeOffer]:
    scene, encounter = member.scene, member.encounter
    for card in scene.setting.recall("upgrades", encounter.phase, _unspent_upgrades, encounter):
        if upgrades.upgrade_barred(member.game, card, member.id):
            continue
        key = ("allies", card.ally, restores_resolve(card))
        allies = scene.setting.recall(key, None, _allies, member, card) if card.ally else ()
        ally = _first_open(allies)
        if ally or not card.ally:
            # Only a reroll's dice differ from one member to the next.
            roller = member.id if card.use and card.use.when == "after_failure" else None
            yield UpgradeOffer(
                scene.view(card, hidden),
                UseUpgrade(card.id, member.id, ally),
                allies,
                scene.setting.recall((card, roller), None, _upgrade_dice, member, card, ally),
                upgrades.too_early_warning(encounter, card),
            )


def _unspent_upgrades(encounter: Encounter) -> list[Card]:
    usable = (card for card in encounter.deck["upgrade"].values() if card.use)
    return [
        c for c in usable if not ships.is_spent(encounter, c.id) and not upgrades.comes_too_late(encounter, c)
    ]


def _allies(member: CrewMember, card: Card) -> tuple[Choice, ...]:
    game, pick = member.game, card.ally
    allies = allies_by_need(game, card)
    return tuple(
        Choice(a, game.name_of(a), ally_barred(game, pick, member.side.id, a)) for a in allies if pick
    )


def _upgrade_dice(member: CrewMember, card: Card, ally: str | None) -> Dice | None:
    plan = upgrades.upgrade_check(member.encounter, card, member.id, ally)
    return dice_of(plan) if plan else None


def _first_open(choices: Iterable[Choice]) -> str | None:
    return next((choice.id for choice in choices if not choice.barred), None)
