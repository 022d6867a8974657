"""What the GM can do now, and the turns of the opponents that she plays."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartChase, StartCombat
from ionwake_projections.fold import TableState
from ionwake_projections.journal.entries import headline
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.cards import card_view
from ionwake_projections.wording.words import isolated, listed
from ionwake_rules.commands import ChooseTactics, PresentObstacle
from ionwake_rules.games.combat import binding, tactics
from ionwake_rules.games.combat import phases as combat
from ionwake_rules.games.track import phases as chase
from ionwake_rules.offers import types as offers
from ionwake_rules.offers.moves import leads_on, move_for, pending_for, try_plan
from ionwake_rules.scene.rulings import counters_of
from ionwake_rules.scene.turns import OPPOSING_PHASES, as_ruled, procedure_of
from ionwake_rules.starfinder import suggested_cr


def gm_offers(state: TableState, turns: Sequence[offers.Turn]) -> offers.GmOffers:
    game, encounter = state.game, state.game.encounter
    undo, redo = state.undoable, state.redoable
    base = offers.GmOffers(
        prompt=_prompt(game, turns),
        undo=headline(undo, "gm") if undo else None,
        redo=headline(redo, "gm") if redo else None,
    )
    if encounter is None:
        return base
    if encounter.outcome:
        return replace(base, pursuit=_pursuit(game, encounter))
    base = replace(
        base,
        counters=tuple(counters_of(game, encounter)),
        can_roll_opponents=encounter.phase in OPPOSING_PHASES,
        latecomers=tuple(c for c in encounter.latecomers if c in game.characters and c not in encounter.crew),
    )
    now = encounter.round.number
    match encounter.phase:
        case "roles" if encounter.kind == "combat":
            return replace(base, tactics=_tactics(encounter, facts.still_in(encounter), now))
        case "roles":
            obstacles = tuple(_obstacles(game, encounter))
            return replace(
                base, obstacles=obstacles, can_draw=any(not obstacle.warning for obstacle in obstacles)
            )
        case "obstacle":
            return replace(base, passing="Nobody attempts it, and it fails.")
        case "action":
            return replace(base, passing="The crew takes no action, and the round counts.")
        case "crew":
            foreseen = binding.awaiting_foretelling(encounter)
            waiting = tuple(turn.name for turn in turns if turn.active)
            return replace(
                base,
                foretell=_tactics(encounter, foreseen, now + 1) if foreseen else None,
                end_round=offers.EndRoundOffer(waiting, combat.end_round_barred(encounter)),
            )
    return base


def opponent_turns(game: Game, encounter: Encounter) -> Iterator[offers.Turn]:
    for opponent in procedure_of(encounter).opponents_to_roll(encounter):
        declared, name = encounter.round.declarations.get(opponent), game.name_of(opponent)
        if chosen := encounter.round.tactics.get(opponent):
            declared = declared or Declaration(opponent, chosen.tactic)
        cards = encounter.deck["rival"].values()
        moves = tuple(
            move_for(
                encounter,
                card,
                try_plan(game, as_ruled(encounter, Declaration(opponent, card.id))),
                hidden=False,
            )
            for card in cards
        )
        pending = pending_for(game, declared, hidden=False) if declared else None
        pending = pending if pending and leads_on(pending) else None
        prompt = "Roll the dice." if pending else "Choose its action."
        yield offers.Turn(opponent, name, "opponents", True, prompt, moves=moves, pending=pending)


def _prompt(game: Game, turns: Sequence[offers.Turn]) -> str:
    encounter = game.encounter
    if encounter is None or encounter.outcome:
        return (
            "Set up a scene." if game.characters else "Add the crew, or invite the players to add their own."
        )
    names = [isolated(turn.name) for turn in turns if turn.active]
    match encounter.phase:
        case "roles":
            step = (
                "Choose the enemy tactics."
                if encounter.kind == "combat"
                else "Start the round with an obstacle."
            )
            return f"No role yet: {listed(names)}. {step}" if names else step
        case "damage":
            return "Roll the damage, or let a player."
        case "rivals" | "tactics" | "attacks":
            return f"Roll for {listed(names)}." if names else "No rival can act. Run their turn to go on."
        case "crew":
            everyone = all(facts.has_acted(encounter, member) for member in encounter.roles)
            over = f"{'Everyone has acted' if everyone else 'Nobody else can act'}. End the round."
            return combat.end_round_barred(encounter) or (f"Yet to act: {listed(names)}." if names else over)
    if rolling := next((turn for turn in turns if turn.pending and not turn.pending.barred), None):
        return f"{isolated(rolling.name)} is about to roll."
    step = "attempt the obstacle" if encounter.phase == "obstacle" else "take the action"
    return f"{listed(names, 'or')} can {step}." if names else f"Nobody can {step}. Pass, or undo."


def _obstacles(game: Game, encounter: Encounter) -> Iterator[offers.ObstacleOffer]:
    setup = encounter.start.setup
    course = () if isinstance(setup, StartCombat) else setup.course or ()
    planned = course[encounter.round.number - 1 : encounter.round.number]
    seen = {lap.obstacle for lap in encounter.laps}
    for card in encounter.deck["obstacle"].values():
        warning = None if chase.can_attempt(game, card) else "Nobody can attempt it, so it would fail."
        yield offers.ObstacleOffer(
            card_view(card, among=encounter.all_cards()),
            PresentObstacle(card.id),
            card.id in planned,
            card.name in seen,
            warning,
        )


def _tactics(encounter: Encounter, enemies: Sequence[Opponent], round_number: int) -> offers.TacticsOffer:
    cards, taken = encounter.deck["tactic"].values(), binding.bound_tactics(encounter, round_number)

    def row(enemy: Opponent) -> offers.EnemyTactics:
        # A foretelling can be replaced until its round comes.
        bound = taken.get(enemy.id) if round_number == encounter.round.number else None
        options = (
            offers.TacticOption(
                card.id,
                (None if card.id == bound.tactic else f"{enemy.name} is bound to another tactic.")
                if bound
                else binding.tactic_barred(encounter, enemy.id, card, round_number, taken),
            )
            for card in cards
        )
        return offers.EnemyTactics(enemy.id, enemy.name, bound.tactic if bound else None, tuple(options))

    return offers.TacticsOffer(
        cards=tuple(
            offers.TacticCard(
                card_view(c, among=encounter.all_cards()), c.check != "none", c.check == "average"
            )
            for c in cards
        ),
        enemies=tuple(map(row, enemies)),
        suggested=ChooseTactics(tuple(tactics.suggest_tactics(encounter, enemies, round_number))),
    )


def _pursuit(game: Game, encounter: Encounter) -> StartChase | None:
    setup = encounter.start.setup
    fled = next((enemy for enemy in encounter.opponents.values() if enemy.standing == "fled"), None)
    if fled is None or not isinstance(setup, StartCombat) or not encounter.counters["hp"]:
        return None
    return StartChase(
        title=f"After {fled.name}"[:120],
        ship=replace(setup.ship, size=setup.ship.size or "medium"),
        cr=suggested_cr([game.characters[member].level for member in encounter.crew]),
        crew=None if setup.crew is None and len(encounter.crew) == len(game.characters) else encounter.crew,
        roles=dict(encounter.roles),
        effects=("post_combat_chase",),
        options=("secret_numbers",) if encounter.has("secret_numbers") else (),
    )
