"""Checks the example HTTP server from outside, on loopback and a folder made here.

Usage: http_server.py SERVER [Protocol | Lifetime | Load]...
It needs Linux; Load also needs wrk, and room for 11,000 descriptors.
"""

import hashlib
import os
import random
import re
import resource
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE_S = 120
MIB = 1 << 20
HELLO = b"hello\n"
PIECES = random.Random(1).randbytes(300_001)


def request(target, method="GET", fields=""):
    return f"{method} {target} HTTP/1.1\r\nHost: localhost\r\n{fields}\r\n".encode()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never came true")
        time.sleep(0.02)


class Client:
    def __init__(self, port, data):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_S)
        self.reader = self.socket.makefile("rb")
        self.socket.sendall(data)

    def head(self):
        status = int(self.reader.readline().split()[1])
        lines = iter(lambda: self.reader.readline().decode().strip(), "")
        return status, dict(line.split(": ", 1) for line in lines)

    def response(self):
        status, fields = self.head()
        return status, self.reader.read(int(fields["Content-Length"]))

    def close(self):
        self.reader.close()
        self.socket.close()


class ServerTest(unittest.TestCase):
    """Every test ends by stopping its server, which must leave with 0 and no complaint."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name, "the röot")
        (self.root / "a földer").mkdir(parents=True)
        for name, content in {"hello.txt": HELLO, "pieces": PIECES, "empty": b"",
                              "a földer/index.html": b"index", "日本 語.TXT": b"words"}.items():
            (self.root / name).write_bytes(content)
        with open(self.root / "huge", "wb") as huge:
            huge.truncate(256 * MIB)

    def start(self, *options):
        self.server = subprocess.Popen([SERVER, "--port", "0", *options, self.root],
                                       stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(self.stop)
        line = self.server.stdout.readline()
        self.port = int(re.fullmatch(rb"Listening on http://127\.0\.0\.1:(\d+)/\n", line)[1])
        self.resting_descriptors = self.descriptors()

    def stop(self):
        self.server.terminate()
        try:
            _, errors = self.server.communicate(timeout=PATIENCE_S)
        finally:
            self.server.kill()
        self.assertEqual((self.server.returncode, errors.decode()), (0, ""))

    def send(self, data):
        client = Client(self.port, data)
        self.addCleanup(client.close)
        return client

    def get(self, target):
        return self.send(request(target)).response()

    def descriptors(self):
        """The server's sockets, and its files under the root."""
        count = 0
        for entry in os.scandir(f"/proc/{self.server.pid}/fd"):
            try:
                count += os.readlink(entry).startswith(("socket:", str(self.root.resolve())))
            except FileNotFoundError:
                pass
        return count

    def wait_until_at_rest(self):
        wait_until(lambda: self.descriptors() == self.resting_descriptors)


