"""uvloop on gyre."""

import asyncio
import os
import signal
import socket
import subprocess
import unittest

import uvloop

LOOPBACK = "127.0.0.1"
PAYLOAD = os.urandom(4 << 20)


async def echo(reader, writer):
    writer.write(await reader.read())
    writer.close()


class Uvloop(unittest.TestCase):
    def __init__(self, name):
        super().__init__(name)
        check = getattr(self, name)
        setattr(self, name, lambda: uvloop.run(check()))

    async def assert_echoes(self, reader, writer):
        writer.write(PAYLOAD)
        writer.write_eof()
        self.assertTrue(await reader.read() == PAYLOAD)
        writer.close()

    async def test_library(self):
        child = await asyncio.create_subprocess_exec(os.environ["CHECK_LIBRARY"])
        self.assertEqual(await child.wait(), 0)

    async def test_tcp(self):
        async with await asyncio.start_server(echo, LOOPBACK, 0) as server:
            address = server.sockets[0].getsockname()
            await self.assert_echoes(*await asyncio.open_connection(*address))

    async def test_unix_socket(self):
        async with await asyncio.start_unix_server(echo, "socket"):
            await self.assert_echoes(*await asyncio.open_unix_connection("socket"))

    async def test_datagram_and_raw_socket(self):
        class Echo(asyncio.DatagramProtocol):
            def datagram_received(self, data, addr):
                transport.sendto(data, addr)

        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_datagram_endpoint(Echo, local_addr=(LOOPBACK, 0))
        with socket.socket(type=socket.SOCK_DGRAM) as client:
            client.setblocking(False)
            await loop.sock_connect(client, transport.get_extra_info("sockname"))
            await loop.sock_sendall(client, b"ping")
            self.assertEqual(await loop.sock_recv(client, 10), b"ping")
        transport.close()

    async def test_child_with_pipes(self):
        child = await asyncio.create_subprocess_exec(
            "cat", stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        output, _ = await child.communicate(PAYLOAD)
        self.assertTrue(output == PAYLOAD)

    async def test_preexec_fn_runs_in_the_child_alone(self):
        os.umask(0o022)
        ran = []

        def prepare():
            ran.append(True)
            os.umask(0o057)

        child = await asyncio.create_subprocess_shell(
            "umask", stdout=subprocess.PIPE, preexec_fn=prepare
        )
        self.assertEqual((await child.communicate())[0], b"0057\n")
        self.assertEqual((ran, os.umask(0o022)), ([], 0o022))

    async def test_preexec_fn_may_fail(self):
        with self.assertRaises(subprocess.SubprocessError):
            await asyncio.create_subprocess_exec("true", preexec_fn=lambda: 1 / 0)

    async def test_write_pipe_sees_its_reader_go(self):
        class Writer(asyncio.Protocol):
            def connection_lost(self, exc):
                lost.set()

        lost = asyncio.Event()
        reading, writing = os.pipe()
        await asyncio.get_running_loop().connect_write_pipe(Writer, open(writing, "wb", 0))
        os.close(reading)
        await asyncio.wait_for(lost.wait(), 60)

    async def test_signal_from_a_thread(self):
        caught = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, caught.set)
        await asyncio.to_thread(os.kill, os.getpid(), signal.SIGUSR1)
        await asyncio.wait_for(caught.wait(), 60)

    async def test_look_up(self):
        found = await asyncio.get_running_loop().getaddrinfo("localhost", 80, family=socket.AF_INET)
        self.assertEqual(found[0][4], (LOOPBACK, 80))


unittest.main()
