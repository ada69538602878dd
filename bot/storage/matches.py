"""Saved matches. The truth of one is its rules, its decks and its moves."""

import secrets
from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from bot.storage.database import Transaction
from bot.storage.schema import deals, feats, matches, moves
from engine.cards import SEATS, Seat, parse_deck, spell
from engine.match import Match
from engine.moves import parse_move
from engine.rules import read_rules, write_rules
from engine.sheet import sheet_of


class Progress(NamedTuple):
    """Moves are only ever appended, so this says whether a remembered match is current."""

    moves: int
    over: bool


_MATCH = select(matches).where(matches.c.id == bindparam("match"))
_DEALS = select(deals).where(deals.c.match_id == bindparam("match")).order_by(deals.c.number)
_MOVES = (
    select(moves.c.deal, moves.c.move)
    .where(moves.c.match_id == bindparam("match"), moves.c.number >= bindparam("known"))
    .order_by(moves.c.number)
)
_ADD_MOVES = moves.insert()
_UPDATE = matches.update().where(matches.c.id == bindparam("match"))


async def add(tx: Transaction, match: Match, group_id: int | None) -> str:
    """Save a new match, and return its id."""
    # Random, so that a button from before a restore cannot name a newer match.
    match_id = secrets.token_urlsafe(9)
    terms = {"id": match_id, "rules": write_rules(match.rules), "target": match.target}
    await tx.execute(
        matches.insert(),
        terms | {"started_at": tx.now, "group_id": group_id} | _standing(tx, match),
    )
    await _append(tx, match_id, Match(match.rules, match.target), match)
    return match_id


async def load(tx: Transaction, match_id: str, progress: Progress | None = None) -> Match:
    """A caller who has just read the match's `progress` may save a query."""
    match = tx.to_remember.get(match_id) or tx.replayed.get(match_id)
    if match and progress == (_moves_in(match), match.over):
        return match
    row = (await tx.execute(_MATCH, {"match": match_id})).one()
    if match is None or _moves_in(match) > row.moves or match.over:
        match = Match(read_rules(row.rules), row.target)
    match = await _catch_up(tx, match_id, match)
    endings = {name: getattr(row, name) for name in ("resigned", "forfeited", "called_off")}
    match = tx.to_remember[match_id] = replace(match, **endings)
    return match


async def _catch_up(tx: Transaction, match_id: str, match: Match) -> Match:
    """Replay what is saved beyond this state: all of it, or what another worker has added."""
    made = (await tx.execute(_MOVES, {"match": match_id, "known": _moves_in(match)})).all()
    for deal in await tx.execute(_DEALS, {"match": match_id}):
        if deal.number == len(match.deals):
            match = match.deal(deal.dealer, parse_deck(deal.deck), deal.salt)
        for number, move in made:
            if number == deal.number:
                match = match.apply(parse_move(move))
    return match


async def advance(tx: Transaction, match_id: str, before: Match, after: Match) -> None:
    """Save what happened between two states. A second writer of the same move hits the key."""
    await _append(tx, match_id, before, after)
    await tx.execute(_UPDATE, {"match": match_id} | _standing(tx, after))
    if after.over:
        await tx.execute(feats.insert(), [_feats(match_id, after, seat) for seat in SEATS])


async def _append(tx: Transaction, match_id: str, before: Match, after: Match) -> None:
    new_deals = [
        {
            "match_id": match_id,
            "number": number,
            "dealer": deal.dealer,
            "deck": spell(deal.deck),
            "salt": deal.salt,
        }
        for number, deal in enumerate(after.deals)
        if number >= len(before.deals)
    ]
    saved = _moves_in(before)
    made = [(number, move) for number, deal in enumerate(after.deals) for move in deal.moves]
    new_moves = [
        {"match_id": match_id, "number": number, "deal": deal, "move": str(move)}
        for number, (deal, move) in enumerate(made[saved:], saved)
    ]
    if new_deals:
        await tx.execute(deals.insert(), new_deals)
    if new_moves:
        await tx.execute(_ADD_MOVES, new_moves)
    tx.to_remember[match_id] = after


def _moves_in(match: Match) -> int:
    return sum(len(deal.moves) for deal in match.deals)


def _feats(match_id: str, match: Match, seat: Seat) -> dict[str, Any]:
    """What a player achieved, kept so that /stats need not replay the match."""
    columns = [sheet_of(match, number).columns[seat] for number in range(len(match.deals))]
    best = max((deal.score(seat) for deal in match.deals if deal.over), default=0)
    melds = Counter(meld.code for column in columns for meld in column.melds)
    return {"match_id": match_id, "seat": seat, "best_deal": best, "melds": melds}


def _standing(tx: Transaction, match: Match) -> dict[str, Any]:
    first, second = match.totals
    return {
        "finished_at": tx.now if match.over else None,
        "resigned": match.resigned,
        "forfeited": match.forfeited,
        "called_off": match.called_off,
        "moves": _moves_in(match),
        "turn": match.turn,
        "winner": match.winner,
        "points_0": first,
        "points_1": second,
    }
