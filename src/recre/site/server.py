"""Serves a site from memory, with Starlette on uvicorn. No path of a request reaches the disk."""

import os
import socket
import sys
import threading
from http import HTTPStatus
from typing import Self

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from recre.site.assembly import INDEX, Site
from recre.site.connections import Connections
from recre.site.delivery import File
from recre.site.mailbox import Mailboxes

SECURITY_HEADERS = {
    # These two unlock shared memory, the fastest way for a program to wait.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
    "X-Content-Type-Options": "nosniff",
}
IDLE_SECONDS = 300


class SiteServer:
    """Listens from the start, and answers from `serve_forever` until `shutdown` or Ctrl+C."""

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.files: dict[str, File] = {}
        self.show(site)
        self.mailboxes = Mailboxes()
        self._app = Starlette(
            routes=[
                Route("/mailbox/{name}", self.mailboxes.answer, methods=["GET", "POST"]),
                Route("/{path:path}", self._answer_with_file),
            ]
        )
        self._uvicorn = _Uvicorn(self._app)
        self._socket = _listening(host, port, self._uvicorn.config.backlog)
        self.server_address: tuple[str, int] = self._socket.getsockname()
        self._serving = threading.Lock()

    @property
    def port(self) -> int:
        return self.server_address[1]

    def show(self, site: Site) -> None:
        """In place of the site being served. A file that has not changed stays compressed."""

        def file(name: str, data: bytes) -> File:
            known = self.files.get(f"/{name}")
            return known if known and known.data == data else File(name, data)

        files = {f"/{name}": file(name, data) for name, data in site.items()}
        self.files = files | {"/": files[f"/{INDEX}"]}

    def mount(self, path: str, app: ASGIApp) -> None:
        self._app.routes.insert(0, Mount(path, app))

    def serve_forever(self) -> None:
        with self._serving:
            if not self._uvicorn.should_exit:
                self._uvicorn.run([self._socket])

    def shutdown(self) -> None:
        """From another thread. Returns once the server has stopped."""
        self._uvicorn.should_exit = True
        with self._serving:
            self._socket.close()

    server_close = shutdown

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()

    async def _answer_with_file(self, request: Request) -> Response:
        file = self.files.get(request.scope["path"])
        return await file.answer(request) if file else Response(status_code=HTTPStatus.NOT_FOUND)


class _Uvicorn(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        self._connections = Connections()
        config = uvicorn.Config(
            app,
            http=self._connections.protocol(),
            loop="recre.site.event_loop:new_loop",
            ws="none",
            lifespan="off",
            headers=[("Server", "Recre"), *SECURITY_HEADERS.items()],
            server_header=False,
            # Limits go by address, so a request may not name its own.
            proxy_headers=False,
            backlog=self._connections.most // 4,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=0,
            # The terminal is kept for the site's address.
            access_log=False,
            log_config=None,
            log_level="error" if os.environ.get("RECRE_DEBUG") else "critical",
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Waits for nobody: a page sends again whatever was not acknowledged."""
        self._connections.keep_at_most(0)
        await super().shutdown(sockets)


def _listening(host: str, port: int, backlog: int) -> socket.socket:
    # Only when the protocol is named does asyncio switch off the delay on small packets.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows, this option would let two servers share a port.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(backlog)
    except OSError:
        listener.close()
        raise
    return listener
