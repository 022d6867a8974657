"""A declaration that waits for its roll, with the other choices for each of its fields."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_events.sheets import Character
from ionwake_projections.state import facts
from ionwake_projections.wording.words import label
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, plan_check
from ionwake_rules.checks.skills import Skills, as_known, group_of, merit, plan_with, singled_out
from ionwake_rules.checks.targets import target_barred, targets_for
from ionwake_rules.offers.moves import boosts_for, command_for, odds_of, try_plan
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import Choice, Pending
from ionwake_rules.scene.turns import as_ruled

Value = TypeVar("Value")


class _Option(Struct, gc=False):
    """The check is as `plan`, with `extra` added to its sum."""

    plan: Plan
    extra: int = 0


def pending_for(
    scene: Scene, declared: Declaration, hidden: bool, brief: bool = False, skills: Skills | None = None
) -> Pending:
    """In brief it has no choices, unless it is barred: they then tell whether it `leads_on`."""
    game, encounter = scene.game, scene.encounter
    card, plan = facts.declared_card(encounter, declared), try_plan(game, declared)
    ruling = as_ruled(encounter, Declaration(declared.by, declared.action))
    pending = Pending(
        scene.view(card, hidden),
        None if card.kind == "tactic" else command_for(declared, hidden),
        None if isinstance(plan, str) else odds_of(plan, hidden),
        plan if isinstance(plan, str) else None,
        target_optional=card.target == "optional" and declared.by in encounter.roles,
        ruled_hard=ruling.hard and not hidden,
        ruled_modifier=ruling.modifier,
    )
    if brief and not pending.barred:
        return pending
    if declared.by not in game.characters:
        crews = encounter.sides if declared.target in encounter.sides else ()
        others = ((crew, try_plan(game, replace(declared, target=crew))) for crew in crews)
        targets = (_choice(crew, game.name_of(crew), _as_option(other), hidden) for crew, other in others)
        return replace(pending, targets=tuple(targets)) if crews else pending
    if declared.by not in encounter.roles:
        return pending
    character = game.characters[declared.by]
    choices = _Choices(scene, character, declared, plan, hidden)
    has_luck = (character.luck or declared.luck) and scene.ruleset.luck
    return replace(
        pending,
        skills=choices.skills(skills or Skills(encounter, character)),
        targets=choices.targets(),
        allies=choices.allies(),
        boosts=tuple(boosts_for(game, declared.by)) if card.boost else (),
        luck=choices.luck() if has_luck else (),
    )


def leads_on(pending: Pending) -> bool:
    """Whether it can be rolled, as it is or after one change. If not, the moves are offered in its place."""
    if not pending.barred or pending.luck:
        return True
    return any(not choice.barred for choice in (*pending.skills, *pending.targets, *pending.allies))


def in_brief(pending: Pending) -> Pending:
    return replace(pending, skills=(), targets=(), allies=(), boosts=(), luck=())


class _Choices:
    def __init__(
        self, scene: Scene, character: Character, declared: Declaration, plan: Plan | str, hidden: bool
    ) -> None:
        self._game, self._encounter, self._character = scene.game, scene.encounter, character
        self._declared, self._plan, self._hidden = declared, plan, hidden
        self._card = card = facts.declared_card(scene.encounter, declared)
        self._is_hopeless = isinstance(plan, str) and plan == (
            legality.member_barred(scene.game, character.id)
            or legality.card_barred(scene.gated, character.id, card)
        )

    def _varied(
        self, field: str, values: Iterable[Value], vary: Callable[[Plan, Value], _Option | str]
    ) -> dict[Value, _Option | str]:
        """Once one value is known to be legal, so are the other fields, and `vary` looks only at its own."""
        legal, options = self._plan, {}
        for value in values:
            if isinstance(legal, Plan):
                options[value] = vary(legal, value)
                continue
            if not self._is_hopeless:
                legal = try_plan(self._game, replace(self._declared, **{field: value}))
            options[value] = _as_option(legal)
        return options

    def _named(self, options: dict[str, _Option | str]) -> tuple[Choice, ...]:
        name_of = self._game.name_of
        return tuple([_choice(actor, name_of(actor), its, self._hidden) for actor, its in options.items()])

    def skills(self, sums: Skills) -> tuple[Choice, ...]:
        encounter, character, card = self._encounter, self._character, self._card
        named = singled_out(card, encounter.statuses)
        groups: dict[str | bool, tuple[Plan, int]] = {}
        """The plan with one skill of each, and that skill's own sum."""

        def vary(legal: Plan, skill: str) -> _Option | str:
            if reason := legality.skill_barred(encounter, character, card, skill):
                return reason
            if (group := group_of(card, skill, named)) not in groups:
                own = legal.attempt.declaration.skill or ""
                if group == group_of(card, own, named):
                    groups[group] = legal, sums.total(own)
                else:
                    groups[group] = (
                        plan_with(encounter, character, card, self._declared, skill),
                        sums.total(skill),
                    )
            plan, total = groups[group]
            return _Option(plan, sums.total(skill) - total)

        is_plain, ranked = as_known(encounter, card).check != "hard", []
        merits: dict[int, int] = {}
        for skill, option in self._varied(
            "skill", legality.candidate_skills(encounter, character, card), vary
        ).items():
            suits = not legality.is_unpreferred(card, skill)
            if isinstance(option, str):
                choice = Choice(
                    skill, label(skill), option, character.skills.get(skill), None, is_plain and suits
                )
                ranked.append(((False, choice.bonus or 0, suits), choice))
                continue
            plan, extra = option.plan, option.extra
            if id(plan) not in merits:
                merits[id(plan)] = merit(encounter, plan)[0]
            choice = _choice(skill, label(skill), option, self._hidden, is_plain and suits)
            ranked.append(((True, merits[id(plan)] + extra, suits), choice))
        return tuple([choice for _, choice in sorted(ranked, key=itemgetter(0), reverse=True)])

    def targets(self) -> tuple[Choice, ...]:
        pick, by = self._card.target, self._declared.by
        if pick is None:
            return ()

        def vary(legal: Plan, target: str) -> _Option | str:
            if target == legal.attempt.declaration.target:
                return _Option(legal)
            aimed = replace(legal.attempt, declaration=replace(self._declared, target=target))
            return target_barred(self._game, pick, target, by) or _Option(plan_check(self._encounter, aimed))

        return self._named(self._varied("target", targets_for(self._encounter, pick, by), vary))

    def allies(self) -> tuple[Choice, ...]:
        pick, by = self._card.ally, self._declared.by
        if pick is None:
            return ()

        def vary(legal: Plan, ally: str) -> _Option | str:
            return legality.ally_barred(self._game, pick, by, ally) or _Option(legal)

        return self._named(self._varied("ally", (ally for ally in self._encounter.roles if ally != by), vary))

    def luck(self) -> tuple[float | None, ...]:
        def vary(legal: Plan, points: int) -> _Option:
            return _Option(legal, points - legal.attempt.declaration.luck)

        options = self._varied("luck", range(self._character.luck + 1), vary).values()
        legal = (option for option in options if isinstance(option, _Option))
        return tuple([None if self._hidden else each.plan.chance_with(each.extra) for each in legal])


def _as_option(plan: Plan | str) -> _Option | str:
    return plan if isinstance(plan, str) else _Option(plan)


def _choice(value: str, name: str, option: _Option | str, hidden: bool, preferred: bool = False) -> Choice:
    if isinstance(option, str):
        return Choice(value, name, option)
    plan, extra = option.plan, option.extra
    return Choice(
        value, name, None, plan.bonus + extra, None if hidden else plan.chance_with(extra), preferred
    )
