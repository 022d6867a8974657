"""A seat's message, from its bytes to its answer."""

import logging
import time
from contextlib import nullcontext
from functools import cache

import msgspec

from ionwake_projections.state.model import Poll
from ionwake_rules.commands import ClosePoll
from ionwake_rules.decide import decide
from ionwake_rules.refusal import Refusal, forbidden, invalid
from ionwake_rules.seats import GM, SPECTATOR, Seat
from ionwake_rules.table.permissions import authorise
from ionwake_rules.table.staleness import require_fresh
from ionwake_server import clock, limits, metrics
from ionwake_server.build import build_id
from ionwake_server.decoding import decode
from ionwake_server.errors import too_large
from ionwake_server.live.room import Room
from ionwake_server.live.sender import Sender
from ionwake_server.live.sharing.deciding import decided
from ionwake_server.live.table import Change
from ionwake_server.pictures.mentions import pictures_in
from ionwake_server.pictures.shown import may_use
from ionwake_server.rates import COMMANDS, Throttle
from ionwake_server.show import audience
from ionwake_server.store.errors import Unavailable
from ionwake_server.wire.messages import Accepted, CommandMessage, Hello, Ping, Pong, Refused
from ionwake_server.wire.show.audience import PollTally, React, Vote, Voted

logger = logging.getLogger(__name__)

NOT_CONFIRMED = (
    "The server's storage did not confirm this. Send it again with the same id; it will count once."
)
FAULT = "The server failed on this command, and changed nothing. Its log says why."


class _Envelope(msgspec.Struct):
    id: str | None = None


_Message = Hello | CommandMessage | Ping | Vote | React
_MESSAGE: msgspec.json.Decoder[_Message] = msgspec.json.Decoder(_Message)
_ENVELOPE = msgspec.json.Decoder(_Envelope)
_counter_of = cache(metrics.COMMANDS.labels)


async def respond(
    data: bytes | str, room: Room, sender: Sender, throttle: Throttle
) -> Accepted | Refused | Pong | Voted | None:
    started = time.perf_counter()
    answer: Accepted | Refused
    try:
        if len(data) > limits.MESSAGE_BYTES:
            raise too_large("The message", limits.MESSAGE_BYTES)
        message = decode(data, _MESSAGE)
        if isinstance(message, Ping):
            return Pong(clock.now(), build_id())
        if isinstance(message, React):
            audience.react(message, room, sender, throttle)
            return None
        if isinstance(message, Vote):
            return await _answer_vote(message, room, sender, throttle)
        if isinstance(message, Hello):
            raise invalid("This socket has already said hello.")
        answer = Accepted(message.id, await _apply(message, room, sender.digest, sender.seat, throttle))
    except Refusal as refusal:
        answer = Refused(_id_of(data), refusal.code, refusal.message)
    except Unavailable:
        room.resync.start()
        answer = Refused(_id_of(data), "unavailable", NOT_CONFIRMED)
    except Exception:
        logger.exception("A command failed at table %s", room.table.id)
        answer = Refused(_id_of(data), "invalid", FAULT)
    _counter_of(answer.code if isinstance(answer, Refused) else "accepted").inc()
    metrics.COMMAND_SECONDS.observe(time.perf_counter() - started)
    return answer


async def _answer_vote(vote: Vote, room: Room, sender: Sender, throttle: Throttle) -> Voted | Refused:
    try:
        return await audience.vote(vote, room, sender, throttle)
    except Refusal as refusal:
        return Refused(None, refusal.code, refusal.message)
    except Unavailable:
        return Refused(None, "unavailable", "The server's storage did not confirm that vote. Vote again.")


async def _apply(message: CommandMessage, room: Room, digest: str, seat: Seat, throttle: Throttle) -> int:
    if seat == SPECTATOR:
        raise forbidden("Spectators can only watch. Join with the table's code to play.")
    table = room.table
    borrowed = await _names_anothers_picture(message, room, seat)
    closes_poll = isinstance(message.command, ClosePoll) and seat == GM

    # These refusals are inside the plan because a repeat must get its first seq, whatever holds now.
    def plan() -> Change:
        table.require(digest)
        throttle.check(COMMANDS, digest)
        if message.seq not in (None, table.state.seq):
            raise Refusal("stale", "The table has moved on since you chose that. Have another look.")
        if borrowed:
            raise invalid("This table has no such picture. Add it again.")
        if message.seen is not None:
            # Otherwise `stale` would tell a player what changed in the GM's library.
            authorise(table.state.game, seat, message.command)
            require_fresh(message.command, table.timeline.changes_since(message.seen))
        if closes_poll:
            _require_counted(room.polling.poll, tally)
        state, votes = table.state, tally.votes if tally else None
        events = decided(lambda dice, most: decide(state, seat, message.command, dice, votes, most))
        return Change(events, seat.actor)

    async with room.polling.closing() if closes_poll else nullcontext() as tally:
        seq = await table.commit(plan, f"command:{seat.actor}:{message.id}", message.id)
    throttle.spend(COMMANDS, digest)
    return seq


def _require_counted(poll: Poll | None, tally: PollTally | None) -> None:
    if poll and (tally is None or tally.poll != poll.id):
        raise Refusal("stale", "Another poll has just been opened. Have another look.")


async def _names_anothers_picture(message: CommandMessage, room: Room, seat: Seat) -> bool:
    """Or a player could have any picture shown by naming it. One that the GM names may simply be missing."""
    for id in pictures_in(message.command) if seat.player else ():
        if not await may_use(room.store, room.table, seat, room.table.state, id):
            return True
    return False


def _id_of(data: bytes | str) -> str | None:
    try:
        return _ENVELOPE.decode(data).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
