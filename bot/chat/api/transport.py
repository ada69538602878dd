"""python-telegram-bot over aiohttp, which holds up under load where its stock client does not."""

import json
import warnings
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import EndPointNotFound, NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning
from yarl import URL

_FORM = "application/x-www-form-urlencoded"
_CONNECT_SECONDS = 5
_READ_SECONDS = 10
_UPLOAD_SECONDS = 30


class Transport(BaseRequest):
    """Its errors never quote the URL, which holds the token, or a body, which may hold a hand."""

    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            connector = aiohttp.TCPConnector(limit=0)
            self._session = aiohttp.ClientSession(connector=connector, proxy=self._proxy)

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            reply = json.loads(payload)
        except ValueError:
            reply = None
        if not isinstance(reply, dict) or not reply.keys() & {"result", "description"}:
            raise TelegramError("the reply is not the Bot API's")
        return reply

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session is not None
        form = _form(request_data) if request_data else None
        usual = _UPLOAD_SECONDS if request_data and request_data.contains_files else _READ_SECONDS
        total = read_timeout if isinstance(read_timeout, int | float) else usual
        timeout = aiohttp.ClientTimeout(total=total, sock_connect=_CONNECT_SECONDS)
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(f"cannot reach {error.host}: {error.strerror}") from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _form(request: RequestData) -> aiohttp.FormData | aiohttp.Payload:
    if not request.contains_files:
        # yarl escapes in C, where FormData would in Python.
        fields = URL.build(query=request.json_parameters).raw_query_string
        return aiohttp.BytesPayload(fields.encode(), content_type=_FORM)
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


class Client(Bot):
    """The library's Bot, able to leave Telegram's answers unparsed."""

    __slots__ = ()

    async def plain_call(self, method: str, wait: int | None = None, /, **arguments: Any) -> Any:
        """For edits: building and parsing a keyboard's objects costs more than the call."""
        try:
            return await self.do_api_request(method, arguments, read_timeout=wait)
        except EndPointNotFound as error:
            # Here the library takes even a revoked token for an unknown method.
            raise error.__cause__ or error from None

    async def raw_updates(self, offset: int | None, wait: int, kinds: list[str]) -> list[Any]:
        """Unlike `get_updates`, this cannot fail a whole batch over one malformed update."""
        arguments = {"offset": offset, "timeout": wait, "allowed_updates": kinds}
        updates = await self.plain_call("getUpdates", wait + _READ_SECONDS, **arguments)
        return updates if isinstance(updates, list) else []


def client(token: str, api_url: str) -> Client:
    # Its advice against plain calls, and that `retry_after` will change type: either one is read.
    advice = "Please use 'Bot|.*`retry_after` will be"
    warnings.filterwarnings("ignore", advice, PTBUserWarning)
    # Looked up once: aiohttp's own `trust_env` does it again for every request, in a thread.
    address = urlsplit(api_url)
    transport = Transport(
        None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
    )
    return Client(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )
