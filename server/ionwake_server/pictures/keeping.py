"""Adding pictures to a table's album, and making room in a full one."""

from collections.abc import Sequence

from msgspec.structs import replace

from ionwake_projections.state.model import Game
from ionwake_server import clock
from ionwake_server.live.table import ATTEMPTS, LiveTable
from ionwake_server.pictures import quota
from ionwake_server.pictures.mentions import pictures_in
from ionwake_server.pictures.shown import first_shown
from ionwake_server.store.album import Album, Picture, Upload
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TableStore


async def keep_pictures(
    store: TableStore, table: LiveTable, pictures: Sequence[Picture], by: str = "gm"
) -> None:
    """Stores what `clean_picture` gave. Unless all fit, none is stored and this raises a `Refusal`."""
    new = [Upload(id, len(data), by, clock.now()) for id, data in dict(pictures).items()]
    # One to a write, so that no roll waits behind a whole adventure.
    for picture in dict.fromkeys(pictures):
        await _keep(store, table, picture, new)


async def _keep(store: TableStore, table: LiveTable, picture: Picture, new: list[Upload]) -> None:
    """Makes room for all of `new`, of which `picture` is one."""
    for _ in range(ATTEMPTS):
        album, state = await store.album(table.id), table.state
        renewed = {(each.picture, each.by) for each in new}
        older = [each for each in album.uploads if (each.picture, each.by) not in renewed]
        if quota.excess(older, new):
            shown = await first_shown(table, state.seq)
            past = {*shown["player"], *shown["spectator"]}
            needs = quota.Needs(_in_use(state.game), past, table.pictures.named)
            older = quota.make_room(older, new, needs, clock.now())
        stored = {picture.id, *(each.picture for each in album.uploads)}
        kept = older + [each for each in new if each.picture in stored]
        if await _commit(store, table, album, kept, state.seq, picture):
            return
    raise Unavailable("other processes keep writing first")


def past_pictures(table: LiveTable, album: Album) -> set[str]:
    """Those that the table once used and now does not."""
    held = {each.picture for each in album.uploads}
    return held.intersection(table.pictures.named) - _in_use(table.state.game)


async def clear_past_pictures(store: TableStore, table: LiveTable) -> None:
    for _ in range(ATTEMPTS):
        album, state = await store.album(table.id), table.state
        past = past_pictures(table, album)
        kept = [each for each in album.uploads if each.picture not in past]
        if await _commit(store, table, album, kept, state.seq):
            return
    raise Unavailable("other processes keep writing first")


async def _commit(
    store: TableStore,
    table: LiveTable,
    album: Album,
    kept: list[Upload],
    seq: int,
    add: Picture | None = None,
) -> bool:
    drop = {each.picture for each in album.uploads} - {each.picture for each in kept}
    if await store.commit_album(table.id, Album(album.version, kept), add=add, drop=drop, seq=seq):
        return True
    await table.catch_up()
    return False


def _in_use(game: Game) -> set[str]:
    return pictures_in(replace(game, last_cards={}))
