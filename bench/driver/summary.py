"""What a row's samples come to: medians, ratios and the verdict."""

import statistics

from .rows import CPU_LIMIT, IDLE_SHARE, LEVEL, PEERS, ROWS


class Summary:
    def __init__(self, name, result):
        self.row = ROWS[name]
        self.samples = result["samples"]
        self.errors = result["errors"]

    def median(self, side, figure="time_ns"):
        runs = self.samples.get(side)
        return statistics.median(run[figure] for run in runs) if runs else None

    def spread(self, side, figure="time_ns"):
        """Half the distance between the quartiles, as a share of the median."""
        values = [run[figure] for run in self.samples[side]]
        if len(values) < 2:
            return None
        low, middle, high = statistics.quantiles(values, method="inclusive")
        return (high - low) / 2 / middle

    def gain(self, side="libuv", figure="time_ns"):
        """The other side's figure over gyre's: above 1, gyre is ahead. It is taken round by round,
        because a shared machine's speed drifts."""
        rounds = zip(self.samples.get("gyre", ()), self.samples.get(side, ()))
        ratios = [theirs[figure] / ours[figure] for ours, theirs in rounds
                  if ours[figure] and theirs[figure]]
        return statistics.median(ratios) if ratios else None

    def target(self):
        if self.row.limit_ns:
            return f"{self.row.limit_ns:g} ns"
        return f"{self.row.target:g}x" if self.row.target and self.row.libuv else ""

    def misses(self):
        def below(floor, *which):
            return (self.gain(*which) or floor) < floor

        found = [f"{side} failed" for side in self.errors]
        if self.row.target and below(self.row.floor):
            found.append("target")
        if self.row.limit_ns and (self.median("gyre") or 0) >= self.row.limit_ns:
            found.append("target")
        if below(1 / CPU_LIMIT, "libuv", "cpu_ns") and (
                self.median("gyre", "cpu_ns") > IDLE_SHARE * self.median("gyre")):
            found.append("CPU")
        rivals = PEERS + (("bare",) if self.row.kernel_bound else ())
        return found + [side for side in rivals if below(LEVEL, side)]

    def verdict(self):
        if self.misses():
            return "MISS: " + ", ".join(self.misses())
        return "met" if self.gain() or self.row.limit_ns else ""


def summarise(results):
    return [Summary(name, results[name]) for name in ROWS if name in results]


def core_gains(summaries):
    return [(s.gain(), s.row) for s in summaries if s.row.group == "core" and s.gain()]


def headline(summaries):
    gains = sorted(core_gains(summaries), key=lambda pair: pair[0])
    if not gains:
        return ""
    total = sum(row.group == "core" for row in ROWS.values())
    which = f"all {total}" if len(gains) == total else f"only {len(gains)} of the {total}"
    mean = statistics.geometric_mean(gain for gain, _ in gains)
    (least, worst), (most, best) = gains[0], gains[-1]
    return (f"Geometric mean over {which} core rows: {mean:.2f}x libuv, from {times(least)} "
            f"({worst.title}) to {times(most)} ({best.title}).")


def digits(value):
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def times(ratio):
    return "" if not ratio else f"{ratio:.2f}x" if ratio < 1 else digits(ratio) + "x"


def shown(summary, side, figure="time_ns"):
    """A median with its spread, in µs or MiB."""
    value = summary.median(side, figure)
    if not value:
        return ""
    spread = summary.spread(side, figure)
    text = digits(value / (1024 if figure == "memory_kib" else 1000))
    return text if spread is None else f"{text} ±{spread:.0%}"
