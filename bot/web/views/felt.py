"""The part of a table that is drawn alike for a player and for a watcher."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from bot.web import answers
from bot.wording.cards import capitalised, in_hand_order, meld_name, suit_order
from bot.wording.news import since_last_trick
from bot.wording.words import Phrase, Wording
from engine import events
from engine.cards import Card, Face, Rank, Seat, Suit, other
from engine.melds import Meld
from engine.views.public import PublicView
from engine.views.seat import View

_T = TypeVar("_T")


def sides(near: Seat, of: Callable[[Seat], _T]) -> answers.Sides[_T]:
    return {"mine": of(near), "theirs": of(other(near))}


def scene(
    words: Wording,
    match_id: str,
    view: View | PublicView,
    near: Seat,
    *,
    headline: Phrase | None,
    news: Iterable[Phrase],
    notes: Mapping[str, Phrase],
) -> answers.Scene:
    """Whatever belongs to the `near` seat is "mine"."""

    def score(seat: Seat) -> answers.Score:
        melds, tricks = view.meld_points[seat], view.trick_points[seat]
        return {"melds": melds, "tricks": tricks, "total": view.totals[seat]}

    over, latest = view.turn is None, since_last_trick(view)
    trick = latest[0] if latest and isinstance(latest[0], events.TrickWon) else None
    # From the two cards of the last trick on, for the page to set in motion.
    recent = view.events[-len(latest) - 2 :] if trick else view.events
    return {
        "id": match_id,
        "version": view.version,
        "over": over,
        "deal": view.deal_number + 1,
        "target": view.target,
        "trump": str(view.trump),
        "upcard": str(view.upcard) if view.upcard else None,
        "stock": view.stock,
        "tricks": view.tricks,
        "late": view.late,
        # In a match cut short, the turn no longer says whose card it is.
        "led": {"face": str(view.led), "mine": view.events[-1].seat == near} if view.led else None,
        "last_trick": taken(trick, near) if trick else None,
        "score": sides(near, score),
        "events": [
            _event(words, event, view.trump, at, near)
            for at, event in enumerate(recent, view.version - over - len(recent) + 1)
        ],
        "headline": words.text(headline) if headline else "",
        "news": list(map(words.text, news)),
        "notes": [{"kind": kind, "text": words.text(said)} for kind, said in notes.items()],
        "sheets": view.deal_number + over,
        "language": words.language,
    }


def taken(trick: events.TrickWon, near: Seat) -> answers.Trick:
    return {
        "led": str(trick.led),
        "reply": str(trick.reply),
        "led_by_me": trick.leader == near,
        "mine": trick.seat == near,
        "points": trick.points,
    }


def holding(holds: int, face_up: Iterable[Face], trump: Suit) -> answers.Holding:
    return {"holds": holds, "face_up": list(map(str, in_hand_order(face_up, trump)))}


def in_order(cards: Iterable[Card], trump: Suit) -> list[str]:
    """As a hand is held."""
    suits = suit_order(trump)
    return list(map(str, sorted(cards, key=lambda c: (suits.index(c.suit), -c.rank, c.copy))))


def _event(
    words: Wording, event: events.Event, trump: Suit, at: int, near: Seat
) -> answers.TableEvent:
    def told(kind: str, faces: Iterable[Face], points: int = 0) -> answers.TableEvent:
        spelt, mine = list(map(str, faces)), event.seat == near
        return {"at": at, "mine": mine, "kind": kind, "faces": spelt, "points": points}

    def declared(kind: str, faces: Iterable[Face], meld: Meld) -> answers.TableEvent:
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
