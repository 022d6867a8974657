"""Whether a command still means what it meant when it was sent.

A command's *premises* are the parts of the game that its sender went by. It is stale if one of them has
changed at any entry since, even if an undo has changed it back. Whatever else happened is no concern of it.
"""

from collections.abc import Sequence

from ionwake_events.checks import Declaration
from ionwake_events.setups import BaseSetup
from ionwake_events.sheets import Character
from ionwake_events.table_events import content_key, scene_key
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.timeline import Transition
from ionwake_rules import commands as c
from ionwake_rules.games import own_rule, rules_of
from ionwake_rules.refusal import Refusal
from ionwake_rules.table.library import entries_of

Premises = dict[str, object]
"""Each value, under the words that say it has changed."""


def require_fresh(command: c.Command, changes: Sequence[Transition] | None) -> None:
    """`changes` are those since the seq that the sender saw, or None if they are no longer known."""
    if changes is None:
        raise _stale(command, "a lot happened at the table")
    for change in changes:
        if change.is_play and isinstance(command, c.Undo | c.Redo):
            raise _stale(command, "another move was made or taken back")
        before, after = _premises(change.before, command), _premises(change.after, command)
        for words, value in before.items():
            if value != after.get(words):
                raise _stale(command, words)


def _stale(command: c.Command, what: str) -> Refusal:
    match command:
        case c.Roll(dice=dice) | c.UseUpgrade(dice=dice) | c.Assist(dice=dice) | c.Reroll(dice=dice) if dice:
            late = f"Your roll of {', '.join(map(str, dice))}"
        case c.Roll() | c.Assist() | c.Reroll():
            late = "Your roll"
        case _:
            late = "Your last tap"
    return Refusal("stale", f"{late} did not count: {what} in the meantime. Have another look.")


def _premises(game: Game, command: c.Command) -> Premises:
    encounter = game.encounter
    scene: Premises = {"a scene started or ended": encounter and (encounter.scene, not encounter.outcome)}
    if isinstance(command, BaseSetup | c.StartSample):
        return scene
    if (premises := _at_table(game, command)) is not None:
        return premises
    return scene | _in_scene(game, encounter, command) if encounter else scene


def _at_table(game: Game, command: c.Command) -> Premises | None:
    """None for a command of play."""
    edited = "it was changed from another screen"
    match command:
        case c.SaveCharacter(sheet):
            return {"that sheet changed": game.characters.get(sheet.id)}
        case c.EditCharacter(character):
            return {"that part of the sheet changed": _edited_parts(game.characters.get(character), command)}
        case c.AssignCharacter(character):
            return {"that character changed hands": game.holders.get(character)}
        case c.Restore(pool):
            pools = [getattr(sheet, pool) for sheet in game.characters.values()]
            return {f"someone’s {pool.title()} changed": pools}
        case c.RenamePlayer(player):
            return {edited: game.players.get(player)}
        case c.RenameTable():
            return {edited: game.name}
        case c.LockTable():
            return {edited: game.locked}
        case c.ShowMeter():
            return {edited: game.meter_shown}
        case c.AllowReactions():
            return {edited: game.reactions_allowed}
        case c.CuePlayback():
            return {"another replay was started or stopped": game.playback}
        case c.SaveContent():
            return {edited: [game.library.get(content_key(item)) for item in entries_of(command)]}
        case c.PrepareScene(scene):
            return {edited: game.library.get(scene_key(scene))}
        case c.RemoveContent(key):
            return {edited: game.library.get(key)}
        case c.LoadAdventure():
            keys = (content_key(item) for item in entries_of(command.content))
            return {edited: [*map(game.library.get, (*keys, *(scene_key(s.id) for s in command.scenes)))]}
        case c.Show() | c.PutAway():
            return {"something else was shown or put away": game.showing}
        case c.EditNotes():
            noted = game.encounter
            return {"another scene started": noted and noted.scene, edited: noted and noted.notes}
        case c.Repair(craft):
            return {"its damage changed": game.conditions.get(craft)}
        case c.ClaimCharacter() | c.RemoveCharacter() | c.RemovePlayer() | c.RevealSecrets():
            return {}
    return None


