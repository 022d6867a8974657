"""A stand-in for `cloudflared` and for Cloudflare's edge, on loopback. It follows their docs and source.

This file is also the program. Each run takes the next name under `tunnel.test`, serves it over TLS on the
edge's port, and behaves as the file `mode` says:

| ready | connected |
| unready | running, with no connection to the edge |
| offline, too_often | ends at once, as when Cloudflare cannot be reached or gives no more addresses |
| says TEXT | connected, and `/quicktunnel` answers TEXT |
"""

import argparse
import asyncio
import json
import os
import shlex
import signal
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

DOMAIN = "tunnel.test"
LAST_WORDS = {
    "offline": "failed to request quick Tunnel: dial tcp: lookup api.tunnel.test: no such host",
    "too_often": 'ERR Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"'
    "\nfailed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value",
}


class StandIn:
    """What a test holds. With `variables`, a server finds the stand-in before any other."""

    def __init__(self, folder, port):
        self.folder, self.port = Path(folder), port
        self.folder.mkdir(parents=True)
        self.variables = {"PATH": f"{self.folder}{os.pathsep}{os.environ['PATH']}"}
        self.behave("ready")
        (self.folder / "runs").touch()
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"]
        certificate = ["openssl", "req", "-x509", *key, "-subj", f"/CN=*.{DOMAIN}", "-out", "certificate.pem"]
        subprocess.run(certificate, cwd=self.folder, check=True, capture_output=True)

    def install(self):
        program = self.folder / "cloudflared"
        command = shlex.join([sys.executable, "-IS", __file__, str(self.folder), str(self.port)])
        program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        program.chmod(0o755)
        return self

    def behave(self, mode):
        (self.folder / "next").write_text(mode)
        (self.folder / "next").replace(self.folder / "mode")

    def runs(self):
        """The process id, arguments and environment of each run so far."""
        return [json.loads(line) for line in (self.folder / "runs").read_text("utf-8").splitlines()]

    def crash(self):
        os.kill(self.runs()[-1]["pid"], signal.SIGKILL)


def url_of_run(number):
    return f"https://{hostname_of_run(number)}"


def hostname_of_run(number):
    return f"monitored-poultry-favour-characteristic-{number}.{DOMAIN}"


class _Program:
    def __init__(self, folder, hostname, flags):
        self.folder, self.hostname, self.flags = folder, hostname, flags
        self.links = set()
        # The folder is its home too. The rules in a user's own file would take the place of --url.
        self.misled = not flags.config and any(folder.glob(".cloudflared/config.y*ml"))

    def mode(self):
        return (self.folder / "mode").read_text("utf-8")

    async def run(self, port):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.folder / "certificate.pem", self.folder / "key.pem")
        await asyncio.start_server(self.visit, "127.0.0.1", port, ssl=tls)
        await asyncio.start_server(self.report, *self.flags.metrics.split(":"))
        print(f"2026-01-01T00:00:00Z INF |  https://{self.hostname}  |", file=sys.stderr, flush=True)
        while True:
            await asyncio.sleep(0.05)
            if self.mode() == "unready":
                for link in self.links:
                    link.transport.abort()

    async def report(self, reader, writer):
        path, mode = (await reader.readuntil(b"\r\n\r\n")).split()[1], self.mode()
        if path == b"/ready":
            status = 503 if mode == "unready" else 200
            answer(writer, status, json.dumps({"status": status, "readyConnections": int(status == 200)}))
        elif path == b"/quicktunnel":
            answer(writer, 200, mode.partition("says ")[2] or json.dumps({"hostname": self.hostname}))
        else:
            answer(writer, 404, "")

    async def visit(self, reader, writer):
        self.links.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
            headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
            if headers["host"] != self.hostname or self.mode() == "unready":
                answer(writer, 530, "error code: 1033")
            elif self.misled:
                answer(writer, 404, "")
            else:
                await self.forward(first, headers, reader, writer)
        self.links.discard(writer)
        writer.close()

    async def forward(self, first, headers, reader, writer):
        visitor, origin = writer.get_extra_info("peername")[0], urlsplit(self.flags.url)
        headers["cf-connecting-ip"] = visitor
        headers["x-forwarded-for"] = ",".join(filter(None, [headers.get("x-forwarded-for"), visitor]))
        headers["x-forwarded-proto"] = "https"
        # One request to a link, so that each gets these headers.
        headers["connection"] = "Upgrade" if "upgrade" in headers else "close"
        from_origin, to_origin = await asyncio.open_connection(origin.hostname, origin.port)
        head = "\r\n".join([first, *(f"{name}: {value}" for name, value in headers.items()), "", ""])
        to_origin.write(head.encode("latin-1"))
        await asyncio.gather(pipe(reader, to_origin), pipe(from_origin, writer))


def answer(writer, status, body):
    head = f"HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {len(body.encode())}\r\n\r\n"
    writer.write(f"{head}{body}".encode())
    writer.close()


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


def main(folder, port, *arguments):
    parser = argparse.ArgumentParser("cloudflared", allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--config", type=lambda path: Path(path).read_text("utf-8"))
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--no-autoupdate", action="store_true")
    flags, runs = parser.parse_args(arguments), Path(folder, "runs")
    with runs.open("a", encoding="utf-8") as record:
        print(
            json.dumps({"pid": os.getpid(), "arguments": arguments, "environment": [*os.environ]}),
            file=record,
        )
    program = _Program(Path(folder), hostname_of_run(len(runs.read_text("utf-8").splitlines())), flags)
    if last_words := LAST_WORDS.get(program.mode()):
        sys.exit(last_words)
    # The real one stays for half a minute after this signal, if a socket is open.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    asyncio.run(program.run(int(port)))


if __name__ == "__main__":
    main(*sys.argv[1:])
