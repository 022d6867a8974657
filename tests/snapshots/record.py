"""Everything that the rules and projections say, at every seq of the golden games and some seeded ones.

`python -m tests.snapshots.record DIR` writes it out in full, for a diff. With no DIR it writes the digests.
"""

import hashlib
import json
import sys
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.entry import decode_entry
from ionwake_events.export import ExportReader
from ionwake_events.setups import Setup
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.timeline import Timeline
from ionwake_projections.views.build import view_of
from ionwake_projections.views.recap import recap_of
from ionwake_projections.wording.cards import card_view
from ionwake_rules.cards.catalogue import catalogue
from ionwake_rules.cards.validation import check_card
from ionwake_rules.commands import Command
from ionwake_rules.decide import decide
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene.preview import appraise
from ionwake_rules.seats import GM, SPECTATOR, Seat
from ionwake_rules.table.staleness import require_fresh
from ionwake_server.odds import jobs
from tests.rules.random_play import GAMES, interruptions, opening_commands, pick_command
from tests.rules.serverless import Table

HERE = Path(__file__).parent
AUDIENCES = ("gm", "player", "spectator")


def outcome(work, *args):
    try:
        return work(*args)
    except Refusal as refusal:
        return [refusal.code, refusal.message]


def probes(game, random):
    """Commands of every game, most of which are refused."""
    encounter = game.encounter
    opponents = [*(encounter.opponents if encounter else ()), "nobody"]
    who = partial(random.choice, [*game.characters, *game.characters, *opponents, "vehicle"])
    kind = encounter.kind if encounter else "chase"

    def card(of):
        return random.choice([c.id for c in ruleset(kind).cards if c.kind in of] or ["none"])

    skill = random.choice(ruleset(kind).skills)
    counter = random.choice(["successes", "hits", "hp", "sdp", "sp", "threshold", "resolve", "luck"])
    loss = random.choice(["hull_points_lost", "sdp_lost", "sp_lost", "place", "xp"])
    stunt = {"id": "x", "name": "X", "game": kind, "kind": random.choice(["action", "obstacle"])}
    return [
        {
            "type": "declare",
            "by": who(),
            "action": card(["action"]),
            "skill": skill,
            "luck": random.randint(0, 1),
        },
        {"type": "declare", "by": who(), "action": card(["rival", "tactic"])},
        {"type": "declare", "by": who(), "skill": skill},
        {"type": "roll", "by": who()},
        {"type": "roll", "by": "vehicle"},
        {"type": "take_role", "character": who(), "role": random.choice(["pilot", "driver"])},
        {"type": "present_obstacle", "obstacle": card(["obstacle"])},
        {"type": "back_plan", "character": who(), "by": who(), "action": card(["action"])},
        {"type": "choose_tactics", "tactics": [{"enemy": opponents[0], "tactic": card(["tactic"])}]},
        {"type": "foretell", "enemy": opponents[0], "tactic": card(["tactic"])},
        {"type": "spend_resolve", "by": who()},
        {"type": "use_upgrade", "upgrade": card(["upgrade"]), "by": who()},
        {"type": "add_enemy", "enemy": {"id": "more", "name": "More", "tier": 2}},
        {"type": "remove_enemy", "enemy": opponents[0]},
        {"type": "correct", "owner": who(), "counter": counter, "value": random.randint(0, 6)},
        {"type": "improvise", "card": stunt | {"failure": [{"do": "hit"}]}, "hard": True},
        {"type": "end_encounter", "result": random.choice(["success", "failure"])},
        {"type": "edit_outcome", loss: random.randint(1, 9)},
        {"type": "start_sample", "game": random.choice(GAMES)},
        {"type": "remove_character", "character": who()},
        *({"type": bare} for bare in ("draw_obstacle", "pass", "end_round", "roll_opponents")),
    ]


