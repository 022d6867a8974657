"""Spending a Resolve Point on a card's last column."""

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.cards import Card, ResolveColumn
from ionwake_events.checks import Check
from ionwake_events.play_events import CounterChanged, ResolveSpent, StatusUsesChanged
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.cards.traits import restores_resolve
from ionwake_rules.checks.legality import ally_barred, check_pick_names
from ionwake_rules.checks.roll import result_effects
from ionwake_rules.checks.targets import target_barred
from ionwake_rules.commands import SpendResolve
from ionwake_rules.games.combat import phases
from ionwake_rules.lookups import character_of, encounter_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


class Success(Struct, frozen=True):
    """A success that Resolve can follow."""

    check: Check
    card: Card
    column: ResolveColumn
    granted: tuple[int, ...]


def open_success(encounter: Encounter, member: str) -> Success | None:
    granted = encounter.round.resolve_offers.get(member)
    check = None if granted is None else facts.latest_check(encounter, member)
    if granted is None or check is None:
        return None
    card = encounter.cards("action")[check.card]
    return Success(check, card, card.resolve, granted) if card.resolve else None


def second_ally_barred(game: Game, success: Success, ally: str) -> str | None:
    declared, pick = success.check.declaration, success.column.ally
    return ally_barred(game, pick, declared.by, ally, first=declared.ally) if pick else None


def second_target_barred(game: Game, success: Success, target: str) -> str | None:
    if target == success.check.declaration.target:
        return f"{game.name_of(target)} was the first target."
    return target_barred(game, "required", target)


def spend_resolve(tx: Transaction, command: SpendResolve) -> None:
    game, character = tx.game, character_of(tx.game, command.by)
    check_pick_names(game, command.ally, command.target)
    success = open_success(tx.encounter, character.id)
    if success is None:
        raise illegal(f"{character.name} has no success to spend Resolve on.")
    if not character.resolve:
        raise illegal(f"{character.name} has no Resolve left.")
    card, column, check = success.card, success.column, success.check
    for field, wanted, given in (
        ("ally", column.ally, command.ally),
        ("target", column.target, command.target),
    ):
        if bool(wanted) != bool(given):
            raise invalid(
                f"Resolve on {card.name} {f'needs its {field} named' if wanted else f'takes no {field}'}."
            )
    if command.ally and (reason := second_ally_barred(game, success, command.ally)):
        raise illegal(reason)
    if command.target and (reason := second_target_barred(game, success, command.target)):
        raise illegal(reason)

    tx.emit(ResolveSpent(character.id, card.name))
    tx.emit(CounterChanged(character.id, "resolve", -1, character.resolve - 1, card.name))
    first = check.declaration
    picks = replace(first, ally=command.ally or first.ally, target=command.target or first.target)
    cause = Cause(card, picks, tx.encounter.side_of(character.id).id)
    for effect in column.effects:
        if isinstance(effect, fx.Extend):
            for status in tx.encounter.statuses:
                if status.id in success.granted and status.uses:
                    tx.emit(StatusUsesChanged(status.id, status.uses + 1))
        elif isinstance(effect, fx.Repeat):
            apply_effects(tx, result_effects(card, True, check.margin, check.hard), cause)
        else:
            apply_effects(tx, (effect,), cause)
    phases.settle(tx)


def target_gone(game: Game, success: Success) -> str | None:
    """All that the point buys is aimed at an enemy that has left. The rules allow it; no offer does."""
    check, target = success.check, success.check.declaration.target
    if not target or success.column.target or encounter_of(game).opponents[target].standing == "in":
        return None

    def is_aimed(effect: fx.Effect) -> bool:
        match effect:
            case fx.Repeat() | fx.Extend():
                return all(map(is_aimed, result_effects(success.card, True, check.margin, check.hard)))
            case fx.Grant(to, on):
                return "target" in (to, on.against)
            case fx.Score() | fx.Hit("target") | fx.Clear(to="target"):
                return True
        return False

    aimed = all(map(is_aimed, success.column.effects))
    return f"{game.name_of(target)} is no longer in the fight." if aimed else None


def waste_warning(game: Game, success: Success) -> str | None:
    """Why the point would buy nothing. It draws on nothing that can be secret."""
    encounter, first, column = encounter_of(game), success.check.declaration, success.column
    if gone := target_gone(game, success):
        return gone
    if column.ally and restores_resolve(success.card):
        others = (game.characters[a] for a in encounter.roles if not second_ally_barred(game, success, a))
        if all(other.resolve == other.max_resolve for other in others):
            return "Nobody else is short of Resolve."
    for grant in (effect for effect in column.effects if isinstance(effect, fx.Grant)):
        if grant.to == "ally" and first.ally and not column.ally and not can_still_act(encounter, first.ally):
            return f"{game.name_of(first.ally)} has no check left this round."
        if grant.on.boosted and first.boost and not _anyone_could(encounter, first.boost):
            return "Nobody is left to take that action this round."
        if grant.hard and grant.to == "opponents" and _enemies_already_hard(encounter):
            return "Enemy checks are already Hard next round."
    return None


def can_still_act(encounter: Encounter, member: str) -> bool:
    if encounter.phase != "crew" or member in encounter.unable or member not in encounter.roles:
        return False
    if not facts.has_acted(encounter, member):
        return True
    return any(status.rule.action for status in facts.bearing_on(encounter, member))


def _anyone_could(encounter: Encounter, action: str) -> bool:
    roles = encounter.cards("action")[action].roles
    return any(
        (not roles or role in roles) and can_still_act(encounter, m) for m, role in encounter.roles.items()
    )


def _enemies_already_hard(encounter: Encounter) -> bool:
    coming = facts.held_by(encounter, fx.OPPONENTS, round_number=encounter.round.number + 1)
    return any(status.rule.hard and status.rule.on == fx.Match() for status in coming)
