"""Applies one event to a game. It copies what the event says, and never runs a rule."""

from collections.abc import Iterator
from typing import Final, get_args

from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events import table_events as table
from ionwake_events.basics import VEHICLE, Counter
from ionwake_events.effects import CREW, CardKind
from ionwake_events.sheets import Character, Condition
from ionwake_projections.games import projection_of
from ionwake_projections.state.evolve_encounter import evolve_encounter, without, without_pitch
from ionwake_projections.state.model import Deck, Encounter, Game, Lap, Party, Playback, Showing, Side
from ionwake_projections.state.namesakes import told_apart
from ionwake_projections.state.series import scored
from ionwake_projections.state.setups import crafts_of, crews_of, is_contested, series_of
from ionwake_projections.state.stored_cards import in_full

_POOLS = ("resolve", "luck", "hero_points")
"""The counters that are on a sheet."""
_COUNTS: Final = (play.CounterChanged, play.CounterCorrected)


def evolve(game: Game, event: table.TableEvent | play.PlayEvent, seq: int, at: int) -> Game:
    if not isinstance(event, play.BasePlayEvent):
        return _evolve_table(game, event, seq, at)
    if isinstance(event, _COUNTS) and event.counter in _POOLS:
        return _with_pool(game, event.owner, event.counter, event.total)
    if game.encounter is None:
        raise ValueError("Play outside an encounter")
    if isinstance(event, play.ConditionChanged):
        return _with_condition(game, event.craft, event.condition)
    if isinstance(event, play.SeriesScored):
        return scored(game, game.encounter, event)
    encounter = evolve_encounter(game.encounter, event, seq)
    if isinstance(event, play.EncounterEnded):
        sides = {
            side.id: replace(side, condition_before=game.conditions.get(side.craft.name, Condition()))
            for side in encounter.sides.values()
        }
        encounter = replace(encounter, sides=sides)
    return game if encounter is game.encounter else replace(game, encounter=encounter)


def _evolve_table(game: Game, event: table.TableEvent, seq: int, at: int) -> Game:
    encounter = game.encounter
    match event:
        case table.TableNamed(name):
            return replace(game, name=name)
        case table.TableLocked(locked):
            return replace(game, locked=locked)
        case table.PlayerNamed(player, name):
            others = without(game.players, player).values()
            return replace(game, players=game.players | {player: told_apart(name, others)})
        case table.PlayerRemoved(player):
            holders = {character: holder for character, holder in game.holders.items() if holder != player}
            return replace(game, players=without(game.players, player), holders=holders)
        case table.CharacterSaved(character):
            if encounter and encounter.outcome is None and character.id not in game.characters:
                encounter = _with_latecomer(encounter, character.id, seq)
            return _with_name(replace(game, encounter=encounter), character, character.name)
        case table.CharacterEdited(character):
            edited = _edited(game.characters[character], event)
            if event.name:
                return _with_name(game, edited, event.name)
            return replace(game, characters=game.characters | {character: edited})
        case table.CharacterRemoved(character):
            if encounter:
                encounter = _without_member(encounter, character, game.name_of(character), seq)
            return replace(
                game,
                characters=without(game.characters, character),
                typed_names=without(game.typed_names, character),
                holders=without(game.holders, character),
                encounter=encounter,
            )
        case table.CharacterHeld(character, player):
            holders = game.holders | {character: player} if player else without(game.holders, character)
            return replace(game, holders=holders)
        case table.PoolRestored(character, counter, total):
            return _with_pool(game, character, counter, total)
        case table.ContentSaved():
            saved = (*table.contents_of(event), *(_with_its_writing(game, each) for each in event.amended))
            return replace(game, library=game.library | {table.content_key(item): item for item in saved})
        case table.ContentRemoved(key):
            return replace(game, library=without(game.library, key))
        case table.PlanBacked():
            return replace(game, encounter=encounter and _with_vote(encounter, event))
        case table.MeterShown(shown):
            return replace(game, meter_shown=shown)
        case table.ReactionsAllowed(allowed):
            return replace(game, reactions_allowed=allowed)
        case table.SecretsRevealed(scene):
            # Undo can reopen a revealed scene, whose numbers must then be secret again.
            reopened = encounter and encounter.scene == scene and encounter.outcome is None
            return game if reopened else replace(game, revealed=game.revealed | {scene})
        case table.PlaybackCued(scene):
            return replace(game, playback=None if scene is None else Playback(event, seq, at))
        case table.PassageShown(passage):
            return replace(game, showing=passage and Showing(passage, seq))
        case table.NotesEdited(notes):
            return replace(game, encounter=encounter and replace(encounter, notes=notes))
        case table.StuntPitched() | table.PitchDropped():
            return replace(game, encounter=encounter and _with_pitch(encounter, event))
        case table.CraftRepaired(craft):
            return _with_condition(game, craft, _mended(game.conditions.get(craft, Condition()), event))
        case table.EncounterStarted():
            finished = (*game.finished_scenes, encounter.scene) if encounter else ()
            start = in_full(game, event)
            return replace(
                game,
                encounter=_opened(game, start, seq),
                finished_scenes=finished,
                playback=None,
                showing=None,
                last_cards=game.last_cards | {start.kind: start.cards},
            )


def _with_its_writing(game: Game, scene: table.PreparedScene) -> table.PreparedScene:
    old = game.library[table.content_key(scene)]
    assert isinstance(old, table.PreparedScene)
    return replace(scene, setup=replace(scene.setup, cards=old.setup.cards, story=old.setup.story))


