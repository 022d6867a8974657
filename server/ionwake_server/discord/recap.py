"""A spectator's recap of a scene, for the channel."""

from collections.abc import Iterator

from ionwake_projections.views.recap import CharacterRecap, Recap, Tally
from ionwake_projections.wording.words import counted, isolated, number
from ionwake_server.discord.embeds import Embed, embeds_of
from ionwake_server.discord.markup import bold, heading, sentence


def recap_embeds(recap: Recap) -> list[Embed]:
    return embeds_of("special", _lines(recap))


def _lines(recap: Recap) -> Iterator[str]:
    scene = recap.encounter
    yield heading("🏆", f"Recap: {isolated(scene.title)}" if scene.title else "Recap")
    made = sum(each.tally.made for each in recap.characters)
    rolled = sum(len(each.tally.checks) for each in recap.characters)
    expected = f", where the odds promised {recap.crew.expected:.1f}" if recap.crew else ""
    checks = f"{made} of {counted(rolled, 'check')} made{expected}" if rolled else "no checks"
    yield from sentence(f"{counted(scene.round, 'round')}, with {checks}.")
    for character in recap.characters:
        yield ""
        yield from _character(character)
    if recap.opponents.checks:
        yield ""
        yield bold("The other side")
        yield from sentence(_score(recap.opponents))


def _character(character: CharacterRecap) -> Iterator[str]:
    name, award = isolated(character.name), character.award
    yield bold(f"{name} · {award.title}" if award else name)
    if award:
        yield from sentence(f"{award.line}.")
    if character.tally.checks:
        yield from sentence(_rolls(character))


def _rolls(character: CharacterRecap) -> str:
    line, best = _score(character.tally), character.best
    if best and best.total is not None:
        line += f" Best: {number(best.total)} for {isolated(best.card)}."
    return line


def _score(tally: Tally) -> str:
    return f"Made {tally.made} of {counted(len(tally.checks), 'check')}."
