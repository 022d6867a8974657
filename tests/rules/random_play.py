"""Random but legal play, drawn from the GM's offers as they look on the wire."""

from functools import partial
from typing import get_args

import msgspec

from ionwake_events.basics import GameKind
from ionwake_events.checks import DegreeOfSuccess
from ionwake_events.setups import Mode
from ionwake_rules.games.ruleset import ruleset
from tests.rules.scenes import moves, own_card

GAMES = get_args(GameKind)


def opening_commands(game, random, options=None):
    """A random crew and scene."""
    rules = ruleset(game)
    crew = [f"c{number}" for number in range(random.randint(3, 6))]
    commands = []
    for member in crew:
        skills = {skill: random.randint(0, 12) for skill in rules.skills if random.random() < 0.75}
        sheet = {"id": member, "name": member.upper(), "skills": skills, "resolve": 3, "luck": 3}
        commands.append({"type": "save_character", "character": sheet | {"hero_points": 2}})

    def some(kind, share):
        return [card.id for card in rules.cards if card.kind == kind and random.random() < share]

    if options is None:
        options = [option.id for option in rules.options if random.random() < 0.4]
    roles = random.sample([role.id for role in rules.roles], min(len(crew), len(rules.roles)))
    setup = {"type": f"start_{game}", "options": options, "roles": dict(zip(crew, roles, strict=False))}
    opponents = [{"id": f"o{number}", "name": f"O{number}"} for number in range(random.randint(1, 4))]
    if game == "pursuit":
        return [*commands, setup | random_course(random)]
    if game == "chase":
        ship = {"name": "Ship", "size": random.choice(["tiny", "small", "huge"]), "hull_points": 55}
        setup |= {"ship": ship, "cr": random.randint(1, 6), "effects": some("effect", 0.3)}
    elif game == "race":
        rivals = [rival | {"base": random.randint(6, 14)} for rival in opponents[1:]]
        setup |= {"vehicle": {"name": "Car", "sdp": 50, "sp": 7}, "dv": 13, "rivals": rivals}
    else:
        enemies = [enemy | {"tier": random.randint(1, 4), "hp": random.randint(1, 3)} for enemy in opponents]
        setup |= {"ship": {"name": "Ship", "tier": 3, "upgrades": some("upgrade", 0.5)}, "enemies": enemies}
    return [*commands, setup | (own_scene(game, random) if random.random() < 0.5 else {})]


def random_course(random):
    """Half of them have tracks, and obstacles that move those."""
    skills, mode = ruleset("pursuit").skills, random.choice(get_args(Mode))
    obstacles = [
        {
            "id": f"leg{leg}",
            "name": f"Leg {leg}",
            "points": random.randint(1, 4),
            "checks": {skill: random.randint(10, 20) for skill in random.sample(skills, 2)},
        }
        for leg in range(random.randint(4, 6))
    ]
    course = {"mode": mode, "lead": random.randint(1, 2), "pace": random.choice([1, 0.5, 1.5])}
    course |= {"gap": random.choice([None, 4]), "foe_first": random.random() < 0.5, "obstacles": obstacles}
    if mode in ("chase_down", "competitive"):
        course["pace"] = min(course["pace"], 1)
    if random.random() < 0.5:
        for obstacle in obstacles:
            obstacle[random.choice(get_args(DegreeOfSuccess))] = [_step(random)]
        obstacles[1]["critical_failure"] = [{"do": "end", "result": "failure"}]
        course["tracks"] = _tracks(random)
    return course


def _step(random):
    return moves(random.choice(["data", "alarm"]), random.choice([1, 2, -1]))


def _tracks(random):
    alarm = {"id": "alarm", "name": "Alarm", "goal": random.randint(3, 9), "ends": "failure", "per_round": 1}
    return [{"id": "data", "name": "Data", "start": 1, "secret": random.random() < 0.3}, alarm]


