"""What the bot has saved, and what it has yet to do."""

from typing import NamedTuple

from bot.model.built_in import COMPUTERS
from engine.cards import parse_deck
from engine.match import Match
from engine.moves import parse_move
from engine.players.levels import Level
from engine.rules import Rules

_WORK = """
    SELECT sender_id AS person FROM updates WHERE state = 'waiting'
    UNION ALL SELECT chat_id FROM deliveries
    UNION ALL SELECT mine.player_id FROM seats AS mine JOIN seats USING (match_id)
        WHERE seats.thinking >= 0
    UNION ALL SELECT player_id FROM pairings JOIN seats USING (match_id)
        WHERE outcome IS NULL AND finished
"""


class Saved(NamedTuple):
    """A match. `states` are the first deal as dealt, and then one after each of the `moves`."""

    id: str
    seats: dict[int, int]
    names: dict[int, str]
    """By seat."""
    covered: set[int]
    """The players whose cards are behind a question."""
    moves: list
    states: list[Match]
    resigned: int | None
    """Or lost on time."""

    @property
    def last(self):
        return self.states[-1] if self.resigned is None else self.states[-1].resign(self.resigned)

    @property
    def levels(self) -> dict[int, Level]:
        """By seat, for the computer's."""
        return {self.seats[id_]: level for level, id_ in COMPUTERS.items() if id_ in self.seats}

    def after_deal(self, number):
        """The match as that deal left it, before the next was dealt."""
        last = self.last
        if number == len(last.deals) - 1:
            return last
        return Match(last.rules, last.target, last.deals[: number + 1])


def has_work(database, *people):
    """Whether the bot has anything left to do, for these people or else for anybody."""
    whose = f"WHERE person IN ({', '.join('?' * len(people))})" if people else ""
    try:
        return bool(database.rows(f"SELECT 1 FROM ({_WORK}) AS work {whose} LIMIT 1", *people))
    except database.not_ready:
        return True


def is_in_the_app(database, player):
    """Whether the bot takes them to be, and so has yet to bring their chat up to date."""
    query = "SELECT 1 FROM seats WHERE player_id = ? AND app_until IS NOT NULL"
    return _any(database, query, player)


def has_noted(database, now):
    """Whether the bot's record of its uptime has caught up with the clock."""
    return _any(database, "SELECT 1 FROM uptime WHERE abs(seen_at - ?) < 70", now)


def is_over(database, match_id):
    return _any(database, "SELECT 1 FROM matches WHERE id = ? AND finished_at > 0", match_id)


def _any(database, query, *values):
    try:
        return bool(database.rows(query, *values))
    except database.not_ready:
        return False


def invitations_by(database, player):
    """Their codes, rematches left out."""
    query = "SELECT code FROM invitations WHERE host_id = ? AND rematch_of IS NULL"
    return [code for (code,) in database.rows(query, player)]


def matches_of(database, *players):
    query = "SELECT match_id FROM seats WHERE player_id = ?"
    found = {match_id for player in players for (match_id,) in database.rows(query, player)}
    return [_load(database, match_id) for match_id in found]


def _load(database, match_id):
    def of_match(columns, table, order):
        query = f"SELECT {columns} FROM {table} WHERE match_id = ? ORDER BY {order}"
        return database.rows(query, match_id)

    def dealt(state):
        if state.turn is not None or state.over:
            return state
        dealer, deck, salt = deals[len(state.deals)]
        return state.deal(dealer, parse_deck(deck), salt)

    [(target, resigned)] = database.rows(
        "SELECT target, coalesce(resigned, forfeited) FROM matches WHERE id=?", match_id
    )
    deals = of_match("dealer, deck, salt", "deals", "number")
    moves = [parse_move(move) for (move,) in of_match("move", "moves", "number")]
    states = [dealt(Match(Rules(), target))]
    for move in moves:
        states.append(dealt(states[-1].apply(move)))
    seated = of_match("player_id, seat, name", "seats JOIN players ON id = player_id", "seat")
    seats = {player: seat for player, seat, _ in seated}
    names = {seat: name for _, seat, name in seated}
    panels = database.rows("SELECT chat_id, panel FROM live_messages WHERE subject = ?", match_id)
    covered = {player for player, panel in panels if panel}
    return Saved(match_id, seats, names, covered, moves, states, resigned)
