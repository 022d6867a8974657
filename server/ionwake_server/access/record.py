"""Who may open a table. This is stored beside the log, never in it, and tokens only as hashes."""

from typing import Literal, NamedTuple

from msgspec import Struct

from ionwake_rules.seats import GM, SPECTATOR, Seat
from ionwake_server.access.keys import digest
from ionwake_server.wire.tables import Invite, Link, Origin


class KeyGrant(NamedTuple):
    seat: Seat
    delay: int = 0
    screen: Literal["room", "overlay"] | None = None
    """For a spectator's key that the GM may let show a way in."""


class PendingHandover(Struct, frozen=True):
    digest: str
    expires_at: int
    code: str = ""
    """So that each of the GM's devices can show it."""


class PendingRequest(Struct, frozen=True):
    """`digest` is of the token that will be the player's if the GM approves."""

    player: str
    digest: str
    mark: str
    expires_at: int
    declined: bool = False


class Access(Struct, frozen=True):
    gm: str
    join_code: str
    links: dict[str, Link]
    players: dict[str, str] = {}
    handovers: dict[str, PendingHandover] = {}
    requests: dict[str, PendingRequest] = {}
    origin: Origin | None = None
    intents: tuple[str, ...] = ()
    """The ids of the GM's latest changes to this record."""
    spare_gms: tuple[str, ...] = ()
    """The keys with which the host has opened the table, oldest first. Each is as good as `gm`."""
    room_key: str | None = None
    """Not among the `links`, or a release without room screens could not read this record."""
    shows_join_code: bool = False
    shows_watch_code: bool = False
    discord: bool = False
    """It was given a webhook, which is stored apart."""

    def gm_keys(self) -> tuple[str, ...]:
        return (self.gm, *self.spare_gms)

    def grants(self) -> dict[str, KeyGrant]:
        """By the digest of each key."""
        return {
            **dict.fromkeys(self.gm_keys(), KeyGrant(GM)),
            **{held: KeyGrant(Seat("player", player)) for player, held in self.players.items()},
            **{digest(link.key): KeyGrant(SPECTATOR, link.delay) for link in self.links.values()},
            digest(self.links["overlay"].key): KeyGrant(SPECTATOR, screen="overlay"),
            **({digest(self.room_key): KeyGrant(SPECTATOR, screen="room")} if self.room_key else {}),
        }

    def invite(self) -> Invite:
        delayed = [link for link in self.links.values() if link.kind == "delayed"]
        return Invite(
            self.join_code,
            self.links["watch"].key,
            self.links["overlay"].key,
            delayed,
            room_key=self.room_key,
            shows_join_code=self.shows_join_code,
            shows_watch_code=self.shows_watch_code,
        )
