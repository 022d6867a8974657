"""The bytes that a command sends to a GM, five players and a spectator."""

from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from bench.games import GAMES, script
from bench.samples import Samples
from bench.servers import SPECTATOR, Ionwake, WholeViews, fresh
from bench.sizes import Sizes
from ionwake_events.cards import Card
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import ruleset

LIBRARY = 300
SAVED_AT_ONCE = 25
PLAIN, WITH_LIBRARY = "no library", f"a library of {LIBRARY} cards"


async def measure(samples: Samples, sizes: Sizes) -> None:
    cards = tuple(islice(_own_cards(), LIBRARY))
    saves = tuple(SaveContent(cards[n : n + SAVED_AT_ONCE]) for n in range(0, LIBRARY, SAVED_AT_ONCE))
    async with fresh(Ionwake) as server:
        for name, opening in {PLAIN: (), WITH_LIBRARY: saves}.items():
            for seed in range(sizes.runs):
                steps = script(seed, len(opening) + sizes.evening, opening=opening)
                for kind in Ionwake, WholeViews:
                    table = await (await kind.create(server.port)).sit(SPECTATOR + 1)
                    await table.play_all(steps[: len(opening)])
                    before = table.seated.bytes_received
                    await table.play_all(steps[len(opening) :])
                    sent = table.seated.bytes_received - before
                    samples.add(f"command kB, {name}", kind.name, sent / sizes.evening / 1000)
                    table.close()


def _own_cards() -> Iterator[Card]:
    """Copies of the built-in cards under other names. Every scene of their game has them in its deck."""
    models = (
        card for game in GAMES for card in ruleset(game).cards if card.kind not in ("effect", "upgrade")
    )
    for number, card in enumerate(cycle(models)):
        yield replace(card, id=f"own{number}", name=f"{card.name} {number}")
