"""Matches against the computer, and hints in them."""

from random import Random
from typing import NamedTuple

from bot.storage import invitations, matches, seats
from bot.storage.database import Transaction
from bot.storage.invitations import Addressee, State
from bot.storage.players import COMPUTERS, Player
from bot.storage.seats import SeatRow
from bot.usecases import limits, play
from bot.usecases.notices import Line, Table, post
from bot.usecases.player_match import PlayerMatch, sit
from bot.usecases.refusals import Refusal, RefusedError
from engine.match import Match
from engine.moves import Move
from engine.players.levels import Level
from engine.shuffle import deal_next
from engine.view import View

_LEVELS = {player_id: level for level, player_id in COMPUTERS.items()}


class Question(NamedTuple):
    """All that the thinker is told: the computer's own view or, for a hint, the player's."""

    view: View
    level: Level
    is_hint: bool


async def begin(
    tx: Transaction, player: Player, level: Level, menu_id: int, chance: Random
) -> None:
    """The menu of levels turns into the table, so a second tap on it starts no second match."""
    if await seats.is_live_table(tx, player.id, menu_id):
        raise RefusedError(Refusal.STALE)
    match = Match(player.rules, player.target)
    await _start(tx, match, player.id, COMPUTERS[level], menu_id, chance)


async def rematch(tx: Transaction, sitting: PlayerMatch, chance: Random) -> None:
    """The computer always accepts."""
    sitting.check_over()
    if await invitations.rematch_offer(tx, sitting.match_id):
        raise RefusedError(Refusal.REMATCH_STARTED)
    me, computer = sitting.me.player_id, sitting.opponent.player_id
    rules, target = sitting.match.rules, sitting.match.target
    await _start(tx, Match(rules, target), me, computer, None, chance)
    offer = await invitations.add(
        tx, me, rules, target, Addressee(computer), rematch_of=sitting.match_id
    )
    await invitations.close(tx, offer.code, State.ACCEPTED, computer)


async def ask_for_hint(tx: Transaction, sitting: PlayerMatch) -> None:
    if not sitting.against_computer:
        raise RefusedError(Refusal.NO_HINTS)
    if not sitting.view.my_turn:
        raise RefusedError(Refusal.NOT_YOUR_TURN)
    await seats.think_about(tx, sitting.me, sitting.view.version)


async def question_for(tx: Transaction, place: SeatRow) -> Question | None:
    """None if the position has moved on since it was asked."""
    sitting = await _still_asking(tx, place)
    if sitting is None:
        return None
    level = _LEVELS.get(place.player_id)
    return Question(sitting.view, level or Level.EXPERT, is_hint=level is None)


async def take_answer(tx: Transaction, place: SeatRow, move: Move | None, chance: Random) -> None:
    """Make the computer's move, or show the hint. An answer to an old position is dropped."""
    sitting = await _still_asking(tx, place)
    await seats.stop_thinking(tx, place)
    if sitting is None or move is None:
        return
    if place.player_id in _LEVELS:
        await play.make_move(tx, sitting, move, chance)
    else:
        await seats.change(tx, place, hint=str(move))
        await post(tx, place.player_id, Table(place.match_id, "tap"))


async def give_up(tx: Transaction, place: SeatRow) -> None:
    """Drop a question that cannot be answered. The match may be the cause, so it is not read."""
    for seated in await seats.of_match(tx, place.match_id):
        await post(tx, seated.player_id, Line("apology"))
    await seats.stop_thinking(tx, place)


async def _still_asking(tx: Transaction, place: SeatRow) -> PlayerMatch | None:
    try:
        sitting = await sit(tx, place.player_id, place.match_id)
    except RefusedError:
        return None  # The match was erased with its player.
    view = sitting.view
    return sitting if view.my_turn and view.version == place.thinking else None


async def _start(
    tx: Transaction,
    match: Match,
    player_id: int,
    computer: int,
    menu_id: int | None,
    chance: Random,
) -> None:
    await limits.check_can_sit(tx, player_id, Refusal.TOO_MANY_MATCHES)
    match = deal_next(match, chance)
    match_id = await matches.add(tx, match, None)
    await seats.add(tx, match_id, (player_id, computer))
    me, opponent = await seats.of_match(tx, match_id)
    await seats.change(tx, me, message_id=menu_id, active_at=tx.now)
    await play.wake_computer(tx, match, opponent)
    await post(tx, player_id, Table(match_id, "move"))
