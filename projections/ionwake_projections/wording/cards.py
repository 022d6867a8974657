"""Says what a card does, from the same data that the rules run, so that the two cannot disagree."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.basics import GameKind
from ionwake_events.cards import Card, Degree
from ionwake_events.story import Track
from ionwake_projections.games import projection_of
from ionwake_projections.state.card_parts import parts_of, tracks_in
from ionwake_projections.state.facts import is_out_of_reach
from ionwake_projections.state.format_1 import card_dice, emblem_of, extra_hits
from ionwake_projections.state.model import Encounter
from ionwake_projections.views.types import CardView, Consequence, Tone
from ionwake_projections.wording.words import (
    any_of,
    capital,
    counted,
    isolated,
    label,
    listed,
    signed,
    successes,
)

_LASTS = {
    "scene": "",
    "round": " this round",
    "next_round": " next round",
    "next_tactics": " until its next tactic is rolled",
}
_STANCES = {
    "cover": "is in cover, and cannot be targeted",
    "fleeing": "is fleeing",
    "foreseen": "has its tactic foretold",
}


Names = Mapping[str, str]
"""By id, the names of the other cards that a card speaks of. A track's id has "track:" before it."""


def scene_card_view(card: Card, encounter: Encounter, hidden: bool = False) -> CardView:
    shown = replace(card, needs=None) if is_out_of_reach(encounter, card) else card
    # Searching the whole deck for each of its cards would grow with its square.
    speaks_of_cards = any(kind != "track" for kind, _ in _ids_in(shown))
    return card_view(shown, hidden, encounter.named() if speaks_of_cards else encounter.start.setup.tracks)


def card_view(card: Card, hidden: bool = False, among: Iterable[Card | Track] = ()) -> CardView:
    """With `hidden`, it says nothing of its DC. What it speaks of is looked for `among` these."""
    return _card_view(card, hidden, tuple(names_in(card, among).items()))


def names_in(card: Card, among: Iterable[Card | Track]) -> Names:
    """Of tracks, actions and tactics only, since an obstacle's name is secret until it is shown."""
    if not (wanted := _ids_in(card)):
        return {}
    others = (*among, card)
    cards = (c for c in others if isinstance(c, Card) and c.game == card.game and (c.kind, c.id) in wanted)
    tracks = (t for t in others if isinstance(t, Track) and ("track", t.id) in wanted)
    return {other.id: other.name for other in cards} | track_names(tracks)


def track_names(tracks: Iterable[Track]) -> dict[str, str]:
    return {f"track:{track.id}": track.name for track in tracks}


@lru_cache(maxsize=2048)
def _ids_in(card: Card) -> frozenset[tuple[str, str]]:
    grants = [grant for _, grant in parts_of(card, fx.Grant)]
    return frozenset(
        (
            *(("action", action) for grant in grants for action in grant.on.cards),
            *(("tactic", grant.must) for grant in grants if grant.must),
            *(("track", track) for _, track in tracks_in(card)),
        )
    )


def _track_name(track: str, names: Names) -> str:
    return isolated(names.get(f"track:{track}") or label(track))


def _name(card: str, names: Names) -> str:
    return isolated(names.get(card) or label(card))


@lru_cache(maxsize=2048)
def _card_view(card: Card, hidden: bool, names: tuple[tuple[str, str], ...]) -> CardView:
    rows = (*_consequences(card, dict(names)), *_stacking(card))
    difficulty = "" if hidden else _difficulty(card)
    needs = card.needs and f"Needs {card.needs.at_least} {_track_name(card.needs.track, dict(names))}"
    return CardView(
        *(card.id, card.kind, card.name, card.text, card.roles, rows, difficulty, _skills(card)),
        emblem=emblem_of(card),
        picture=card.picture,
        needs=needs or "",
    )


def _dc_name(game: GameKind) -> str:
    return projection_of(game).dice.difficulty


def _rolls(card: Card) -> bool:
    return card.check != "none" and (card.kind not in ("effect", "upgrade") or card.tier_bonus is not None)


def _difficulty(card: Card) -> str:
    if not _rolls(card):
        return ""
    dc = _dc_name(card.game)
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
    return (
        f"{allowed}; Hard unless {easier}" if preferred else f"{allowed}, at the Hard {_dc_name(card.game)}"
    )


