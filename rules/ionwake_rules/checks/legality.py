"""Who may attempt which card, with what skill, and on whom."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.basics import GameKind
from ionwake_events.cards import AllyPick, Card
from ionwake_events.checks import Declaration, Part
from ionwake_events.effects import Status
from ionwake_events.sheets import Character, Ship
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import any_of, isolated, label, listed, plain
from ionwake_rules.cards.traits import has_trait, is_scoring
from ionwake_rules.checks.targets import is_target, target_barred
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import Role, every_ruleset, roles_of, ruleset
from ionwake_rules.lookups import character_of, encounter_of
from ionwake_rules.refusal import illegal, invalid

_any_of = lru_cache(maxsize=256)(any_of)


class Attempt(Struct, frozen=True):
    """A legal check. `parts` are the roller's own; `permit` is the status that allows a further action."""

    declaration: Declaration
    card: Card
    parts: tuple[Part, ...]
    side: str
    """The roller's, or the one that an opponent rolls against."""
    role: str | None = None
    opposing: bool = False
    hard: bool = False
    permit: Status | None = None
    assists: bool = False


def crew_attempt(game: Game, card: Card, declared: Declaration) -> Attempt:
    """Refuses an illegal declaration by a character, whatever the phase."""
    encounter, character = encounter_of(game), character_of(game, declared.by)
    _check_names(game, encounter, card, declared)
    if reason := member_barred(game, character.id) or card_barred(game, character.id, card):
        raise illegal(reason)
    skill = declared.skill
    if skill is None:
        raise invalid(f"Name a skill for {card.name}.")
    if reason := skill_barred(encounter, character, card, skill) or _picks_barred(game, card, declared):
        raise illegal(reason)
    if declared.luck and not ruleset(encounter.kind).luck:
        games = listed((rules.kind for rules in every_ruleset() if rules.luck), "or")
        raise illegal(f"Luck can be spent only in a {games}.")
    if declared.luck > character.luck:
        raise illegal(f"{character.name} has {f'only {character.luck}' if character.luck else 'no'} Luck.")
    return allowed_attempt(encounter, character, card, declared)


def allowed_attempt(encounter: Encounter, character: Character, card: Card, declared: Declaration) -> Attempt:
    """For a declaration that is known to be legal."""
    role, skill = role_of(encounter, character.id), declared.skill or ""
    hard = is_unpreferred(card, skill) or (
        card.kind == "obstacle" and (encounter.round.obstacle_hard or not _suits(card, role.id))
    )
    side, permit = encounter.side_of(character.id), permit_for(encounter, character.id, card)
    return Attempt(
        declared, card, skill_parts(side, character, role, skill), side.id, role.id, hard=hard, permit=permit
    )


def _suits(card: Card, role: str) -> bool:
    return not card.roles or role in card.roles


def _takes_any(encounter: Encounter, member: str, card: Card) -> bool:
    return card.kind == "obstacle" and facts.is_alone(encounter, member)


def _allowed_skills(encounter: Encounter, member: str, card: Card, role: Role) -> tuple[str, ...]:
    if card.skills and _takes_any(encounter, member, card):
        return tuple(dict.fromkeys((*(card.skills if _suits(card, role.id) else ()), *role.skills)))
    return card.skills or role.skills


def role_of(encounter: Encounter, member: str) -> Role:
    role = roles_of(encounter.start.kind).get(encounter.roles.get(member))
    if role is None:
        raise illegal("That character has no role.")
    return role


def _check_names(game: Game, encounter: Encounter, card: Card, declared: Declaration) -> None:
    if declared.skill and not ruleset(encounter.kind).knows(declared.skill):
        raise invalid(f"“{declared.skill}” is not a skill in a {encounter.kind}.")
    picks = (
        ("target", card.target, declared.target),
        ("ally", card.ally, declared.ally),
        ("boost", card.boost, declared.boost),
    )
    for field, wanted, given in picks:
        if given and not wanted:
            raise invalid(f"{card.name} takes no {field}.")
        if wanted and wanted != "optional" and not given:
            raise invalid(f"{card.name} needs its {field} named.")
    check_pick_names(game, declared.ally, declared.target)
    if declared.boost and declared.boost not in encounter.cards("action"):
        raise invalid(f"There is no action “{declared.boost}” to boost.")


def check_pick_names(game: Game, ally: str | None, target: str | None) -> None:
    if ally:
        character_of(game, ally)
    if target and not is_target(encounter_of(game), target):
        raise invalid(f"There is no opponent “{target}” in this scene.")


def member_barred(game: Game, member: str) -> str | None:
    encounter = encounter_of(game)
    if member not in (side := encounter.side_of(member)).members:
        return f"{game.name_of(member)} is not in this scene's crew."
    if side.is_out and encounter.has_crews:
        return f"{side.craft.name} is out."
    if member in encounter.unable:
        return f"{game.name_of(member)} is unable to act."
    return None if member in encounter.roles else f"{game.name_of(member)} has no role this round."


