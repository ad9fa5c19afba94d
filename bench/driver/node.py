"""The Node rows, two of which are timed from outside the process."""

import http.client
import resource
import select
import shutil
import time

from .processes import json_line, output_of, started
from .setup import ROOT, Failure

SCRIPTS = ROOT / "bench/node"
WARM_UP_REQUESTS = 1000


def command(setup, launched):
    launcher = [setup.build / "tools/gyre", "run"] if launched else []
    return launcher + [setup.node, SCRIPTS / "workloads.js"]


def children_cpu_ns():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1e9


def time_start(setup, _, start):
    cpu_before_ns, began_ns = children_cpu_ns(), time.monotonic_ns()
    with start() as process:
        # With a timeout, waiting for the exit polls; the end of the output is prompt.
        output = output_of(process, None if select.select(
            [process.stdout], [], [], setup.options.timeout)[0] else 0)
        time_ns = time.monotonic_ns() - began_ns
    return output, {"units": 1, "time_ns": time_ns, "cpu_ns": children_cpu_ns() - cpu_before_ns,
                    "p99_ns": 0}


def warm_up(port, requests, timeout_s):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout_s)
    try:
        for _ in range(requests):
            connection.request("GET", "/reset")
            if connection.getresponse().read() != b"hello\n":
                raise Failure("the server gave a wrong answer")
    except (OSError, http.client.HTTPException) as error:
        raise Failure(f"the server did not answer: {error}") from None
    finally:
        connection.close()


def load_server(setup, parameters, start):
    """Time and latency are wrk's; CPU and memory are the server's alone."""
    timeout_s = setup.options.timeout
    if not shutil.which("wrk"):
        raise Failure("wrk is not installed")
    with start() as server:
        port = select.select([server.stdout], [], [], timeout_s)[0] and server.stdout.readline()
        if not port:
            raise Failure(output_of(server, 1) or "the server did not start")
        warm_up(int(port), 1 if setup.options.check else WARM_UP_REQUESTS, timeout_s)
        with started(["wrk", "-t1", f"-c{parameters['connections']}", "-d1s", "--timeout=60s",
                      "-s", SCRIPTS / "summary.lua", f"http://127.0.0.1:{int(port)}/"]) as wrk:
            seen = json_line(output_of(wrk, timeout_s))
        if seen["failed"] or not seen["units"]:
            raise Failure(f"wrk saw {seen['failed']} errors in {seen['units']} requests")
        server.terminate()
        return output_of(server, timeout_s), seen


FOLLOWERS = {"start": time_start, "http": load_server}
