#!/usr/bin/env python3
"""Prints the scheduling script of a seed. Node defines its order on a machine of any speed.

A script is a chain of links, each a callback that starts the next by a timer, an immediate, a file
read or a socket's close. Some links open a crowd: a tree of callbacks that queue, clear, refresh
and unreference one another. These rules keep the clock out of the order:

- A callback sets its timers shortest first.
- In a crowd it then stalls until they are overdue, so every timer runs in the next timers phase.
- Outside a crowd, an immediate and a timer are set together only where the check phase comes next.
- Node 10 may run a timer in the phase that set it, so there a timer sets one only if it is alone.
- A timer that was unreferenced is never cleared: Node keeps its empty list, and its place with it.
  Node 10 can't refresh one that has run, so there it is not refreshed either.
- On Node 26 a cleared timer is not refreshed: one that had run takes a place in its list again.
"""

import argparse
import random
from dataclasses import dataclass

PRELUDE = """\
const fs = require('fs');
const net = require('net');
const tasks = [];
let refreshes = 6, active;
function log(name) { active = true; console.log(name); }
function stall(ms) { for (const end = Date.now() + ms + 1; Date.now() <= end;); }
function whenQuiet(next) {
  setImmediate(() => {
    if (!active) return next();
    console.log('turn');
    active = false;
    stall(1);
    whenQuiet(next);
  });
}
function onClose(next) {
  const server = net.createServer((socket) => { socket.end(); server.close(); });
  server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').on('close', next));
}
"""
SPELLINGS = {1: ["0", "1", "-5", "undefined", "2 ** 31", "'1'"], 2: ["2"], 3: ["3", "'3'"]}
MICROTASKS = ["process.nextTick(%s);"] * 3 + [
    "Promise.resolve().then(%s);",
    "Promise.resolve().then(() => {}).then(%s);",
    "Promise.reject(1).catch(%s);",
    "new Promise((resolve) => process.nextTick(resolve)).then(%s);",
]
MODERN_MICROTASKS = ["queueMicrotask(%s);", "(async () => { await null; (%s)(); })();"]


@dataclass
class Task:
    index: int
    kind: str  # Immediate, Timeout or Interval
    delay: int
    unreferenced: bool


