"""The score sheet of a deal. It holds only what both players saw."""

from dataclasses import dataclass

from engine.cards import Seat
from engine.deal import Deal
from engine.events import Declaration, TrickWon, declared
from engine.match import Match
from engine.melds import Meld
from engine.rules import LAST_TRICK_POINTS


@dataclass(frozen=True, slots=True)
class Column:
    """One player's points. `total` is the match's, up to and including this deal."""

    melds: tuple[Meld, ...]
    cards: int
    last_trick: int
    rounding: int
    score: int
    total: int

    @property
    def meld_points(self) -> int:
        return sum(meld.points for meld in self.melds)


@dataclass(frozen=True, slots=True)
class Sheet:
    """`last_trick` is trick 24, or None for a deal that was not played out."""

    deal_number: int
    columns: tuple[Column, Column]
    last_trick: TrickWon | None


def sheet_of(match: Match, deal_number: int) -> Sheet:
    deal = match.deals[deal_number]
    last = _last_trick(deal)

    def column(seat: Seat) -> Column:
        side = deal.sides[seat]
        bonus = LAST_TRICK_POINTS if last and last.seat == seat else 0
        declarations = (e for e in deal.events if isinstance(e, Declaration) and e.seat == seat)
        return Column(
            melds=tuple(map(declared, declarations)),
            cards=side.trick_points - bonus,
            last_trick=bonus,
            rounding=deal.score(seat) - side.meld_points - side.trick_points,
            score=deal.score(seat),
            total=sum(d.score(seat) for d in match.deals[: deal_number + 1]),
        )

    return Sheet(deal_number, (column(0), column(1)), last)


def _last_trick(deal: Deal) -> TrickWon | None:
    last = deal.events[-1] if deal.over else None
    return last if isinstance(last, TrickWon) else None
