"""Grants statuses, uses them up and lets them expire."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from ionwake_events.effects import OPPONENTS, Bar, Grant, Match, Status
from ionwake_events.play_events import DieRolled, StatusesEnded, StatusGranted, StatusUsesChanged
from ionwake_projections.state import facts
from ionwake_projections.state.card_parts import grant_without_moves
from ionwake_projections.state.model import Encounter
from ionwake_projections.state.secret_tracks import secret_tracks
from ionwake_projections.wording.effects import status_text
from ionwake_projections.wording.names import names_in, track_names
from ionwake_projections.wording.words import counted, label
from ionwake_rules.cards.causes import Cause
from ionwake_rules.refusal import Refusal
from ionwake_rules.transaction import Transaction

MAX_STATUSES = 300


def grant(tx: Transaction, rule: Grant, cause: Cause) -> None:
    picks, card = cause.picks, cause.card
    on_a_crew = rule.to == "target" and picks.target in tx.encounter.sides
    rule = _for_another_crew(tx, rule) if on_a_crew else rule
    against = {"target": picks.target, "self": picks.by, None: None}[rule.on.against]
    holders = holders_of(tx.encounter, rule, cause)
    if not holders or (rule.on.against and not against):
        return
    cards = (picks.boost,) if rule.on.boosted and picks.boost else rule.on.cards
    names = [_card_name(tx.encounter, name, cause) for name in cards]
    others = {**names_in(card, tx.encounter.named()), **track_names(tx.encounter.start.setup.tracks)}
    # A status has one text for every reader, so it leaves out a secret track unless that is all of it.
    told = grant_without_moves(rule, secret) or rule if (secret := secret_tracks(tx.encounter)) else rule
    text = status_text(told, card, names, against and tx.game.name_of(against), others)
    first, last = _window(tx, rule, cause)
    first = tx.encounter.round.number + 1 if on_a_crew else first
    for holder in holders:
        if len(tx.encounter.statuses) >= MAX_STATUSES:
            raise Refusal("limit", f"A scene holds {MAX_STATUSES} statuses at most. The GM can clear some.")
        number = tx.encounter.statuses_granted + 1
        status = Status(
            number, card.name, card.id, card.kind, holder, rule, text, first, last, rule.uses, against, cards
        )
        tx.emit(StatusGranted(status))


def _for_another_crew(tx: Transaction, rule: Grant) -> Grant:
    """It waits for the next round, since that crew may have played this one already or not.

    What would hinder a rival's card hinders the crew's checks with the skill that does the same.
    """
    rule = rule if rule.lasts == "scene" else replace(rule, lasts="next_round")
    skills = tx.ruleset.rival_skills
    if rule.ban or not rule.on.cards or not skills.keys() >= set(rule.on.cards):
        return rule
    return replace(
        rule, on=replace(rule.on, cards=(), skills=tuple(map(skills.__getitem__, rule.on.cards))), text=""
    )


def bar(tx: Transaction, effect: Bar, cause: Cause) -> None:
    card = cause.card
    on = Match(kind="action" if card.kind == "action" else None, cards=(card.id,))
    side: Literal["crew", "opponents"] = "opponents" if cause.picks.by in tx.encounter.opponents else "crew"
    text = "cannot be used again" if effect.lasts == "scene" else "cannot be used"
    grant(tx, Grant("self" if effect.to == "self" else side, on, effect.lasts, text=text, ban=True), cause)


def holders_of(encounter: Encounter, rule: Grant, cause: Cause) -> list[str]:
    picks, side = cause.picks, encounter.sides[cause.side]
    if rule.to == "fresh_allies":
        allies = (member for member in side.members if member in encounter.roles and member != picks.by)
        return [ally for ally in allies if not facts.has_acted(encounter, ally)]
    roller = side.holder if picks.by == side.id else picks.by
    holder = {
        "crew": side.holder,
        "opponents": OPPONENTS,
        "self": roller,
        "ally": picks.ally,
        "target": picks.target,
    }[rule.to]
    return [holder] if holder else []


def _card_name(encounter: Encounter, card: str, cause: Cause) -> str:
    known = encounter.cards("action").get(card) or encounter.cards("obstacle").get(card)
    return known.name if known else cause.card.name if card == cause.card.id else label(card)


def _window(tx: Transaction, rule: Grant, cause: Cause) -> tuple[int, int | None]:
    now = tx.encounter.round.number
    if rule.lasts == "scene":
        return now, None
    first = now + (rule.lasts == "next_round")
    if rule.rounds_die:
        rounds = tx.roll_die(rule.rounds_die)
        tx.emit(
            DieRolled(cause.card.name, rule.rounds_die, rounds, f"so it lasts {counted(rounds, 'round')}")
        )
        return first, first + rounds - 1
    return first, now + (rule.lasts != "round")


def use_up(tx: Transaction, statuses: Iterable[Status]) -> None:
    spent = []
    for status in statuses:
        if status.uses == 1:
            spent.append(status)
        elif status.uses:
            tx.spend(1, searches=1)
            tx.emit(StatusUsesChanged(status.id, status.uses - 1))
    end(tx, spent)


def end(tx: Transaction, statuses: Iterable[Status], reason: str | None = None) -> None:
    if ended := tuple(status.id for status in statuses):
        tx.spend(1, searches=1)
        tx.emit(StatusesEnded(ended, reason))


def expiring(encounter: Encounter) -> list[Status]:
    """Those whose last round this is."""
    return [status for status in encounter.statuses if status.last_round == encounter.round.number]
