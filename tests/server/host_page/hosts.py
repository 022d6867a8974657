"""Asking as the host's page does."""

from ionwake_projections.games import name_of_game
from tests.support.client import create_table, request

SET_UPS = {"two workers": ("--store", "redis", "--workers", "2"), "sqlite": ("--store", "sqlite")}


def as_host(server, method, route, **details):
    headers = {"Ionwake-Host-Key": server.host_key()} | details.pop("headers", {})
    return request(method, f"{server.url}/api/host/{route}", headers=headers, **details)


def listed(server):
    return {each["table"]: each for each in as_host(server, "GET", "tables").json()["tables"]}


def try_sample(server, game="chase", *commands):
    """As the first screen makes one."""
    table = create_table(server.url, f"Sample {name_of_game(game)}")
    with table.connect() as gm:
        for command in ({"type": "start_sample", "game": game}, *commands):
            gm.do(**command)
    return table
