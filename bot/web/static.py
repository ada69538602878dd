"""The page's files, which are the same for everybody and hold no secret."""

import gzip
from hashlib import blake2s
from pathlib import Path

from aiohttp import hdrs, web
from yarl import URL

from bot.config.values import LOOPBACK

_PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def page_routes(url: URL) -> list[web.RouteDef]:
    headers = {
        "Content-Security-Policy": _policy(url),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        # Always asked about, so that an upgrade never mixes old files with new.
        "Cache-Control": "no-cache",
        "Vary": hdrs.ACCEPT_ENCODING,
    }
    routes = []
    for file in _PAGE.rglob("*"):
        if kind := _TYPES.get(file.suffix):
            path = url.path + file.relative_to(_PAGE).as_posix().removesuffix("index.html")
            routes.append(web.get(path, _File(file.read_bytes(), kind, headers).serve))
    if url.path != "/":
        routes.append(web.get(url.path.removesuffix("/"), _add_slash))
    return routes


def _policy(url: URL) -> str:
    # Older WebKit does not count a WebSocket as 'self'.
    socket = url.origin().with_scheme("wss" if url.scheme == "https" else "ws")
    frames = ["https://web.telegram.org"]
    if url.host in LOOPBACK:  # For the playground.
        frames += [f"http://{host}:*" for host in LOOPBACK]
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; "
        f"frame-ancestors {' '.join(frames)}"
    )


class _File:
    def __init__(self, content: bytes, kind: str, headers: dict[str, str]) -> None:
        self._content, self._zipped = content, gzip.compress(content)
        self._tag = blake2s(content, digest_size=8).hexdigest()
        self._headers = headers | {
            "Content-Type": f"{kind}; charset=utf-8",
            "ETag": f'W/"{self._tag}"',
        }

    async def serve(self, request: web.Request) -> web.Response:
        if any(known.value == self._tag for known in request.if_none_match or ()):
            return web.Response(status=304, headers=self._headers)
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(
                body=self._zipped, headers=self._headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=self._content, headers=self._headers)


async def _add_slash(request: web.Request) -> web.Response:
    """The page names its files and routes relative to itself."""
    raise web.HTTPFound(request.rel_url.with_path(f"{request.path}/", keep_query=True))
