"""Builds the workloads, and finds or installs the peers."""

import os
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBUV = "libuv=1.52.1"
NODE = "nodejs=24"
DEBIAN_PACKAGES = ("gcc", "meson", "libev-dev", "libevent-dev", "wrk")


class Failure(Exception):
    """Something the user should be told in a line or two."""


def default_cache():
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gyre-bench"


def call(*command):
    if not shutil.which(command[0]):
        raise Failure(f"{command[0]} is not installed")
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise Failure(f"{done.stdout}\n{' '.join(map(str, command))} failed")
    return done.stdout


def install_debian_packages():
    if not shutil.which("dpkg-query"):
        return
    known = subprocess.run(["dpkg-query", "-Wf", "${Package} ${db:Status-Status}\n",
                            *DEBIAN_PACKAGES], capture_output=True, text=True).stdout.splitlines()
    missing = [name for name in DEBIAN_PACKAGES if f"{name} installed" not in known]
    if missing:
        print("Installing", *missing, file=sys.stderr)
        apt = ["sudo", "apt-get"] if os.geteuid() else ["apt-get"]
        call(*apt, "update")
        call(*apt, "install", "-y", *missing)


class Setup:
    """Where everything is. Each part is made ready when first asked for."""

    def __init__(self, options):
        self.options = options
        self.cache = options.cache.resolve()
        self.cache.mkdir(parents=True, exist_ok=True)

    @cached_property
    def build(self):
        if self.options.build:
            build = self.options.build.resolve()
        else:
            install_debian_packages()
            build = ROOT / "build-bench"
            if not (build / "build.ninja").exists():
                call("meson", "setup", build, ROOT, "--auto-features=disabled",
                     "-Dbenchmarks=enabled")
            call("ninja", "-C", build)
        if not (build / "bench/workload").exists():
            raise Failure(f"{build} has no benchmarks: build it with -Dbenchmarks=enabled")
        return build

    def conda(self, given, name, wanted, *packages):
        prefix = given or self.cache / name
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