def role_barred(encounter: Encounter, member: str, card: Card) -> str | None:
    if _suits(card, encounter.roles[member]) or _takes_any(encounter, member, card):
        return None
    return f"{card.name} needs {_any_of(card.roles)}."


def card_barred(game: Game, member: str, card: Card) -> str | None:
    encounter = encounter_of(game)
    if reason := role_barred(encounter, member, card):
        return reason
    if is_another_crews(encounter, member, card):
        return f"{card.name} is another crew's stunt."
    if encounter.round.assists and facts.has_assisted(encounter, member):
        return f"{game.name_of(member)} assisted this round."
    if reason := banned(encounter, card, member, role=encounter.roles[member]):
        return reason
    if card.kind != "action":
        return None
    spent = facts.is_spent(encounter, member) and not permit_for(encounter, member, card)
    return rules_of(encounter.kind).phases.action_barred(game, member, card, spent)


def is_another_crews(encounter: Encounter, member: str, card: Card) -> bool:
    owner = encounter.round.stunt_crews.get(card.id) if card.kind == "action" else None
    return owner is not None and owner != encounter.side_of(member).id


def can_attempt(game: Game, card: Card, side: Side) -> bool:
    encounter = encounter_of(game)
    roles = encounter.roles
    suited = (m for m in side.members if _suits(card, roles.get(m, "")) or _takes_any(encounter, m, card))
    able = (m for m in suited if not member_barred(game, m) and not card_barred(game, m, card))
    return any(
        not skill_barred(encounter, character, card, skill)
        for character in map(game.characters.__getitem__, able)
        for skill in candidate_skills(encounter, character, card)
    )


def banned(
    encounter: Encounter, card: Card, actor: str, role: str | None = None, round_number: int | None = None
) -> str | None:
    if card.needs and (reason := needs_unmet(encounter, card)):
        return reason
    if not encounter.statuses:
        return None
    bans = [status for status in encounter.statuses if status.rule.ban and concerns(status, card, role)]
    for status in _bearing(encounter, bans, actor, round_number) if bans else ():
        if status.card != card.id:
            return f"{status.source} rules out {card.name}."
        when = "again" if status.last_round is None else "two rounds in a row"
        return f"{card.name} cannot be used {when}."
    return None


def is_kept_from_acting(encounter: Encounter, member: str) -> bool:
    """One status bans every action, so there is no need to try each of hundreds."""
    role = encounter.roles.get(member)
    bans = (s.rule.on for s in facts.bearing_on(encounter, member) if s.rule.ban and not s.cards)
    return any(on.kind != "obstacle" and not on.trait and (not on.roles or role in on.roles) for on in bans)


def _bearing(
    encounter: Encounter, statuses: Iterable[Status], actor: str, round_number: int | None = None
) -> list[Status]:
    return facts.bearing_on(replace(encounter, statuses=tuple(statuses)), actor, round_number)


def needs_unmet(encounter: Encounter, card: Card) -> str | None:
    """A refusal may go to anyone, so it never names a secret track."""
    needs = card.needs
    if needs is None or encounter.tracks.get(needs.track, -1) >= needs.at_least:
        return None
    track = encounter.track(needs.track)
    if track is None or track.secret:
        return f"{card.name} cannot be used yet."
    return f"{card.name} needs {needs.at_least} {isolated(track.name)}."


def concerns(status: Status, card: Card, role: str | None) -> bool:
    """Whether a status matches a card and a role. A check must also match its skill and target."""
    on = status.rule.on
    return (
        (on.kind is None or on.kind == card.kind)
        and (not on.roles or role in on.roles)
        and (not status.cards or card.id in status.cards)
        and (on.trait is None or has_trait(card, on.trait))
    )


def permit_for(encounter: Encounter, member: str, card: Card) -> Status | None:
    """A free action is always taken first; an extra one only when the character's own is gone."""
    if not encounter.statuses:
        return None
    role = encounter.roles.get(member)
    permits = [status for status in encounter.statuses if status.rule.action and concerns(status, card, role)]
    if not (permits := permits and _bearing(encounter, permits, member)):
        return None
    free = next((status for status in permits if status.rule.action == "free"), None)
    return free or (permits[0] if facts.has_acted(encounter, member) else None)


def candidate_skills(encounter: Encounter, character: Character, card: Card) -> Iterator[str]:
    """The skills worth listing for a card, whether or not this character may use them now."""
    rules, role = ruleset(encounter.kind), role_of(encounter, character.id)
    if card.skills or not rules.any_skill:
        return iter(_allowed_skills(encounter, character.id, card, role))
    usable = _usable_skills(encounter.kind, role.id, tuple(character.skills))
    return iter(dict.fromkeys((*card.preferred, *usable)))


