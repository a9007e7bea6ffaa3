"""The content security policy: only the site's own scripts run, and nothing leaves its origin."""

POLICY = "; ".join(
    (
        "default-src 'self'",
        # Pyodide compiles WebAssembly. It evaluates no JavaScript.
        "script-src 'self' 'wasm-unsafe-eval'",
        # The editor and the formulas write their own styles.
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "frame-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    )
)

_CHARSET = b'<meta charset="utf-8">'


def with_policy(page: bytes) -> bytes:
    """In the page itself, since a static host sends no header of ours."""
    tag = f'\n    <meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    return page.replace(_CHARSET, _CHARSET + tag.encode(), 1)
