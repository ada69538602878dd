"""What each player achieved in a finished match, kept so that /stats need not replay it."""

from collections import Counter

from bot.storage.database import Transaction
from bot.storage.schema import feats
from engine.cards import SEATS
from engine.match import Match
from engine.sheet import sheet_of


async def add(tx: Transaction, match_id: str, match: Match) -> None:
    sheets = [sheet_of(match, number) for number in range(len(match.deals))]
    for seat in SEATS:
        best = max((deal.score(seat) for deal in match.deals if deal.over), default=0)
        melds = Counter(meld.code for sheet in sheets for meld in sheet.columns[seat].melds)
        row = {"match_id": match_id, "seat": seat, "best_deal": best, "melds": melds}
        await tx.execute(feats.insert(), row)
