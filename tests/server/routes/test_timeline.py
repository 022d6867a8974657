"""What a delayed link may know: the timeline's answers at a horizon are those of a log that ends there."""

from ionwake_events.export import ExportReader
from ionwake_projections.fold import fold
from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.timeline import Timeline
from tests.server.tables import END, REDO, SKIFF, UNDO, chase, obstacle, play, rename, role


def test_nothing_after_the_horizon_shows_in_an_answer(table, gm):
    again = [{"type": "start_chase", "ship": SKIFF, "cr": 1}, role("wren", "pilot")]
    reveal = {"type": "reveal_secrets", "scene": 4}
    play(
        gm,
        [*chase(options=["secret_numbers"]), *[UNDO, rename("A"), REDO] * 15, END, UNDO, END, *again, reveal],
    )
    play(gm, [*[obstacle(None), UNDO] * 40, END, *again])
    reader = ExportReader()
    entries = [read[0] for line in table.get("export").content.splitlines() if (read := reader.read(line))]

    def answers(timeline, state):
        undone = [timeline.undone(seq, state.seq) for seq in range(1, state.seq + 1)]
        return list(timeline.scenes(state)), undone, state.game, recent_journal(state, "spectator")

    timeline, at_the_time = Timeline(), {}
    for entry in entries:
        timeline.add(entry, fold(timeline.now, entry))
        at_the_time[entry.seq] = answers(timeline, timeline.now)
    for seq, expected in at_the_time.items():
        state = timeline.checkpoint(seq)
        for entry in entries[state.seq : seq]:
            state = fold(state, entry)
        assert answers(timeline, state) == expected
