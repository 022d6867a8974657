"""Legal tables that are as heavy as a table can be."""

from tests.rules.scenes import own_card

ENEMIES = [f"e{number}" for number in range(12)]
NOTE = {"do": "note", "text": "x"}
TICK = {"do": "track", "track": "clock", "amount": 1}


def library(count, *effects, **fields):
    """Obstacles of a chase, with 8 statuses each unless `effects` are given."""
    failure = effects or [{"do": "grant", "bonus": -1 - n, "uses": 1} for n in range(8)]
    return [own_card("chase", f"c{number}", "obstacle", failure=failure, **fields) for number in range(count)]


def saves(cards, each=50):
    return [{"type": "save_content", "cards": cards[at : at + each]} for at in range(0, len(cards), each)]


def ambush(count, effect=NOTE, hook="trigger"):
    """A combat whose 12 enemies are about to roll, under `count` statuses that each set off 8 effects."""
    follows = {"effects": [effect] * 8} if hook == "trigger" else {"at": "round", "failure": [effect] * 8}
    grant = {"do": "grant", "to": "opponents", hook: follows}
    cards = [
        own_card("combat", f"trap{at}", "effect", effects=[grant] * min(8, count - at))
        for at in range(0, count, 8)
    ]
    start = {
        "type": "start_combat",
        "ship": {"name": "Kestrel", "tier": 3},
        "enemies": [{"id": enemy, "name": enemy, "tier": 3} for enemy in ENEMIES],
        "cards": [*cards, *(own_card("combat", enemy, "tactic", success=[NOTE]) for enemy in ENEMIES)],
        "effects": [card["id"] for card in cards],
        "tracks": [{"id": "clock", "name": "Clock"}],
    }
    return [start, {"type": "choose_tactics", "tactics": [{"enemy": e, "tactic": e} for e in ENEMIES]}]
