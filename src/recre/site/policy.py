"""The content security policy: only the site's own scripts run, and nothing leaves its origin."""

import hashlib
from base64 import b64encode

_SOURCES = {
    "default-src": "'self'",
    # Pyodide compiles WebAssembly. It evaluates no JavaScript.
    "script-src": "'self' 'wasm-unsafe-eval'",
    # The editor and the formulas write their own styles.
    "style-src": "'self' 'unsafe-inline'",
    "img-src": "'self' data: blob:",
    "frame-src": "'self' blob:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
}


def _spelt(sources: dict[str, str]) -> str:
    return "; ".join(f"{directive} {allowed}" for directive, allowed in sources.items())


POLICY = _spelt(_SOURCES)

_CHARSET = b'<meta charset="utf-8">'


def single_file_policy(script: bytes) -> str:
    """A file has no origin of its own: it may load nothing, and run nothing but that script."""
    digest = b64encode(hashlib.sha256(script).digest()).decode()
    others = {name: each.replace("'self'", "").strip() for name, each in _SOURCES.items()}
    others["script-src"] += f" 'sha256-{digest}'"
    inline = {"font-src": "data:", "worker-src": "blob:"}
    return _spelt({name: each or "'none'" for name, each in others.items()} | inline)


def with_policy(page: bytes, policy: str = POLICY) -> bytes:
    """In the page itself, since a static host sends no header of ours."""
    tag = f'\n    <meta http-equiv="Content-Security-Policy" content="{policy}">'
    return page.replace(_CHARSET, _CHARSET + tag.encode(), 1)
