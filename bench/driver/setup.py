"""Builds the workloads, and finds or installs the peers."""

import os
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBUV = "libuv=1.52.1"
NODE = "nodejs=26"


class Failure(Exception):
    """Something the user should be told in a line or two."""


def default_cache():
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gyre-bench"


def call(*command, cwd=None):
    if not shutil.which(command[0]):
        raise Failure(f"{command[0]} is not installed")
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          cwd=cwd)
    if done.returncode:
        raise Failure(f"{done.stdout}\n{' '.join(map(str, command))} failed")
    return done.stdout


def install_and_build(name, *options):
    script = ('root=$1 && . "$root/scripts/common.sh" && require wrk libev-dev libevent-dev && '
              'build "${@:2}" --auto-features=disabled')
    if subprocess.run(["bash", "-c", script, "bench", ROOT, name, *options],
                      stdout=sys.stderr).returncode:
        raise Failure(f"could not make build/{name}")
    return ROOT / "build" / name


class Setup:
    """Where everything is. Each part is made ready when first asked for."""

    def __init__(self, options):
        self.options = options
        self.cache = options.cache.resolve()
        self.cache.mkdir(parents=True, exist_ok=True)

    @cached_property
    def build(self):
        given = self.options.build
        build = given.resolve() if given else install_and_build("bench", "-Dbenchmarks=enabled")
        if not (build / "bench/workload").exists():
            raise Failure(f"{build} has no benchmarks: build it with -Dbenchmarks=enabled")
        return build

    def conda(self, given, name, wanted, *packages):
        prefix = given or self.cache / packages[0].replace("=", "-")
        if not given and not (prefix / wanted).exists():
            if not shutil.which("micromamba"):
                raise Failure(f"install micromamba, or name a prefix that has {wanted} with --{name}")
            print("Installing", *packages, file=sys.stderr)
            call("micromamba", "create", "-y", "-p", prefix, "--override-channels", "-c",
                 "conda-forge", *packages)
        if not (prefix / wanted).exists():
            raise Failure(f"{prefix / wanted} does not exist")
        return (prefix / wanted).resolve()

    @cached_property
    def gyre(self):
        return (self.build / "src/libuv.so.1").resolve()

    @cached_property
    def libuv(self):
        return self.conda(self.options.libuv, "libuv", "lib/libuv.so.1", LIBUV)

    @cached_property
    def node(self):
        return self.conda(self.options.node, "node", "bin/node", NODE, LIBUV)

    def module(self, side):
        name = "uv" if side in ("gyre", "libuv") else side
        return self.build / f"bench/{name}-workloads.so"
