import html
import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_fits, button, lan
from tests.browser.running import arrange, chase, crewed_table
from tests.browser.showing import (
    FIRST_ROUND,
    LABELS,
    NAMES,
    WIN,
    awkward_crew,
    copied,
    download_replay,
    drawn,
    expect_moment,
    history_url,
    last_scene,
    open_share,
)
from tests.support.client import join

MARKER = "Zarquon"
DESTINATIONS = ("Discord", "Virtual tabletop", "Plain text")
INVISIBLE = re.compile("[\u200b\u2068\u2069]")


def test_the_one_file_replay_runs_with_the_server_stopped(start_server, laptop, tmp_path):
    server = start_server()
    table = crewed_table(server, chase(title="Dock run"), *FIRST_ROUND, WIN)
    scene = last_scene(table)
    page = laptop(history_url(table, scene))
    page.get_by_label("Moment", exact=True).fill("5")
    expect_moment(page, scene + 5)
    online = drawn(page)
    open_share(page)
    file = download_replay(page, tmp_path)
    page.close()
    server.stop()

    offline = laptop("about:blank", offline=True)
    offline.goto(file.as_uri())
    offline.get_by_label("Moment", exact=True).fill("5")

    expect_moment(offline, scene + 5)
    assert drawn(offline) == online
    expect(offline).to_have_url(re.compile(f"at={scene + 5}$"))
    offline.reload()
    expect_moment(offline, scene + 5)
    button(offline, "Play").click()
    expect(offline.locator(".stage .outcome")).to_contain_text("Success")
    expect(offline.locator(".recap")).to_contain_text("Covering Fire a total of 57")
    expect(offline).to_have_title("Dock run")
    assert_accessible(offline)


def table_with_secrets(server):
    """The marker is in the GM's notes, and in an obstacle that was planned but never shown."""
    card = {"id": "trap", "name": MARKER, "game": "chase", "kind": "obstacle", "text": MARKER}
    setup = chase(notes=MARKER, course=["debris_cloud", "trap"], options=["secret_numbers"])
    undone = [{"type": "present_obstacle", "obstacle": "geyser"}, {"type": "undo"}]
    table = crewed_table(server, {"type": "save_content", "cards": [card]}, setup, *FIRST_ROUND, *undone, WIN)
    assert MARKER in table.get(f"scenes/{last_scene(table)}/frames").text
    return table


@pytest.mark.parametrize("audience", ["player", "spectator"])
def test_a_replay_and_its_recap_are_never_sent_the_marker(server, laptop, audience):
    table = table_with_secrets(server)
    scene = last_scene(table)
    arrange(table, {"type": "reveal_secrets", "scene": scene})
    key = join(table, "Sam")["token"] if audience == "player" else table.watch_key
    page = laptop("about:blank")
    answers, frames = [], []
    page.on("requestfinished", lambda sent: answers.append(sent.response()) if "/api/" in sent.url else None)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))

    page.goto(lan(history_url(table, scene, key)))
    expect(page.locator(".recap")).to_contain_text("expected")
    open_share(page)

    received = "".join([*frames, *(answer.text() for answer in answers)])
    assert {"frames", "recap"} <= {urlsplit(answer.url).path.rpartition("/")[2] for answer in answers}
    assert "Debris Cloud" in received
    assert MARKER not in received


def test_what_the_gm_shares_holds_no_secret_and_no_key(server, laptop, tmp_path):
    table = table_with_secrets(server)
    page = laptop(history_url(table, last_scene(table), table.token))
    expect(page.locator(".recap")).to_contain_text("expected")

    open_share(page)
    texts = []
    for destination in DESTINATIONS:
        button(page, destination).click()
        texts.append(copied(page, "Copy the recap"))
    file = download_replay(page, tmp_path).read_text()

    text = "\n".join(texts)
    assert text.count("Oma: made 1 of 1.") == len(DESTINATIONS)
    assert not re.search("%|XP|expected", text)
    for secret in (MARKER, table.token, table.watch_key, table.join_code):
        assert secret not in text + file
    bundle = re.search('<script id="bundle"[^>]*>(.*?)</script>', file)[1]
    assert set(re.findall(r'"(?:dc|cr|chance|xp)":([^,}]+)', bundle)) == {"null"}


def test_awkward_names_stay_text_in_the_recap_and_every_export(table, phone, tmp_path):
    arrange(
        table, *awkward_crew(), chase(title=NAMES[6], ship={"name": NAMES[5], "size": "small"}, roles={}), WIN
    )
    page = phone(history_url(table, last_scene(table)))
    expect(page.locator(".recap h3")).to_have_text(LABELS)
    assert_fits(page)

    open_share(page)
    pasted = {}
    for destination in DESTINATIONS:
        button(page, destination).click()
        lines = page.get_by_label("Recap", exact=True).input_value().splitlines()
        pasted[destination] = [line[2:].removesuffix(": no rolls.") for line in lines if line[0] == "•"]
    assert_fits(page)

    def shown(destination, unescape):
        return [INVISIBLE.sub("", unescape(name)) for name in pasted[destination]]

    assert shown("Plain text", str) == LABELS
    assert shown("Virtual tabletop", html.unescape) == LABELS
    assert shown("Discord", lambda name: re.sub(r"\\(.)", r"\1", name)) == LABELS
    assert not re.search(r"(?<!\\)[*<\[]|@everyone", " ".join(pasted["Discord"]))
    assert not re.search(r"[*<]|\[\[|\]\(", " ".join(pasted["Virtual tabletop"]))

    page.goto(download_replay(page, tmp_path).as_uri())
    expect(page.locator(".recap h3")).to_have_text(LABELS)
    expect(page.get_by_role("heading", level=1)).to_have_text(NAMES[6])
    assert_fits(page)

    entries = [json.loads(line) for line in table.get("export").text.split("\n")[1:-1]]
    events = [event for entry in entries for event in entry["events"]]
    assert [event["character"]["name"] for event in events if event["type"] == "character_saved"] == NAMES
