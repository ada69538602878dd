"""What has just happened at the table, in words."""

from collections.abc import Iterable, Sequence

from bot.wording.cards import face_text, faces_text, meld_name
from bot.wording.words import Phrase, Wording, phrase
from engine.cards import Seat
from engine.events import (
    Declaration,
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
from engine.views.public import PublicView
from engine.views.seat import View


def since_last_trick(view: View | PublicView) -> Sequence[Event]:
    """The last trick and all that followed."""
    latest_first = reversed(range(len(view.events)))
    return view.events[next((n for n in latest_first if type(view.events[n]) is TrickWon), 0) :]


def headline(view: View, opponent: str) -> Phrase:
    """The first line, which is also the phone's notification."""
    if view.led:
        key = "turn-reply" if view.my_turn else "wait-reply"
        return phrase(key, name=opponent, card=face_text(view.led))
    if view.declaring:
        return phrase("turn-declare")
    if view.tricks == 0:
        return phrase("turn-open" if view.my_turn else "wait-open", name=opponent)
    return phrase("turn-lead" if view.my_turn else "wait-lead", name=opponent)


def news(words: Wording, view: View, opponent: str) -> list[Phrase]:
    return told(words, view.seat, since_last_trick(view), opponent)


def opponents_news(words: Wording, view: View, opponent: str) -> list[Phrase]:
    """Beside a picture: only what the opponent has done since the reader last played a card."""
    has_led = view.led is not None and not view.my_turn

    def is_news(event: Event) -> bool:
        if isinstance(event, TrickWon):
            return event.leader == view.seat and not has_led
        # The dealer's Dis is nobody's move, and explains a score that the picture does not.
        return event.seat == view.opponent or isinstance(event, DisTurnedUp)

    return told(words, view.seat, filter(is_news, since_last_trick(view)), opponent)


def opponents_declarations(words: Wording, view: View, opponent: str) -> list[Phrase]:
    theirs = (event for event in since_last_trick(view) if event.seat == view.opponent)
    return told(words, view.seat, (e for e in theirs if isinstance(e, Declaration)), opponent)


def told(words: Wording, seat: Seat, events: Iterable[Event], opponent: str) -> list[Phrase]:
    return [
        Phrase(key, {"mine": event.seat == seat, "name": opponent, **arguments})
        for event in events
        if not isinstance(event, Played)
        for key, arguments in [_tell(words, seat, event)]
    ]


def _tell(
    words: Wording, seat: Seat, event: TrickWon | Declaration | Drew | LastCardShown | UpcardTaken
) -> Phrase:
    match event:
        case TrickWon(led=led, reply=reply, points=points):
            key = "news-their-reply" if event.leader == seat else "news-my-reply"
            return phrase(key, led=face_text(led), reply=face_text(reply), points=points)
        case Drew(face=face):
            return phrase("news-drew", card=face_text(face))
        case Melded(meld=meld, faces=faces):
            name = meld_name(words, meld)
            return phrase("news-meld", meld=name, cards=faces_text(faces), points=meld.points)
        case DisTurnedUp():
            return phrase("news-dis-turned-up")
        case DisShown():
            return phrase("news-dis-shown")
        case DisSwapped(taken=face):
            return phrase("news-dis-swapped", card=face_text(face))
        case LastCardShown(face=face):
            return phrase("news-last-card", card=face_text(face))
        case UpcardTaken(face=face):
            return phrase("news-upcard", card=face_text(face))


def earlier_tricks(events: Iterable[Event], seat: Seat) -> dict[int, Phrase]:
    """The late tricks before the last, by number: forced cards can make several pass unseen."""
    late = [e for e in events if isinstance(e, TrickWon) and e.number > EARLY_TRICKS]
    return {
        trick.number: phrase(
            "news-earlier-trick",
            number=trick.number,
            mine=trick.seat == seat,
            cards=faces_text([trick.led, trick.reply]),
        )
        for trick in late[:-1]
    }