def _stacking(card: Card) -> Iterator[Consequence]:
    """Warns where one play of a card leaves two statuses that would not add up."""
    degrees = (degree.effects for degree in (card.great, card.botch) if degree)
    results = [result + card.effects for result in (card.success, card.failure, *degrees)]
    if card.resolve:
        # A column with words of its own says what it replaces.
        bought = (e for e in card.resolve.effects if isinstance(e, fx.Grant) and not e.text)
        results.append((*card.success, *card.effects, *bought))
    grants = ([effect for effect in result if isinstance(effect, fx.Grant)] for result in results)
    pairs = [pair for each in grants for pair in combinations(each, 2) if _can_meet(*pair, card)]
    if any(max(one.bonus, other.bonus) < 0 and one.stacks == other.stacks == 1 for one, other in pairs):
        yield Consequence("Not both", "Where its penalties meet on one check, only the worst counts", "plain")
    if any(one.dc and other.dc for one, other in pairs):
        what = f"Where its changes to the {_dc_name(card.game)} meet on one check, only the last counts"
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
            yield Consequence("Dice", capital(_two_dice(card.dice)), "plain")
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
            what = _effect_text(more, card, names)
        case (fx.Grant() as usual,), (fx.Grant() as better,) if replace(usual, bonus=better.bonus) == better:
            what = signed(better.bonus)
        case _ if added and len(added) + len(card.success) == len(great.effects):
            what = "also " + "; ".join(_effect_text(effect, card, names) for effect in added)
        case _:
            return ""
    return f"{capital(_degree('', great).strip()) or 'Success'}: {what}"


def effects_text(effects: fx.Effects, card: Card, names: Names) -> str:
    return capital("; ".join(_effect_text(effect, card, names) for effect in effects))


def _effect_text(effect: fx.Effect, card: Card, names: Names) -> str:
    match effect:
        case fx.Score(amount):
            return successes(amount) + (
                " against the target" if projection_of(card.game).banks_successes else ""
            )
        case fx.Hit(percent=int(percent)):
            return f"hits worth {percent}% of the limit, rounded down"
        case fx.Hit(amount=amount, dice=int(dice)):
            return f"{counted(amount, 'hit')} of {dice}d6"
        case fx.Hit(to, amount):
            crew = " to the crew's ship" if card.kind == "tactic" else ""
            return (
                counted(amount, "hit") + {"ship": crew, "self": " to itself", "target": " to the target"}[to]
            )
        case fx.Regain("ally", amount):
            return f"an ally regains {amount} spent Resolve"
        case fx.Regain(to, amount):
            return f"{'the ship' if to == 'ship' else 'it'} regains {amount} lost HP"
        case fx.Grant():
            return _grant_text(effect, card, names)
        case fx.Bar(_, lasts):
            return "not usable again" if lasts == "scene" else "not usable next round"
        case fx.Clear(stance):
            return "its cover ends" if stance == "cover" else "it stops fleeing"
        case fx.Repeat():
            return f"the same for a second {'target' if card.resolve and card.resolve.target else 'ally'}"
        case fx.Extend():
            return "the bonus lasts for one more check"
        case fx.Note(text):
            return text
        case fx.MoveTrack(track, amount):
            return f"{signed(amount)} {_track_name(track, names)}"
        case fx.EndScene(result):
            return f"the scene ends in {result}"


def _grant_text(grant: fx.Grant, card: Card, names: Names) -> str:
    game = projection_of(card.game)
    holder = {
        # Where only the crew's cards speak of the crew, it goes without saying.
        "crew": "the crew" if game.banks_successes or card.kind == "rival" else "",
        "opponents": f"each {game.opponent}",
        "self": "it" if card.kind in ("tactic", "rival") else "the roller",
        "ally": _ally(grant, card),
        "fresh_allies": "each ally who has yet to act",
        "target": "the target",
    }[grant.to]
    against = {"target": "the target", "self": "it", None: None}[grant.on.against]
    cards = ["the chosen action"] if grant.on.boosted else [_name(each, names) for each in grant.on.cards]
    when = _LASTS[grant.lasts]
    if grant.rounds_die and grant.lasts != "scene":
        rounds = f"1d{grant.rounds_die} rounds"
        when = (
            f" for the next {rounds}" if grant.lasts == "next_round" else f" for {rounds}, counting this one"
        )
    text = status_text(grant, card, cards, against, names) + when
    return holding(holder, grant, text) if holder else text


