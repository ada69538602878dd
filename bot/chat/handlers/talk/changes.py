"""What a message on its way, or a lost draft, means for a chat."""

from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.notices import post
from bot.chat.presenters.talk.messages import Relayed, TooLate
from bot.model import changes
from bot.storage import seats
from bot.storage.core.database import Transaction


async def show_change(tx: Transaction, change: changes.OfTalk) -> None:
    match change:
        case changes.MessageDue(match_id, player_id, message_id):
            await post(tx, player_id, Relayed(message_id))
            await post(tx, player_id, Table(match_id, "talk"))
        case changes.DraftLost(match_id, player_id, over=True):
            await post(tx, player_id, TooLate(match_id))
        case changes.DraftLost(match_id, player_id):
            if player_id not in await seats.in_app(tx, match_id):
                await post(tx, player_id, Table(match_id, "lapsed"))
