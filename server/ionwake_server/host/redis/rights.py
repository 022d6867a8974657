"""What a Redis user must be allowed, and what this one lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import redis

from ionwake_server.store.redis.hooks import INDEX
from ionwake_server.store.redis.keys import album_key, code_key, intent_key, log_key, record_key

KEYS, CHANNELS = "~ionwake:*", "&ionwake:*"
LOG, RECORD, ALBUM = log_key("TABLE"), record_key("TABLE"), album_key("TABLE")

# Each right, with a command that needs it.
FOR_PLAY = (
    *("eval return 0", "info", "ping", f"exists {RECORD}", f"persist {LOG}", f"get {code_key('CODE')}"),
    *(f"set {intent_key('ID')} x", f"hexists {RECORD} x", f"hget {RECORD} x", f"hlen {ALBUM}"),
    *(f"hmget {RECORD} x", f"hset {RECORD} x x", f"xadd {LOG} * x x", f"xlen {LOG}", f"xrange {LOG} - +"),
)
ON_ONE_REDIS = (f"publish {LOG} x", f"subscribe {LOG}", f"unsubscribe {LOG}")
ON_A_CLUSTER = (
    *(f"spublish {LOG} x", f"ssubscribe {LOG}", f"sunsubscribe {LOG}"),
    *("asking", "cluster|info", "cluster|slots", "command"),
)
FOR_THE_REST = (
    *(f"del {RECORD}", f"expire {LOG} 1", f"unlink {LOG}", "scan 0", "time", "wait 1 1"),
    *(f"hdel {ALBUM} x", f"hgetall {RECORD}", f"hincrby {RECORD} x 1"),
    *(f"sadd {INDEX} x", f"smembers {INDEX}", f"srem {INDEX} x"),
)
FOR_URL_OPTIONS = ("select", "client|setname")
"""A URL that needs one of these has failed to connect before any check."""

ALLOWED = """
local allowed = {}
for index, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '[^ |]+') do words[#words + 1] = word end
  -- A command that has been renamed is an error, and no matter of rights.
  local known, may = pcall(redis.acl_check_cmd, unpack(words))
  allowed[index] = (may or not known) and 1 or 0
end
return allowed
"""


def _right(command: str) -> str:
    return "+" + command.partition(" ")[0]


EVERY_RIGHT = " ".join(
    [
        KEYS,
        CHANNELS,
        *sorted(map(_right, FOR_PLAY + ON_ONE_REDIS + ON_A_CLUSTER + FOR_THE_REST + FOR_URL_OPTIONS)),
    ]
)
ADVICE = f"These are all the rights that Ionwake needs: {EVERY_RIGHT}"


class Lacking(NamedTuple):
    """The names of commands, of which the user lacks either the command, or its key or channel."""

    for_play: list[str]
    for_the_rest: list[str]


def lacking(nodes: Sequence[redis.Redis], *, cluster: bool) -> Lacking:
    """Each node of a cluster has its own users."""
    for_play = FOR_PLAY + (ON_A_CLUSTER if cluster else ON_ONE_REDIS)
    return Lacking(
        *(
            sorted({name for node in nodes for name in _denied(node, each)})
            for each in (for_play, FOR_THE_REST)
        )
    )


def _denied(node: redis.Redis, commands: Sequence[str]) -> Iterator[str]:
    try:
        allowed = node.eval(ALLOWED, 0, *commands)
    except (redis.ConnectionError, redis.TimeoutError):
        return  # A cluster may start with a node down, and another warning says so.
    for command, may in zip(commands, allowed, strict=True):
        if not may:
            yield command.partition(" ")[0].replace("|", " ").upper()
