"""Results on disk. Files from partial runs merge row by row, the later file winning."""

import json
import os
import platform
import re
from pathlib import Path

from .setup import Failure, call


def describe_machine(scratch):
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory_gib = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return {
        "CPU": f"{len(os.sched_getaffinity(0))} x {model[1] if model else platform.machine()}",
        "memory": f"{memory_gib:.0f} GiB",
        "kernel": "Linux " + platform.release().split("-")[0],
        "C library": " ".join(platform.libc_ver()),
        "file system": call("df", "--output=fstype", scratch).split()[-1],
    }


def load(paths, machine=None):
    rows = {}
    for path in paths:
        try:
            saved = json.loads(path.read_text(encoding="utf-8"))
            rows.update(saved["rows"])
            machine = machine or saved["machine"]
            if saved["machine"] != machine:
                raise Failure(f"{path} is from another machine")
        except (ValueError, KeyError, TypeError):
            raise Failure(f"{path} is not a file of results") from None
    return {"machine": machine, "rows": rows}


def save(path, results):
    draft = path.with_name(path.name + ".new")
    draft.write_text(json.dumps(results) + "\n", encoding="utf-8")
    draft.replace(path)
