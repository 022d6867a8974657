"""Choosing and foretelling the enemies' tactics."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Effects, EndScene, Grant, Hit, MoveTrack, Note, Regain
from ionwake_events.play_events import Opponent, Tactic, TacticChosen, TacticForetold
from ionwake_projections.games.combat import ships
from ionwake_projections.state.format_1 import card_dice
from ionwake_projections.state.model import Encounter
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects, ship_hp
from ionwake_rules.cards.traits import hits_ship
from ionwake_rules.checks.plan import chance_of_at_least
from ionwake_rules.commands import Foretell, TacticChoice
from ionwake_rules.games.combat import phases
from ionwake_rules.games.combat.binding import bound_tactics, is_foreseen, tactic_barred
from ionwake_rules.games.combat.enemies import enemy_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import card_of, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


def choose_tactics(tx: Transaction, choices: Sequence[TacticChoice]) -> None:
    encounter, cards = tx.encounter, tx.encounter.deck["tactic"]
    require_phase(encounter, "roles")
    if len({choice.enemy for choice in choices}) < len(choices):
        raise invalid("An enemy is listed twice.")
    now = encounter.round.number
    taken = bound_tactics(encounter, now)
    for choice in choices:
        enemy = enemy_of(encounter, choice.enemy)
        if choice.tactic is None:
            continue
        card, bound = card_of(cards, choice.tactic, "tactic"), taken.get(enemy.id)
        if bound and bound.tactic != card.id:
            raise illegal(f"{enemy.name} is bound to {cards[bound.tactic].name} this round.")
        if not bound and (reason := tactic_barred(encounter, enemy.id, card, now, taken)):
            raise illegal(reason)
        if not bound or ships.forced_tactic(encounter, enemy.id, now):
            taken[enemy.id] = Tactic(enemy.id, card.id, choice.hard)

    for tactic in (taken[enemy] for enemy in encounter.opponents if enemy in taken):
        tx.emit(TacticChosen(tactic))
        if (card := cards[tactic.tactic]).check == "none":
            apply_effects(
                tx, card.effects, Cause(card, Declaration(tactic.enemy), encounter.side_of(tactic.enemy).id)
            )
    phases.open_tactics(tx)


def foretell(tx: Transaction, command: Foretell) -> None:
    encounter = tx.encounter
    card = card_of(encounter.deck["tactic"], command.tactic, "tactic")
    enemy, coming = enemy_of(encounter, command.enemy), encounter.round.number + 1
    if not is_foreseen(encounter, enemy.id):
        raise illegal(
            f"{enemy.name} has no tactic to foretell: it was not prognosticated, or its fire was drawn."
        )
    if reason := tactic_barred(encounter, enemy.id, card, coming, bound_tactics(encounter, coming)):
        raise illegal(reason)
    tx.emit(TacticForetold(Tactic(enemy.id, card.id, command.hard), coming))


def suggest_tactics(
    encounter: Encounter, enemies: Sequence[Opponent], round_number: int
) -> list[TacticChoice]:
    """A legal set, in which the strongest enemy picks first and nobody flees or needs narrating."""
    taken = bound_tactics(encounter, round_number)
    choices = []
    for enemy in sorted(enemies, key=lambda enemy: -enemy.tier):
        if enemy.id not in taken:
            cards = encounter.deck["tactic"].values()
            legal = [
                card for card in cards if not tactic_barred(encounter, enemy.id, card, round_number, taken)
            ]
            worth = {
                card.id: _worth(card, enemy, encounter, round_number + i) for i, card in enumerate(legal)
            }
            best = max(worth, key=worth.__getitem__, default=None)
            if best and (worth[best] > 0 or round_number > encounter.round.number):
                taken[enemy.id] = Tactic(enemy.id, best, hard=False)
        tactic = taken.get(enemy.id)
        choices.append(
            TacticChoice(enemy.id, tactic.tactic, tactic.hard) if tactic else TacticChoice(enemy.id, None)
        )
    return choices


class _Nature(NamedTuple):
    is_shunned: bool
    repairs: bool
    attacks: bool
    story: Effects


@lru_cache(maxsize=2048)
def _nature(card: Card) -> _Nature:
    """Each of a dozen enemies weighs each of hundreds of cards."""
    effects = card.success + card.effects
    return _Nature(
        any(isinstance(e, Note) or (isinstance(e, Grant) and e.stance == "fleeing") for e in effects),
        any(isinstance(effect, Regain) for effect in effects),
        hits_ship(card),
        tuple(effect for effect in effects if isinstance(effect, EndScene | MoveTrack)),
    )


def _worth(card: Card, enemy: Opponent, encounter: Encounter, rotation: int) -> float:
    """Roughly the hits that a tactic is worth. `rotation` varies the lesser ones from round to round."""
    effects, (is_shunned, repairs, attacks, story) = card.success + card.effects, _nature(card)
    if is_shunned:
        return 0
    if repairs:
        return 0.45 if enemy.hp * 2 <= enemy.max_hp else 0
    setback = _share_of_a_loss(story, encounter) * ship_hp(encounter.first_side)[1] if story else 0
    if not attacks and not setback:
        return 0.05 + 0.03 * (rotation * 3 % 7)
    dice = ruleset(card.game).dice
    needed = (card.dc or encounter.start.dc) + dice.hard_step * (card.check == "hard") - enemy.bonus
    chance = 1 if card.check == "none" else chance_of_at_least(dice.sides, card_dice(card) or "one", needed)
    dealt = sum(effect.amount for effect in effects if isinstance(effect, Hit) and effect.to == "ship")
    suffered = sum(effect.amount for effect in effects if isinstance(effect, Hit) and effect.to == "self")
    return 0 if suffered >= enemy.hp else 0.15 + chance * (dealt + setback - 0.9 * suffered)


def _share_of_a_loss(effects: Effects, encounter: Encounter) -> float:
    """How far they take the crew toward an ending in failure, or back from one in success."""
    share = 0.0
    for effect in effects:
        if isinstance(effect, EndScene):
            share += 1 if effect.result == "failure" else -1
        elif isinstance(effect, MoveTrack) and (track := encounter.track(effect.track)) and track.ends:
            moved = max(effect.amount, -encounter.tracks[track.id])
            share += (moved if track.ends == "failure" else -moved) / (track.goal or 1)
    return share
