"""What a seat does next: a random offered command, and between scenes the start of the next game."""

from itertools import cycle, islice

import msgspec

from tests.rules.random_play import GAMES, among_crews, opening_commands, pick_command

SCENES = [*((game, False) for game in GAMES), ("chase", True), ("race", True)]
"""Each game, and whether it has rival crews."""


class Policy:
    def __init__(self, random, first_scene=0):
        self._random = random
        self._scenes = islice(cycle(SCENES), first_scene, None)
        self._opening = []

    def choose(self, view, offers):
        """None if the seat has nothing to do until the next view."""
        offers = _decoded(offers)
        if offers["gm"]:
            return self._for_gm(offers)
        if offers["damage"] or any(turn["active"] for turn in offers["turns"]):
            return pick_command(offers, self._random)
        if offers["turns"]:
            return None
        holders = {id: sheet["player"] for id, sheet in _decoded(view)["characters"].items()}
        free = [id for id, player in holders.items() if player is None]
        if free and offers["player"] not in holders.values():
            return {"type": "claim_character", "character": free[0]}
        return None

    def _for_gm(self, offers):
        if not self._opening:
            if command := pick_command(offers, self._random):
                return command
            game, has_crews = next(self._scenes)
            opening = opening_commands(game, self._random)
            self._opening = among_crews(opening, self._random) if has_crews else opening
        return self._opening.pop(0)


def _decoded(part):
    return msgspec.json.decode(part) if isinstance(part, msgspec.Raw) else part
