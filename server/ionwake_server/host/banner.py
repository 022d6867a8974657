"""What a server prints as it starts."""

import io

import click
import segno

from ionwake_server.wire.reach import Reach


def banner(own_url: str, host_key: str, reach: Reach, storage: str) -> str:
    lines = ["Ionwake is running. Ctrl-C stops it.", f"  On this machine:  {own_url}"]
    lines += [f"  On your network:  {address.url}" for address in reach.addresses]
    if reach.public_url:
        lines.append(f"  On the internet:  {reach.public_url}")
    lines.append(f"  Host's page:      {own_url}#/host?key={host_key}")
    lines.append(f"  Tables are in:    {storage}")
    if for_phones := reach.public_url or reach.lan_url:
        code = io.StringIO()
        segno.make_qr(for_phones).terminal(code, compact=True, border=2)
        # Its own colours, or a light terminal would show it inverted.
        lines += [
            "",
            *(f"  {click.style(row, fg='bright_white', bg='black')}" for row in code.getvalue().splitlines()),
        ]
    return "\n".join(lines)
