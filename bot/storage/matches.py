"""Saved matches. The truth of one is its rules, its decks and its moves."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, select

from bot.model.match_kinds import Kind
from bot.model.matches import Practice
from bot.model.terms import Terms
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedMatchError, DamagedRowError
from bot.storage.core.schema import deals, feats, matches, moves
from engine.cards import SEATS, Seat, parse_deck, spell
from engine.match import Match
from engine.moves import parse_move
from engine.sheet import sheet_of


class Progress(NamedTuple):
    """Moves are only ever appended, so this says whether a remembered match is current."""

    moves: int
    finished_at: float | None

    def describes(self, match: Match) -> bool:
        return self.moves == _moves_in(match) and (self.finished_at is not None) == match.over


class Setup(NamedTuple):
    """What is settled as a match begins, besides its terms.

    In a group, a match may not be `rated`, and its players are `familiar` if they have met before.
    Its `mark` tells it from the other open matches of the same two players.
    """

    kind: Kind = Kind.FRIENDLY
    group_id: int | None = None
    tournament_id: str | None = None
    sealed_until: float | None = None
    rated: bool = True
    familiar: bool = False
    mark: int = 1


_Rows = Sequence[Row[*tuple[Any, ...]]]

_MATCH = select(matches).where(matches.c.id == bindparam("match"))
DEALS = select(deals).where(deals.c.match_id == bindparam("match")).order_by(deals.c.number)
MOVES = (
    select(moves.c.number, moves.c.deal, moves.c.move)
    .where(moves.c.match_id == bindparam("match"), moves.c.number >= bindparam("known"))
    .order_by(moves.c.number)
)
_ADD_MOVE = moves.insert()
_UPDATE = matches.update().where(matches.c.id == bindparam("match"))
# Otherwise its moves would be half of what a match takes in memory.
_shared_move = lru_cache(1000)(parse_move)


async def add(tx: Transaction, match: Match, setup: Setup) -> str:
    """Save a new match, and return its id."""
    # Random, so that a button from before a restore cannot name a newer match.
    match_id = secrets.token_urlsafe(9)
    terms = {"id": match_id} | columns.of_terms(Terms(match.rules, match.target))
    await tx.execute(
        matches.insert(),
        terms | {"started_at": tx.now} | setup._asdict() | _summary(tx, match),
    )
    await _append(tx, match_id, Match(match.rules, match.target), match)
    return match_id


async def load(tx: Transaction, match_id: str, progress: Progress | None = None) -> Match:
    """A caller who has just read the match's `progress` may save a query.

    Raises DamagedMatchError.
    """
    known = tx.to_remember.get(match_id) or tx.replayed.get(match_id)
    if known and progress and progress.describes(known):
        return known
    row = (await tx.execute(_MATCH, {"match": match_id})).mappings().one()
    if known and (
        known.over or not isinstance(row["moves"], int) or _moves_in(known) > row["moves"]
    ):
        known = None
    values = {"match": match_id, "known": _moves_in(known) if known else 0}
    made, dealt = [(await tx.execute(query, values)).all() for query in (MOVES, DEALS)]
    try:
        match = tx.to_remember[match_id] = replay(row, dealt, made, known)
    except DamagedRowError as fault:
        tx.replayed.pop(match_id, None)
        raise DamagedMatchError(match_id, fault) from None
    return match


def replay(row: Mapping[Any, Any], dealt: _Rows, made: _Rows, known: Match | None = None) -> Match:
    """Apply the moves `made` beyond what is `known`. Raises DamagedRowError."""
    columns.check(matches, row)
    columns.one_of("kind", row["kind"], Kind)
    match = known or Match(*columns.terms_of(row))
    for deal in dealt:
        if deal.number == len(match.deals):
            match = _dealt(match, deal._asdict())
        for number, of_deal, move in made:
            if of_deal == deal.number:
                match = _moved(match, number, move)
    for name in ("resigned", "forfeited"):
        columns.one_of(name, row[name], SEATS)
    match = replace(match, **{name: row[name] for name in ("resigned", "forfeited", "called_off")})
    if _moves_in(match) != row["moves"]:
        raise DamagedRowError(f"it has {_moves_in(match)} of its {row['moves']} moves")
    if not match.deals or (match.turn is None and not match.over):
        raise DamagedRowError(f"its deal {len(match.deals)} is missing")
    if match.over != (row["finished_at"] is not None):
        raise DamagedRowError("its `finished_at` does not agree with its moves")
    return match


def _dealt(match: Match, deal: Mapping[str, Any]) -> Match:
    try:
        columns.check(deals, deal)
        columns.one_of("dealer", deal["dealer"], SEATS)
        return match.deal(deal["dealer"], parse_deck(deal["deck"]), deal["salt"])
    except (DamagedRowError, ValueError):
        raise DamagedRowError(f"its deal {len(match.deals)} cannot be read") from None


def _moved(match: Match, number: object, move: object) -> Match:
    due = _moves_in(match)
    with suppress(ValueError):
        if number == due and isinstance(move, str):
            return match.apply(_shared_move(move))
    raise DamagedRowError(f"its move {due} cannot be read")


async def mark_as_practice(tx: Transaction, match_id: str, practice: Practice) -> None:
    values = {"practice_from": practice.decision, "practice_margin": practice.margin}
    await tx.execute(_UPDATE, {"match": match_id, **values})


async def lock(tx: Transaction, match_id: str) -> None:
    await tx.lock(matches.c.id, match_id)


async def started_at(tx: Transaction, match_id: str) -> float:
    return float((await tx.execute(_MATCH, {"match": match_id})).one().started_at)


async def leave_tournament(tx: Transaction, match_id: str) -> None:
    """Its tournament has gone on without it."""
    await tx.execute(_UPDATE, {"match": match_id, "tournament_id": None, "kind": Kind.CIRCLE})


async def practice_of(tx: Transaction, match_id: str) -> Practice | None:
    row = (await tx.execute(_MATCH, {"match": match_id})).one()
    values = row.practice_from, row.practice_margin
    return Practice(*values) if all(isinstance(value, int) for value in values) else None


async def set_aside(tx: Transaction, match_id: str) -> bool:
    """False if it is so already. Its rows stay as they are."""
    tx.replayed.pop(match_id, None)
    in_use = _UPDATE.where(matches.c.set_aside_at.is_(None))
    return (await tx.execute(in_use, {"match": match_id, "set_aside_at": tx.now})).rowcount == 1


async def bring_back(tx: Transaction, match_id: str) -> bool:
    """False if it was not set aside."""
    aside = _UPDATE.where(matches.c.set_aside_at.is_not(None))
    return (await tx.execute(aside, {"match": match_id, "set_aside_at": None})).rowcount == 1


async def those_open(tx: Transaction) -> list[str]:
    playing = select(matches.c.id).where(matches.c.finished_at.is_(None))
    return list((await tx.execute(playing.order_by(matches.c.started_at))).scalars())


async def those_set_aside(tx: Transaction) -> list[str]:
    aside = select(matches.c.id).where(matches.c.set_aside_at.is_not(None))
    return list((await tx.execute(aside)).scalars())


async def advance(tx: Transaction, match_id: str, before: Match, after: Match) -> None:
    """Save what happened between two states. A second writer of the same move hits the key."""
    await _append(tx, match_id, before, after)
    await tx.write(_UPDATE, match=match_id, **_summary(tx, after))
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
    saved = [len(deal.moves) for deal in before.deals] + [0] * len(new_deals)
    made = [(n, move) for n, deal in enumerate(after.deals) for move in deal.moves[saved[n] :]]
    if new_deals:
        await tx.execute(deals.insert(), new_deals)
    for number, (deal, move) in enumerate(made, sum(saved)):
        await tx.write(_ADD_MOVE, match_id=match_id, number=number, deal=deal, move=str(move))
    tx.to_remember[match_id] = after


def _moves_in(match: Match) -> int:
    return sum(len(deal.moves) for deal in match.deals)


def _feats(match_id: str, match: Match, seat: Seat) -> dict[str, Any]:
    """What a player achieved, kept so that /stats need not replay the match."""
    columns = [sheet_of(match, number).columns[seat] for number in range(len(match.deals))]
    best = max((deal.score(seat) for deal in match.deals if deal.over), default=0)
    melds = Counter(meld.code for column in columns for meld in column.melds)
    return {"match_id": match_id, "seat": seat, "best_deal": best, "melds": melds}


def _summary(tx: Transaction, match: Match) -> dict[str, Any]:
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
