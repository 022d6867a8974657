"""Seeded combats whose own cards use every effect, in every place that may have one."""

from contextlib import suppress
from random import Random

from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import Refusal
from tests.rules.random_play import opening_commands
from tests.rules.scenes import moves, own_card
from tests.rules.serverless import Table

STATUSES = [
    *({"bonus": -2}, {"bonus": 2, "uses": 2}, {"dc": 2}, {"hard": True}, {"dice": "best"}, {"dice": "worst"}),
    *({"scores": 2}, {"doubles": True, "uses": 1}, {"no_hits": True}, {"absorbs_hit": True, "uses": 1}),
    *({"miss_chance": 30}, {"reroll_hit": True, "uses": 1}, {"extra_hits": 1}, {"threshold": -1}),
    *({"threshold": 1}, {"must": "open_fire"}, {"action": "free", "uses": 1}, {"bonus": 1, "rounds_die": 3}),
    *({"stance": "cover"}, {"stance": "fleeing"}, {"stance": "foreseen"}),
    {"ban": True, "on": {"trait": "scoring"}},
    {"bonus": -3, "on": {"skills": ["piloting", "computers"]}},
    {"bonus": 2, "on": {"against": "target"}},
    {"trigger": {"effects": [{"do": "hit"}], "on": "failure"}, "uses": 1},
    {"trial": {"at": "round", "failure": [{"do": "hit", "to": "self"}]}},
]
TRACKS = [
    {"id": "data", "name": "Data", "goal": 9, "ends": "success"},
    {"id": "alarm", "name": "Alarm", "goal": 12, "ends": "failure", "per_round": 1},
]


def _effect(random, has_tracks):
    grant = {
        "do": "grant",
        "to": random.choice(["crew", "opponents", "self", "target", "target", "fresh_allies"]),
        "lasts": random.choice(["round", "next_round", "next_round", "next_tactics", "scene"]),
    }
    plain = [
        {"do": "hit", "to": random.choice(["ship", "self", "target"]), "amount": random.randint(1, 2)},
        {"do": "regain", "to": random.choice(["ship", "self", "ally"]), "amount": random.randint(1, 2)},
        *({"do": "score"}, {"do": "bar", "lasts": "next_round"}, {"do": "clear", "stance": "cover"}),
        *({"do": "repeat"}, {"do": "extend"}),
    ]
    if has_tracks:
        plain += [moves(random.choice(["data", "alarm"]), random.choice([1, 2, -1]))] * 4
        plain += [{"do": "end", "result": random.choice(["success", "failure"])}]
    return random.choice(plain) if random.random() < 0.5 else grant | random.choice(STATUSES)


def _card(random, number, has_tracks):
    """Tempting enough to be played, and often not a valid one."""
    kind = ("action", "action", "tactic", "upgrade")[number % 4]

    def effect():
        return _effect(random, has_tracks)

    if kind == "upgrade":
        when = random.choice(["with_action", "before_enemies", "crew_phase"])
        fields = {"use": {"when": when, "once_a": random.choice(["round", "combat"])}, "effects": [effect()]}
    elif kind == "tactic" and random.random() < 0.3:
        fields = {"check": "none", "effects": [{"do": "hit"}, effect()]}
    elif kind == "tactic":
        fields = {
            "attack": random.random() < 0.5,
            "success": [{"do": "hit"}, effect()],
            "failure": [effect()],
        }
    else:
        fields = {
            "target": "required",
            "success": [{"do": "score", "amount": 2}, effect()],
            **random.choice(
                [{"resolve": {"effects": [effect()]}}, {"botch": {"by": 4, "effects": [effect()]}}]
            ),
            **random.choice([{}, {}, {"dc": 12}, {"skill_dcs": [{"skill": "stealth", "dc": 13}]}]),
            **random.choice(
                [{}, {"any_round": True}, {"roles": [random.choice(ruleset("combat").roles).id]}]
            ),
        }
    return own_card("combat", f"own{number}", kind, **fields)


def random_combat(seed):
    random, table = Random(seed), Table()
    *sheets, setup = opening_commands("combat", random)
    for command in sheets:
        table.do(**command)
    has_tracks = "tracks" not in setup and random.random() < 0.5
    setup |= {"tracks": TRACKS} if has_tracks else {}
    setup["ship"]["upgrades"] = setup["ship"]["upgrades"][: random.randint(0, 4)]
    setup["enemies"] = [enemy | {"hp": random.randint(2, 6)} for enemy in setup["enemies"]]
    for number in random.sample(range(8), random.randint(0, 5)):
        for _ in range(20):
            with suppress(Refusal):
                table.do("save_content", cards=[card := _card(random, number, has_tracks)])
                setup["ship"]["upgrades"] += [card["id"]] if card["kind"] == "upgrade" else []
                break
    return table.do(**setup)
