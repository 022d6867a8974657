"""What a track offers, and what it tells each seat to do."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections.games.track.view import VOTING_PHASES
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.cards import scene_card_view
from ionwake_projections.wording.words import any_of, isolated, listed
from ionwake_rules.checks.legality import can_attempt
from ionwake_rules.commands import PresentObstacle
from ionwake_rules.games.track.course import obstacles_seen, planned_obstacle
from ionwake_rules.offers.cache import CardPlan
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.gm import active_names, roles_prompt
from ionwake_rules.offers.types import GmOffers, ObstacleOffer, Turn

voting_phases = VOTING_PHASES


def listed_actions(member: CrewMember) -> Iterable[Card]:
    return member.encounter.cards("action").values()


def cards_now(member: CrewMember) -> list[CardPlan]:
    if member.encounter.phase == "obstacle":
        return member.plans_for([facts.declared_card(member.encounter, Declaration(member.id))])
    return member.actions() if member.encounter.phase == "action" else []


def with_own_parts(turn: Turn, member: CrewMember, hidden: bool) -> Turn:
    return turn


def prompt(turn: Turn, member: CrewMember) -> tuple[bool, str]:
    game, encounter, can_move = member.game, member.encounter, any(move.command for move in turn.moves)
    if member.rolling:
        return False, f"{isolated(game.name_of(member.rolling))} is about to roll."
    if encounter.phase == "obstacle":
        move = turn.moves[0]
        if can_move:
            return True, f"You can take on {move.card.name}."
        if move.card.roles and member.role not in move.card.roles:
            return False, f"{move.card.name} needs {any_of(move.card.roles)}."
        return False, move.barred or ""
    if can_move:
        return True, "One of you takes the action."
    if any(can_attempt(game, card) for card in encounter.cards("action").values()):
        return False, "Someone else acts. Back a plan."
    return False, f"Nobody can take an action. {member.gm} moves on."


def gm_step(base: GmOffers, game: Game, encounter: Encounter, turns: Sequence[Turn]) -> GmOffers:
    match encounter.phase:
        case "roles":
            obstacles = tuple(_obstacles(game, encounter))
            return replace(
                base,
                prompt=roles_prompt(turns, "Start the round with an obstacle."),
                obstacles=obstacles,
                can_draw=any(not obstacle.warning for obstacle in obstacles),
            )
        case "obstacle":
            passing = "Nobody attempts it, and it fails."
            return replace(base, prompt=_who_can(turns, "attempt the obstacle"), passing=passing)
        case "action":
            passing = "The crew takes no action, and the round counts."
            return replace(base, prompt=_who_can(turns, "take the action"), passing=passing)
        case "damage":
            return replace(base, prompt="Roll the damage, or let a player.")
        case "rivals" if not active_names(turns):
            return replace(base, prompt="No rival can act. Run their turn to go on.")
    return base


def _who_can(turns: Sequence[Turn], step: str) -> str:
    if rolling := next((turn for turn in turns if turn.pending and not turn.pending.barred), None):
        return f"{isolated(rolling.name)} is about to roll."
    names = active_names(turns)
    return f"{listed(names, 'or')} can {step}." if names else f"Nobody can {step}. Pass, or undo."


def _obstacles(game: Game, encounter: Encounter) -> Iterator[ObstacleOffer]:
    planned, seen = planned_obstacle(encounter, encounter.round.number), obstacles_seen(encounter)
    for card in encounter.deck["obstacle"].values():
        warning = None if can_attempt(game, card) else "Nobody can attempt it, so it would fail."
        view = scene_card_view(card, encounter)
        yield ObstacleOffer(view, PresentObstacle(card.id), card is planned, card.id in seen, warning)
