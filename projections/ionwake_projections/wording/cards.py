"""Says what a card does, from the same data that the rules run, so that the two cannot disagree."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.cards import Card, Degree
from ionwake_events.story import Track
from ionwake_projections.state.facts import is_out_of_reach
from ionwake_projections.state.format_1 import card_dice, drawing_of, emblem_of
from ionwake_projections.state.model import Encounter
from ionwake_projections.views.types import CardView, Consequence, Tone
from ionwake_projections.wording.effects import dc_name, effect_text, effects_text, two_dice
from ionwake_projections.wording.names import Names, names_in, speaks_of_cards, track_name
from ionwake_projections.wording.words import (
    capital,
    label,
    listed,
    signed,
    successes,
)


def scene_card_view(card: Card, encounter: Encounter, hidden: bool = False) -> CardView:
    shown = replace(card, needs=None) if is_out_of_reach(encounter, card) else card
    # Searching the whole deck for each of its cards would grow with its square.
    among = encounter.named() if speaks_of_cards(shown) else encounter.start.setup.tracks
    return card_view(shown, hidden, among)


def card_view(card: Card, hidden: bool = False, among: Iterable[Card | Track] = ()) -> CardView:
    """With `hidden`, it says nothing of its DC. What it speaks of is looked for `among` these."""
    return _card_view(card, hidden, tuple(names_in(card, among).items()))


@lru_cache(maxsize=2048)
def _card_view(card: Card, hidden: bool, names: tuple[tuple[str, str], ...]) -> CardView:
    rows = (*_consequences(card, dict(names)), *_stacking(card))
    difficulty = "" if hidden else _difficulty(card)
    needs = card.needs and f"Needs {card.needs.at_least} {track_name(card.needs.track, dict(names))}"
    return CardView(
        *(card.id, card.kind, card.name, card.text, card.roles, rows, difficulty, _skills(card)),
        emblem=emblem_of(card),
        drawing=drawing_of(card),
        picture=card.picture,
        needs=needs or "",
    )


def _rolls(card: Card) -> bool:
    return card.check != "none" and (card.kind not in ("effect", "upgrade") or card.tier_bonus is not None)


def _difficulty(card: Card) -> str:
    if not _rolls(card):
        return ""
    dc = dc_name(card.game)
    own = ", ".join(f"{dc} {each.dc} with {label(each.skill)}" for each in card.skill_dcs)
    if card.dc:
        own = f"{own}, or else {dc} {card.dc}" if own else f"{dc} {card.dc}"
    if card.check != "hard":
        return own
    return f"Always Hard, on top of {own}" if own else "Always Hard"


def _skills(card: Card) -> str:
    allowed = listed(map(label, card.skills), "or")
    preferred = [skill for skill in card.preferred if not card.skills or skill in card.skills]
    if not card.preferred or set(card.skills) == set(preferred) != set():
        return allowed
    easier = listed(map(label, preferred), "or")
    if not card.skills:
        return f"{easier}; any other is Hard"
    return f"{allowed}; Hard unless {easier}" if preferred else f"{allowed}, at the Hard {dc_name(card.game)}"


def _stacking(card: Card) -> Iterator[Consequence]:
    """Warns where one play of a card leaves two statuses that would not add up."""
    degrees = (degree.effects for degree in (card.great, card.botch) if degree)
    results = [result + card.effects for result in (card.success, card.failure, *degrees)]
    if card.resolve:
        # A column with words of its own says what it replaces.
        bought = (e for e in card.resolve.effects if isinstance(e, fx.Grant) and not e.text)
        results.append((*card.success, *card.effects, *bought))
    grants = ([e for e in result if isinstance(e, fx.Grant) and (e.bonus < 0 or e.dc)] for result in results)
    pairs = [pair for each in grants for pair in combinations(each, 2) if _can_meet(*pair, card)]
    if any(max(one.bonus, other.bonus) < 0 and one.stacks == other.stacks == 1 for one, other in pairs):
        yield Consequence("Not both", "Where its penalties meet on one check, only the worst counts", "plain")
    if any(one.dc and other.dc for one, other in pairs):
        what = f"Where its changes to the {dc_name(card.game)} meet on one check, only the last counts"
        yield Consequence("Not both", what, "plain")


def _can_meet(one: fx.Grant, other: fx.Grant, card: Card) -> bool:
    theirs = ("opponents", "target", *(("self",) if card.kind in ("tactic", "rival") else ()))
    a, b = one.on, other.on
    matches = ((a.roles, b.roles), (a.skills, b.skills), (a.cards, b.cards))
    return (
        (one.to in theirs) == (other.to in theirs)
        and {one.lasts, other.lasts} != {"round", "next_round"}
        and {a.kind, b.kind} != {"obstacle", "action"}
        and not any(mine and yours and set(mine).isdisjoint(yours) for mine, yours in matches)
    )


def _consequences(card: Card, names: Names) -> Iterator[Consequence]:
    ours = card.kind not in ("tactic", "rival")
    good: Tone = "good" if ours else "bad"
    rolls, nothing = _rolls(card), "The way is clear" if card.kind == "obstacle" else "Nothing"
    if rolls:
        if card_dice(card) in ("best", "worst"):
            yield Consequence("Dice", capital(two_dice(card.dice)), "plain")
        when = "Both succeed" if card_dice(card) == "both" else "Success"
        yield Consequence(when, effects_text(card.success, card, names) or nothing, good)
    if card.great:
        when, what = _degree("Success", card.great), effects_text(card.great.effects, card, names)
        yield Consequence(when, what or nothing, good, brief=_beyond_success(card, card.great, names))
    if card.failure:
        yield Consequence("Failure", effects_text(card.failure, card, names), "bad" if ours else "good")
    if card.botch:
        when = _degree("Failure", card.botch)
        what = effects_text(card.botch.effects, card, names) or "Nothing"
        yield Consequence(when, what, "bad" if ours else "good")
    if card.effects:
        yield Consequence(
            "Either way" if rolls else "Effect", effects_text(card.effects, card, names), "plain"
        )
    if card.resolve:
        yield Consequence(
            "For 1 Resolve", effects_text(card.resolve.effects, card, names), "good", bought=True
        )


def _degree(result: str, degree: Degree) -> str:
    return result + (f" by {degree.by} or more" if degree.by else "") + (" when Hard" if degree.hard else "")


def _beyond_success(card: Card, great: Degree, names: Names) -> str:
    """Such as "By 10 or more: also 1 hit to the target". Empty where it would have to say everything."""
    added = [effect for effect in great.effects if effect not in card.success]
    match card.success, great.effects:
        case (fx.Score(),), (fx.Score(amount),):
            what = successes(amount)
        case (fx.MoveTrack(track),), (fx.MoveTrack() as more,) if more.track == track:
            what = effect_text(more, card, names)
        case (fx.Grant() as usual,), (fx.Grant() as better,) if replace(usual, bonus=better.bonus) == better:
            what = signed(better.bonus)
        case _ if added and len(added) + len(card.success) == len(great.effects):
            what = "also " + "; ".join(effect_text(effect, card, names) for effect in added)
        case _:
            return ""
    return f"{capital(_degree('', great).strip()) or 'Success'}: {what}"
