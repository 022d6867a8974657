"""A game's data, read from the `rules.toml` in its folder."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, get_args

import msgspec

from ionwake_events.basics import AnyPhase, GameKind, Option, OutcomeRow, Record, Result
from ionwake_events.cards import Card
from ionwake_events.effects import CardKind, Effects
from ionwake_events.sheets import Enemy, Rival, Size, Vehicle
from ionwake_projections.games import projection_of


class CheckDice(Record, frozen=True):
    """`sides`, `difficulty` and `must_beat` come from the game's projection, since every view states them."""

    sides: int
    difficulty: str
    must_beat: bool
    hard_step: int = 0
    exploding: bool = False


class DamageDice(Record, frozen=True):
    count: int
    sides: int


class PhaseInfo(Record, frozen=True):
    waiting: str
    """Ends the refusal of a command for another phase."""
    idle: str | None = None
    """What every character is told, in a phase in which none of them acts."""
    opposing: bool = False
    """The GM rolls for the opponents."""
    improvising: bool = False


_ENDED = PhaseInfo("the scene has ended")


class Role(Record, frozen=True):
    id: str
    text: str
    skills: tuple[str, ...] = ()
    single: bool = False
    stand_ins: dict[str, str] = {}
    """For a skill, another number on the sheet that counts in its place when higher."""
    own_skills: dict[str, int] = {}
    """Skills that no other role may use, with the bonus that this one adds."""


class OptionRule(Record, frozen=True):
    id: Option
    name: str
    text: str
    effects: Effects = ()


class Row(Record, frozen=True):
    """A row of the outcome table, for a crew that is at most `short` successes below the rounds."""

    id: OutcomeRow
    short: int
    result: Result
    percent: int
    wrecked: int = 0


class Ruleset(Record, frozen=True, kw_only=True):
    kind: GameKind
    name: str
    text: str
    dice: CheckDice
    phases: dict[AnyPhase, PhaseInfo]
    skills: tuple[str, ...]
    roles: tuple[Role, ...] = ()
    options: tuple[OptionRule, ...]
    cards: tuple[Card, ...]
    trained_only: frozenset[str] = frozenset()
    skill_family: str | None = None
    """Starts the id of each skill that people name themselves, such as a profession."""
    any_skill: bool = False
    luck: bool = False
    assist_bonus: int = 0
    rival_skills: dict[str, str] = {}
    """For a rival's card, the skill with which a crew does the same."""
    damage: DamageDice | None = None
    rows: tuple[Row, ...] = ()
    hit_limits: dict[Size, int] = {}
    ladder: dict[str, int] = {}
    shields: dict[str, int] = {}
    vehicles: tuple[Vehicle, ...] = ()
    rivals: tuple[Rival, ...] = ()
    enemies: tuple[Enemy, ...] = ()

    def phase(self, phase: AnyPhase) -> PhaseInfo:
        return self.phases.get(phase, _ENDED)

    def role(self, role: str | None) -> Role | None:
        return roles_of(self.kind).get(role)

    def knows(self, skill: str) -> bool:
        return skill in self.skills or self.is_of_family(skill)

    def is_of_family(self, skill: str) -> bool:
        return (
            self.skill_family is not None
            and skill.startswith(self.skill_family)
            and skill != self.skill_family
        )

    def needs_training(self, skill: str) -> bool:
        return skill in self.trained_only or (bool(self.trained_only) and self.is_of_family(skill))


@cache
def roles_of(game: GameKind) -> dict[str | None, Role]:
    return {role.id: role for role in ruleset(game).roles}


def read_toml(path: str) -> dict[str, Any]:
    return tomllib.loads(files("ionwake_rules.games").joinpath(path).read_text("utf-8"))


@cache
def ruleset(game: GameKind) -> Ruleset:
    data = read_toml(f"{game}/rules.toml")
    cards = [
        card | {"game": game, "kind": kind} for kind in get_args(CardKind) for card in data.pop(kind, [])
    ]
    dice = data.get("dice", {}) | msgspec.structs.asdict(projection_of(game).dice)
    return msgspec.convert(data | {"kind": game, "cards": cards, "dice": dice}, Ruleset)


def every_ruleset() -> list[Ruleset]:
    return [ruleset(game) for game in get_args(GameKind)]
