"""The guided first deal: an ordinary saved match, against a tutor who answers at once."""

from bot.storage import match_lists, matches, seats
from bot.storage.database import Transaction
from bot.storage.players import TUTOR
from bot.usecases.notices import Table, post
from bot.usecases.player_match import PlayerMatch
from bot.usecases.refusals import Refusal, RefusedError
from engine import tutorial
from engine.moves import Move


async def begin(tx: Transaction, player_id: int) -> None:
    """Start the lesson, or go back to the one under way."""
    if under_way := await match_lists.open_tutorial(tx, player_id):
        match_id = under_way.match_id
    else:
        match_id = await matches.add(tx, tutorial.start(), None)
        await seats.add(tx, match_id, (player_id, TUTOR))
    await post(tx, player_id, Table(match_id, "resume"))


def lesson_of(sitting: PlayerMatch) -> tutorial.Lesson | None:
    return tutorial.lesson_for(sitting.view) if sitting.is_tutorial else None


def check_on_script(sitting: PlayerMatch, move: Move) -> None:
    """An illegal move is let through, since the rule that refuses it teaches more."""
    lesson = lesson_of(sitting)
    if lesson and lesson.move not in (None, move) and move in sitting.match.legal:
        raise RefusedError(Refusal.OFF_SCRIPT)
