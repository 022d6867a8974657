"""The host's page, and a table that is deleted under its players."""

import re

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, button, lan
from tests.browser.running import console_url, dialog
from tests.browser.showing import overlay_url
from tests.server.host_page.hosts import as_host, listed, try_sample
from tests.support.client import create_table, join
from tests.support.waiting import wait_for

NAME = 'Kit "Ace" O\'Hara <b>R&D</b> 🚀 سام'


def test_a_host_looks_after_her_server_without_a_terminal(start_server, devices, laptop, phone, tmp_path):
    devices.expect_errors()
    server = start_server("--no-rate-limit")
    table, sample = create_table(server.url, NAME), try_sample(server)
    for number in range(7):
        create_table(server.url, f"Night {number}")
    sam = phone(f"{server.url}/#/play/{table.table}?key={join(table, 'Zoë')['token']}")

    stranger = phone(f"{server.url}/")
    expect(button(stranger, "Create table")).to_be_visible()
    expect(stranger.get_by_role("link", name="Host’s page")).to_have_count(0)
    stranger.goto(lan(f"{server.url}/#/host?key=from-last-week"))
    expect(stranger.get_by_text("This key is from an earlier start")).to_be_visible()
    stranger.get_by_label("The link, or its key").fill(
        f"Host's page:  {server.url}/#/host?key={server.host_key()}"
    )
    button(stranger, "Open the host’s page").click()
    expect(stranger.get_by_text("In use by 1 player")).to_be_visible()
    assert_accessible(stranger)
    assert_finger_sized(stranger)
    stranger.close()

    host = laptop(f"{server.url}/#/?host={server.host_key()}")
    expect(host).to_have_url(re.compile("/#/$"))
    host.goto(lan(f"{server.url}/#/?host=from-last-week"))
    host.get_by_role("link", name="Host’s page").click()
    expect(host.get_by_text("listens only on this computer")).to_be_visible()
    with host.expect_download() as download:
        button(host, "Download a backup").click()
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)

    button(host, "Clear out old samples").click()
    expect(button(dialog(host), "Delete 0 samples")).to_be_disabled()
    dialog(host).get_by_label("Sample chase").check()
    button(dialog(host), "Delete 1 sample").click()
    expect(host.get_by_text("Deleted 1 sample.")).to_be_visible()
    assert sample.table not in listed(server)

    host.get_by_label("Search the tables").fill("zoe")
    expect(host.locator(".host-table h3")).to_have_text([NAME])
    button(host, "Open as GM:").click()
    expect(host.get_by_role("heading", level=1)).to_have_text(NAME)
    assert table.get("invite").is_success
    host.get_by_role("link", name="Host’s page").click()
    button(host, f"Delete {NAME}").click()
    expect(dialog(host)).to_contain_text(NAME)
    button(dialog(host), "Delete for good").click()
    expect(sam.get_by_text("This table has been deleted")).to_be_visible()
    sam.get_by_role("link", name="Keep my seat").click()
    expect(sam.locator(".home-tables")).to_contain_text("Deleted")

    host.get_by_label("Restore a backup").set_input_files(backup)
    expect(dialog(host).get_by_role("heading")).to_have_text("Added 2 tables")
    expect(dialog(host).get_by_role("listitem").filter(has_text=NAME)).to_contain_text("Restored")
    button(dialog(host), "Done").click()
    sam.locator(".home-tables a").click()
    expect(host.get_by_text("In use by 1 player")).to_be_visible()

    button(host, f"New link for the GM of {NAME}").click()
    button(dialog(host), "Make a new link").click()
    link = dialog(host).get_by_label("Link", exact=True).input_value()
    assert [table.get("invite", key).status_code for key in (link.partition("key=")[2], table.token)] == [
        200,
        401,
    ]
    host.keyboard.press("Escape")

    button(host, "Stop").click()
    expect(dialog(host)).to_contain_text("Zoë")
    button(dialog(host), "Stop Ionwake").click()
    expect(host.get_by_text("Ionwake has stopped")).to_be_visible()
    wait_for(lambda: server.process.poll() == 0, "the server to stop")


def test_a_gm_deletes_her_table_and_nobody_is_left_at_a_dead_end(
    server, table, crew_gm, seat, devices, laptop
):
    devices.expect_errors()
    crew_gm.do("start_sample", game="chase")
    kit, overlay, gm = seat("Kit"), laptop(overlay_url(table)), laptop(console_url(table, "crew"))
    expect(overlay.locator(".scene")).to_be_visible()
    expect(gm.get_by_role("link", name="Host’s page")).to_have_count(0)
    backup = as_host(server, "GET", "backup").content
    button(gm, "Delete this table").click()
    expect(dialog(gm)).to_contain_text("1 player is connected")
    with gm.expect_download() as download:
        button(dialog(gm), "Export the log").click()
    assert download.value.path().read_bytes() == table.get("export").content
    button(dialog(gm), "Delete for good").click()

    expect(gm.get_by_text("Deleted “Friday”.")).to_be_visible()
    expect(kit.get_by_text("Friday is no longer on this server")).to_be_visible()
    button(kit, "Take it off my list").click()
    for page in gm, kit:
        expect(button(page, "Create table")).to_be_visible()
        expect(page.get_by_text("Your tables")).to_have_count(0)
    expect(overlay.locator(".scene")).to_have_count(0)
    assert overlay.locator("body").inner_text() == ""
    as_host(server, "POST", "backup", content=backup).raise_for_status()
    expect(overlay.locator(".scene")).to_be_visible()
