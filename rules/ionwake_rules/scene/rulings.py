"""The GM's last word: corrections, improvised cards, and who is able to act."""

from collections.abc import Iterator

from msgspec.structs import replace

from ionwake_events import play_events as events
from ionwake_projections.games import name_of_game
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import COUNTER_NAMES, capital
from ionwake_rules import commands
from ionwake_rules.cards import statuses, tracks
from ionwake_rules.cards.validation import check_card, check_references, check_tracks
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import character_of, require_aboard, require_phase, running
from ionwake_rules.offers.types import CounterOffer
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.transaction import Transaction

MAX_IMPROVISED = 12


def counters_of(game: Game, encounter: Encounter) -> Iterator[CounterOffer]:
    """Every number that the GM can correct, with its range."""
    for owner, counter, value, most, least in rules_of(encounter.kind).counters.correctable(game, encounter):
        what = COUNTER_NAMES[counter]
        label = f"{game.name_of(owner)}: {what}" if game.is_named(owner) else capital(what)
        yield CounterOffer(owner, counter, label, value, least, most)
    for track, value in encounter.tracks.items():
        yield CounterOffer(track, "points", game.name_of(track), value, 0, tracks.MAX_POINTS)


def correct(tx: Transaction, command: commands.Correct) -> None:
    encounter = running(tx.game)
    counters = counters_of(tx.game, encounter)
    counter = next((c for c in counters if (c.owner, c.counter) == (command.owner, command.counter)), None)
    if counter is None:
        raise invalid(f"“{command.owner}” has no counter “{command.counter}” in this {encounter.noun}.")
    if not counter.least <= command.value <= counter.most:
        raise invalid(f"{counter.label} goes from {counter.least} to {counter.most}.")
    tx.emit(events.CounterCorrected(command.owner, command.counter, command.value, command.reason))
    if command.owner in encounter.tracks:
        tracks.notice_goal(tx, command.owner)
        return
    tx.rules.counters.after_correcting(tx, command.owner, command.counter)
    tx.rules.phases.settle(tx)


def clear_status(tx: Transaction, command: commands.ClearStatus) -> None:
    cleared = [status for status in running(tx.game).statuses if status.id == command.status]
    if not cleared:
        raise illegal("That status is no longer in play.")
    statuses.end(tx, cleared, command.reason)


def mark_unable(tx: Transaction, command: commands.MarkUnable) -> None:
    character = character_of(tx.game, command.character)
    require_aboard(running(tx.game), character)
    tx.emit(events.AbilityMarked(character.id, command.unable))


def improvise(tx: Transaction, command: commands.Improvise, side: Side | None = None) -> None:
    """With `side`, it is for that one alone."""
    encounter, card = running(tx.game), command.card
    if not tx.rules.vocabulary.fields:
        raise illegal(f"A {name_of_game(encounter.kind)} has no cards to improvise.")
    if card.game != encounter.kind or card.kind not in ("obstacle", "action"):
        raise invalid(f"Only an obstacle or an action for a {encounter.kind} can be improvised now.")
    check_card(card)
    check_references(card, encounter.start.cards)
    check_tracks(card, encounter.tracks)
    if card.kind == "action" and card.id in encounter.cards("action"):
        raise invalid(f"An action with the id “{card.id}” is already in play.")
    if len(encounter.round.improvised) >= MAX_IMPROVISED:
        raise Refusal("limit", f"A round holds {MAX_IMPROVISED} improvised cards at most.")
    if card.target == "crew" and not encounter.has_crews:
        raise invalid(f"{card.name} is aimed at another crew, and this {encounter.kind} has only one.")
    phases = (phase for phase, info in tx.ruleset.phases.items() if info.improvising)
    require_phase(encounter, *phases, side=side)
    ruled = replace(card, check="hard") if command.hard and card.kind == "action" else card
    tx.emit(events.CardImprovised(ruled, side.id if side and encounter.has_crews else None))
    tx.rules.phases.after_improvising(tx, card, command.hard)