def rounds_text(status: fx.Status) -> str:
    """When a status holds, as it is granted. Its own words cover the rest of the scene or of the round."""
    if status.rule.rounds_die and status.last_round and status.last_round > status.first_round:
        return f" in rounds {status.first_round} to {status.last_round}"
    return " next round" if status.rule.lasts == "next_round" else ""


def _ally(effect: fx.Effect, card: Card) -> str:
    column = card.resolve if card.resolve and effect in card.resolve.effects else None
    pick = column.ally if column else card.ally
    if pick is None:
        return "that ally"
    state = {"any": "", "fresh": " who has yet to act", "acted": " who has acted"}[pick.state]
    return (any_of(pick.roles) if pick.roles else "an ally") + state


def holding(holder: str, grant: fx.Grant, text: str) -> str:
    """Joins a holder to a status's text, which for some statuses has a verb of its own."""
    if grant.must or grant.stance or grant.trial or extra_hits(grant) or grant.absorbs_hit or grant.threshold:
        return f"{holder} {text}"
    return f"{holder}: {text}" if grant.ban or grant.trigger else f"{holder} gets {text}"


def status_text(grant: fx.Grant, card: Card, card_names: list[str], against: str | None, names: Names) -> str:
    """What a status does, without who holds it or for how long."""
    if grant.text:
        return grant.text
    checks = _checks(grant, card_names, against)
    changes = list(_changes(grant, card.game))
    clauses = [f"{listed(changes)} on {checks}"] if changes else []
    if grant.ban:
        clauses.append(f"{listed(card_names) or checks} cannot be used")
    if grant.action:
        clauses.append("one more action" if grant.action == "extra" else "it takes no action")
    if grant.trigger:
        result = {"success": "succeeds", "failure": "fails", "any": "is rolled"}[grant.trigger.on]
        clauses.append(f"when {checks} {result}: {effects_text(grant.trigger.effects, card, names)}")
    if grant.trial:
        moment = "as the round starts" if grant.trial.at == "round" else "to flee"
        cost = effects_text(grant.trial.failure, card, names)
        clauses.append(f"must pass a check {moment}" + (cost and f", or: {cost}"))
    shift = f"{successes(abs(grant.threshold))} {'more' if grant.threshold > 0 else 'less'}"
    flags: Mapping[str, object] = {
        f"takes {shift} to hit": grant.threshold,
        f"must use {_name(grant.must or '', names)}": grant.must,
        _STANCES.get(grant.stance or "", ""): grant.stance,
        "ignores a hit": grant.absorbs_hit,
        f"takes {counted(extra_hits(grant), 'more hit')} if it takes any": extra_hits(grant),
    }
    return "; ".join([*clauses, *(text for text, holds in flags.items() if holds)])


def _changes(grant: fx.Grant, game: GameKind) -> Iterator[str]:
    changes: Mapping[str, object] = {
        signed(grant.bonus): grant.bonus,
        f"{_dc_name(game)} {signed(grant.dc)}": grant.dc,
        f"the Hard {_dc_name(game)}": grant.hard,
        _two_dice(grant.dice): grant.dice,
        f"a {grant.miss_chance}% chance to miss": grant.miss_chance,
        "a reroll of a hit": grant.reroll_hit,
        f"{successes(grant.scores or 0)} in place of 1": grant.scores,
        "double successes": grant.doubles,
        "no hits": grant.no_hits,
    }
    return (text for text, holds in changes.items() if holds)


def _two_dice(keep: str | None) -> str:
    return f"the {'better' if keep == 'best' else 'worse'} of two dice"


def _checks(grant: fx.Grant, card_names: list[str], against: str | None) -> str:
    on = grant.on
    noun = {"action": "action", "obstacle": "obstacle check", None: "check"}[on.kind]
    if on.trait:
        noun = "scoring action" if on.trait == "scoring" else "set-up"
    if on.skills:
        noun = f"{listed(map(label, on.skills), 'or')} {noun}"
    if grant.uses and grant.uses > 1:
        noun = f"{grant.uses} {noun}s"
    text = f"the next {noun}" if grant.uses else f"every {noun}"
    if card_names:
        text += f" for {listed(card_names, 'or')}"
    if on.roles:
        text += f" by {any_of(on.roles)}"
    return f"{text} against {against}" if against else text
