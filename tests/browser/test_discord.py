"""The GM's Discord panel, against a stand-in on loopback."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.running import console_url, dialog, visit
from tests.server.discord.marks import mark, marks, start
from tests.support.client import create_table
from tests.support.discord import DELETED, Discord, Reply


def test_the_gm_connects_a_channel_and_hears_of_trouble_in_mid_scene(start_server, cleanup, devices, laptop):
    discord = cleanup.enter_context(Discord())
    table, channel = create_table(start_server(*discord.flags).url), discord.channel()
    gm = cleanup.enter_context(table.connect())
    start(gm)
    page = laptop(console_url(table, "broadcast"))
    field = page.get_by_label("Webhook URL")
    devices.expect_errors()

    field.fill("https://discord.com/channels/1/2")
    button(page, "Connect and test").click()
    expect(page.get_by_role("alert").filter(has_text="not a whole webhook URL")).to_be_visible()
    assert_accessible(page)
    field.fill(f" <{channel.url}>")
    button(page, "Connect and test").click()
    expect(page.get_by_text("A test message is in the channel.")).to_be_visible()
    expect(button(page, "Send a test")).to_be_enabled()
    assert len(channel.messages) == 1 and channel.token not in page.content()

    visit(page, "Bridge")
    delayed = page.get_by_role("region", name="Posts to Discord are delayed")
    channel.outage = Reply(503)
    mark(gm, 1)
    expect(delayed).to_be_visible()
    assert_accessible(page)
    channel.outage = None
    expect(page.get_by_text("Discord is taking posts again.")).to_be_visible()
    expect(delayed).to_be_hidden()
    assert marks(channel) == [1]

    channel.outage = DELETED
    mark(gm, 2)
    stopped = page.get_by_role("region", name="Posts to Discord have stopped")
    expect(stopped).to_contain_text("deleted")
    stopped.get_by_role("link", name="Open Broadcast").click()
    expect(field).to_have_value("")
    button(page, "Remove").click()
    button(dialog(page), "Remove the webhook").click()
    expect(page.get_by_text("Post rolls, obstacles and recaps to a channel")).to_be_visible()
    assert discord.faults() == []
