"""An online group's evening, through a stand-in for cloudflared."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import BROWSER_FLAGS, assert_accessible, assert_finger_sized, button, lan
from tests.browser.playing import cue, join_url, play, sit
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, expect_logged
from tests.browser.showing import copied
from tests.support.client import join
from tests.support.cloudflared import DOMAIN, hostname_of_run, url_of_run
from tests.support.programs import chromium_path


@pytest.fixture
def browser(browser, stand_in):
    """One that finds the stand-in's names, and takes its certificate."""
    flags = [
        flag.replace("rules=", f"rules=MAP *.{DOMAIN} 127.0.0.1:{stand_in.port}, ") for flag in BROWSER_FLAGS
    ]
    launched = browser.browser_type.launch(
        executable_path=chromium_path(), args=[*flags, "--ignore-certificate-errors"]
    )
    yield launched
    launched.close()


def test_one_button_invites_a_group_who_get_their_seats_back_at_a_new_address(
    start_server, stand_in, devices, laptop, phone
):
    devices.expect_errors()
    server = start_server(**stand_in.variables)
    table = crewed_table(server)
    join(table, "Ann")
    gm = laptop(f"{server.url}/#/?host={server.host_key()}")
    expect(button(gm, "Create table")).to_be_visible()
    gm.goto(lan(console_url(table)))

    button(gm, "Invite over the internet").click()
    expect(dialog(gm).get_by_role("link", name="Cloudflare’s terms")).to_be_visible()
    assert stand_in.runs() == []
    assert_accessible(gm)
    button(gm, "Agree and get a link").click()
    link = copied(gm, "Copy the link")
    assert link == join_url(table, url_of_run(1))
    button(dialog(gm), "Close").click()
    expect(gm.locator(".gm-address")).to_contain_text(hostname_of_run(1))

    sam = phone(url_of_run(1))
    expect(button(sam, "Join")).to_be_visible()
    expect(button(sam, "Create table")).to_have_count(0)
    sam.goto(link)
    sit(sam, "Kit")
    arrange(table, chase(), {"type": "present_obstacle", "obstacle": "geyser"})
    play(sam, "Geyser")
    expect_logged(gm, "Kit rolls for Geyser")

    stand_in.behave("offline")
    stand_in.crash()
    expect(gm.get_by_role("region", name="The internet link is down")).to_be_visible()
    expect(sam.get_by_text("ask the GM for a new link")).to_be_visible()
    stand_in.behave("ready")
    news = gm.get_by_role("region", name="The internet link has changed")
    link = copied(gm, "Copy new link")
    assert link == join_url(table, url_of_run(len(stand_in.runs())))
    assert_accessible(gm)
    button(news, "Dismiss").click()

    sam.goto(link)
    ann, stranger = phone(link), phone(link)
    expect(button(sam, "That’s me").last).to_be_in_viewport()
    assert_accessible(sam)
    assert_finger_sized(sam)
    for page, name in [(sam, "Sam"), (ann, "Ann"), (stranger, "Ann")]:
        button(page.get_by_role("listitem").filter(has_text=name), "That’s me").tap()
    expect(button(gm, "Roll call: 3 waiting")).to_be_visible()
    button(gm, "Roll call: 3 waiting").click()
    expect(button(gm, "Let 1 in")).to_be_visible()
    dialog(gm).get_by_label(ann.locator(".home-request-mark").inner_text() + " Ann").check()
    assert_accessible(gm)
    button(gm, "Let 2 in").click()
    expect(cue(sam)).to_contain_text("Kit")
    expect(ann.get_by_role("heading", name="Who are you playing?")).to_be_visible()
    expect(button(stranger, "Back")).to_be_visible()

    gm.goto(lan(f"{server.url}/#/stream/{table.table}"))
    expect(gm.get_by_label("Overlay URL")).to_have_value(re.compile(f"^{lan(server.url)}/overlay"))
    gm.get_by_label("OBS is on another network").check()
    expect(gm.get_by_label("Overlay URL")).to_have_value(re.compile(f"^https://.*{DOMAIN}/overlay"))
    gm.go_back()

    button(gm.get_by_role("banner"), "Invite").click()
    button(gm, "On the internet").click()
    button(gm, "Turn off").click()
    expect(gm.locator(".gm-address")).to_have_text(lan(server.url).removeprefix("http://"))
    expect(gm.get_by_role("region", name="The internet link")).to_have_count(0)


def test_a_link_from_the_hosts_page_is_watched_there_and_on_the_console(start_server, stand_in, laptop):
    server = start_server(**stand_in.variables)
    table = crewed_table(server)
    host = laptop(f"{server.url}/#/host?key={server.host_key()}")
    button(host, "Invite over the internet").click()
    button(host, "Agree and get a link").click()
    assert copied(host, "Copy the link") == f"{url_of_run(1)}/"
    button(dialog(host), "Close").click()
    stand_in.crash()
    expect(host.get_by_role("alert")).to_contain_text("The internet link has changed")
    assert copied(host, "Copy new link") == f"{url_of_run(2)}/"
    assert_accessible(host)

    button(host, "Open as GM:").click()
    expect(host.get_by_role("region", name="The internet link has changed")).to_be_visible()
    assert copied(host, "Copy new link") == join_url(table, url_of_run(2))
    stand_in.behave("unready")
    expect(host.locator(".gm-address")).to_have_text(lan(server.url).removeprefix("http://"))
