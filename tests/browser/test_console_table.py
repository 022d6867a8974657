"""The GM decides who comes in, who watches, and what leaves the table."""

from playwright.sync_api import expect

from tests.browser.devices import HOST, button, taps
from tests.browser.playing import encounter, join_url, sit
from tests.browser.running import act, arrange, chase, console_url, crewed_table, dialog, seat, view
from tests.support.client import join, request


def copied(page, control):
    """What a Copy button puts on the clipboard, read back by pasting it."""
    control.click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    blank = page.context.new_page()
    blank.set_content("<textarea></textarea>")
    blank.get_by_role("textbox").press("Control+v")
    text = blank.get_by_role("textbox").input_value()
    blank.close()
    return text


def knock(table, code):
    return request("POST", f"{table.url}/api/join", json={"join_code": code, "name": "Ann"}).status_code


def test_a_seat_is_handed_over_in_two_taps_with_nothing_lost(server, laptop, phone):
    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": "narrow_pass"})
    dying = sit(phone(join_url(table)), "Kit")
    arrange(table, act("kit", skill="piloting")[0])
    dying.close()
    before = view(table)

    page = laptop(console_url(table))
    button(page, "More for Kit").click()
    button(dialog(page), "Hand over the seat").click()
    expect(dialog(page).get_by_role("img", name="QR code")).to_be_visible()
    assert taps(page) == 2

    borrowed = phone(f"{table.url}/#/join/{dialog(page).locator('.gm-code').inner_text()}")
    button(borrowed, "Join").tap()
    expect(button(borrowed, "Roll")).to_be_visible()
    assert view(table) == before
    button(borrowed, "Roll").tap()
    expect(seat(page, "Kit")).to_contain_text("Acted")
    expect(seat(page, "Kit").get_by_role("img", name="Connected", exact=True)).to_be_visible()
    assert encounter(table)["last_check"]["by"] == "kit"


def test_the_invitation_shows_the_code_and_the_table_can_be_locked_or_given_a_new_one(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table))
    button(page, "Invite").click()
    invite = page.get_by_role("dialog", name="Invite the players")
    expect(invite.locator(".gm-code")).to_have_text(table.join_code)
    expect(invite.locator(".gm-address")).to_have_text(f"{HOST}:{server.port}")
    assert invite.get_by_role("img", name="QR code").bounding_box()["width"] >= 300
    assert copied(page, button(invite, "Copy link")).endswith(f"/#/join/{table.join_code}")

    invite.get_by_label("Lock the table").click()
    expect(invite).to_contain_text("The table is locked")
    assert knock(table, table.join_code) != 201
    invite.get_by_label("Lock the table").click()
    button(invite, "New join code").click()
    button(dialog(page), "Change the code").click()
    expect(invite.locator(".gm-code")).not_to_have_text(table.join_code)
    code = invite.locator(".gm-code").inner_text()
    expect(page.locator(".gm-lobby .gm-code")).to_have_text(code)
    assert (knock(table, table.join_code), knock(table, code)) == (404, 201)


def test_players_are_renamed_given_characters_and_removed(server, laptop):
    table = crewed_table(server)
    sam = join(table, "Sam")
    page = laptop(console_url(table, "crew"))
    button(page, "Rename Sam").click()
    dialog(page).get_by_label("Name").fill("Samira")
    page.keyboard.press("Enter")
    page.get_by_label("Played by").first.select_option("Samira")
    expect(page.get_by_role("list", name="Players")).to_contain_text("SamiraKit")

    button(page, "Remove Samira").click()
    button(dialog(page), "Remove the player").click()
    expect(page.get_by_text("Nobody has joined yet")).to_be_visible()
    assert table.get("view", key=sam["token"]).status_code == 401
    assert view(table)["characters"]["kit"]["player"] is None


def test_her_own_link_opens_the_table_on_a_second_device(server, laptop):
    page = laptop(console_url(crewed_table(server, chase()), "crew"))
    button(page, "Open on another device").click()
    tablet = laptop(copied(page, button(dialog(page), "Copy my link")))
    expect(button(tablet, "Draw an obstacle")).to_be_visible()


def test_watch_links_are_copied_delayed_and_revoked(server, laptop):
    table = crewed_table(server, chase())
    page = laptop(console_url(table, "broadcast"))
    link = copied(page, button(page, "Copy the watch link"))
    television = laptop(link)
    expect(television.get_by_text("Wren").first).to_be_visible()
    television.close()
    page.get_by_role("button", name="Revoke", exact=True).click()
    button(dialog(page), "Revoke the link").click()
    expect(page.get_by_text("There is a new watch link.")).to_be_visible()
    assert table.get("view", key=table.watch_key).status_code == 401

    page.get_by_role("spinbutton", name="Delay in seconds").fill("90")
    button(page, "Make a delayed link").click()
    revoke = button(page, "Revoke the link that is 90 seconds behind")
    expect(revoke).to_be_visible()
    [delayed] = table.get("invite").json()["delayed"]
    assert delayed["delay"] == 90
    assert delayed["key"] in copied(page, page.get_by_role("button", name="Copy", exact=True))
    revoke.click()
    button(dialog(page), "Revoke the link").click()
    expect(revoke).to_have_count(0)
    assert table.get("view", key=delayed["key"]).status_code == 401


def test_the_export_button_saves_the_whole_log(server, laptop):
    table = crewed_table(server, chase())
    page = laptop(console_url(table, "broadcast"))
    with page.expect_download() as download:
        button(page, "Export the log").click()
    assert download.value.suggested_filename == "Friday.jsonl"
    assert download.value.path().read_bytes() == table.get("export").content
