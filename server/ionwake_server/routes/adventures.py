"""Routes that download, load and copy adventures, and offer those that come with Ionwake."""

import base64

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_projections.fold import EMPTY
from ionwake_projections.state.model import Game
from ionwake_rules.packs.gathering import gather
from ionwake_rules.packs.read import Contents
from ionwake_rules.packs.write import write_adventure
from ionwake_rules.refusal import Refusal, forbidden
from ionwake_server import limits
from ionwake_server.access.keys import digest
from ionwake_server.adventures import catalogue
from ionwake_server.adventures.files import MEDIA_TYPE, clean_named, cleaned, contents_of, stored_pictures
from ionwake_server.adventures.loading import events_for, load
from ionwake_server.adventures.outline import cover_of, outline_of
from ionwake_server.errors import not_found
from ionwake_server.live.table import LiveTable
from ionwake_server.pictures.cleaning import MEDIA_TYPE as PICTURE_TYPE
from ionwake_server.rates import READS
from ionwake_server.web.requests import TABLE, answer, authenticate, bearer_digest, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.web.uploads import UPLOADS, in_background, read_upload
from ionwake_server.wire.adventures import AdventureChoice, AdventureCopy, AdventureLoaded, AdventureOutline


async def download(request: Request) -> Response:
    table = (await authenticate(request, gm_only=True)).table
    file, _ = await _written(request, table, await read_json(request, AdventureChoice))
    return Response(file, media_type=MEDIA_TYPE)


async def copy(request: Request) -> Response:
    source = (await authenticate(request, gm_only=True)).table
    choice = await read_json(request, AdventureCopy)
    held = digest(choice.key)
    try:
        target = (await services(request).tables.open(choice.to, held)).table
        is_hers = target.require(held).seat.audience == "gm"
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        is_hers = False
    if not is_hers:
        raise forbidden(
            "The other table is gone, or this is not its GM's key. Download the adventure instead."
        )
    _, contents = await _written(request, source, choice)
    return await _loaded(request, target, held, contents, with_characters=True)


async def _written(request: Request, table: LiveTable, choice: AdventureChoice) -> tuple[bytes, Contents]:
    """The file, and what it reads back as. One that would not load is refused while she can mend it."""
    throttle(request, UPLOADS)
    game = table.state.game
    adventure = await in_background(lambda: gather(game, choice.title, choice.scenes, choice.characters))
    pictures = await stored_pictures(services(request).tables.store, table.id, adventure)

    def write() -> tuple[bytes, Contents]:
        file = write_adventure(replace(adventure, summary=choice.summary), pictures).encode()
        contents = contents_of(file, EMPTY.game)
        events_for(EMPTY, contents.adventure, with_characters=True)
        return file, contents

    return await in_background(write)


async def outline(request: Request) -> Response:
    game = (await authenticate(request, gm_only=True)).state.game
    adventure, pictures = await _uploaded(request, game)
    cover = None
    if id := cover_of(adventure):
        cover = (
            f"data:{PICTURE_TYPE};base64,{base64.b64encode((await clean_named(pictures[id])).data).decode()}"
        )
    return answer(outline_of(game, adventure, cover))


async def load_file(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    contents = await _uploaded(request, state.game)
    return await _loaded(request, table, bearer_digest(request), contents, _wants_characters(request))


async def _uploaded(request: Request, game: Game) -> Contents:
    return await read_upload(request, limits.ADVENTURE_BYTES, lambda file: contents_of(file, game))


async def list_shipped(request: Request) -> Response:
    game = (await authenticate(request, gm_only=True)).state.game
    outlines: dict[str, AdventureOutline] = {}
    for id, (adventure, _) in (await in_background(catalogue.shipped)).items():
        cover = cover_of(adventure)
        outlines[id] = outline_of(game, adventure, cover and f"api/adventures/{id}/cover?v={cover}")
    return answer(outlines)


async def shipped_cover(request: Request) -> Response:
    throttle(request, READS)
    adventure, pictures = await _shipped(request)
    if not (cover := cover_of(adventure)):
        raise not_found("This adventure has no cover.")
    # Its address holds its hash.
    caching = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(pictures[cover].data, media_type=PICTURE_TYPE, headers=caching)


async def load_shipped(request: Request) -> Response:
    table = (await authenticate(request, gm_only=True)).table
    throttle(request, UPLOADS)
    contents = await _shipped(request)
    return await _loaded(request, table, bearer_digest(request), contents, _wants_characters(request))


async def _shipped(request: Request) -> Contents:
    return await in_background(lambda: catalogue.shipped_as(request.path_params["adventure"]))


def _wants_characters(request: Request) -> bool:
    return request.query_params.get("characters") != "none"


async def _loaded(
    request: Request, table: LiveTable, key_digest: str, contents: Contents, with_characters: bool
) -> Response:
    adventure, pictures = await cleaned(contents)
    store = services(request).tables.store
    seq = await load(store, table, key_digest, adventure, pictures, with_characters=with_characters)
    return answer(AdventureLoaded(seq))


ROUTES = [
    Route(f"{TABLE}/adventure", load_file, methods=["POST"]),
    Route(f"{TABLE}/adventure/outline", outline, methods=["POST"]),
    Route(f"{TABLE}/adventure/download", download, methods=["POST"]),
    Route(f"{TABLE}/adventure/copy", copy, methods=["POST"]),
    Route(f"{TABLE}/adventures", list_shipped),
    Route(f"{TABLE}/adventures/{{adventure}}", load_shipped, methods=["POST"]),
    Route("/api/adventures/{adventure}/cover", shipped_cover),
]
