"""What the admins' decisions, announcements and alarms mean for the chats."""

from bot.chat.presenters import live
from bot.chat.presenters.admin import Announcement, AnnouncementMessage, PersonMessage
from bot.chat.presenters.notices import Line, post
from bot.chat.presenters.people.pages import Page
from bot.model import changes
from bot.storage import players
from bot.storage.core.database import Transaction


async def show_change(tx: Transaction, change: changes.OfAdmins) -> None:
    match change:
        case changes.AccessChanged(person_id, how, admin_ids):
            await live.redraw_everywhere(tx, PersonMessage(person_id))
            for admin_id in await _known(tx, admin_ids):
                await live.show(tx, admin_id, PersonMessage(person_id, "asked"))
            if how == "admitted":
                await post(tx, person_id, Line("admitted"), alert=True)
                await post(tx, person_id, Page("welcome"))
        case changes.AnnouncementChanged(announcement_id):
            await live.redraw_everywhere(tx, AnnouncementMessage(announcement_id))
        case changes.AnnouncementDue(announcement_id, player_id):
            # Finding them keeps them from being erased before this is queued.
            if await players.find(tx, player_id):
                await post(tx, player_id, Announcement(announcement_id))
        case changes.AlarmRaised(admin_ids, topic, part):
            for admin_id in await _known(tx, admin_ids):
                await post(tx, admin_id, Line(f"alarm-{topic}", quoted=part), alert=True)


async def _known(tx: Transaction, admin_ids: frozenset[int]) -> list[int]:
    """A bot cannot write first."""
    return [admin_id for admin_id in sorted(admin_ids) if await players.find(tx, admin_id)]
