"""The buttons that open the app."""

from typing import NamedTuple

from bot.chat.screens import actions
from bot.chat.screens.screen import OpenApp, Target
from bot.model import links


class App(NamedTuple):
    """`main_of` is the bot's username, if the app is its Main Mini App."""

    url: str
    main_of: str | None = None

    def at(self, screen: str = "", id_: object = None) -> OpenApp:
        """For a private chat. The page's router reads the query."""
        query = screen if id_ is None else f"{screen}={id_}"
        return OpenApp(f"{self.url}?{query}" if query else self.url)

    def from_group(self, screen: str, id_: object, otherwise: actions.Action) -> Target:
        """Only a Main Mini App opens from a group. Any other goes by way of the private chat."""
        return links.start_app(self.main_of, f"{screen}-{id_}") if self.main_of else otherwise
