"""Results as text, a row at a time."""

from .rows import ALL, GROUPS
from .summary import headline, shown, times

FIGURES = ("time_ns", "cpu_ns", "memory_kib", "p99_ns")
LAYOUT = "{:25}{:>14}{:>14}{:>8}{:>7}{:>8}{:>7}{:>8}{:>8}{:>9}{:>7}  {}"
DETAIL = "  {:10}time {:>14} µs   CPU {:>14} µs   peak {:>11} MiB   p99 {:>13} µs"


class Printer:
    def __init__(self, detail):
        self.detail = detail
        self.group = None

    def row(self, summary):
        row = summary.row
        if row.group != self.group:
            self.group = row.group
            print(f"\n{GROUPS[row.group]}\n" + LAYOUT.format(
                "", "gyre µs", "libuv µs", "time", "target", "CPU", "memory", "p99", *ALL, ""))
        time, *others = (times(summary.gain("libuv", figure)) for figure in FIGURES)
        print(LAYOUT.format(row.name, shown(summary, "gyre"), shown(summary, "libuv"), time,
                            summary.target(), *others,
                            *(times(summary.gain(side)) for side in ALL), summary.verdict()), flush=True)
        if self.detail or "gyre" not in summary.samples:
            for side in summary.samples:
                print(DETAIL.format(side, *(shown(summary, side, f) or "-" for f in FIGURES)))
        for side, error in summary.errors.items():
            print(f"  {side}: {error}", flush=True)

    def end(self, summaries):
        missed = [summary.row.name for summary in summaries if summary.misses()]
        print("\nEach ratio is the other's figure over gyre's, round by round: above 1x, gyre is ahead.")
        print(f"{len(missed)} of {len(summaries)} rows miss.", *missed)
        print(headline(summaries))
