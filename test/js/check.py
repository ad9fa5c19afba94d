#!/usr/bin/env python3
"""Usage: check.py GYRE_JS NODE26 NODE10 [UNITTEST_ARGUMENT...]

Checks the scripts of the manual, and what gyre-js offers beside scheduling."""

import re
import socket
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from compare import run

ROOT = Path(__file__).resolve().parents[2]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="gyre js é ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def script(self, source):
        path = self.folder / "script.js"
        path.write_text(source, encoding="utf-8")
        return path

    def assert_prints(self, expected, *command):
        done = run(*command)
        self.assertEqual((done.returncode, done.stdout), (0, expected), done.stderr)

    def assert_like_node(self, source, status=0):
        theirs, ours = (run(runtime, self.script(source)) for runtime in (NODE26, GYRE_JS))
        self.assertEqual(theirs.returncode, status, theirs.stderr)
        self.assertTrue(theirs.stdout)
        self.assertEqual((ours.returncode, ours.stdout), (status, theirs.stdout), ours.stderr)
        return ours.stderr


class Manual(ScriptTest):
    def test_scripts_print_what_the_page_says(self):
        page = (ROOT / "docs/event-loop.md").read_text(encoding="utf-8")
        examples = re.findall(r"```js\n([^`]*(?:`[^`]+)*)```\n\n```console\n(.*?)```", page, re.S)
        self.assertEqual(len(examples), page.count("```js"))
        self.assertTrue(examples)
        for source, session in examples:
            for transcript in session.split("$ gyre-js ")[1:]:
                command, expected = transcript.split("\n", 1)
                options = tuple(command.split()[:-1])
                node = {(): NODE26, ("--drain=phase",): NODE10}.get(options)
                with self.subTest(expected):
                    self.assert_prints(expected, GYRE_JS, *options, self.script(source))
                    if node:
                        self.assert_prints(expected, node, self.script(source))


class Runtime(ScriptTest):
    def test_an_uncaught_exception_prints_its_stack_and_exits_1(self):
        for call in ("fail()", "process.nextTick(fail)", "queueMicrotask(fail)", "setImmediate(fail)",
                     "setInterval(fail)", "Promise.resolve().then(fail)",
                     "require('fs').readFile(__filename, fail)"):
            with self.subTest(call):
                errors = self.assert_like_node(
                    "setTimeout(console.log, 1e5, 'never'); console.log('before');\n"
                    f"function fail() {{ throw new RangeError('boom'); }}\n{call}", 1)
                self.assertRegex(errors, r"RangeError: boom\n +at fail \(.*script.js:2")

    def test_other_ends(self):
        for source, message in {"let = = 1": "SyntaxError", "throw 42": "Uncaught 42",
                                "(function f() { f(); })()": "stack overflow",
                                "require('http')": "Cannot find module",
                                "setTimeout('text')": "TypeError"}.items():
            done = run(GYRE_JS, self.script(source))
            self.assertEqual(done.returncode, 1)
            self.assertIn(message, done.stderr)
        self.assert_like_node("#!/bin/node\nconsole.log(1); process.exitCode = 3;", 3)
        self.assert_like_node("console.log(1); setInterval(process.exit, 1, 4);", 4)

    def test_a_tick_may_still_handle_a_rejection(self):
        self.assert_like_node("""const rejected = Promise.reject('handled');
            queueMicrotask(() => process.nextTick(() => rejected.catch(console.log)));""")

    def test_command_line(self):
        script = self.script("console.log(process.argv.slice(2))")
        self.assert_prints("[ '--x' ]\n", GYRE_JS, "--drain=PHASE", "--max-tick-depth=0", script, "--x")
        for option in ("--drain=never", "--max-tick-depth=", "--max-tick-depth=-1", "--what",
                       "--max-tick-depth=4294967296", "--max-tick-depth=1e3"):
            self.assertEqual(run(GYRE_JS, option, script).returncode, 2, option)
        self.assertEqual(run(GYRE_JS).returncode, 2)
        self.assertIn("no such file", run(GYRE_JS, self.folder / "missing.js").stderr)

    def test_timer_objects_and_arguments(self):
        self.assert_like_node("""
            for (const junk of [undefined, null, 7, {}]) clearTimeout(junk), clearImmediate();
            setInterval(console.log, 1e6, 'never').unref();
            setTimeout(console.log, 1, 'cleared').close().refresh();
            process.nextTick(console.log, 'tick', 1, 2);
            const timeout = setTimeout(function (...values) {
              console.log(this === timeout, values, timeout.hasRef(), timeout.unref().hasRef());
              clearTimeout(setImmediate(console.log, 'not a timeout'));
            }, NaN, 'a', 'b');""")

    def test_console(self):
        self.assert_like_node("""console.log();
            console.log('é😀', -0, 1n, null, undefined, [1, 'a', []], { a: { b: { c: {} } }, 'x-y': 1 }.a);
            console.log('%s=%d%% %j %s', 'a', 2, [1], new Map([[1, 'a']]).size, Buffer.from('hi'), console.x);""")

    def test_read_file(self):
        (self.folder / "empty").touch()
        self.assert_like_node("""const { readFile } = require('fs'); // é😀
            readFile(__filename, 'UTF-8', (error, text) => {
              console.log(error, text);
              readFile(__dirname + '/empty', (error, bytes) => {
                console.log(bytes.length, bytes.toString());
                readFile(__dirname + '/missing', (error) => console.log(error.code, error.message));
              });
            });""")


