"""The win meter: live for those whom the GM shows it, and over time for the replay."""

from collections.abc import Sequence
from itertools import pairwise

from ionwake_events.entry import Entry
from ionwake_events.play_events import (
    CheckRolled,
    CounterCorrected,
    EncounterEnded,
    ObstacleCleared,
    ObstaclePresented,
    OutcomeEdited,
    Passed,
    RoundStarted,
    TurnSpent,
)
from ionwake_projections.fold import TableState
from ionwake_projections.state.facts import meter_is_shown
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.state.secret_tracks import known_events, secret_tracks
from ionwake_projections.views.types import Audience
from ionwake_projections.wording.words import isolated, plain
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.public import as_the_table_sees
from ionwake_rules.refusal import Refusal
from ionwake_server.odds.forecaster import Forecaster
from ionwake_server.wire.odds import Meter, MeterHistory, MeterPoint

MAX_POINTS = 100
GAMES_A_POINT = 100
LEAST_SWING = 0.01


async def live_meter(forecaster: Forecaster, table: str, state: TableState) -> Meter | None:
    if not meter_is_shown(state.game) or (encounter := encounter_of(state.game)).outcome:
        return None
    try:
        forecast = await forecaster.forecast(table, as_the_table_sees(state.game))
    except Refusal:
        return Meter(encounter.scene, None, exact=False)
    is_ready = encounter.roles if ruleset(encounter.kind).roles else encounter.crew
    return Meter(encounter.scene, forecast.chance if is_ready else None, forecast.exact)


async def meter_history(
    forecaster: Forecaster,
    table: str,
    steps: Sequence[tuple[Entry, TableState]],
    audience: Audience,
    revealed: bool,
) -> MeterHistory:
    """`steps` are a scene's entries that were not undone, each with the state after it."""
    final = encounter_of(steps[-1][1].game)
    rules = rules_of(final.kind).forecast
    knows_all = audience == "gm" or revealed
    secret = frozenset() if knows_all else secret_tracks(final)
    points: list[MeterPoint] = []
    # From the end, where the least is left to solve: before one that is too large, all are.
    for entry, game in reversed(_moments(steps, secret)[-MAX_POINTS:]):
        encounter = encounter_of(game)
        if encounter.outcome:
            chance, exact = float(encounter.outcome.result == "success"), True
        else:
            known = game if audience == "gm" or meter_is_shown(game) else rules.as_the_table_knew(game, final)
            known = known if knows_all else as_the_table_sees(known)
            forecast = await forecaster.forecast(table, known, GAMES_A_POINT, not points or points[-1].exact)
            chance, exact = forecast.chance, forecast.exact
        points.append(MeterPoint(entry.seq, _round_of(entry, encounter), chance, exact, _cause(entry, game)))
    points.reverse()
    return MeterHistory(points, _turning_point(points, final))


def _moments(steps: Sequence[tuple[Entry, TableState]], secret: frozenset[str]) -> list[tuple[Entry, Game]]:
    """The entries that can move the odds, as far as someone knows who is not told of the `secret` tracks."""
    played = ObstaclePresented | CheckRolled | Passed | TurnSpent
    moving = played | CounterCorrected | EncounterEnded | OutcomeEdited
    return [
        (entry, state.game)
        for entry, state in steps
        if any(isinstance(event, moving) for event in known_events(entry.events, None, secret))
    ]


def _round_of(entry: Entry, encounter: Encounter) -> int:
    return encounter.round.number - any(isinstance(event, RoundStarted) for event in entry.events)


def _cause(entry: Entry, game: Game) -> str:
    for event in entry.events:
        match event:
            case CheckRolled(check):
                name = isolated(game.name_of(check.declaration.by))
                card = isolated(check.card_name)
                if check.degree:
                    return (
                        f"{name} {'rerolls' if check.reroll else 'rolls'} a {plain(check.degree)} at {card}"
                    )
                return f"{name} {'makes' if check.success else 'fails'} {card}"
            case TurnSpent(by, points):
                return f"{isolated(game.name_of(by))} {'helps' if points > 0 else 'passes'}"
            case ObstacleCleared(ruled=True):
                break
            case ObstaclePresented(presented):
                obstacle = encounter_of(game).cards("obstacle").get(presented or "")
                return f"{isolated(obstacle.name)} appears" if obstacle else "The way is clear"
            case Passed():
                return "The crew passes"
    return "The GM makes a ruling"


def _turning_point(points: Sequence[MeterPoint], final: Encounter) -> int | None:
    """The largest swing toward the result or, while there is none, either way."""
    swings = {after.seq: after.chance - before.chance for before, after in pairwise(points)}
    if final.outcome is None:
        swings = {seq: abs(swing) for seq, swing in swings.items()}
    elif final.outcome.result == "failure":
        swings = {seq: -swing for seq, swing in swings.items()}
    seq = max(swings, key=swings.__getitem__, default=None)
    return seq if seq and swings[seq] >= LEAST_SWING else None
