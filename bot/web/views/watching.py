"""A watcher's table and replay, built from what lies face up alone."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from bot.chat.screens.matches.endings import outcome_of
from bot.model.matches import How
from bot.web.views.deal import columns, position
from bot.web.views.felt import felt, last_trick
from bot.web.views.text import Json, plain, sides
from bot.wording import names
from bot.wording.cards import face_text, faces_text, in_hand_order
from bot.wording.news import told
from bot.wording.words import Words
from engine.cards import SEATS, Seat, Suit, other
from engine.events import TrickWon
from engine.tricks import EARLY_TRICKS
from engine.views.public import Holding, PublicDeal, PublicEvent, PublicView

_NEAR: Seat = 0
"""The seat at the foot of a watcher's screen."""

_Called = dict[int, str]


def table(words: Words, view: PublicView, players: tuple[str, str], how: How | None) -> Json:
    called, trick = _called(players), last_trick(view)
    latest = view.events[view.events.index(trick) if trick else 0 :]
    new_rules = view.late and view.tricks == EARLY_TRICKS and not how
    return felt(words, view, _NEAR) | {
        "turn": next((side for side, seat in sides(_NEAR).items() if seat == view.turn), None),
        "names": {side: words.name(called[seat]) for side, seat in sides(_NEAR).items()},
        "held": _held(view.holdings, view.trump),
        "headline": "" if view.turn is None else plain(_headline(words, view, view.turn, called)),
        "news": list(map(plain, _news(words, latest, called))),
        "notes": [{"kind": "late", "text": words.plain("watch-late")}] if new_rules else [],
        "result": how and _result(words, view, how, called),
    }


def deal(words: Words, dealt: PublicDeal, players: tuple[str, str]) -> Json:
    called, number = _called(players), dealt.sheet.deal_number + 1
    return {
        "deal": number,
        "title": words.plain("watch-sheet", deal=number),
        "trump": str(dealt.trump),
        **columns(words, dealt.sheet, _NEAR),
        "tricks": [
            position(trick, _NEAR, _news(words, trick.events, called))
            | {"held": _held(trick.holdings, dealt.trump)}
            for trick in dealt.tricks
        ],
    }


def _called(players: tuple[str, str]) -> _Called:
    """By seat. With no "you" at this table, namesakes must be told apart."""
    return names.apart({}, zip(SEATS, players, strict=True))


def _held(holdings: tuple[Holding, Holding], trump: Suit) -> Json:
    return {
        side: {
            "holds": holdings[seat].holds,
            "face_up": list(map(str, in_hand_order(holdings[seat].face_up, trump))),
        }
        for side, seat in sides(_NEAR).items()
    }


def _headline(words: Words, view: PublicView, turn: Seat, called: _Called) -> Markup:
    if view.led:
        card = face_text(view.led)
        return words.html("watch-reply", name=called[turn], guest=called[other(turn)], card=card)
    return words.html("watch-lead" if view.tricks else "wait-open", name=called[turn])


def _news(words: Words, events: Iterable[PublicEvent], called: _Called) -> Iterator[Markup]:
    for event in events:
        name = called[event.seat]
        if isinstance(event, TrickWon):
            cards = faces_text([event.led, event.reply])
            yield words.html("watch-trick", name=name, cards=cards, points=event.points)
        else:
            # As the opponent reads it, which is in the third person.
            yield from told(words, other(event.seat), [event], name)


def _result(words: Words, view: PublicView, how: How, called: _Called) -> Json:
    first = view.winner or _NEAR
    title = words.html(
        "watch-drawn" if view.winner is None else "watch-won",
        how=how,
        name=called[first],
        guest=called[other(first)],
        high=view.totals[first],
        low=view.totals[other(first)],
    )
    return {"outcome": outcome_of(view.winner, _NEAR), "title": plain(title)}
