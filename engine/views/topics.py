"""The rules that a newcomer is told, one at a time, as each first matters to their seat."""

from collections.abc import Container, Iterator
from enum import StrEnum, auto
from itertools import takewhile

from engine.cards import Face, Rank
from engine.events import DisShown, DisSwapped, Melded, TrickWon
from engine.melds import meld_of
from engine.moves import Declare, ShowDis
from engine.tricks import EARLY_TRICKS, TRICKS
from engine.views.seat import View

_TRICKS_TO_PLAN_THE_LAST = 4


class Topic(StrEnum):
    """These names are stored."""

    TRICKS = auto()
    TRUMP = auto()
    ANY_CARD = auto()
    POINTS = auto()
    DECLARING = auto()
    TEN = auto()
    TWINS = auto()
    FACE_UP = auto()
    ONE_MELD = auto()
    REUSE = auto()
    DIS = auto()
    LAST_CARD = auto()
    LATE = auto()
    LAST_TRICK = auto()


IN_THE_LESSON = (Topic.TRICKS, Topic.TRUMP, Topic.ANY_CARD, Topic.POINTS, Topic.DECLARING)


def topic_for(view: View, told: Container[str]) -> Topic | None:
    """The most pressing rule that the seat to move has not been told."""
    if not view.my_turn:
        return None
    arising = _while_declaring(view) if view.declaring else _while_playing(view)
    return next((topic for topic in arising if topic not in told), None)


def _while_declaring(view: View) -> Iterator[Topic]:
    melds = [move.cards for move in view.legal if isinstance(move, Declare)]
    served = {held.card for held in view.hand if held.served}
    kinds = {meld_of(cards, view.trump, view.rules) for cards in melds}
    if melds:
        yield Topic.DECLARING
    if any(cards & served for cards in melds):
        yield Topic.REUSE
    if any(isinstance(move, ShowDis) for move in view.legal):
        yield Topic.DIS
    if len(kinds) > 1:
        yield Topic.ONE_MELD


def _while_playing(view: View) -> Iterator[Topic]:
    """After the first, those whose moment passes come before those that can wait."""
    if view.tricks == EARLY_TRICKS:
        yield Topic.LATE
        return  # Every table announces the new rules now, and has room for no more.
    since_the_trick = takewhile(lambda e: not isinstance(e, TrickWon), reversed(view.events))
    news = set(map(type, since_the_trick))
    held, led = {each.card.face for each in view.hand}, view.led
    if view.tricks == EARLY_TRICKS - 1:
        yield Topic.LAST_CARD
    yield Topic.TRICKS
    if Melded in news:
        yield Topic.DECLARING
    if news & {DisShown, DisSwapped}:
        yield Topic.DIS
    yield Topic.TRUMP
    if led in held:
        yield Topic.TWINS
    if led and {Face(Rank.TEN, led.suit), Face(Rank.KING, led.suit)} - held == {led}:
        yield Topic.TEN
    if led and not view.late:
        yield Topic.ANY_CARD
    if any(each.served for each in view.hand):
        yield Topic.FACE_UP
    if view.tricks:
        yield Topic.POINTS
    if view.tricks >= TRICKS - _TRICKS_TO_PLAN_THE_LAST:
        yield Topic.LAST_TRICK
