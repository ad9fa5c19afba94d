"""Runs a row: each side in turn, several times over."""

import contextlib
import functools
import os
import re
import tempfile
from pathlib import Path

from . import node
from .processes import json_line, output_of, started
from .rows import BUDGET_MS, TINY
from .setup import Failure

EVENT_LIBRARY = re.compile(r"lib(uv|gyre|ev|event_core)[.-]")


@contextlib.contextmanager
def conditions(group):
    """The state of the machine for a group's rows. Children inherit the driver's CPUs."""
    cpus = os.sched_getaffinity(0)
    with contextlib.ExitStack() as stack:
        if group == "pinned":
            os.sched_setaffinity(0, {max(cpus)})
            stack.callback(os.sched_setaffinity, 0, cpus)
        if group == "busy":
            for _ in cpus:  # Each ends by itself should the driver be killed.
                stack.enter_context(started(["sh", "-c", "while kill -0 $PPID; do :; done"]))
        yield


def check_library(output, side, expected):
    """Fails unless the one event library that the process mapped is the one it was to run on."""
    paths = {Path(path) for path in re.findall(r" r-xp [^/\n]*(/.*)", output)}
    loaded = [path for path in paths if EVENT_LIBRARY.match(path.name)
              and not path.name.endswith("-workloads.so")]
    if expected:
        right = loaded == [expected]
    else:
        right = [path.name.startswith(side) for path in loaded] == [True] * (side != "bare")
    if not right:
        raise Failure(f"ran on {', '.join(map(str, loaded)) or 'no event library'}")


def figures(output, seen_from_outside):
    raw = {**json_line(output), **seen_from_outside}
    checks = re.findall(r"^checks: (\d+)", output, re.M)
    return {
        **({"checks": int(checks[-1]) / raw["units"]} if checks else {}),
        "time_ns": raw["time_ns"] / raw["units"],
        "cpu_ns": raw["cpu_ns"] / raw["units"],
        "p99_ns": raw["p99_ns"],
        "memory_kib": int(re.search(r"VmHWM:\s*(\d+)", output)[1]),
    }


def just_wait(setup, _, start):
    with start() as process:
        return output_of(process, setup.options.timeout), {}


def run_once(setup, row, side, stand_in=None):
    """`stand_in` is another build of the side's library."""
    parameters = {"budget_ms": BUDGET_MS, **row.parameters, **row.changes.get(side, {})}
    workload = parameters.pop("workload", row.workload)
    if setup.options.check:
        parameters = {key: min(value, TINY.get(key, value)) for key, value in parameters.items()}
    library = stand_in or (getattr(setup, side) if side in ("gyre", "libuv") else None)
    with tempfile.TemporaryDirectory(prefix="run-", dir=setup.cache) as scratch:
        environment = dict(os.environ)
        launched = row.group == "node" and side == "gyre" and not stand_in
        if library and not launched:  # LD_PRELOAD can't hold a path with a space or a colon.
            os.symlink(library, Path(scratch, "libuv.so.1"))
            environment["LD_PRELOAD"] = "./libuv.so.1"
        arguments = [workload] + [f"{key}={value}" for key, value in parameters.items()]
        if row.group == "node":
            command, follow = node.command(setup, launched), node.FOLLOWERS.get(workload, just_wait)
        else:
            command, follow = [setup.build / "bench/workload", setup.module(side)], just_wait
        output, seen_from_outside = follow(setup, parameters, functools.partial(
            started, command + arguments, cwd=scratch, env=environment))
    check_library(output, side, library)
    return figures(output, seen_from_outside)


def run_row(setup, row, sides, runs):
    """Returns each side's figures for each run, and the errors of the sides that failed."""
    samples = {side: [] for side in sides}
    errors = {}
    with conditions(row.group):
        for turn in range(min(runs, row.max_runs)):
            for side in sides[::-1] if turn % 2 else sides:
                if side in errors:
                    continue
                try:
                    samples[side].append(run_once(setup, row, side))
                except Failure as failure:
                    errors[side] = str(failure)
                    del samples[side]
    return {"samples": samples, "errors": errors}
