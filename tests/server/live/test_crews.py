"""Crews that play at the same moment, each on its own socket."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.server.tables import import_file, table_from
from tests.support.client import join

CREWS = 8


def test_eight_crews_play_a_round_at_once_and_no_tap_is_refused(server, table, gm):
    drivers = [f"d{number}" for number in range(CREWS)]
    keys = [join(table, driver)["token"] for driver in drivers]
    with ExitStack() as stack:
        phones = [stack.enter_context(table.connect(key)) for key in keys]
        for phone, driver in zip(phones, drivers, strict=True):
            phone.do("save_character", character={"id": driver, "name": driver})
        crews = [{"id": f"{d}s", "vehicle": {"name": d, "sdp": 35}, "members": [d]} for d in drivers]
        roles = dict.fromkeys(drivers, "driver")
        gm.do("start_race", crews=crews, roles=roles, dv=5, options=["short_handed"])
        gm.do("present_obstacle", obstacle="hairpin")
        opened = gm.seq

        def play(phone, driver):
            """It goes by its own last answer, and has seen nothing of the other crews."""
            seen, skill = opened, {"by": driver, "skill": "drive_land_vehicle"}
            for command in (
                {"type": "declare", **skill},
                {"type": "roll", "by": driver, "dice": [2]},
                {"type": "roll", "by": f"{driver}s", "dice": [1] * 5},
                {"type": "declare", "action": "outmaneuver", **skill},
                {"type": "roll", "by": driver, "dice": [9]},
            ):
                answer = phone.send(command, seen=seen)
                assert answer["type"] == "accepted", answer
                seen = answer["seq"]

        with ThreadPoolExecutor(CREWS) as pool:
            list(pool.map(play, phones, drivers))

    scene = table.get("view").json()["view"]["encounter"]
    assert scene["round"] == 2
    assert [(crew["successes"], crew["sdp"]) for crew in scene["crews"].values()] == [(1, 30)] * CREWS
    copy = table_from(server.url, import_file(server.url, table.get("export").content))
    assert copy.get("view").json()["view"]["encounter"] == scene