def _edited_parts(sheet: Character | None, edit: c.EditCharacter) -> object:
    if sheet is None:
        return None
    named = (field for field in sheet.__struct_fields__ if getattr(edit, field, None) is not None)
    return [getattr(sheet, field) for field in named if field != "skills"], [
        *map(sheet.skills.get, edit.skills)
    ]


def this_round(encounter: Encounter) -> Premises:
    return {"the round changed": encounter.round.number}


def this_phase(encounter: Encounter) -> Premises:
    return this_round(encounter) | {"play moved on": encounter.phase}


def this_turn(encounter: Encounter, actor: str) -> Premises:
    """What other crews do meanwhile is no concern of a crew or its members."""
    own = encounter.phase if actor in encounter.opponents else encounter.phase_of(encounter.side_of(actor))
    return this_round(encounter) | {"play moved on": own}


def crew_premises(encounter: Encounter, character: str) -> Premises:
    crew = character in encounter.crew and encounter.side_of(character).id
    return {"the crew changed": (crew, character in encounter.unable)} | this_round(encounter)


def declarations_of(encounter: Encounter, side: Side) -> list[Declaration]:
    return [declared for by, declared in encounter.round.declarations.items() if by in side.members]


def _in_scene(game: Game, encounter: Encounter, command: c.Command) -> Premises:
    if rule := own_rule(game, command):
        return rule.premises(encounter, command)
    match command:
        case c.Roll(by) if by in encounter.sides:
            return {"the damage was rolled": encounter.sides[by].last_damage_seq} | this_turn(encounter, by)
        case c.Roll(by):
            return _turn(encounter, by) | this_turn(encounter, by)
        case c.Declare(by):
            return _turn(encounter, by) | _displaced(encounter, by) | this_turn(encounter, by)
        case c.TakeRole(character, role, swap):
            holders = [
                m
                for m in encounter.side_of(character).members
                if swap and role and encounter.roles.get(m) == role
            ]
            return {"the roles changed": (encounter.roles.get(character), holders)} | this_phase(encounter)
        case c.MarkUnable(character) | c.ChangeCrew(character):
            return crew_premises(encounter, character)
        case c.Correct(owner, "points") if owner in encounter.tracks:
            return {"that number changed": encounter.tracks.get(owner)}
        case c.PitchStunt(character) | c.DropPitch(character):
            return {"that pitch changed": encounter.pitches.get(character)}
        case c.AcceptPitch(character):
            return {"that pitch changed": encounter.pitches.get(character)} | this_round(encounter)
        case c.Correct(owner, counter):
            side, holder = (
                encounter.sides.get(owner),
                game.characters.get(owner) or encounter.opponents.get(owner),
            )
            return {
                "that number changed": side.counters.get(counter) if side else getattr(holder, counter, None)
            }
        case c.ClearStatus(status):
            return {"that status ended": any(held.id == status for held in encounter.statuses)}
        case c.EditOutcome(crew=crew):
            return {
                "the outcome was edited": encounter.outcome_of(encounter.side_of(crew))
                if crew
                else encounter.outcome
            }
        case c.CountInSeries():
            return {"its series changed": encounter.series}
        case c.Improvise():
            return {"another card was improvised": encounter.round.improvised} | this_round(encounter)
        case c.RollOpponents():
            return this_phase(encounter)
        case c.EndEncounter():
            return this_round(encounter)
    # Undo and redo have no premises of their own, and another game's command is refused anyway.
    return {}


def _turn(encounter: Encounter, by: str) -> Premises:
    return {
        "that check was rolled": encounter.last_rolled.get(by),
        "the declaration changed": encounter.round.declarations.get(by),
    }


def _displaced(encounter: Encounter, by: str) -> Premises:
    shared = rules_of(encounter.kind).phases.shares_declaration and by not in encounter.opponents
    return {"someone else declared": declarations_of(encounter, encounter.side_of(by))} if shared else {}
