"""What a spectator is told of the dice beside the view."""

from ionwake_events.play_events import CheckRolled
from ionwake_projections.fold import TableState
from ionwake_projections.views.build import hides_numbers, known_to
from ionwake_projections.views.encounter import check_view
from ionwake_rules.games import rules_of
from ionwake_server.wire.messages import Rolls


def rolls_of(state: TableState) -> Rolls | None:
    encounter = state.game.encounter
    if encounter is None:
        return None
    events = state.recent[-1].entry.events if state.recent else ()
    checks = [event.check for event in events if isinstance(event, CheckRolled)]
    declared = {} if encounter.outcome else encounter.round.declarations
    if not declared and len(checks) < 2:
        return None
    game, hidden = known_to(state.game, "spectator"), hides_numbers(state.game, "spectator")
    rules = rules_of(encounter.kind).offers
    waiting = {
        by: rules.declared_odds(game, its, hidden) for by, its in declared.items() if by in encounter.crew
    }
    return Rolls(
        {by: odds for by, odds in sorted(waiting.items()) if odds},
        [check_view(game, check, state.seq, hidden) for check in checks] if len(checks) > 1 else [],
    )
