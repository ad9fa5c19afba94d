"""The core rows' gains as an SVG bar chart, on a logarithmic scale."""

import math
from xml.sax.saxutils import escape

from .summary import times

WIDTH, LEFT, RIGHT, TOP, ROW_HEIGHT = 860, 300, 60, 70, 20
BAR, MISSED, INK, GRID = "#2f6fb0", "#d9822b", "#222", "#ddd"
TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def text(x, y, words, anchor="start", style=""):
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" {style}>{escape(words)}</text>'


def box(x, y, width, height, colour):
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def draw(gains):
    """`gains` holds pairs of a gain and its row."""
    gains = sorted(gains, key=lambda pair: -pair[0])
    low = min(0.9, gains[-1][0])
    high = max(2, *(max(gain, row.target) for gain, row in gains))
    bottom = TOP + ROW_HEIGHT * len(gains)

    def place(gain):
        return LEFT + (WIDTH - LEFT - RIGHT) * math.log(gain / low) / math.log(high / low)

    parts = [
        box(0, 0, WIDTH, bottom + 30, "#fff"),
        text(12, 26, "How many times as fast as libuv", style='font-size="16" font-weight="bold"'),
        text(12, 46, "Median ratio of times, logarithmic scale"),
        box(LEFT + 170, 36, 12, 12, BAR), text(LEFT + 187, 46, "target met"),
        box(LEFT + 280, 36, 12, 12, MISSED), text(LEFT + 297, 46, "target missed"),
        box(LEFT + 415, 34, 2, 16, INK), text(LEFT + 423, 46, "target"),
    ]
    for tick in TICKS:
        if low <= tick <= high:
            parts.append(box(place(tick), TOP - 4, 1, bottom - TOP + 6, INK if tick == 1 else GRID))
            parts.append(text(place(tick), bottom + 18, f"{tick:g}x", "middle"))
    for index, (gain, row) in enumerate(gains):
        y = TOP + ROW_HEIGHT * index
        start, end = sorted((place(1), place(gain)))
        parts += [
            text(LEFT - 8, y + 13, row.title, "end"),
            box(start, y + 3, end - start, 12, BAR if gain >= row.floor else MISSED),
            box(place(row.target) - 1, y + 1, 2, 16, INK),
            text(max(end, place(row.target)) + 6, y + 13, times(gain)),
        ]
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}" '
            f'viewBox="0 0 {WIDTH} {bottom + 30}" font-family="sans-serif" font-size="12" '
            f'fill="{INK}">\n' + "\n".join(parts) + "\n</svg>\n")
