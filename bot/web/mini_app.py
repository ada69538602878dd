"""The Mini App as a whole: its page, its routes and its live channel."""

from functools import partial

from aiohttp import web
from yarl import URL

from bot.web.api import api_routes
from bot.web.gate import Gate
from bot.web.live import serve_channel
from bot.web.static import page_routes


class MiniApp:
    def __init__(self, url: str, gate: Gate) -> None:
        address = URL(url)
        self.channels = gate.channels
        self.routes = [
            web.get(f"{address.path}api/live", partial(serve_channel, gate)),
            *api_routes(address.path, gate),
            *page_routes(address),
        ]
