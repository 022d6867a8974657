"""Players, their characters, and who holds which."""

from ionwake_events import table_events as events
from ionwake_events.sheets import Character
from ionwake_projections.state import Game
from ionwake_rules import commands
from ionwake_rules.play import Play, character_of
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.seats import Seat
from ionwake_rules.starting import check_free_id

MAX_CHARACTERS = 40


def save_character(play: Play, sheet: commands.Sheet, seat: Seat) -> None:
    resolve, max_resolve = _pool("Resolve", sheet.resolve, sheet.max_resolve)
    luck, max_luck = _pool("Luck", sheet.luck, sheet.max_luck)
    is_new = sheet.id not in play.game.characters
    add_character(
        play, Character(sheet.id, sheet.name, sheet.level, sheet.skills, resolve, max_resolve, luck, max_luck)
    )
    if is_new and seat.player:
        play.emit(events.CharacterHeld(sheet.id, seat.player))


def add_character(play: Play, character: Character) -> None:
    game = play.game
    if character.id not in game.characters:
        running = game.encounter and not game.encounter.outcome
        check_free_id(character.id, set(game.encounter.opponents) if game.encounter and running else set())
        if len(game.characters) >= MAX_CHARACTERS:
            raise Refusal("limit", f"A table holds {MAX_CHARACTERS} characters at most. Remove one first.")
    play.emit(events.CharacterSaved(character))


def _pool(name: str, now: int | None, most: int | None) -> tuple[int, int]:
    most = now or 0 if most is None else most
    now = most if now is None else now
    if now > most:
        raise invalid(f"{name} is {now}, which is above its maximum of {most}.")
    return now, most


def claim_character(play: Play, character_id: str, seat: Seat) -> None:
    character, holder = character_of(play.game, character_id), play.game.holders.get(character_id)
    if holder and holder != seat.player:
        raise illegal(
            f"{play.game.players[holder]} already plays {character.name}. The GM can hand the seat over."
        )
    play.emit(events.CharacterHeld(character.id, seat.player))


def assign_character(play: Play, command: commands.AssignCharacter) -> None:
    character = character_of(play.game, command.character)
    play.emit(events.CharacterHeld(character.id, command.player and player_of(play.game, command.player)))


def player_of(game: Game, player: str) -> str:
    if player not in game.players:
        raise invalid(f"There is no player “{player}” at this table.")
    return player


def restore(play: Play, command: commands.Restore) -> None:
    ids = play.game.characters if command.characters is None else dict.fromkeys(command.characters)
    for character in [character_of(play.game, character_id) for character_id in ids]:
        most = getattr(character, f"max_{command.pool}")
        if getattr(character, command.pool) < most:
            play.emit(events.PoolRestored(character.id, command.pool, most))
    if not play.events:
        raise illegal(f"Nobody is short of {command.pool.title()}.")
