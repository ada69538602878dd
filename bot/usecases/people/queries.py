"""What a person may read of themselves."""

from bot.model.built_in import ERASED, LEVELS
from bot.model.people import Player
from bot.model.stats import Form, Stats
from bot.storage import blocks, history, players, reviews, tallies
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.circles.queries import own_standings
from bot.usecases.guard import long_query
from bot.usecases.solo.queries import today

_LATELY = 10
_IN_FORM = 50

account = players.find
essentials = players.essentials
opponents = tallies.opponents
blocked = blocks.of_player


async def started(tx: Transaction, player_id: int) -> Player | None:
    """None too for someone who is known only from a challenge in a group."""
    player = await players.find(tx, player_id)
    return player if player and (await chats.get(tx, player_id)).was_opened else None


async def is_reachable(tx: Transaction, player: Player) -> bool:
    return not (await chats.get(tx, player.id)).parked


async def has_met_someone_erased(tx: Transaction, player_id: int) -> bool:
    return await tallies.find(tx, player_id, ERASED) is not None


@long_query
async def stats(tx: Transaction, player_id: int) -> Stats:
    records = await tallies.of_player(tx, player_id)
    best_deal, melds = await history.best_deal_and_melds(tx, player_id)
    return Stats(
        people=[tally for tally in records if tally.opponent_id not in LEVELS],
        computers=[tally for tally in records if tally.opponent_id in LEVELS],
        called_off=await history.called_off(tx, player_id),
        lately=await history.lately(tx, player_id, _LATELY),
        best_deal=best_deal,
        melds=melds,
        streak=(await today(tx, player_id)).streak,
        circles=[table for table in await own_standings(tx, player_id) if table.circle.plays],
    )


async def form(tx: Transaction, player_id: int) -> Form:
    """Over their last matches. Only a deal that they had reviewed can show its mistakes."""
    latest = await history.latest(tx, player_id, _IN_FORM)
    counted = [m for m in reversed(latest) if m.kind.allows.counts and m.outcome != "called_off"]
    order = [match.match_id for match in counted]
    reviewed = await reviews.of_player(tx, player_id, order)
    reviewed.sort(key=lambda review: (order.index(review.match_id), review.deal))
    lost = [round(sum(verdict.points for verdict in each.verdicts.values())) for each in reviewed]
    return Form(counted, lost)
