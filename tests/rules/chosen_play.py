"""Games whose every command and die Hypothesis chooses, so that a failure shrinks to a short game.

A game is a list of steps, each a command and the faces that the server's dice showed for it. The list
that a failure prints can be pasted into `replay` as it is.
"""

from collections import Counter
from math import ceil
from pprint import pformat
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM
from tests.rules.random_play import GAMES, among_crews, is_over, offered_commands, opening_commands
from tests.rules.serverless import Table

MOST_STEPS = 120
VARIANTS = [
    *(pytest.param(game, False, id=game) for game in GAMES),
    *(pytest.param(game, True, id=f"{game}-crews") for game in ("chase", "race")),
]
CLAIM = {"type": "claim_character", "character": "c0"}
SEEDED = settings(
    deadline=None,
    derandomize=True,
    database=None,
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)


class PlayedTable(Table):
    """A table with one player, who sends the claims. The GM sends the rest."""

    def __init__(self):
        super().__init__()
        self.player = self.join("Sam")

    def play(self, command, faces=()):
        self.loaded_dice = list(faces)
        return self.send(command, self.player if command["type"] == CLAIM["type"] else GM)


def replay(steps):
    """Yields the table after each step, once a scene has begun."""
    table = PlayedTable()
    for command, faces in steps:
        if table.play(command, faces).state.game.encounter:
            yield table


class _Choices(Random):
    """Lets the seeded helpers ask Hypothesis. It shrinks toward the least number and the first choice."""

    def __init__(self, draw):
        super().__init__()
        self._draw = draw
        self.faces = []

    def randint(self, least, most):
        return self._draw(st.integers(least, most))

    def choice(self, items):
        return items[self.randint(0, len(items) - 1)]

    def sample(self, items, count):
        left = list(items)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in range(count)]

    def random(self):
        # Counted down, so that what happens only now and then is what shrinks away.
        return (99 - self.randint(0, 99)) / 100

    def die(self, sides):
        self.faces.append(self.randint(1, sides))
        return self.faces[-1]


def _next_command(offered, choices):
    """A type of command by its weight, the likeliest first, and then one command of that type."""
    weights = Counter()
    for weight, command in offered:
        weights[command["type"]] += weight
    kind = choices.choice([kind for kind, weight in weights.most_common() for _ in range(ceil(weight))])
    return choices.choice([command for _, command in offered if command["type"] == kind])


@st.composite
def games(draw, game, crews=False, opening=opening_commands, upsets=None, scenes=1):
    """`upsets` gives what the GM may do between moves. One that the rules refuse is left out."""
    choices, table, steps = _Choices(draw), PlayedTable(), []
    table.die = choices.die

    def play(command):
        choices.faces = []
        steps.append((command, choices.faces))
        table.play(command)

    def attempt(command):
        try:
            play(command)
        except Refusal:
            steps.pop()

    try:
        for scene in range(scenes):
            if scene:
                attempt({"type": "end_encounter", "result": "failure"})
            commands = opening(game, choices)
            for command in among_crews(commands, choices) if crews else commands:
                play(command)
            attempt(CLAIM)
            for _ in range(MOST_STEPS):
                offered = list(offered_commands(table.offers()))
                # One number both ends the game and calls an upset, to keep a step easy to delete.
                if is_over(offered) or not (turn := choices.randint(0, 199)):
                    break
                if upsets and turn >= 140:
                    attempt(choices.choice(upsets(table, choices)))
                else:
                    play(_next_command(offered, choices))
    except Exception as error:
        error.add_note(f"The game so far: {pformat(steps, sort_dicts=False)}")
        raise
    return steps


def for_any_game(examples, **how):
    """Makes a test of a function that takes a game's steps. `how` goes to `games`."""

    def as_test(check):
        @pytest.mark.parametrize(("game", "crews"), VARIANTS)
        def test(game, crews):
            settings(SEEDED, max_examples=examples)(given(steps=games(game, crews, **how))(check))()

        return test

    return as_test
