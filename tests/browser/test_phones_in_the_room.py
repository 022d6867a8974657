"""What a phone shows while others act: the crew's plans, and a roll that the room screen has not landed."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_fits, button
from tests.browser.playing import CHASE
from tests.server.show.audience import set_up_show

ROLES = {"kit": "pilot", "vex": "engineer", "oma": "captain", "fay": "science_officer"}


def start(gm):
    gm.do("save_character", character={"id": "fay", "name": "Fay", "skills": {"computers": 2}})
    gm.do("start_chase", **CHASE, roles=ROLES)


def test_each_action_has_one_row_with_its_likeliest_and_another_can_be_backed(table, crew_gm, seat):
    start(crew_gm)
    crew_gm.do("present_obstacle", obstacle="stall")
    page = seat("Kit")
    with table.connect(page.evaluate("JSON.parse(localStorage['ionwake.seats'])[0].key")) as same_seat:
        offers = same_seat.offers["turns"][0]["plans"]
    rows = page.get_by_role("region", name="Plans").get_by_role("listitem")
    actions = {offer["card"]["name"] for offer in offers}
    assert len(actions) < len(offers)
    expect(rows).to_have_count(len(actions))
    row = rows.filter(has_text="Create Obstacle")
    expect(row).to_contain_text("100% Create Obstacle Vex")
    row.get_by_role("button").last.tap()
    other = page.get_by_role("dialog").get_by_role("button", name="Fay")
    other.tap()
    expect(other).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(row).to_contain_text("Fay")
    expect(row).to_contain_text("1 backing")
    assert_fits(page)
    row.get_by_role("button").first.tap()
    expect(row).to_contain_text("0 backing")


def test_a_phone_holds_a_roll_while_a_room_screen_lands_it(table, crew_gm, seat):
    start(crew_gm)
    crew_gm.do("present_obstacle", obstacle="stall")
    crew_gm.do("declare", by="vex", skill="engineering")
    page = seat("Kit")
    with table.connect(set_up_show(table, room=True)["room_key"]):
        button(page, "Settings").tap()
        expect(page.get_by_label("Wait for the big screen")).to_be_checked()
        page.keyboard.press("Escape")
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        crew_gm.do("roll", by="vex")
        expect(page.get_by_text("Eyes on the big screen")).to_be_visible()
        expect(page.get_by_text("Cleared")).to_have_count(0)
        page.clock.resume()
        expect(page.get_by_text("Cleared").first).to_be_visible()
        expect(page.get_by_text("Eyes on the big screen")).to_have_count(0)
