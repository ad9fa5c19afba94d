"""Writes results into the manual, between lines <!-- NAME --> and <!-- /NAME -->."""

import re
import textwrap

from . import chart
from .rows import ALL, GROUPS, LEVEL
from .setup import ROOT, Failure
from .summary import core_gains, headline, shown, times

COLUMNS = {
    "work": lambda s: s.row.title,
    "gyre, µs": lambda s: shown(s, "gyre"),
    "libuv, µs": lambda s: shown(s, "libuv"),
    "gain": lambda s: s.gain() and f"**{times(s.gain())}**",
    "target": lambda s: s.target(),
    "CPU": lambda s: times(s.gain("libuv", "cpu_ns")),
    "memory": lambda s: times(s.gain("libuv", "memory_kib")),
    "p99": lambda s: times(s.gain("libuv", "p99_ns")),
    **{side: lambda s, side=side: times(s.gain(side)) for side in ALL},
    "misses": lambda s: ", ".join(s.misses()),
}


def table(lines):
    head, *body = ("| " + " | ".join(line) + " |" for line in lines)
    return "\n".join([head, "|---" * len(lines[0]) + "|", *body])


def group_table(summaries):
    columns = [[title] + [cell(s) or "" for s in summaries] for title, cell in COLUMNS.items()]
    return table(list(zip(*(column for column in columns if any(column[1:])))))


def by_group(summaries):
    for group, title in GROUPS.items():
        members = [summary for summary in summaries if summary.row.group == group]
        if members:
            yield title, members


def listing(summaries, wanted):
    paced_by_work = [s for s in summaries if s.row.target and s.gain() and wanted(s.gain())]
    items = (f"- {title}: " + "; ".join(s.row.title for s in members) + "."
             for title, members in by_group(paced_by_work))
    return "\n".join(textwrap.fill(item, 100, subsequent_indent="  ") for item in items) or "None."


def fill(path, sections):
    page = path.read_text(encoding="utf-8")
    for name, body in sections.items():
        page = re.sub(f"(<!-- {name} -->\n).*?(<!-- /{name} -->)",
                      lambda found, body=body: f"{found[1]}{body}\n{found[2]}", page, flags=re.S)
    path.write_text(page, encoding="utf-8")


def write(summaries, machine):
    if not core_gains(summaries):
        raise Failure("the manual needs core rows, run on both gyre and libuv")
    sections = {
        "headline": textwrap.fill(headline(summaries), 100),
        "level": listing(summaries, lambda gain: LEVEL <= gain <= 1 / LEVEL),
        "behind": listing(summaries, lambda gain: gain < LEVEL),
        "tables": "\n\n".join(f"### {title}\n\n{group_table(members)}"
                              for title, members in by_group(summaries)),
        "machine": table([list(machine), list(machine.values())]),
    }
    for page in ("docs/performance.md", "README.md"):
        fill(ROOT / page, sections)
    (ROOT / "docs/performance.svg").write_text(chart.draw(core_gains(summaries)), encoding="utf-8")
