"""What a combat offers, and what it tells each seat to do."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ionwake_events.basics import Phase
from ionwake_events.cards import Card
from ionwake_projections.state import facts
from ionwake_projections.wording.cards import scene_card_view
from ionwake_projections.wording.effects import effects_text
from ionwake_projections.wording.names import names_in
from ionwake_rules.checks.legality import ally_barred
from ionwake_rules.commands import SpendResolve, UseUpgrade
from ionwake_rules.games.combat import gm_offers, resolve, upgrades
from ionwake_rules.offers.cache import CardPlan
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.moves import allies_by_need, dice_of
from ionwake_rules.offers.types import Choice, ResolveOffer, Turn, UpgradeOffer

voting_phases: tuple[Phase, ...] = ()
gm_step = gm_offers.gm_step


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
    return replace(turn, resolve=_resolve_offer(member), upgrades=tuple(_upgrade_offers(member, hidden)))


def prompt(turn: Turn, member: CrewMember) -> tuple[bool, str]:
    if any(move.command for move in turn.moves):
        return True, "Choose an action."
    if turn.resolve and not turn.resolve.barred:
        return False, "Spend Resolve, or leave it."
    return False, f"{'No action is open' if turn.moves else 'Done'}. {member.gm} ends the round."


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
    game, encounter = member.game, member.encounter
    for card in encounter.deck["upgrade"].values():
        if upgrades.upgrade_barred(game, card, member.id) or upgrades.comes_too_late(encounter, card):
            continue
        pick = card.ally
        allies = [
            Choice(a, game.name_of(a), ally_barred(game, pick, member.side.id, a))
            for a in allies_by_need(game, card)
            if pick
        ]
        ally = _first_open(allies)
        if ally or not pick:
            plan = upgrades.upgrade_check(encounter, card, member.id, ally)
            yield UpgradeOffer(
                scene_card_view(card, encounter, hidden),
                UseUpgrade(card.id, member.id, ally),
                tuple(allies),
                dice_of(plan) if plan else None,
                upgrades.too_early_warning(encounter, card),
            )


def _first_open(choices: list[Choice]) -> str | None:
    return next((choice.id for choice in choices if not choice.barred), None)
