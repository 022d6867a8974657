"""Polls and reactions, as the GM, the audience, a player and a stream see them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.devices import another_tab, assert_accessible, assert_finger_sized, button, lan, tap_twice
from tests.browser.fields import crews_race
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, next_step, view, visit
from tests.browser.showing import (
    SMALL_STREAM,
    SMALLEST_TEXT,
    WIN,
    copied,
    history_url,
    last_scene,
    overlay_url,
    painted,
    watch_url,
)
from tests.server.tables import call, delayed_key, next_of

OPEN = {"type": "open_poll", "obstacles": ["stall", "geyser", "debris_cloud"]}
CLOSE = {"type": "close_poll"}
SHARE_OF_AN_ADDRESS = 50


def vote(table, *choices, first=0):
    with table.connect(table.watch_key) as crowd:
        for voter, choice in enumerate(choices, first):
            crowd.socket.send(json.dumps({"type": "vote", "voter": f"{voter}", "choice": choice}))
            next_of(crowd, "voted")


def poll(page):
    return page.get_by_role("region", name="The audience's poll")


def expect_counted(page, name):
    expect(poll(page).get_by_role("button", pressed=True)).to_contain_text(name)


def test_the_gm_asks_about_the_planned_obstacle_and_others_and_presents_the_winner_as_hard(server, laptop):
    table = crewed_table(server, chase(course=["stall"]))
    gm = laptop(console_url(table))
    button(gm, "Ask the audience").click()
    ready = dialog(gm).get_by_role("button", pressed=True)
    expect(ready).to_have_text([re.compile("^Stall"), *[re.compile("^(?!.*Nobody can attempt)")] * 2])
    ready.last.click()
    ready.last.click()
    expect(button(gm, "Open the poll")).to_be_disabled()
    button(dialog(gm), "Geyser").click()
    assert_accessible(gm)
    tap_twice(button(gm, "Open the poll"))

    expect(gm.locator(".gm-next")).to_contain_text("Stall would win now, as it is listed first.")
    button(gm, "Watch link").click()
    assert copied(gm, "Copy the watch link") == lan(watch_url(table))
    button(dialog(gm), "Close").click()
    vote(table, "geyser", "geyser", "stall")
    expect(gm.get_by_role("list", name="Votes")).to_have_text("Stall 1 voteGeyser 2 votes")
    expect(gm.locator(".gm-next")).to_contain_text("Geyser would win now.")
    assert_accessible(gm)
    gm.get_by_label("Hard").check()
    next_step(gm, "Close the poll")

    expect(gm.locator(".playing-card")).to_contain_text("Hard obstacle Geyser")


def test_a_cancelled_poll_gives_several_crews_the_usual_step_back(server, laptop):
    table = crewed_table(server, *crews_race())
    gm = laptop(console_url(table))
    button(gm, "Ask the audience").click()
    button(gm, "Open the poll").click()

    next_step(gm, "Cancel the poll")

    expect(button(gm, "Draw an obstacle")).to_be_visible()
    assert view(table)["encounter"]["poll"] is None


def test_a_browser_is_one_voter_across_tabs_a_reload_and_an_undo(server, phone):
    table = crewed_table(server, chase(), OPEN)
    page = phone(watch_url(table))
    button(page, "Stall").tap()
    expect_counted(page, "Stall")
    assert_accessible(page)
    assert_finger_sized(page)

    tab = another_tab(page)
    expect_counted(tab, "Stall")
    button(tab, "Geyser").tap()
    expect_counted(page, "Geyser")
    page.reload()
    expect_counted(page, "Geyser")
    assert arrange(table, CLOSE)["encounter"]["poll"]["votes"] == {"stall": 0, "geyser": 1, "debris_cloud": 0}
    expect(poll(page)).to_contain_text("Your choice won.")

    arrange(table, {"type": "undo"})
    expect(poll(page)).to_contain_text("Your vote is counted.")
    expect(button(page, "Geyser")).to_contain_text("1 vote")


def test_a_vote_that_the_network_lost_is_not_shown_as_counted_and_is_sent_again(
    server, phone, start_proxy, devices
):
    devices.expect_errors()
    table, proxy = crewed_table(server, chase(), OPEN), start_proxy(server.port)
    page = phone(watch_url(table).replace(table.url, proxy.url))
    expect(poll(page)).to_be_visible()

    proxy.black_hole()
    button(page, "Geyser").tap()
    expect(button(page, "Geyser")).to_contain_text("Sending")
    expect(poll(page).get_by_role("button", pressed=True)).to_have_count(0)
    proxy.drop()
    proxy.heal()

    expect_counted(page, "Geyser")


def test_a_voter_past_an_addresss_share_is_told_that_the_vote_does_not_count(start_server, phone):
    table = crewed_table(start_server(), chase(), OPEN)
    for first in range(0, SHARE_OF_AN_ADDRESS, 10):
        vote(table, *["stall"] * 10, first=first)
    page = phone(watch_url(table))

    button(page, "Geyser").tap()

    expect(poll(page).get_by_role("status")).to_contain_text(re.compile("Not counted.*your network"))
    expect(poll(page).get_by_role("button", pressed=True)).to_have_count(0)


def test_a_delayed_link_sees_the_choices_and_why_it_cannot_vote(server, phone):
    table = crewed_table(server, chase(), OPEN)

    page = phone(watch_url(table, delayed_key(table, 1)))

    expect(poll(page)).to_contain_text("1 second behind, so it cannot vote")
    expect(poll(page).get_by_role("button", disabled=True)).to_have_count(3)
    expect(page.get_by_role("group", name="React")).to_have_count(0)


def test_a_player_sees_the_tally_and_their_move_puts_the_reactions_away(seat, table):
    kit = seat("Kit")
    arrange(table, chase(), OPEN)
    vote(table, "geyser")
    expect(poll(kit)).to_contain_text(re.compile("The audience is choosing.*Geyser 1 vote"))
    button(kit, "Reactions").tap()
    button(kit, "Doom").tap()
    expect(button(kit, "Doom")).to_have_text("1")
    assert_accessible(kit)

    arrange(table, CLOSE)

    expect(kit.get_by_role("group", name="React")).to_have_count(0)
    expect(poll(kit)).to_have_count(0)


def test_reactions_reach_only_an_overlay_that_asks_and_stop_when_the_gm_says(server, phone, laptop):
    table = crewed_table(server, chase())
    saved, asking = laptop(overlay_url(table)), laptop(overlay_url(table, reactions="on"))
    for source in (saved, asking):
        expect(source.locator(".scene")).to_be_visible()
    page = phone(watch_url(table))

    button(page, "Love").tap()

    expect(asking.locator("[data-heard=love]")).to_be_visible()
    expect(saved.locator(".reactions")).to_have_count(0)
    gm = laptop(console_url(table))
    visit(gm, "Broadcast")
    gm.get_by_label("Reactions").click()
    expect(page.get_by_role("group", name="React")).to_have_count(0)


def test_the_poll_widget_is_on_air_only_for_a_poll_and_has_a_code_only_while_the_gm_allows(server, devices):
    table = crewed_table(server, chase(), OPEN)
    source = devices.open("about:blank", viewport=SMALL_STREAM)
    source.clock.install()
    source.goto(lan(overlay_url(table, layout="poll")))
    vote(table, "geyser")
    expect(source.locator(".poll-head")).to_contain_text("1 vote")
    assert source.evaluate(SMALLEST_TEXT) >= 20
    code = source.get_by_role("img", name="QR code")
    expect(code).to_have_count(0)

    with source.expect_request("**/api/qr") as asked:
        call(table, "PUT", "show", json={"watch_code": True})
    assert asked.value.post_data_json == {"text": lan(watch_url(table))}
    expect(code).to_be_in_viewport(ratio=1)

    arrange(table, CLOSE)
    expect(source.locator("[data-won]")).to_contain_text("Geyser")
    expect(code).to_have_count(0)
    source.clock.run_for(9000)
    expect(source.locator(".overlay")).to_have_count(0)
    assert painted(source) is None


def test_a_replay_shows_a_polls_result_and_offers_no_vote(server, laptop):
    table = crewed_table(server, chase(), OPEN)
    vote(table, "geyser", "stall")
    arrange(table, CLOSE, WIN)
    page = laptop(history_url(table, last_scene(table)))

    page.get_by_role("slider", name="Moment").press("End")
    page.get_by_role("slider", name="Moment").press("ArrowLeft")

    expect(poll(page)).to_contain_text(re.compile("The audience chose 2 votes.*A tie goes to"))
    expect(poll(page).get_by_role("button")).to_have_count(0)


def test_a_watching_phone_loads_under_150_kb_up_to_its_vote(server, phone):
    table = crewed_table(server, chase(), OPEN | {"obstacles": [*OPEN["obstacles"], "turbulence"]})
    page, requests = phone("about:blank"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(lan(watch_url(table)))
    button(page, "Geyser").tap()
    expect_counted(page, "Geyser")
    page.wait_for_load_state("networkidle")

    fetched = [request.sizes() for request in requests if request.resource_type != "font"]
    size = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in fetched)
    print(f"watch: {size / 1000:.1f} kB")
    assert 30_000 < size < 150_000
