"""The guided first deal: a fixed pack, a script for tricks 1-15, and then free play with tips.

It is an ordinary match and keeps no state of its own: a view says how far the script has got.
"""

from dataclasses import dataclass

from engine.cards import Seat, parse_deck
from engine.match import Match
from engine.moves import Draw, Move, Play, parse_move
from engine.rules import Rules
from engine.tricks import beats
from engine.views.seat import View

LEARNER: Seat = 0
TUTOR: Seat = 1


@dataclass(frozen=True, slots=True)
class Lesson:
    """The catalogue key of what to say, and the move to make: None where any legal card will do."""

    key: str
    move: Move | None


# Each meld's last card is drawn just before its lesson, so that the learner is never offered a
# declaration that the script would have them pass up.
_DECK = parse_deck(
    """
    AC1 9S1 TC1  JC1 JS1 KC1  9D1 9C1 JH2  QD1 TD1 AD1
    KS1 QC1 KD2  TS1 JC2 9S2  KH1 AH1 TH1  9C2 JS2 9D2
    TH2
    AS1 TS2  KC2 AS2  AC2 TD2  KS2 TC2  KD1 QS1  QC2 QD2
    JD2 QH1  JH1 KH2  JD1 QS2  9H1 QH2  AD2 9H2  AH2
    """
)


def _lesson(name: str, move: str | None = None) -> Lesson:
    return Lesson(f"lesson-{name}", parse_move(move) if move else None)


# The tables below are keyed by trick, counted from 1.
_CARDS = {
    1: _lesson("trick", "play AC1"),
    2: _lesson("lead", "play 9S1"),
    3: _lesson("ten", "play TC1"),
    4: _lesson("trump", "play 9D1"),
    5: _lesson("any-card", "play 9C1"),
    6: _lesson("points", "play JH2"),
    7: _lesson("still-playable", "play KS1"),
    8: _lesson("tutor-declares", "play QC1"),
    9: _lesson("win-to-declare", "play AS1"),
    10: _lesson("pinnacolo-ahead", "play AC2"),
    11: _lesson("dis-ahead", "play AS2"),
    12: _lesson("last-card", "play AD2"),
    13: _lesson("new-rules", "play QS1"),
    14: _lesson("follow-suit", "play JD1"),
    15: _lesson("must-trump", "play JH1"),
}
_DECLARATIONS = {
    6: _lesson("marriage", "meld KS1 QS1"),
    8: _lesson("royal-marriage", "meld KH1 QH1"),
    9: _lesson("run", "meld AH1 TH1 KH1 QH1 JH1"),
    10: _lesson("pinnacolo", "meld QS1 JD1"),
    11: _lesson("dis", "swap 9H1"),
}
_TIPS = {
    16: _lesson("free"),
    17: _lesson("tip-draw-trumps"),
    18: _lesson("tip-twins"),
    19: _lesson("tip-score"),
    20: _lesson("tip-winner"),
    21: _lesson("tip-rounding"),
    22: _lesson("tip-keep-trump"),
    23: _lesson("tip-rules"),
    24: _lesson("last-trick"),
}
_TUTOR_CARDS = {
    trick: parse_move(f"play {card}")
    for trick, card in enumerate(
        (
            *("JC1", "JS1", "KC1", "QD1", "TD1", "AD1", "TS1", "JC2"),
            *("9S2", "9C2", "JS2", "9D2", "TS2", "TD2", "KS2"),
        ),
        start=1,
    )
}
_TUTOR_DECLARATIONS = {7: parse_move("meld KD1 QD2")}


def start() -> Match:
    """The deal, with the learner to lead. A pack that is no secret needs no salt."""
    return Match(Rules()).deal(TUTOR, _DECK)


def lesson_for(view: View) -> Lesson | None:
    """What to tell the learner. None off their turn, and where all they can do is draw."""
    if view.seat != LEARNER or not view.my_turn:
        return None
    trick = _trick(view)
    lesson = _DECLARATIONS.get(trick) if view.declaring else _CARDS.get(trick, _TIPS.get(trick))
    # A match saved under an older script must not be held to a move that it cannot make.
    return lesson if lesson and lesson.move in (None, *view.legal) else None


def tutor_move(view: View) -> Move:
    """The script's move; past the script, the cheapest card that wins, or else the cheapest."""
    scripted = (_TUTOR_DECLARATIONS if view.declaring else _TUTOR_CARDS).get(_trick(view))
    if scripted is not None and scripted in view.legal:
        return scripted
    if view.declaring:
        return Draw()

    def cost(move: Play) -> tuple[bool, bool, int]:
        wins = view.led is not None and beats(move.card.face, view.led, view.trump)
        return not wins, move.card.suit is view.trump, move.card.rank

    return min((move for move in view.legal if isinstance(move, Play)), key=cost)


def _trick(view: View) -> int:
    """The trick being played, or the one just won while its winner declares."""
    return view.tricks if view.declaring else view.tricks + 1
