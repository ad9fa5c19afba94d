#!/usr/bin/env python3
"""Usage: draw-trace.py TRACE >SVG. Draws the part of a trace from its first job to its last."""

import json
import sys
from html import escape

WIDTH, LEFT, TOP, ROW, CHARACTER = 1100, 160, 26, 18, 6.1
COLORS = {"phase": "#b9cde5", "wait": "#ececec", "callback": "#f6b26b", "submit": "#b4a7d6",
          "job": "#93c47d"}

with open(sys.argv[1], encoding="utf-8") as file:
    events = json.load(file)["traceEvents"]
steps = sorted((e for e in events if e["ph"] in "stf"), key=lambda e: e["ts"])
margin_us = (steps[-1]["ts"] - steps[0]["ts"]) / 12
first_us, last_us = steps[0]["ts"] - margin_us, steps[-1]["ts"] + margin_us
names = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}


def x_of(time_us):
    share = (min(max(time_us, first_us), last_us) - first_us) / (last_us - first_us)
    return round(LEFT + share * (WIDTH - LEFT - 6), 1)


def text(x, y, words):
    return f'<text x="{x}" y="{y}">{escape(words)}</text>'


shapes, places, top = [], {}, TOP
for tid in sorted({step["tid"] for step in steps}):
    slices = [e for e in events if e["ph"] == "X" and e["tid"] == tid
              and e["ts"] < last_us and e["ts"] + e["dur"] > first_us]
    shapes.append(text(4, top + 13, names[tid]))
    ends, depth = [], 0
    for event in sorted(slices, key=lambda e: (e["ts"], -e["dur"])):
        ends = [end for end in ends if end > event["ts"] + 0.0005] + [event["ts"] + event["dur"]]
        x, y, depth = x_of(event["ts"]), top + (len(ends) - 1) * ROW, max(depth, len(ends))
        width = max(round(x_of(ends[-1]) - x, 1), 1)
        shapes.append(f'<rect x="{x}" y="{y}" width="{width}" height="{ROW - 1}" '
                      f'fill="{COLORS[event["cat"]]}" stroke="#777" stroke-width=".3"/>')
        if width > 4 * CHARACTER:
            shapes.append(text(x + 2, y + 12, event["name"][:int((width - 3) / CHARACTER)]))
        for step in steps:
            if step["tid"] == tid and event["ts"] <= step["ts"] < ends[-1]:
                places[step["id"], step["ph"]] = x_of(ends[-1]), x, y + ROW / 2
    top += depth * ROW + 10

for (job, step), (end, start, y) in places.items():
    target = places.get((job, {"s": "t", "t": "f"}.get(step)))
    if target:
        shapes.append(f'<path d="M{start if step == "s" else end} {y}L{target[1]} {target[2]}" '
                      'stroke="#555" stroke-width=".7" marker-end="url(#tip)"/>')
for tick in range(8):
    time_us = tick * (last_us - first_us) / 8
    shapes.append(text(x_of(first_us + time_us), 14, f"| {time_us / 1000:.1f} ms"))

print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {top}" '
      'font-family="monospace" font-size="10">',
      '<marker id="tip" orient="auto" refX="8" refY="3" markerWidth="8" markerHeight="6">'
      '<path d="M0 0L8 3L0 6z" fill="#555"/></marker>',
      '<rect width="100%" height="100%" fill="#fff"/>', *dict.fromkeys(shapes), "</svg>", sep="\n")
