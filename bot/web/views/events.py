"""What has just happened, for the page to set in motion."""

from collections.abc import Iterable

from bot.web.views.text import Json
from bot.wording.cards import capitalised, meld_name
from bot.wording.words import Words
from engine import events
from engine.cards import Face, Rank, Seat, Suit
from engine.melds import Meld
from engine.views.public import PublicView
from engine.views.seat import View


def recent(
    words: Words, view: View | PublicView, near: Seat, trick: events.TrickWon | None
) -> list[Json]:
    """From the two cards of the last finished `trick` on."""
    start = 0
    if trick:
        start = next(i for i in reversed(range(len(view.events))) if view.events[i] is trick) - 2
    first = view.version - (view.turn is None) - len(view.events) + start + 1
    return [
        {"at": at, "mine": event.seat == near} | _described(words, event, view.trump)
        for at, event in enumerate(view.events[start:], first)
    ]


def _described(words: Words, event: events.Event, trump: Suit) -> Json:
    def told(kind: str, faces: Iterable[Face], points: int = 0) -> Json:
        return {"kind": kind, "faces": list(map(str, faces)), "points": points}

    def declared(kind: str, faces: Iterable[Face], meld: Meld) -> Json:
        return told(kind, faces, meld.points) | {"label": capitalised(meld_name(words, meld))}

    match event:
        case events.Played(face=face):
            return told("played", [face])
        case events.TrickWon(led=led, reply=reply, points=points):
            return told("trick", [led, reply], points)
        case events.Melded(meld=meld, faces=faces):
            return declared("meld", faces, meld)
        case events.DisTurnedUp() | events.DisShown():
            return declared("dis", [Face(Rank.NINE, trump)], Meld.DIS)
        case events.DisSwapped(taken=face):
            return declared("swap", [face], Meld.DIS)
        case events.Drew(face=face):
            return told("drew", [face])
        case events.LastCardShown(face=face):
            return told("last_card", [face])
        case events.UpcardTaken(face=face):
            return told("upcard", [face])
