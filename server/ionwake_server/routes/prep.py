"""Routes that read sheets, packs and draft cards, which add nothing to a log, and write a pack."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.story import Track
from ionwake_projections.fold import EMPTY
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.cards import card_view
from ionwake_projections.wording.effects import effects_text
from ionwake_projections.wording.names import names_in
from ionwake_projections.wording.words import capital
from ionwake_rules.cards.validation import CardMistake, check_card
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.parsing import TEXT_BYTES
from ionwake_rules.packs.pictures import with_pictures
from ionwake_rules.packs.write import write_pack
from ionwake_rules.refusal import invalid
from ionwake_server import limits
from ionwake_server.adventures.files import MEDIA_TYPE, cleaned, contents_of, stored_pictures
from ionwake_server.pack_upload import pack_for, pack_in
from ionwake_server.pictures.keeping import keep_pictures
from ionwake_server.rates import READS
from ionwake_server.sheets.document import SheetError
from ionwake_server.sheets.formats import read_sheets
from ionwake_server.web.requests import TABLE, answer, authenticate, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.web.uploads import UPLOADS, in_background, read_upload
from ionwake_server.wire.prep import CardPreview, Pack, SceneCards

SHEET_BYTES = 4 * limits.MB


async def sheets(request: Request) -> Response:
    try:
        return answer(await read_upload(request, SHEET_BYTES, read_sheets))
    except SheetError as error:
        raise invalid(str(error)) from None


async def upload_pack(request: Request) -> Response:
    """With no table to keep them, its pictures are left out."""
    contents = await read_upload(request, TEXT_BYTES, lambda file: contents_of(file, EMPTY.game))
    pack = await _fitted(request, EMPTY.game, with_pictures(pack_in(contents.adventure), {}))
    if contents.pictures:
        pack.notes.append("It comes without its pictures. Upload it at a table to keep them.")
    return answer(pack)


async def upload_pack_for_table(request: Request) -> Response:
    game = (await authenticate(request, gm_only=True)).state.game
    contents = await read_upload(request, limits.ADVENTURE_BYTES, lambda file: contents_of(file, game))
    pack_in(contents.adventure)
    adventure, pictures = await cleaned(contents)
    pack = await _fitted(request, game, adventure.content)
    table = (await authenticate(request, gm_only=True)).table
    await keep_pictures(services(request).tables.store, table, pictures)
    return answer(pack)


async def _fitted(request: Request, game: Game, content: SaveContent) -> Pack:
    replacing = request.query_params.get("clashes") == "replace"
    return await in_background(lambda: pack_for(game, content, replacing=replacing))


async def download_pack(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    throttle(request, UPLOADS)
    game = caller.state.game
    content = SaveContent(
        library_items(game, Card),
        library_items(game, Enemy),
        library_items(game, Ship),
        library_items(game, Vehicle),
    )
    pictures = await stored_pictures(services(request).tables.store, caller.table.id, content)
    return Response(await in_background(lambda: write_pack(content, pictures)), media_type=MEDIA_TYPE)


async def preview_card(request: Request) -> Response:
    return await _read_card(request, EMPTY.game)


async def preview_card_for_table(request: Request) -> Response:
    return await _read_card(request, (await authenticate(request, gm_only=True)).state.game)


async def _read_card(request: Request, game: Game) -> Response:
    throttle(request, READS)
    card = await read_json(request, Card, 32 * limits.KB)
    return answer(_preview_of(card, library_items(game, Card)))


async def preview_scene_cards(request: Request) -> Response:
    game = (await authenticate(request, gm_only=True)).state.game
    throttle(request, READS)
    scene = await read_json(request, SceneCards)
    among: tuple[Card | Track, ...] = (*library_items(game, Card), *scene.cards, *scene.tracks)
    return answer([_preview_of(card, among) for card in scene.cards])


def _preview_of(card: Card, among: tuple[Card | Track, ...]) -> CardPreview:
    problem = None
    try:
        check_card(card)
    except CardMistake as mistake:
        problem = f"{capital(mistake.expected)}."
    lists = {"success": card.success, "failure": card.failure, "effects": card.effects}
    parts = {"great": card.great, "botch": card.botch, "resolve": card.resolve}
    lists |= {field: part.effects for field, part in parts.items() if part}
    names = names_in(card, among)
    words = {
        field: [effects_text((each,), card, names) for each in effects] for field, effects in lists.items()
    }
    return CardPreview(card_view(card, among=among), words, problem)


ROUTES = [
    Route("/api/sheets", sheets, methods=["POST"]),
    Route("/api/packs", upload_pack, methods=["POST"]),
    Route("/api/cards/preview", preview_card, methods=["POST"]),
    Route(f"{TABLE}/cards/preview", preview_card_for_table, methods=["POST"]),
    Route(f"{TABLE}/cards/previews", preview_scene_cards, methods=["POST"]),
    Route(f"{TABLE}/pack", download_pack),
    Route(f"{TABLE}/pack", upload_pack_for_table, methods=["POST"]),
]
