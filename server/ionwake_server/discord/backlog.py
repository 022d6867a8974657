"""The next message. The log is the queue, so nothing that waits is kept anywhere else."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ionwake_projections.fold import Moment
from ionwake_server import limits
from ionwake_server.discord import posts
from ionwake_server.discord.embeds import Embed, fit_one_message
from ionwake_server.discord.hook import Cursor
from ionwake_server.discord.recap import recap_embeds
from ionwake_server.live.sharing.entries import aside_if_long, recap_aside
from ionwake_server.live.table import LiveTable

MOST_WAITING = 100
"""Moves that would be posted. Other entries do not count."""
Words = TypeVar("Words")


class Batch(NamedTuple):
    embeds: list[Embed]
    start: Cursor
    """Past whatever was skipped."""
    end: Cursor
    skipped: int = 0


async def next_batch(table: LiveTable, cursor: Cursor) -> Batch:
    last, skipped = max(table.state.seq, cursor.seq), 0
    waiting: deque[Moment] = deque()
    async for _, state in table.steps(cursor.seq, last):
        if await _worded(posts.is_posted, state.recent[-1]):
            waiting.append(state.recent[-1])
        if len(waiting) > MOST_WAITING:
            cursor, skipped = Cursor(waiting.popleft().entry.seq, gap=True), skipped + 1

    embeds = [*posts.GAP] if cursor.gap else []
    for moment in waiting:
        before = moment.entry.seq - 1
        sent = cursor.embeds if before == cursor.seq else 0
        for index, embed in enumerate((await _embeds(table, moment))[sent:], sent):
            if not fit_one_message([*embeds, embed]):
                return Batch(embeds, cursor, Cursor(before, index), skipped)
            embeds.append(embed)
    return Batch(embeds, cursor, Cursor(last), skipped)


async def _embeds(table: LiveTable, moment: Moment) -> list[Embed]:
    """They depend on no later entry, so every server makes the same ones, however late."""
    embeds = await _worded(posts.embeds_for, moment)
    seq, encounter = moment.entry.seq, moment.after.encounter
    if encounter and posts.ends_scene(moment) and seq - encounter.scene <= limits.RECAP_ENTRIES:
        steps = [step async for step in table.steps(encounter.scene - 1, seq)]
        embeds += recap_embeds(await recap_aside(steps, "spectator", revealed=False))
    return embeds


async def _worded(word: Callable[[Moment], Words], moment: Moment) -> Words:
    return await aside_if_long([(moment.subject or moment).entry], lambda: word(moment))
