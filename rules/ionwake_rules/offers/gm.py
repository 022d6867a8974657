"""What the GM can do now, and the turns of the opponents that she plays."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_projections.fold import TableState
from ionwake_projections.games import projection_of
from ionwake_projections.journal.entries import headline
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import few_names, isolated, listed
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.offers.moves import leads_on, move_for, pending_for, try_plan
from ionwake_rules.offers.pitches import pitch_offers
from ionwake_rules.offers.types import GmOffers, Turn
from ionwake_rules.scene.rulings import counters_of
from ionwake_rules.scene.turns import as_ruled, waiting_declaration


def gm_offers(state: TableState, turns: Sequence[Turn]) -> GmOffers:
    game, encounter = state.game, state.game.encounter
    undo, redo = state.undoable, state.redoable
    base = GmOffers(
        prompt="Set up a scene."
        if game.characters
        else "Add the crew, or invite the players to add their own.",
        undo=headline(undo, "gm") if undo else None,
        redo=headline(redo, "gm") if redo else None,
    )
    if encounter is None:
        return base
    if not encounter.outcome:
        opposing, crew = ruleset(encounter.kind).phase(encounter.phase).opposing, encounter.crew
        base = replace(
            base,
            prompt=f"Roll for {listed(active_names(turns))}." if opposing else "",
            counters=tuple(counters_of(game, encounter)),
            can_roll_opponents=opposing,
            latecomers=tuple(c for c in encounter.latecomers if c in game.characters and c not in crew),
            pitches=tuple(pitch_offers(game, state.seq + 1)),
        )
    return rules_of(encounter.kind).offers.gm_step(base, game, encounter, turns)


def active_names(turns: Sequence[Turn]) -> list[str]:
    return [isolated(turn.name) for turn in turns if turn.active]


def roles_prompt(turns: Sequence[Turn], step: str) -> str:
    names = [turn.name for turn in turns if turn.active]
    return f"No role yet: {few_names(names, most=8)}. {step}" if names else step


def opponent_turns(game: Game, encounter: Encounter) -> Iterator[Turn]:
    phases = rules_of(encounter.kind).phases
    cards = encounter.deck[projection_of(encounter.kind).opponent_cards] if phases.opponents_declare else {}
    for opponent in phases.opponents_to_roll(encounter):
        plans = (
            (card, try_plan(game, as_ruled(encounter, Declaration(opponent, card.id))))
            for card in cards.values()
        )
        moves = tuple(move_for(encounter, card, plan, hidden=False) for card, plan in plans)
        declared = waiting_declaration(encounter, opponent)
        pending = pending_for(game, declared, hidden=False) if declared else None
        pending = pending if pending and leads_on(pending) else None
        prompt = "Roll the dice." if pending else "Choose its action."
        yield Turn(opponent, game.name_of(opponent), "opponents", True, prompt, moves=moves, pending=pending)
