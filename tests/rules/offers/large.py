"""The commands that set up a table at its limits."""

from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.seats import Seat
from tests.rules.serverless import Table

CREW = [f"c{number}" for number in range(40)]
STORY = "The hull groans, the lights dip, and somebody on the bridge has an idea that might just work."


def sheet(game, number, skills=0):
    """With up to that many skills, in a game where people name their own."""
    rules = ruleset(game)
    family = [f"{rules.skill_family}{n}x" for n in range(skills - len(rules.skills)) if rules.skill_family]
    totals = {skill: (number * 5 + n * 3) % 13 for n, skill in enumerate((*rules.skills, *family))}
    return {"id": f"c{number}", "name": f"Crew {number}", "skills": totals, "resolve": 3, "luck": 9}


def card(game, kind, number):
    """Some are for one role, and in a combat some take a pick."""
    rules = ruleset(game)
    own = {"id": f"{kind}{number}", "name": f"Own {kind} {number}", "game": game, "kind": kind, "text": STORY}
    bonus = {"do": "grant", "bonus": 1, "lasts": "next_round"}
    if kind == "upgrade":
        return own | {"use": {"once_a": "round"}, "ally": {}, "effects": [bonus | {"to": "ally"}]}
    if kind in ("tactic", "rival"):
        return own | {"success": [bonus | {"to": "self"}]}
    own |= {"roles": [rules.roles[number % len(rules.roles)].id]} if number % 3 == 2 else {}
    if kind == "obstacle":
        return own | {"failure": [bonus | {"bonus": -1}]}
    if game != "combat":
        return own | {"success": [{"do": "score"}, bonus]}
    if number % 2:
        return own | {"ally": {}, "success": [bonus | {"to": "ally"}]}
    return own | {"target": "required", "preferred": ["computers"], "success": [{"do": "score"}]}


def weather(game, statuses):
    """Effects that leave that many statuses on the crew, each of which bears on every check."""
    grants = [{"do": "grant", "bonus": 1 - 2 * (n % 2), "dc": n % 3 - 1} for n in range(statuses)]
    return [
        {"id": f"w{n}", "name": f"Weather {n}", "game": game, "kind": "effect", "effects": grants[n : n + 8]}
        for n in range(0, statuses, 8)
    ]


def roles_for(game, members):
    roles = ruleset(game).roles
    shared = [role for role in roles if not role.single]
    return {m: (roles[n] if n < len(roles) else shared[n % len(shared)]).id for n, m in enumerate(members)}


def opening(game, crew=40, cards=230, kind="action", skills=0, statuses=0, crews=1, **setup):
    members, own = CREW[:crew], [card(game, kind, number) for number in range(cards)]
    commands = [{"type": "save_character", "character": sheet(game, n, skills)} for n in range(crew)]
    commands += [{"type": "save_content", "cards": own}] if own else []
    if game == "pursuit":
        checks = dict.fromkeys(ruleset(game).skills[:12], 15)
        course = [{"id": f"leg{n}", "name": f"Leg {n}", "points": 99, "checks": checks} for n in range(20)]
        return [
            *commands,
            {"type": "start_pursuit", "mode": "beat_the_clock", "rounds": 20, "obstacles": course} | setup,
        ]
    effects = weather(game, statuses)
    start = {"type": f"start_{game}", "cards": effects, "effects": [effect["id"] for effect in effects]}
    others = [{"id": f"o{n}", "name": f"Foe {n}"} for n in range(12)]
    field, craft = "ship", {"name": "Ship", "size": "small", "hull_points": 55, "tier": 3}
    if game == "chase":
        start |= {"cr": 3}
    elif game == "race":
        field, craft = "vehicle", {"name": "Car", "sdp": 50}
        start |= {"dv": 10, "rivals": [rival | {"base": 5} for rival in others[:8]]}
    else:
        craft |= {"hp": 99, "upgrades": [each["id"] for each in own if kind == "upgrade"]}
        start |= {"enemies": [enemy | {"tier": 3} for enemy in others]}
    teams = [members[n::crews] for n in range(crews)]
    start["roles"] = {member: role for team in teams for member, role in roles_for(game, team).items()}
    listed = [{"id": f"k{n}", field: craft | {"name": f"K{n}"}, "members": t} for n, t in enumerate(teams)]
    return [*commands, start | ({"crews": listed} if crews > 1 else {field: craft}) | setup]


def to_the_actions(game):
    if game == "combat":
        return {"type": "choose_tactics", "tactics": []}
    return {"type": "present_obstacle", "obstacle": None}


def large(game, acting=True, **how):
    """Each character has a player. `acting` goes on to where the crew chooses its actions."""
    table = Table()
    for command in opening(game, **how):
        table.send(command)
    for member in list(table.state.game.characters):
        table.do("claim_character", table.join(f"Player {member}"), character=member)
    return table.send(to_the_actions(game)) if acting and game != "pursuit" else table


def seat_of(table, member):
    return Seat("player", table.state.game.holders[member])
