"""Downloading and restoring a backup. Either way it waits in a temporary file that has no name."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from ionwake_rules.refusal import illegal, invalid
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal, too_large
from ionwake_server.host.backup import Backup, write_archive
from ionwake_server.host.failure import Failure
from ionwake_server.lifecycle.create import create_from_export
from ionwake_server.lifecycle.import_check import ZIP_START
from ionwake_server.lifecycle.summaries import Summaries
from ionwake_server.routes.host.desk import HostDesk, host_desk
from ionwake_server.store.backups import BackupStore
from ionwake_server.web.requests import answer, body_chunks, intent_of
from ionwake_server.web.services import services
from ionwake_server.wire.host import Restoration, RestoredTable

CHUNK_BYTES = 256 * limits.KB
EXPORT_MARK = b'"ionwake_export"'


async def download(request: Request) -> Response:
    desk = host_desk(request)
    await _refuse_damaged(desk)
    with _in_plain_words(), desk.backup_turn(), ExitStack() as until_sent:
        file = until_sent.enter_context(tempfile.TemporaryFile())
        await desk.with_store(lambda store: write_archive(store, file))
        size, cleanup = file.tell(), until_sent.pop_all()

    async def send() -> AsyncIterator[bytes]:
        with cleanup:
            async for chunk in _chunks(file):
                yield chunk

    headers = {
        "Content-Length": str(size),
        "Content-Disposition": 'attachment; filename="ionwake-backup.zip"',
    }
    return StreamingResponse(send(), media_type="application/zip", headers=headers)


async def restore(request: Request) -> Response:
    desk = host_desk(request)
    with _in_plain_words(), desk.backup_turn(), tempfile.TemporaryFile() as file:
        async for chunk in body_chunks(request, limits.BACKUP_BYTES):
            await asyncio.to_thread(file.write, chunk)
        if _is_export(file):
            return answer(Restoration([await _import(request, file)]))
        return answer(Restoration(await desk.with_store(lambda store: _restore(file, store))))


def _restore(file: IO[bytes], store: BackupStore) -> list[RestoredTable]:
    return [
        RestoredTable(each.table, "restored" if each.present is None else "kept", each.length, each.lost_code)
        for each in Backup(file).restore(store)
    ]


def _is_export(file: IO[bytes]) -> bool:
    """To a GM, the export of her table is its backup."""
    file.seek(0)
    start = file.read(256)
    return not start.startswith(ZIP_START) and EXPORT_MARK in start


async def _import(request: Request, file: IO[bytes]) -> RestoredTable:
    if file.seek(0, 2) > limits.IMPORT_BYTES:
        raise too_large("This export", limits.IMPORT_BYTES)
    tables = services(request).tables
    made = await create_from_export(tables.store, _chunks(file), intent_of(request))
    return RestoredTable(made.table, "imported", (await tables.open(made.table)).table.state.seq)


async def _refuse_damaged(desk: HostDesk) -> None:
    for table in await desk.summarise(Summaries.of_all):
        if table.fault == "damaged":
            raise illegal(
                f"“{table.name or table.table}” is damaged, so no backup was written. "
                "Delete it, and restore it from an earlier backup."
            )


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    file.seek(0)
    while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
        yield chunk


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise invalid(failure.message) from None
    except OSError as error:
        message = f"The server could not hold the backup in its temporary folder: {error.strerror}."
        raise HttpRefusal(507, "limit", message) from None


ROUTES = [Route("/api/host/backup", download), Route("/api/host/backup", restore, methods=["POST"])]
