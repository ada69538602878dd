"""Matches to 1500 that are already under way, written straight into a new database."""

import time
from random import Random

from bot.chat.presenters.matches.table import Table
from bot.model.people import Preferences
from bot.storage import matches, players, seats
from bot.storage.chat import chats, live_messages
from bot.storage.core.database import Database
from bot.storage.core.migrate import migrate
from engine.match import Match
from engine.moves import Draw
from engine.rules import Rules
from engine.shuffle import deal_next

_TARGET = 1500
# Playing a match out is the slow part, so each is cut short at several points.
_CUTS_OF_A_MATCH = 10


async def seed(path, pairs):
    """Seats each pair of phones at a random point of a match. Returns the matches, by id."""
    database, seeded = Database(f"sqlite:///{path}", time.time), {}
    try:
        await migrate(database)
        for phones, match in zip(pairs, _positions(Random(1)), strict=False):
            async with database.writing() as tx:
                seeded[await _seat(tx, phones, match)] = match
    finally:
        await database.close()
    return seeded


async def _seat(tx, phones, match):
    match_id = await matches.add(tx, match, matches.Setup())
    for phone in phones:
        await chats.add(tx, phone.id)
        identity = players.Identity(phone.id, phone.name, None, phone.language)
        await players.add(tx, identity, Preferences(pictures=False))
        await live_messages.add(tx, phone.id, Table.__name__, match_id)
    await seats.add(tx, match_id, tuple(phone.id for phone in phones))
    return match_id


def _positions(chance):
    while True:
        yield from chance.sample(list(_turns_of_a_match(chance)), _CUTS_OF_A_MATCH)


def _turns_of_a_match(chance):
    """Each state in which a player has a choice. They declare whenever they can."""
    match = Match(Rules(), _TARGET)
    while not match.over:
        if match.turn is None:
            match = deal_next(match, chance)
        choices = [move for move in match.legal if move != Draw()]
        if choices:
            yield match
        match = match.apply(chance.choice(choices) if choices else Draw())
