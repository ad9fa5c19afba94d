#!/usr/bin/env python3
"""Runs generated scripts under gyre-js and under Node, and fails if any prints otherwise."""

import argparse
import difflib
import subprocess
import sys
import tempfile
from pathlib import Path

from generate import generate

# Starting Node costs more than a script, so one process runs many. `beforeExit` comes when the loop
# has ended, and what it queues starts the loop again, as a main script does.
BATCH = 25
ONE_AFTER_ANOTHER = """
const scripts = process.argv.slice(1);
process.on('beforeExit', () => {
  if (!scripts.length) return;
  console.log('== script');
  require(scripts.shift());
});
"""


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace",
                          timeout=120, check=False)


def is_node10(node):
    return int(run(node, "--version").stdout.lstrip("v").split(".")[0]) <= 10


def difference(expected, actual):
    return "".join(difflib.unified_diff(expected.splitlines(True), actual.splitlines(True),
                                        "expected", "printed"))


def compare(options, node10, seeds, folder):
    """Yields the output of each script that prints the same on both, and reports the others."""
    scripts = [Path(folder, f"{seed}.js") for seed in seeds]
    for seed, script in zip(seeds, scripts):
        script.write_text(generate(seed, node10))
    theirs = run(options.node, "--no-warnings", "-e", ONE_AFTER_ANOTHER, *scripts)
    outputs = theirs.stdout.split("== script\n")[1:]
    if theirs.returncode or len(outputs) != len(scripts):
        sys.exit(f"Node failed on one of the seeds {seeds[0]} to {seeds[-1]}:\n{theirs.stderr}")
    for seed, script, expected in zip(seeds, scripts, outputs):
        ours = run(options.gyre_js, "--drain=" + ("phase" if node10 else "every"), script)
        if ours.returncode == 0 and ours.stdout == expected and "last" in expected:
            yield expected
        else:
            print(f"generate.py {seed}{' --node10' * node10}:\n{ours.stderr}"
                  f"{difference(expected, ours.stdout)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gyre_js", metavar="GYRE_JS")
    parser.add_argument("node", metavar="NODE", help="Node 10 is compared with --drain=phase")
    parser.add_argument("--count", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--first", type=int, default=1, metavar="SEED", help="default: %(default)s")
    options = parser.parse_args()
    node10 = is_node10(options.node)
    seeds = range(options.first, options.first + options.count)
    with tempfile.TemporaryDirectory() as folder:
        outputs = [output for start in range(0, len(seeds), BATCH)
                   for output in compare(options, node10, seeds[start:start + BATCH], folder)]
    same, lines = len(outputs), "".join(outputs).count("\n")
    print(f"{same} of {options.count} scripts print the same as on Node "
          f"{run(options.node, '--version').stdout.strip()} ({lines:,} lines)")
    return 0 if same == options.count > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
