"""What a picture shows, and nothing else: two tables that look alike have equal scenes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import blake2s

from engine.cards import Face, Seat, Suit
from engine.events import TrickWon
from engine.tricks import TRICKS
from engine.view import View

Say = Callable[[str], str]

# The order of the hand's rows, so that the picture and the keyboard agree.
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True, slots=True)
class Player:
    label: str
    score: int
    face_up: tuple[Face, ...]
    placeholder: str
    """Printed where the face-up cards will go, while there are none and some may come."""
    played: Face | None
    to_move: bool


@dataclass(frozen=True, slots=True)
class Stock:
    upcard: Face
    count: int
    """The upcard included, as in the caption."""


@dataclass(frozen=True, slots=True)
class NoStock:
    rule: str
    """Empty once the deal is over."""
    progress: str


@dataclass(frozen=True, slots=True)
class Taken:
    """The previous trick."""

    label: str
    theirs: Face
    mine: Face
    won: bool
    points: int


@dataclass(frozen=True, slots=True)
class Scene:
    me: Player
    opponent: Player
    target: int
    trump: Suit
    trump_label: str
    stock: Stock | NoStock
    previous: Taken | None
    prompt: str
    """Written where the reader's card will go. Empty off turn."""
    four_colours: bool

    @property
    def digest(self) -> str:
        """Names the picture in any process, which `hash` does not."""
        return blake2s(repr(self).encode(), digest_size=8).hexdigest()


def scene_of(view: View, say: Say, *, four_colours: bool) -> Scene:
    """The table from this seat. `say` gives the label for a key of picture.ftl."""
    mine = (held.card.face for held in view.hand if held.served)
    theirs = (card.face for card in view.opponent_face_up)
    return Scene(
        me=_player(view, say, view.seat, mine),
        opponent=_player(view, say, view.opponent, theirs),
        target=view.target,
        trump=view.trump,
        trump_label=say("picture-trump"),
        stock=Stock(view.upcard, view.stock + 1) if view.upcard else _no_stock(view, say),
        previous=_previous(view, say),
        prompt=say("picture-your-turn") if view.my_turn else "",
        four_colours=four_colours,
    )


def _player(view: View, say: Say, seat: Seat, face_up: Iterable[Face]) -> Player:
    def place(face: Face) -> tuple[bool, int, int]:
        return face.suit is not view.trump, _SUITS.index(face.suit), -face.rank

    to_move = view.turn == seat
    faces = tuple(sorted(face_up, key=place))
    return Player(
        label=say("picture-you" if seat == view.seat else "picture-opponent"),
        score=view.totals[seat],
        face_up=faces,
        placeholder=say("picture-melds") if view.upcard and not faces else "",
        played=view.led if view.turn is not None and not to_move else None,
        to_move=to_move,
    )


def _no_stock(view: View, say: Say) -> NoStock:
    if view.turn is None:
        return NoStock("", say("picture-over"))
    number = view.tricks + 1
    progress = (
        f"{say('picture-trick')} {number}/{TRICKS}" if number < TRICKS else say("picture-last")
    )
    return NoStock(say("picture-follow-suit"), progress)


def _previous(view: View, say: Say) -> Taken | None:
    trick = next((e for e in reversed(view.events) if isinstance(e, TrickWon)), None)
    if trick is None:
        return None
    cards = trick.led, trick.reply
    mine, theirs = cards if trick.leader == view.seat else cards[::-1]
    won = trick.seat == view.seat
    label = say("picture-you-took" if won else "picture-they-took")
    return Taken(label, theirs, mine, won, trick.points)
