"""One file of the site as a response: its type, how long it is cached, and its compression."""

import asyncio
import gzip
import hashlib
from collections.abc import AsyncIterator
from http import HTTPStatus
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from recre.site.assembly import INDEX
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
ALREADY_COMPRESSED = (".bin", ".png", ".woff2", ".zip")
CHUNK_BYTES = 256 * 1024


class File:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = PurePosixPath(name)
        self.data = data
        self._tag = f'W/"{hashlib.sha256(data).hexdigest()[:20]}"'
        self._compression: asyncio.Future[bytes] | None = None

    async def answer(self, request: Request) -> Response:
        headers, body = self._headers(), self.data
        if self._tag in request.headers.get("If-None-Match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        if _wants_compression(request) and self.name.suffix not in ALREADY_COMPRESSED:
            headers["Content-Encoding"], body = "gzip", await self._compressed()
        return paced(body, headers)

    def _headers(self) -> dict[str, str]:
        # What is under assets/ is named after its content.
        lasting = self.name.parts[0] == "assets"
        # A worker takes its policy from its own script, not from the page.
        is_bound = self.name.name == INDEX or self.name.suffix == ".js"
        return {
            **({"Content-Security-Policy": POLICY} if is_bound else {}),
            "Content-Type": MEDIA_TYPES.get(self.name.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": self._tag,
            "Vary": "Accept-Encoding",
        }

    async def _compressed(self) -> bytes:
        """Computed once, even when a whole class asks at the same moment."""
        if self._compression is None:
            work = asyncio.to_thread(gzip.compress, self.data, compresslevel=6, mtime=0)
            self._compression = asyncio.ensure_future(work)
        return await asyncio.shield(self._compression)


def paced(body: bytes, headers: dict[str, str]) -> Response:
    """A large body goes as fast as it is read, so that a stalled reader holds no copy of it."""
    if len(body) <= CHUNK_BYTES:
        return Response(body, headers=headers)

    async def chunks() -> AsyncIterator[bytes]:
        for start in range(0, len(body), CHUNK_BYTES):
            yield body[start : start + CHUNK_BYTES]
            await asyncio.sleep(0)

    return StreamingResponse(chunks(), headers=headers | {"Content-Length": str(len(body))})


def _wants_compression(request: Request) -> bool:
    """A browser on this very machine, that came by its own name, would only lose time."""
    local = request.headers.get("Host", "").partition(":")[0] in ("localhost", "127.0.0.1")
    return not local and "gzip" in request.headers.get("Accept-Encoding", "")
