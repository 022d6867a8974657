import asyncio
import socket
from collections import Counter

import uvicorn
from uvicorn.server import ServerState

from ionwake_server.app import UVICORN_OPTIONS
from ionwake_server.web.paced_http import REQUESTS_A_TURN


async def test_a_crowds_requests_begin_a_few_at_a_time_and_all_are_answered_whole():
    loop, turn, begun = asyncio.get_running_loop(), [0], Counter()

    async def echo(scope, receive, send):
        begun[turn[0]] += 1
        body = b""
        while (message := await receive())["more_body"]:
            body += message["body"]
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": body + message["body"]})

    config = uvicorn.Config(echo, log_config=None, **UVICORN_OPTIONS)
    config.load()
    links = []
    for _ in range(60):
        ours, theirs = socket.socketpair()
        await loop.connect_accepted_socket(
            lambda: config.http_protocol_class(config, ServerState(), {}), theirs
        )
        links.append(await asyncio.open_connection(sock=ours))
    for number, (_, writer) in enumerate(links):
        writer.write(b"POST / HTTP/1.0\r\nContent-Length: 4\r\n\r\n%02d" % number)
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    for _, writer in links:
        writer.write(b"ok")
    answers = asyncio.gather(*(reader.read() for reader, _ in links))
    while not answers.done():
        turn[0] += 1
        await asyncio.sleep(0)
    for _, writer in links:
        writer.close()
        await writer.wait_closed()
    assert [answer[-4:] for answer in answers.result()] == [b"%02dok" % number for number in range(60)]
    assert max(begun.values()) == REQUESTS_A_TURN
