"""Runs the examples whose calls some systems refuse, against peers on loopback.

Usage: network_examples.py BUILD_DIR [EMULATOR]
"""

import socket
import subprocess
import sys
import time
from pathlib import Path

PATIENCE_S = 20
ECN_CE = 3


def command(name, *arguments):
    folder = Path(sys.argv[1], "examples")
    program = next(path for path in (folder / name, folder / f"{name}.exe") if path.exists())
    return [*sys.argv[2:], str(program), *map(str, arguments)]


def is_reflected(client, address, payload):
    """The first datagrams may go before the server has bound its port."""
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        client.sendto(payload, address)
        try:
            if client.recv(100) == payload:
                return True
        except socket.timeout:
            pass
    return False


def udp_reflect_answers_whatever_the_mark():
    with socket.socket(type=socket.SOCK_DGRAM) as spare:
        spare.bind(("127.0.0.1", 0))
        address = spare.getsockname()
    with subprocess.Popen(command("udp-reflect", *address)) as server, \
            socket.socket(type=socket.SOCK_DGRAM) as client:
        try:
            client.bind(("127.0.0.1", 0))
            client.settimeout(0.1)
            for tos in (0, ECN_CE, 0x20):
                client.setsockopt(socket.IPPROTO_IP, socket.IP_TOS, tos)
                assert is_reflected(client, address, b"tos %d" % tos), f"no reply with tos {tos}"
        finally:
            server.kill()


def send_by_deadline_gives_up_on_a_peer_that_never_reads():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        output = subprocess.run(command("send-by-deadline", *listener.getsockname()), text=True,
                                stdout=subprocess.PIPE, timeout=PATIENCE_S, check=True).stdout
    assert "canceled" in output or "timed out" in output, output


udp_reflect_answers_whatever_the_mark()
send_by_deadline_gives_up_on_a_peer_that_never_reads()
