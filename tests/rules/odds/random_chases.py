"""Seeded chases that use only what the first release had, so that it could solve them too."""

from random import Random

from tests.rules.scenes import crewed

ROLES = ["captain", "chief_mate", "engineer", "gunner", "magic_officer", "pilot", "science_officer"]
SKILLS = [
    "acrobatics",
    "athletics",
    "bluff",
    "computers",
    "diplomacy",
    "engineering",
    "mysticism",
    "piloting",
]
OBSTACLES = [
    *("arcane_warp", "debris_cloud", "electromagnetic_interference", "emplacement", "false_alarm", "geyser"),
    *("hangers_on", "local_intervention", "magical_anomaly", "stall", "turbulence", "mire", None),
]
EFFECTS = [
    *("amateur_opponent", "cloud_cover", "incorporeal_opponent", "magic_dampening_field"),
    *("post_combat_chase", "sabotaged_engine", "volatile_atmosphere"),
]
GAMBIT = {
    "id": "gambit",
    "name": "Gambit",
    "game": "chase",
    "kind": "action",
    "roles": ["engineer", "captain"],
    "success": [{"do": "score"}],
    "great": {"by": 4, "effects": [{"do": "score", "amount": 2}]},
    "failure": [{"do": "grant", "dice": "worst", "lasts": "next_round"}],
    "botch": {"by": 3, "effects": [{"do": "hit", "amount": 2}]},
}
MIRE = {
    "id": "mire",
    "name": "Mire",
    "game": "chase",
    "kind": "obstacle",
    "dc": 18,
    "success": [{"do": "grant", "to": "self", "bonus": 3, "uses": 1}],
    "failure": [{"do": "grant", "bonus": -3, "uses": 2, "on": {"skills": ["piloting", "engineering"]}}],
}


def random_chase(seed, most_rounds=5):
    random = Random(seed)
    roles = {role: role for role in random.sample(ROLES, random.randint(1, 5))}
    sheets = {member: {skill: random.randint(2, 16) for skill in SKILLS} for member in roles}
    cards = [MIRE, GAMBIT] if random.random() < 0.3 else [MIRE]
    rounds = random.randint(3, most_rounds)
    return (
        crewed("chase", roles, **sheets)
        .do("save_content", cards=cards)
        .do(
            "start_chase",
            ship={"name": "Kestrel", "size": random.choice(["tiny", "small", "medium"])},
            cr=random.randint(1, 12),
            roles=roles,
            rounds=rounds,
            course=random.choices(OBSTACLES, k=rounds),
            effects=random.sample(EFFECTS, random.randint(0, 2)),
            options=["setups_score"] if random.random() < 0.3 else [],
        )
        .state.game
    )
