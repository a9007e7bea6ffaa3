"""A school's network, played on this machine: a bare web host, and a link that may be slow."""

import socket
import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler
from socketserver import BaseRequestHandler, ThreadingTCPServer

PACKET_BYTES = 16_384


class PlainHost(SimpleHTTPRequestHandler):
    """A static host that compresses nothing, and says nothing of caching or isolation."""

    # Otherwise taken from the system, which may call a script plain text.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_: object) -> None:
        pass


class Link(ThreadingTCPServer):
    """Relays to a local port, and counts the bytes that come back."""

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

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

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
