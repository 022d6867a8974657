"""The comparisons with the peers, as an SVG that brings its own background and so suits any page."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from bench.report import US, figure
from bench.samples import Samples
from bench.sizes import Sizes

MARGIN, GAP, PANEL_WIDTH = 28, 36, 394
NAME_WIDTH, BAR_WIDTH, ROW_HEIGHT, HEAD_HEIGHT = 164, 184, 26, 52
ROWS = 6
STYLE = """
text { font: 13px system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; fill: #1c2433 }
.title { font-size: 15px; font-weight: 600 } .ours text { font-weight: 600 } .note { fill: #566176 }
.page { fill: #fbfcfe; stroke: #d5dbe6 } .bar { fill: #b4bdcd } .ours .bar { fill: #12a3c4 }
.range { stroke: #1c2433; fill: none }
@media (prefers-color-scheme: dark) {
  text { fill: #e6ecf7 } .note { fill: #9aa7bf } .page { fill: #0d1424; stroke: #28334d }
  .bar { fill: #4a5875 } .ours .bar { fill: #1fb0d2 } .range { stroke: #e6ecf7 }
}
"""


class Panel(NamedTuple):
    title: str
    note: str
    measure: str


def chart(samples: Samples, sizes: Sizes) -> str:
    small, large = (crowd.spectators for crowd in sizes.crowds)
    views = "thousands per CPU-second; more is better"
    panels = [
        Panel(f"Views to {small:,} spectators", views, f"views to {small}"),
        Panel(f"Views to {large:,} spectators", views, f"views to {large}"),
        Panel(f"From a command to the last of {large:,}", "p99, ms; less is better", f"p99 ms to {large}"),
        Panel("Memory per idle spectator", "kB; less is better", "spectator kB"),
        Panel(f"Commands at {sizes.tables} tables", "a second; more is better", "commands a second"),
    ]
    parts, top = [], MARGIN
    for place, panel in enumerate(panels):
        left = MARGIN + place % 2 * (PANEL_WIDTH + GAP)
        top = MARGIN + place // 2 * (HEAD_HEIGHT + ROWS * ROW_HEIGHT + 24)
        parts += [f'<g transform="translate({left} {top})">', *_panel(panel, samples), "</g>"]
    key = [
        "Bars are medians; lines span the least run to the most.",
        "Ionwake checks the rules and writes each move to disk, and",
        "its Redis counts as its own. The others work nothing out and",
        "store nothing: they count, or relay what Ionwake sent.",
    ]
    for number, line in enumerate(key):
        parts.append(_text(MARGIN + PANEL_WIDTH + GAP, top + 33 + 20 * number, line, "note"))
    width, height = 2 * (MARGIN + PANEL_WIDTH) + GAP, top + HEAD_HEIGHT + (ROWS - 2) * ROW_HEIGHT + MARGIN - 6
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
            "<title>Ionwake against socket.io, Colyseus, ws and boardgame.io</title>",
            f"<style>{STYLE}</style>",
            f'<rect class="page" x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="10"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _panel(panel: Panel, samples: Samples) -> Iterator[str]:
    yield _text(0, 14, panel.title, "title")
    yield _text(0, 33, panel.note, "note")
    by_server = samples.values[panel.measure]
    scale = BAR_WIDTH / (max(map(max, by_server.values())) or 1)
    for row, (server, values) in enumerate(by_server.items()):
        median, middle = statistics.median(values), HEAD_HEIGHT + ROW_HEIGHT * row + 6
        least, most = (round(NAME_WIDTH + scale * value, 1) for value in (min(values), max(values)))
        yield '<g class="ours">' if server.startswith(US) else "<g>"
        yield _text(0, middle + 4.5, server)
        yield f'<path class="bar" d="M{NAME_WIDTH} {middle - 9}h{scale * median:.1f}v18H{NAME_WIDTH}z"/>'
        yield f'<path class="range" d="M{least} {middle - 3}v6m0 -3H{most}m0 -3v6"/>'
        yield _text(most + 8, middle + 4.5, figure(median))
        yield "</g>"


def _text(x: float, y: float, words: str, style: str = "") -> str:
    styled = f' class="{style}"' if style else ""
    return f'<text x="{x:g}" y="{y:g}"{styled}>{words}</text>'
