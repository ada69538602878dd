"""python-telegram-bot over aiohttp, which holds up under load where its stock client does not."""

import json
import warnings
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import EndPointNotFound, NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning
from yarl import URL

from bot.chat.api.connecting import failure, open_session
from bot.config import Settings
from bot.config.proxy import proxy_for

_FORM = "application/x-www-form-urlencoded"
# Through a SOCKS proxy, this covers both handshakes too.
_CONNECT_SECONDS = 10
# Telegram may sit out 8 s of a flood wait inside a call, and a call given up may be sent twice.
_READ_SECONDS = 30
_UPLOAD_SECONDS = 60


class Transport(BaseRequest):
    """Its errors never quote the URL, which holds the token, or a body, which may hold a hand."""

    def __init__(self, api_url: str) -> None:
        # Looked up once: aiohttp's own `trust_env` does it again for every request, in a thread.
        self._proxy = proxy = proxy_for(api_url)
        address = URL(api_url)
        self._route = f"{address.host} through {proxy}" if proxy else str(address.host)
        # With no tunnel, the proxy's own refusals arrive as if they were Telegram's.
        self._relayed = proxy is not None and not proxy.is_socks and address.scheme == "http"
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            self._session = open_session(self._proxy)

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        if (reply := api_reply(payload)) is None:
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
                status, payload = response.status, await response.read()
        except Exception as error:
            # The library would quote any other kind of exception in full.
            raise failure(error, self._route) from None
        if self._relayed and not response.ok and api_reply(payload) is None:
            said = f"{status} {response.reason}"
            raise NetworkError(f"cannot reach {self._route}: the proxy answered {said}")
        return status, payload

    async def download(self, url: str, most: int) -> bytes:
        """No more than the first `most` bytes of a file are read."""
        assert self._session is not None
        content = b""
        try:
            async with self._session.get(url, allow_redirects=False) as response:
                while part := await response.content.read(most - len(content)):
                    content += part
        except Exception as error:
            raise failure(error, self._route) from None
        if response.status != HTTPStatus.OK:
            raise NetworkError(f"{self._route} answered {response.status} for a file")
        return content


def api_reply(payload: bytes) -> dict[str, Any] | None:
    """None if some other kind of server wrote it."""
    try:
        reply = json.loads(payload)
    except ValueError:
        return None
    return reply if isinstance(reply, dict) and reply.keys() & {"result", "description"} else None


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

    async def download(self, file_path: str, most: int) -> bytes:
        """The library's own way reads a file of any size."""
        assert isinstance(self.request, Transport)
        return await self.request.download(f"{self.base_file_url}/{file_path}", most)

    async def raw_updates(self, offset: int | None, wait: int, kinds: list[str]) -> list[Any]:
        """Unlike `get_updates`, this cannot fail a whole batch over one malformed update."""
        arguments = {"offset": offset, "timeout": wait, "allowed_updates": kinds}
        updates = await self.plain_call("getUpdates", wait + _READ_SECONDS, **arguments)
        return updates if isinstance(updates, list) else []


def client(settings: Settings, transport: Transport | None = None) -> Client:
    # Its advice against plain calls, and that `retry_after` will change type: either one is read.
    advice = "Please use 'Bot|.*`retry_after` will be"
    warnings.filterwarnings("ignore", advice, PTBUserWarning)
    root = settings.telegram_api_url
    transport = transport or Transport(root)
    environment = "/test" if settings.telegram_test_environment else ""
    return Client(
        settings.token,
        base_url=lambda token: f"{root}/bot{token}{environment}",
        base_file_url=lambda token: f"{root}/file/bot{token}{environment}",
        request=transport,
        get_updates_request=transport,
    )
