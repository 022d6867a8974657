"""A picture's way from a file to every screen, and into a replay that needs no server."""

import base64

from playwright.sync_api import expect

from ionwake_server import limits
from tests.browser.devices import assert_accessible, assert_finger_sized, button, lan
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, view
from tests.browser.showing import WIN, download_replay, history_url, last_scene, open_share, overlay_url
from tests.support.pictures import fetched, fill, plain, upload

DELIVER = """(target, [way, bytes]) => {
    const held = new DataTransfer();
    held.items.add(new File([new Uint8Array(bytes)], 'file'));
    const options = {bubbles: true, cancelable: true, dataTransfer: held, clipboardData: held};
    target.dispatchEvent(way === 'drop' ? new DragEvent(way, options) : new ClipboardEvent(way, options));
}"""


def deliver(target, way, content):
    """A drop or a paste of a file: its bytes, or so many zeros."""
    target.evaluate(DELIVER, [way, content if isinstance(content, int) else list(content)])


def pick(field, content):
    field.set_input_files({"name": "photo.png", "mimeType": "image/png", "buffer": content})


def expect_picture(page, width):
    """Each test's pictures differ in their widths."""
    page.wait_for_function("width => [...document.images].some(img => img.naturalWidth === width)", arg=width)


def test_the_gm_drops_or_pastes_a_picture_and_every_screen_gets_it(table, seat, laptop, devices):
    devices.expect_errors()
    arrange(table, chase())
    gm, player, overlay = laptop(console_url(table)), seat("Kit"), laptop(overlay_url(table))
    button(gm, "Show the table").click()
    form = dialog(gm)
    field, title = form.get_by_label("Picture", exact=True), form.get_by_label("Title")

    deliver(field, "drop", b"\0\0\0\x18ftypheic")
    expect(form.get_by_role("alert")).to_have_text("This is a HEIC photo. Use a PNG, JPEG, WebP or GIF.")
    deliver(field, "drop", limits.PICTURE_UPLOAD_BYTES + 1)
    expect(form.get_by_role("alert")).to_contain_text("larger than the limit of 20 MB")
    deliver(field, "drop", plain("teal", (301, 200)))
    expect_picture(gm, 301)
    assert_accessible(gm)

    slow = []
    gm.route("**/pictures", lambda route: slow.append(route))
    title.focus()
    deliver(title, "paste", plain("navy", (302, 200)))
    expect(form.get_by_role("progressbar")).to_be_visible()
    title.fill("The Leviathan")
    button(form, "Show it").click()
    assert view(table)["showing"] is None
    slow.pop().continue_()
    expect_picture(gm, 302)

    overlay.route("**/pictures/*", lambda route: route.abort(), times=1)
    button(form, "Show it").click()
    for page in player, overlay:
        expect_picture(page, 302)
    assert view(table)["showing"]["title"] == "The Leviathan"


def test_a_player_picks_a_portrait_on_a_poor_link_and_removes_it(table, seat, devices):
    devices.expect_errors()
    page = seat("Kit")
    page.get_by_role("tab", name="Sheet").click()
    button(page, "Edit").click()
    page.route("**/pictures", lambda route: route.abort(), times=1)
    photo = plain("teal", (1200, 900))
    pick(page.get_by_label("Portrait", exact=True), photo)
    expect(dialog(page).get_by_role("alert")).to_contain_text("did not reach the server")
    pick(page.get_by_label("Portrait", exact=True), photo)
    expect_picture(page, limits.PORTRAIT_SIDE)
    assert_finger_sized(page)
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert fetched(table, view(table)["characters"]["kit"]["picture"], table.watch_key)

    button(page, "Edit").click()
    button(page, "Remove the picture").click()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert view(table)["characters"]["kit"]["picture"] is None


def test_a_one_file_replay_keeps_the_shown_pictures_that_a_full_table_clears_out(
    start_server, start_redis, laptop, devices, tmp_path
):
    devices.expect_errors()
    redis = start_redis()
    table = crewed_table(start_server("--redis-url", redis.url))
    backdrop, foe, secret = (upload(table, "teal", size=(width, 200)) for width in (301, 302, 303))
    story = {"backdrop": backdrop, "handouts": [{"picture": secret}]}
    arrange(table, chase(story=story, opponent={"name": "Leviathan", "picture": foe}), WIN)
    page = laptop(history_url(table, last_scene(table), table.token))
    expect_picture(page, 302)
    open_share(page)
    file = download_replay(page, tmp_path)
    assert secret not in file.read_text()
    assert base64.b64encode(fetched(table, secret)) not in file.read_bytes()

    arrange(table, chase())
    fill(redis, table)
    page.goto(lan(history_url(table, key=table.token)))
    button(page, "Make room for pictures").click()
    expect(dialog(page)).to_contain_text("Clear out 3 old pictures?")
    button(page, "Clear out").click()
    expect(button(page, "Make room for pictures")).to_have_count(0)
    assert fetched(table, foe) is None

    offline = laptop("about:blank", offline=True)
    offline.goto(file.as_uri())
    for width in 301, 302:
        expect_picture(offline, width)
