"""What has just happened at the table, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.screens.cards import face_text, faces_text, meld_name
from bot.screens.screen import lines
from bot.screens.words import Words
from engine.cards import Seat
from engine.events import (
    DisShown,
    DisSwapped,
    DisTurnedUp,
    Drew,
    Event,
    LastCardShown,
    Melded,
    Played,
    TrickWon,
    UpcardTaken,
)
from engine.tricks import EARLY_TRICKS
from engine.view import View


def since_last_trick(view: View) -> tuple[Event, ...]:
    """The last trick and all that followed."""
    ends = [index for index, event in enumerate(view.events) if isinstance(event, TrickWon)]
    return view.events[ends[-1] if ends else 0 :]


def headline(words: Words, view: View, opponent: str) -> Markup:
    """The first line, which is also the phone's notification."""
    if view.led:
        key = "turn-reply" if view.my_turn else "wait-reply"
        return words.html(key, name=opponent, card=face_text(view.led))
    if view.declaring:
        return words.html("turn-declare")
    if view.tricks == 0:
        return words.html("turn-open" if view.my_turn else "wait-open", name=opponent)
    return words.html("turn-lead" if view.my_turn else "wait-lead", name=opponent)


def news(words: Words, view: View, opponent: str) -> list[Markup]:
    told = (_tell(words, view, event, opponent) for event in since_last_trick(view))
    return [line for line in told if line]


def earlier_tricks(words: Words, events: Iterable[Event], seat: Seat) -> list[Markup]:
    """The late tricks before the last, newest first: forced cards can make several pass unseen."""
    late = [e for e in events if isinstance(e, TrickWon) and e.number > EARLY_TRICKS]
    told = [
        words.html(
            "news-earlier-trick",
            number=trick.number,
            mine=trick.seat == seat,
            cards=faces_text([trick.led, trick.reply]),
        )
        for trick in reversed(late[:-1])
    ]
    return [Markup("<blockquote expandable>{}</blockquote>").format(lines(*told))] if told else []


def _tell(words: Words, view: View, event: Event, opponent: str) -> Markup | None:
    def say(key: str, **arguments: str | int) -> Markup:
        return words.html(key, mine=event.seat == view.seat, name=opponent, **arguments)

    match event:
        case TrickWon(led=led, reply=reply, points=points):
            return say("news-trick", cards=faces_text([led, reply]), points=points)
        case Melded(meld=meld, faces=faces):
            name = meld_name(words, meld)
            return say("news-meld", meld=name, cards=faces_text(faces), points=meld.points)
        case DisTurnedUp():
            return say("news-dis-turned-up")
        case DisShown():
            return say("news-dis-shown")
        case DisSwapped(taken=face):
            return say("news-dis-swapped", card=face_text(face))
        case Drew(face=face):
            return say("news-drew", card=face_text(face))
        case LastCardShown(face=face):
            return say("news-last-card", card=face_text(face))
        case UpcardTaken(face=face):
            return say("news-upcard", card=face_text(face))
        case Played():
            return None
