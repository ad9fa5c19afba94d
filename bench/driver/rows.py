"""Every row of the benchmark. A row names a workload and gives it parameters."""

from dataclasses import dataclass, field, replace

GROUPS = {
    "core": "The core rows",
    "sizes": "Other sizes",
    "api": "The rest of the API",
    "cpu": "CPU at a slower pace",
    "extensions": "Extensions",
    "busy": "With every core kept busy",
    "pinned": "Pinned to one CPU",
    "node": "Node 26",
}
BUDGET_MS = 60  # how long a run goes on starting operations
CPU_LIMIT = 1.1  # times libuv's
IDLE_SHARE = 0.001  # of a CPU: below this, a ratio of CPU times is only noise
LEVEL = 0.95  # A gain from here to its inverse counts as level.
BARE = ("bare",)
PEERS = ("libev", "libevent")
ALL = PEERS + BARE


@dataclass(frozen=True)
class Row:
    name: str
    group: str
    title: str
    workload: str
    parameters: dict
    target: float = 1  # times as fast as libuv; None where a timer sets the pace
    peers: tuple = ()
    libuv: bool = True  # False where libuv has no way to do the work
    changes: dict = field(default_factory=dict)  # side: parameters, or "workload", for it alone
    kernel_bound: bool = False  # should also be level with the bare system calls
    max_runs: int = 1000  # fewer for a row that takes seconds
    limit_ns: float = None  # the target of a row that libuv has no side in

    @property
    def floor(self):
        return LEVEL if self.target == 1 else self.target

    @property
    def sides(self):
        return ("gyre",) + (("libuv",) if self.libuv else ()) + self.peers


ROWS = {}


def add(name, title, workload, target=1, peers=(), **rest):
    """Adds a row to the current group. Keywords that Row doesn't have go to the workload."""
    fields = {key: rest.pop(key) for key in list(rest) if key in Row.__dataclass_fields__}
    assert name not in ROWS, name
    ROWS[name] = Row(name, group, title, workload, rest, target, peers, **fields)


def vary(base, suffix, title, max_runs=1000, **parameters):
    """Adds a row like `base` with other parameters. Its target is to be no slower than libuv."""
    row = ROWS[base]
    add(f"{base}.{suffix}", title, row.workload, 1, row.peers, changes=row.changes,
        max_runs=max_runs, **{**row.parameters, **parameters})


SEGMENTED = {"bare": {"segment": 1}}
THREADED = dict.fromkeys(ALL, {"thread": 1})

group = "core"  # The geometric mean is over exactly these.
add("timer-restart-32", "restart one of 32 timers", "timer_restart", 3, PEERS, timers=32)
add("timer-restart-200k", "restart one of 200,000 timers", "timer_restart", 5, PEERS, timers=200_000)
add("timer-fire", "start and fire 500,000 timers", "timer_fire", 6, PEERS,
    timers=500_000, spread_ms=10, ops=1)
add("iteration", "an empty iteration", "iteration", 1.1, ALL, sockets=1)
add("loop-make", "make and close a loop", "loop_make", 5, ALL)
add("pool-1", "pool job, 1 in flight", "pool", 10)
add("pool-256", "pool job, 256 in flight", "pool", 2, flight=256)
add("async-1", "async round trip, 1 handle", "async", 8, ALL, changes=THREADED)
add("async-10k", "async round trip, 10,000 handles", "async", 10, PEERS, changes=THREADED,
    handles=10_000)
add("stat-1", "cached stat, 1 in flight", "stat", 8, BARE)
add("stat-64", "cached stat, 64 in flight", "stat", 1.2, flight=64)
add("read-file-1", "open, fstat, read, close, 1 in flight", "read_file", 15, BARE)
add("read-file-64", "open, fstat, read, close, 64 in flight", "read_file", 1.3, flight=64)
add("read", "cached 64 KiB read", "read", 10, BARE)
add("append", "200-byte append", "append", 8, BARE)
add("tcp-1", "TCP round trip, 1 connection", "echo", 1.2, ALL, kernel_bound=True)
add("tcp-500", "TCP round trip, 500 connections", "echo", 1.1, ALL, kernel_bound=True,
    connections=500)
