"""What observing costs while it is switched off: gyre beside a build of itself that has none."""

import math
import random
import re
import shlex
import statistics
import tempfile
import time
from pathlib import Path

from .measure import conditions, run_once
from .setup import ROOT, Failure, call, install_and_build
from .summary import digits

BUILDS = {
    "with": "",
    "without": "-DGY_OBSERVABLE=0",
    "counted": f"-include {shlex.quote(str(ROOT / 'bench/harness/counted.h'))}",
}
LIMIT = 0.01  # of a row's time
CHECK_NS = 0.75  # The estimate allows this much for a check,
CODE_NS = 0.5  # and this much an operation for what the compiler does differently around one.
PRECISION = 0.003  # A row in doubt, or named in full, is timed until it is known this closely,
SECONDS_A_RUN = 45  # or for this long for each of --runs.


class Layouts:
    """A build whose functions are linked in a new order for each turn. Where code happens to lie
    moves a row by more than the limit, so one pair of libraries would show only its own luck."""

    def __init__(self, name, scratch):
        self.build = install_and_build(f"observing-{name}",
                                       f"-Dc_args=-ffunction-sections {BUILDS[name]}")
        self.folder = Path(scratch, name)
        self.link = shlex.split(
            call("ninja", "-t", "commands", "-s", "src/libuv.so.1", cwd=self.build))
        sections = call("readelf", "-SW", self.build / "src/libgyre.a")
        self.functions = sorted(set(re.findall(r" (\.text\.\S+)", sections)))

    def library(self, turn):
        path = self.folder / str(turn) / "libuv.so.1"
        if not path.exists():
            path.parent.mkdir(parents=True)
            random.shuffle(self.functions)
            order = " ".join(f"*({function})" for function in self.functions)
            script = path.with_name("order.ld")
            script.write_text(f"SECTIONS {{ .shuffled : {{ {order} }} }} INSERT BEFORE .text;")
            call(*self.link, "-s", "-T", script, "-o", path, cwd=self.build)
        return path


def median_interval(values):
    """The ranks between which the true median lies 95% of the time. It takes six values."""
    ordered, count = sorted(values), len(values)
    outside = ways = 0
    while (ways := ways + math.comb(count, outside)) * 40 <= 2**count:
        outside += 1
    return (ordered[outside - 1], ordered[-outside]) if outside else (-math.inf, math.inf)


class Cost:
    def __init__(self, setup, row, builds):
        self.setup, self.row, self.builds = setup, row, builds
        self.times_ns, self.added = [], []
        runs = 1 if setup.options.check else setup.options.runs
        with conditions(row.group):
            self.checks = self.run(builds["counted"].library(0)).get("checks", 0)
            while len(self.added) < min(runs, row.max_runs):
                self.time_a_pair()
            if setup.options.check or not (self.is_named() or self.is_in_doubt()):
                return
            deadline = time.monotonic() + runs * SECONDS_A_RUN
            while not self.is_precise() and time.monotonic() < deadline:
                self.time_a_pair()

    def run(self, library):
        return run_once(self.setup, self.row, "gyre", library)

    def time_a_pair(self):
        """In a random order, as a run inherits the state that the last ones left the machine in."""
        order = random.sample(("with", "without"), 2)
        libraries = {name: self.builds[name].library(len(self.added)) for name in order}
        time_ns = {name: self.run(library)["time_ns"] for name, library in libraries.items()}
        self.times_ns.append(time_ns["without"])
        self.added.append(time_ns["with"] / time_ns["without"] - 1)

    def estimate(self):
        return (CODE_NS + self.checks * CHECK_NS) / statistics.median(self.times_ns)

    def is_named(self):
        return self.row.name in map(str.lower, self.setup.options.rows)

    def is_in_doubt(self):
        return self.estimate() >= LIMIT or self.verdict() == "OVER"

    def is_precise(self):
        low, high = median_interval(self.added)
        return high - low <= 2 * PRECISION

    def verdict(self):
        low, high = median_interval(self.added)
        if low >= LIMIT:
            return "OVER"
        if high < LIMIT:
            return "under, as timed"
        return "under, as counted" if self.estimate() < LIMIT else "UNSETTLED"

    def cells(self):
        low, high = median_interval(self.added)
        return (self.row.name, digits(statistics.median(self.times_ns)), f"{self.checks:.2f}",
                f"{self.estimate():.2%}", len(self.added), f"{statistics.median(self.added):.1%}",
                f"{low:.1%} to {high:.1%}" if high < math.inf else "", self.verdict())


def print_line(*cells):
    print("{:26}{:>14}{:>10}{:>10}{:>7}{:>8}{:>20}  {}".format(*cells), flush=True)


def compare(setup, rows):
    """Returns whether every row ran, and the counting build counted."""
    rows = [row for row in rows if row.workload != "observe"]
    counted = failed = False
    with tempfile.TemporaryDirectory(prefix="layouts-", dir=setup.cache) as scratch:
        builds = {name: Layouts(name, scratch) for name in BUILDS}
        print_line("row", "ns", "checks", "estimate", "pairs", "timed", "95% interval",
                   f"the limit of {LIMIT:.0%}")
        for row in rows:
            try:
                cost = Cost(setup, row, builds)
            except Failure as failure:
                print(f"{row.name}: {failure}")
                failed = True
                continue
            counted |= cost.checks > 0
            print_line(*cost.cells())
    if not counted and not failed:
        raise Failure("none of these rows comes to a check for an observer")
    return not failed
