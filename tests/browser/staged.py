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
    """Stands in for the live channel of one table."""

    def __init__(self, app):
        self.app, self._channel, self._version = app, None, 0

    async def open(self, url, first):
        def connect(channel):
            self._channel = channel
            channel.on_message(lambda _: channel.send(json.dumps(first)))

        self._version = first["version"]
        await self.app.page.route_web_socket("**/api/live", connect)
        await self.app.page.route("**/api/matches/staged**", lambda route: route.abort())
        await self.app.open(f"{url}?match=staged")
        await self.app.go_full_screen()
        return self

    def post(self, shown):
        """As the next view, whose events are set in motion."""
        self._version = shown["version"]
        self._channel.send(json.dumps(shown))

    async def send(self, shown):
        self.post(shown)
        await self.app.shows(f'#table[data-version="{self._version}"]')

    async def jump_to(self, shown):
        """With nothing to watch on the way."""
        events = [event | {"at": 0} for event in shown["events"]]
        await self.send(shown | {"version": self._version + 1, "events": events})
        await self.at_rest()

    async def at_rest(self):
        await self.app.shows("#table:not(.moving)")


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
    return after(match, "draw")


HARDEST = eight_of_a_suit, four_of_three_suits, crowded_declaration, many_melds
