"""The doctor's requests to the app. None changes anything, and none follows a redirect."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp
from yarl import URL

from bot.chat.api.connecting import failure, open_session
from bot.clock import SYSTEM_CLOCK
from bot.config.proxy import Proxy
from bot.web.init_data import sign

_SECONDS = 10
# Telegram's ids have at most 52 bits, so nobody has this one.
_NOBODY = 2**52 + 1
_NO_MATCH = "doctor"


class NoAnswerError(Exception):
    """Says why, without quoting the request."""

    def __init__(self, error: Exception, route: str) -> None:
        super().__init__(failure(error, route).message)


class RedirectedError(Exception):
    def __init__(self, target: URL) -> None:
        # A login page's query may hold a secret.
        self.target = target.with_query(None).with_fragment(None)


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    """By name in lower case, with repeats joined by commas."""
    text: str

    @property
    def fields(self) -> dict[str, Any]:
        return _json_object(self.text)

    @property
    def asks_for_init_data(self) -> bool:
        """As the app does, and a proxy's own password check does not."""
        return self.status == HTTPStatus.UNAUTHORIZED and {"error", "message"} <= set(self.fields)


class Probe:
    def __init__(self, session: aiohttp.ClientSession, url: URL, route: str, token: str) -> None:
        self.url = url
        self._session, self._route = session, route
        user = json.dumps({"id": _NOBODY, "first_name": "Doctor"})
        self._auth = "tma " + sign(token, {"auth_date": str(int(SYSTEM_CLOCK())), "user": user})

    async def get(self, path: str, *, signed: bool = False) -> Answer:
        headers = {"Authorization": self._auth} if signed else {}
        try:
            async with (
                asyncio.timeout(_SECONDS),
                self._session.get(self.url / path, headers=headers) as response,
            ):
                text = await response.text(errors="replace")
        except RedirectedError:
            raise
        except Exception as error:
            raise NoAnswerError(error, self._route) from None
        sent = {name.lower(): ",".join(response.headers.getall(name)) for name in response.headers}
        return Answer(response.status, sent, text)

    async def live_refusal(self) -> dict[str, Any] | None:
        """What the live channel says about a match that does not exist. None if nothing."""
        with suppress(aiohttp.ClientError, OSError, TypeError):
            async with (
                asyncio.timeout(_SECONDS),
                self._session.ws_connect(self.url / "api/live") as channel,
            ):
                await channel.send_json({"auth": self._auth, "match": _NO_MATCH})
                return _json_object(await channel.receive_str())
        return None


@asynccontextmanager
async def probing(url: URL, token: str, proxy: Proxy | None = None) -> AsyncIterator[Probe]:
    route = f"{url.host} through {proxy}" if proxy else str(url.host)
    async with open_session(proxy, _stop_at_a_redirect) as session:
        yield Probe(session, url, route, token)


async def _stop_at_a_redirect(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """`ws_connect` has no `allow_redirects`, and would take the initData to the other host."""
    response = await send(request)
    if HTTPStatus.MULTIPLE_CHOICES <= response.status < HTTPStatus.BAD_REQUEST:
        response.close()
        raise RedirectedError(request.url.join(URL(response.headers.get("Location", ""))))
    return response


def _json_object(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(value := json.loads(text), dict):
            return value
    return {}