def among_crews(commands, random):
    """The same opening, with its characters dealt into two or three crews."""
    *before, setup = commands
    game = setup["type"].removeprefix("start_")
    field, seat = ("ship", "pilot") if game == "chase" else ("vehicle", "driver")
    members = [command["character"]["id"] for command in before if command["type"] == "save_character"]
    count = random.randint(2, 3)
    crews = [
        {"id": f"k{n}", field: setup[field] | {"name": f"K{n}"}, "members": members[n::count]}
        for n in range(count)
    ]
    roles = {member: role for member, role in setup["roles"].items() if role != seat}
    contest = {"podium": random.choice([None, 1, 2]), "series": random.choice([None, "Cup"])}
    own = {field: None, "crews": crews, "roles": roles | dict.fromkeys(members[:count], seat)}
    return [*before, setup | contest | own]


def own_scene(game, random):
    """Tracks and cards of its own, and the damage of the scene before."""
    step = partial(_step, random)
    skill, watch = (
        random.choice(ruleset(game).skills),
        {"do": "grant", "trigger": {"effects": [step()]}, "uses": 2},
    )
    cards = [
        own_card(
            game, "scan", success=[step(), watch], failure=[step()], skill_dcs=[{"skill": skill, "dc": 7}]
        ),
        own_card(
            game, "jump", needs={"track": "data", "at_least": 2}, success=[{"do": "end", "result": "success"}]
        ),
    ]
    endings = [{"when": "failure", "title": "Lost", "percent": 30, "wrecked": 1}]
    return {"cards": cards, "tracks": _tracks(random), "story": {"endings": endings}, "carry": True}


def offered_commands(offers):
    """Every command that the offers promise to accept, with a weight that keeps a game moving."""
    if not isinstance(offers, dict):
        offers = msgspec.json.decode(msgspec.json.encode(offers))
    for turn in offers["turns"]:
        yield from _turn_commands(turn)
    if offers["damage"]:
        yield 20, {"type": "roll", "by": offers["damage"]["by"]}
    for pick in offers["crew_picks"]:
        yield 0.1, pick
    if offers["reroll"]:
        yield 8, offers["reroll"]["command"]
    if offers["gm"]:
        yield from _gm_commands(offers["gm"])


def is_over(offered):
    """Whether the scene has ended, and there is nothing left but undo or another scene."""
    return all(command["type"].startswith(("undo", "redo", "start")) for _, command in offered)


def pick_command(offers, random):
    """None once the scene is over."""
    weighted = list(offered_commands(offers))
    if is_over(weighted):
        return None
    weights, commands = zip(*weighted, strict=True)
    return random.choices(commands, weights)[0]


def interruptions(table, random):
    """What a GM can do between any two moves. The rules refuse some of them."""
    game = table.state.game
    encounter, member = game.encounter, random.choice(list(game.characters))
    rules = ruleset(encounter.kind)
    skills = {skill: random.randint(0, 12) for skill in rules.skills}
    sheet = {"id": member, "name": game.name_of(member), "skills": game.characters[member].skills}
    card = {"id": "stunt", "name": "Stunt", "game": encounter.kind, "kind": "action"}
    enemy = random.choice([*encounter.opponents, "late"])
    return [
        {"type": "save_character", "character": sheet | {"skills": skills, "resolve": 2}},
        {"type": "save_character", "character": sheet | {"name": f"Edited {table.state.seq}"}},
        {"type": "mark_unable", "character": member, "unable": member not in encounter.unable},
        {"type": "change_crew", "character": member, "aboard": member not in encounter.crew},
        {
            "type": "change_crew",
            "character": member,
            "aboard": True,
            "crew": random.choice([*encounter.sides]),
        },
        *_rulings(rules, member, random),
        {"type": "improvise", "card": card | {"dc": random.randint(5, 25)}},
        {"type": "add_enemy", "enemy": {"id": "late", "name": "Late", "tier": random.randint(1, 9)}},
        {"type": "remove_enemy", "enemy": enemy},
        *({"type": "clear_status", "status": status.id} for status in encounter.statuses[:1]),
        {"type": "correct", "owner": "data", "counter": "points", "value": random.randint(0, 3)},
        {"type": "pitch_stunt", "character": member, "text": "Wing it"},
        *({"type": "accept_pitch", "character": by, "skill": rules.skills[0]} for by in encounter.pitches),
        {"type": "open_poll", "obstacles": list(encounter.deck["obstacle"])[:3] or ["none", "such"]},
        *([{"type": "close_poll"}] * 5 if encounter.open_poll else ()),
        {"type": "undo"},
    ]


