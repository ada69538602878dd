"""The real page, shown the views of any position. No bot would reach so many, so quickly."""

import json
from dataclasses import replace

from bot.model.matches import SeatState
from bot.model.people import Preferences
from bot.web.views.matches import table
from bot.wording.words import wording_for
from engine.views.seat import view_of
from tests.support.positions import after, start, win_tricks

_STATE = SeatState("staged", "Anna", opponent_in_app=True)


def view(match, seat=0, state=_STATE, **preferences):
    state = replace(state, preferences=Preferences(**preferences))
    return table(wording_for("it"), view_of(match, seat), state, {"mine": {}, "theirs": {}})


class Stage:
    """Stands in for the live channel, whose first view the page takes whatever its version."""

    def __init__(self, app):
        self.app, self._channel, self._first, self._scenes = app, None, None, 0

    async def open(self, url):
        def connect(channel):
            self._channel = channel
            channel.on_message(lambda _: self._first and channel.send(json.dumps(self._first)))

        await self.app.page.route_web_socket("**/live", connect)
        await self.app.page.route("**/matches/staged*", lambda route: route.abort())
        await self.app.page.route("**/matches/staged*/**", lambda route: route.abort())
        await self.app.open(url)

    async def show(self, shown):
        """At rest, as when the table is opened."""
        self._scenes += 1
        self._first = shown | {"id": f"staged{self._scenes}"}
        await self.app.page.evaluate(
            """id => {
                history.replaceState([{name: "match", id}], "", `?match=${id}`);
                location.reload();
            }""",
            self._first["id"],
        )
        await self.app.shows(f'#table[data-match="{self._first["id"]}"]')

    async def send(self, shown):
        """As the next view of the same match."""
        self._channel.send(json.dumps(shown | {"id": self._first["id"]}))
        await self.app.shows(f'#table[data-version="{shown["version"]}"]')


def eight_of_a_suit():
    return start("AS1 AS2 TS1 KS1 KS2 QS1 JS1 9S1 AH1 QD1 JD1 9C1")


def four_of_three_suits():
    """The only hand that two rows of a small phone cannot hold."""
    return start("AS TS KS 9S AH TH QH 9H AC TC JC 9C")


def crowded_declaration():
    mine = "AH TH KH QH JH 9H KS QS JD AS AD AC"
    return after(start(mine, "9S"), "play AC, play 9S")


def many_melds():
    """Nine cards lie before the first seat."""
    mine = "AH TH KH QH JH KS QS KD QD AS2 AD2 AC2"
    match = start(mine, "9S1 9S2 9C1 9C2 9D1 9D2")
    for meld in ("AH TH KH QH JH", "KS QS", "KD QD"):
        match = after(win_tricks(match, keep="AH TH KH QH JH KS QS KD QD"), f"meld {meld}")
    return match
