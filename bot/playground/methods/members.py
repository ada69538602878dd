"""Who runs a group."""

from bot.playground.groups import Group
from bot.playground.person import Person
from bot.playground.telegram import Telegram
from bot.playground.wire import Json, bad_request

# What Telegram ticks for a new admin.
_RIGHTS = {
    "can_manage_chat": True,
    "can_change_info": True,
    "can_delete_messages": True,
    "can_invite_users": True,
    "can_restrict_members": True,
    "can_pin_messages": True,
    "can_manage_video_chats": True,
    "can_promote_members": False,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}


def get_chat_administrators(telegram: Telegram, *, chat_id: int | str = "") -> list[Json]:
    chat = telegram.reach(chat_id)
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    group = next(group for group in telegram.groups if group.chat is chat)
    for admin in group.admins:
        telegram.meet(admin.id)
    return [_admin(group, admin) for admin in group.admins]


def _admin(group: Group, person: Person) -> Json:
    member = {"user": person.user, "is_anonymous": False}
    if person is group.creator:
        return {"status": "creator", **member}
    return {"status": "administrator", **member, "can_be_edited": False, **_RIGHTS}
