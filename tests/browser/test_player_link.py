import re

from playwright.sync_api import expect

from tests.browser.devices import another_tab, assert_accessible, button
from tests.browser.playing import (
    CHASE,
    COMBAT,
    add_crew,
    cue,
    declare,
    encounter,
    enter,
    join_url,
    journal,
    log,
    play,
    roll,
    sit,
    take_role,
)
from tests.support.client import create_table, request
from tests.support.waiting import wait_for


def link(page):
    return page.locator(".app-link")


def at_the_helm(gm, page):
    gm.do("start_chase", **CHASE)
    take_role(page, "Pilot")
    return page


def test_a_phone_whose_traffic_is_swallowed_says_so_and_catches_up(
    server, crew_gm, phone, table, start_proxy, devices
):
    devices.expect_errors()
    proxy = start_proxy(server.port)
    kit = phone(proxy.url)
    kit.clock.install()
    kit.get_by_label("Join code").fill(table.join_code)
    button(kit, "Join").tap()
    at_the_helm(crew_gm, sit(kit, "Kit"))

    proxy.black_hole()
    crew_gm.do("present_obstacle", obstacle="geyser")
    # On the page's own clock, so that a loaded machine cannot stretch the ten seconds.
    kit.clock.run_for(10_000)
    assert "Reconnecting" in link(kit).inner_text()
    assert_accessible(kit)

    proxy.heal()
    declare(kit, "Geyser")
    expect(link(kit)).to_have_text("")


def test_a_tab_that_slept_shows_the_current_state_in_the_same_seat(crew_gm, seat):
    kit = at_the_helm(crew_gm, seat("Kit"))

    # As on a sleeping iPhone, the socket goes deaf but stays open, and no heartbeat runs.
    kit.evaluate(
        """async () => {
            const { send } = WebSocket.prototype;
            const socket = await new Promise((found) => {
                WebSocket.prototype.send = function () { found(this) };
            });
            WebSocket.prototype.send = send;
            socket.onmessage = null;
            for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
        }"""
    )
    crew_gm.do("present_obstacle", obstacle="geyser")
    expect(cue(kit)).to_have_text("Stand by Kit")

    kit.evaluate(
        """() => {
            const now = Date.now;
            Date.now = () => now() + 60_000;
            document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
        }"""
    )
    expect(cue(kit)).to_have_text("Your move Kit")
    expect(link(kit)).to_have_text("")


def test_a_roll_whose_answer_is_lost_counts_once_even_across_a_reload(
    server, table, crew_gm, seat, start_proxy, devices
):
    devices.expect_errors()
    proxy = start_proxy(server.port)
    kit, vex = at_the_helm(crew_gm, seat("Kit", proxy.url)), seat("Vex")
    crew_gm.do("present_obstacle", obstacle="geyser")
    declare(kit, "Geyser")
    before = len(log(table))

    proxy.black_hole(requests=False)
    roll(kit)
    check = wait_for(lambda: encounter(table)["last_check"], "the roll")
    proxy.heal()
    proxy.drop()
    kit.reload()

    for page in (kit, vex):
        expect(journal(page).first).to_contain_text(str(check["total"]))
    kit.wait_for_function("() => sessionStorage['ionwake.outbox'] === '[]'")
    assert len(log(table)) == before + 1
    expect(kit.locator(".toasts")).to_have_text("")


def test_a_roll_that_never_arrived_is_sent_again_after_a_reload(
    server, table, crew_gm, seat, start_proxy, devices
):
    devices.expect_errors()
    proxy = start_proxy(server.port)
    kit = at_the_helm(crew_gm, seat("Kit", proxy.url))
    crew_gm.do("present_obstacle", obstacle="geyser")
    declare(kit, "Geyser")

    proxy.black_hole()
    roll(kit, 13)
    kit.goto("about:blank")
    assert encounter(table)["last_check"] is None
    proxy.heal()
    proxy.drop()
    kit.go_back()
    expect(journal(kit).first).to_contain_text("53")
    assert encounter(table)["last_check"]["dice"] == [13]


