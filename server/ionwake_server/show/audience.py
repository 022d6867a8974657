"""Who may vote and react, and how often."""

from ionwake_rules.refusal import forbidden
from ionwake_rules.seats import SPECTATOR
from ionwake_server import limits
from ionwake_server.access.keys import digest
from ionwake_server.live.room import Room
from ionwake_server.live.sender import Sender
from ionwake_server.rates import HALL_REACTIONS, REACTIONS, Throttle
from ionwake_server.store.ballots import Allowance, Ballot
from ionwake_server.wire.show.audience import React, Vote, Voted


async def vote(message: Vote, room: Room, sender: Sender, throttle: Throttle) -> Voted:
    if sender.seat != SPECTATOR:
        raise forbidden("The poll is the audience’s. Vote from the watch link.")
    if sender.delay:
        raise forbidden("This link runs behind the table, so it cannot vote.")
    room.table.require(sender.digest)
    share = limits.VOTERS_AT_AN_ADDRESS if throttle.enabled else limits.POLL_VOTERS
    # The store is not to hold an audience's addresses as they are.
    address = digest(f"{room.table.id} {sender.address}")[:16]
    return await room.polling.vote(
        Ballot(message.voter, address, message.choice), Allowance(limits.POLL_VOTERS, share)
    )


def react(message: React, room: Room, sender: Sender, throttle: Throttle) -> None:
    """One that cannot count is dropped without a word."""
    buckets = ((REACTIONS, sender.socket), (HALL_REACTIONS, sender.address))
    if sender.delay or not room.table.grant(sender.digest) or any(throttle.wait(*each) for each in buckets):
        return
    for each in buckets:
        throttle.spend(*each)
    room.reacting.add(message.reaction)
