"""The GM's ways to accept each stunt that has been pitched."""

from collections.abc import Iterator

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.sheets import Character
from ionwake_events.table_events import StuntPitched
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import label
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, plan_check
from ionwake_rules.commands import AcceptPitch
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.moves import first_picks
from ionwake_rules.offers.types import PitchOffer, StuntRuling, StuntSkill
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene.pitches import improvise_stunt
from ionwake_rules.transaction import Transaction


def pitch_offers(game: Game, next_seq: int) -> Iterator[PitchOffer]:
    encounter = encounter_of(game)
    rules = rules_of(encounter.kind).offers
    for pitch in encounter.pitches.values():
        try:
            yield PitchOffer(pitch.character, rules.pitch_skills(game, next_seq, pitch), None)
        except Refusal as refusal:
            yield PitchOffer(pitch.character, (), refusal.message)


def skills_as_card(game: Game, next_seq: int, pitch: StuntPitched) -> tuple[StuntSkill, ...]:
    character, rules = game.characters[pitch.character], ruleset(encounter_of(game).kind)
    trial = Transaction(game, next_seq, _no_die)
    stunt = improvise_stunt(trial, AcceptPitch(character.id, next(iter(rules.skills))))
    listed = (*rules.skills, *filter(rules.is_of_family, character.skills), *filter(None, [pitch.skill]))
    skills = (_skill(trial.game, character, replace(stunt, skills=(s,))) for s in dict.fromkeys(listed))
    return tuple(sorted(skills, key=lambda skill: (skill.bonus is None, -(skill.bonus or 0))))


def _no_die(sides: int) -> int:
    raise AssertionError("Improvising an action rolls nothing")


def _skill(game: Game, character: Character, stunt: Card) -> StuntSkill:
    encounter, (skill,) = encounter_of(game), stunt.skills
    if barred := legality.skill_barred(encounter, character, stunt, skill):
        return StuntSkill(skill, label(skill), barred)
    declared = replace(first_picks(game, character.id, stunt), skill=skill)

    def plan(card: Card) -> Plan:
        return plan_check(encounter, legality.allowed_attempt(encounter, character, card, declared))

    usual, rulings = plan(stunt), []
    for name, dc, hard in _difficulties(encounter, usual.dc_parts[0].amount):
        ruled = plan(replace(stunt, dc=dc, check="hard" if hard else "average"))
        rulings.append(StuntRuling(name, ruled.dc, ruled.chance, AcceptPitch(character.id, skill, dc, hard)))
    return StuntSkill(skill, label(skill), None, usual.bonus, tuple(rulings))


def _difficulties(encounter: Encounter, average: int) -> list[tuple[str, int, bool]]:
    """Each names its DC, so that it holds whichever outcomes she adds and whomever the player aims at."""
    easy = max(1, average - ruleset(encounter.kind).dice.hard_step)
    return [("Easy", easy, False), ("Average", average, False), ("Hard", average, True)]
