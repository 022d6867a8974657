"""The GM's ways to accept each stunt that has been pitched."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.sheets import Character
from ionwake_events.table_events import StuntPitched
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import label
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan
from ionwake_rules.checks.skills import Skills, group_of, plan_with, singled_out
from ionwake_rules.commands import AcceptPitch
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers import bounds
from ionwake_rules.offers.moves import first_picks
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import PitchOffer, StuntRuling, StuntSkill
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene.pitches import improvise_stunt
from ionwake_rules.transaction import Transaction


def pitch_offers(scene: Scene, next_seq: int) -> Iterator[PitchOffer]:
    """She rules on the oldest first, so the later ones are those that may be left in brief."""
    encounter = scene.encounter
    room = 1 if bounds.is_laden(encounter) else bounds.MOST_PITCHED_SKILLS
    for by, pitch in encounter.pitches.items():
        if room <= 0:
            yield PitchOffer(by, (), None, brief=True)
            continue
        inputs = (pitch, encounter.phase, encounter.round.obstacle)
        offer = scene.setting.recall(("pitch", by), inputs, pitch_offer, scene.game, next_seq, pitch)
        room -= len(offer.skills)
        yield offer


def pitch_offer(game: Game, next_seq: int, pitch: StuntPitched) -> PitchOffer:
    rules = rules_of(encounter_of(game).kind).offers
    try:
        return PitchOffer(pitch.character, rules.pitch_skills(game, next_seq, pitch), None)
    except Refusal as refusal:
        return PitchOffer(pitch.character, (), refusal.message)


def skills_as_card(game: Game, next_seq: int, pitch: StuntPitched) -> tuple[StuntSkill, ...]:
    character, rules = game.characters[pitch.character], ruleset(encounter_of(game).kind)
    trial = Transaction(game, next_seq, _no_die)
    stunt = improvise_stunt(trial, AcceptPitch(character.id, next(iter(rules.skills))))
    listed = (*rules.skills, *filter(rules.is_of_family, character.skills), *filter(None, [pitch.skill]))
    skills = _skills(trial.game, character, stunt, dict.fromkeys(listed))
    return tuple(sorted(skills, key=lambda skill: (skill.bonus is None, -(skill.bonus or 0))))


def _no_die(sides: int) -> int:
    raise AssertionError("Improvising an action rolls nothing")


def _skills(game: Game, character: Character, stunt: Card, skills: Iterable[str]) -> Iterator[StuntSkill]:
    encounter = encounter_of(game)
    sums, named = Skills(encounter, character), singled_out(stunt, encounter.statuses)
    groups: dict[str | bool, tuple[int, list[_Ruled]]] = {}
    """For each, the own sum of one of its skills, and the check with that skill at each difficulty."""
    for skill in skills:
        card = replace(stunt, skills=(skill,))
        if barred := legality.skill_barred(encounter, character, card, skill):
            yield StuntSkill(skill, label(skill), barred)
            continue
        if (group := group_of(card, skill, named)) not in groups:
            groups[group] = sums.total(skill), list(_ruled(game, character, card, skill))
        total, ruled = groups[group]
        extra = sums.total(skill) - total
        rulings = (
            StuntRuling(name, plan.dc, plan.chance_with(extra), AcceptPitch(character.id, skill, dc, hard))
            for name, dc, hard, plan in ruled
        )
        yield StuntSkill(skill, label(skill), None, ruled[0].plan.bonus + extra, tuple(rulings))


class _Ruled(NamedTuple):
    name: str
    dc: int
    hard: bool
    plan: Plan


def _ruled(game: Game, character: Character, stunt: Card, skill: str) -> Iterator[_Ruled]:
    encounter, picks = encounter_of(game), first_picks(game, character.id, stunt)
    usual = plan_with(encounter, character, stunt, picks, skill)
    for name, dc, hard in _difficulties(encounter, usual.dc_parts[0].amount):
        card = replace(stunt, dc=dc, check="hard" if hard else "average")
        yield _Ruled(name, dc, hard, plan_with(encounter, character, card, picks, skill))


def _difficulties(encounter: Encounter, average: int) -> list[tuple[str, int, bool]]:
    """Each names its DC, so that it holds whichever outcomes she adds and whomever the player aims at."""
    easy = max(1, average - ruleset(encounter.kind).dice.hard_step)
    return [("Easy", easy, False), ("Average", average, False), ("Hard", average, True)]
