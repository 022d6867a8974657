"""Which of a card's fields and effects a game gives a meaning to."""

from typing import NamedTuple

from ionwake_events.effects import CardKind

ROLLED = ("check", "dc", "success", "great", "failure", "botch", "effects", "needs")
ROLLED_BY_CREW = (*ROLLED, "roles", "skills", "preferred", "skill_dcs")
COMMON_STATUS_FIELDS = (
    *("to", "on", "lasts", "uses", "text", "stacks"),
    *("bonus", "dc", "hard", "scores", "doubles", "no_hits", "absorbs_hit", "ban", "trigger"),
)


class Vocabulary(NamedTuple):
    fields: dict[CardKind, tuple[str, ...]]
    """For each kind of card that the game has."""
    status_fields: tuple[str, ...] = COMMON_STATUS_FIELDS
    percent_hits: bool = False
    ship_hp: bool = False
    """Opponents can be hit and have stances, and what was lost can be regained."""
    no_sure_target: str | None = None
    """Why a card cannot require a target."""
    crew_targets: bool = False
    """An action can be aimed at another crew, and hit it."""

    def actions_pick(self, field: str) -> bool:
        return field in self.fields.get("action", ())
