"""The way to Telegram: whose certificates to trust, through which proxy, and what went wrong."""

import os
import ssl

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut

from bot.config.proxy import Proxy


def open_session(
    proxy: Proxy | None, *middlewares: aiohttp.ClientMiddlewareType
) -> aiohttp.ClientSession:
    if proxy and proxy.is_socks:
        url = proxy.url
        assert url.host is not None
        # As with httpx, the proxy looks the name up: where Telegram is blocked, so is its name.
        connector = ProxyConnector(
            host=url.host,
            port=proxy.port,
            username=url.user,
            password=url.password,
            rdns=True,
            limit=0,
            ssl=_trust(),
        )
        return aiohttp.ClientSession(connector=connector, middlewares=middlewares)
    through = proxy.url if proxy else None
    if through and through.password:
        # aiohttp sends a password as Latin-1, and httpx as UTF-8.
        through = through.with_password(through.password.encode().decode("latin-1"))
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=_trust()),
        proxy=through,
        middlewares=middlewares,
    )


def _trust() -> ssl.SSLContext:
    """The system's roots and certifi's, which SSL_CERT_FILE or SSL_CERT_DIR replaces."""
    context = ssl.create_default_context()
    if not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        context.load_verify_locations(certifi.where())
    return context


def failure(error: Exception, route: str) -> NetworkError:
    if isinstance(error, TimeoutError | ProxyTimeoutError):
        return TimedOut(f"timed out waiting for {route}")
    return NetworkError(f"cannot reach {route}: {_cause(error)}")


def _cause(error: BaseException) -> str:
    """Most messages may quote the token or the proxy's password, so they give only their type."""
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return _cause(error.certificate_error)
        case aiohttp.ClientOSError(__cause__=ssl.SSLError() as behind_socks):
            return _cause(behind_socks)
        case ssl.SSLCertVerificationError():
            return (
                f"bad certificate ({error.verify_message.rstrip('.')}). "
                "If a private authority signed it, name that authority's file in SSL_CERT_FILE"
            )
        case aiohttp.ClientProxyConnectionError() | ProxyConnectionError():
            return f"no connection to the proxy ({_system_words(error)})"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy answered {error.status} {error.message}"
        case ProxyError():
            return f"the SOCKS exchange failed ({error})"
        case aiohttp.ClientResponseError():
            return "the answer is not HTTP"
    return _system_words(error)


def _system_words(error: BaseException) -> str:
    # asyncio words a refused connection as "Connect call failed", whatever the reason.
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    if isinstance(error.__cause__, OSError):
        return _system_words(error.__cause__)
    return (isinstance(error, OSError) and error.strerror) or type(error).__name__
