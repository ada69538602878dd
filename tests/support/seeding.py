"""Reaching a late position through the use cases, for a test that is not about the way there."""

from dataclasses import replace
from functools import partial

from bot.model.built_in import LEVELS
from bot.usecases.matches.play import take_turn
from bot.usecases.matches.player_match import match_of
from engine.moves import Declare
from engine.players.levels import choose
from tests.support.in_process import think


def any_move(view, whim):
    """A declaration if there is one, or else any card."""
    return next((m for m in view.legal if isinstance(m, Declare)), None) or whim.choice(view.legal)


async def play_on(tx, chance, whim, player_id, match_id, until):
    """For both seats, until the match ends or meets the condition."""
    tx.hosting = replace(tx.hosting, chance=chance)
    seated = await match_of(tx, player_id, match_id)
    while not (seated.match.over or until(seated.match)):
        mover = seated if seated.view.my_turn else seated.opposite
        view, mover_id = mover.view, mover.me.player_id
        if level := LEVELS.get(mover_id):
            move = think(partial(choose, view, level, view.version))
        else:
            move = (mover.lesson and mover.lesson.move) or any_move(view, whim)
        await take_turn(tx, mover_id, match_id, view.version, move)
        seated = await match_of(tx, player_id, match_id)


def second_deal(match):
    return len(match.deals) == 2


def after_tricks(count):
    return lambda match: match.deals[-1].tricks == count