class Net(ScriptTest):
    def test_events_in_order(self):
        self.assert_like_node("""const net = require('net');
            const events = [];
            const server = net.createServer((peer) => {
              peer.on('data', (bytes) => peer.write(bytes));
              peer.on('end', () => events.push('end'));
              peer.on('close', (hadError) => {
                events.push(`close ${hadError}`);
                server.close(() => events.push('server closed'));
              });
            }).listen(0, '127.0.0.1', () => {
              const { port } = server.address();
              const client = net.connect(port, '127.0.0.1').setEncoding('utf8');
              const bytes = Buffer.from('a😀');
              client.write(bytes.subarray(0, 3));
              client.once('data', () => client.end(bytes.subarray(3)));
              client.on('data', (text) => console.log(text));
              net.createServer().on('error', (error) => events.push(error.code)).listen(port, '127.0.0.1');
              Promise.all([client, server].map((each) => new Promise((done) => each.on('close', done))))
                .then(() => console.log(events.join()));
            });""")

    def test_the_example_echoes_more_than_the_buffers_hold(self):
        sent = bytes(range(251)) * 40_000
        with subprocess.Popen([GYRE_JS, ROOT / "examples/js/echo.js", "0"], stdout=subprocess.PIPE,
                              text=True) as server:
            watchdog = threading.Timer(60, server.kill)
            watchdog.start()
            try:
                port = int(server.stdout.readline().split(":")[-1])
                with socket.create_connection(("127.0.0.1", port)) as client:
                    threading.Thread(target=lambda: (client.sendall(sent),
                                                     client.shutdown(socket.SHUT_WR))).start()
                    self.assertTrue(b"".join(iter(lambda: client.recv(1 << 16), b"")) == sent)
                self.assertEqual(server.stdout.readline(), "closed\n")
                with socket.create_connection(("127.0.0.1", port)) as client:
                    client.sendall(b"unread")
                    client.recv(1)  # Closing with the rest unread resets the connection.
                self.assertEqual(server.stdout.readline(), "ECONNRESET\n")
                self.assertEqual(server.stdout.readline(), "closed after an error\n")
            finally:
                watchdog.cancel()
                server.kill()


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    GYRE_JS, NODE26, NODE10 = sys.argv[1:4]
    unittest.main(argv=sys.argv[:1] + sys.argv[4:])
