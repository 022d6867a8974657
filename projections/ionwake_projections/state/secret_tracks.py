"""A game as the table knows it: with no trace of the GM's secret tracks.

Views, offers and journal lines are built from this game, so none of them needs a rule about the secret.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events.cards import Card
from ionwake_events.effects import Status
from ionwake_events.entry import Event
from ionwake_projections.state.card_parts import card_without_moves, grant_without_moves
from ionwake_projections.state.model import Encounter, Game


def secret_tracks(encounter: Encounter | None) -> frozenset[str]:
    tracks = encounter.start.setup.tracks if encounter else ()
    return frozenset(track.id for track in tracks if track.secret) if tracks else frozenset()


def without_secret_tracks(game: Game) -> Game:
    """The same object if it has none. A card that needs one is `is_out_of_reach` until it has enough."""
    encounter, secret = game.encounter, secret_tracks(game.encounter)
    if encounter is None or not secret:
        return game
    values, setup = encounter.tracks, encounter.start.setup

    def known(card: Card) -> Card:
        needs, card = card.needs, card_without_moves(card, secret)
        is_met = needs and needs.track in secret and values[needs.track] >= needs.at_least
        return replace(card, needs=None) if is_met else card

    tracks = tuple(track for track in setup.tracks if not track.secret)
    ending_is_secret = encounter.ended_by in secret
    encounter = replace(
        encounter,
        start=replace(encounter.start, setup=replace(setup, tracks=tracks)),
        tracks={track.id: values[track.id] for track in tracks},
        deck={
            kind: {id: known(card) for id, card in cards.items()} for kind, cards in encounter.deck.items()
        },
        round=replace(
            encounter.round,
            improvised=tuple(map(known, encounter.round.improvised)),
            endings=tuple(due for due in encounter.round.endings if due.by not in secret),
        ),
        statuses=tuple(filter(None, (_known_status(status, secret) for status in encounter.statuses))),
        ended_by_secret=ending_is_secret,
    )
    return replace(game, encounter=encounter)


def _known_status(status: Status, secret: frozenset[str]) -> Status | None:
    rule = grant_without_moves(status.rule, secret)
    return replace(status, rule=rule) if rule else None


def known_events(
    events: Sequence[Event], before: Encounter | None, secret: frozenset[str]
) -> Iterator[Event]:
    """Of one entry's events, those that say nothing of the `secret` tracks."""
    unseen = {
        status.id for status in (before.statuses if before else ()) if not _known_status(status, secret)
    }
    for event, following in zip(events, (*events[1:], None), strict=True):
        match event, following:
            case (play.CounterChanged(owner) | play.CounterCorrected(owner), _) if owner in secret:
                continue
            case (play.StatusGranted(status), _) | (play.DieRolled(), play.StatusGranted(status)) if (
                not _known_status(status, secret)
            ):
                continue
            case play.EndingDue(by=by), _ if by in secret:
                continue
            case play.StatusUsesChanged(changed), _ if changed in unseen:
                continue
            case play.StatusesEnded(ended), _ if unseen.issuperset(ended):
                continue
        yield event
