"""What has just happened at the table, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.screens.screen import lines
from bot.wording.cards import face_text, faces_text, meld_name
from bot.wording.words import Words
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
from engine.views.seat import View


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
    return told(words, view.seat, since_last_trick(view), opponent)


def opponents_news(words: Words, view: View, opponent: str) -> list[Markup]:
    """Beside a picture: only what the opponent has done since the reader last played a card."""
    has_led = view.led is not None and not view.my_turn

    def is_news(event: Event) -> bool:
        if isinstance(event, TrickWon):
            return event.leader == view.seat and not has_led
        # The dealer's Dis is nobody's move, and explains a score that the picture does not.
        return event.seat == view.opponent or isinstance(event, DisTurnedUp)

    return told(words, view.seat, filter(is_news, since_last_trick(view)), opponent)


def earlier_tricks(words: Words, events: Iterable[Event], seat: Seat) -> list[Markup]:
    """The late tricks before the last, newest first: forced cards can make several pass unseen."""
    late = [e for e in events if isinstance(e, TrickWon) and e.number > EARLY_TRICKS]
    each = [
        words.html(
            "news-earlier-trick",
            number=trick.number,
            mine=trick.seat == seat,
            cards=faces_text([trick.led, trick.reply]),
        )
        for trick in reversed(late[:-1])
    ]
    return [Markup("<blockquote expandable>{}</blockquote>").format(lines(*each))] if each else []


def told(words: Words, seat: Seat, events: Iterable[Event], opponent: str) -> list[Markup]:
    return [line for event in events if (line := _tell(words, seat, event, opponent))]


def _tell(words: Words, seat: Seat, event: Event, opponent: str) -> Markup | None:
    def say(key: str, **arguments: str | int) -> Markup:
        return words.html(key, mine=event.seat == seat, name=opponent, **arguments)

    match event:
        case TrickWon(led=led, reply=reply, points=points):
            key = "news-their-reply" if event.leader == seat else "news-my-reply"
            return say(key, led=face_text(led), reply=face_text(reply), points=points)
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