def _with_pitch(encounter: Encounter, event: table.StuntPitched | table.PitchDropped) -> Encounter:
    refused = isinstance(event, table.PitchDropped) and event.turned_down
    encounter = without_pitch(encounter, event.character, "turned_down" if refused else None)
    # Undo can go back to before the character came aboard, and redo on to the scene's end.
    if isinstance(event, table.StuntPitched) and event.character in encounter.crew and not encounter.outcome:
        return replace(encounter, pitches=encounter.pitches | {event.character: event})
    return encounter


def _with_condition(game: Game, craft: str, condition: Condition) -> Game:
    kept = game.conditions | {craft: condition} if is_damaged(condition) else without(game.conditions, craft)
    return replace(game, conditions=kept)


def is_damaged(condition: Condition) -> bool:
    return bool(condition.hull_points_lost or condition.wrecked or condition.sdp_lost or condition.sp_lost)


def _mended(old: Condition, repair: table.CraftRepaired) -> Condition:
    if repair.whole:
        return Condition()
    return replace(
        old,
        hull_points_lost=max(0, old.hull_points_lost - repair.hull_points),
        wrecked=tuple(system for system in old.wrecked if system not in repair.systems),
        sdp_lost=max(0, old.sdp_lost - repair.sdp),
        sp_lost=max(0, old.sp_lost - repair.sp),
    )


def _with_name(game: Game, character: Character, name: str) -> Game:
    others = (other.name for other in without(game.characters, character.id).values())
    return replace(
        game,
        characters=game.characters | {character.id: replace(character, name=told_apart(name, others))},
        typed_names=game.typed_names | {character.id: name},
    )


def _with_latecomer(encounter: Encounter, character: str, seq: int) -> Encounter:
    if encounter.start.setup.crew is None and not encounter.has_crews:
        return evolve_encounter(encounter, play.CrewChanged(character, aboard=True), seq)
    return replace(encounter, latecomers=(*encounter.latecomers, character))


def _without_member(encounter: Encounter, character: str, name: str, seq: int) -> Encounter:
    took_part = character in encounter.crew or character in encounter.last_rolled
    return replace(
        evolve_encounter(encounter, play.CrewChanged(character, aboard=False), seq),
        latecomers=tuple(other for other in encounter.latecomers if other != character),
        benched=encounter.benched - {character},
        removed=encounter.removed | {character: name} if took_part else encounter.removed,
    )


def _edited(old: Character, edit: table.CharacterEdited) -> Character:
    resolve, max_resolve = _edited_pool(old.resolve, old.max_resolve, edit.resolve)
    luck, max_luck = _edited_pool(old.luck, old.max_luck, edit.luck)
    return replace(
        old,
        level=edit.level or old.level,
        skills={skill: total for skill, total in {**old.skills, **edit.skills}.items() if total is not None},
        resolve=resolve,
        max_resolve=max_resolve,
        luck=luck,
        max_luck=max_luck,
        source=edit.source or old.source,
        picture=old.picture if edit.picture is None else edit.picture or None,
        hero_points=old.hero_points if edit.hero_points is None else edit.hero_points,
    )


def _edited_pool(left: int, most: int, edit: table.PoolEdited | None) -> tuple[int, int]:
    if edit is None:
        return left, most
    # A point that an undo gave back may no longer fit.
    return max(0, min(left + edit.gain if edit.left is None else edit.left, edit.most)), edit.most


def _with_pool(game: Game, owner: str, counter: Counter, total: int) -> Game:
    character = replace(game.characters[owner], **{counter: total})
    return replace(game, characters=game.characters | {owner: character})


def _with_vote(encounter: Encounter, vote: table.PlanBacked) -> Encounter:
    # Undo can go back to the round before the one that the vote was for.
    if vote.round != encounter.round.number:
        return encounter
    plans = encounter.round.plans
    plans = plans | {vote.character: vote} if vote.action else without(plans, vote.character)
    return replace(encounter, round=replace(encounter.round, plans=plans))


def _opened(game: Game, start: table.EncounterStarted, seq: int) -> Encounter:
    deck: Deck = {kind: {} for kind in get_args(CardKind)}
    for card in start.cards:
        deck[card.kind][card.id] = card
    setup, sides = start.setup, {side.id: side for side in _sides(game, start)}
    return Encounter(
        scene=seq,
        start=start,
        deck=deck,
        sides=sides,
        tracks={track.id: track.start for track in setup.tracks},
        order=tuple(sides) if is_contested(setup) else (),
        series=series_of(setup),
    )


def _sides(game: Game, start: table.EncounterStarted) -> Iterator[Side]:
    setup, laps = start.setup, (Lap(),) if projection_of(start.kind).keeps_laps else ()
    for crew, craft in zip(crews_of(setup), crafts_of(setup), strict=False):
        own, members = start.crews[crew.id], tuple(dict.fromkeys(crew.members))
        yield Side(crew.id, crew.id, craft, members, own.counters, max_hits=own.max_hits, laps=laps)
    if not crews_of(setup):
        members = tuple(dict.fromkeys(game.characters if setup.crew is None else setup.crew))
        only = next(iter(crafts_of(setup)), None) or Party()
        yield Side(VEHICLE, CREW, only, members, start.counters, max_hits=start.max_hits, laps=laps)
