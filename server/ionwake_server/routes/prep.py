"""Routes that read sheets, packs and draft cards, which store nothing, and the one that writes a pack."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_projections.fold import EMPTY
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.cards import card_view, effects_text, names_in
from ionwake_projections.wording.words import capital
from ionwake_rules.cards.validation import CardMistake, check_card
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.write import write_pack
from ionwake_rules.refusal import invalid
from ionwake_server import limits
from ionwake_server.pack_upload import pack_for
from ionwake_server.rates import READS, Rate
from ionwake_server.sheets.document import SheetError
from ionwake_server.sheets.formats import read_sheets
from ionwake_server.web.requests import TABLE, answer, authenticate, body_chunks, read_json, throttle
from ionwake_server.wire.prep import CardPreview

SHEET_BYTES = 4 * limits.MB
PACK_BYTES = 4 * limits.MB
"""Room for the download of a full library."""
UPLOADS = Rate("sheets and packs", per_second=2, burst=200)
# One thread, because each more would take its share of the interpreter from the live tables.
_READER = ThreadPoolExecutor(1, "sheets")


async def sheets(request: Request) -> Response:
    try:
        return await _read_upload(request, SHEET_BYTES, read_sheets)
    except SheetError as error:
        raise invalid(str(error)) from None


async def upload_pack(request: Request) -> Response:
    return await _read_pack(request, EMPTY.game)


async def upload_pack_for_table(request: Request) -> Response:
    return await _read_pack(request, (await authenticate(request, gm_only=True)).state.game)


async def _read_pack(request: Request, game: Game) -> Response:
    replacing = request.query_params.get("clashes") == "replace"
    return await _read_upload(request, PACK_BYTES, lambda file: pack_for(game, file, replacing=replacing))


async def _read_upload(request: Request, limit: int, read: Callable[[bytes], object]) -> Response:
    throttle(request, UPLOADS)
    # Large files wait for the reader on disk, so that many at once cannot fill the memory.
    with SpooledTemporaryFile(limits.BODY_BYTES) as file:
        async for chunk in body_chunks(request, limit):
            file.write(chunk)
        file.seek(0)
        return answer(await asyncio.wrap_future(_READER.submit(lambda: read(file.read()))))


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
    text = await asyncio.wrap_future(_READER.submit(write_pack, content))
    return Response(text, media_type="application/toml")


async def preview_card(request: Request) -> Response:
    return await _read_card(request, EMPTY.game)


async def preview_card_for_table(request: Request) -> Response:
    return await _read_card(request, (await authenticate(request, gm_only=True)).state.game)


async def _read_card(request: Request, game: Game) -> Response:
    throttle(request, READS)
    card = await read_json(request, Card, 32 * limits.KB)
    return answer(_preview_of(card, library_items(game, Card)))


def _preview_of(card: Card, library: tuple[Card, ...]) -> CardPreview:
    problem = None
    try:
        check_card(card)
    except CardMistake as mistake:
        problem = f"{capital(mistake.expected)}."
    lists = {"success": card.success, "failure": card.failure, "effects": card.effects}
    parts = {"great": card.great, "botch": card.botch, "resolve": card.resolve}
    lists |= {field: part.effects for field, part in parts.items() if part}
    names = names_in(card, library)
    words = {
        field: [effects_text((each,), card, names) for each in effects] for field, effects in lists.items()
    }
    return CardPreview(card_view(card, among=library), words, problem)


ROUTES = [
    Route("/api/sheets", sheets, methods=["POST"]),
    Route("/api/packs", upload_pack, methods=["POST"]),
    Route("/api/cards/preview", preview_card, methods=["POST"]),
    Route(f"{TABLE}/cards/preview", preview_card_for_table, methods=["POST"]),
    Route(f"{TABLE}/pack", download_pack),
    Route(f"{TABLE}/pack", upload_pack_for_table, methods=["POST"]),
]
