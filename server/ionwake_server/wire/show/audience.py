"""What an audience sends, and is sent."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ionwake_events.basics import Id

Reaction = Literal["cheer", "laugh", "gasp", "love", "doom"]


class Vote(Struct, tag="vote"):
    """A spectator's. It replaces the last one of the same `voter` in the open poll."""

    voter: Annotated[str, Meta(min_length=1, max_length=64)]
    choice: Id


class Voted(Struct, tag="voted"):
    """The vote is in the count."""

    poll: int
    choice: str


class PollTally(Struct, tag="tally"):
    """The open poll's votes on all processes, for each choice."""

    poll: int
    votes: dict[str, int]


class React(Struct, tag="react"):
    """It is never answered."""

    reaction: Reaction


class Reactions(Struct, tag="reactions"):
    """Those that were sent since the last such message."""

    counts: dict[Reaction, int]
