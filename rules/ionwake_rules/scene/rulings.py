"""The GM's last word: corrections, improvised cards, who is in the scene, and its outcome."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from ionwake_events import play_events as events
from ionwake_events.basics import VEHICLE, Counter
from ionwake_events.setups import MAX_ENEMIES
from ionwake_events.sheets import Vehicle
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import COUNTER_NAMES, ordinal
from ionwake_rules import commands
from ionwake_rules.cards import statuses
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.cards.validation import check_card, check_references
from ionwake_rules.games.combat.tactics import enemy_of
from ionwake_rules.games.track import phases as chase
from ionwake_rules.games.track.outcome import lose
from ionwake_rules.offers.types import CounterOffer
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene.start import check_free_id
from ionwake_rules.scene.turns import procedure_of
from ionwake_rules.starfinder import as_opponent
from ionwake_rules.transaction import Transaction, character_of, require_phase, running

MOST = 99
MAX_IMPROVISED = 12
MAX_OPPONENTS_EVER = 3 * MAX_ENEMIES


def counters_of(game: Game, encounter: Encounter) -> Iterator[CounterOffer]:
    """Every number that the GM can correct, with its range."""

    def counter(owner: str, name: Counter, value: int, most: int = MOST, least: int = 0) -> CounterOffer:
        return CounterOffer(owner, name, f"{game.name_of(owner)}: {COUNTER_NAMES[name]}", value, least, most)

    craft = encounter.craft
    for name, value in encounter.counters.items():
        if name == "hp":
            yield counter(VEHICLE, name, *ship_hp(encounter))
        elif name == "sdp" and isinstance(craft, Vehicle):
            yield counter(VEHICLE, name, value, craft.sdp)
        else:
            yield counter(VEHICLE, name, value, encounter.start.max_hits if name == "hits" else MOST)
    for opponent in encounter.opponents.values():
        yield counter(opponent.id, "successes", opponent.successes)
        if encounter.kind == "combat":
            yield counter(opponent.id, "hp", opponent.hp)
            yield counter(opponent.id, "threshold", opponent.threshold, least=1)
    for character in map(game.characters.__getitem__, encounter.crew):
        if encounter.kind == "combat":
            yield counter(character.id, "resolve", character.resolve, character.max_resolve)
        elif encounter.kind == "race":
            yield counter(character.id, "luck", character.luck, character.max_luck)


def correct(tx: Transaction, command: commands.Correct) -> None:
    encounter = running(tx.game)
    counters = counters_of(tx.game, encounter)
    counter = next((c for c in counters if (c.owner, c.counter) == (command.owner, command.counter)), None)
    if counter is None:
        raise invalid(f"“{command.owner}” has no counter “{command.counter}” in this {encounter.kind}.")
    if not counter.least <= command.value <= counter.most:
        raise invalid(f"{counter.label} goes from {counter.least} to {counter.most}.")
    tx.emit(events.CounterCorrected(command.owner, command.counter, command.value, command.reason))
    enemy = encounter.opponents.get(command.owner)
    if enemy and command.counter == "hp" and (enemy.standing == "in") != (command.value > 0):
        if command.value:
            _make_room(encounter)
        tx.emit(events.OpponentLeft(enemy.id, "in" if command.value else "out"))
    procedure_of(encounter).settle(tx)


def clear_status(tx: Transaction, command: commands.ClearStatus) -> None:
    cleared = [status for status in running(tx.game).statuses if status.id == command.status]
    if not cleared:
        raise illegal("That status is no longer in play.")
    statuses.end(tx, cleared, command.reason)


def mark_unable(tx: Transaction, command: commands.MarkUnable) -> None:
    character = character_of(tx.game, command.character)
    if character.id not in running(tx.game).crew:
        raise illegal(f"{character.name} is not in this scene's crew.")
    tx.emit(events.AbilityMarked(character.id, command.unable))


def change_crew(tx: Transaction, command: commands.ChangeCrew) -> None:
    character = character_of(tx.game, command.character)
    if (character.id in running(tx.game).crew) == command.aboard:
        raise illegal(f"{character.name} is {'already' if command.aboard else 'not'} in this scene's crew.")
    tx.emit(events.CrewChanged(character.id, command.aboard))


def improvise(tx: Transaction, command: commands.Improvise) -> None:
    encounter, card = running(tx.game), command.card
    if card.game != encounter.kind or card.kind not in ("obstacle", "action"):
        raise invalid(f"Only an obstacle or an action for a {encounter.kind} can be improvised now.")
    check_card(card)
    check_references(card, encounter.start.cards)
    if card.kind == "action" and card.id in encounter.cards("action"):
        raise invalid(f"An action with the id “{card.id}” is already in play.")
    if len(encounter.round.improvised) >= MAX_IMPROVISED:
        raise Refusal("limit", f"A round holds {MAX_IMPROVISED} improvised cards at most.")
    require_phase(encounter, "roles", "obstacle", "action", "tactics", "crew")
    tx.emit(
        events.CardImprovised(replace(card, check="hard") if command.hard and card.kind == "action" else card)
    )
    if card.kind == "obstacle":
        chase.present_obstacle(tx, card.id, command.hard)


def add_enemy(tx: Transaction, command: commands.AddEnemy) -> None:
    encounter = running(tx.game, "combat")
    check_free_id(command.enemy.id, {*tx.game.characters, *encounter.opponents})
    if len(encounter.opponents) >= MAX_OPPONENTS_EVER:
        raise Refusal("limit", f"One combat sees {MAX_OPPONENTS_EVER} enemies at most, the fallen included.")
    _make_room(encounter)
    tx.emit(events.OpponentArrived(as_opponent(command.enemy)))


def _make_room(encounter: Encounter) -> None:
    if len(facts.still_in(encounter)) >= MAX_ENEMIES:
        raise illegal(f"There are already {MAX_ENEMIES} enemies in the fight.")


def remove_enemy(tx: Transaction, command: commands.RemoveEnemy) -> None:
    encounter = running(tx.game, "combat")
    tx.emit(events.OpponentLeft(enemy_of(encounter, command.enemy).id, command.status))
    procedure_of(encounter).settle(tx)


def edit_outcome(tx: Transaction, command: commands.EditOutcome) -> None:
    old, kind = tx.encounter.outcome, tx.encounter.kind
    if old is None:
        raise illegal(f"The {kind} has no outcome yet.")
    changes = {field: value for field, value in asdict(command).items() if value is not None}
    own = {
        "chase": ("shield_points_lost", "hull_points_lost", "wrecked", "xp"),
        "race": ("sdp_lost", "sp_lost", "place"),
        "combat": ("xp",),
    }
    for field, value in changes.items():
        if field not in (*own[kind], "result", "note") and value != getattr(old, field):
            raise invalid(f"The outcome of a {kind} has no {field}.")
    racers = len(tx.encounter.opponents) + 1
    if racers > 1 and command.place not in (None, old.place) and changes["place"] > racers:
        raise invalid(f"With {racers} in the race, the last place is {ordinal(racers)}.")
    new = replace(old, **changes)
    new = replace(new, wrecked=tuple(dict.fromkeys(new.wrecked)))
    if kind == "race":
        sdp_lost = old.sdp_lost + lose(tx, "sdp", new.sdp_lost - old.sdp_lost, least=0)
        new = replace(
            new, sdp_lost=sdp_lost, sp_lost=old.sp_lost + lose(tx, "sp", new.sp_lost - old.sp_lost, least=0)
        )
    tx.emit(events.OutcomeEdited(new))
