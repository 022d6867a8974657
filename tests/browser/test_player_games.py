from playwright.sync_api import expect

from tests.browser.devices import button, lan, taps
from tests.browser.playing import (
    CHASE,
    COMBAT,
    RACE,
    cue,
    declare,
    encounter,
    join_url,
    journal,
    log,
    move,
    pick,
    play,
    reach,
    roll,
    sit,
    take_role,
)
from tests.browser.running import console_url, expect_logged, next_step
from tests.support.client import request


def test_a_whole_chase_on_plain_http_takes_two_taps_a_turn(table, crew_gm, laptop, phone):
    gm = laptop(console_url(table))
    assert gm.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(gm, "Invite").click()
    button(gm.get_by_role("dialog"), "Copy link").click()
    gm.keyboard.press("Escape")
    gm.evaluate("addEventListener('paste', event => { window.pasted = event.clipboardData.getData('text') })")
    gm.keyboard.press("Control+V")
    link = gm.evaluate("window.pasted")
    assert link == lan(join_url(table))

    kit, vex, oma = (sit(phone(link), name) for name in ("Kit", "Vex", "Oma"))
    rounds = [
        (kit, "Geyser", vex, "Outspeed"),
        (vex, "Stall", oma, "Covering Fire"),
        (oma, "Narrow Pass", kit, "Environmental Cover"),
        (vex, "Hangers On", kit, "Outmaneuver"),
        (kit, "Turbulence", vex, "Create Obstacle"),
        (vex, "Energy Spike", oma, "Negotiate Obstruction"),
    ]
    crew_gm.do("start_chase", **CHASE, course=[lap[1].lower().replace(" ", "_") for lap in rounds])
    for page, role in [(kit, "Pilot"), (vex, "Engineer"), (oma, "Gunner")]:
        take_role(page, role)

    for dodger, obstacle, actor, action in rounds:
        next_step(gm, f"Reveal {obstacle}")
        for page, card in [(dodger, obstacle), (actor, action)]:
            taps(page)
            play(page, card)
            assert taps(page) == 2

    chase = encounter(table)
    assert (chase["successes"], chase["hits"], chase["outcome"]["result"]) == (6, 0, "success")
    last_roll = next(line for line in log(table)[-1]["lines"] if str(chase["last_check"]["total"]) in line)
    expect_logged(gm, last_roll)
    for page in (kit, vex, oma):
        expect(page.get_by_role("tabpanel")).to_contain_text("800 XP")
        expect(journal(page).first).to_contain_text(last_roll)


def test_three_phones_win_a_combat_in_at_most_four_taps_a_turn(table, crew_gm, seat):
    kit, vex, oma = seat("Kit"), seat("Vex"), seat("Oma")
    crew_gm.do("start_combat", **COMBAT)
    for page, role in [(kit, "Pilot"), (vex, "Science"), (oma, "Gunner")]:
        take_role(page, role)
    crew_gm.do("choose_tactics", tactics=[])

    taps(kit)
    declare(kit, "Outmaneuver")
    pick(kit, "Target", "Tick")
    pick(kit, "Skill", "Acrobatics")
    declare(vex, "Search Database")
    roll(kit)
    expect(cue(kit)).not_to_contain_text("Your move")
    assert taps(kit) == 4

    roll(vex)
    reach(button(vex, "Spend 1 Resolve"))
    expect(button(vex, "Spend 1 Resolve")).to_have_count(0)
    play(oma, "Fire at Will")
    enemies = encounter(table)["enemies"]
    assert (enemies["shrike"]["successes"], enemies["tick"]["successes"]) == (3, 2)

    view = crew_gm.do("end_round")
    assert view["characters"]["vex"]["resolve"] == 2
    assert view["encounter"]["outcome"]["result"] == "success"
    for page in (kit, vex, oma):
        expect(page.get_by_role("tabpanel")).to_contain_text("2 enemies out")


