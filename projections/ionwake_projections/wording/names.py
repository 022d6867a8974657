"""The names of the other cards, and of the tracks, that a card speaks of."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ionwake_events import effects as fx
from ionwake_events.cards import Card
from ionwake_events.story import Track
from ionwake_projections.state.card_parts import parts_of, tracks_in
from ionwake_projections.wording.words import isolated, label

Names = Mapping[str, str]
"""By id, the names of the other cards that a card speaks of. A track's id has "track:" before it."""


def names_in(card: Card, among: Iterable[Card | Track]) -> Names:
    """Of tracks, actions and tactics only, since an obstacle's name is secret until it is shown."""
    if not (wanted := _ids_in(card)):
        return {}
    others = (*among, card)
    cards = (c for c in others if isinstance(c, Card) and c.game == card.game and (c.kind, c.id) in wanted)
    tracks = (t for t in others if isinstance(t, Track) and ("track", t.id) in wanted)
    return {other.id: other.name for other in cards} | track_names(tracks)


def speaks_of_cards(card: Card) -> bool:
    return any(kind != "track" for kind, _ in _ids_in(card))


def track_names(tracks: Iterable[Track]) -> dict[str, str]:
    return {f"track:{track.id}": track.name for track in tracks}


@lru_cache(maxsize=2048)
def _ids_in(card: Card) -> frozenset[tuple[str, str]]:
    grants = [grant for _, grant in parts_of(card, fx.Grant)]
    return frozenset(
        (
            *(("action", action) for grant in grants for action in grant.on.cards),
            *(("tactic", grant.must) for grant in grants if grant.must),
            *(("track", track) for _, track in tracks_in(card)),
        )
    )


def track_name(track: str, names: Names) -> str:
    return isolated(names.get(f"track:{track}") or label(track))


def card_name(card: str, names: Names) -> str:
    return isolated(names.get(card) or label(card))
