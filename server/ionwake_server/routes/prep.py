"""Routes that read sheets, packs and draft cards, which store nothing, and the one that writes a pack."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.table_events import Content, content_key
from ionwake_projections.card_wording import card_view, effects_text
from ionwake_projections.viewing import shelf
from ionwake_projections.words import capital
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs import read_pack, without_defaults, write_pack
from ionwake_rules.refusal import invalid
from ionwake_rules.validation import CardMistake, check_card
from ionwake_server import limits
from ionwake_server.errors import too_large
from ionwake_server.rates import READS, Rate
from ionwake_server.routes.exchange import TABLE, admit, answer, body_chunks, read_body, read_json, throttle
from ionwake_server.sheets.document import SheetError
from ionwake_server.sheets.formats import read_sheets
from ionwake_server.wire.prep import CardPreview, Pack

SHEET_BYTES = 4 * limits.MB
PACK_BYTES = limits.MESSAGE_BYTES
UPLOADS = Rate("sheets and packs", per_second=2, burst=200)
# One thread, because each more would take its share of the interpreter from the live tables.
_READER = ThreadPoolExecutor(1, "sheets")


async def sheets(request: Request) -> Response:
    throttle(request, UPLOADS)
    # Large files wait for the reader on disk, so that many at once cannot fill the memory.
    with SpooledTemporaryFile(limits.BODY_BYTES) as file:
        async for chunk in body_chunks(request, SHEET_BYTES):
            file.write(chunk)
        file.seek(0)
        try:
            return answer(await asyncio.wrap_future(_READER.submit(lambda: read_sheets(file.read()))))
        except SheetError as error:
            raise invalid(str(error)) from None


async def upload_pack(request: Request) -> Response:
    throttle(request, UPLOADS)
    file = await read_body(request, PACK_BYTES)
    return answer(await asyncio.wrap_future(_READER.submit(_pack_in, file)))


async def download_pack(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    throttle(request, UPLOADS)
    game = visit.state.game
    content = SaveContent(shelf(game, Card), shelf(game, Enemy), shelf(game, Ship), shelf(game, Vehicle))
    text = await asyncio.wrap_future(_READER.submit(write_pack, content))
    return Response(text, media_type="application/toml")


async def preview_card(request: Request) -> Response:
    throttle(request, READS)
    card = await read_json(request, Card, 32 * limits.KB)
    return answer(_preview_of(card))


def _preview_of(card: Card) -> CardPreview:
    problem = None
    try:
        check_card(card)
    except CardMistake as mistake:
        problem = f"{capital(mistake.expected)}."
    lists = {"success": card.success, "failure": card.failure, "effects": card.effects}
    parts = {"great": card.great, "botch": card.botch, "resolve": card.resolve}
    lists |= {field: part.effects for field, part in parts.items() if part}
    words = {field: [effects_text((each,), card) for each in effects] for field, effects in lists.items()}
    return CardPreview(card_view(card), words, problem)


def _pack_in(file: bytes) -> Pack:
    try:
        content = read_pack(file.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise invalid("This file is not UTF-8 text. A content pack is TOML, saved as UTF-8.") from None
    entries: list[Content] = [*content.cards, *content.enemies, *content.ships, *content.vehicles]
    if not entries:
        raise invalid("This pack is empty: it has no [[cards]], [[enemies]], [[ships]] or [[vehicles]].")
    # The browser sends the command back in one message, which defaults would make several times larger.
    command = without_defaults(content)
    if len(msgspec.json.encode(command)) > limits.MESSAGE_BYTES - limits.KB:
        raise too_large("The pack", PACK_BYTES)
    return Pack(command, [content_key(entry) for entry in entries])


ROUTES = [
    Route("/api/sheets", sheets, methods=["POST"]),
    Route("/api/packs", upload_pack, methods=["POST"]),
    Route("/api/cards/preview", preview_card, methods=["POST"]),
    Route(f"{TABLE}/pack", download_pack),
]
