"""The lesson: three tricks and two melds on a fixed pack.

It is an ordinary match and keeps no state of its own: its moves say how far the script has got.
"""

from dataclasses import dataclass

from engine.cards import Seat, parse_deck
from engine.match import Match
from engine.moves import Move, Play, parse_move
from engine.rules import Rules
from engine.tricks import beats
from engine.views.seat import view_of

LEARNER: Seat = 0
TUTOR: Seat = 1


@dataclass(frozen=True, slots=True)
class Lesson:
    """The catalogue key of what to say, and the move to make."""

    key: str
    move: Move


# The J♦ is drawn late, so that the learner is never offered a meld that they must pass up.
_DECK = parse_deck(
    """
    AS1 TS1 QS1  9S1 QD1 AD1  KC1 QC1 9C1  JC1 TC1 AC1
    TH1 KH1 JH1  KS1 JS2 QH1  TD1 KD1 9D1  9C2 JC2 9S2
    AH1
    JS1 TS2  AS2 JD1  KS2 QS2  AH2 TH2  KH2 QH2  JH2 9H1
    9H2 AD2  TD2 KD2  QD2 JD2  9D2 AC2  TC2 KC2  QC2
    """
)
# Both seats' moves. Those with a name are the learner's taps.
_SCRIPT = (
    ("play AS1", "trick"),
    ("play 9S1", None),
    ("meld KC1 QC1", "marriage"),
    ("draw", None),
    ("play 9D1", "points"),
    ("play QD1", None),
    ("draw", None),
    ("play AD1", None),
    ("play JH1", "trump"),
    ("meld QS1 JD1", "pinnacolo"),
)


def start() -> Match:
    """The deal, with the learner to lead. A pack that is no secret needs no salt."""
    return Match(Rules()).deal(TUTOR, _DECK)


def lesson_for(match: Match) -> Lesson | None:
    """What to tell the learner, if the next move is a tap of theirs."""
    match _ahead(match):
        case [(move, str(name)), *_] if not match.over:
            return Lesson(f"lesson-{name}", parse_move(move))
    return None


def is_complete(match: Match) -> bool:
    """Whether the script has been played to its end."""
    return _ahead(match) == ()


def tutor_move(match: Match) -> Move:
    """The script's move. With no script, any declaration, or the cheapest card that wins."""
    if ahead := _ahead(match):
        return parse_move(ahead[0][0])
    view = view_of(match, TUTOR)

    def cost(move: Play) -> tuple[bool, bool, int]:
        wins = view.led is not None and beats(move.card.face, view.led, view.trump)
        return not wins, move.card.suit is view.trump, move.card.rank

    return min((m for m in view.legal if isinstance(m, Play)), key=cost, default=view.legal[0])


def _ahead(match: Match) -> tuple[tuple[str, str | None], ...] | None:
    """None for the whole deal that earlier releases taught on another pack. It is played freely."""
    deal = match.deals[0]
    return _SCRIPT[len(deal.moves) :] if deal.deck == _DECK else None
