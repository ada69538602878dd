"""Reading the bot's database, without the bot's own storage code."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

from engine.cards import parse_deck
from engine.match import Match
from engine.moves import parse_move
from engine.rules import Rules

_WORK = """
    SELECT 1 FROM updates WHERE state = 'waiting' AND sender_id IN (?1, ?2)
    UNION ALL SELECT 1 FROM deliveries WHERE chat_id IN (?1, ?2) LIMIT 1
"""
_ANY_WORK = "SELECT 1 FROM updates WHERE state = 'waiting' UNION ALL SELECT 1 FROM deliveries"


class Saved(NamedTuple):
    """A one-deal match. `states` are the deal as dealt and then after each of the `moves`."""

    id: str
    seats: dict[int, int]
    covered: set[int]
    """The players whose cards are behind a question."""
    moves: list
    states: list[Match]


def rows(path, statement, *values):
    # Read-only, so that recovering the file after a kill is left to the bot.
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(statement, values).fetchall()


def has_work(path, *pair):
    """Whether the bot has anything left to do, for a pair of people or for anybody."""
    try:
        return bool(rows(path, _WORK if pair else _ANY_WORK, *pair))
    except sqlite3.OperationalError:
        return True  # Not created yet, or being recovered.


def invitations_by(path, player):
    return [code for (code,) in rows(path, "SELECT code FROM invitations WHERE host_id=?", player)]


def matches_of(path, player):
    found = rows(path, "SELECT match_id FROM seats WHERE player_id = ?", player)
    return [_load(path, match_id) for (match_id,) in found]


def _load(path, match_id):
    def of_match(columns, table, order):
        query = f"SELECT {columns} FROM {table} WHERE match_id = ? ORDER BY {order}"
        return rows(path, query, match_id)

    [(dealer, deck)] = of_match("dealer, deck", "deals", "number")
    moves = [parse_move(move) for (move,) in of_match("move", "moves", "number")]
    states = [Match(Rules()).deal(dealer, parse_deck(deck))]
    for move in moves:
        states.append(states[-1].apply(move))
    seats = dict(of_match("player_id, seat", "seats", "seat"))
    panels = rows(path, "SELECT chat_id, panel FROM live_messages WHERE subject = ?", match_id)
    return Saved(match_id, seats, {player for player, panel in panels if panel}, moves, states)