def test_three_phones_race_with_real_dice_luck_and_typed_damage(table, crew_gm, seat):
    kit, vex, oma = seat("Kit"), seat("Vex"), seat("Oma")
    crew_gm.do("start_race", **RACE)
    for page, role in [(kit, "Driver"), (vex, "Technician"), (oma, "Operator")]:
        take_role(page, role)

    def rival_turn():
        crew_gm.do("declare", by="ghost", action="drive")
        crew_gm.do("roll", by="ghost", dice=[2])

    crew_gm.do("present_obstacle", obstacle="hairpin")
    play(kit, "Hairpin", 1, 6)
    assert encounter(table)["last_check"]["total"] == 1 - 6 + 10
    roll(oma, 6, 5, 4, 3, 2)
    play(vex, "Outspeed", 10, 4)
    race = encounter(table)
    assert (race["last_check"]["total"], race["sdp"], race["sp"]) == (24, 43, 12)
    assert race["last_check"]["typed"] and race["last_damage"]["typed"]
    rival_turn()

    crew_gm.do("present_obstacle", obstacle=None)
    taps(oma)
    declare(oma, "Covering Fire")
    pick(oma, "Luck", "+2")
    roll(oma, 4)
    expect(cue(oma)).not_to_contain_text("Your move")
    assert taps(oma) == 3
    assert encounter(table)["last_check"]["total"] == 16
    rival_turn()

    crew_gm.do("present_obstacle", obstacle=None)
    play(kit, "Outmaneuver", 9)
    rival_turn()
    assert crew_gm.view["characters"]["oma"]["luck"] == 2
    for page in (kit, vex, oma):
        expect(page.get_by_role("tabpanel")).to_contain_text("1st of 2")


def test_a_real_d20_takes_three_taps_and_the_pad_ends_at_20(table, crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE)
    take_role(kit, "Pilot")
    crew_gm.do("present_obstacle", obstacle="geyser")
    taps(kit)
    play(kit, "Geyser", 17)
    assert taps(kit) == 3
    check = encounter(table)["last_check"]
    assert (check["dice"], check["typed"], check["total"]) == ([17], True, 57)
    expect(journal(kit).first).to_contain_text("real d20")

    crew_gm.do("undo")
    pad = kit.get_by_role("group", name="Faces of a d20").get_by_role("button")
    expect(pad).to_have_text([str(face) for face in range(1, 21)])
    assert crew_gm.send({"type": "roll", "by": "kit", "dice": [21]})["code"] == "invalid"


def test_two_real_d20s_and_a_reroll_can_be_typed(table, crew_gm, seat):
    crew_gm.do("save_character", character={"id": "oma", "name": "Oma", "skills": {"ranged_attack": 0}})
    vex, oma = seat("Vex"), seat("Oma")
    crew_gm.do("start_combat", **COMBAT)
    take_role(vex, "Engineer")
    take_role(oma, "Gunner")
    crew_gm.do("choose_tactics", tactics=[])
    declare(vex, "Engage Experimental Prototype")
    boost = vex.get_by_role("group", name="Boost").get_by_role("button", name="Fire at Will")
    boost.tap()
    expect(boost).to_have_attribute("aria-pressed", "true")
    roll(vex, 10)
    reach(button(vex, "Spend 1 Resolve"))
    expect(button(vex, "Spend 1 Resolve")).to_have_count(0)

    play(oma, "Fire at Will", 2, 5)
    check = encounter(table)["last_check"]
    assert (check["dice"], check["total"], check["success"]) == ([2, 5], 8, False)

    reach(button(oma, "Use Tracking Weapons"))
    for face in ("19", "3"):
        oma.get_by_role("dialog").get_by_role("button", name=face, exact=True).tap()
    expect(button(oma, "Use Tracking Weapons")).to_have_count(0)
    check = encounter(table)["last_check"]
    assert (check["dice"], check["typed"], check["success"]) == ([19, 3], True, True)


def test_players_who_wait_back_a_plan_and_everyone_sees_the_tally(crew_gm, seat):
    kit, vex, oma = seat("Kit"), seat("Vex"), seat("Oma")
    crew_gm.do("start_chase", **CHASE)
    for page, role in [(kit, "Pilot"), (vex, "Engineer"), (oma, "Captain")]:
        take_role(page, role)
    crew_gm.do("present_obstacle", obstacle="misdirection")

    def plan(page):
        return page.get_by_role("region", name="Plans").locator("li button").filter(has_text="Outspeed")

    plan(kit).tap()
    plan(vex).tap()
    expect(plan(kit)).to_contain_text("2 backing")
    expect(button(oma, "Back a plan")).to_contain_text("Ahead: Outspeed, by Vex")
    plan(vex).tap()
    play(oma, "Misdirection")
    expect(plan(oma)).to_contain_text("1 backing")
    expect(move(vex, "Outspeed")).to_contain_text("1 backing")

    # Undo reaches past a vote to the roll before it.
    plan(oma).tap()
    expect(plan(kit)).to_contain_text("2 backing")
    assert crew_gm.do("undo")["encounter"]["phase"] == "obstacle"
    expect(plan(kit)).to_contain_text("2 backing")


def test_a_role_carries_over_and_changes_only_when_asked(table, crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE)
    take_role(kit, "Pilot")
    expect(kit.get_by_role("group", name="Roles")).to_have_count(0)
    for role in ("Pilot", "Gunner"):
        button(kit, "Change role").tap()
        take_role(kit, role)
        assert encounter(table)["roles"]["kit"] == role.lower()


