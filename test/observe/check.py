#!/usr/bin/env python3
"""Usage: check.py GYRE NODE EXAMPLE PERFETTO_UI. Observes real programs, parses their traces
strictly, and loads them into Perfetto's engine."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections import defaultdict
from pathlib import Path

GYRE, NODE, EXAMPLE, UI = (os.path.abspath(path) for path in sys.argv[1:5])
PROGRAM = Path(__file__).resolve().with_name("program.js")
PERFETTO = PROGRAM.with_name("perfetto.js")
PHASES = {"timers", "pending", "idle", "prepare", "poll", "check", "close"}
TRACE = 'a "träce".json'
RUN_TIMERS = "node::Environment::RunTimers"


def span_ns(event):
    """Rounded down, as Perfetto does."""
    start = int(event["ts"] * 1000)
    return start, start + int(event["dur"] * 1000)


def ask_perfetto(path, columns, tables):
    sql = f"select cast(json_array({columns}) as text) from {tables}"
    rows = subprocess.run([NODE, PERFETTO, UI, path, sql], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(row) for row in rows.splitlines()]


class Observing(unittest.TestCase):
    def setUp(self):
        signal.alarm(120)
        os.chdir(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, os.getcwd())

    def start(self, options, *command):
        process = subprocess.Popen([GYRE, "run", *options, "--", *command], stderr=subprocess.PIPE,
                                   stdout=subprocess.DEVNULL, encoding="utf-8",
                                   preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(process.stderr.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_until(self, process, part):
        for line in process.stderr:
            if part in line:
                return line
        self.fail(f"no '{part}'")

    def load(self, path):
        """The events, once it is known that the slices of each track nest, and Perfetto has all."""
        events = json.loads(Path(path).read_bytes().decode("utf-8"))["traceEvents"]
        tracks = defaultdict(list)
        for event in events:
            if event["ph"] == "X":
                tracks[event["tid"]].append(span_ns(event))
        for spans in tracks.values():
            ends = []
            for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
                while ends and ends[-1] <= start:
                    ends.pop()
                self.assertTrue(start <= end and (not ends or end <= ends[-1]))
                ends.append(end)
        errors = "select group_concat(name) from stats where value and severity != 'info'"
        self.assertEqual(ask_perfetto(path, f"({errors}), count(*)", "slice"),
                         [[None, sum(map(len, tracks.values()))]])
        return events

    def check_flows(self, path):
        """That Perfetto leads each submission to a job on a worker, and back to a callback."""
        submissions = [e for e in self.load(path) if e["name"].startswith("submit ")]
        chains = ask_perfetto(path, "submit.name, job.name, thread.name, callback.depth,"
                                    "callback.track_id = submit.track_id", """
            flow there join flow back on back.slice_out = there.slice_in
            join slice submit on submit.id = there.slice_out
            join slice job on job.id = there.slice_in
            join slice callback on callback.id = back.slice_in
            join thread_track on thread_track.id = job.track_id join thread using (utid)""")
        self.assertTrue(chains)
        self.assertEqual(len(chains), len(submissions))
        for submit, job, thread, depth, on_same_loop in chains:
            self.assertEqual((submit, thread[:7], depth, on_same_loop),
                             (f"submit {job}", "worker ", 1, 1))

    def test_node_that_exits(self):
        node = self.start(["--trace", TRACE, "--stall", "50", "--summary"], NODE, PROGRAM, "ends")
        reports = node.stderr.read()
        self.assertEqual(node.wait(), 3)
        self.assertRegex(reports, f"was stalled for .*timers phase, timer callback {RUN_TIMERS}")
        self.assertRegex(reports, r"loop delay +p50 \d.*p99 \d")
        self.assertEqual(reports.count("slowest callbacks"), 2)  # with the child's
        self.assertLess(PHASES, {name for name, in ask_perfetto(TRACE, "name", "slice where depth = 0")})
        self.check_flows(TRACE)
        (of_child,) = Path().glob('a "träce".*.json')
        self.assertIn(f"timer: {RUN_TIMERS}", {e["name"] for e in self.load(of_child)})

    def test_node_that_will_not_exit(self):
        node = self.start(["--why-alive", "2.5"], NODE, PROGRAM, "serves")
        self.read_until(node, "1 tcp, started by node::TCPWrap::Listen")
        self.assertIn("listening on 127.0.0.1", node.stderr.readline())

    def test_node_that_hangs_until_ctrl_c(self):
        options = ["--trace", TRACE, "--stall", "20", "--summary", "--why-alive", "2.5"]
        node = self.start(options, NODE, PROGRAM, "hangs")
        self.read_until(node, RUN_TIMERS)
        self.assertIn(RUN_TIMERS, self.read_until(node, "is held by a callback"))
        node.send_signal(signal.SIGINT)
        self.assertEqual(node.wait(), -signal.SIGINT)
        self.assertRegex(node.stderr.read(), f"not yet back +timer: {RUN_TIMERS}")
        self.assertIn(f"timer: {RUN_TIMERS}", {e["name"] for e in self.load(TRACE)})

    def test_node_killed_while_the_trace_is_written(self):
        for turn, number in enumerate([signal.SIGKILL, signal.SIGINT, signal.SIGTERM]):
            node = self.start(["--trace", TRACE], NODE, PROGRAM, "spins")
            self.read_until(node, "spinning")
            time.sleep(0.007 * turn)
            node.send_signal(number)
            self.assertEqual(node.wait(), -number)
            self.assertGreater(len(self.load(TRACE)), 1000)

    def test_programs_in_turn_keep_their_traces(self):
        self.assertEqual(self.start(["--trace", TRACE], "sh", "-c", '"$0"; "$0"', EXAMPLE).wait(), 0)
        self.assertEqual(len(os.listdir()), 2)
        for path in os.listdir():
            self.check_flows(path)

    def test_names_stay_text(self):
        program = b'./a"b\\c\xff\n\xc3\xa9'
        subprocess.run(["strip", "-o", program, EXAMPLE], check=True)
        subprocess.run([program, TRACE], check=True, capture_output=True,
                       env={"LD_LIBRARY_PATH": str(Path(GYRE).parents[1] / "src")})
        self.load(TRACE)
        names = {name.partition("+0x")[0] for name, in ask_perfetto(TRACE, "name", "slice")}
        self.assertIn('timer: a"b\\c??é', names)

    def test_bad_values_are_refused_with_their_cause(self):
        os.mkfifo("fifo")
        for option, value, cause in [
            ("--trace", "no/such", "No such file"), ("--trace", "fifo", "not a regular file"),
            ("--stall", "0", "milliseconds"), ("--stall", "-5", "milliseconds"),
            ("--why-alive", "1,5", "seconds"), ("--why-alive", "4294968", "seconds"),
        ]:
            command = self.start([option, value], EXAMPLE)
            self.assertIn(cause, command.stderr.read())
            self.assertEqual(command.wait(), 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[5:])
