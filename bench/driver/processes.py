"""Child processes that can't outlive their use."""

import contextlib
import json
import os
import re
import signal
import subprocess

from .setup import Failure


@contextlib.contextmanager
def started(command, **options):
    """A process in a group of its own, all of which ends with the block."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True, start_new_session=True,
                          **options) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def output_of(process, timeout_s):
    try:
        output, errors = process.communicate(timeout=timeout_s)
    except subprocess.TimeoutExpired:
        raise Failure(f"no answer in {timeout_s} s") from None
    if process.returncode:
        raise Failure(errors.strip() or f"exit status {process.returncode}")
    return output


def json_line(output):
    line = re.search(r"^\{.*", output, re.M)
    if not line:
        raise Failure("printed no figures")
    return json.loads(line[0])
