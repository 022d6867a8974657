"""Picture files, and the routes that take and give them."""

import io

import msgspec
from PIL import Image

from ionwake_server import limits
from ionwake_server.store.album import decode_uploads
from tests.support.client import request


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain(colour, size=(64, 48)):
    return saved(Image.new("RGB", size, colour))


def opened(data):
    return Image.open(io.BytesIO(data))


def try_upload(table, content, key=None):
    url = f"{table.url}/api/tables/{table.table}/pictures"
    return request("POST", url, key or table.token, content=content)


def upload(table, colour, key=None, size=(64, 48)):
    """The id of a new picture of one colour."""
    answer = try_upload(table, plain(colour, size), key)
    assert answer.status_code == 201, answer.text
    return answer.json()["picture"]


def fetched(table, id, key=None):
    """The picture's bytes, or None if this key cannot have it."""
    answer = table.get(f"pictures/{id}", key)
    assert answer.status_code in (200, 404), answer.text
    return answer.content if answer.status_code == 200 else None


def uploads_of(redis, table):
    return decode_uploads(redis.call("HGET", f"ionwake:{{{table.table}}}:album", "uploads"))


def fill(redis, table, spare=0):
    """Books the table's pictures as so large that together they leave only `spare` bytes."""
    uploads = uploads_of(redis, table)
    size = (limits.TABLE_PICTURE_BYTES - spare) // len(uploads)
    booked = msgspec.json.encode([msgspec.structs.replace(each, size=size) for each in uploads])
    redis.call("HSET", f"ionwake:{{{table.table}}}:album", "uploads", booked)