def test_every_move_of_every_role_is_in_view_without_scrolling(table, crew_gm, seat):
    skills = dict.fromkeys(["piloting", "engineering", "computers", "mysticism", "diplomacy", "athletics"], 5)
    crew_gm.do("save_character", character={"id": "kit", "name": "Kit", "skills": skills})
    kit = seat("Kit")
    catalogue = request("GET", f"{table.url}/api/catalogue").json()
    games = [
        ("chase", CHASE, {"type": "present_obstacle", "obstacle": None}),
        ("race", RACE, {"type": "present_obstacle", "obstacle": None}),
        (
            "combat",
            COMBAT,
            {"type": "choose_tactics", "tactics": [{"enemy": "tick", "tactic": "take_cover"}]},
        ),
    ]
    moves = kit.get_by_role("list", name="Moves").locator("[data-first]")
    for game, setup, opening in games:
        # Actions that help an ally are open only when there is one.
        mates = {"vex": "engineer", "oma": "gunner"} if game == "combat" else {}
        for role in catalogue[game]["roles"]:
            crew_gm.do(f"start_{game}", **setup, roles={"kit": role["id"], **mates})
            crew_gm.do(**opening)
            (turn,) = (turn for turn in crew_gm.offers["turns"] if turn["by"] == "kit")
            expect(moves).to_contain_text([m["card"]["name"] for m in turn["moves"] if not m["barred"]])
            expect(moves.last).to_be_in_viewport(ratio=0.95)
            crew_gm.do("end_encounter", result="success")
            expect(cue(kit)).to_contain_text("Scene over")


def test_last_rounds_skill_stays_in_view_locked_and_says_why(crew_gm, seat):
    vex = seat("Vex")
    crew_gm.do("start_combat", **COMBAT, roles={"vex": "engineer"})
    crew_gm.do("choose_tactics", tactics=[])
    crew_gm.do("declare", by="vex", action="patch_hull", skill="engineering")
    crew_gm.do("roll", by="vex")
    crew_gm.do("end_round")
    crew_gm.do("choose_tactics", tactics=[])
    declare(vex, "Overpower Systems")
    locked = button(vex.get_by_role("group", name="Skill"), "Engineering")
    expect(locked).to_be_disabled()
    locked.dispatch_event("click")
    expect(vex.locator(".toasts")).to_contain_text("last round")


def test_a_move_warns_of_what_the_scene_adds_to_it(crew_gm, seat):
    oma = seat("Oma")
    crew_gm.do("start_chase", **CHASE, roles={"oma": "gunner"}, effects=["volatile_atmosphere"])
    crew_gm.do("present_obstacle", obstacle=None)
    expect(move(oma, "Covering Fire")).to_contain_text("costs 1 hit, succeed or fail")


def test_someone_left_out_of_a_scene_takes_a_free_seat_in_it(crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE, crew=["vex"])
    expect(cue(kit)).to_contain_text("Watching")
    reach(button(kit, "Vex"))
    expect(cue(kit)).to_have_text("Your move Vex")


def test_a_move_shows_its_sum_and_a_barred_one_its_reason(crew_gm, seat):
    crew_gm.do("save_character", character={"id": "kit", "name": "Kit", "skills": {"piloting": 8}})
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE)
    take_role(kit, "Pilot")
    crew_gm.do("present_obstacle", obstacle="stall")
    crew_gm.do("pass")

    expect(move(kit, "Outmaneuver")).to_contain_text("65%")
    button(kit.get_by_role("list", name="Moves"), "About Outmaneuver").tap()
    for words in ["Piloting+8", "Stall−2", "Bonus+6", "must reach 14"]:
        expect(kit.get_by_role("dialog")).to_contain_text(words)
    button(kit, "Close").tap()

    kit.get_by_text("Not open now").tap()
    expect(button(kit, "Covering Fire")).to_contain_text("gunner", ignore_case=True)


def test_the_journal_pages_back_strikes_out_and_reads_out(table, crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE)
    for _ in range(20):
        crew_gm.do("take_role", character="vex", role="engineer")
        crew_gm.do("take_role", character="vex", role="captain")
    crew_gm.do("undo")
    entries = [entry for entry in log(table) if entry["lines"]]
    expect(kit.get_by_role("log")).to_contain_text(entries[-1]["lines"][0])

    rows = journal(kit)
    expect(rows.nth(1).locator("s")).to_have_text(entries[-2]["lines"])
    button(kit, "Show older").tap()
    expect(rows).to_have_count(len(entries))
    expect(rows.last).to_contain_text(entries[0]["lines"][0])