class Protocol(ServerTest):
    def setUp(self):
        super().setUp()
        self.start()

    def test_files(self):
        for target, content in {"/hello.txt": HELLO, "/hello.txt?a=../b": HELLO, "/empty": b"",
                                "/pieces": PIECES, "//hello.txt": HELLO,
                                "HTTP://localhost/hello.txt": HELLO,
                                "/a%20f%C3%b6lder/": b"index", "/日本%20語.TXT": b"words"}.items():
            self.assertEqual(self.get(target), (200, content), target)

    def test_head_has_the_fields_and_no_body(self):
        client = self.send(request("/日本%20語.TXT", "HEAD") + request("/no", "HEAD") +
                           request("/hello.txt"))
        status, fields = client.head()
        self.assertEqual((status, fields["Content-Length"], fields["Content-Type"]),
                         (200, "5", "text/plain; charset=utf-8"))
        self.assertEqual(client.head()[0], 404)
        self.assertEqual(client.response(), (200, HELLO))

    def test_a_folder_is_redirected_within_the_site(self):
        status, fields = self.send(request("//a%20földer")).head()
        self.assertEqual((status, fields["Location"]), (301, "a%20f%C3%B6lder/"))

    def test_what_is_no_regular_file_is_not_found(self):
        os.mkfifo(self.root / "fifo")
        (self.root / "loop").symlink_to("loop")
        (self.root / "odd/index.html").mkdir(parents=True)
        for target in "/", "/no", "/hello.txt/", "/fifo", "/loop", "/odd/", "/" + "n" * 1000:
            self.assertEqual(self.get(target)[0], 404, target)

    def test_no_path_leads_out_of_the_root(self):
        sibling = self.root.with_name(self.root.name + "-private")
        sibling.mkdir()
        for folder in sibling, self.root.parent:
            (folder / "secret").write_text("secret")
        for name, target in {"up": "..", "sibling": sibling, "link": "../secret",
                             "inside": "hello.txt"}.items():
            (self.root / name).symlink_to(target)
        (self.root / "index.html").symlink_to("../secret")
        for target in ("/../secret", "/%2e%2E/secret", "/.%2e/secret", "/..%2fsecret", "../secret",
                       "/..\\secret", "/..%5csecret", "/hello.txt%00", "/hello.txt\0", "/..",
                       "/./hello.txt", "http://localhost/../secret", "/%", "/%2", "/%zz"):
            self.assertEqual(self.get(target)[0], 400, target)
        for target in ("/up/secret", "/up", "/sibling/secret", "/link", "/", "/%252e%252e/secret",
                       "/%c0%ae%c0%ae/secret", f"/{self.root.parent}/secret"):
            self.assertEqual(self.get(target)[0], 404, target)
        self.assertEqual(self.get("/inside"), (200, HELLO))

    def test_refusals_end_the_connection(self):
        for data, status in [
                (b"nonsense\r\n", 400), (b"GET / HTTP/1.1\r\n\r\n", 400),
                (request("/", fields="Host: again\r\n"), 400),
                (request("/", fields="Name : value\r\n"), 400),
                (request("/", fields=" folded: value\r\n"), 400),
                (request("/", fields="Name: a\rb\r\n"), 400),
                (request("/", fields="Content-Length: -1\r\n"), 400),
                (request("/", "POST", "Content-Length: 100000\r\n") + bytes(100_000), 405),
                (request("/", fields="content-LENGTH: 01\r\n"), 413),
                (request("/", fields="Transfer-Encoding: chunked\r\n"), 413),
                (request("/" + "n" * 1023), 414), (b"GET /" + b"n" * 100_000, 414),
                (request("/", fields="Name: value\r\n" * 1000), 431),
                (b"GET / HTTP/2.0\r\n\r\n", 505)]:
            client = self.send(data + request("/hello.txt"))
            self.assertEqual((client.response()[0], client.reader.read()), (status, b""), data[:60])

    def test_the_longest_head_is_accepted(self):
        room = 8192 - len(request("/hello.txt", fields="A: \r\n"))
        for extra, status in (0, 200), (1, 431):
            data = request("/hello.txt", fields=f"A: {'a' * (room + extra)}\r\n")
            self.assertEqual(self.send(data).response()[0], status)

    def test_keep_alive(self):
        for data, stays in [(request("/hello.txt", fields="Content-Length: 0\r\n"), True),
                            (request("/hello.txt", fields="connection: TE, Close\r\n"), False),
                            (b"\r\nGET /hello.txt HTTP/1.0\n\n", False),
                            (b"GET /hello.txt HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n", True)]:
            client = self.send(data)
            self.assertEqual(client.response(), (200, HELLO))
            client.socket.sendall(request("/hello.txt"))
            self.assertEqual(client.reader.read(12), b"HTTP/1.1 200" if stays else b"", data)

    def test_pipelined_requests_are_answered_in_order_after_a_half_close(self):
        answers = {"/hello.txt": (200, HELLO), "/no": (404, b"Not Found\n"), "/empty": (200, b""),
                   "/pieces": (200, PIECES)}
        targets = random.Random(2).choices(list(answers), k=300)
        client = self.send(b"".join(map(request, targets)))
        client.socket.shutdown(socket.SHUT_WR)
        for target in targets:
            self.assertEqual(client.response(), answers[target])
        self.assertEqual(client.reader.read(), b"")

    def test_a_request_may_come_a_byte_at_a_time(self):
        client = self.send(b"")
        client.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in request("/hello.txt"):
            client.socket.sendall(bytes([byte]))
            time.sleep(0.002)
        self.assertEqual(client.response(), (200, HELLO))


