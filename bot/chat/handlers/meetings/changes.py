"""What a change of a meeting, or of an absence, means for the chats."""

from bot.chat.presenters import live
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.meetings.absence import AbsenceMessage
from bot.chat.presenters.meetings.arranging import MeetingMessage
from bot.chat.presenters.notices import post
from bot.model import changes
from bot.model.meetings.meeting import CALLED, State
from bot.storage import seats
from bot.storage.chat import chats, live_messages
from bot.storage.core.database import Transaction

_QUIET = (None, State.WITHDRAWN, State.LAPSED)


async def show_change(tx: Transaction, change: changes.OfMeetings) -> None:
    match change:
        case changes.AbsenceChanged(player_id, ran_out=True):
            await live.show(tx, player_id, AbsenceMessage("open"))
        case changes.AbsenceChanged(player_id):
            await live.redraw(tx, player_id, AbsenceMessage())
        case changes.MeetingChanged():
            for player_id in change.player_ids:
                await _show_meeting(tx, player_id, change)


async def _show_meeting(tx: Transaction, player_id: int, change: changes.MeetingChanged) -> None:
    meeting_id, match_id, _, state, by = change
    if state in CALLED:
        await live.take_away(tx, player_id, MeetingMessage, meeting_id)
    elif state in _QUIET or by == player_id:
        await live.redraw(tx, player_id, MeetingMessage(meeting_id))
        if state and by != player_id and await _is_last(tx, player_id, meeting_id):
            await _bring_table_down(tx, player_id, match_id)
    else:
        await live.show(tx, player_id, MeetingMessage(meeting_id, "ring" if by else "news"))
        # A question stays in sight, with a button to the table, until it is answered or lapses.
        if state is not State.PROPOSED:
            await _bring_table_down(tx, player_id, match_id)


async def _is_last(tx: Transaction, chat_id: int, subject: str) -> bool:
    message, chat = await live_messages.find(tx, chat_id, subject), await chats.get(tx, chat_id)
    return bool(message and message.shown and message.shown.message_id >= chat.newest_message_id)


async def _bring_table_down(tx: Transaction, player_id: int, match_id: str) -> None:
    for row in await seats.of_match(tx, match_id):
        if row.player_id == player_id and not (row.finished or row.in_app):
            await post(tx, player_id, Table(match_id, "plans"))