class Generator:
    def __init__(self, seed, node10):
        self.random = random.Random(seed)
        self.node10 = node10
        self.names = 0
        self.tasks = []
        self.crowd = []
        self.room = 0

    def chance(self, probability):
        return self.random.random() < probability

    def log(self, kind):
        self.names += 1
        return f"log('{kind} {self.names}');"

    @staticmethod
    def function(statements):
        body = "\n".join(statements).replace("\n", "\n  ")
        return f"() => {{\n  {body}\n}}"

    def spell(self, delay):
        return self.random.choice(SPELLINGS[delay])

    def microtask(self, statements):
        forms = MICROTASKS + ([] if self.node10 else MODERN_MICROTASKS)
        return self.random.choice(forms) % self.function(statements)

    def leaf(self, kind, depth=2):
        """A callback's statements, which queue nothing but ticks and microtasks."""
        return [self.log(kind)] + [self.microtask(self.leaf("micro", depth - 1))
                                   for _ in range(self.random.randint(0, depth))]

    # Crowds.

    def declare(self, kind, delay=0):
        task = Task(len(self.tasks), kind, delay, self.chance(0.15))
        self.tasks.append(task)
        self.crowd.append(task)
        return task

    def start(self, task, depth):
        name = f"tasks[{task.index}]"
        suffix = self.random.choice([".unref()", ".unref().ref()"]) if task.unreferenced else ""
        if task.kind == "Immediate":
            body = self.function(self.member("immediate", depth, "check"))
            return f"{name} = setImmediate({body}){suffix};"
        if task.kind == "Timeout":
            body = self.function(self.member("timeout", depth, "timers"))
            return f"{name} = setTimeout({body}, {self.spell(task.delay)}){suffix};"
        body = self.member("interval", depth, "timers", task.delay)
        body.insert(self.random.randint(1, len(body)), "if (!--left) clearInterval(self);")
        times = 1 if self.node10 else self.random.randint(1, 3)
        return (f"{{ let left = {times}; const self = {name} = "
                f"setInterval({self.function(body)}, {self.spell(task.delay)}){suffix}; }}")

    def clear(self):
        task = self.random.choice(self.crowd)
        if task.unreferenced and task.kind != "Immediate":
            return f"log(typeof tasks[{task.index}]);"
        name = f"tasks[{task.index}]"
        return f"clear{task.kind}({name});" + ("" if self.node10 else f" {name} = undefined;")

    def arm(self, delay, depth):
        """Returns a function that writes the statement, once every sibling has been declared."""
        same = [task for task in self.crowd if task.delay == delay
                and not (self.node10 and task.unreferenced)]
        if same and self.chance(0.3):
            name = f"tasks[{self.random.choice(same).index}]"
            return lambda: f"if ({name} && refreshes-- > 0) {name}.refresh();"
        task = self.declare("Interval" if self.chance(0.2) else "Timeout", delay)
        return lambda: self.start(task, depth)

    def member(self, kind, depth, phase, delay=0):
        """A callback's statements. An interval has set a timer of its own `delay` before them."""
        statements = [self.log(kind)]
        writers = []
        count = self.random.randint(4, 8) if depth == 0 else self.random.randint(0, 3)
        for _ in range(count if depth < 4 and self.room > 0 else 0):
            self.room -= 1
            choice = self.random.choice(["micro"] * 3 + ["timer"] * 3 + ["immediate"] * 2 + ["clear"])
            if choice == "timer" and not (self.node10 and phase == "timers"):
                delay = min(3, max(delay, 1) + self.chance(0.3))
                writers.append(self.arm(delay, depth + 1))
            elif choice == "immediate":
                task = self.declare("Immediate")
                writers.append(lambda task=task: self.start(task, depth + 1))
            elif choice == "clear" and self.crowd:
                writers.append(self.clear)
            else:
                writers.append(lambda: self.microtask(self.member("micro", depth + 1, phase)))
        statements += [write() for write in writers]
        return statements + ([f"stall({delay});"] if delay else [])

    # The chain.

    def timer_link(self, phase, links):
        statements = []
        if phase == "poll" or (phase == "timers" and not self.node10):
            statements += [f"setImmediate({self.function(self.leaf('immediate'))});"
                           for _ in range(self.random.randint(0, 2))]
        delay = 1
        for _ in range(0 if self.node10 and phase == "timers" else self.random.randint(0, 2)):
            statements.append(f"setTimeout({self.function(self.leaf('timeout'))}, {self.spell(delay)});")
            # Node 10 splits a duration's batch where the clock moves on between two of its timers.
            delay += self.node10 or self.chance(0.5)
        rest = self.link("timeout", "timers", links)
        form = self.random.choice(["once", "overtaking", "interval", "refreshed"])
        if form == "overtaking":
            statements.append(f"const late = setTimeout({self.function([self.log('late')])}, 1e6);")
            rest.insert(0, "clearTimeout(late);")
        elif form != "once":
            statements.append(f"let left = {self.random.randint(1, 3)};")
            again = self.leaf(form) + ["return self.refresh();" if form == "refreshed" else "return;"]
            rest = [f"if (--left) {self.function(again)[6:]}", "clearTimeout(self);", *rest]
        call = "setInterval" if form == "interval" else "setTimeout"
        statements.append(f"const self = {call}({self.function(rest)}, {self.spell(delay)});")
        return ["{", *statements, "}"]

    def link(self, kind, phase, links):
        if links == 0:
            return self.leaf("last")
        if self.chance(0.4) and not (self.node10 and phase == "timers"):
            self.crowd, self.room = [], 40
            crowd = self.member(kind, 0, phase)
            return crowd + [f"whenQuiet({self.function(self.link('quiet', 'check', links - 1))});"]
        statements = self.leaf(kind)
        choice = self.random.choice(["timer"] * 3 + ["immediate", "file", "file", "close"])
        if choice == "timer":
            return statements + self.timer_link(phase, links - 1)
        if choice == "immediate":
            statements.append(f"setImmediate({self.function(self.leaf('immediate'))});")
            return statements + [f"setImmediate({self.function(self.link('immediate', 'check', links - 1))});"]
        if choice == "close":
            return statements + [f"onClose({self.function(self.link('close', 'close', links - 1))});"]
        path = self.random.choice(["__filename", "__filename + '.missing'"])
        return statements + [f"fs.readFile({path}, {self.function(self.link('file', 'poll', links - 1))});"]


def generate(seed, node10):
    return PRELUDE + "\n".join(Generator(seed, node10).link("main", "main", 4)) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seed", type=int)
    parser.add_argument("--node10", action="store_true", help="keep to what Node 10 has and defines")
    options = parser.parse_args()
    print(generate(options.seed, options.node10), end="")
