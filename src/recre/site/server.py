"""Serves a site from memory. No request ever reaches the disk."""

import gzip
import hashlib
import re
import socketserver
import sys
import threading
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from recre.site.assembly import INDEX, Site
from recre.site.mailbox import BOX_BYTES, Mailboxes
from recre.site.policy import POLICY

# Not `mimetypes`, which on Windows trusts a registry that often calls scripts plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
ALREADY_COMPRESSED = (".png", ".woff2", ".zip")

SECURITY_HEADERS = {
    # These two unlock shared memory, the fastest way for a program to wait.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
    "X-Content-Type-Options": "nosniff",
}

_MAILBOX = re.compile(r"/mailbox/([\d-]{1,60})(?:\?wait=(\d{1,9}))?", re.ASCII)


@dataclass
class _File:
    name: PurePosixPath
    data: bytes

    def __post_init__(self) -> None:
        self.tag = f'W/"{hashlib.sha256(self.data).hexdigest()[:20]}"'
        self._compressed: bytes | None = None
        self._lock = threading.Lock()

    def headers(self) -> dict[str, str]:
        # What is under assets/ is named after its content.
        lasting = self.name.parts[0] == "assets"
        # A worker takes its policy from its own script, not from the page.
        is_bound = self.name.name == INDEX or self.name.suffix == ".js"
        return {
            **({"Content-Security-Policy": POLICY} if is_bound else {}),
            "Content-Type": MEDIA_TYPES.get(self.name.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": self.tag,
            "Vary": "Accept-Encoding",
        }

    def compressed(self) -> bytes:
        """Computed once, even when a whole class asks at the same moment."""
        with self._lock:
            if self._compressed is None:
                self._compressed = gzip.compress(self.data, compresslevel=6, mtime=0)
            return self._compressed


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256
    # On Windows, this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.files = {f"/{name}": _File(PurePosixPath(name), data) for name, data in site.items()}
        self.files["/"] = self.files[f"/{INDEX}"]
        self.mailboxes = Mailboxes()
        super().__init__((host, port), _Handler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up is no news."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    server_version = "Recre"
    sys_version = ""
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 300

    def do_GET(self) -> None:
        if address := _MAILBOX.fullmatch(self.path):
            text = self.server.mailboxes.take(address[1], int(address[2] or 0) / 1000)
            headers = {"Content-Type": MEDIA_TYPES[".txt"], "Cache-Control": "no-store"}
            self._answer(HTTPStatus.OK, headers | {"X-Mailbox": "server"}, text)
        elif file := self.server.files.get(unquote(self.path.partition("?")[0])):
            self._send_file(file)
        else:
            self._answer(HTTPStatus.NOT_FOUND, {})

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_POST(self) -> None:
        address = _MAILBOX.fullmatch(self.path)
        length = re.fullmatch(r"[0-9]{1,9}", self.headers.get("Content-Length", ""))
        if not address or not length or int(length[0]) > BOX_BYTES:
            # The body stays unread, so the connection cannot serve again.
            self._answer(HTTPStatus.BAD_REQUEST, {"Connection": "close"})
        elif self.server.mailboxes.put(address[1], self.rfile.read(int(length[0]))):
            self._answer(HTTPStatus.OK, {})
        else:
            self._answer(HTTPStatus.INSUFFICIENT_STORAGE, {})

    def log_message(self, format: str, *arguments: object) -> None:
        """Keep the terminal for the site's address."""

    def _send_file(self, file: _File) -> None:
        if file.tag in self.headers.get("If-None-Match", ""):
            self._answer(HTTPStatus.NOT_MODIFIED, file.headers())
        elif self._wants_compression() and file.name.suffix not in ALREADY_COMPRESSED:
            headers = file.headers() | {"Content-Encoding": "gzip"}
            self._answer(HTTPStatus.OK, headers, file.compressed())
        else:
            self._answer(HTTPStatus.OK, file.headers(), file.data)

    def _wants_compression(self) -> bool:
        """A browser on this very machine, that came by its own name, would only lose time."""
        local = self.headers.get("Host", "").partition(":")[0] in ("localhost", "127.0.0.1")
        return not local and "gzip" in self.headers.get("Accept-Encoding", "")

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        for name, value in (SECURITY_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
