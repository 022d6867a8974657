"""Routes that take a picture, and hand it to those who have been shown it."""

import re
import tempfile

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import forbidden
from ionwake_server import limits, rates
from ionwake_server.errors import not_found
from ionwake_server.pictures.cleaning import FULL, MEDIA_TYPE, PORTRAIT, clean_picture
from ionwake_server.pictures.keeping import clear_past_pictures, keep_pictures, past_pictures
from ionwake_server.pictures.quota import share_used
from ionwake_server.pictures.shown import may_use
from ionwake_server.web.requests import TABLE, answer, authenticate, bearer_digest, body_chunks
from ionwake_server.web.services import services
from ionwake_server.wire.pictures import PastPictures, Uploaded

# An id's bytes never change, but whether they may be had depends on the key.
CACHING = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Authorization"}


async def upload(request: Request) -> Response:
    seat = (await authenticate(request)).seat
    if seat.audience == "spectator":
        raise forbidden("Spectators can only watch. Join with the table's code to play.")
    services(request).throttle.take(rates.UPLOADS, bearer_digest(request))
    # Uploads wait their turn on disk, not in memory.
    with tempfile.TemporaryFile() as file:
        async for chunk in body_chunks(request, limits.PICTURE_UPLOAD_BYTES):
            file.write(chunk)
        picture = await clean_picture(file, FULL if seat.audience == "gm" else PORTRAIT)
    # The key may have been revoked during a slow upload.
    table = (await authenticate(request)).table
    await keep_pictures(services(request).tables.store, table, [picture], seat.actor)
    return answer(Uploaded(picture.id), 201)


async def download(request: Request) -> Response:
    table, seat, state = await authenticate(request)
    id, store = request.path_params["picture"], services(request).tables.store
    allowed = re.fullmatch("[0-9a-f]{32}", id) and await may_use(store, table, seat, state, id)
    if allowed and (data := await store.picture(table.id, id)):
        return Response(data, media_type=MEDIA_TYPE, headers=CACHING)
    raise not_found("This table has no such picture.")


async def count_past(request: Request) -> Response:
    table = (await authenticate(request, gm_only=True)).table
    album = await services(request).tables.store.album(table.id)
    return answer(PastPictures(len(past_pictures(table, album)), share_used(album.uploads)))


async def clear_past(request: Request) -> Response:
    table = (await authenticate(request, gm_only=True)).table
    await clear_past_pictures(services(request).tables.store, table)
    return Response(status_code=204)


ROUTES = [
    Route(f"{TABLE}/pictures", upload, methods=["POST"]),
    Route(f"{TABLE}/pictures/{{picture}}", download),
    Route(f"{TABLE}/past-pictures", count_past),
    Route(f"{TABLE}/past-pictures", clear_past, methods=["DELETE"]),
]