def _rulings(rules, member, random):
    if rules.roles:
        return [
            {"type": "take_role", "character": member, "role": random.choice(rules.roles).id, "swap": True}
        ]
    counter = random.choice(["points", "cleared", "foe"])
    return [
        {"type": "award", "by": member, "points": random.randint(1, 2)},
        {"type": "declare", "by": member, "skill": random.choice(rules.skills), "dc": 14, "modifier": 1},
        {"type": "correct", "owner": "vehicle", "counter": counter, "value": random.randint(0, 3)},
    ]


def _open(choices):
    return [choice["id"] for choice in choices if not choice["barred"]]


def _turn_commands(turn):
    for role in turn["roles"]:
        yield (3 if turn["active"] else 0.1), role["command"]
    for move in turn["moves"]:
        if not move["barred"]:
            yield 3, move["command"]
    for plan in turn["plans"]:
        yield 0.1, plan["command"]
    if turn["passing"]:
        yield (0.3 if turn["active"] else 5), turn["passing"]
    if turn["assist"]:
        yield 20, turn["assist"]["command"]
    if pending := turn["pending"]:
        if not pending["barred"]:
            yield 60, {"type": "roll", "by": turn["by"]}
            for boost in _open(pending["boosts"]):
                yield 1, pending["command"] | {"boost": boost}
        for luck in range(len(pending["luck"])):
            yield 1, pending["command"] | {"luck": luck}
        for field, choices in (("skill", "skills"), ("target", "targets"), ("ally", "allies")):
            for value in _open(pending[choices]):
                yield 0.5, pending["command"] | {field: value}
    for offer in (*turn["upgrades"], turn["resolve"]):
        if offer and not offer.get("barred"):
            yield 5, offer["command"]
            for field, choices in (("ally", "allies"), ("target", "targets")):
                for value in _open(offer.get(choices, [])):
                    yield 1, offer["command"] | {field: value}


def _gm_commands(gm):
    for name in ("undo", "redo"):
        if gm[name]:
            yield 1, {"type": name}
    for obstacle in gm["obstacles"]:
        yield 0.6, obstacle["command"]
    if gm["can_draw"]:
        yield 5, {"type": "draw_obstacle"}
    if gm["passing"]:
        yield 1, {"type": "pass"}
    for step in gm["crews"]:
        if step["passing"]:
            yield 1, {"type": "pass", "crew": step["crew"]}
        if step["damage"]:
            yield 5, {"type": "roll", "by": step["damage"]["by"]}
    if gm["can_roll_opponents"]:
        yield 30, {"type": "roll_opponents"}
    if gm["end_round"] and not gm["end_round"]["barred"]:
        yield (0.5 if gm["end_round"]["waiting"] else 10), {"type": "end_round"}
    if gm["clearing"]:
        yield 0.3, {"type": "clear_obstacle"}
    if gm["pursuit"]:
        yield 1, gm["pursuit"]
    if gm["tactics"]:
        yield 8, gm["tactics"]["suggested"]
        for enemy, tactic in _legal_tactics(gm["tactics"]):
            yield 0.4, {"type": "choose_tactics", "tactics": [{"enemy": enemy, "tactic": tactic}]}
    if gm["foretell"]:
        for enemy, tactic in _legal_tactics(gm["foretell"]):
            yield 0.3, {"type": "foretell", "enemy": enemy, "tactic": tactic}


def _legal_tactics(offer):
    return [
        (row["enemy"], o["tactic"]) for row in offer["enemies"] for o in row["options"] if not o["barred"]
    ]
