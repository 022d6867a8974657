"""Applies a card's effects."""

from ionwake_events import effects as fx
from ionwake_events.basics import Counter
from ionwake_events.play_events import CounterChanged, CrewStruck, Noted, OpponentLeft
from ionwake_events.sheets import Ship
from ionwake_projections.state import facts
from ionwake_projections.state.model import Side
from ionwake_projections.wording.words import isolated
from ionwake_rules.cards import statuses, tracks
from ionwake_rules.cards.causes import Cause
from ionwake_rules.transaction import Transaction

# In plain effects, and in searches of the statuses.
_USUAL_COST = (2, 0)
_COSTS: dict[type, tuple[int, int]] = {
    fx.Note: (1, 0),
    fx.Score: (2, 1),
    fx.Hit: (2, 1),
    fx.Clear: (1, 1),
    fx.Grant: (10, 1),
    fx.Bar: (10, 1),
}


def apply_effects(tx: Transaction, effects: fx.Effects, cause: Cause) -> None:
    """`Repeat` and `Extend` belong to a Resolve column, and are applied where that is spent."""
    picks, source = cause.picks, cause.card.name
    for effect in effects:
        tx.spend(*_COSTS.get(type(effect), _USUAL_COST))
        match effect:
            case fx.Score(amount):
                _score(tx, amount, cause)
            case fx.Hit("ship"):
                if not any(status.rule.no_hits for status in cause.statuses):
                    hit_craft(tx, cause.side, effect, source)
            case fx.Hit("target") if picks.target in tx.encounter.sides:
                tx.emit(
                    CrewStruck(
                        picks.target, cause.side, f"{source} by {isolated(tx.game.name_of(cause.side))}"
                    )
                )
            case fx.Hit(to, amount):
                hit_enemy(tx, picks.by if to == "self" else picks.target, amount, source)
            case fx.Regain():
                _regain(tx, effect, cause)
            case fx.Grant():
                statuses.grant(tx, effect, cause)
            case fx.Bar():
                statuses.bar(tx, effect, cause)
            case fx.Clear(stance, to):
                held = facts.held_by(tx.encounter, picks.by if to == "self" else picks.target or "")
                statuses.end(tx, [status for status in held if status.rule.stance == stance], source)
            case fx.Note(text):
                tx.emit(Noted(source, text))
            case fx.MoveTrack(track, amount):
                tracks.move(tx, track, amount, source)
            case fx.EndScene(result) if not tx.closing_card:
                tx.closing_card = (result, cause.card.id)
                tx.closing_crew = None if picks.by in tx.encounter.opponents else cause.side


def _score(tx: Transaction, amount: int, cause: Cause) -> None:
    encounter = tx.encounter
    if amount == 1:
        amount = max((status.rule.scores or 1 for status in cause.statuses), default=1)
    amount *= 1 + sum(status.rule.doubles for status in cause.statuses)
    if owner := tx.rules.counters.scorer(encounter, cause):
        side = encounter.sides.get(owner)
        had = side.counters["successes"] if side else encounter.opponents[owner].successes
        tx.emit(CounterChanged(owner, "successes", amount, had + amount, cause.card.name))


def hits_of(effect: fx.Hit, limit: int) -> int:
    return limit * effect.percent // 100 if effect.percent else effect.amount


def hit_craft(tx: Transaction, side_id: str, effect: fx.Hit, source: str) -> None:
    side = tx.encounter.sides[side_id]
    hits = hits_of(effect, side.max_hits)
    while hits and (
        armour := next((s for s in facts.held_by(tx.encounter, side.holder) if s.rule.absorbs_hit), None)
    ):
        statuses.use_up(tx, [armour])
        tx.emit(Noted(armour.source, "a hit is ignored."))
        hits -= 1
    if hits:
        tx.rules.counters.hit(tx, side, hits, source, effect.dice)


def hit_enemy(tx: Transaction, enemy_id: str | None, hits: int, source: str) -> None:
    enemy = tx.encounter.opponents.get(enemy_id or "")
    if enemy and enemy.standing == "in" and hits:
        tx.emit(CounterChanged(enemy.id, "hp", -hits, max(0, enemy.hp - hits), source))
        if enemy.hp <= hits:
            tx.emit(OpponentLeft(enemy.id, "out"))


def ship_hp(side: Side) -> tuple[int, int]:
    """What it has, and its maximum."""
    return side.counters["hp"], side.craft.hp if isinstance(side.craft, Ship) else 0


def _regain(tx: Transaction, effect: fx.Regain, cause: Cause) -> None:
    def regain(owner: str, had: int, most: int) -> None:
        total = max(had, min(most, had + effect.amount))
        # An enemy's maximum may be secret, so its repairs read the same whether or not they helped.
        if total == had and effect.to != "self":
            tx.emit(Noted(cause.card.name, f"{tx.game.name_of(owner)} is already at the maximum."))
        else:
            counter: Counter = "resolve" if effect.to == "ally" else "hp"
            tx.emit(CounterChanged(owner, counter, effect.amount, total, cause.card.name))

    if effect.to == "ship":
        regain(cause.side, *ship_hp(tx.encounter.sides[cause.side]))
    elif effect.to == "ally" and (ally := tx.game.characters.get(cause.picks.ally or "")):
        regain(ally.id, ally.resolve, ally.max_resolve)
    elif effect.to == "self" and (enemy := tx.encounter.opponents.get(cause.picks.by)):
        regain(enemy.id, enemy.hp, enemy.max_hp)
