"""A network link on this machine: it relays to a local port, counts bytes, and may be slow."""

import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

PACKET_BYTES = 16_384


class Link(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, destination: int, bits_a_second: float = float("inf")) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port: int = self.server_address[1]
        self.destination = destination
        self.downloaded = 0
        self._bytes_a_second = bits_a_second / 8
        self._free_at = 0.0
        self._turn = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, size: int) -> None:
        """All connections share the link, so a packet waits for those before it."""
        with self._turn:
            self.downloaded += size
            self._free_at = max(self._free_at, time.monotonic()) + size / self._bytes_a_second
            arrival = self._free_at
        time.sleep(max(0, arrival - time.monotonic()))


class _Relay(BaseRequestHandler):
    server: Link

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.destination)) as host:
            threading.Thread(target=self._upload, args=[host], daemon=True).start()
            with suppress(OSError):
                while packet := host.recv(PACKET_BYTES):
                    self.server.carry(len(packet))
                    self.request.sendall(packet)

    def _upload(self, host: socket.socket) -> None:
        with suppress(OSError):
            while packet := self.request.recv(PACKET_BYTES):
                host.sendall(packet)
            host.shutdown(socket.SHUT_WR)