def moments(entries):
    state, timeline, memo, steps, random = EMPTY, Timeline(), Memo(), [], Random(1)
    for entry in entries:
        state = fold(state, entry)
        timeline.add(entry, state)
        game = state.game
        if game.encounter and game.encounter.scene == entry.seq:
            steps = []
        steps.append((entry, state))
        seats = [GM, *(Seat("player", player) for player in game.players), SPECTATOR]
        offering, since = OfferBuilder(state, memo), timeline.changes_since(max(0, state.seq - 2))
        tried = [msgspec.convert(probe, Command) for probe in probes(game, random)]
        yield {
            "events": entry.events,
            "views": [view_of(game, audience) for audience in AUDIENCES],
            "journals": [recent_journal(state, audience) for audience in AUDIENCES],
            "offers": [offering.to(seat) for seat in seats],
            "recaps": game.encounter and [recap_of(steps, audience, False) for audience in AUDIENCES[:2]],
            "scenes": list(timeline.scenes(state)),
            "answers": [outcome(decide, state, s, c, lambda sides: 1) for c in tried for s in seats[:2]],
            "stale": [outcome(require_fresh, command, since) for command in tried],
        }


def golden(path):
    reader = ExportReader()
    return moments(read[0] for line in path.read_bytes().splitlines() if (read := reader.read(line)))


def seeded(game, seed):
    random, table = Random(seed), Table(seed)
    *sheets, setup = opening_commands(game, random, ["secret_numbers"] if seed == 0 else None)
    for command in (*sheets, {"type": "prepare_scene", "id": "later", "setup": setup}, setup):
        table.send(command)
    player = table.join("Sam")
    for character in ("c0", "c1"):
        table.do("claim_character", player, character=character)
    for _ in range(130):
        command = pick_command(table.offers(), random)
        if command is None:
            break
        if random.random() < 0.12:
            outcome(table.send, random.choice(interruptions(table, random)))
        else:
            table.send(command)
    return moments(map(decode_entry, table.log))


def cards():
    """Each built-in card, as if it were of every game and kind."""
    yield catalogue()
    kinds = ("obstacle", "action", "rival", "tactic", "effect", "upgrade")
    for card in (card for game in GAMES for card in ruleset(game).cards):
        results = (card.success, card.failure, card.effects)
        bare = Card(id="x", name="X", game=card.game, kind="action", effects=sum(results, ()))
        moved = [replace(c, game=g, kind=k) for c, g, k in product((card, bare), GAMES, kinds)]
        yield [(outcome(check_card, each), card_view(each)) for each in moved]


def forecasts(game):
    for seed in range(3):
        table = Table(seed)
        *sheets, setup = opening_commands(game, Random(seed))
        for sheet in sheets:
            table.send(sheet)
        if game != "combat":
            setup |= {"rounds": 4, "course": [card.id for card in ruleset(game).cards[seed : seed + 3]]}
        setup = msgspec.convert(setup | ({"roles": {}} if seed == 2 else {}), Setup)
        levels, numbers, roles = jobs.stage(table.state.game, setup)
        yield appraise(table.state.game, setup), numbers, roles
        yield [jobs.simulate(levels, number, True, range(6)) for number in numbers[:3]]
        if game == "chase":
            yield jobs.solve(levels, numbers[0])


SNAPSHOTS = {
    **{f"{p.parent.name}-{p.stem}": partial(golden, p) for p in sorted(HERE.parent.glob("golden/*/*.jsonl"))},
    **{f"{game}-{seed}": partial(seeded, game, seed) for game in GAMES for seed in range(6)},
    **{f"{game}-forecasts": partial(forecasts, game) for game in GAMES},
    "cards": cards,
}


def lines(name):
    return [msgspec.json.encode(moment) for moment in SNAPSHOTS[name]()]


def digests(name):
    return [hashlib.sha256(line).hexdigest()[:6] for line in lines(name)]


if __name__ == "__main__":
    if len(sys.argv) > 1:
        for name in SNAPSHOTS:
            Path(sys.argv[1], f"{name}.jsonl").write_bytes(b"\n".join(lines(name)))
    else:
        recorded = {name: " ".join(digests(name)) for name in SNAPSHOTS}
        (HERE / "digests.json").write_text(json.dumps(recorded, indent=1) + "\n")
