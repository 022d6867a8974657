"""One effect or one status, in words."""

from collections.abc import Iterator, Mapping

from ionwake_events import effects as fx
from ionwake_events.basics import GameKind
from ionwake_events.cards import Card
from ionwake_projections.games import projection_of
from ionwake_projections.state.format_1 import extra_hits
from ionwake_projections.wording.names import Names, card_name, track_name
from ionwake_projections.wording.words import (
    any_of,
    capital,
    counted,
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


def dc_name(game: GameKind) -> str:
    return projection_of(game).dice.difficulty


def effects_text(effects: fx.Effects, card: Card, names: Names) -> str:
    return capital("; ".join(effect_text(effect, card, names) for effect in effects))


def effect_text(effect: fx.Effect, card: Card, names: Names) -> str:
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
            return f"{signed(amount)} {track_name(track, names)}"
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
    cards = ["the chosen action"] if grant.on.boosted else [card_name(each, names) for each in grant.on.cards]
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
        f"must use {card_name(grant.must or '', names)}": grant.must,
        _STANCES.get(grant.stance or "", ""): grant.stance,
        "ignores a hit": grant.absorbs_hit,
        f"takes {counted(extra_hits(grant), 'more hit')} if it takes any": extra_hits(grant),
    }
    return "; ".join([*clauses, *(text for text, holds in flags.items() if holds)])


def _changes(grant: fx.Grant, game: GameKind) -> Iterator[str]:
    changes: Mapping[str, object] = {
        signed(grant.bonus): grant.bonus,
        f"{dc_name(game)} {signed(grant.dc)}": grant.dc,
        f"the Hard {dc_name(game)}": grant.hard,
        two_dice(grant.dice): grant.dice,
        f"a {grant.miss_chance}% chance to miss": grant.miss_chance,
        "a reroll of a hit": grant.reroll_hit,
        f"{successes(grant.scores or 0)} in place of 1": grant.scores,
        "double successes": grant.doubles,
        "no hits": grant.no_hits,
    }
    return (text for text, holds in changes.items() if holds)


def two_dice(keep: str | None) -> str:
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
