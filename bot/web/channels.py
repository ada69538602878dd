"""The live channels that are open in this process, and the waking of them."""

import asyncio
from collections.abc import Collection, Iterator, Set
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.usecases.matches.player_match import PlayerMatch
from bot.web.answers.table import View
from bot.web.errors import RequestError

CHANNELS_A_PERSON = 8


class Handed(NamedTuple):
    """A match as a move left it, with the seat's view if that is already built."""

    seated: PlayerMatch
    view: View | None


@dataclass(eq=False, slots=True)
class Channel:
    match_id: str
    """Empty for a screen other than a table."""
    watched: tuple[int, int] | None = None
    """The two players, if this is a watcher's channel and not a seat's."""
    signalled: asyncio.Event = field(default_factory=asyncio.Event)
    signals: int = 0
    """Since the last `take`."""
    handed: Handed | None = None
    followed: Set[int] = frozenset()

    def take(self, version: int) -> Handed | None:
        """The move that it was signalled for, if that is all the news since `version`."""
        handed, signals = self.handed, self.signals
        self.handed, self.signals = None, 0
        return handed if handed and signals == 1 and handed.seated.view.version > version else None


class Channels:
    def __init__(self) -> None:
        self._open: dict[int, list[Channel]] = {}
        self._watching: dict[int, list[Channel]] = {}
        """Watchers' channels again, by the first of the two players."""
        self._following: dict[int, set[Channel]] = {}
        """Screens' channels again, by each group or other person that they show."""

    @contextmanager
    def opened(
        self, player_id: int, match_id: str, watched: tuple[int, int] | None = None
    ) -> Iterator[Channel]:
        """Raises RequestError."""
        if len(self._open.get(player_id, ())) >= CHANNELS_A_PERSON:
            raise RequestError("too_many_channels")
        channel = Channel(match_id, watched)
        with (
            _listed(self._open, player_id, channel),
            _listed(self._watching, watched[0], channel) if watched else nullcontext(),
        ):
            try:
                yield channel
            finally:
                self.follow(channel, frozenset())

    def follow(self, channel: Channel, followed: Set[int]) -> None:
        for id_ in channel.followed - followed:
            self._following[id_].remove(channel)
            if not self._following[id_]:
                del self._following[id_]
        for id_ in followed - channel.followed:
            self._following.setdefault(id_, set()).add(channel)
            channel.signalled.set()  # Its news may have come just before this.
        channel.followed = followed

    def of(self, player_id: int, match_id: str) -> list[Channel]:
        """Their seat's, and not any on which they watch their own match."""
        own = self._open.get(player_id, ())
        return [each for each in own if each.match_id == match_id and not each.watched]

    def wake(self, player_ids: Collection[int] | None) -> None:
        """None is everybody. An id also wakes the screens that follow it."""
        signalled = self._open if player_ids is None else player_ids
        for player_id in signalled:
            for channel in self._open.get(player_id, ()):
                channel.signals += 1
                channel.handed = None
                channel.signalled.set()
            for channel in self._following.get(player_id, ()):
                channel.signalled.set()
            for channel in self._watching.get(player_id, ()):
                # What happens in the open is news to both. One alone may have passed in secret.
                if channel.watched and channel.watched[1] in signalled:
                    channel.signalled.set()

    def hand_over(self, seated: PlayerMatch, answer: View) -> None:
        """Spare both seats' channels a read. Call it as soon as a move is committed."""
        if not seated.me.in_app:  # The move may have brought them in, which it does not show.
            return
        for handed in Handed(seated, answer), Handed(seated.opposite, None):
            for channel in self.of(handed.seated.me.player_id, seated.match_id):
                channel.handed = handed


@contextmanager
def _listed(index: dict[int, list[Channel]], player_id: int, channel: Channel) -> Iterator[None]:
    listed = index.setdefault(player_id, [])
    listed.append(channel)
    try:
        yield
    finally:
        listed.remove(channel)
        if not listed:
            del index[player_id]
