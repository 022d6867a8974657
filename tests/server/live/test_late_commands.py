"""Several devices on bad links. What is judged is read from the views, not from the server's own check."""

import random
from contextlib import ExitStack

import pytest

from tests.rules.random_play import GAMES, offered_commands, opening_commands
from tests.support.client import create_table, join

pytestmark = pytest.mark.slow

STEPS = 260
ONLY_SERVER_DICE = ("draw_obstacle", "roll_opponents")
FOR_A_ROUND = ("back_plan", "spend_resolve", "use_upgrade", "add_enemy")


def moment(command, view):
    """What a person would say that the command was for."""
    scene, kind, by = view["encounter"], command["type"], command.get("by")
    if kind.startswith("start_"):
        return scene["scene"], scene["phase"] == "ended"
    if kind in ("undo", "redo"):
        return {field: value for field, value in scene.items() if field != "plans"}
    if kind == "correct":
        return scene["scene"], scene[command["counter"]]
    if kind in FOR_A_ROUND:
        return scene["scene"], scene["round"], kind == "add_enemy" and list(scene["enemies"])
    declared = [each for each in scene["declarations"] if each["by"] == by]
    if scene["kind"] == "pursuit":
        return moment_on_a_course(command, scene, declared)
    if kind == "pass" or (kind == "declare" and scene["kind"] != "combat" and by in scene["roles"]):
        declared = scene["declarations"]
    damage = by == "vehicle" and scene["last_damage"]
    return scene["scene"], scene["round"], scene["phase"], declared, damage


def moment_on_a_course(command, scene, declared):
    if command["type"] == "reroll":
        return scene["scene"], scene["last_check"]["seq"], scene["turns"], scene["cleared"]
    if command["type"] == "clear_obstacle":
        return scene["scene"], scene["cleared"]
    acted = [turn for turn in scene["turns"] if turn["by"] == command["by"]]
    return scene["scene"], scene["round"], scene["phase"], scene["cleared"], declared, acted


def taps_open_to(device, opening, number):
    for weight, command in offered_commands(device.offers):
        if command["type"] not in ONLY_SERVER_DICE:
            yield weight, command
    if not device.offers["gm"]:
        return
    scene = device.view["encounter"]
    if scene["outcome"]:
        yield 10, opening
    elif scene["kind"] == "combat":
        yield 0.3, {"type": "add_enemy", "enemy": {"id": f"e{number}", "name": "Raider", "tier": 1, "hp": 1}}
    else:
        counter = "successes" if "successes" in scene else "points"
        yield 1, {"type": "correct", "owner": "vehicle", "counter": counter, "value": number % 3}


def play_on_bad_links(server, game, seed, *, says_seen):
    """Gives the GM's view at each seq, and each command with the seq that it was chosen at and its answer."""
    luck, table = random.Random(seed), create_table(server.url)
    *sheets, opening = opening_commands(game, luck)
    with ExitStack() as stack:
        laptop, tablet = (stack.enter_context(table.connect()) for _ in range(2))
        devices = [laptop, tablet]
        for sheet in sheets:
            phone = stack.enter_context(table.connect(join(table, "Sam")["token"]))
            phone.do(**sheet)
            devices.append(phone)
        laptop.do(**opening)
        views, in_flight, answers = {laptop.seq: laptop.view}, [], {}

        for number in range(STEPS):
            device = luck.choice(devices)
            device.reach(laptop.seq)
            if open_taps := list(taps_open_to(device, opening, number)):
                weights, commands = zip(*open_taps, strict=True)
                command = with_dice(luck.choices(commands, weights)[0], device.offers, luck)
                # The same id is a resend; another is a second tap.
                for id in luck.choice([["a"], ["a"], ["a", "a"], ["a", "b"]]):
                    due = number + luck.choice([0, 0, 0, 1, 3, 10, 30]) + luck.random()
                    in_flight.append((due, f"{number}{id}", device, command, device.seq))
            in_flight.sort(key=lambda letter: letter[0])
            while in_flight and in_flight[0][0] < number + 1:
                _, id, sender, command, seen = in_flight.pop(0)
                answer = sender.send(command, id, **{"seen": seen} if says_seen else {})
                if id in answers and answers[id][2]["type"] == "accepted":
                    assert answer == answers[id][2]
                answers[id] = (command, seen, answer)
                laptop.reach(answer.get("seq", 0))
                views[laptop.seq] = laptop.view
        return views, list(answers.values())


def with_dice(command, offers, luck):
    """Real dice, so that the seed decides the game."""
    if command["type"] == "reroll":
        return command | {"dice": [luck.randint(1, 20)]}
    if command["type"] != "roll":
        return command
    rolls = {t["by"]: t["pending"]["odds"] for t in offers["turns"] if t["pending"]} | {
        "vehicle": offers["damage"]
    }
    dice = rolls[command["by"]]["dice"]
    return command | {"dice": [luck.randint(2, dice["sides"] - 1) for _ in range(dice["count"])]}


def misplaced(views, answers):
    return [
        command
        for command, seen, answer in answers
        if answer["type"] == "accepted"
        and any(
            moment(command, views[seq]) != moment(command, views[seen]) for seq in range(seen, answer["seq"])
        )
    ]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_delayed_repeated_and_reordered_commands_apply_only_to_the_moment_that_was_seen(server, game, seed):
    views, answers = play_on_bad_links(server, game, seed, says_seen=True)
    assert misplaced(views, answers) == []
    assert any(answer.get("code") == "stale" for _, _, answer in answers)
    assert any(answer.get("seq", 0) > seen + 1 for _, seen, answer in answers)


def test_commands_that_do_not_say_what_was_seen_apply_whenever_they_are_legal(server):
    views, answers = play_on_bad_links(server, "chase", 0, says_seen=False)
    assert misplaced(views, answers) != []
    assert not any(answer.get("code") == "stale" for _, _, answer in answers)


def test_a_player_cannot_learn_from_stale_what_changed_in_the_library(table, gm):
    with table.connect(join(table, "Sam")["token"]) as phone:
        seen = phone.seq
        gm.do("save_content", vehicles=[{"name": "Ambush", "sdp": 50}])
        assert (
            phone.send({"type": "remove_content", "key": "vehicle:Ambush"}, seen=seen)["code"] == "forbidden"
        )
