"""Checks that a card makes sense in its game. Built-in cards and a GM's own go through the same."""

import difflib
from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.cards import Card
from ionwake_events.complaints import field_in_words, path_of
from ionwake_projections.games import name_of_game, projection_of
from ionwake_projections.state.card_parts import does_something, parts_of, set_fields, tracks_in
from ionwake_projections.wording.words import listed, plain
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import every_ruleset, ruleset
from ionwake_rules.refusal import Refusal

_ALWAYS = ("id", "name", "game", "kind", "text", "emblem", "drawing", "picture")


class CardMistake(Refusal):
    """`field` is the path to what is wrong, such as `failure[0].to`. The message has it in words."""

    def __init__(self, card: Card, field: str, expected: str) -> None:
        super().__init__("invalid", f"{card.name}, {field_in_words(path_of(field))}: {expected}.")
        self.field = field
        self.expected = expected


class _Scope(Struct, frozen=True):
    """What a list of effects can refer to."""

    card: Card
    ally: bool
    target: bool
    enemy_rolls: bool
    nested: bool = False
    resolve: bool = False


@lru_cache(maxsize=2048)
def check_card(card: Card) -> None:
    """Raises CardMistake."""
    vocabulary = rules_of(card.game).vocabulary
    kinds = vocabulary.fields
    if not kinds:
        raise CardMistake(card, "game", f"a {name_of_game(card.game)} has no cards")
    if card.kind not in kinds:
        raise CardMistake(card, "kind", f"a {card.game} has cards of kind {listed(kinds, 'or')}")
    for field in set_fields(card, Card(id=card.id, name=card.name, game=card.game, kind=card.kind)):
        if field not in (*_ALWAYS, *kinds[card.kind]):
            raise CardMistake(card, field, f"the {card.kind} of a {card.game} cannot have it")
    _check_roles(card, "roles", card.roles)
    _check_skills(card, "skills", card.skills)
    _check_skills(card, "preferred", card.preferred)
    _check_skill_dcs(card)
    if card.needs and card.kind == "upgrade" and card.use is None:
        raise CardMistake(card, "needs", "an upgrade that works by itself cannot wait for a track")
    _check_roles(card, "ally.roles", card.ally.roles if card.ally else ())
    if card.check == "none" and card.kind != "tactic":
        raise CardMistake(card, "check", "only a tactic can go without a check")
    unrolled = card.check == "none" or (
        card.kind == "upgrade" and (card.tier_bonus is None or card.use is None)
    )
    if unrolled and (card.success or card.great or card.failure or card.botch):
        raise CardMistake(card, "effects", "a card with no check has no success or failure, only effects")
    if card.target == "crew" and not vocabulary.crew_targets:
        raise CardMistake(card, "target", f"no card of a {card.game} can be aimed at another crew")
    if card.target not in (None, "optional", "crew") and vocabulary.no_sure_target:
        raise CardMistake(card, "target", f"{vocabulary.no_sure_target}, so expected “optional”")

    target = bool(card.target) or bool(card.use and card.use.when == "with_action")
    scope = _Scope(card, bool(card.ally), target, enemy_rolls=card.kind == "tactic")
    for field in ("success", "failure", "effects"):
        _check_effects(scope, field, getattr(card, field))
    for field in ("great", "botch"):
        if degree := getattr(card, field):
            _check_effects(scope, f"{field}.effects", degree.effects)
    if column := card.resolve:
        _check_roles(card, "resolve.ally.roles", column.ally.roles if column.ally else ())
        scope = replace(
            scope, ally=scope.ally or bool(column.ally), target=target or column.target, resolve=True
        )
        _check_effects(scope, "resolve.effects", column.effects)


def check_references(card: Card, deck: Iterable[Card]) -> None:
    """Raises CardMistake if it binds an enemy to a tactic that is not in `deck`."""
    tactics = [other.id for other in (*deck, card) if other.kind == "tactic"]
    for field, tactic in forced_tactics(card):
        if tactic not in tactics:
            raise CardMistake(card, field, unknown("enemy tactic", tactic, tactics))


def check_tracks(card: Card, tracks: Collection[str]) -> None:
    """Raises CardMistake if it names any other."""
    for field, track in tracks_in(card):
        if track not in tracks:
            raise CardMistake(card, field, unknown("track", track, tracks))


@lru_cache(maxsize=2048)
def forced_tactics(card: Card) -> tuple[tuple[str, str], ...]:
    """Each `must` in the card, however deep: its field, and the tactic."""
    return tuple((f"{field}.must", grant.must) for field, grant in parts_of(card, fx.Grant) if grant.must)


