"""Works out a check before its dice. The preview and the roll both come from here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from ionwake_events.cards import Card
from ionwake_events.checks import Keep, Part
from ionwake_events.effects import Grant, Status
from ionwake_projections.state import facts
from ionwake_projections.state.format_1 import card_dice
from ionwake_projections.state.model import Encounter
from ionwake_rules.cards.traits import hits_ship
from ionwake_rules.checks.legality import Attempt, concerns
from ionwake_rules.games.ruleset import ruleset


class Plan(Struct, frozen=True):
    attempt: Attempt
    statuses: tuple[Status, ...]
    """Those that match the check."""
    parts: tuple[Part, ...]
    bonus: int
    dc_parts: tuple[Part, ...]
    dc: int
    hard: bool
    sides: int
    keep: Keep
    least_total: int
    """The lowest total that succeeds."""

    @property
    def chance(self) -> float:
        return self.chance_with(0)

    def chance_with(self, extra: int) -> float:
        """If that much were added to the sum."""
        chance = chance_of_at_least(self.sides, self.keep, self.least_total - self.bonus - extra)
        rerolled, missed = False, 0
        for status in self.statuses:
            rerolled = rerolled or status.rule.reroll_hit
            missed = max(missed, status.rule.miss_chance)
        return _rounded((chance * chance if rerolled else chance) * (1 - missed / 100))


@lru_cache(maxsize=1024)
def _rounded(chance: float) -> float:
    """`round` goes through decimal digits, which costs more than the rest of a chance."""
    return round(chance, 8)


def plan_check(encounter: Encounter, attempt: Attempt) -> Plan:
    dice, declared, card = ruleset(encounter.kind).dice, attempt.declaration, attempt.card
    statuses = tuple(matching(encounter, attempt)) if encounter.statuses else ()
    parts = [*attempt.parts, *_stacked(statuses, encounter.has_crews)] if statuses else [*attempt.parts]
    if (assist := encounter.round.assists.get((attempt.side, card.kind))) and assist.bonus:
        parts.append(Part("Assist", assist.bonus))
    if declared.modifier:
        parts.append(Part("Situation", declared.modifier))
    if declared.luck:
        parts.append(Part("Luck", declared.luck))

    own_dc = fixed_dc(card, declared.skill)
    dc = own_dc or _base_dc(encounter, attempt)
    dc_parts = [Part("Set for this check" if own_dc else "Average", dc)]
    cause, raises = None, {}
    for status in statuses:
        if status.rule.hard and cause is None:
            cause = status.source
        if status.rule.dc:
            raises[status.kind, status.card] = status
    by_nature = attempt.hard or declared.hard or card.check == "hard"
    if by_nature or cause:
        dc_parts.append(Part("Hard" if by_nature else f"Hard, from {cause}", dice.hard_step))
        dc += dice.hard_step
    for status in raises.values():
        dc_parts.append(Part(status.source, status.rule.dc))
        dc += status.rule.dc

    return Plan(
        attempt=attempt,
        statuses=statuses,
        parts=tuple(parts),
        bonus=sum_of(parts),
        dc_parts=tuple(dc_parts),
        dc=dc,
        hard=by_nature or cause is not None,
        sides=dice.sides,
        keep="exploding" if dice.exploding else _keep(card, statuses),
        least_total=dc + dice.must_beat,
    )


def sum_of(parts: Iterable[Part]) -> int:
    # A loop takes a third of the time of `sum` over a generator, and every offer comes through here.
    total = 0
    for part in parts:
        total += part.amount
    return total


def matching(encounter: Encounter, attempt: Attempt) -> Iterator[Status]:
    declared, card = attempt.declaration, attempt.card
    for status in facts.bearing_on(encounter, declared.by):
        rule = status.rule
        if rule.action:
            if attempt.permit and status.id == attempt.permit.id:
                yield status
        elif (
            touches_checks(rule)
            and concerns(status, card, attempt.role)
            and (not rule.on.skills or declared.skill in rule.on.skills)
            and (status.against is None or status.against == declared.target)
            and (not rule.miss_chance or card.kind == "tactic")
            and (not rule.reroll_hit or hits_ship(card))
            and not _comes_too_soon(encounter, status, attempt)
        ):
            yield status


def _comes_too_soon(encounter: Encounter, status: Status, attempt: Attempt) -> bool:
    """`next_tactics` starts at once only for the sake of attacks that come last."""
    early = status.rule.lasts == "next_tactics" and status.first_round == encounter.round.number
    return early and attempt.opposing and attempt.card.kind != "tactic"


def touches_checks(rule: Grant) -> bool:
    return bool(
        rule.bonus or rule.dc or rule.hard or rule.dice or rule.miss_chance or rule.reroll_hit
        or rule.scores or rule.doubles or rule.no_hits or rule.trigger
    )  # fmt: skip


def _stacked(statuses: Sequence[Status], among_crews: bool) -> Iterator[Part]:
    """Bonuses all count. Of one card's penalties only the worst does, unless the card lets them stack.

    Among several crews, a rival's card and the action of the same id are one card.
    """
    penalties: dict[tuple[str, str], list[Status]] = defaultdict(list)
    for status in statuses:
        if status.rule.bonus > 0:
            yield Part(status.source, status.rule.bonus)
        elif status.rule.bonus < 0:
            kind = "action" if among_crews and status.kind == "rival" else status.kind
            penalties[kind, status.card].append(status)
    for group in penalties.values():
        worst_first = sorted(status.rule.bonus for status in group)
        yield Part(group[0].source, sum(worst_first[: max(status.rule.stacks for status in group)]))


def fixed_dc(card: Card, skill: str | None) -> int | None:
    """None where the card leaves the DC to the scene."""
    for each in card.skill_dcs:
        if each.skill == skill:
            return each.dc
    return card.dc


def _base_dc(encounter: Encounter, attempt: Attempt) -> int:
    """A target's own DC, if it has one, replaces the scene's."""
    return target_dc(encounter, attempt.declaration.target) or encounter.start.dc


def target_dc(encounter: Encounter, target: str | None) -> int:
    return encounter.opponents[target].dc if target in encounter.opponents else 0


def _keep(card: Card, statuses: Sequence[Status]) -> Keep:
    """A reason for the better die and one for the worse cancel out."""
    if not statuses:
        return card_dice(card) or "one"
    reasons: set[Keep] = {status.rule.dice for status in statuses if status.rule.dice}
    if own := card_dice(card):
        reasons.add(own)
    return "both" if own == "both" else reasons.pop() if len(reasons) == 1 else "one"


def value_of(faces: Sequence[int], keep: Keep) -> int:
    if keep == "exploding":
        return faces[0] + (-1 if faces[0] == 1 else 1) * sum(faces[1:])
    return max(faces) if keep == "best" else min(faces)


@cache
def roll_chances(sides: int, keep: Keep) -> tuple[tuple[int, float], ...]:
    """Each number that the dice can give, with its chance."""
    ways: dict[int, int] = defaultdict(int)
    for first in range(1, sides + 1):
        second_counts = first in (1, sides) if keep == "exploding" else keep != "one"
        for second in range(1, sides + 1):
            ways[value_of((first, second) if second_counts else (first,), keep)] += 1
    return tuple((rolled, count / sides**2) for rolled, count in sorted(ways.items()))


@cache
def chance_of_at_least(sides: int, keep: Keep, needed: int) -> float:
    return sum(share for rolled, share in roll_chances(sides, keep) if rolled >= needed)
