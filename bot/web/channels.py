"""The live channels that are open in this process, and the waking of them."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.screens.app.text import Json
from bot.usecases.player_match import PlayerMatch
from bot.web.errors import RequestError

CHANNELS_A_PERSON = 8


class Handed(NamedTuple):
    """A match as a move left it, with the seat's view if that is already built."""

    seated: PlayerMatch
    view: Json | None


@dataclass(eq=False, slots=True)
class Channel:
    match_id: str
    signalled: asyncio.Event = field(default_factory=asyncio.Event)
    signals: int = 0
    """Since the last `take`."""
    handed: Handed | None = None

    def take(self, version: int) -> Handed | None:
        """The move that it was signalled for, if that is all the news since `version`."""
        handed, signals = self.handed, self.signals
        self.handed, self.signals = None, 0
        return handed if handed and signals == 1 and handed.seated.view.version > version else None


class Channels:
    def __init__(self) -> None:
        self._open: dict[int, list[Channel]] = {}

    @contextmanager
    def opened(self, player_id: int, match_id: str) -> Iterator[Channel]:
        """Raises RequestError."""
        own = self._open.setdefault(player_id, [])
        if len(own) >= CHANNELS_A_PERSON:
            raise RequestError("too_many_channels")
        own.append(channel := Channel(match_id))
        try:
            yield channel
        finally:
            own.remove(channel)
            if not own:
                del self._open[player_id]

    def of(self, player_id: int, match_id: str) -> list[Channel]:
        return [each for each in self._open.get(player_id, ()) if each.match_id == match_id]

    def wake(self, player_ids: Collection[int] | None) -> None:
        """None is everybody."""
        for player_id in self._open if player_ids is None else player_ids:
            for channel in self._open.get(player_id, ()):
                channel.signals += 1
                channel.handed = None
                channel.signalled.set()

    def hand_over(self, seated: PlayerMatch, answer: Json) -> None:
        """Spare both seats' channels a read. Call it as soon as a move is committed."""
        if not seated.me.in_app:  # The move may have brought them in, which it does not show.
            return
        for handed in Handed(seated, answer), Handed(seated.opposite, None):
            for channel in self.of(handed.seated.me.player_id, seated.match_id):
                channel.handed = handed