class Lifetime(ServerTest):
    def test_idle_and_stalled_clients_are_dropped(self):
        self.start("--idle-timeout", "500")
        started = time.monotonic()
        silent, served, stalled = map(self.send, [b"", request("/hello.txt"), request("/huge")])
        self.assertEqual(silent.reader.read(), b"")
        self.assertGreater(time.monotonic() - started, 0.4)
        self.assertTrue(served.reader.read().endswith(HELLO))
        self.wait_until_at_rest()
        self.assertLess(len(stalled.reader.read()), 256 * MIB)

    def test_dripping_a_request_does_not_keep_it_open(self):
        self.start("--idle-timeout", "200")
        client = self.send(b"GET /")
        with self.assertRaises(ConnectionError):
            for _ in range(1000):
                client.socket.sendall(b"n")
                time.sleep(0.05)

    def test_clients_that_vanish_leave_nothing_behind(self):
        self.start()
        for number in range(300):
            client = Client(self.port, request("/huge") * 2)
            client.reader.read(number % 3 * 100_000)
            client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            client.close()
        self.wait_until_at_rest()
        self.assertEqual(self.get("/hello.txt"), (200, HELLO))

    def test_stalled_clients_do_not_hold_up_others(self):
        self.start()
        for _ in range(140):
            self.assertEqual(self.send(request("/huge")).head()[0], 200)
        self.assertEqual(self.get("/hello.txt"), (200, HELLO))

    def test_a_shortage_of_descriptors_passes(self):
        self.start()
        client = self.send(request("/hello.txt"))
        self.assertEqual(client.response(), (200, HELLO))
        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        for allowed, status in (3, 503), (limits[0], 200):
            resource.prlimit(self.server.pid, resource.RLIMIT_NOFILE, (allowed, limits[1]))
            client.socket.sendall(request("/hello.txt"))
            self.assertEqual(client.response()[0], status)

    def test_a_file_that_shrinks_ends_the_connection(self):
        self.start()
        client = self.send(request("/huge"))
        client.head()
        os.truncate(self.root / "huge", 0)
        self.assertLess(len(client.reader.read()), 256 * MIB)

    def test_a_signal_lets_a_response_finish(self):
        self.start()
        os.truncate(self.root / "huge", 16 * MIB)
        idle, reading, stalled = map(self.send, [b"", request("/huge"), request("/huge")])
        reading.head()
        stalled.head()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(idle.reader.read(), b"")
        self.assertEqual(len(reading.reader.read()), 16 * MIB)
        self.assertRaises(ConnectionRefusedError, self.send, b"")
        self.assertEqual(self.server.wait(PATIENCE_S), 0)

    def test_bad_arguments_are_explained(self):
        self.start()
        for arguments, status, message in [
                ([], 2, "Usage"), (["--port"], 2, "--port"), (["--port", "65536", "."], 2, "65536"),
                (["--idle-timeout", "0", "."], 2, "--idle-timeout"),
                (["--host", "name", "."], 1, "cannot listen on name"),
                (["--port", str(self.port), "."], 1, "address already in use"),
                (["no"], 1, "no such file"), (["hello.txt"], 1, "not a directory")]:
            result = subprocess.run([SERVER, *arguments], cwd=self.root, capture_output=True,
                                    text=True, timeout=PATIENCE_S, check=False)
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertIn(message, result.stderr)


class Load(ServerTest):
    def peak_memory_mib(self):
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) / 1024

    def test_10000_connections(self):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (11_000, most))
        self.start()
        with subprocess.Popen(["wrk", "-t1", "-c10000", f"-d{PATIENCE_S}s", "--timeout", "60s",
                               f"http://127.0.0.1:{self.port}/hello.txt"],
                              stdout=subprocess.PIPE, text=True) as wrk:
            try:
                wait_until(lambda: self.established() == 10_000)
                time.sleep(4)
                self.assertEqual(self.established(), 10_000)
            finally:
                wrk.send_signal(signal.SIGINT)
            output = wrk.stdout.read()
        self.assertNotRegex(output, "Socket errors|Non-2xx")
        requests = int(re.search(r"(\d+) requests in", output)[1])
        self.assertGreater(requests, 10_000)
        self.wait_until_at_rest()
        print(f"10000 connections: {requests} requests, no error, {self.peak_memory_mib():.0f} MiB")

    def established(self):
        """Connections to the server that it has accepted: the others have no inode yet."""
        rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
        return len({row[9] for row in rows
                    if row[1].endswith(f":{self.port:04X}") and row[3] == "01" and row[9] != "0"})

    def test_a_gibibyte_through_a_slow_reader(self):
        written, received = hashlib.sha1(), hashlib.sha1()
        block = random.Random(3).randbytes(MIB - 4)
        with open(self.root / "huge", "wb") as huge:
            for number in range(1024):
                piece = struct.pack("I", number) + block
                huge.write(piece)
                written.update(piece)
        self.start()
        client = self.send(request("/huge", fields="Connection: close\r\n"))
        self.assertEqual(client.head()[1]["Content-Length"], str(1024 * MIB))
        time.sleep(2)
        while piece := client.reader.read(MIB):
            received.update(piece)
            time.sleep(0.004)
        self.assertEqual(received.digest(), written.digest())
        self.assertLess(self.peak_memory_mib(), 20)
        print(f"1 GiB through a slow reader: whole, {self.peak_memory_mib():.1f} MiB")


if __name__ == "__main__":
    SERVER = os.path.abspath(sys.argv.pop(1))
    unittest.main()