@lru_cache(maxsize=512)
def _usable_skills(game: GameKind, role: str, trained: tuple[str, ...]) -> tuple[str, ...]:
    rules, reserved = ruleset(game), _reserved(game, role)
    known = (*rules.skills, *filter(rules.is_of_family, trained))
    return tuple(s for s in known if s not in reserved and (s in trained or not rules.needs_training(s)))


@cache
def _reserved(game: GameKind, role: str) -> dict[str, str]:
    """The skills that only another role may use, each with that role."""
    roles = ruleset(game).roles
    own = next(each.own_skills for each in roles if each.id == role)
    return {skill: other.id for other in reversed(roles) for skill in other.own_skills if skill not in own}


def skill_barred(encounter: Encounter, character: Character, card: Card, skill: str) -> str | None:
    rules, role = ruleset(encounter.kind), role_of(encounter, character.id)
    allowed = _allowed_skills(encounter, character.id, card, role)
    if allowed and skill not in allowed:
        user = card.name if card.skills == allowed else f"The {plain(role.id)}"
        return f"{user} uses {listed(map(label, allowed), 'or')}."
    if owner := _reserved(rules.kind, role.id).get(skill):
        return f"Only {any_of([owner])} may use {label(skill)}."
    if skill not in character.skills and rules.needs_training(skill):
        return f"{character.name} is not trained in {label(skill)}."
    if rules.any_skill and not card.any_round and skill in locked_skills(encounter, character.id):
        return f"{character.name} used {label(skill)} last round."
    return None


def locked_skills(encounter: Encounter, member: str) -> list[str | None]:
    if encounter.has("repeat_skills"):
        return []
    actions = encounter.deck["action"]
    return [
        check.declaration.skill
        for check in encounter.previous_checks
        if check.declaration.by == member and not (check.card in actions and actions[check.card].any_round)
    ]


def is_unpreferred(card: Card, skill: str) -> bool:
    return bool(card.preferred) and skill not in card.preferred


def skill_parts(side: Side, character: Character, role: Role, skill: str) -> tuple[Part, ...]:
    own = Part(label(skill), character.skills.get(skill, 0))
    stand_in = role.stand_ins.get(skill, "")
    if character.skills.get(stand_in, own.amount) > own.amount:
        own = Part(label(stand_in), character.skills[stand_in])
    parts, craft = [own], side.craft
    if isinstance(craft, Ship) and craft.skills.get(skill):
        parts.append(Part("Ship", craft.skills[skill]))
    if role.own_skills.get(skill):
        parts.append(Part(label(role.id), role.own_skills[skill]))
    return tuple(parts)


def role_skills(encounter: Encounter, role: Role) -> tuple[str, ...]:
    """Its own, or else those that its actions prefer."""
    cards = (card for card in encounter.deck["action"].values() if role.id in card.roles)
    return role.skills or tuple(dict.fromkeys(skill for card in cards for skill in card.preferred))


def best_parts(
    encounter: Encounter, character: Character, role: Role, skills: tuple[str, ...] | None = None
) -> tuple[Part, ...]:
    """The character's highest sum for a role, or nothing if untrained for it. `skills` are `role_skills`."""
    rules, skills = ruleset(encounter.kind), role_skills(encounter, role) if skills is None else skills
    side = encounter.side_of(character.id)
    sums = [
        skill_parts(side, character, role, skill)
        for skill in skills
        if skill in character.skills or not rules.needs_training(skill)
    ]
    return (
        sums[0] if len(sums) == 1 else max(sums, key=lambda parts: sum([p.amount for p in parts]), default=())
    )


def _picks_barred(game: Game, card: Card, declared: Declaration) -> str | None:
    if (
        card.target
        and declared.target
        and (reason := target_barred(game, card.target, declared.target, declared.by))
    ):
        return reason
    if card.ally and declared.ally and (reason := ally_barred(game, card.ally, declared.by, declared.ally)):
        return reason
    boosted = encounter_of(game).cards("action").get(declared.boost or "")
    return f"{boosted.name} is not a scoring action." if boosted and not is_scoring(boosted) else None


def ally_barred(game: Game, pick: AllyPick, by: str, ally: str, first: str | None = None) -> str | None:
    """`first` is the ally that the check itself named, when Resolve names a second."""
    if ally == by:
        return "An ally must be someone else."
    encounter, name = encounter_of(game), game.name_of(ally)
    role = encounter.roles.get(ally)
    if role is None:
        return f"{name} has no role this round."
    if ally == first:
        return f"{name} was the first ally."
    if pick.roles and role not in pick.roles:
        return f"{name} is not {any_of(pick.roles)}."
    if pick.other_role and role == encounter.roles.get(first or ""):
        return f"{name} has the same role as the first ally."
    if pick.state != "any" and facts.has_acted(encounter, ally) != (pick.state == "acted"):
        return f"{name} has {'already acted' if pick.state == 'fresh' else 'not acted yet'} this round."
    return None
