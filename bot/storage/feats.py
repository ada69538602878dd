"""What each player achieved in a finished match, kept so that /stats need not replay it."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import select

from bot.storage import matches as saved_matches
from bot.storage.database import Transaction
from bot.storage.players import TUTOR
from bot.storage.schema import feats, matches, seats
from engine.cards import SEATS, Seat
from engine.match import Match
from engine.sheet import sheet_of


class Feats(NamedTuple):
    """`melds` counts declarations by their code."""

    best_deal: int
    melds: dict[str, int]


async def add(tx: Transaction, match_id: str, match: Match) -> None:
    rows = [{"match_id": match_id, "seat": s, **_feats(match, s)._asdict()} for s in SEATS]
    await tx.execute(feats.insert(), rows)


async def of_player(tx: Transaction, player_id: int) -> Feats:
    """Over all their finished matches but the tutorial."""
    rival = seats.alias("rival")
    rows = await tx.execute(
        select(seats.c.match_id, seats.c.seat, feats.c.best_deal, feats.c.melds)
        .join_from(seats, matches)
        .join(rival, (rival.c.match_id == seats.c.match_id) & (rival.c.seat != seats.c.seat))
        .outerjoin(feats, (feats.c.match_id == seats.c.match_id) & (feats.c.seat == seats.c.seat))
        .where(seats.c.player_id == player_id, rival.c.player_id != TUTOR)
        .where(matches.c.finished_at.is_not(None))
    )
    best, melds = 0, Counter[str]()
    for match_id, seat, best_deal, made in rows.all():
        if made is None:  # A match that finished before this table existed.
            best_deal, made = _feats(await saved_matches.load(tx, match_id), seat)
        best = max(best, best_deal)
        melds.update(made)
    return Feats(best, melds)


def _feats(match: Match, seat: Seat) -> Feats:
    columns = [sheet_of(match, number).columns[seat] for number in range(len(match.deals))]
    best = max((deal.score(seat) for deal in match.deals if deal.over), default=0)
    return Feats(best, Counter(meld.code for column in columns for meld in column.melds))
