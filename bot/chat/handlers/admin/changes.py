"""What the admins' decisions, announcements, alarms and settings mean for the chats."""

from bot.chat.presenters import live
from bot.chat.presenters.admin import Announcement, AnnouncementMessage, PersonMessage
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.notices import Line, post, post_once
from bot.chat.presenters.people.pages import Page
from bot.chat.presenters.tournaments import TournamentMessage
from bot.model import changes
from bot.storage import players
from bot.storage.chat import live_messages
from bot.storage.core.database import Transaction

_TOLD = {"banned": "refused-banned", "unbanned": "unbanned"}


async def show_change(tx: Transaction, change: changes.OfAdmins) -> None:
    match change:
        case changes.AccessChanged(person_id, how, admin_ids):
            await live.redraw_everywhere(tx, PersonMessage(person_id))
            for admin_id in await _known(tx, admin_ids):
                await live.show(tx, admin_id, PersonMessage(person_id, "asked"))
            if how == "admitted":
                await post(tx, person_id, Line("admitted"), alert=True)
                await post(tx, person_id, Page("welcome"))
            elif how in _TOLD and await players.find(tx, person_id):
                await post(tx, person_id, Line(_TOLD[how]))
        case changes.AnnouncementChanged(announcement_id):
            await live.redraw_everywhere(tx, AnnouncementMessage(announcement_id))
        case changes.AnnouncementDue(announcement_id, player_id):
            # Finding them keeps them from being erased before this is queued.
            if await players.find(tx, player_id):
                await post(tx, player_id, Announcement(announcement_id))
        case changes.AlarmRaised(admin_ids, topic, part):
            for admin_id in await _known(tx, admin_ids):
                await post(tx, admin_id, Line(f"alarm-{topic}", quoted=part), alert=True)
        case changes.AppMoved():
            await _redraw_app_buttons(tx)


async def _redraw_app_buttons(tx: Transaction) -> None:
    """By edits, so that nobody's phone rings for it."""
    for chat_id, match_id in await live_messages.all_sent(tx, Table.KIND):
        await post_once(tx, chat_id, Table(match_id, "tap"))
    for chat_id, tournament_id in await live_messages.all_sent(tx, TournamentMessage.KIND):
        await post_once(tx, chat_id, TournamentMessage(tournament_id))
    for chat_id, code in await live_messages.all_sent(tx, InvitationMessage.KIND):
        await post_once(tx, chat_id, InvitationMessage(code))


async def _known(tx: Transaction, admin_ids: frozenset[int]) -> list[int]:
    """A bot cannot write first."""
    return [admin_id for admin_id in sorted(admin_ids) if await players.find(tx, admin_id)]
