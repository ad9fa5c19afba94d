"""Counts the cmocka cases in a meson test log. Fails if one failed, or if none passed."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

# A case's result, in cmocka's own format and in TAP. The first pattern that fits decides.
RESULTS = [
    ("skipped", re.compile(r"\[  SKIPPED \] (?!\d+ test)|(not )?ok .*# SKIP")),
    ("passed", re.compile(r"\[       OK \] |ok \d")),
    ("failed", re.compile(r"\[  FAILED  \] (?!\d+ test)|not ok \d")),
]
GROUP_START = re.compile(r"\[==========\] .*Running ")
GROUP_END = re.compile(r"\[==========\] .* test\(s\) run")


def count_cases(output):
    counts = Counter()
    in_summary = False  # where cmocka lists the failed and skipped cases again
    for line in output.splitlines():
        in_summary = bool(GROUP_END.match(line)) or (in_summary and not GROUP_START.match(line))
        result = next((name for name, pattern in RESULTS if pattern.match(line)), None)
        if result and not in_summary:
            counts[result] += 1
    return counts


def count_program(program):
    """A crash, a time-out or a sanitizer's report is a failure, and a plain program is one case."""
    counts = count_cases(program["stdout"])
    if program["result"] not in ("OK", "SKIP", "EXPECTEDFAIL"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["skipped" if program["result"] == "SKIP" else "passed"] = 1
    return counts


def main():
    total = Counter()
    for log in filter(Path.exists, map(Path, sys.argv[1:])):
        for line in log.read_bytes().splitlines():
            total.update(count_program(json.loads(line)))
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