add("tcp-writes", "16 small writes each way", "echo", 1, ALL, kernel_bound=True, writes=16, size=10)
add("tcp-bulk", "bulk TCP, 64 KiB a write", "bulk", 1, ALL, kernel_bound=True)
add("tcp-accept", "accept and close", "accept", 1.1, ALL, kernel_bound=True)
add("pair-echo", "socket pair echo", "echo", 1.1, ALL, kernel_bound=True, unix=1)
add("udp-1", "UDP, 1 datagram a round", "udp", 1.4, ALL, changes=SEGMENTED)
add("udp-32", "UDP, 32 datagrams a round", "udp", 3, ALL, changes=SEGMENTED, datagrams=32)
add("poll-flip", "flip a poll handle between read and write", "poll_flip", 2, ALL)
add("spawn-1m", "spawn from a 1 MiB parent", "spawn", 1.2, BARE)
add("spawn-512m", "spawn from a 512 MiB parent", "spawn", 15, heap_mib=512)
add("lookup-hosts", "getaddrinfo, hosts file", "lookup", 4, BARE)
add("lookup-numeric", "getaddrinfo, numeric", "lookup", 20, BARE, numeric=1)
add("signal", "a signal", "signal", 1.2, PEERS)

group = "sizes"
vary("timer-restart-32", "x10", "restart one of 320 timers", timers=320)
vary("timer-restart-200k", "x10", "restart one of 2,000,000 timers", 3, timers=2_000_000)
add("timer-restart-200k.live", "restart one of 200,000 timers, as time passes", "timer_restart_live",
    max_runs=3, timers=200_000, budget_ms=2000)
vary("timer-fire", "small", "start and fire 500 timers", timers=500, spread_ms=1, ops=0)
add("timer-fire.x10", "start and fire 5,000,000 timers", "timer_fire", 1, ("libev",), max_runs=1,
    timers=5_000_000, spread_ms=10, ops=1)
vary("iteration", "x10", "an empty iteration, ten times as many", 1, budget_ms=10 * BUDGET_MS)
vary("iteration", "small", "an empty iteration with nothing to poll", sockets=0)
vary("loop-make", "x10", "make and close a loop, ten times as many", 1, budget_ms=10 * BUDGET_MS)
vary("pool-1", "x10", "pool job, 10 in flight", flight=10)
vary("pool-256", "x10", "pool job, 2,560 in flight", flight=2560)
vary("async-1", "x10", "async round trip, 10 handles", handles=10)
vary("async-10k", "x10", "async round trip, 100,000 handles", handles=100_000)
vary("stat-1", "x10", "cached stat, 10 in flight", flight=10)
vary("stat-64", "x10", "cached stat, 640 in flight", flight=640)
vary("read-file-1", "x10", "open, fstat, read, close, 40 KiB", size=40_960)
vary("read-file-64", "x10", "open, fstat, read, close, 640 in flight", flight=640)
vary("read", "small", "cached 512-byte read", size=512)
vary("read", "x10", "cached 640 KiB read", size=655_360)
vary("append", "x10", "2,000-byte append", size=2000)
vary("tcp-1", "x10", "TCP round trip, 10 connections", connections=10)
vary("tcp-1", "large", "TCP round trip, 16 KiB", size=16_384)
vary("tcp-500", "x10", "TCP round trip, 5,000 connections", 3, connections=5000)
vary("tcp-writes", "x10", "160 small writes each way", writes=160)
vary("tcp-bulk", "small", "bulk TCP, 1 KiB a write", size=1024)
vary("tcp-bulk", "x10", "bulk TCP, 640 KiB a write", size=655_360)
vary("tcp-accept", "x10", "accept and close, 10 at a time", connections=10)
vary("pair-echo", "x10", "socket pair echo, 10 pairs", connections=10)
vary("udp-1", "one-way", "UDP, 1 datagram a round, all one way", one_way=1)
add("udp-32.singly", "UDP, 32 datagrams a round, bare with no reading ahead", "udp", 1, BARE,
    changes={"bare": {"segment": 1, "singly": 1}}, datagrams=32)
