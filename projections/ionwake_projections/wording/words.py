"""Small pieces of English."""

from collections.abc import Iterable
from functools import lru_cache
from unicodedata import bidirectional

from ionwake_events.basics import Counter

_LABELS = {
    "sleight_of_hand": "Sleight of Hand",
    "electronics_security_tech": "Electronics/Security Tech",
    # A card in the library may speak of these, and outside a scene no built-in card is at hand to name them.
    "all_out_attack": "All-Out Attack",
    "fire_at_will": "Fire at Will",
}
COUNTER_NAMES: dict[Counter, str] = {
    "successes": "successes",
    "hits": "hits taken",
    "hp": "HP",
    "sdp": "SDP",
    "sp": "SP",
    "threshold": "threshold",
    "resolve": "Resolve",
    "luck": "Luck",
    "points": "points",
    "cleared": "obstacles cleared",
    "foe": "position of the other side",
    "hero_points": "Hero Points",
}
_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}


@lru_cache(maxsize=1024)
def label(identifier: str) -> str:
    """`magic_officer` becomes "Magic Officer"."""
    if identifier.startswith("profession_"):
        return f"Profession ({plain(identifier.removeprefix('profession_'))})"
    if identifier.startswith("lore_"):
        # An id has `_` where its name had an apostrophe.
        return f"{plain(identifier.removeprefix('lore_')).title()} Lore".replace(" S ", "’s ")
    return _LABELS.get(identifier) or plain(identifier).title()


def plain(identifier: str) -> str:
    return identifier.replace("_", " ")


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def number(amount: float) -> str:
    return f"−{-amount:g}" if amount < 0 else f"{amount:g}"


def counted(amount: int, one: str, many: str = "") -> str:
    return f"{amount} {one if amount == 1 else many or one + 's'}"


def successes(amount: int) -> str:
    return counted(amount, "success", "successes")


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = [*items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def few_names(names: Iterable[str], most: int = 3) -> str:
    """Such as "Ana, Bo and 4 more"."""
    shown = [*map(isolated, names)]
    return listed(shown if len(shown) <= most else [*shown[: most - 1], f"{len(shown) - most + 1} more"])


def any_of(roles: Iterable[str]) -> str:
    """Such as "an engineer or science officer"."""
    names = listed(map(plain, roles), "or")
    return f"{'an' if names[:1] in 'aeiou' else 'a'} {names}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sum or the sentence around it."""
    if name.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, name)):
        return name
    return f"\u2068{name}\u2069"