def test_joining_on_a_slow_link_while_twenty_things_happen_ends_in_the_same_state(
    server, table, crew_gm, phone, start_proxy
):
    proxy = start_proxy(server.port)
    crew_gm.do("start_chase", **CHASE, rounds=12)
    kit = phone(join_url(table, proxy.url))
    kit.get_by_label("Your name").fill("Sam")
    proxy.delay(0.4)
    with kit.expect_websocket():
        button(kit, "Join").tap()
    for _ in range(10):
        crew_gm.do("present_obstacle", obstacle=None)
        crew_gm.do("pass")
        kit.wait_for_timeout(150)
    kit.get_by_text("Kit", exact=True).tap()

    rows = journal(kit)
    button(kit, "Show older").tap()
    entries = [entry for entry in log(table) if entry["lines"]]
    expect(rows.locator("p")).to_have_text([line for entry in reversed(entries) for line in entry["lines"]])
    expect(kit.locator(".play-stage")).to_contain_text(re.compile(r"11\D+12"))


def test_one_seat_in_three_tabs_rolls_once_and_spends_one_point(table, crew_gm, seat):
    vex = seat("Vex")
    tabs = [vex, another_tab(vex), another_tab(vex)]
    crew_gm.do("start_combat", **COMBAT)
    take_role(vex, "Science")
    crew_gm.do("choose_tactics", tactics=[])
    declare(vex, "Search Database")
    before = len(log(table))

    button(vex, "Roll").dblclick()
    spends = [button(tab, "Spend 1 Resolve").element_handle() for tab in tabs]
    assert len(log(table)) == before + 1

    # A handle still fires after its tab has heard of the first spend, as a tap in the same instant would.
    for spend in spends[:2]:
        spend.evaluate("button => button.click()")
    for tab in tabs:
        expect(button(tab, "Spend 1 Resolve")).to_have_count(0)
        tab.wait_for_function("() => sessionStorage['ionwake.outbox'] === '[]'")
    assert len(log(table)) == before + 2
    assert table.get("view").json()["view"]["characters"]["vex"]["resolve"] == 2


def test_a_move_made_while_redis_is_away_lands_when_it_is_back(start_server, start_redis, phone, devices):
    devices.expect_errors()
    redis = start_redis()
    table = create_table(start_server("--redis-url", redis.url).url)
    with table.connect() as gm:
        add_crew(gm)
        kit = at_the_helm(gm, sit(phone(join_url(table)), "Kit"))
        gm.do("present_obstacle", obstacle="geyser")
    declare(kit, "Geyser")
    redis.stop()
    roll(kit, 7)
    expect(link(kit)).to_contain_text("cannot reach its saved tables")
    redis.start()
    expect(journal(kit).first).to_contain_text("47")
    expect(link(kit)).to_have_text("")


def test_a_removed_player_is_told_and_can_join_again_with_the_same_code(table, crew_gm, seat):
    kit = seat("Kit")
    (player,) = table.get("view").json()["view"]["players"]
    crew_gm.do("remove_player", player=player)
    expect(kit.get_by_text("This key no longer opens the table")).to_be_visible()
    assert_accessible(kit)
    kit.goto(kit.url.split("#")[0] + f"#/join/{table.join_code}")
    enter(kit)


def test_a_hand_over_code_moves_the_seat_without_a_name(table, crew_gm, seat, phone):
    kit = at_the_helm(crew_gm, seat("Kit"))
    (player,) = table.get("view").json()["view"]["players"]
    answer = request("POST", f"{table.url}/api/tables/{table.table}/players/{player}/handover", table.token)
    borrowed = phone(f"{table.url}/#/join/{answer.json()['code']}")
    button(borrowed, "Join").tap()
    crew_gm.do("present_obstacle", obstacle="geyser")
    play(borrowed, "Geyser")
    expect(kit.get_by_text("This key no longer opens the table")).to_be_visible()