add("udp-32.batched", "UDP, 32 datagrams a round, with UV_UDP_RECVMMSG", "udp", 1, BARE,
    changes={**SEGMENTED, "gyre": {"batched": 1}, "libuv": {"batched": 1}}, datagrams=32)
vary("udp-32", "large", "UDP, 32 datagrams of 1,200 bytes", size=1200)
vary("udp-1", "x10", "UDP, 10 datagrams a round", datagrams=10)
vary("udp-32", "x10", "UDP, 320 datagrams a round", datagrams=320)
vary("poll-flip", "x10", "flip 10 poll handles", handles=10)
vary("spawn-1m", "x10", "spawn from a 10 MiB parent", heap_mib=10)
vary("spawn-512m", "x10", "spawn from a 5 GiB parent", 1, heap_mib=5120)
vary("lookup-hosts", "x10", "getaddrinfo, hosts file, 10 in flight", flight=10)
vary("lookup-numeric", "x10", "getaddrinfo, numeric, 10 in flight", flight=10)
vary("signal", "x10", "a signal to 10 handles", handles=10)

group = "api"
add("tcp-thread", "TCP round trip to another thread", "echo", 1, ALL, thread=1)
add("tcp-thread-50", "TCP to another thread, 50 connections", "echo", 1, ALL, thread=1, connections=50)
add("tcp-idle", "4 busy connections beside 10,000 idle", "echo", 1, ALL, max_runs=3,
    connections=4, idle=10_000)
add("scandir", "scandir, 10 entries", "scandir", entries=10)
add("scandir-1k", "scandir, 1,000 entries", "scandir", entries=1000)
add("readdir", "opendir, readdir, closedir, 10 entries", "readdir", 1, BARE, entries=10)
add("readdir-1k", "opendir, readdir, closedir, 1,000 entries", "readdir", 1, BARE, entries=1000)
add("realpath", "realpath through a link", "realpath")
add("mkdir", "mkdir and rmdir", "mkdir", 1, BARE)
add("unlink", "create, close and unlink", "unlink", 1, BARE)
add("unlink-16", "create, close and unlink, 16 in flight", "unlink", flight=16)
add("copyfile", "copy a 4 KiB file and unlink it", "copyfile")
add("copyfile-1m", "copy a 1 MiB file and unlink it", "copyfile", size=1 << 20)
add("sendfile", "sendfile, 16 KiB to a socket", "sendfile")
add("read-cold", "cold 4 KiB read, 1 in flight", "read", size=4096, cold=1, blocks=500, ops=500)
add("read-cold-16", "cold 4 KiB read, 16 in flight", "read", size=4096, cold=1, blocks=2000,
    ops=2000, flight=16)
add("watch", "a change to a watched file", "watch", later=1)
add("watch-chain", "a change made in the last one's callback", "watch")
add("watch-1k", "a change to one of 1,000 watched files", "watch", later=1, files=1000)
add("pass-handle", "pass a TCP handle over a pipe", "pass_handle")
add("terminal", "an 80-byte line through a terminal", "terminal")
add("children", "1,000 children at once", "children", max_runs=3, children=1000, ops=1)
add("pool-shared", "4 loops share the pool, 1 job each", "pool_shared", loops=4)
add("pool-shared-32", "4 loops share the pool, 32 jobs each", "pool_shared", loops=4, flight=32)

group = "cpu"
for label, job_us in {"5us": 5, "30us": 30, "200us": 200, "2ms": 2000}.items():
    length = label.replace("us", " µs").replace("ms", " ms")
    add(f"job-{label}", f"jobs of {length}, 1 in flight", "pool", job_us=job_us)
    add(f"job-{label}-16", f"jobs of {length}, 16 in flight", "pool", job_us=job_us, flight=16)
add("job-each-ms", "one job a millisecond", "pool_paced", None, period_ms=1, budget_ms=150)
add("idle", "an idle loop, for 200 ms", "idle", None, period_ms=200, ops=1)

group = "extensions"
for flight in (1, 64):
    add(f"whole-file-{flight}", f"a 4 KiB file in one request, {flight} in flight", "read_file",
        changes={"gyre": {"at_once": 1}}, flight=flight)
