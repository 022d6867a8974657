"""What a track offers, and what it tells each seat to do."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ionwake_events.basics import CrewPhase
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections.games.track.view import VOTING_PHASES
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import few_names, isolated, listed
from ionwake_rules.checks.legality import can_attempt, is_another_crews, is_kept_from_acting
from ionwake_rules.commands import Assist, PresentObstacle
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.assists import assist_barred, best_assist
from ionwake_rules.games.track.course import obstacles_seen, planned_obstacle
from ionwake_rules.games.track.phases import able_crews, is_deserted
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.cache import CardPlan, any_open
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.gm import active_names, roles_prompt
from ionwake_rules.offers.moves import damage_offer, odds_of
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import AssistOffer, CrewStep, GmOffers, ObstacleOffer, Turn

voting_phases = VOTING_PHASES
_PASSING: dict[CrewPhase, str] = {
    "obstacle": "Nobody attempts it, and it fails.",
    "action": "The crew takes no action, and the round counts.",
}
_NOBODY = "Nobody can attempt it, so it would fail."
_WAITING: dict[CrewPhase, str] = {
    "damage": "Roll the damage, or let a player.",
    "done": "Done for this round.",
    "out": "Out.",
}


def listed_actions(member: CrewMember) -> Iterable[Card]:
    actions = member.encounter.cards("action").values()
    if not member.encounter.round.stunt_crews:
        return actions
    return (card for card in actions if not is_another_crews(member.encounter, member.id, card))


def cards_now(member: CrewMember) -> list[CardPlan]:
    if member.phase == "obstacle":
        return member.plans_for([facts.declared_card(member.encounter, Declaration(member.id))])
    return member.actions() if member.phase == "action" else []


def with_own_parts(turn: Turn, member: CrewMember, hidden: bool) -> Turn:
    game, encounter, rolling = member.game, member.encounter, member.rolling
    if not (rolling and encounter.has("assists")):
        return turn
    if assist_barred(game, member.id) or not (plan := best_assist(game, member.id)):
        return turn
    offer = AssistOffer(
        name=game.name_of(rolling),
        card=facts.declared_card(encounter, encounter.round.declarations[rolling]).name,
        bonus=ruleset(encounter.kind).assist_bonus,
        odds=odds_of(plan, hidden),
        command=Assist(member.id, plan.attempt.declaration.skill or ""),
        cost="It is your roll for the round, so someone else takes the action."
        if member.phase == "obstacle"
        else None,
    )
    return replace(turn, assist=offer)


def prompt(turn: Turn, member: CrewMember, cards: Sequence[CardPlan]) -> tuple[bool, str]:
    game, encounter, can_move = member.game, member.encounter, any_open(cards)
    if member.rolling:
        return False, f"{isolated(game.name_of(member.rolling))} is about to roll."
    if member.phase == "obstacle":
        if can_move:
            return True, f"You can take on {cards[0].card.name}."
        return False, cards[0].barred or ""
    if can_move:
        return True, "Take your action." if facts.is_alone(
            encounter, member.id
        ) else "One of you takes the action."
    if member.scene.setting.recall(("can act", member.side.id), None, _can_act, member.scene, member.side):
        return False, "Someone else acts. Back a plan."
    return False, f"Nobody can take an action. {member.gm} moves on."


def _can_act(scene: Scene, side: Side) -> bool:
    encounter = scene.encounter
    free = replace(side, members=tuple(m for m in side.members if not is_kept_from_acting(encounter, m)))
    return any(can_attempt(scene.gated, card, free) for card in encounter.cards("action").values())


def after_the_end(base: GmOffers, game: Game) -> GmOffers:
    return base


def gm_step(base: GmOffers, scene: Scene, turns: Sequence[Turn]) -> GmOffers:
    encounter = scene.encounter
    match encounter.phase:
        case "roles" if is_deserted(encounter):
            return replace(base, prompt="No crew has anyone aboard. Seat someone, or let the players pick.")
        case "roles":
            warnings = scene.memo.recall("warnings", _who_is_able(scene), _warnings, scene)
            step = "The audience is voting." if encounter.open_poll else "Start the round with an obstacle."
            return replace(
                base,
                prompt=roles_prompt(turns, step),
                obstacles=tuple(_obstacles(scene, warnings)),
                can_draw=any(warning != _NOBODY for warning in warnings.values()),
            )
        case "crews":
            playing = (
                side.craft.name for side in encounter.sides.values() if facts.is_playing(encounter, side)
            )
            steps = tuple(_crew_step(encounter, side, turns) for side in encounter.sides.values())
            return replace(base, prompt=f"Waiting for {few_names(playing)}.", crews=steps)
        case "obstacle" | "action" | "damage" as phase:
            return replace(base, prompt=_step_prompt(phase, turns), passing=_PASSING.get(phase))
        case "rivals" if not active_names(turns):
            return replace(base, prompt="No rival can act. Run their turn to go on.")
    return base


def _crew_step(encounter: Encounter, side: Side, turns: Sequence[Turn]) -> CrewStep:
    words = _step_prompt(side.phase, [turn for turn in turns if turn.crew == side.id])
    return CrewStep(side.id, side.phase, words, _PASSING.get(side.phase), damage_offer(encounter, side))


def _step_prompt(phase: CrewPhase, turns: Sequence[Turn]) -> str:
    if phase in _WAITING:
        return _WAITING[phase]
    if rolling := next((turn for turn in turns if turn.pending and not turn.pending.barred), None):
        return f"{isolated(rolling.name)} is about to roll."
    names, step = active_names(turns), "attempt the obstacle" if phase == "obstacle" else "take the action"
    return f"{listed(names, 'or')} can {step}." if names else f"Nobody can {step}. Pass, or undo."


def _who_is_able(scene: Scene) -> object:
    """All that decides who can attempt an obstacle, before the round has begun."""
    encounter = encounter_of(scene.gated)
    bans = [status for status in encounter.statuses if status.rule.on.kind != "action"]
    return (
        [(side.members, side.is_out) for side in encounter.sides.values()],
        [scene.game.characters[member].skills for member in scene.crew],
        (encounter.roles, encounter.unable, encounter.round.alone, encounter.tracks),
        [ban for ban in bans if facts.in_force(ban, encounter.round.number)],
    )


def _warnings(scene: Scene) -> dict[Card, str | None]:
    playing = [side for side in scene.encounter.sides.values() if side.members and not side.is_out]

    def warning(card: Card) -> str | None:
        if not (crews := {side.id for side in able_crews(scene.gated, card)}):
            return _NOBODY
        stuck = [side.craft.name for side in playing if side.id not in crews]
        return f"{few_names(stuck)} cannot attempt it, and would fail." if stuck else None

    return {card: warning(card) for card in scene.encounter.deck["obstacle"].values()}


def _obstacles(scene: Scene, warnings: dict[Card, str | None]) -> Iterator[ObstacleOffer]:
    encounter = scene.encounter
    planned, seen = planned_obstacle(encounter, encounter.round.number), obstacles_seen(encounter)
    for card, warning in warnings.items():
        inputs = (card is planned, card.id in seen, warning)
        yield scene.memo.recall(card, inputs, _obstacle, scene, card, *inputs)


def _obstacle(scene: Scene, card: Card, planned: bool, seen: bool, warning: str | None) -> ObstacleOffer:
    return ObstacleOffer(scene.view(card), PresentObstacle(card.id), planned, seen, warning)
