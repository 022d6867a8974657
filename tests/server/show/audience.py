"""A chase that waits for its obstacle, and what an audience sends."""

import json

from tests.server.tables import call, chase, play

CHOICES = ["stall", "geyser", "turbulence"]


def open_poll(gm):
    play(gm, chase()[:5])
    return gm.do("open_poll", obstacles=CHOICES)["encounter"]["poll"]["id"]


def send(client, type, **fields):
    client.socket.send(json.dumps({"type": type, **fields}))


def answer(client):
    while (message := client.receive())["type"] not in ("voted", "refused"):
        pass
    return message


def vote(client, voter, choice):
    """The choice that was counted, or the refusal's code."""
    send(client, "vote", voter=voter, choice=choice)
    answered = answer(client)
    return answered.get("choice") or answered["code"]


def settled(client, type):
    """Every message of that type that the socket has had by now."""
    send(client, "ping")
    while client.receive()["type"] != "pong":
        pass
    return [message for message in client.messages if message["type"] == type]


def set_up_show(table, **settings):
    answered = call(table, "PUT", "show", json=settings)
    assert answered.status_code == 200, answered.text
    return answered.json()
