"""Journal lines for changes to seats, sheets and prep. Prep is told to the GM alone."""

from ionwake_events import table_events as table
from ionwake_events.sheets import Character
from ionwake_projections.games import projection_of
from ionwake_projections.journal import story_lines
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import COUNTER_NAMES, counted, isolated, label, listed, signed


def table_line(context: LineContext, event: table.TableEvent) -> str | None:
    before, gm = context.moment.before, context.gm
    match event:
        case table.TableNamed(name):
            return f"The table is {'now called' if before.name else 'open:'} {isolated(name)}."
        case table.TableLocked(locked):
            return f"{gm} {'locks' if locked else 'unlocks'} the table."
        case table.PlayerNamed(player):
            if player in before.players:
                return f"{isolated(before.players[player])} is now called {context.player(player)}."
            return f"{context.player(player)} joins the table."
        case table.PlayerRemoved(player):
            return f"{context.player(player)} leaves the table."
        case table.CharacterSaved(character):
            is_new = character.id not in before.characters
            return _arrival_line(context, character) if is_new else _sheet_line(context, character.id)
        case table.CharacterEdited(character):
            return _sheet_line(context, character)
        case table.CharacterRemoved(character):
            return f"{isolated(before.name_of(character))} leaves the crew."
        case table.CharacterHeld(character, player):
            name = context.name(character)
            return f"{context.player(player)} plays {name}." if player else f"Nobody plays {name} now."
        case table.PoolRestored(character, counter, total):
            line = f"{context.name(character)} is back to {total} {COUNTER_NAMES[counter]}."
            return None if getattr(before.characters[character], counter) == total else line
        case table.ContentSaved() | table.ContentRemoved():
            return _library_line(context, event) if context.backstage else None
        case table.PlanBacked():
            return _vote_line(context, event)
        case table.MeterShown(shown):
            return f"{gm} {'shows' if shown else 'hides'} the win meter."
        case table.ReactionsAllowed(allowed):
            return f"{gm} turns reactions {'on' if allowed else 'off'}."
        case table.SecretsRevealed():
            return f"{gm} reveals the numbers of a finished scene."
        case table.PlaybackCued(scene):
            cue = "stops the replay" if scene is None else "plays a past scene"
            return f"{gm} {cue} on the overlay." if context.backstage else None
        case table.PassageShown(passage):
            return story_lines.shown_line(context, passage)
        case table.NotesEdited():
            return None
        case table.StuntPitched() | table.PitchDropped():
            return story_lines.pitch_line(context, event)
        case table.CraftRepaired(craft):
            return story_lines.condition_line(context, craft, "is repaired, and has")
        case table.EncounterStarted():
            return _start_line(context, context.encounter.start)


def _arrival_line(context: LineContext, character: Character) -> str | None:
    encounter, name = context.moment.after.encounter, context.name(character.id)
    if encounter and context.opens_scene:
        # A sample's crew would bury the line that opens its scene.
        return None
    if encounter and encounter.outcome is None and encounter.has_crews:
        return f"{name} is at the table, and can join a crew."
    if encounter and encounter.outcome is None and character.id not in encounter.crew:
        return f"{name} is at the table, but not in this scene. {context.gm} can bring them aboard."
    return f"{name} joins the crew."


def _sheet_line(context: LineContext, character: str) -> str:
    """Names what changed, so that a sheet edited in mid-scene is plain to everyone."""
    old, new = context.moment.before.characters[character], context.moment.after.characters[character]
    changes = [
        f"{label(skill)} {signed(total)}"
        for skill, total in new.skills.items()
        if old.skills.get(skill) != total
    ]
    if len(changes) > 3:
        changes = [counted(len(changes), "skill")]
    if old.name != new.name:
        changes.insert(0, f"now called {isolated(new.name)}")
    if old.level != new.level:
        changes.append(f"level {new.level}")
    if old.picture != new.picture:
        changes.append("a new picture" if new.picture else "no picture")
    for pool, was, was_most, left, most in (
        ("Resolve", old.resolve, old.max_resolve, new.resolve, new.max_resolve),
        ("Luck", old.luck, old.max_luck, new.luck, new.max_luck),
    ):
        if was_most != most:
            changes.append(f"{pool} {left} of {most}")
        elif was != left:
            changes.append(f"{pool} {left}")
    if old.hero_points != new.hero_points:
        changes.append(counted(new.hero_points, "Hero Point"))
    actor = context.moment.entry.actor
    editor = context.gm if actor == "gm" else context.player(actor)
    return f"{editor} updates the sheet of {isolated(old.name)}{': ' + listed(changes) if changes else ''}."


def _library_line(context: LineContext, event: table.ContentSaved | table.ContentRemoved) -> str | None:
    if isinstance(event, table.ContentRemoved):
        return f"Removed from your library: {_title(context.moment.before.library[event.key])}."
    events, had = context.moment.entry.events, context.moment.before.library
    saves = [each for each in events if isinstance(each, table.ContentSaved)]
    is_new = any(table.content_key(scene) not in had for each in saves for scene in each.scenes)
    # A save that only follows from something else, such as the repair of a prepared scene, has no line.
    if event is not saves[0] or not (is_new or event is events[0]):
        return None
    items = (item for each in saves for item in (*table.contents_of(each), *each.amended))
    saved = {table.content_key(item): item for item in items}.values()
    what = listed(map(_title, saved)) if len(saved) <= 3 else counted(len(saved), "item")
    return f"Saved to your library: {what}."


def _title(content: table.Content) -> str:
    return isolated(
        (content.setup.title or "a scene") if isinstance(content, table.PreparedScene) else content.name
    )


def _vote_line(context: LineContext, vote: table.PlanBacked) -> str:
    card = context.encounter.cards("action").get(vote.action or "")
    if card is None or vote.by is None:
        return f"{context.name(vote.character)} backs no plan."
    return f"{context.name(vote.character)} backs {card.name} by {context.name(vote.by)}."


def _start_line(context: LineContext, start: table.EncounterStarted) -> str:
    setup = start.setup
    line = projection_of(start.kind).opening_line(context, setup)
    effects = [card.name for card in start.cards if card.kind == "effect"]
    title = f"{story_lines.as_sentence(setup.title)} " if setup.title else ""
    line += f" In effect: {listed(effects)}." if effects else ""
    stakes = setup.story and setup.story.stakes
    return title + line + (f" At stake: {story_lines.as_sentence(stakes)}" if stakes else "")
