"""The figures of what one character did in a scene, read only from checks as an audience sees them."""

from collections.abc import Sequence
from itertools import groupby, pairwise, zip_longest
from math import floor

from msgspec import Struct

from ionwake_projections.views.types import CheckView, DiceView


class Share(Struct, frozen=True):
    """A character's share of a scene."""

    checks: Sequence[CheckView]
    role: str | None
    plans_backed: int
    pitches: int
    opened: bool
    """Theirs was their crew's first success."""
    closed: bool
    """Theirs was their crew's last roll, they made it, and the crew won."""


def stood(checks: Sequence[CheckView]) -> list[CheckView]:
    """Those that no reroll replaced."""
    return [check for check, after in zip_longest(checks, checks[1:]) if not (after and after.reroll)]


def _percent(chance: float) -> int:
    """Rounded as the client does, so that an award and the roll that earned it show the same odds."""
    return floor(chance * 100 + 0.5)


class Feats:
    """A figure is 0 where there is nothing to tell, or where it would need a secret number."""

    def __init__(self, share: Share, dice: DiceView) -> None:
        checks, kept = share.checks, stood(share.checks)
        made = [check for check in kept if check.success]
        missed = [check for check in kept if not check.success]
        self.share = share
        # As in the recap's tally, these two count a roll and its reroll.
        self.rolls = len(checks)
        self.made = sum(check.success for check in checks)
        self.expected = sum(check.chance or 0 for check in checks)
        self.knows_odds = any(check.chance is not None for check in checks)

        self.longest_made = min(_odds(made), default=0)
        self.made_at_odds = bool(_odds(made))
        self.longest_tried = min(_odds(kept), default=0)
        self.surest_missed = max(_odds(missed), default=0)
        self.top_total = max((check.total or 0 for check in checks), default=0)
        self.top_bonus = max((sum(part.amount for part in check.parts) for check in checks), default=0)

        margins = [
            (check.total - check.dc - dice.must_beat, check.total, check.success)
            for check in kept
            if check.total is not None and check.dc is not None
        ]
        self.just_enough = max((total for by, total, won in margins if won and by == 0), default=0)
        self.one_short = max((total for by, total, won in margins if not won and by == -1), default=0)
        self.most_to_spare = max((by for by, _, won in margins if won), default=0)

        faces = [check.dice[0] if check.keep == "exploding" else check.rolled for check in checks]
        self.top_faces = faces.count(dice.sides)
        self.ones = faces.count(1)
        self.criticals = sum(check.degree == "critical_success" for check in kept)

        runs = [(won, len(list(run))) for won, run in groupby(check.success for check in checks)]
        self.streak = max((length for won, length in runs if won), default=0)
        self.slump_ended = max((length for (won, length), _ in pairwise(runs) if not won), default=0)

        self.rerolls_made = sum(check.reroll for check in made)
        self.assists = sum(check.assist for check in made)
        self.skills = len({check.skill for check in checks if check.skill})
        self.one_skill = self.skills == 1 and all(check.skill for check in checks)
        self.typed = sum(check.typed for check in checks)
        self.narrated = sum(bool(check.note) for check in kept)


def _odds(checks: Sequence[CheckView]) -> list[int]:
    return [_percent(check.chance) for check in checks if check.chance is not None]
