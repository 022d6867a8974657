"""What can be wrong with a file whose every field has the right type. Each check raises a Mistake."""

from collections.abc import Collection, Iterable

from ionwake_events.cards import Card
from ionwake_events.complaints import Path, path_of
from ionwake_events.sheets import Character, Ship
from ionwake_events.table_events import CharacterSaved, ContentSaved, content_key
from ionwake_projections.fold import EMPTY
from ionwake_projections.games import kind_of
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import crafts_of, crews_of
from ionwake_rules.cards.validation import CardMistake, check_card, check_tracks, unknown
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.packs.adventure import LIBRARY_SECTIONS, SECTIONS, Adventure, Scene, links_of
from ionwake_rules.packs.errors import Mistake
from ionwake_rules.packs.write import is_ship_skill, is_skill
from ionwake_rules.refusal import Refusal, SetupMistake
from ionwake_rules.scene.start import dry_run

_NO_SKILL = "there is no such skill; expected its id in lower case, such as piloting"


def check_entries(adventure: Adventure) -> None:
    content = adventure.content
    for section in LIBRARY_SECTIONS:
        field = "name" if section in ("ships", "vehicles") else "id"
        _check_distinct(section, field, map(content_key, getattr(content, section)))
    for section in ("characters", "scenes"):
        _check_distinct(section, "id", (entry.id for entry in getattr(adventure, section)))
    _check_cards((), content.cards)
    for index, ship in enumerate(content.ships):
        _check_ship(("ships", index), ship)
    for index, character in enumerate(adventure.characters):
        for skill in character.skills:
            if not is_skill(skill):
                raise Mistake(("characters", index, "skills", skill), _NO_SKILL)


def check_scenes(adventure: Adventure) -> None:
    """Each must start at a table that has nothing but this adventure."""
    if adventure.scenes and not adventure.title:
        raise Mistake((), 'title is missing; an adventure needs a line such as: title = "Thin Ice"')
    game = evolve(EMPTY.game, ContentSaved(adventure.content.cards), 0, 0)
    for each in adventure.characters:
        game = evolve(game, CharacterSaved(Character(each.id, each.name, each.level, each.skills)), 0, 0)
    for index, scene in enumerate(adventure.scenes):
        _check_scene(("scenes", index), scene, adventure, game)


def _check_scene(path: Path, scene: Scene, adventure: Adventure, game: Game) -> None:
    setup, kind = scene.setup, kind_of(scene.setup)
    _check_cards(path, setup.cards, [track.id for track in setup.tracks])
    for index, craft in enumerate(crafts_of(setup)):
        if isinstance(craft, Ship):
            _check_ship((*path, *(("crews", index) if crews_of(setup) else ()), "ship"), craft)
    for index, crew in enumerate(crews_of(setup)):
        _check_names((*path, "crews", index, "members"), "character", crew.members, game.characters)
    _check_names((*path, "crew"), "character", setup.crew or (), game.characters)
    _check_names((*path, "roles"), "character", setup.roles, game.characters)
    _check_names((*path, "roles"), "role", setup.roles.values(), (role.id for role in ruleset(kind).roles))
    shelved = (card.id for card in adventure.content.cards if card.game == kind)
    _check_names((*path, "library"), f"{kind} card", setup.library or (), shelved)
    for link, following in links_of(setup):
        _check_names((*path, *link), "scene", (following,), (other.id for other in adventure.scenes))
    deck = (
        *ruleset(kind).cards,
        *(card for card in adventure.content.cards if card.game == kind),
        *setup.cards,
    )
    for field, card_kind in (("course", "obstacle"), ("effects", "effect")):
        known = (card.id for card in deck if card.kind == card_kind)
        _check_names((*path, field), card_kind, getattr(setup, field, None) or (), known)
    try:
        dry_run(game, setup)
    except SetupMistake as wrong:
        raise Mistake((*path, *wrong.path), wrong.problem) from None
    except Refusal as refusal:
        raise Mistake(path, refusal.message) from None


def _check_distinct(section: str, field: str, keys: Iterable[str]) -> None:
    seen = set()
    for index, key in enumerate(keys):
        if key in seen:
            raise Mistake((section, index, field), f"an earlier {SECTIONS[section]} has it; expected another")
        seen.add(key)


def _check_cards(path: Path, cards: Iterable[Card], tracks: Collection[str] | None = None) -> None:
    for index, card in enumerate(cards):
        try:
            check_card(card)
            if tracks is not None:
                check_tracks(card, tracks)
        except CardMistake as wrong:
            raise Mistake((*path, "cards", index, *path_of(wrong.field)), wrong.expected) from None


def _check_ship(path: Path, ship: Ship) -> None:
    """A misspelt skill would match no check, and the ship would lose its modifier without a word."""
    for skill in ship.skills:
        if not is_ship_skill(skill):
            raise Mistake((*path, "skills", skill), _NO_SKILL)


def _check_names(path: Path, noun: str, names: Iterable[str | None], known: Iterable[str]) -> None:
    ids = set(known)
    for name in names:
        if name and name not in ids:
            raise Mistake(path, unknown(noun, name, ids))