add("fine-timer", "a timer of 100 µs, with its lateness", "fine_timer", None, libuv=False)
add("virtual-timer", "a timer of an hour on the virtual clock", "fine_timer", None, libuv=False,
    virtual=1, delay_us=3_600_000_000)
add("post", "post to another loop and back (libuv: async)", "async",
    changes={"gyre": {"workload": "post"}})
add("trace-phases", "tracing an event: phases, mostly", "observe", None, libuv=False)
add("trace-callbacks", "tracing an event: callbacks, mostly", "observe", None, libuv=False,
    callbacks=100)
add("stall-watch", "an event under --stall alone", "observe", None, libuv=False, trace=0,
    callbacks=100)
add("own-pool", "a job in a pool of one's own (libuv: the shared one)", "pool",
    changes={"gyre": {"own_pool": 1}})
for suffix, queued in {"": 1000, ".x10": 10_000}.items():
    add(f"cancel-write{suffix}", f"queue and cancel a write, among {queued:,}", "cancel_writes", None,
        libuv=False, unix=1, queued=queued)
    add(f"abandon-job{suffix}", f"queue and abandon a job, among {queued:,}", "abandon_jobs", None,
        libuv=False, queued=queued)
add("spawn-pty", "spawn on a pseudo-terminal", "spawn_pty", None, libuv=False)
add("stream-move", "move a stream to another loop", "stream_move", None, libuv=False)
add("udp-segments", "UDP, 32 datagrams of 1,200 bytes as segments", "udp",
    changes={"gyre": {"segments": 1}}, datagrams=32, size=1200)
add("watch-tree", "start watching a tree of 100,000 files", "watch_tree", None, libuv=False,
    max_runs=1, directories=1000, entries=100, ops=1)
add("stat-beneath", "stat confined to a directory", "stat", changes={"gyre": {"beneath": 1}})
add("tcp-writes-gathered", "16 small writes each way, gathered", "echo", 8, BARE,
    changes={"gyre": {"gather": 1}, "bare": {"writes": 1, "size": 160}}, writes=16, size=10)
for kind in ("ticks", "immediates", "timeouts"):
    add(f"task-{kind}", f"queue and run a million {kind}", kind, libuv=False, limit_ns=50,
        tasks=1_000_000, ops=1)

group = "node"  # The workloads are those of node/workloads.js.
for flight, target in {1: 5, 64: 1.4}.items():
    add(f"node-read-file-{flight}", f"fs.promises.readFile, {flight} in flight", "read_file", target,
        budget_ms=150, flight=flight)
    add(f"node-stat-{flight}", f"fs.promises.stat, {flight} in flight", "stat", target,
        budget_ms=150, flight=flight)
for name, kind, buffers in (("", "arrays", 0), (".buffers", "Buffers", 1)):
    add(f"node-exec-file{name}", f"execFile beside 500 MiB of {kind}", "exec_file", 5, max_runs=5,
        budget_ms=300, heap_mib=500, buffers=buffers)
add("node-zlib", "zlib.deflate of 256 bytes", "zlib", 2, budget_ms=150, size=256)
add("node-crypto", "crypto.pbkdf2, one round", "crypto", 2, budget_ms=150)
add("node-http", "an HTTP server under wrk, 50 connections", "http", max_runs=3, connections=50)
add("node-start", "start-up", "start")

# Where threads hand work over, a crowded or single CPU changes what is wise.
HAND_OFFS = ("pool-1 pool-256 async-1 stat-1 stat-64 read-file-1 append tcp-1 tcp-thread spawn-1m "
             "lookup-hosts pool-shared job-30us").split()
for group in ("busy", "pinned"):
    for base in HAND_OFFS:
        name = f"{base}.{group}"
        ROWS[name] = replace(ROWS[base], name=name, group=group, target=1, peers=(),
                             kernel_bound=False)

# What --check holds each parameter down to.
TINY = {"budget_ms": 2, "timers": 500, "tasks": 500, "handles": 20, "flight": 8, "connections": 4, "idle": 20,
        "heap_mib": 2, "children": 5, "entries": 20, "blocks": 16, "ops": 16, "period_ms": 2,
        "datagrams": 32, "files": 20, "directories": 5, "queued": 20}
