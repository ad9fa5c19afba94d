"""BIND on gyre, answering for a zone of its own on loopback. Usage: bind.py GYRE"""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

HOSTS = 500

# With no recursion, validation or notification, it has no reason to send a query of its own.
CONFIGURATION = """
options {{
  directory "{directory}";
  pid-file none;
  session-keyfile none;
  listen-on port {port} {{ 127.0.0.1; }};
  listen-on-v6 {{ none; }};
  recursion no;
  dnssec-validation no;
  notify no;
  allow-transfer {{ 127.0.0.1; }};
}};
controls {{ }};
zone "gyre.test" {{ type primary; file "zone"; }};
"""


def address_of(host):
    return f"127.1.{host // 250}.{host % 250 + 1}"


def write_zone(serial):
    lines = ["$TTL 60", f"@ SOA ns root {serial} 60 60 60 60", "@ NS ns", "ns A 127.0.0.1"]
    lines += [f"host{host} A {address_of(host)}" for host in range(HOSTS)]
    Path("zone").write_text("\n".join(lines) + "\n")
    # It reloads only a file that is newer than the last load.
    newer = Path("zone").stat().st_mtime + 10 * (serial - 1)
    os.utime("zone", (newer, newer))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def dig(port, *arguments):
    command = ["dig", "-r", "@127.0.0.1", "-p", str(port), "+time=20", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def await_log(server, ending):
    for line in server.stderr:
        print(line, end="")
        if line.rstrip().endswith(ending):
            return
    sys.exit(f"named ended before it logged '{ending}'")


def check(server, port):
    await_log(server, " running")
    subprocess.run([os.environ["CHECK_LIBRARY"], str(server.pid)], check=True)

    names = [f"host{host}.gyre.test" for host in range(0, HOSTS, 10)]
    addresses = [address_of(host) for host in range(0, HOSTS, 10)]
    for transport in (["+notcp"], ["+tcp"], ["+tcp", "+keepopen"]):
        assert dig(port, "+short", *transport, *names).split() == addresses, transport
    assert dig(port, "gyre.test", "AXFR").count("\tA\t") == HOSTS + 1
    assert "status: NXDOMAIN" in dig(port, "missing.gyre.test")
    assert "status: REFUSED" in dig(port, "another.test")

    write_zone(2)
    server.send_signal(signal.SIGHUP)
    await_log(server, "loaded serial 2")
    server.terminate()
    await_log(server, "exiting")
    assert server.wait() == 0


def main():
    port = free_port()
    Path("named.conf").write_text(CONFIGURATION.format(directory=Path.cwd(), port=port))
    write_zone(1)
    command = [sys.argv[1], "run", "--", "named", "-g", "-4", "-n", "2", "-c", "named.conf"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            check(server, port)
        finally:
            server.kill()


main()
