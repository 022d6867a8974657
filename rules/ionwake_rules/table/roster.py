"""Players, their characters, and who holds which."""

from msgspec.structs import replace

from ionwake_events import table_events as events
from ionwake_events.sheets import MAX_SKILLS, Character
from ionwake_projections.state.model import Game
from ionwake_rules import commands
from ionwake_rules.lookups import character_of
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene.start import check_free_id
from ionwake_rules.seats import Seat
from ionwake_rules.table import library
from ionwake_rules.transaction import Transaction

MAX_CHARACTERS = 40


def save_character(tx: Transaction, sheet: commands.Sheet, seat: Seat) -> None:
    resolve, max_resolve = _pool("Resolve", sheet.resolve, sheet.max_resolve)
    luck, max_luck = _pool("Luck", sheet.luck, sheet.max_luck)
    pools = resolve, max_resolve, luck, max_luck
    if old := tx.game.characters.get(sheet.id):
        skills = {**dict.fromkeys(old.skills), **sheet.skills}
        whole = commands.EditCharacter(sheet.id, sheet.name, sheet.level, skills, *pools, sheet.source)
        edit_character(tx, replace(whole, picture=sheet.picture, hero_points=sheet.hero_points))
        return
    new = Character(
        sheet.id, sheet.name, sheet.level, sheet.skills, *pools, sheet.source, sheet.picture or None
    )
    add_character(tx, replace(new, hero_points=sheet.hero_points or 0))
    if seat.player:
        tx.emit(events.CharacterHeld(sheet.id, seat.player))


def edit_character(tx: Transaction, edit: commands.EditCharacter) -> None:
    old = character_of(tx.game, edit.character)
    tx.emit(
        events.CharacterEdited(
            old.id,
            name=None if edit.name == tx.game.typed_names[old.id] else edit.name,
            level=None if edit.level == old.level else edit.level,
            skills={skill: total for skill, total in edit.skills.items() if total != old.skills.get(skill)},
            resolve=_pool_edit("Resolve", (old.resolve, old.max_resolve), edit.resolve, edit.max_resolve),
            luck=_pool_edit("Luck", (old.luck, old.max_luck), edit.luck, edit.max_luck),
            source=None if edit.source == old.source else edit.source,
            picture=None if edit.picture == (old.picture or "") else edit.picture,
            hero_points=None if edit.hero_points == old.hero_points else edit.hero_points,
        )
    )
    if len(tx.game.characters[old.id].skills) > MAX_SKILLS:
        raise Refusal("limit", f"A sheet holds {MAX_SKILLS} skills at most. Clear some first.")


def _pool_edit(
    name: str, old: tuple[int, int], left: int | None, most: int | None
) -> events.PoolEdited | None:
    was_left, was_most = old
    most = was_most if most is None else most
    growth = most - was_most
    left, most = _pool(name, max(0, was_left + growth) if left is None else left, most)
    if (left, most) == old:
        return None
    # Points that stayed, or only followed the maximum, were not chosen: an undo may still refund one.
    gain = left - was_left
    return events.PoolEdited(most, gain=gain) if gain in (0, growth) else events.PoolEdited(most, left)


def add_character(tx: Transaction, character: Character) -> None:
    game = tx.game
    if character.id not in game.characters:
        scene = game.encounter
        check_free_id(
            character.id,
            {*scene.sides, *scene.opponents, *scene.tracks} if scene and not scene.outcome else set(),
        )
        if len(game.characters) >= MAX_CHARACTERS:
            raise Refusal("limit", f"A table holds {MAX_CHARACTERS} characters at most. Remove one first.")
    tx.emit(events.CharacterSaved(character))
    library.repair(tx)


def _pool(name: str, now: int | None, most: int | None) -> tuple[int, int]:
    most = now or 0 if most is None else most
    now = most if now is None else now
    if now > most:
        raise invalid(f"{name} is {now}, which is above its maximum of {most}.")
    return now, most


def claim_character(tx: Transaction, character_id: str, seat: Seat) -> None:
    character, holder = character_of(tx.game, character_id), tx.game.holders.get(character_id)
    if holder and holder != seat.player:
        raise illegal(
            f"{tx.game.players[holder]} already plays {character.name}. The GM can hand the seat over."
        )
    tx.emit(events.CharacterHeld(character.id, seat.player))


def assign_character(tx: Transaction, command: commands.AssignCharacter) -> None:
    character = character_of(tx.game, command.character)
    tx.emit(events.CharacterHeld(character.id, command.player and player_of(tx.game, command.player)))


def player_of(game: Game, player: str) -> str:
    if player not in game.players:
        raise invalid(f"There is no player “{player}” at this table.")
    return player


def restore(tx: Transaction, command: commands.Restore) -> None:
    ids = tx.game.characters if command.characters is None else dict.fromkeys(command.characters)
    pool, characters = command.pool, [character_of(tx.game, character) for character in ids]
    full = {character.id: getattr(character, f"max_{pool}") for character in characters}
    if all(getattr(character, pool) >= full[character.id] for character in characters):
        raise illegal(f"Nobody is short of {pool.title()}.")
    # The full are restored too, or undoing the play that filled them would leave them short.
    for character, most in full.items():
        if most:
            tx.emit(events.PoolRestored(character, pool, most))
