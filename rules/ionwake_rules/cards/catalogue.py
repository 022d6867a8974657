"""Everything built in that a set-up screen or a card form offers."""

from functools import cache
from typing import get_args

from msgspec import Struct, defstruct

from ionwake_events.basics import GameKind, Option, System
from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Rival, Size, Vehicle
from ionwake_projections.games import projection_of
from ionwake_projections.views.types import CardView, DiceView
from ionwake_projections.wording.cards import card_view
from ionwake_projections.wording.words import label
from ionwake_rules.games.ruleset import Ruleset, every_ruleset


class CatalogueCard(Struct, frozen=True):
    card: Card
    view: CardView


class RoleInfo(Struct, frozen=True):
    """`skills` is empty in a combat, where any skill may be used."""

    id: str
    name: str
    text: str
    skills: tuple[str, ...]
    single: bool


class SkillInfo(Struct, frozen=True):
    """A number on a sheet. One that isn't `rollable`, such as Gunnery, only stands in for another."""

    id: str
    name: str
    roles: tuple[str, ...]
    trained_only: bool
    rollable: bool


class OptionInfo(Struct, frozen=True):
    id: Option
    name: str
    text: str


class Preset(Struct, frozen=True):
    name: str
    value: int


class GameInfo(Struct, frozen=True):
    """`ladder` names DVs, and `shields` the thresholds of enemies."""

    kind: GameKind
    name: str
    text: str
    dice: DiceView
    roles: tuple[RoleInfo, ...]
    skills: tuple[SkillInfo, ...]
    options: tuple[OptionInfo, ...]
    cards: tuple[CatalogueCard, ...]
    ladder: tuple[Preset, ...]
    shields: tuple[Preset, ...]
    vehicles: tuple[Vehicle, ...]
    rivals: tuple[Rival, ...]
    enemies: tuple[Enemy, ...]


Catalogue = defstruct(
    "Catalogue",
    [
        *((game, GameInfo) for game in get_args(GameKind)),
        ("sizes", tuple[Size, ...]),
        ("systems", tuple[System, ...]),
    ],
    frozen=True,
)
"""Has a field for each game."""


@cache
def catalogue() -> Struct:
    return Catalogue(*map(_game_info, every_ruleset()), get_args(Size), get_args(System))


@cache
def skill_names() -> dict[str, str]:
    return {skill.id: skill.name for rules in every_ruleset() for skill in _game_info(rules).skills}


def _game_info(rules: Ruleset) -> GameInfo:
    stand_ins = [skill for role in rules.roles for skill in role.stand_ins.values()]
    preferred = [skill for card in rules.cards for skill in card.preferred]
    skills = dict.fromkeys((*rules.skills, *stand_ins, *preferred))
    return GameInfo(
        kind=rules.kind,
        name=rules.name,
        text=rules.text,
        dice=projection_of(rules.kind).dice,
        roles=tuple(RoleInfo(r.id, label(r.id), r.text, r.skills, r.single) for r in rules.roles),
        skills=tuple(
            SkillInfo(
                skill,
                label(skill),
                _roles_using(rules, skill),
                rules.needs_training(skill),
                rules.knows(skill),
            )
            for skill in skills
        ),
        options=tuple(OptionInfo(option.id, option.name, option.text) for option in rules.options),
        cards=tuple(CatalogueCard(card, card_view(card)) for card in rules.cards),
        ladder=tuple(Preset(*step) for step in rules.ladder.items()),
        shields=tuple(Preset(*step) for step in rules.shields.items()),
        vehicles=rules.vehicles,
        rivals=rules.rivals,
        enemies=rules.enemies,
    )


def _roles_using(rules: Ruleset, skill: str) -> tuple[str, ...]:
    preferring = {role for card in rules.cards if skill in card.preferred for role in card.roles}
    return tuple(
        r.id for r in rules.roles if skill in (*r.skills, *r.stand_ins.values()) or r.id in preferring
    )
