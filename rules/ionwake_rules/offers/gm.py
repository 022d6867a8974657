"""What the GM can do now, and the turns of the opponents that she plays."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections.fold import TableState
from ionwake_projections.games import projection_of
from ionwake_projections.journal.entries import headline
from ionwake_projections.state import facts
from ionwake_projections.wording.words import few_names, isolated, listed
from ionwake_rules.checks.legality import banned
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers import bounds
from ionwake_rules.offers.moves import move_for, try_plan
from ionwake_rules.offers.pending import leads_on, pending_for
from ionwake_rules.offers.pitches import pitch_offers
from ionwake_rules.offers.plans import backed_plans
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import CounterOffer, GmOffers, Move, Turn
from ionwake_rules.scene.rulings import counters_of
from ionwake_rules.scene.turns import as_ruled, waiting_declaration


def gm_offers(state: TableState, scene: Scene | None, turns: Sequence[Turn]) -> GmOffers:
    game, undoable, redoable = state.game, state.undoable, state.redoable
    undo = headline(undoable, "gm") if undoable else None
    redo = headline(redoable, "gm") if redoable else None
    if scene is None:
        prompt = (
            "Set up a scene." if game.characters else "Add the crew, or invite the players to add their own."
        )
        base = GmOffers(prompt=prompt, undo=undo, redo=redo)
        return rules_of(game.encounter.kind).offers.after_the_end(base, game) if game.encounter else base
    encounter = scene.encounter
    opposing = scene.ruleset.phase(encounter.phase).opposing
    base = GmOffers(
        prompt=f"Roll for {listed(active_names(turns))}." if opposing else "",
        undo=undo,
        redo=redo,
        counters=scene.setting.recall("counters", None, _counters, scene),
        can_roll_opponents=opposing,
        latecomers=tuple([c for c in encounter.latecomers if c in game.characters and c not in scene.crew]),
        pitches=tuple(pitch_offers(scene, state.seq + 1)) if encounter.pitches else (),
        plans=backed_plans(scene) if encounter.round.plans else (),
    )
    return scene.rules.gm_step(base, scene, turns)


def _counters(scene: Scene) -> tuple[CounterOffer, ...]:
    return tuple(counters_of(scene.game, scene.encounter))


def active_names(turns: Sequence[Turn]) -> list[str]:
    """For a prompt, which must leave room on her desk for the moves."""
    names, most = [isolated(turn.name) for turn in turns if turn.active], bounds.MOST_NAMES
    return names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]


def roles_prompt(turns: Sequence[Turn], step: str) -> str:
    names = [turn.name for turn in turns if turn.active]
    return f"No role yet: {few_names(names, most=8)}. {step}" if names else step


def waiting_opponents(scene: Scene) -> list[str]:
    return rules_of(scene.encounter.kind).phases.opponents_to_roll(scene.encounter)


def opponent_turns(scene: Scene) -> list[Turn]:
    if not (waiting := waiting_opponents(scene)):
        return []
    brief = bounds.are_brief(scene.encounter, len(waiting)) and bool(opponent_cards(scene))
    return [opponent_turn(scene, opponent, brief) for opponent in waiting]


def opponent_cards(scene: Scene) -> list[Card]:
    """Those that she chooses from when an opponent's turn comes."""
    kind = scene.encounter.kind
    declares = rules_of(kind).phases.opponents_declare
    return [*scene.encounter.deck[projection_of(kind).opponent_cards].values()] if declares else []


def opponent_turn(scene: Scene, opponent: str, brief: bool) -> Turn:
    encounter, cards = scene.encounter, opponent_cards(scene)
    moves: tuple[Move, ...] = ()
    if cards and not brief:
        bearing = facts.bearing_on(encounter, opponent)
        inputs = (
            encounter.opponents[opponent].bonus,
            len(encounter.opponents),
            bounds.is_laden(encounter),
            bearing and (bearing, encounter.round.number),
            encounter.round.rulings,
            encounter.round.improvised,
            encounter.tracks,
            # Among several crews it aims at the leader.
            encounter.sides if encounter.has_crews else None,
        )
        moves = scene.memo.recall(("opponent", opponent), inputs, _listed_moves, scene, opponent, cards)
    declared = waiting_declaration(encounter, opponent)
    pending = pending_for(scene, declared, hidden=False) if declared else None
    pending = pending if pending and leads_on(pending) else None
    prompt = "Roll the dice." if pending else "Choose its action."
    name, more = scene.game.name_of(opponent), len(cards) - len(moves)
    return Turn(
        opponent, name, "opponents", True, prompt, moves=moves, pending=pending, more=more, brief=brief
    )


def _listed_moves(scene: Scene, opponent: str, cards: list[Card]) -> tuple[Move, ...]:
    gated = encounter_of(scene.gated)
    short = bounds.short_list(scene.encounter, cards, len(gated.opponents))
    if all(banned(gated, card, opponent) for card in short) and short is not cards:
        short += islice((card for card in cards if not banned(gated, card, opponent)), bounds.LADEN_LIST)
    return tuple(opponent_moves(scene, opponent, short))


def opponent_moves(scene: Scene, opponent: str, cards: Iterable[Card]) -> Iterator[Move]:
    for card in cards:
        plan = try_plan(scene.game, as_ruled(scene.encounter, Declaration(opponent, card.id)))
        yield move_for(scene.view(card), plan, hidden=False)
