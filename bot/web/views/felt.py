"""The part of a table that is drawn alike for a player and for a watcher."""

from bot.web.views.events import recent
from bot.web.views.text import Json, sides
from bot.wording.words import Words
from engine.cards import Seat
from engine.events import TrickWon
from engine.views.public import PublicView
from engine.views.seat import View


def felt(words: Words, view: View | PublicView, near: Seat) -> Json:
    """Whatever belongs to the `near` seat is "mine"."""
    over, trick = view.turn is None, last_trick(view)
    return {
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
        "led": view.led and {"face": str(view.led), "mine": view.events[-1].seat == near},
        "last_trick": trick and taken(trick, near),
        "score": {side: _score(view, seat) for side, seat in sides(near).items()},
        "events": recent(words, view, near, trick),
        "sheets": view.deal_number + over,
        "language": words.language,
    }


def last_trick(view: View | PublicView) -> TrickWon | None:
    return next((event for event in reversed(view.events) if isinstance(event, TrickWon)), None)


def taken(trick: TrickWon, near: Seat) -> Json:
    return {
        "led": str(trick.led),
        "reply": str(trick.reply),
        "led_by_me": trick.leader == near,
        "mine": trick.seat == near,
        "points": trick.points,
    }


def _score(view: View | PublicView, seat: Seat) -> Json:
    return {
        "melds": view.meld_points[seat],
        "tricks": view.trick_points[seat],
        "total": view.totals[seat],
    }