def unknown(noun: str, wanted: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(wanted, list(known), n=1)
    return f"there is no {noun} “{wanted}”" + (f"; the nearest is “{close[0]}”" if close else "")


def _check_roles(card: Card, field: str, roles: Iterable[str]) -> None:
    rules = ruleset(card.game)
    for role in roles:
        if not rules.role(role):
            raise CardMistake(
                card, field, f"expected {listed((r.id for r in rules.roles), 'or')}, not “{role}”"
            )


def _check_skills(card: Card, field: str, skills: Iterable[str]) -> None:
    rules = ruleset(card.game)
    for skill in skills:
        if not rules.knows(skill):
            raise CardMistake(card, field, f"expected {listed(rules.skills, 'or')}, not “{skill}”")


def _check_skill_dcs(card: Card) -> None:
    skills = [each.skill for each in card.skill_dcs]
    _check_skills(card, "skill_dcs", skills)
    for skill in skills:
        if skills.count(skill) > 1:
            raise CardMistake(card, "skill_dcs", f"“{skill}” is listed twice")
        if card.skills and skill not in card.skills:
            raise CardMistake(card, "skill_dcs", f"“{skill}” is not among the card's skills")


def _check_effects(scope: _Scope, field: str, effects: fx.Effects) -> None:
    for index, effect in enumerate(effects):
        if expected := _effect_mistake(scope, effect):
            raise CardMistake(scope.card, f"{field}[{index}]", expected)
        if isinstance(effect, fx.Grant):
            _check_grant(scope, f"{field}[{index}]", effect)


def _effect_mistake(scope: _Scope, effect: fx.Effect) -> str | None:
    card, vocabulary = scope.card, rules_of(scope.card.game).vocabulary
    banked = projection_of(card.game).banks_successes
    to = getattr(effect, "to", None)
    if to == "ally" and not scope.ally:
        return "it goes to an ally, so the card must pick one"
    if (to == "target" or (banked and isinstance(effect, fx.Score))) and not scope.target:
        return "it needs a target, so the card must pick one"
    match effect:
        case fx.Hit(percent=int()) if not vocabulary.percent_hits or to != "ship":
            games = (each.kind for each in every_ruleset() if rules_of(each.kind).vocabulary.percent_hits)
            return f"only hits to the ship in a {listed(games, 'or')} can be a percentage"
        case fx.Hit(dice=int()) if ruleset(card.game).damage is None:
            return f"a hit in a {card.game} rolls no dice"
        case fx.EndScene() if not scope.nested and card.kind in ("effect", "upgrade") and card.use is None:
            return "this would end the scene as it begins"
        case fx.Hit("target") if card.target == "crew" and not scope.nested:
            return None if effect == fx.Hit("target") else "another crew takes one usual hit, and no more"
        case fx.Hit("target" | "self") | fx.Regain() | fx.Clear() if not vocabulary.ship_hp:
            return f"a {card.game} has no such effect"
        case fx.Hit("self") | fx.Regain("self") | fx.Clear(to="self") if not scope.enemy_rolls:
            return "“self” is for an enemy's own card here; the crew's is “ship”"
        case fx.Bar() if card.kind not in ("action", "tactic", "rival") or scope.nested:
            return "only an action or a tactic can bar itself"
        case fx.Repeat() | fx.Extend() if not scope.resolve:
            return "it belongs in the Resolve column"
    return None


def _check_grant(scope: _Scope, field: str, grant: fx.Grant) -> None:
    card, vocabulary = scope.card, rules_of(scope.card.game).vocabulary
    allies, targets = vocabulary.actions_pick("ally"), vocabulary.actions_pick("target")
    _check_roles(card, f"{field}.on.roles", grant.on.roles)
    _check_skills(card, f"{field}.on.skills", grant.on.skills)
    foreign = [plain(name) for name in set_fields(grant, fx.Grant()) if name not in vocabulary.status_fields]
    mistakes = (
        (not does_something(grant), "a status must do something, such as give a bonus"),
        (foreign, f"a {card.game} has no {listed(foreign)}"),
        (grant.to == "fresh_allies" and not allies, f"a {card.game} has no “fresh_allies”"),
        (grant.on.boosted and not card.boost, "“boosted” needs the card to pick an action, with boost"),
        (grant.on.against == "target" and not scope.target, "“against” needs the card to pick a target"),
        (
            grant.ban and (grant.on.skills or grant.on.against),
            "a ban matches cards and roles, not skills or targets",
        ),
        (grant.action and not grant.uses, "a further action needs a number of uses"),
        (scope.nested and (grant.trigger or grant.trial), "a trigger or a trial cannot grant another"),
    )
    for wrong, expected in mistakes:
        if wrong:
            raise CardMistake(card, field, expected)
    # A trigger follows whichever check matches, which may have named an ally or a target.
    inner = _Scope(card, ally=allies, target=targets, enemy_rolls=True, nested=True)
    if grant.trigger:
        _check_effects(inner, f"{field}.trigger.effects", grant.trigger.effects)
    if grant.trial:
        _check_effects(
            replace(inner, ally=False, target=False), f"{field}.trial.failure", grant.trial.failure
        )
