"""Telling each player each rule once.

A rule is put on a seat when its turn comes, and counts as told only when the player has moved
there. So it outlasts any redraw, and a move in another match cannot use up one that was not shown.
"""

from bot.model.built_in import BUILT_IN
from bot.model.match_kinds import Kind
from bot.storage import players, seats
from bot.storage.core.database import Transaction
from bot.storage.seats import SeatRow
from bot.usecases.matches.player_match import PlayerMatch
from engine import tutorial
from engine.match import Match
from engine.views.seat import view_of
from engine.views.topics import IN_THE_LESSON, Topic, topic_for


async def begin(tx: Transaction, match_id: str, match: Match) -> None:
    for row in await seats.of_match(tx, match_id):
        await _choose_topic(tx, row, match)


async def move_on(tx: Transaction, seated: PlayerMatch, after: Match, *, seen: bool) -> PlayerMatch:
    """Follow the player's move. Returns `seated`, with its seats as they now are."""
    me = seated.me
    read = [topic] if seen and (topic := me.untold_topic) else []
    if seated.kind is Kind.TUTORIAL and tutorial.is_complete(after):
        read = [topic for topic in IN_THE_LESSON if topic not in me.told]
    if read:
        await players.note_told(tx, me.player_id, read)
        me = me._replace(told=me.told.union(read))
    rows = [await _choose_topic(tx, row, after) for row in (me, seated.opponent)]
    return PlayerMatch(seated.match, *rows)


async def _choose_topic(tx: Transaction, row: SeatRow, match: Match) -> SeatRow:
    guided = row.setup.kind is Kind.TUTORIAL and tutorial.lesson_for(match)
    learns = not (guided or row.player_id in BUILT_IN or row.told.issuperset(Topic))
    to_move = match.turn == row.seat
    topic = topic_for(view_of(match, row.seat), row.told) if learns and to_move else None
    return row if topic == row.topic else await seats.change(tx, row, topic=topic)
