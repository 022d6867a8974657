"""What the channel is told of one entry: the journal's lines and the texts that a spectator can read."""

from collections.abc import Iterator

from ionwake_events import play_events as play
from ionwake_events.entry import Event
from ionwake_events.story import Passage
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.fold import Moment
from ionwake_projections.games import projection_of
from ionwake_projections.journal.entries import lines_by_event, lines_of
from ionwake_projections.journal.story_lines import as_sentence
from ionwake_projections.state.model import Encounter
from ionwake_projections.views.build import hides_numbers
from ionwake_projections.views.encounter import check_view
from ionwake_projections.views.story import story_view
from ionwake_projections.views.types import EndingView, StoryView
from ionwake_projections.wording.words import capital, isolated, number, plain
from ionwake_server.discord.embeds import Colour, Embed, embeds_of
from ionwake_server.discord.markup import bold, heading, quoted, sentence

Section = tuple[Colour, list[str]]

# Getting ready to roll. The roll's own line says what came of it.
_QUIET = (play.RoleTaken, play.Declared, play.CrewChanged, play.CardImprovised, play.PhaseChanged)

_NO_STORY = StoryView("", None, None, None, None)

GAP = embeds_of("plain", ["⏭️ Some play is left out here, because too much was waiting to be posted."])


def greeting(table_name: str) -> list[Embed]:
    news = sentence(f"Rolls, obstacles and recaps from {isolated(table_name)} will appear here.")
    return embeds_of("scene", [heading("📡", "Ionwake is connected"), *news])


def is_posted(moment: Moment) -> bool:
    return bool(_told(moment.subject or moment))


def ends_scene(moment: Moment) -> bool:
    return any(isinstance(event, play.EncounterEnded) for event in moment.entry.events)


def embeds_for(moment: Moment) -> list[Embed]:
    """For a moment that `is_posted`."""
    if moment.subject:
        mark = "↩️ **Undo**" if moment.entry.kind == "undo" else "↪️ **Redo**"
        return embeds_of("plain", [mark, *sentence("\n".join(lines_of(moment, "spectator")))])
    return [embed for section in _sections(moment) for embed in embeds_of(*section)]


def _told(moment: Moment) -> list[tuple[Event, str]]:
    return [
        (event, line)
        for event, line in lines_by_event(moment, "spectator")
        if isinstance(event, EncounterStarted | play.BasePlayEvent) and not isinstance(event, _QUIET)
    ]


def _sections(moment: Moment) -> list[Section]:
    """A line that opens no section of its own follows from the one before."""
    sections: list[Section] = []
    for event, line in _told(moment):
        if opened := _opened_by(moment, event, line):
            sections.append(opened)
        elif sections:
            sections[-1][1].extend(sentence(line))
        else:
            sections.append(("plain", sentence(line)))
    return sections


def _opened_by(moment: Moment, event: Event, line: str) -> Section | None:
    encounter = moment.after.encounter
    assert encounter is not None
    story = story_view(encounter) or _NO_STORY
    match event:
        case EncounterStarted():
            title = event.setup.title
            rest = line.removeprefix(as_sentence(title)) if title else line
            top = heading("🎬", isolated(title) if title else f"A new {encounter.noun}")
            return "scene", [top, *sentence(rest), *_passage(story.opening), *_passage(story.round)]
        case play.RoundStarted():
            return "scene", [bold(line), *_passage(story.round)]
        case play.ObstaclePresented(obstacle) if obstacle:
            return "obstacle", [heading("⚠️", line.removesuffix(".")), *_obstacle_text(encounter, obstacle)]
        case play.PollOpened() | play.PollClosed():
            return "special", ["🗳️ **Poll**", *sentence(line)]
        case play.CheckRolled():
            return _roll(moment, event, line)
        case play.DamageRolled():
            return "bad", [f"💥 {bold(f'{event.total} damage')}", *sentence(line)]
        case play.EncounterEnded():
            colour: Colour = "good" if event.outcome.result == "success" else "bad"
            top = heading("🏁", f"The {encounter.noun} is over")
            return colour, [top, *sentence(line), *_ending_text(story.ending)]
    return None


def _roll(moment: Moment, rolled: play.CheckRolled, line: str) -> Section:
    hidden = hides_numbers(moment.after, "spectator")
    check = check_view(moment.after, rolled.check, moment.entry.seq, hidden)
    verdict = capital(plain(check.degree or ("success" if check.success else "failure")))
    total = "" if check.total is None else f" · {number(check.total)}"
    top = f"🎲 {bold(f'{isolated(check.name)}{total} · {verdict}')}"
    return "good" if check.success == (check.side == "crew") else "bad", [top, *sentence(line)]


def _obstacle_text(encounter: Encounter, obstacle: str) -> list[str]:
    # No screen shows an obstacle that is passed, or whose scene ends, in the entry that presents it.
    shown = encounter.round.obstacle == obstacle and not encounter.outcome
    return quoted(projection_of(encounter.kind).obstacle_text(encounter, obstacle)) if shown else []


def _passage(passage: Passage | None) -> Iterator[str]:
    if passage:
        if passage.title:
            yield f"> {bold(isolated(passage.title))}"
        yield from quoted(passage.text)


def _ending_text(ending: EndingView | None) -> list[str]:
    """Its title is in the journal's line."""
    return quoted(ending.text) if ending else []
